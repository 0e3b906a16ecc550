//! The questions that the solver answers.

use std::num::NonZeroUsize;
use std::ops::ControlFlow::{Break, Continue};

use pyo3::prelude::*;
use sudoku_toolkit::sudoku_solver::Solver;
use sudoku_toolkit::{self as toolkit, Outcome};

use super::{Message, Status};
use crate::call::Call;
use crate::classes::{PyGrid, PyPuzzle};
use crate::error::{Error, Result, blame};
use crate::options;
use crate::reading::{Reading, Unread};

type Solved = (PyPuzzle, Status, Option<PyGrid>, Option<PyGrid>, Option<PyGrid>, Message);

#[pyfunction]
pub(crate) fn solve(puzzle: &Bound<'_, PyAny>, call: Call<'_>) -> Result<Solved> {
    let (options, puzzle) = (options::solve(&call)?, PyPuzzle::of(puzzle, &call)?);
    let solved = call.run(|| toolkit::solve(puzzle.borrow(), &options))?;
    let another = match solved.outcome() {
        Some(Outcome::Multiple(_, another)) => Some(another),
        _ => None,
    };
    let [solution, another, partial] =
        [solved.solution(), another, solved.partial()].map(|it| Some(puzzle.filled_as(it?)));
    let message = solved.message().map(String::from);
    Ok((puzzle, solved.status().name(), solution, another, partial, message))
}

/// The solutions, and whether there is no other.
#[pyfunction]
pub(crate) fn solve_all(
    puzzle: &Bound<'_, PyAny>,
    call: Call<'_>,
) -> Result<(PyPuzzle, Vec<PyGrid>, bool)> {
    let (limit, puzzle): (NonZeroUsize, _) = (call.require("limit")?, PyPuzzle::of(puzzle, &call)?);
    let (mut solver, mut solutions) = (Solver::new().limits(call.limits()?), Vec::new());
    let searched = call.run(|| {
        Ok::<_, Error>(solver.for_each_solution(puzzle.puzzle(), |solution| {
            if solutions.len() == limit.get() {
                return Break(());
            }
            solutions.push(puzzle.filled_as(solution));
            Continue(())
        }))
    })?;
    Ok((puzzle, solutions, searched == Ok(Continue(()))))
}

#[pyfunction]
pub(crate) fn check(
    puzzle: &Bound<'_, PyAny>,
    solution: Option<&Bound<'_, PyAny>>,
    call: Call<'_>,
) -> Result<(PyPuzzle, Status, Option<bool>, Message)> {
    let (options, puzzle) = (options::check(&call)?, PyPuzzle::of(puzzle, &call)?);
    let solution = solution.map(|it| solution_of(&puzzle, it)).transpose()?;
    let stated = solution.as_ref().map_or(puzzle.borrow(), |it| puzzle.borrow().with_solution(it));
    let checked = call.run(|| toolkit::check(stated, &options))?;
    Ok((puzzle, checked.status().name(), checked.is_minimal(), checked.message().map(String::from)))
}

pub(super) fn solution_of(puzzle: &PyPuzzle, solution: &Bound<'_, PyAny>) -> Result<toolkit::Grid> {
    Reading::solution(&Unread::of(solution)?, puzzle.borrow()).map_err(blame("solution"))
}

#[pyfunction]
pub(crate) fn count(
    puzzle: &Bound<'_, PyAny>,
    call: Call<'_>,
) -> Result<(PyPuzzle, u64, bool, Message)> {
    let (options, puzzle) = (options::count(&call)?, PyPuzzle::of(puzzle, &call)?);
    let counted = call.run(|| toolkit::count(puzzle.borrow(), &options))?;
    let count = counted.count();
    Ok((puzzle, count.found(), count.is_exact(), counted.message().map(String::from)))
}
