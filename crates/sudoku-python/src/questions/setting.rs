//! The questions of someone who sets puzzles.

use pyo3::prelude::*;
use sudoku_toolkit::{self as toolkit, PuzzleRef, RedundantOptions, RepairOptions};

use super::making::with_solution_apart;
use super::{Message, json};
use crate::call::Call;
use crate::classes::{PyGrid, PyPuzzle};
use crate::error::Result;
use crate::options;

/// The puzzle that results, its solution, and the answer's JSON.
type Changed = (PyPuzzle, Option<PyGrid>, String, Message);

fn changed(result: PuzzleRef<'_>, members: String, message: Option<&str>) -> Result<Changed> {
    let (puzzle, solution) = with_solution_apart(result);
    Ok((puzzle, solution, members, message.map(String::from)))
}

#[pyfunction]
pub(crate) fn candidates(puzzle: &Bound<'_, PyAny>, call: Call<'_>) -> Result<Changed> {
    let (options, puzzle) = (options::candidates(&call)?, PyPuzzle::of(puzzle, &call)?);
    let found = call.run(|| toolkit::candidates(puzzle.borrow(), &options))?;
    changed((&found).into(), json(&found), found.message())
}

#[pyfunction]
pub(crate) fn minimize(puzzle: &Bound<'_, PyAny>, call: Call<'_>) -> Result<Changed> {
    let (options, puzzle) = (options::minimize(&call)?, PyPuzzle::of(puzzle, &call)?);
    let rest = call.run(|| toolkit::minimize(puzzle.borrow(), &options))?;
    changed((&rest).into(), json(&rest), rest.message())
}

#[pyfunction]
pub(crate) fn redundant(puzzle: &Bound<'_, PyAny>, call: Call<'_>) -> Result<Changed> {
    let options = RedundantOptions::new().search(call.search()?);
    let puzzle = PyPuzzle::of(puzzle, &call)?;
    let found = call.run(|| toolkit::redundant(puzzle.borrow(), &options))?;
    changed(puzzle.borrow(), json(&found), found.message())
}

#[pyfunction]
pub(crate) fn repair(puzzle: &Bound<'_, PyAny>, call: Call<'_>) -> Result<Changed> {
    let options = RepairOptions::new().search(call.search()?);
    let puzzle = PyPuzzle::of(puzzle, &call)?;
    let repaired = call.run(|| toolkit::repair(puzzle.borrow(), &options))?;
    changed((&repaired).into(), json(&repaired), repaired.message())
}
