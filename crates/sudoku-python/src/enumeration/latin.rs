//! Latin squares and designs.

use pyo3::prelude::*;
use sudoku_latin::designs::{self, Design, labels};
use sudoku_latin::squares::{self, Kind, Squares};

use super::{draws, in_pool, size};
use crate::arrays::{self, Array};
use crate::call::Call;
use crate::error::{Result, blame, warn};

fn kind(call: &Call<'_>) -> Result<Kind> {
    Ok(if call.get("reduced")? == Some(true) { Kind::Reduced } else { Kind::All })
}

#[pyfunction]
pub(crate) fn latin_count(call: Call<'_>) -> Result<u128> {
    let (size, kind) = (size(&call)?, kind(&call)?);
    let rows = call.get("rows")?.unwrap_or(size.get());
    in_pool(&call, |limits| squares::count_rectangles(rows, size, kind, limits))
}

#[pyclass(module = "sudoku_toolkit._native")]
pub(crate) struct LatinSquares(Squares);

#[pymethods]
impl LatinSquares {
    #[new]
    fn new(call: Call<'_>) -> Result<Self> {
        Ok(Self(squares::list(size(&call)?, kind(&call)?)))
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Array<'py>>> {
        self.0.next().map(|square| arrays::grid(py, &square)).transpose()
    }
}

#[pyfunction]
pub(crate) fn latin_sample(call: Call<'_>) -> Result<Array<'_>> {
    let size = size(&call)?;
    let values = match call.get("cyclic")? {
        Some(true) => draws(&call, |random, _| Ok(squares::cyclic(size, random)))?,
        _ => draws(&call, |random, limits| Ok(squares::sample(size, random, limits)?))?,
    };
    Ok(arrays::squares(call.py, values, size.get())?)
}

#[pyfunction]
pub(crate) fn latin_williams(call: Call<'_>) -> Result<Array<'_>> {
    let size = size(&call)?;
    let mut design = match call.get("participants")? {
        Some(participants) => Design::williams_for(size, participants)?,
        None => Design::williams(size),
    };
    if let Some(imbalance) = design.imbalance() {
        warn(call.py, &imbalance)?;
    }
    if let Some(seed) = call.stated_seed()? {
        design = design.randomised(&mut seed.stream(0));
    }
    let values = design.rows().flatten().map(|digit| digit.value()).collect();
    Ok(arrays::rows(call.py, values, size.get())?)
}

#[pyfunction]
pub(crate) fn latin_orthogonal(call: Call<'_>) -> Result<Array<'_>> {
    let size = size(&call)?;
    let family = call.run(|| squares::orthogonal(size))?;
    Ok(arrays::grids(call.py, size, family.iter().map(Some))?)
}

/// The two labels of each cell, in row order.
#[pyfunction]
pub(crate) fn latin_graeco(call: Call<'_>) -> Result<Vec<[String; 2]>> {
    let size = size(&call)?;
    let names = |keyword| {
        let names: Vec<String> = call.get(keyword)?.unwrap_or_default();
        labels::checked(&names, size).map_err(blame(keyword))
    };
    let names = [names("labels")?, names("greek_labels")?];
    let family = call.run(|| squares::orthogonal(size))?;
    let layers = labels::graeco_latin(&family, names);
    let pair = |cell: usize| {
        layers.each_ref().map(|(it, names)| names[usize::from(it.as_values()[cell]) - 1].clone())
    };
    Ok((0..size.cell_count()).map(pair).collect())
}

/// Whether it is Latin, whether it is balanced, and the words for that.
#[pyfunction]
pub(crate) fn latin_check(columns: usize, symbols: Vec<String>) -> (bool, bool, String) {
    match designs::check(columns, &symbols) {
        Ok(balance) => (true, balance.is_balanced(), balance.to_string()),
        Err(fault) => (false, false, fault.to_string()),
    }
}

/// The first reason why they are not mutually orthogonal Latin squares.
#[pyfunction]
pub(crate) fn latin_orthogonal_fault(order: usize, squares: Vec<Vec<String>>) -> Option<String> {
    designs::check_orthogonal(order, &squares).err().map(|fault| fault.to_string())
}
