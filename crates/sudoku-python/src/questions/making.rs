//! The questions whose answer is a new puzzle.

use pyo3::prelude::*;
use sudoku_toolkit::{self as toolkit, CanonOptions, GenerateOptions, PuzzleRef};

use super::solving::solution_of;
use crate::call::{Call, With};
use crate::classes::{PyGrid, PyPuzzle};
use crate::error::Result;
use crate::options;
use crate::source::Source;

/// The solution is kept apart, so that to write the puzzle does not give it away.
pub(super) fn with_solution_apart(made: PuzzleRef<'_>) -> (PyPuzzle, Option<PyGrid>) {
    let puzzle = PyPuzzle(Source::new(made.puzzle().clone(), made.symbols()));
    let solution = made.solution().map(|grid| puzzle.filled_as(grid));
    (puzzle, solution)
}

#[pyfunction]
pub(crate) fn generate(call: Call<'_>) -> Result<(PyPuzzle, Option<PyGrid>, u64, u64, u32)> {
    let options = options::generate(&call)?.with(call.get("index")?, GenerateOptions::index);
    let seed = call.seed()?;
    let made = call.run(|| toolkit::generate(seed, &options))?;
    let (puzzle, solution) = with_solution_apart((&made).into());
    Ok((puzzle, solution, seed.get(), made.index(), made.generator_version()))
}

#[pyfunction]
pub(crate) fn shuffle(
    puzzle: &Bound<'_, PyAny>,
    solution: Option<&Bound<'_, PyAny>>,
    call: Call<'_>,
) -> Result<(PyPuzzle, Option<PyGrid>, u64)> {
    let (options, seed) = (options::shuffle(&call)?, call.seed()?);
    let puzzle = PyPuzzle::of(puzzle, &call)?;
    let solution = solution.map(|it| solution_of(&puzzle, it)).transpose()?;
    let stated = solution.as_ref().map_or(puzzle.borrow(), |it| puzzle.borrow().with_solution(it));
    let copy = call.run(|| toolkit::shuffle(stated, seed, &options))?;
    let (puzzle, solution) = with_solution_apart((&copy).into());
    Ok((puzzle, solution, seed.get()))
}

#[pyfunction]
pub(crate) fn canon(puzzle: &Bound<'_, PyAny>, call: Call<'_>) -> Result<(PyPuzzle, String, u64)> {
    let puzzle = PyPuzzle::of(puzzle, &call)?;
    let form = call.run(|| toolkit::canon(puzzle.borrow(), &CanonOptions::new()))?;
    let least =
        toolkit::Puzzle::new(puzzle.borrow().puzzle().rules().clone(), form.grid().clone())?;
    Ok((PyPuzzle(PuzzleRef::new(&least).into()), form.grid().to_string(), form.automorphisms()))
}
