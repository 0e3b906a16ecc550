//! Marking many answers.

use numpy::PyUntypedArrayMethods;
use pyo3::prelude::*;
use sudoku_toolkit::{Attempt, GradeOptions, GradeSummary, Status, batch};

use super::input::{Column, Input, values_of};
use super::table::{Columns, OK, Table};
use crate::call::Call;
use crate::error::Result;
use crate::reading::Unread;

#[pyfunction]
pub(crate) fn batch_grade<'py>(
    puzzles: Column<'py>,
    answers: Column<'py>,
    call: Call<'py>,
) -> Result<Columns<'py>> {
    let (options, batch) = (GradeOptions::new().search(call.search()?), call.batch()?);
    let input = Input::read(&puzzles, &call)?;
    let attempts: Vec<Attempt<'_>> = match &answers {
        Column::Matrix(it) => values_of(it)?.chunks(it.shape()[1]).map(Attempt::from).collect(),
        Column::Items(items) => {
            items.iter().map(|item| item.as_ref().map_or("".into(), Unread::attempt)).collect()
        }
    };
    let rows =
        call.run_parallel(|| input.ask(|it| batch::grade(it, attempts, &options, &batch)))?;
    let summary: GradeSummary = rows.iter().flatten().collect();
    let status = |accuracy: Option<f64>| accuracy.map_or(Status::Stopped.name(), |_| OK);
    Table::new(call.py, &rows, |it| (status(it.cell_accuracy()), it.message()))?
        .numbers("correct", false, |it| Some(it.is_correct()))?
        .labels("reason", |it| Some(it.reason()?.name()))?
        .numbers("cell_accuracy", f64::NAN, |it| it.cell_accuracy())?
        .add("summary", summary.to_string())?
        .finish()
}
