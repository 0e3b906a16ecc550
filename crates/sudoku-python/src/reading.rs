//! The argument that is a puzzle.

use std::sync::Arc;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyBytes, PyDict, PyFloat, PyInt, PyList, PyString, PyTuple};
use sudoku_toolkit::{self as toolkit, Grid, Puzzle, PuzzleRef, ReadOptions, Rules, Size, Symbols};

use crate::classes::source_in;
use crate::error::{Error, Result, warn};
use crate::source::{Source, line};

pub(crate) const CLASSIC_CELLS: usize = Size::NINE.cell_count();

/// The values of a line that is a classic puzzle and nothing else. Beside dots, 0 may be a symbol,
/// so such a line is left to the reader.
pub(crate) fn clean_values(text: &str) -> Option<[u8; CLASSIC_CELLS]> {
    let line: &[u8; CLASSIC_CELLS] = text.as_bytes().try_into().ok()?;
    // These folds have no branches, and so run on vectors.
    let all_with = |blank| {
        line.iter().fold(true, |so_far, &it| so_far & ((it == blank) | matches!(it, b'1'..=b'9')))
    };
    (all_with(b'.') || all_with(b'0')).then(|| line.map(|it| it.saturating_sub(b'0')))
}

/// A Python object that stands for a puzzle, in a form that needs no interpreter.
pub(crate) enum Unread {
    Text(PyBackedStr),
    Written(String),
    Ready(Box<Source>),
}

impl Unread {
    /// Lists, arrays and dictionaries are read as the same JSON would be.
    pub(crate) fn of(object: &Bound<'_, PyAny>) -> PyResult<Self> {
        if let Ok(text) = object.cast::<PyString>() {
            let lossy = |_| Self::Written(text.to_string_lossy().into_owned());
            return Ok(text.clone().try_into().map_or_else(lossy, Self::Text));
        }
        if let Some(source) = source_in(object) {
            return Ok(Self::Ready(Box::new(source)));
        }
        if let Ok(bytes) = object.cast::<PyBytes>() {
            return Ok(Self::Written(String::from_utf8_lossy(bytes.as_bytes()).into_owned()));
        }
        if object.is_instance_of::<PyDict>() {
            return Ok(Self::Written(dumps(object)?));
        }
        let is_number = object.is_instance_of::<PyInt>() || object.is_instance_of::<PyFloat>();
        let is_list = object.is_instance_of::<PyList>() || object.is_instance_of::<PyTuple>();
        if is_list || !is_number && object.hasattr("tolist")? {
            return Ok(Self::Written(format!("{{\"puzzle\":{}}}", dumps(object)?)));
        }
        Err(PyTypeError::new_err(match is_number {
            true => format!("the number {object} is not a grid: load such a column as text"),
            false => format!("a grid cannot be of type {}", object.get_type().name()?),
        }))
    }

    /// As an answer to be marked.
    pub(crate) fn attempt(&self) -> toolkit::Attempt<'_> {
        match self {
            Self::Ready(source) => source.borrow().puzzle().givens().into(),
            _ => self.text().unwrap_or_default().into(),
        }
    }

    pub(crate) fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            Self::Written(text) => Some(text),
            Self::Ready(_) => None,
        }
    }
}

fn dumps(object: &Bound<'_, PyAny>) -> PyResult<String> {
    let (py, keywords) = (object.py(), PyDict::new(object.py()));
    keywords.set_item("default", wrap_pyfunction!(to_list, py)?)?;
    py.import("json")?.call_method("dumps", (object,), Some(&keywords))?.extract()
}

#[pyfunction]
fn to_list<'py>(array: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    match array.hasattr("tolist")? {
        true => array.call_method0("tolist"),
        false => Err(PyTypeError::new_err(format!("a grid holds no {}", array.get_type().name()?))),
    }
}

/// How puzzles are read: under stated options, or as they are.
pub(crate) struct Reading(Option<Box<ReadOptions>>);

impl Reading {
    pub(crate) fn plain() -> Self {
        Self(None)
    }

    pub(crate) fn under(options: ReadOptions) -> Self {
        Self(Some(Box::new(options)))
    }

    pub(crate) fn is_plain(&self) -> bool {
        self.0.is_none()
    }

    pub(crate) fn options(&self) -> ReadOptions {
        self.0.as_deref().cloned().unwrap_or_default()
    }

    pub(crate) fn one(&self, object: &Bound<'_, PyAny>) -> Result<Source> {
        let unread = Unread::of(object)?;
        let source = self.read(&unread).map_err(Error::value)?;
        if let Some(warning) = unread.text().and_then(|_| source.warning()) {
            warn(object.py(), &warning)?;
        }
        Ok(source)
    }

    pub(crate) fn read(&self, unread: &Unread) -> Read<Source> {
        match unread {
            Unread::Ready(source) if self.is_plain() => Ok(Source::clone(source)),
            Unread::Ready(source) => {
                // Unlike JSON, a line leaves the usual boxes open to other rules.
                let again = self.read_text(&line(source.borrow()).map_err(|it| it.to_string())?)?;
                Ok(again.borrow().with_solution(source.borrow().solution()).into())
            }
            Unread::Text(text) => self.read_text(text),
            Unread::Written(text) => self.read_text(text),
        }
    }

    fn read_text(&self, text: &str) -> Read<Source> {
        if let Some(values) = clean_values(text).filter(|_| self.is_plain()) {
            let puzzle =
                Grid::from_values(&values).and_then(|it| Puzzle::new(Rules::classic(), it));
            return Ok(Source::new(puzzle.expect("the line is clean"), &Symbols::standard()));
        }
        match toolkit::read_one(text, &self.options()) {
            Ok(record) => Ok(Source::Read(Arc::new(record))),
            // The number of the only line would say nothing.
            Err(toolkit::Error::Format(cause)) if !text.contains('\n') => Err(cause.to_string()),
            Err(error) => Err(error.to_string()),
        }
    }

    /// The rules that a bare grid of this many cells gets.
    pub(crate) fn rules(&self, cells: usize) -> Read<Rules> {
        let size = Size::from_cell_count(cells).map_err(|it| it.to_string())?;
        let empty = format!("{{\"size\":{},\"puzzle\":{:?}}}", size.get(), vec![0; cells]);
        Ok(self.read_text(&empty)?.borrow().puzzle().rules().clone())
    }

    /// A solution, which is written in the symbols of its puzzle.
    pub(crate) fn solution(unread: &Unread, puzzle: PuzzleRef<'_>) -> Read<Grid> {
        let symbols = puzzle.symbols();
        let reading = match unread.text().map(|text| symbols.parse(text)) {
            Some(Ok(grid)) => return Ok(grid),
            Some(Err(_)) => Self::under(ReadOptions::new().symbols(symbols.clone())),
            None => Self::plain(),
        };
        Ok(reading.read(unread)?.borrow().puzzle().givens().clone())
    }
}

/// The error is why it cannot be read, in words.
type Read<T> = std::result::Result<T, String>;
