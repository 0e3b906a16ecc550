//! The argument that is many puzzles: a matrix of bytes with a puzzle to a row, or a list.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use numpy::{Ix2, PyArray2, PyArrayMethods, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};
use sudoku_toolkit::batch::{Answers, Puzzles};
use sudoku_toolkit::{self as toolkit, Digit, Grid, Puzzle, PuzzleRef, Rules, Size, Symbols};

use crate::arrays;
use crate::call::Call;
use crate::error::{Error, Result, blame, in_row, warn};
use crate::options;
use crate::reading::{CLASSIC_CELLS, Reading, Unread, clean_values};
use crate::source::Source;

/// Why a row has no answer.
#[derive(Clone)]
pub(crate) struct Fault {
    pub(super) status: &'static str,
    pub(super) message: String,
}

impl Fault {
    fn unreadable(cause: impl ToString) -> Self {
        Self { status: "unreadable", message: cause.to_string() }
    }

    fn refused(cause: impl ToString) -> Self {
        Self { status: "refused", message: cause.to_string() }
    }
}

pub(super) type Row<T> = std::result::Result<T, Fault>;

/// Grids as Python gives them.
pub(crate) enum Column<'py> {
    Matrix(PyReadonlyArray2<'py, u8>),
    Items(Vec<Row<Unread>>),
}

impl<'py> FromPyObject<'_, 'py> for Column<'py> {
    type Error = PyErr;

    fn extract(column: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let py = column.py();
        if let Ok(matrix) = column.cast::<PyArray2<u8>>() {
            return Ok(Self::Matrix(matrix.try_readonly()?));
        }
        let mut items = Vec::with_capacity(column.len()?);
        for item in column.try_iter()? {
            items.push(match Unread::of(&item?) {
                Ok(unread) => Ok(unread),
                Err(error) if is_bad_value(py, &error) => Err(Fault::unreadable(error.value(py))),
                Err(error) => return Err(error),
            });
        }
        Ok(Self::Items(items))
    }
}

fn is_bad_value(py: Python<'_>, error: &PyErr) -> bool {
    error.is_instance_of::<PyTypeError>(py) || error.is_instance_of::<PyValueError>(py)
}

impl Column<'_> {
    pub(super) fn len(&self) -> usize {
        match self {
            Self::Matrix(matrix) => matrix.shape()[0],
            Self::Items(items) => items.len(),
        }
    }
}

pub(super) fn values_of<'a>(matrix: &'a PyReadonlyArray2<'_, u8>) -> Result<&'a [u8]> {
    matrix.as_slice().map_err(Error::value)
}

/// Puzzles that have been read.
pub(super) enum Input<'a> {
    /// Plain values under one set of rules, for which the toolkit has its quickest paths.
    Values(&'a [u8], Rules),
    Listed(Vec<Row<Source>>),
}

impl<'a> Input<'a> {
    /// Reads a column under the keywords of the call, of which it must be the last to ask.
    pub(super) fn read(column: &'a Column<'_>, call: &Call<'_>) -> Result<Self> {
        let reading = options::reading(call)?;
        let items = match column {
            Column::Matrix(matrix) => {
                let cells = matrix.shape()[1];
                let rules =
                    reading.rules(cells).map_err(blame(&format!("rows of {cells} cells")))?;
                return Ok(Self::Values(values_of(matrix)?, rules));
            }
            Column::Items(items) => items,
        };
        let watch = &call.watch;
        let input = call.run(|| {
            let read = |item: &Row<Unread>| {
                reading.read(item.as_ref().map_err(Fault::clone)?).map_err(Fault::unreadable)
            };
            Ok::<_, Error>(Self::Listed(
                items.iter().take_while(|_| !watch.should_stop()).map(read).collect(),
            ))
        })?;
        if let Self::Listed(rows) = &input
            && let Some((row, warning)) = rows
                .iter()
                .enumerate()
                .find_map(|(row, it)| Some((row, it.as_ref().ok()?.warning()?)))
        {
            warn(call.py, &format!("row {row}: {warning}"))?;
        }
        Ok(input)
    }

    pub(super) fn len(&self) -> usize {
        match self {
            Self::Values(values, rules) => values.len() / rules.size().cell_count(),
            Self::Listed(rows) => rows.len(),
        }
    }

    /// States each puzzle's solution, if there are any.
    pub(super) fn with_solutions(self, solutions: Option<&Column<'_>>) -> Result<Self> {
        let Some(solutions) = solutions else { return Ok(self) };
        if solutions.len() != self.len() {
            let (puzzles, solutions) = (self.len(), solutions.len());
            return Err(Error::value(format!(
                "there are {puzzles} puzzles, but {solutions} solutions"
            )));
        }
        let mut rows = self.into_rows()?;
        for (place, row) in rows.iter_mut().enumerate() {
            let Ok(source) = row else { continue };
            let solution = match solutions {
                Column::Matrix(matrix) => {
                    let cells = matrix.shape()[1];
                    let values = &values_of(matrix)?[place * cells..][..cells];
                    Ok(Grid::from_values(values).map_err(in_row(place))?)
                }
                Column::Items(items) => match &items[place] {
                    Ok(item) => Reading::solution(item, source.borrow()),
                    Err(fault) => Err(fault.message.clone()),
                },
            };
            *row = solution
                .map(|grid| source.borrow().with_solution(&grid).into())
                .map_err(|cause| Fault::unreadable(format_args!("solution: {cause}")));
        }
        Ok(Self::Listed(rows))
    }

