use std::ops::RangeInclusive;

use sudoku_toolkit::{
    self as toolkit, GenerateOptions, Grid, Rating, ReadOptions, RuleList, Size, Symbols,
};
use wasm_bindgen::prelude::*;

use crate::argument::seed_of;
use crate::options::{Options, With, blame};
use crate::{Result, js, source};

const OPTIONS: &[&str] = &[
    "size",
    "box",
    "rules",
    "regions",
    "symmetry",
    "mask",
    "level",
    "rating",
    "scale",
    "needs",
    "practice",
    "clues",
    "minimal",
    "fill",
    "fromGrid",
    "index",
    "timeLimit",
];

/// Makes the puzzle that `sudoku generate` makes from the same seed and options. It has exactly one
/// solution. Throws if no puzzle can meet the options, or if none was found in time.
#[wasm_bindgen(unchecked_return_type = "Generated")]
pub fn generate(
    #[wasm_bindgen(unchecked_param_type = "Seed")] seed: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "GenerateOptions")] options: &JsValue,
) -> Result {
    let (seed, given) = (seed_of(seed)?, Options::new(options, OPTIONS)?);
    let options = with_targets(kind_of_grid(&given)?, &given)?
        .with(given.get("index")?, GenerateOptions::index)
        .search(given.search()?);
    js::value(&toolkit::generate(seed, &options)?)
}

pub(crate) fn kind_of_grid(given: &Options<'_>) -> Result<GenerateOptions> {
    let size = given.get("size")?.map(Size::new).transpose().map_err(blame("size"))?;
    let rules: RuleList = given.rules()?;
    let read = |grid| source::read(&grid, "fromGrid", &given.reading_under(rules.variants)?);
    let grid = given.get("fromGrid")?.map(read).transpose()?;
    Ok(GenerateOptions::new()
        .variants(rules.variants)
        .kinds(rules.kinds)
        .with(size, GenerateOptions::size)
        .with(given.boxes()?, GenerateOptions::boxes)
        .with(given.regions()?, GenerateOptions::regions)
        .with(grid.as_ref(), GenerateOptions::from_grid)
        // The answer is in the standard symbols, whichever `fromGrid` is in.
        .symbols(Symbols::standard())
        .with(given.parse("fill")?, GenerateOptions::fill))
}

fn with_targets(mut options: GenerateOptions, given: &Options<'_>) -> Result<GenerateOptions> {
    options = options.with(given.parse("scale")?, GenerateOptions::scale);
    for technique in given.get::<Vec<String>>("needs")?.unwrap_or_default() {
        options = options.needs(technique);
    }
    Ok(options
        .with(given.parse("symmetry")?, GenerateOptions::symmetry)
        .with(given.get("mask")?.map(mask).transpose()?, GenerateOptions::mask)
        .with(given.parse("level")?, GenerateOptions::level)
        .with(given.get("rating")?.map(ratings).transpose()?, GenerateOptions::rating)
        .with(given.get("clues")?, |it, [least, most]: [usize; 2]| it.clues(least..=most))
        .with(given.get("practice")?, GenerateOptions::practice)
        .with(given.get("minimal")?, GenerateOptions::minimal))
}

fn mask(pattern: JsValue) -> Result<Grid> {
    toolkit::read_mask(js::text_of(&pattern, "mask")?, &ReadOptions::new()).map_err(blame("mask"))
}

pub(crate) fn ratings([least, most]: [f64; 2]) -> Result<RangeInclusive<Rating>> {
    let rating = |number: f64| js::spell(&number.into()).parse().map_err(blame("rating"));
    Ok(rating(least)?..=rating(most)?)
}
