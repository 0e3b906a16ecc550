//! Marking an answer.

use pyo3::prelude::*;
use sudoku_toolkit::{self as toolkit, Flaw, GradeOptions};

use super::Message;
use crate::call::Call;
use crate::classes::PyPuzzle;
use crate::error::Result;
use crate::reading::Unread;

type Graded = (PyPuzzle, bool, Option<&'static str>, Option<f64>, Message);

#[pyfunction]
pub(crate) fn grade(
    puzzle: &Bound<'_, PyAny>,
    answer: &Bound<'_, PyAny>,
    call: Call<'_>,
) -> Result<Graded> {
    let options = GradeOptions::new().search(call.search()?);
    let (puzzle, answer) = (PyPuzzle::of(puzzle, &call)?, Unread::of(answer).ok());
    let attempt = answer.as_ref().map_or("".into(), Unread::attempt);
    let graded = call.run(|| toolkit::grade(puzzle.borrow(), attempt, &options))?;
    let (reason, message) = (graded.reason().map(Flaw::name), graded.message().map(String::from));
    Ok((puzzle, graded.is_correct(), reason, graded.cell_accuracy(), message))
}
