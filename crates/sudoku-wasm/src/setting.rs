//! The questions of someone who sets puzzles.

use sudoku_toolkit::{self as toolkit, CandidatesOptions, MinimizeOptions};
use sudoku_toolkit::{RedundantOptions, RepairOptions, SelectOptions};
use wasm_bindgen::prelude::*;

use crate::argument::Argument;
use crate::generate::ratings;
use crate::options::{Options, With, blame};
use crate::source::Source;
use crate::{Result, js};

/// Finds the digits that each cell holds in some solution.
#[wasm_bindgen(unchecked_return_type = "TrueCandidates")]
pub fn candidates(
    #[wasm_bindgen(unchecked_param_type = "AnyPuzzle")] puzzle: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CandidatesOptions")] options: &JsValue,
) -> Result {
    let given = Options::new(options, &["counts", "limit", "timeLimit"])?;
    let options = CandidatesOptions::new()
        .with(given.get("counts")?, CandidatesOptions::counts)
        .with(given.get("limit")?.map(Some), CandidatesOptions::limit)
        .search(given.search()?);
    let source = Source::of(puzzle, "the puzzle")?;
    let found = toolkit::candidates(source.borrow(), &options)?;
    Ok(source.with_remarks(js::value(&found)?, found.message()))
}

/// Removes the givens of a unique puzzle in a random order, until none can go. Throws if the puzzle
/// lacks the symmetry to be kept, or is already above the level.
#[wasm_bindgen(unchecked_return_type = "Minimized")]
pub fn minimize(
    #[wasm_bindgen(unchecked_param_type = "AnyPuzzle")] puzzle: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "MinimizeOptions")] options: &JsValue,
) -> Result {
    const OPTIONS: &[&str] = &[
        "seed",
        "index",
        "symmetry",
        "level",
        "keepLevel",
        "scale",
        "removeConstraints",
        "timeLimit",
    ];
    let given = Options::new(options, OPTIONS)?;
    let options = MinimizeOptions::new()
        .with(given.get("seed")?, MinimizeOptions::seed)
        .with(given.get("index")?, MinimizeOptions::index)
        .with(given.parse("symmetry")?, MinimizeOptions::symmetry)
        .with(given.parse("level")?, MinimizeOptions::level)
        .with(given.get("keepLevel")?, MinimizeOptions::keep_level)
        .with(given.parse("scale")?, MinimizeOptions::scale)
        .with(given.get("removeConstraints")?, MinimizeOptions::remove_constraints)
        .search(given.search()?);
    let source = Source::of(puzzle, "the puzzle")?;
    let minimized = toolkit::minimize(source.borrow(), &options)?;
    Ok(source.with_remarks(js::value(&minimized)?, minimized.message()))
}

/// Lists the givens and constraints of a unique puzzle, of which any one could go.
#[wasm_bindgen(unchecked_return_type = "Redundant")]
pub fn redundant(
    #[wasm_bindgen(unchecked_param_type = "AnyPuzzle")] puzzle: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "SearchOptions")] options: &JsValue,
) -> Result {
    let options = RedundantOptions::new().search(Options::new(options, &["timeLimit"])?.search()?);
    let source = Source::of(puzzle, "the puzzle")?;
    let found = toolkit::redundant(source.borrow(), &options)?;
    source.with_answer(&found, found.message())
}

/// Changes as few givens as it can, so that a puzzle has exactly one solution. Added givens come
/// from the puzzle's `solution`, if that is one.
#[wasm_bindgen(unchecked_return_type = "Repaired")]
pub fn repair(
    #[wasm_bindgen(unchecked_param_type = "AnyPuzzle")] puzzle: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "SearchOptions")] options: &JsValue,
) -> Result {
    let options = RepairOptions::new().search(Options::new(options, &["timeLimit"])?.search()?);
    let source = Source::with_solution(puzzle, "the puzzle")?;
    let repaired = toolkit::repair(source.borrow(), &options)?;
    Ok(source.with_remarks(js::value(&repaired)?, repaired.message()))
}

/// Picks the puzzles that meet all the options, and sorts them if asked.
#[wasm_bindgen(unchecked_return_type = "Selected")]
pub fn select(
    #[wasm_bindgen(unchecked_param_type = "readonly AnyPuzzle[]")] puzzles: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "SelectOptions")] options: &JsValue,
) -> Result {
    let options = select_options(options)?;
    let puzzles =
        Vec::<JsValue>::from_js(puzzles).ok_or_else(|| js::error("the puzzles must be a list"))?;
    let mut sources = Vec::new();
    for puzzle in &puzzles {
        let what = format!("the puzzle at index {}", sources.len());
        sources.push(Source::in_list(puzzle, &what)?);
    }
    let selection = toolkit::select(sources.iter().map(Source::borrow), &options)?;
    let unrated = |&(index, status): &(usize, toolkit::Status)| {
        js::object(&[("index", index.into()), ("status", status.name().into())])
    };
    Ok(js::object(&[
        ("puzzles", js::list(selection.indices().iter().map(|&index| &puzzles[index]))),
        ("indices", js::list(selection.indices().iter().copied())),
        ("unrated", js::list(selection.unrated().iter().map(unrated))),
    ]))
}

fn select_options(options: &JsValue) -> Result<SelectOptions> {
    const OPTIONS: &[&str] =
        &["level", "rating", "clues", "needs", "scale", "sort", "reverse", "timeLimit"];
    let given = Options::new(options, OPTIONS)?;
    let mut options = SelectOptions::new();
    // JavaScript spells a list with commas, so this takes one name or several.
    if let Some(levels) = given.get("level")? {
        for name in js::spell(&levels).split(',') {
            options = options.level(name.parse().map_err(blame("level"))?);
        }
    }
    for technique in given.get::<Vec<String>>("needs")?.unwrap_or_default() {
        options = options.needs(technique);
    }
    Ok(options
        .with(given.get("rating")?.map(ratings).transpose()?, SelectOptions::rating)
        .with(given.get("clues")?, |it, [least, most]: [usize; 2]| it.clues(least..=most))
        .with(given.parse("scale")?, SelectOptions::scale)
        .with(given.parse("sort")?, SelectOptions::sort)
        .with(given.get("reverse")?, SelectOptions::reverse)
        .search(given.search()?))
}
