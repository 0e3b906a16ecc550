//! The questions whose answers are new puzzles.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use sudoku_toolkit::batch::{self, Generation};
use sudoku_toolkit::sudoku_generator::VERSION;
use sudoku_toolkit::{self as toolkit, CanonOptions};

use super::input::{Column, Input};
use super::table::{Columns, OK, Table};
use crate::arrays;
use crate::call::Call;
use crate::error::{Error, Result};
use crate::options;
use crate::source::line;

/// The puzzles that were made, and why they are fewer than `count`, if they are.
#[pyfunction]
pub(crate) fn batch_generate<'py>(call: Call<'py>) -> Result<(Columns<'py>, Option<String>)> {
    let (py, options, batch) = (call.py, options::generate(&call)?, call.batch()?);
    let (seed, first) = (call.seed()?, call.get::<u64>("index")?.unwrap_or(0));
    let count: u64 = call.require("count")?;
    let end = first.checked_add(count).ok_or(toolkit::Error::LastIndex)?;

    let (mut givens, mut solutions, mut lines) = (Vec::new(), Vec::new(), Vec::new());
    let (side, reached) = call.run_parallel(|| {
        let generation = Generation::new(&options)?;
        let reached = generation.run(seed, first..end, &batch, |part| {
            for made in &part {
                givens.extend_from_slice(made.puzzle().givens().as_values());
                solutions.extend_from_slice(made.solution().as_values());
                lines.push(Some(line(made.into())?));
            }
            Ok::<(), Error>(())
        })?;
        Ok((generation.size().get(), reached))
    })?;

    let columns = PyDict::new(py);
    columns.set_item("puzzles", arrays::squares(py, givens, side)?)?;
    columns.set_item("solutions", arrays::squares(py, solutions, side)?)?;
    columns.set_item("lines", arrays::texts(py, lines.into_iter()))?;
    columns.set_item("seed", seed.get())?;
    columns.set_item("index", first)?;
    columns.set_item("generator", VERSION)?;
    let shortfall =
        || format!("after {} of {count} puzzles, {}", reached - first, toolkit::Error::NotFound);
    Ok((columns, (reached < end).then(shortfall)))
}

#[pyfunction]
pub(crate) fn batch_shuffle<'py>(
    puzzles: Column<'py>,
    solutions: Option<Column<'py>>,
    call: Call<'py>,
) -> Result<Columns<'py>> {
    let (options, seed, batch) = (options::shuffle(&call)?, call.seed()?, call.batch()?);
    let mut input = Input::read(&puzzles, &call)?.with_solutions(solutions.as_ref())?;
    let size = input.settle_size();
    let rows = call.run_parallel(|| input.ask(|it| batch::shuffle(it, seed, &options, &batch)))?;
    let table = Table::new(call.py, &rows, |_| (OK, None))?
        .grids("puzzles", size, |it| Some(it.puzzle().givens()))?
        .texts("lines", |it| line(it.into()).ok())?
        .add("seed", seed.get())?;
    match solutions.is_some() || rows.iter().flatten().any(|it| it.solution().is_some()) {
        true => table.grids("solutions", size, |it| it.solution())?.finish(),
        false => table.add("solutions", call.py.None())?.finish(),
    }
}

#[pyfunction]
pub(crate) fn batch_canon<'py>(puzzles: Column<'py>, call: Call<'py>) -> Result<Columns<'py>> {
    let (options, batch) = (CanonOptions::new(), call.batch()?);
    let input = Input::read(&puzzles, &call)?;
    let rows = call.run_parallel(|| input.ask(|it| batch::canon(it, &options, &batch)))?;
    Table::new(call.py, &rows, |_| (OK, None))?
        .texts("keys", |it| Some(it.grid().to_string()))?
        .numbers("automorphisms", 0, |it| Some(it.automorphisms()))?
        .finish()
}
