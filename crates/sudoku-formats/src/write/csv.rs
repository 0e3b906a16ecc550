//! CSV: the input's own columns, or else the puzzle, and then the results.

use std::borrow::Cow;
use std::iter;
use std::sync::Arc;

use sudoku_grid::Symbols;

use super::report::Content;
use super::{Report, Value};
use crate::Unreadable;
use crate::read::{Columns, CsvRow};
use crate::settings::Settings;

type Field<'a> = Cow<'a, [u8]>;

/// The columns that come before the results: those of a CSV input, or else just `puzzle`.
#[derive(Clone, Debug)]
pub(super) struct Header(Option<Arc<Columns>>);

impl Header {
    pub(super) fn above(row: Option<&CsvRow>) -> Self {
        Self(row.map(|row| Arc::clone(&row.columns)))
    }

    fn names(&self) -> Vec<Vec<u8>> {
        let Some(columns) = &self.0 else { return vec![b"puzzle".into()] };
        let added = columns.added.iter().map(|(name, _)| name.as_bytes().into());
        columns.names.iter().cloned().chain(added).collect()
    }

    /// The header line. A result whose name is taken gets a number, as in `solution_2`.
    pub(super) fn spell(&self, results: &[String]) -> Vec<u8> {
        let mut names = self.names();
        for result in results {
            let mut name = inert(result.into()).into_owned();
            for number in 2.. {
                if !names.iter().any(|taken| taken.eq_ignore_ascii_case(&name)) {
                    break;
                }
                name = inert(format!("{result}_{number}").into()).into_owned();
            }
            names.push(name);
        }
        let mut line = Vec::new();
        row(&mut line, names);
        line
    }
}

impl PartialEq for Header {
    fn eq(&self, other: &Self) -> bool {
        self.0.as_ref().map(Arc::as_ptr) == other.0.as_ref().map(Arc::as_ptr)
            || self.names() == other.names()
    }
}

pub(super) fn report(
    out: &mut Vec<u8>,
    report: &Report<'_>,
    symbols: &Symbols,
    columns: &[String],
) {
    // Settings ride in the puzzle's own cell, so that every row has the same columns.
    let puzzle =
        || symbols.line(report.puzzle.givens()) + &Settings::of(report.puzzle, symbols).spell(' ');
    let results = columns.iter().map(|column| {
        match report.named_values().find(|(name, _)| name == column).map(|(_, value)| value) {
            Some(Value(Content::Json(json))) => json.as_bytes().into(),
            Some(value) => inert(value.spell(symbols)),
            None => Field::default(),
        }
    });
    record(out, report.csv_row, puzzle, results);
}

pub(super) fn unreadable(out: &mut Vec<u8>, unreadable: &Unreadable, columns: &[String]) {
    let status = |column: &String| if column == "status" { &b"unreadable"[..] } else { b"" };
    let placeholder = || format!("# {}", unreadable.placeholder());
    record(
        out,
        unreadable.csv_row.as_ref(),
        placeholder,
        columns.iter().map(status).map(Cow::from),
    );
}

fn record<'a>(
    out: &mut Vec<u8>,
    kept: Option<&'a CsvRow>,
    puzzle: impl FnOnce() -> String,
    results: impl Iterator<Item = Field<'a>>,
) {
    let Some(kept) = kept else {
        return row(out, [inert(puzzle().into())].into_iter().chain(results));
    };
    // Results stay under their names, however many fields this row has.
    let mut fields = kept.fields();
    let width = kept.columns.names.len();
    let surplus = fields.split_off(width.min(fields.len()));
    fields.resize(width, Field::default());
    let added = kept.columns.added.iter().map(|(_, value)| inert(value.into()));
    let surplus = surplus.into_iter().filter(|field| !field.is_empty());
    row(out, fields.into_iter().chain(added).chain(results).chain(surplus));
}

/// Writes one row, with quotes where they are needed.
pub(crate) fn row(out: &mut Vec<u8>, fields: impl IntoIterator<Item = impl AsRef<[u8]>>) {
    let start = out.len();
    for (index, field) in fields.into_iter().enumerate() {
        if index > 0 {
            out.push(b',');
        }
        push_field(out, field.as_ref());
    }
    // An empty line would be no row at all.
    out.extend_from_slice(if out.len() == start { b"\"\"\n" } else { b"\n" });
}

fn push_field(out: &mut Vec<u8>, field: &[u8]) {
    let is_special = |byte: u8| (byte == b',') | (byte == b'"') | (byte == b'\n') | (byte == b'\r');
    // Without a branch, the compiler searches with vectors.
    if !field.iter().fold(false, |found, &byte| found | is_special(byte)) {
        return out.extend_from_slice(field);
    }
    out.push(b'"');
    for &byte in field {
        out.extend(iter::repeat_n(byte, if byte == b'"' { 2 } else { 1 }));
    }
    out.push(b'"');
}

/// Text that a spreadsheet will not run as a formula: it gets a leading apostrophe if need be.
pub(crate) fn inert(text: Cow<'_, str>) -> Field<'_> {
    if text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']) {
        return format!("'{text}").into_bytes().into();
    }
    match text {
        Cow::Borrowed(text) => text.as_bytes().into(),
        Cow::Owned(text) => text.into_bytes().into(),
    }
}
