//! The argument that is a puzzle.

use serde::Serialize;
use sudoku_toolkit::{Puzzle, PuzzleRef, ReadOptions, Record, read_one};
use wasm_bindgen::JsValue;

use crate::{Result, classic, js};

/// Exactly one puzzle.
pub(crate) enum Source {
    Classic(Puzzle),
    Read(Box<Record>),
}

impl Source {
    /// For a question that has no use for a stated solution. An error calls the argument `what`.
    pub(crate) fn of(argument: &JsValue, what: &str) -> Result<Self> {
        match classic::puzzle(argument) {
            Some(puzzle) => Ok(Self::Classic(puzzle)),
            None => Self::with_solution(argument, what),
        }
    }

    /// The same for one of many, so that any error says which.
    pub(crate) fn in_list(argument: &JsValue, what: &str) -> Result<Self> {
        if let Some(puzzle) = classic::puzzle(argument) {
            return Ok(Self::Classic(puzzle));
        }
        let record = read_one(js::text_of(argument, what)?, &ReadOptions::new());
        Ok(Self::Read(Box::new(record.map_err(crate::options::blame(what))?)))
    }

    /// The puzzle, and any solution that comes with it.
    pub(crate) fn with_solution(argument: &JsValue, what: &str) -> Result<Self> {
        Ok(Self::Read(Box::new(read(argument, what, &ReadOptions::new())?)))
    }

    pub(crate) fn borrow(&self) -> PuzzleRef<'_> {
        match self {
            Self::Classic(puzzle) => puzzle.into(),
            Self::Read(record) => record.as_ref().into(),
        }
    }

    /// The record that the command writes, with its [remarks](Self::with_remarks).
    pub(crate) fn with_answer(&self, answer: &impl Serialize, message: Option<&str>) -> Result {
        Ok(self.with_remarks(js::value(&self.borrow().with_answer(answer))?, message))
    }

    /// Adds the `message` and `warning` that the command says on standard error.
    pub(crate) fn with_remarks(&self, record: JsValue, message: Option<&str>) -> JsValue {
        if let Some(message) = message {
            js::set(&record, "message", message.into());
        }
        if let Self::Read(source) = self
            && let Some(warning) = source.warning()
        {
            js::set(&record, "warning", warning.into());
        }
        record
    }
}

/// Reads a string as text of any format, and anything else as a JSON file would be read.
pub(crate) fn read(argument: &JsValue, what: &str, options: &ReadOptions) -> Result<Record> {
    Ok(read_one(js::text_of(argument, what)?, options)?)
}
