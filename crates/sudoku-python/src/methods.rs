//! The methods of the classes `Puzzle` and `Grid`.

use std::hash::{DefaultHasher, Hash, Hasher};

use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyIterator, PyString, PyType};
use sudoku_toolkit::{self as toolkit, Cell, Digit, DrawOptions, Grid};

use crate::arrays::{self, Array};
use crate::call::Call;
use crate::classes::{PyGrid, PyPuzzle};
use crate::error::Result;
use crate::options;
use crate::source::line;

impl PyPuzzle {
    /// The argument of a question, under the keywords of its call.
    pub(crate) fn of(object: &Bound<'_, PyAny>, call: &Call<'_>) -> Result<Self> {
        Ok(Self(options::reading(call)?.one(object)?))
    }
}

#[pymethods]
impl PyPuzzle {
    #[new]
    #[pyo3(signature = (source, **options))]
    fn new(source: &Bound<'_, PyAny>, options: Option<&Bound<'_, PyDict>>) -> Result<Self> {
        let call = Call::new(source.py(), options);
        let reading = options::reading(&call)?;
        call.refuse_unknown()?;
        Ok(Self(reading.one(source)?))
    }

    /// The number of cells to a side.
    #[getter]
    fn size(&self) -> usize {
        self.puzzle().size().get()
    }

    /// The grid as it is given.
    #[getter]
    fn givens(&self) -> PyGrid {
        self.filled_as(self.puzzle().givens())
    }

    /// The number of givens.
    #[getter]
    fn clues(&self) -> usize {
        self.puzzle().givens().filled_count()
    }

    /// The rows and columns of a box, if there are boxes.
    #[getter(r#box)]
    fn box_shape(&self) -> Option<(usize, usize)> {
        self.puzzle().rules().box_shape().map(|shape| (shape.rows(), shape.columns()))
    }

    /// Any of `diagonal`, `windoku`, `jigsaw` and `latin`.
    #[getter]
    fn rules(&self) -> Vec<&'static str> {
        self.puzzle().rules().variants().names().collect()
    }

    /// Cages, lines and the like, each written as in `cage:7:r1c1,r1c2`.
    #[getter]
    fn constraints(&self) -> Vec<String> {
        self.puzzle().rules().constraints().iter().map(ToString::to_string).collect()
    }

    /// The solution that came with it, which may be wrong.
    #[getter]
    fn stated_solution(&self) -> Option<PyGrid> {
        let fits = |grid: &&Grid| grid.size() == self.puzzle().size();
        let stated = self.borrow().solution().filter(|_| self.borrow().solution_fault().is_none());
        stated.filter(fits).map(|grid| self.filled_as(grid))
    }

    /// The digits that the givens in its houses and any pencil marks leave to a cell, by row and
    /// column.
    #[getter]
    fn pencil_marks(&self) -> Vec<Vec<Vec<usize>>> {
        let (candidates, side) = (self.puzzle().candidates(), self.size());
        let digits = |cell| candidates.get(cell).iter().map(|it| it.value().into()).collect();
        (0..side).map(|row| (0..side).map(|at| digits(Cell::new(row, at))).collect()).collect()
    }

    #[pyo3(signature = (dtype=None, copy=None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Option<Bound<'py, PyAny>>,
        copy: Option<bool>,
    ) -> PyResult<Array<'py>> {
        self.givens().__array__(py, dtype, copy)
    }

    fn __str__(&self) -> Result<String> {
        Ok(line(self.borrow())?)
    }

    fn __repr__(&self, py: Python<'_>) -> Result<String> {
        Ok(format!("Puzzle({})", PyString::new(py, &self.__str__()?).repr()?))
    }

    fn _repr_svg_(&self) -> Result<String> {
        Ok(toolkit::draw(self.borrow(), &DrawOptions::new().draft(true))?.svg()?)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.puzzle() == other.puzzle()
    }

    fn __hash__(&self) -> u64 {
        hash(self.puzzle())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<(Bound<'py, PyType>, (String,))> {
        Ok((py.get_type::<Self>(), (self.0.json()?,)))
    }
}

#[pymethods]
impl PyGrid {
    /// The number of cells to a side.
    #[getter]
    fn size(&self) -> usize {
        self.grid.size().get()
    }

    /// The rows, as lists of numbers.
    fn tolist(&self) -> Vec<Vec<usize>> {
        let numbers = |row: &[u8]| row.iter().map(|&value| value.into()).collect();
        self.grid.as_values().chunks(self.size()).map(numbers).collect()
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.tolist().into_pyobject(py)?.try_iter()
    }

    fn __getitem__(&self, cell: (isize, isize)) -> PyResult<u8> {
        let side = self.size() as isize;
        let place = |at: isize| (-side..side).contains(&at).then(|| at.rem_euclid(side) as usize);
        match place(cell.0).zip(place(cell.1)) {
            Some((row, column)) => {
                Ok(self.grid.get(Cell::new(row, column)).map_or(0, Digit::value))
            }
            None => Err(PyIndexError::new_err(format!("{cell:?} is outside the grid"))),
        }
    }

    #[pyo3(signature = (dtype=None, copy=None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Option<Bound<'py, PyAny>>,
        copy: Option<bool>,
    ) -> PyResult<Array<'py>> {
        if copy == Some(false) {
            return Err(PyValueError::new_err("a grid cannot change, so its array is a copy"));
        }
        let array = arrays::grid(py, &self.grid)?;
        dtype.map_or(Ok(array.clone()), |dtype| array.call_method1("astype", (dtype,)))
    }

    fn __str__(&self) -> String {
        self.symbols.line(&self.grid)
    }

    fn __repr__(&self) -> String {
        format!("<Grid {}>", self.__str__())
    }

    fn _repr_svg_(&self) -> Result<String> {
        self.as_puzzle()._repr_svg_()
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.grid == other.grid
    }

    fn __hash__(&self) -> u64 {
        hash(&self.grid)
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyAny>, (PyPuzzle, &'static str))> {
        Ok((py.import("builtins")?.getattr("getattr")?, (self.as_puzzle(), "givens")))
    }
}

fn hash(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
