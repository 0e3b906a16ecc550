//! Permutations of positions. Python holds the items, and indices cross as decimal text.

use pyo3::prelude::*;
use sudoku_permutations::{Order, Permutations, next_permutation, positions};

use crate::call::Call;
use crate::error::{Result, blame};

fn order(call: &Call<'_>) -> Result<Order> {
    Ok(call.parse("order")?.unwrap_or(Order::Lex))
}

/// `identities` has each item as the position of the first that equals it.
#[pyclass(module = "sudoku_toolkit._native")]
pub(crate) struct Listing(Permutations<usize>);

#[pymethods]
impl Listing {
    #[new]
    fn new(identities: Vec<usize>, call: Call<'_>) -> Result<Self> {
        let (length, is_distinct) = (call.get("length")?, call.get("distinct")? == Some(true));
        let (order, start) = (order(&call)?, call.parse("start")?);
        Ok(Self(positions::list(identities, order, is_distinct, length, start.as_ref())?))
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self) -> Option<Vec<usize>> {
        self.0.next()
    }
}

/// `keys` are in the order of the items' values.
#[pyfunction]
pub(crate) fn permutation_rank(keys: Vec<usize>, call: Call<'_>) -> Result<String> {
    Ok(positions::rank(&keys, order(&call)?)?.to_string())
}

#[pyfunction]
pub(crate) fn permutation_unrank(
    identities: Vec<usize>,
    index: &str,
    call: Call<'_>,
) -> Result<Vec<usize>> {
    let (order, index) = (order(&call)?, index.parse().map_err(blame("index"))?);
    Ok(positions::unrank(identities, order, call.get("distinct")? == Some(true), &index)?)
}

#[pyfunction]
pub(crate) fn permutation_after(mut keys: Vec<usize>) -> Option<Vec<usize>> {
    next_permutation(&mut keys).then_some(keys)
}
