//! A setter's questions about a collection.

use std::collections::BTreeMap;

use pyo3::prelude::*;
use sudoku_toolkit::{Candidates, Cell, Digit};
use sudoku_toolkit::{Rating, RedundantOptions, RepairOptions, SelectOptions, Size, batch};

use super::input::{Column, Input};
use super::table::{Columns, Table};
use crate::arrays::{self, Array};
use crate::call::{Call, With};
use crate::error::{Result, blame};
use crate::options;
use crate::source::line;

#[pyfunction]
pub(crate) fn batch_candidates<'py>(puzzles: Column<'py>, call: Call<'py>) -> Result<Columns<'py>> {
    let (options, batch) = (options::candidates(&call)?, call.batch()?);
    let asks_counts = call.get("counts")? == Some(true);
    let mut input = Input::read(&puzzles, &call)?;
    let size = input.settle_size();
    let rows = call.run_parallel(|| input.ask(|it| batch::candidates(it, &options, &batch)))?;
    let has = |all: Option<&Candidates>, (cell, digit)| {
        all.is_some_and(|it| it.get(cell).contains(digit))
    };
    let (all, shape) = (every_candidate(size), [size.get(); 3]);
    let table = Table::new(call.py, &rows, |it| (it.status().name(), it.message()))?
        .blocks("candidates", &all, &shape, |it, one| has(it.candidates(), one))?
        .blocks("undecided", &all, &shape, |it, one| has(it.undecided(), one))?;
    if !asks_counts {
        return table.add("counts", call.py.None())?.add("exact", call.py.None())?.finish();
    }
    table
        .blocks("counts", &all, &shape, |it, (cell, digit)| {
            it.count(cell, digit).map_or(0, |count| count.found())
        })?
        .numbers("exact", false, |it| it.is_exact())?
        .finish()
}

fn every_candidate(size: Size) -> Vec<(Cell, Digit)> {
    size.cells().flat_map(|cell| size.digits().iter().map(move |digit| (cell, digit))).collect()
}

#[pyfunction]
pub(crate) fn batch_repair<'py>(puzzles: Column<'py>, call: Call<'py>) -> Result<Columns<'py>> {
    let (options, batch) = (RepairOptions::new().search(call.search()?), call.batch()?);
    let mut input = Input::read(&puzzles, &call)?;
    let size = input.settle_size();
    let rows = call.run_parallel(|| input.ask(|it| batch::repair(it, &options, &batch)))?;
    Table::new(call.py, &rows, |it| (it.status().name(), it.message()))?
        .labels("was", |it| Some(sudoku_toolkit::Status::from(it.outcome()).name()))?
        .grids("puzzles", size, |it| Some(it.puzzle().givens()))?
        .grids("solutions", size, |it| it.solution())?
        .texts("lines", |it| line(it.into()).ok())?
        .numbers("changes", 0, |it| Some(it.changes().len() as i64))?
        .numbers("fewest", false, |it| Some(it.is_fewest()))?
        .finish()
}

#[pyfunction]
pub(crate) fn batch_redundant<'py>(puzzles: Column<'py>, call: Call<'py>) -> Result<Columns<'py>> {
    let (options, batch) = (RedundantOptions::new().search(call.search()?), call.batch()?);
    let mut input = Input::read(&puzzles, &call)?;
    let size = input.settle_size();
    let rows = call.run_parallel(|| input.ask(|it| batch::redundant(it, &options, &batch)))?;
    let cells = Vec::from_iter(size.cells());
    Table::new(call.py, &rows, |it| (it.status().name(), it.message()))?
        .blocks("givens", &cells, &[size.get(); 2], |it, cell| it.givens().contains(&cell))?
        .texts("constraints", |it| {
            Some(Vec::from_iter(it.constraints().iter().map(ToString::to_string)).join(";"))
        })?
        .finish()
}

#[pyfunction]
pub(crate) fn batch_minimize<'py>(puzzles: Column<'py>, call: Call<'py>) -> Result<Columns<'py>> {
    let (options, batch) = (options::minimize(&call)?, call.batch()?);
    let mut input = Input::read(&puzzles, &call)?;
    let size = input.settle_size();
    let rows = call.run_parallel(|| input.ask(|it| batch::minimize(it, &options, &batch)))?;
    Table::new(call.py, &rows, |it| (it.status().name(), it.message()))?
        .grids("puzzles", size, |it| Some(it.puzzle().givens()))?
        .texts("lines", |it| line(it.into()).ok())?
        .finish()
}

/// The rows that match, and the status of each that could not be judged.
#[pyfunction]
pub(crate) fn batch_select<'py>(
    puzzles: Column<'py>,
    call: Call<'py>,
) -> Result<(Array<'py>, BTreeMap<usize, &'static str>)> {
    let (options, batch) = (select_options(&call)?, call.batch()?);
    let input = Input::read(&puzzles, &call)?;
    let rows = 0..input.len();
    let selection =
        call.run_parallel(|| Ok(batch::select(input.puzzles(rows.clone())?, &options, &batch)?))?;
    let kept = selection.indices().iter().filter(|&&row| input.fault(row).is_none());
    let unrated = selection.unrated().iter().map(|&(row, status)| (row, status.name()));
    let unread = rows.filter_map(|row| Some((row, input.fault(row)?.status)));
    let mut skipped = BTreeMap::from_iter(unrated);
    skipped.extend(unread);
    Ok((arrays::flat(call.py, kept.map(|&row| row as i64).collect()), skipped))
}

fn select_options(call: &Call<'_>) -> Result<SelectOptions> {
    let mut options = SelectOptions::new();
    for name in call.list("level", ',')?.unwrap_or_default() {
        options = options.level(name.parse().map_err(blame("level"))?);
    }
    let needs = call.list("needs", ',')?.unwrap_or_default();
    Ok(needs
        .into_iter()
        .fold(options, SelectOptions::needs)
        .with(call.range("rating", Rating::ZERO..=Rating::UNSOLVED)?, SelectOptions::rating)
        .with(call.range("clues", 0..=usize::MAX)?, SelectOptions::clues)
        .with(call.parse("scale")?, SelectOptions::scale)
        .with(call.parse("sort")?, SelectOptions::sort)
        .with(call.get("reverse")?, SelectOptions::reverse)
        .search(call.search()?))
}
