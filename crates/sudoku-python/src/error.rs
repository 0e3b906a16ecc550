//! The libraries' errors as Python's exceptions: `TimeoutError` for a limit, and else `ValueError`.

use std::fmt::Display;

use pyo3::exceptions::{PyTimeoutError, PyUserWarning, PyValueError};
use pyo3::prelude::*;
use sudoku_toolkit::Status;
use sudoku_toolkit::sudoku_grid::{self, Stopped};

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// An exception, to which `?` converts.
#[derive(Debug)]
pub(crate) struct Error(PyErr);

impl Error {
    pub(crate) fn value(message: impl Display) -> Self {
        Self(PyValueError::new_err(message.to_string()))
    }

    pub(crate) fn words(&self, py: Python<'_>) -> String {
        self.0.value(py).to_string()
    }

    fn timeout(message: impl Display) -> Self {
        Self(PyTimeoutError::new_err(message.to_string()))
    }
}

/// Names the argument or keyword that is at fault.
pub(crate) fn blame<E: Display>(name: &str) -> impl Fn(E) -> Error {
    move |cause| Error::value(format_args!("{name}: {cause}"))
}

/// Names the row of a batch that is at fault.
pub(crate) fn in_row<E: Display>(row: usize) -> impl Fn(E) -> Error {
    move |cause| Error::value(format_args!("row {row}: {cause}"))
}

pub(crate) fn warn(py: Python<'_>, message: &str) -> PyResult<()> {
    let arguments = (message, py.get_type::<PyUserWarning>(), 2);
    py.import("warnings")?.call_method1("warn", arguments).map(drop)
}

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        error.0
    }
}

impl From<PyErr> for Error {
    fn from(exception: PyErr) -> Self {
        Self(exception)
    }
}

impl From<sudoku_toolkit::Error> for Error {
    fn from(error: sudoku_toolkit::Error) -> Self {
        use sudoku_toolkit::Error::{BufferValue, NotFound, NotUnique, NotWritten, PlanNotMet};
        match error {
            NotFound | PlanNotMet { .. } | NotUnique { status: Status::Stopped, .. } => {
                Self::timeout(error)
            }
            BufferValue { index, cause, .. } => in_row(index)(cause),
            NotWritten { index, cause, .. } => in_row(index)(cause),
            _ => Self::value(error),
        }
    }
}

impl From<Stopped> for Error {
    fn from(stopped: Stopped) -> Self {
        Self::timeout(stopped)
    }
}

impl From<sudoku_latin::Error> for Error {
    fn from(error: sudoku_latin::Error) -> Self {
        match error {
            sudoku_latin::Error::Stopped(stopped) => stopped.into(),
            _ => Self::value(error),
        }
    }
}

impl From<sudoku_magic::Error> for Error {
    fn from(error: sudoku_magic::Error) -> Self {
        match error {
            sudoku_magic::Error::Stopped(stopped) => stopped.into(),
            _ => Self::value(error),
        }
    }
}

impl From<sudoku_grid::Error> for Error {
    fn from(error: sudoku_grid::Error) -> Self {
        Self::value(error)
    }
}

impl From<sudoku_permutations::positions::Refusal> for Error {
    fn from(refusal: sudoku_permutations::positions::Refusal) -> Self {
        Self::value(refusal)
    }
}
