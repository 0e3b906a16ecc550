//! The input and the output of a local search.

use std::io::Write;
use std::sync::{Mutex, PoisonError};

use sudoku_formats::{Error, Record, Report, Value, WriteOptions, Writer};
use sudoku_toolkit::{Evolved, Pace};

use super::each::Each;
use super::status::SOLUTION;
use crate::job::Job;
use crate::reply::Reply;

const COLUMNS: [&str; 4] = [SOLUTION, "clues", "er", "on_target"];

/// Unstable, for this project's command: adds the records of the input to a list, in order.
#[doc(hidden)]
pub fn keep_records(records: &Mutex<Vec<Record>>) -> impl Job {
    Each::new(&[], Pace::Quick, move |reply: &mut Reply<'_, '_>| {
        reply.wait_for_earlier();
        records.lock().unwrap_or_else(PoisonError::into_inner).push(reply.record().clone());
    })
}

/// Unstable, for this project's command: writes a record for each puzzle of a search.
#[doc(hidden)]
pub fn write_evolved(
    evolved: &Evolved,
    to: impl Write,
    options: WriteOptions,
) -> Result<(), Error> {
    let [solution, clues, er, found] = COLUMNS;
    let mut writer = Writer::new(to, &options.columns(COLUMNS));
    for (source, find) in evolved.puzzles().zip(evolved.finds()) {
        let mut report = Report::new(find.puzzle())
            .symbols(source.symbols())
            .detail(solution, find.solution())
            .detail(clues, find.puzzle().givens().filled_count());
        if let Some(rating) = find.rating() {
            report = report.field(er, Value::number(rating));
        }
        writer.write(&report.detail(found, find.is_on_target()))?;
    }
    writer.finish().map(drop)
}
