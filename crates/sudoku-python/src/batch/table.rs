//! The answers of a batch as columns.

use numpy::{Element, PyArray1, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use sudoku_toolkit::{Grid, Size};

use super::input::Row;
use crate::arrays;
use crate::error::Result;

pub(super) type Columns<'py> = Bound<'py, PyDict>;

/// The status of an answer that has none of its own.
pub(super) const OK: &str = "ok";

pub(super) struct Table<'py, 'a, A> {
    rows: &'a [Row<A>],
    columns: Columns<'py>,
}

impl<'py, 'a, A> Table<'py, 'a, A> {
    /// The columns `status` and `messages`, from each answer's pair of them.
    pub(super) fn new(
        py: Python<'py>,
        rows: &'a [Row<A>],
        outcome: impl Fn(&'a A) -> (&'static str, Option<&'a str>),
    ) -> Result<Self> {
        let outcome = |row: &'a Row<A>| match row {
            Ok(answer) => outcome(answer),
            Err(fault) => (fault.status, Some(fault.message.as_str())),
        };
        let messages = rows.iter().enumerate().filter_map(|(at, row)| Some((at, outcome(row).1?)));
        let columns = columns(py, rows.iter().map(|row| outcome(row).0), messages)?;
        Ok(Self { rows, columns })
    }

    pub(super) fn add(self, name: &str, value: impl IntoPyObject<'py>) -> Result<Self> {
        self.columns.set_item(name, value)?;
        Ok(self)
    }

    pub(super) fn numbers<T: Element + Copy>(
        self,
        name: &str,
        missing: T,
        get: impl Fn(&'a A) -> Option<T>,
    ) -> Result<Self> {
        let numbers = self.each(get).map(|number| number.unwrap_or(missing)).collect();
        let column = arrays::flat(self.columns.py(), numbers);
        self.add(name, column)
    }

    pub(super) fn labels(
        self,
        name: &str,
        get: impl Fn(&'a A) -> Option<&'static str>,
    ) -> Result<Self> {
        let column = arrays::labels(self.columns.py(), self.each(get));
        self.add(name, column)
    }

    pub(super) fn texts(self, name: &str, get: impl Fn(&'a A) -> Option<String>) -> Result<Self> {
        let column = arrays::texts(self.columns.py(), self.each(get));
        self.add(name, column)
    }

    pub(super) fn grids(
        self,
        name: &str,
        size: Size,
        get: impl Fn(&'a A) -> Option<&'a Grid>,
    ) -> Result<Self> {
        let column = arrays::grids(self.columns.py(), size, self.each(get))?;
        self.add(name, column)
    }

    /// A value at each of these places, in this shape for each row.
    pub(super) fn blocks<Place: Copy, T: Element + Default>(
        self,
        name: &str,
        places: &[Place],
        shape: &[usize],
        get: impl Fn(&'a A, Place) -> T,
    ) -> Result<Self> {
        let get = &get;
        let values = self.rows.iter().flat_map(|row| {
            places.iter().map(move |&at| row.as_ref().map_or(T::default(), |it| get(it, at)))
        });
        let shape = [&[self.rows.len()], shape].concat();
        let column = PyArray1::from_vec(self.columns.py(), values.collect()).reshape(shape)?;
        self.add(name, column)
    }

    pub(super) fn finish(self) -> Result<Columns<'py>> {
        Ok(self.columns)
    }

    fn each<T>(&self, get: impl Fn(&'a A) -> Option<T>) -> impl Iterator<Item = Option<T>> {
        self.rows.iter().map(move |row| get(row.as_ref().ok()?))
    }
}

/// The columns that every batch has. Few rows have a message, so those go by row.
pub(super) fn columns<'py, S: AsRef<str>>(
    py: Python<'py>,
    statuses: impl Iterator<Item = &'static str>,
    messages: impl Iterator<Item = (usize, S)>,
) -> Result<Columns<'py>> {
    let (columns, by_row) = (PyDict::new(py), PyDict::new(py));
    for (row, message) in messages {
        by_row.set_item(row, message.as_ref())?;
    }
    columns.set_item("status", arrays::labels(py, statuses.map(Some)))?;
    columns.set_item("messages", by_row)?;
    Ok(columns)
}
