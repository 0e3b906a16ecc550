//! Keywords as the toolkit's options, for one puzzle and for a batch alike.

use std::fmt::Display;
use std::str::FromStr;

use pyo3::prelude::*;
use pyo3::types::PyString;
use sudoku_toolkit::{BoxShape, CheckOptions, CountOptions, ExplainOptions, GenerateOptions};
use sudoku_toolkit::{
    CandidatesOptions, Grid, MinimizeOptions, RateOptions, Rating, ShuffleOptions, Size,
    SolveOptions,
};
use sudoku_toolkit::{GridRules, ReadOptions, Regions, RuleList, Scale, ScaleChoice, Variants};

use crate::call::{Call, With, convert};
use crate::error::{Result, blame};
use crate::reading::Reading;

pub(crate) fn solve(call: &Call<'_>) -> Result<SolveOptions> {
    Ok(SolveOptions::new()
        .with(call.parse("method")?, SolveOptions::method)
        .with(call.get("first")?, SolveOptions::first)
        .search(call.search()?))
}

pub(crate) fn check(call: &Call<'_>) -> Result<CheckOptions> {
    Ok(CheckOptions::new().with(call.get("minimal")?, CheckOptions::minimal).search(call.search()?))
}

pub(crate) fn count(call: &Call<'_>) -> Result<CountOptions> {
    let limit = call.get_stated("limit")?;
    Ok(CountOptions::new().with(limit, CountOptions::limit).search(call.search()?))
}

pub(crate) fn rate(call: &Call<'_>) -> Result<RateOptions> {
    Ok(RateOptions::new()
        .with(call.get("level_only")?, RateOptions::level_only)
        .scale(scale_or(call, ScaleChoice::default())?)
        .search(call.search()?))
}

pub(crate) fn explain(call: &Call<'_>) -> Result<ExplainOptions> {
    Ok(ExplainOptions::new()
        .with(call.get("next_digit")?, ExplainOptions::next_digit)
        .scale(scale_or(call, ScaleChoice::default())?)
        .search(call.search()?))
}

/// The `scale`, with its `techniques` less those of `without`.
pub(crate) fn scale_or(call: &Call<'_>, default: ScaleChoice) -> Result<ScaleChoice> {
    let mut choice = call.parse::<Scale>("scale")?.map_or(default, ScaleChoice::from);
    match call.list("techniques", ',')? {
        Some(names) if names.is_empty() => choice = choice.none(),
        Some(names) => choice = choice.techniques(&names.join(",")).map_err(blame("techniques"))?,
        None => {}
    }
    for name in call.list("without", ',')?.unwrap_or_default() {
        choice = choice.without(&name).map_err(blame("without"))?;
    }
    Ok(choice)
}

pub(crate) fn shuffle(call: &Call<'_>) -> Result<ShuffleOptions> {
    Ok(ShuffleOptions::new().with(call.get("index")?, ShuffleOptions::index))
}

pub(crate) fn candidates(call: &Call<'_>) -> Result<CandidatesOptions> {
    Ok(CandidatesOptions::new()
        .with(call.get("counts")?, CandidatesOptions::counts)
        .with(call.get_stated("limit")?, CandidatesOptions::limit)
        .search(call.search()?))
}

pub(crate) fn minimize(call: &Call<'_>) -> Result<MinimizeOptions> {
    Ok(MinimizeOptions::new()
        .with(call.stated_seed()?, MinimizeOptions::seed)
        .with(call.get("index")?, MinimizeOptions::index)
        .with(call.parse("symmetry")?, MinimizeOptions::symmetry)
        .with(call.parse("level")?, MinimizeOptions::level)
        .with(call.get("keep_level")?, MinimizeOptions::keep_level)
        .with(call.parse("scale")?, MinimizeOptions::scale)
        .with(call.get("remove_constraints")?, MinimizeOptions::remove_constraints)
        .search(call.search()?))
}

