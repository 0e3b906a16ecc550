//! Full Sudoku grids.

use pyo3::prelude::*;
use sudoku_latin::bands::{Frame, LeftStack, TopBand};
use sudoku_latin::grids::{self, Numbering};
use sudoku_toolkit::{BoxShape, Limits, Size};

use super::{draws, in_pool};
use crate::arrays::{self, Array};
use crate::call::Call;
use crate::classes::PyGrid;
use crate::error::{Error, Result};
use crate::options;
use crate::reading::Reading;

fn shape(call: &Call<'_>) -> Result<BoxShape> {
    Ok(options::boxes(call)?.unwrap_or(BoxShape::CLASSIC))
}

#[pyfunction]
pub(crate) fn grids_count(call: Call<'_>) -> Result<u128> {
    let (shape, is_distinct) = (shape(&call)?, call.get("distinct")? == Some(true));
    let count = if is_distinct { grids::count_distinct } else { grids::count };
    in_pool(&call, |limits| count(shape, limits))
}

#[pyfunction]
pub(crate) fn grids_estimate(call: Call<'_>) -> Result<(f64, f64, u64, f64, u64)> {
    let (shape, samples, seed) = (shape(&call)?, call.require("samples")?, call.seed()?);
    if samples < 2 {
        return Err(Error::value("samples: an error takes two at least"));
    }
    let it = in_pool(&call, |limits| grids::estimate(shape, samples, seed, limits))?;
    Ok((it.value(), it.standard_error(), it.samples(), it.effective_samples(), seed.get()))
}

#[pyfunction]
pub(crate) fn grids_rank(grid: &Bound<'_, PyAny>) -> Result<u128> {
    Ok(Numbering::v1().rank(Reading::plain().one(grid)?.borrow().puzzle().givens())?)
}

#[pyfunction]
pub(crate) fn grids_unrank(call: Call<'_>) -> Result<PyGrid> {
    Ok(PyGrid::classic(Numbering::v1().unrank(call.require("index")?)?))
}

#[pyfunction]
pub(crate) fn grids_sample(call: Call<'_>) -> Result<Array<'_>> {
    let values = draws(&call, |random, _| Ok(Numbering::v1().sample(random)))?;
    Ok(arrays::squares(call.py, values, Size::NINE.get())?)
}

#[pyfunction]
pub(crate) fn grids_complete(call: Call<'_>) -> Result<Array<'_>> {
    let (top, left) = (TopBand::new(call.require("top")?)?, LeftStack::new(call.require("left")?)?);
    let grids = call.run(|| Frame::new(&top, &left).completions(&Limits::none()))?;
    Ok(arrays::grids(call.py, Size::NINE, grids.iter().map(Some))?)
}