    pub(super) fn into_rows(self) -> Result<Vec<Row<Source>>> {
        let (values, rules) = match self {
            Self::Values(values, rules) => (values, rules),
            Self::Listed(rows) => return Ok(rows),
        };
        let build = |(row, values)| {
            let puzzle =
                Puzzle::new(rules.clone(), Grid::from_values(values).map_err(in_row(row))?)?;
            Ok(Ok(Source::new(puzzle, &Symbols::standard())))
        };
        values.chunks(rules.size().cell_count()).enumerate().map(build).collect()
    }

    /// The commonest size. An array holds no other, so puzzles of any other are refused.
    pub(super) fn settle_size(&mut self) -> Size {
        let rows = match self {
            Self::Values(_, rules) => return rules.size(),
            Self::Listed(rows) => rows,
        };
        let (mut tally, size_of) = (BTreeMap::new(), |it: &Source| it.borrow().puzzle().size());
        for (row, source) in rows.iter().flatten().enumerate() {
            tally.entry(size_of(source)).or_insert((0, Reverse(row))).0 += 1;
        }
        let size = tally.into_iter().max_by_key(|&(_, votes)| votes).map_or(Size::NINE, |it| it.0);
        for row in rows {
            if let Some(odd) = row.as_ref().ok().map(size_of).filter(|&it| it != size) {
                *row = Err(Fault::refused(format_args!("it is {odd}, but the batch is {size}")));
            }
        }
        size
    }

    /// Asks a question of each row. One that was not read is asked as an invalid puzzle, so that
    /// the others keep their places, and then gets its fault back.
    pub(super) fn ask<A>(&self, question: impl Question<A>) -> Result<Vec<Row<A>>> {
        self.ask_part(0..self.len(), question)
    }

    pub(super) fn ask_part<A>(
        &self,
        part: Range<usize>,
        question: impl Question<A>,
    ) -> Result<Vec<Row<A>>> {
        let answers = question(self.puzzles(part.clone())?)?;
        let answer = |(answer, row): (std::result::Result<A, _>, usize)| match self.fault(row) {
            Some(fault) => Err(fault.clone()),
            None => answer.map_err(Fault::refused),
        };
        Ok(answers.into_iter().zip(part).map(answer).collect())
    }

    pub(super) fn puzzles(&self, part: Range<usize>) -> Result<Puzzles<'_>> {
        Ok(match self {
            Self::Values(values, rules) => {
                let cells = rules.size().cell_count();
                Puzzles::from_values(&values[part.start * cells..part.end * cells], rules)?
            }
            Self::Listed(rows) => {
                let stand_in = PuzzleRef::new(&STAND_IN);
                rows[part].iter().map(|row| row.as_ref().map_or(stand_in, Source::borrow)).into()
            }
        })
    }

    pub(super) fn fault(&self, row: usize) -> Option<&Fault> {
        if let Self::Listed(rows) = self { rows[row].as_ref().err() } else { None }
    }
}

/// One of the toolkit's batch functions, with its options.
pub(super) trait Question<A>: FnOnce(Puzzles<'_>) -> Answered<A> {}

impl<A, F: FnOnce(Puzzles<'_>) -> Answered<A>> Question<A> for F {}

type Answered<A> = std::result::Result<Answers<A>, toolkit::Error>;

/// It is classic, as any other would put the whole batch on a slower path.
static STAND_IN: LazyLock<Puzzle> = LazyLock::new(|| {
    let ones = Grid::from_fn(Size::NINE, |_| Digit::new(1));
    Puzzle::new(Rules::classic(), ones).expect("both are 9x9")
});

/// The values of a list of nothing but clean lines, as a matrix.
#[pyfunction]
pub(crate) fn pack<'py>(lines: &Bound<'py, PyList>) -> Result<Option<Bound<'py, PyArray2<u8>>>> {
    let matrix = arrays::unfilled(lines.py(), Ix2(lines.len(), CLASSIC_CELLS))?;
    let mut lent = matrix.readwrite();
    let rows = lent.as_slice_mut().map_err(Error::value)?.chunks_exact_mut(CLASSIC_CELLS);
    for (row, line) in rows.zip(lines) {
        let text = line.cast::<PyString>().ok().and_then(|it| it.to_str().ok());
        let Some(values) = text.and_then(clean_values) else { return Ok(None) };
        row.copy_from_slice(&values);
    }
    Ok(Some(matrix))
}