/// All but the `seed` and the `index`.
pub(crate) fn generate(call: &Call<'_>) -> Result<GenerateOptions> {
    let needs = call.list("needs", ',')?.unwrap_or_default();
    Ok(needs
        .into_iter()
        .fold(kind_of_grid(call)?, GenerateOptions::needs)
        .with(call.parse("scale")?, GenerateOptions::scale)
        .with(call.parse("symmetry")?, GenerateOptions::symmetry)
        .with(call.parse("level")?, GenerateOptions::level)
        .with(call.range("rating", Rating::ZERO..=Rating::UNSOLVED)?, GenerateOptions::rating)
        .with(call.range("clues", 0..=usize::MAX)?, GenerateOptions::clues)
        .with(call.get("even_clues")?, GenerateOptions::even_clues)
        .with(call.object("mask")?.map(|it| mask(call, &it)).transpose()?, GenerateOptions::mask)
        .with(call.get("practice")?, GenerateOptions::practice)
        .with(call.get("minimal")?, GenerateOptions::minimal)
        .with(call.get("full")?, GenerateOptions::full)
        .with(call.parse("fill")?, GenerateOptions::fill)
        .search(call.search()?))
}

/// Text, or an array in which whatever is not zero is a clue.
fn mask(call: &Call<'_>, pattern: &Bound<'_, PyAny>) -> Result<Grid> {
    if pattern.is_instance_of::<PyString>() {
        let rules = layout(call, rule_list::<RuleList>(call)?.variants)?.unwrap_or_default();
        return sudoku_toolkit::read_mask(pattern.to_string(), &rules).map_err(blame("mask"));
    }
    let cells: Vec<f64> = convert("mask", &flattened(pattern)?)?;
    let clues = Vec::from_iter(cells.into_iter().map(|cell| u8::from(cell != 0.0)));
    Grid::from_values(&clues).map_err(blame("mask"))
}

fn flattened<'py>(array: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    array.py().import("numpy")?.call_method1("ravel", (array,))?.call_method0("tolist")
}

fn rule_list<T: FromStr<Err: Display>>(call: &Call<'_>) -> Result<T> {
    call.list("rules", ',')?.unwrap_or_default().join(",").parse().map_err(blame("rules"))
}

pub(crate) fn kind_of_grid(call: &Call<'_>) -> Result<GenerateOptions> {
    let rules: RuleList = rule_list(call)?;
    let reading = Reading::under(layout(call, rules.variants)?.unwrap_or_default());
    let grid = call.object("from_grid")?.map(|it| reading.one(&it)).transpose()?;
    let size = call.get("size")?.map(Size::new).transpose().map_err(blame("size"))?;
    Ok(GenerateOptions::new()
        .variants(rules.variants)
        .kinds(rules.kinds)
        .with(size, GenerateOptions::size)
        .with(boxes(call)?, GenerateOptions::boxes)
        .with(regions(call)?, GenerateOptions::regions)
        .with(call.parse("symbols")?, GenerateOptions::symbols)
        .with(grid.as_ref(), |options, grid| options.from_grid(grid.borrow())))
}

/// What the keywords say about puzzles that do not say it themselves.
pub(crate) fn reading(call: &Call<'_>) -> Result<Reading> {
    let GridRules { variants, mut constraints } = rule_list(call)?;
    for text in call.list("constraints", ';')?.unwrap_or_default() {
        constraints.push(text.parse().map_err(blame("constraints"))?);
    }
    Ok(match layout(call, variants)? {
        None if constraints.is_empty() => Reading::plain(),
        options => Reading::under(options.unwrap_or_default().constraints(constraints)),
    })
}

/// `None` if nothing is stated.
fn layout(call: &Call<'_>, variants: Variants) -> Result<Option<ReadOptions>> {
    let (boxes, regions, symbols) = (boxes(call)?, regions(call)?, call.parse("symbols")?);
    if variants.is_empty() && boxes.is_none() && regions.is_none() && symbols.is_none() {
        return Ok(None);
    }
    let options = ReadOptions::new().variants(variants).with(boxes, ReadOptions::boxes);
    Ok(Some(options.with(regions, ReadOptions::regions).with(symbols, ReadOptions::symbols)))
}

pub(crate) fn boxes(call: &Call<'_>) -> Result<Option<BoxShape>> {
    let shape = |[rows, columns]: [usize; 2]| BoxShape::new(rows, columns);
    call.get("box")?.map(shape).transpose().map_err(blame("box"))
}

fn regions(call: &Call<'_>) -> Result<Option<Regions>> {
    let Some(labels) = call.object("regions")? else { return Ok(None) };
    let regions = match labels.is_instance_of::<PyString>() {
        true => labels.to_string().parse(),
        false => Regions::from_labels(&convert::<Vec<i64>>("regions", &flattened(&labels)?)?),
    };
    regions.map(Some).map_err(blame("regions"))
}
