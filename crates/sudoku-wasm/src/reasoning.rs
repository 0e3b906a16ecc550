//! The questions that solve as a person does.

use sudoku_toolkit::{self as toolkit, ExplainOptions, HintOptions, RateOptions};
use sudoku_toolkit::{Cell, Digit, Size, StepsOptions};
use wasm_bindgen::prelude::*;

use crate::options::{Options, With};
use crate::source::Source;
use crate::{Result, js};

const RATE_OPTIONS: &[&str] = &["scale", "techniques", "without", "timeLimit"];
pub(crate) const HINT_OPTIONS: &[&str] = &[
    "depth",
    "original",
    "nextDigit",
    "partialNotes",
    "scale",
    "techniques",
    "without",
    "timeLimit",
];
pub(crate) const EXPLAIN_OPTIONS: &[&str] =
    &["nextDigit", "scale", "techniques", "without", "timeLimit"];
const STEPS_OPTIONS: &[&str] = &[
    "removes",
    "limit",
    "original",
    "partialNotes",
    "scale",
    "techniques",
    "without",
    "timeLimit",
];

/// Rates a puzzle that has exactly one solution.
#[wasm_bindgen(unchecked_return_type = "Rated")]
pub fn rate(
    #[wasm_bindgen(unchecked_param_type = "AnyPuzzle")] puzzle: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "TechniqueOptions")] options: &JsValue,
) -> Result {
    let given = Options::new(options, RATE_OPTIONS)?;
    let options =
        RateOptions::new().scale(given.scale_or(Default::default())?).search(given.search()?);
    let source = Source::of(puzzle, "the puzzle")?;
    let rated = toolkit::rate(source.borrow(), &options)?;
    source.with_answer(&rated, rated.message())
}

/// Finds the easiest next step from a position that has exactly one solution.
// What it returns depends on the depth, so `types.d.ts` declares it.
#[wasm_bindgen(skip_typescript)]
pub fn hint(position: &JsValue, options: &JsValue) -> Result {
    let options = hint_options(&Options::new(options, HINT_OPTIONS)?)?;
    let source = Source::of(position, "the puzzle")?;
    let hinted = toolkit::hint(source.borrow(), &options.detailed_json(true))?;
    source.with_answer(&hinted, hinted.message())
}

/// Solves a puzzle that has exactly one solution step by step, always by the easiest technique.
#[wasm_bindgen(unchecked_return_type = "Explained")]
pub fn explain(
    #[wasm_bindgen(unchecked_param_type = "AnyPuzzle")] puzzle: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ExplainOptions")] options: &JsValue,
) -> Result {
    let options = explain_options(&Options::new(options, EXPLAIN_OPTIONS)?)?;
    let source = Source::of(puzzle, "the puzzle")?;
    let explained = toolkit::explain(source.borrow(), &options)?;
    source.with_answer(&explained, explained.message())
}

/// Lists every step that applies to a position that has exactly one solution, from the easiest.
#[wasm_bindgen(unchecked_return_type = "Listed")]
pub fn steps(
    #[wasm_bindgen(unchecked_param_type = "AnyPuzzle")] position: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "StepsOptions")] options: &JsValue,
) -> Result {
    let given = Options::new(options, STEPS_OPTIONS)?;
    let original = given.get("original")?.map(|it| Source::of(&it, "original")).transpose()?;
    let removed = given.get("removes")?.map(|it| candidate(&it)).transpose()?;
    let options = StepsOptions::new()
        .with(removed, |options, (cell, digit)| options.removes(cell, digit))
        .with(given.get("limit")?, StepsOptions::limit)
        .with(original.map(|it| it.borrow().puzzle().clone()), StepsOptions::original)
        .with(given.get("partialNotes")?, StepsOptions::partial_notes)
        .scale(given.scale_or(StepsOptions::DEFAULT_SCALE.into())?)
        .search(given.search()?);
    let source = Source::of(position, "the puzzle")?;
    let listed = toolkit::steps(source.borrow(), &options)?;
    source.with_answer(&listed, listed.message())
}

fn candidate(value: &JsValue) -> Result<(Cell, Digit)> {
    let given = Options::new(value, &["row", "column", "digit"])?;
    let index = |name| match given.get::<usize>(name)? {
        Some(number) if Size::new(number).is_ok() => Ok(number - 1),
        _ => Err(js::error(format_args!("removes: the {name} must be a number from 1 to 64"))),
    };
    Ok((Cell::new(index("row")?, index("column")?), Digit::from_index(index("digit")?)))
}

pub(crate) fn hint_options(given: &Options<'_>) -> Result<HintOptions> {
    let original = given.get("original")?.map(|it| Source::of(&it, "original")).transpose()?;
    Ok(HintOptions::new()
        .with(given.parse("depth")?, HintOptions::depth)
        .with(original.map(|it| it.borrow().puzzle().clone()), HintOptions::original)
        .with(given.get("nextDigit")?, HintOptions::next_digit)
        .with(given.get("partialNotes")?, HintOptions::partial_notes)
        .scale(given.scale_or(Default::default())?)
        .search(given.search()?))
}

pub(crate) fn explain_options(given: &Options<'_>) -> Result<ExplainOptions> {
    Ok(ExplainOptions::new()
        .with(given.get("nextDigit")?, ExplainOptions::next_digit)
        .scale(given.scale_or(Default::default())?)
        .search(given.search()?))
}
