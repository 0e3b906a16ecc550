//! The questions that solve as a person does.

use pyo3::prelude::*;
use sudoku_toolkit::{Candidate, Explained, Grid, Status, batch};

use super::input::{Column, Input, Row};
use super::table::{Columns, Table};
use crate::arrays;
use crate::call::Call;
use crate::error::Result;
use crate::options;
use crate::questions::number;

/// Whole explanations are large, so only those of this many puzzles are held at once.
const TRACED_TOGETHER: usize = 2048;

#[pyfunction]
pub(crate) fn batch_rate<'py>(puzzles: Column<'py>, call: Call<'py>) -> Result<Columns<'py>> {
    let (options, batch) = (options::rate(&call)?, call.batch()?);
    let input = Input::read(&puzzles, &call)?;
    let rows = call.run_parallel(|| input.ask(|it| batch::rate(it, &options, &batch)))?;
    Table::new(call.py, &rows, |it| (it.status().name(), it.message()))?
        .labels("level", |it| Some(it.level()?.name()))?
        .numbers("rating", f64::NAN, |it| Some(number(it.grade()?.rating())))?
        .numbers("ep", f64::NAN, |it| Some(number(it.grade()?.pearl())))?
        .numbers("ed", f64::NAN, |it| Some(number(it.grade()?.diamond())))?
        .numbers("score", f64::NAN, |it| Some(it.players_grade()?.score().into()))?
        .labels("hardest", |it| Some(it.any_grade()?.hardest()?.0))?
        .finish()
}

#[pyfunction]
pub(crate) fn batch_explain<'py>(puzzles: Column<'py>, call: Call<'py>) -> Result<Columns<'py>> {
    let (py, options, batch) = (call.py, options::explain(&call)?, call.batch()?);
    let mut input = Input::read(&puzzles, &call)?;
    let (size, total, watch) = (input.settle_size(), input.len(), &call.watch);
    let trace = call.run_parallel(|| {
        // A bad value is refused before any work is done, and by its row in the whole.
        input.puzzles(0..total)?;
        let mut trace = Trace { offsets: vec![0], ..Trace::default() };
        for start in (0..total.max(1)).step_by(TRACED_TOGETHER) {
            let watch = watch.clone();
            let batch = batch.clone().on_progress(move |so_far| {
                watch.advance(start as u64 + so_far.done, total as u64);
            });
            let part = start..total.min(start + TRACED_TOGETHER);
            let rows = input.ask_part(part, |it| batch::explain(it, &options, &batch))?;
            rows.into_iter().for_each(|row| trace.add(row));
        }
        Ok(trace)
    })?;
    Table::new(py, &trace.outcomes, |(status, message)| (status.name(), message.as_deref()))?
        .add("offsets", arrays::flat(py, trace.offsets))?
        .add("technique", arrays::labels(py, trace.techniques.into_iter()))?
        .add("rating", arrays::flat(py, trace.ratings))?
        .add("grids", arrays::squares(py, trace.grids, size.get())?)?
        .add("placements", arrays::rows(py, trace.placements, 4)?)?
        .add("removals", arrays::rows(py, trace.removals, 4)?)?
        .finish()
}

/// The steps of all puzzles, one after another.
#[derive(Default)]
struct Trace {
    outcomes: Vec<Row<(Status, Option<String>)>>,
    offsets: Vec<i64>,
    techniques: Vec<Option<&'static str>>,
    ratings: Vec<f64>,
    grids: Vec<u8>,
    /// A step, a row, a column and a digit for each.
    placements: Vec<i64>,
    removals: Vec<i64>,
}

impl Trace {
    fn add(&mut self, row: Row<Explained>) {
        if let Ok(explained) = &row {
            self.add_steps(explained);
        }
        self.offsets.push(self.techniques.len() as i64);
        self.outcomes.push(row.map(|it| (it.status(), it.message().map(String::from))));
    }

    fn add_steps(&mut self, explained: &Explained) {
        let mut grid: Grid = explained.position(0).givens().clone();
        for step in explained.steps() {
            let index = self.techniques.len();
            let entry = |it: &Candidate| {
                let (cell, digit) = (it.cell(), it.digit().value().into());
                [index, cell.row(), cell.column(), digit].map(|number| number as i64)
            };
            self.placements.extend(step.placements().iter().flat_map(entry));
            self.removals.extend(step.removals().iter().flat_map(entry));
            step.placements().iter().for_each(|it| grid.set(it.cell(), Some(it.digit())));
            self.grids.extend_from_slice(grid.as_values());
            self.techniques.push(step.technique());
            let rating = step.rating().map(number).or(step.score().map(f64::from));
            self.ratings.push(rating.unwrap_or(f64::NAN));
        }
    }
}
