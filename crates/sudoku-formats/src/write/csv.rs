//! CSV: the input's own columns, or else the puzzle, and then the results.

use std::borrow::Cow;
use std::iter;
use std::sync::Arc;

use sudoku_grid::{Symbols, Variants};

use super::report::Content;
use super::{Report, Value};
use crate::read::{Columns, CsvRow, decode, names};
use crate::settings::Settings;
use crate::{Error, Record, Unreadable};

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
) -> Result<(), Error> {
    let kept = match report.record.zip(report.csv_row()) {
        Some((record, row)) => Kept::of(row).restated(record, row, symbols)?,
        None => {
            // Settings ride in the puzzle's own cell, so that every row has the same columns.
            let settings = Settings::of(report.puzzle, symbols);
            Kept::cell(symbols.line(report.puzzle.givens()) + &settings.spell(' '))
        }
    };
    let results = columns.iter().map(|column| {
        match report.named_values().find(|(name, _)| name == column).map(|(_, value)| value) {
            Some(Value(Content::Json(json))) => json.as_bytes().into(),
            Some(value) => inert(value.spell(symbols)),
            None => Field::default(),
        }
    });
    kept.write(out, results);
    Ok(())
}

pub(super) fn unreadable(out: &mut Vec<u8>, unreadable: &Unreadable, columns: &[String]) {
    let status = |column: &String| if column == "status" { &b"unreadable"[..] } else { b"" };
    let placeholder = || Kept::cell(format!("# {}", unreadable.placeholder()));
    let kept = unreadable.csv_row.as_ref().map_or_else(placeholder, Kept::of);
    kept.write(out, columns.iter().map(status).map(Cow::from));
}

/// Whether a row as it was written leaves out something that the caller has stated.
pub(super) fn lacks_settings(record: &Record, row: &CsvRow) -> bool {
    !row.columns.added.is_empty() || !gaps(record, row).is_empty()
}

/// The row's own columns for settings that say less than is true of it, with their full values.
fn gaps(record: &Record, row: &CsvRow) -> Vec<(usize, String)> {
    let settings = Settings { candidates: None, ..Settings::of(&record.puzzle, &record.symbols) };
    if settings.is_empty() {
        return Vec::new();
    }
    let gap = |(name, value): (&str, String)| {
        let column = setting_column(&row.columns.names, name)?;
        let fields = row.fields();
        let stated = decode(fields.get(column).map_or(&[], |field| field.trim_ascii()));
        let has_fewer_rules = || stated.parse().is_ok_and(|own: Variants| own != settings.variants);
        (stated.is_empty() || name == "rules" && has_fewer_rules()).then_some((column, value))
    };
    settings.fields().filter_map(gap).collect()
}

fn setting_column(names: &[Vec<u8>], setting: &str) -> Option<usize> {
    let mut names = names.iter().map(|name| names::simplify(&decode(name)));
    names.position(|name| name == setting || setting == "rules" && name == "variant")
}

/// The fields of a row that are not results.
struct Kept<'a> {
    /// One for each column of the [`Header`], so that results stay under their names.
    named: Vec<Field<'a>>,
    surplus: Vec<Field<'a>>,
}

impl<'a> Kept<'a> {
    fn cell(text: String) -> Self {
        Self { named: vec![inert(text.into())], surplus: Vec::new() }
    }

    fn of(row: &'a CsvRow) -> Self {
        let (mut named, width) = (row.fields(), row.columns.names.len());
        let mut surplus = named.split_off(width.min(named.len()));
        surplus.retain(|field| !field.is_empty());
        named.resize(width, Field::default());
        named.extend(row.columns.added.iter().map(|(_, value)| inert(value.into())));
        Self { named, surplus }
    }

    /// The row with all of its record's settings, and in these symbols.
    fn restated(mut self, record: &Record, row: &CsvRow, symbols: &Symbols) -> Result<Self, Error> {
        for (column, value) in gaps(record, row) {
            self.named[column] = inert(value.into());
        }
        let size = record.puzzle.size();
        let are_standard = || symbols.is_standard(size) && record.symbols.is_standard(size);
        if *symbols == record.symbols || are_standard() {
            return Ok(self);
        }
        self.respell(record, symbols)?;
        if let Some(column) = setting_column(&Header::above(Some(row)).names(), "symbols") {
            let stated = Some(symbols).filter(|symbols| !symbols.is_standard(size));
            self.named[column] = inert(stated.map(Symbols::to_string).unwrap_or_default().into());
        }
        Ok(self)
    }

    /// Rewrites each field that holds the puzzle or its stated solution.
    fn respell(&mut self, record: &Record, symbols: &Symbols) -> Result<(), Error> {
        let (mut has_puzzle, mut has_solution) = (false, record.solution.is_none());
        for field in &mut self.named {
            let text = decode(field);
            let Ok((own, cells)) = Settings::extract(&text) else { continue };
            let parse = |cells: &str| record.symbols.parse(cells).ok();
            let cells = cells.trim();
            let Some(grid) = parse(cells).or_else(|| parse(cells.strip_prefix('\'')?)) else {
                continue;
            };
            let is_solution = record.solution() == Some(&grid);
            let mut spelled = symbols.line(&grid);
            if grid == *record.puzzle.givens() {
                let symbols = Settings::of(&record.puzzle, symbols).symbols;
                spelled += &Settings { symbols, ..own }.spell(' ');
                has_puzzle = true;
            } else if !is_solution {
                continue;
            }
            has_solution |= is_solution;
            *field = inert(spelled.into());
        }
        let what = match (has_puzzle, has_solution) {
            (true, true) => return Ok(()),
            (false, _) => "puzzle",
            (true, false) => "stated solution",
        };
        let cause = format!(
            "the {what} is not a plain grid in one column, so CSV cannot keep this row in other \
             symbols: use line or json"
        );
        Err(Unreadable::of(record, cause).into())
    }

    fn write(self, out: &mut Vec<u8>, results: impl Iterator<Item = Field<'a>>) {
        row(out, self.named.into_iter().chain(results).chain(self.surplus));
    }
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
