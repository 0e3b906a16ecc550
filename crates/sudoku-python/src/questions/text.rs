//! Puzzles from text, and to text.

use std::num::NonZeroUsize;
use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::PyDict;
use sudoku_toolkit::{self as toolkit, ReadOptions, WriteOptions};

use crate::call::{Call, With};
use crate::classes::PyPuzzle;
use crate::error::{Result, blame, warn};
use crate::options;
use crate::source::Source;

/// The puzzles, and a message for each record that could not be read.
#[pyfunction]
pub(crate) fn read(text: &[u8], call: Call<'_>) -> Result<(Vec<PyPuzzle>, Vec<String>)> {
    let options =
        options::reading(&call)?.options().with(call.parse("format")?, ReadOptions::format);
    let limit = call.get("limit")?.unwrap_or(NonZeroUsize::MAX);
    let reading = call.run(|| toolkit::read_up_to(text, &options, limit))?;
    let faults =
        reading.unreadable().iter().map(|it| format!("line {}: {}", it.line(), it.cause()));
    let (faults, mut puzzles) = (faults.collect(), Vec::new());
    for record in reading.into_puzzles() {
        if let Some(warning) = record.warning() {
            warn(call.py, &format!("line {}: {warning}", record.line()))?;
        }
        puzzles.push(PyPuzzle(Source::Read(Arc::new(record))));
    }
    Ok((puzzles, faults))
}

#[pyfunction]
pub(crate) fn write(puzzle: &Bound<'_, PyAny>, format: &str, call: Call<'_>) -> Result<String> {
    let options = WriteOptions::new(format.parse().map_err(blame("format"))?);
    let puzzle = PyPuzzle::of(puzzle, &call)?;
    call.run(|| toolkit::write(puzzle.borrow(), &options))
}

/// Reads a puzzle and any `original` under the rules among the keywords, and returns the other
/// keywords. A question that is kept for later then holds nothing that its caller could change.
#[pyfunction]
pub(crate) fn settle<'py>(
    puzzle: &Bound<'py, PyAny>,
    call: Call<'py>,
) -> Result<(PyPuzzle, Bound<'py, PyDict>)> {
    let (puzzle, rest) = (PyPuzzle::of(puzzle, &call)?, call.rest()?);
    if let Some(original) = call.object("original")? {
        rest.set_item("original", PyPuzzle::of(&original, &call)?)?;
    }
    Ok((puzzle, rest))
}
