//! The questions that the solver answers.

use numpy::{Ix3, PyArray3, PyArrayMethods};
use pyo3::prelude::*;
use sudoku_toolkit::batch::{self, BatchOptions};
use sudoku_toolkit::{self as toolkit, Count, Grid, Puzzle, Rules, SolveOptions, Status};

use super::input::{Column, Input, Row};
use super::table::{Columns, OK, Table, columns};
use crate::arrays;
use crate::call::Call;
use crate::error::{Error, Result};
use crate::options;

#[pyfunction]
pub(crate) fn batch_solve<'py>(puzzles: Column<'py>, call: Call<'py>) -> Result<Columns<'py>> {
    let (options, batch) = (options::solve(&call)?, call.batch()?);
    let mut input = Input::read(&puzzles, &call)?;
    let size = input.settle_size();
    if let Input::Values(values, rules) = input {
        let (columns, solutions) = solve_values(&call, values, &rules, &options, &batch)?;
        columns.set_item("solutions", solutions)?;
        return Ok(columns);
    }
    let rows = call.run_parallel(|| input.ask(|it| batch::solve(it, &options, &batch)))?;
    Table::new(call.py, &rows, |it| (it.status().name(), it.message()))?
        .grids("solutions", size, |it| it.solution())?
        .finish()
}

fn solve_values<'py>(
    call: &Call<'py>,
    givens: &[u8],
    rules: &Rules,
    options: &SolveOptions,
    batch: &BatchOptions,
) -> Result<(Columns<'py>, Bound<'py, PyArray3<u8>>)> {
    let (side, cells) = (rules.size().get(), rules.size().cell_count());
    let solutions = arrays::unfilled(call.py, Ix3(givens.len() / cells, side, side))?;
    let mut lent = solutions.readwrite();
    let values = lent.as_slice_mut().map_err(Error::value)?;

    let (statuses, messages) = call.run_parallel(|| {
        let (statuses, mut messages) =
            (batch::solve_values_into(givens, values, rules, options, batch)?, vec![]);
        for (row, (grid, &status)) in values.chunks_mut(cells).zip(&statuses).enumerate() {
            if status == Status::Invalid {
                let puzzle = Puzzle::new(rules.clone(), Grid::from_values(grid)?)?;
                let solved = toolkit::solve(&puzzle, options)?;
                messages.extend(solved.message().map(|message| (row, message.to_owned())));
            }
            if !matches!(status, Status::Unique | Status::Multiple | Status::Solved) {
                grid.fill(0);
            }
        }
        Ok((statuses, messages))
    })?;
    let names = statuses.into_iter().map(Status::name);
    Ok((columns(call.py, names, messages.into_iter())?, solutions))
}

#[pyfunction]
pub(crate) fn batch_check<'py>(
    puzzles: Column<'py>,
    solutions: Option<Column<'py>>,
    call: Call<'py>,
) -> Result<Columns<'py>> {
    let (options, batch) = (options::check(&call)?, call.batch()?);
    let asks_minimal = call.get("minimal")? == Some(true);
    let input = Input::read(&puzzles, &call)?.with_solutions(solutions.as_ref())?;
    if let Input::Values(values, rules) = &input
        && !asks_minimal
    {
        let options = SolveOptions::new().search(call.search()?);
        let (columns, _) = solve_values(&call, values, rules, &options, &batch)?;
        columns.set_item("minimal", call.py.None())?;
        return Ok(columns);
    }
    let rows = call.run_parallel(|| input.ask(|it| batch::check(it, &options, &batch)))?;
    let is_minimal =
        |row: &Row<toolkit::Checked>| row.as_ref().is_ok_and(|it| it.is_minimal() == Some(true));
    let minimal =
        asks_minimal.then(|| arrays::flat(call.py, rows.iter().map(is_minimal).collect()));
    Table::new(call.py, &rows, |it| (it.status().name(), it.message()))?
        .add("minimal", minimal)?
        .finish()
}

#[pyfunction]
pub(crate) fn batch_count<'py>(puzzles: Column<'py>, call: Call<'py>) -> Result<Columns<'py>> {
    let (options, batch) = (options::count(&call)?, call.batch()?);
    let input = Input::read(&puzzles, &call)?;
    let rows: Vec<Row<Count>> = call.run_parallel(|| {
        Ok(match &input {
            Input::Values(values, rules) => {
                batch::count_values(values, rules, &options, &batch)?.into_iter().map(Ok).collect()
            }
            Input::Listed(_) => {
                let rows = input.ask(|it| batch::count(it, &options, &batch))?;
                rows.into_iter().map(|row| Ok(row?.count())).collect()
            }
        })
    })?;
    Table::new(call.py, &rows, |it| {
        (if it.is_exact() { OK } else { Status::Stopped.name() }, None)
    })?
    .numbers("counts", 0, |it| Some(it.found()))?
    .numbers("exact", false, |it| Some(it.is_exact()))?
    .finish()
}
