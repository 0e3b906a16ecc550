//! CSV: the input's own columns, or else the puzzle, and then the results.

use std::borrow::Cow;
use std::sync::Arc;

use sudoku_grid::Symbols;

use super::report::{Content, Report, Value};
use super::stated::Stated;
use crate::error::Error;
use crate::input::decode;
use crate::names;
use crate::record::Record;
use crate::settings::{Settings, rules};
use crate::syntax::csv::{CsvRow, Field, Heading, escape_formula, write_field, write_row};
use crate::unreadable::Unreadable;

/// The columns that come before the results: those of a CSV input, or else just `puzzle`.
#[derive(Clone, Debug)]
pub(super) struct Header(Option<Arc<Heading>>);

impl Header {
    pub(super) fn above(row: Option<&CsvRow>) -> Self {
        Self(row.map(|row| Arc::clone(&row.heading)))
    }

    fn names(&self) -> Vec<Vec<u8>> {
        let Some(heading) = &self.0 else { return vec![b"puzzle".into()] };
        let added = heading.added.iter().map(|(name, _)| name.as_bytes().into());
        heading.names.iter().cloned().chain(added).collect()
    }

    /// The header line. A result whose name is taken gets a number, as in `solution_2`.
    pub(super) fn spell(&self, results: &[String], delimiter: u8) -> Vec<u8> {
        let mut names = self.names();
        for result in results {
            let mut name = escape_formula(result.into()).into_owned();
            for number in 2.. {
                if !names.iter().any(|taken| taken.eq_ignore_ascii_case(&name)) {
                    break;
                }
                name = escape_formula(format!("{result}_{number}").into()).into_owned();
            }
            names.push(name);
        }
        let mut line = Vec::new();
        write_row(&mut line, delimiter, names.into_iter().map(Cow::from).collect());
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
    stated: &mut Stated,
    columns: &[String],
    delimiter: u8,
) -> Result<(), Error> {
    let value_of = |column| report.named_values().find(|(name, _)| name == column).map(|it| it.1);
    if let Some((record, row)) = report.record.zip(report.csv_row()) {
        let results = columns.iter().map(|column| match value_of(column) {
            Some(Value(Content::Json(json))) => json.as_bytes().into(),
            Some(value) => escape_formula(value.spell(symbols)),
            None => Field::default(),
        });
        Kept::of(row).restated(record, row, symbols)?.write(out, delimiter, results);
        return Ok(());
    }
    // Settings ride in the puzzle's own cell, so that every row has the same columns.
    write_field(out, delimiter, true, |out| {
        symbols.push_line(report.puzzle.givens(), out);
        stated.push_text(out, b' ', (report.puzzle, true), symbols);
    });
    for value in columns.iter().map(value_of) {
        out.push(delimiter);
        let Some(Value(content)) = value else { continue };
        write_field(out, delimiter, !matches!(content, Content::Json(_)), |out| match content {
            Content::Text(text) => out.extend_from_slice(text.as_bytes()),
            Content::Json(json) => out.extend_from_slice(json.as_bytes()),
            Content::Grid(grid) => symbols.push_line(grid, out),
        });
    }
    out.push(b'\n');
    Ok(())
}

pub(super) fn unreadable(
    out: &mut Vec<u8>,
    unreadable: &Unreadable,
    columns: &[String],
    delimiter: u8,
) {
    let status = |column: &String| if column == "status" { &b"unreadable"[..] } else { b"" };
    let placeholder = || Kept::cell(format!("# {}", unreadable.placeholder()));
    let kept = unreadable.csv_row.as_ref().map_or_else(placeholder, Kept::of);
    kept.write(out, delimiter, columns.iter().map(status).map(Cow::from));
}

/// Whether a row as it was written leaves out something that the caller has stated.
pub(super) fn lacks_settings(record: &Record, row: &CsvRow) -> bool {
    !row.heading.added.is_empty() || !gaps(record, row).is_empty()
}

/// The row's own columns for settings that say less than is true of it, with their full values.
fn gaps(record: &Record, row: &CsvRow) -> Vec<(usize, String)> {
    let settings = Settings { candidates: None, ..Settings::of(&record.puzzle, &record.symbols) };
    if settings.is_empty() {
        return Vec::new();
    }
    let gap = |(name, value): (&str, String)| {
        let column = setting_column(&row.heading.names, name)?;
        let fields = row.fields();
        let stated = decode(fields.get(column).map_or(&[], |field| field.trim_ascii()));
        let mut own = Settings::default();
        let says_less = rules::lists_rules(name)
            && own.set(name, &stated)
            && !own.fields().any(|field| field.0 == name && field.1 == value);
        (stated.is_empty() || says_less).then_some((column, value))
    };
    settings.fields().filter_map(gap).collect()
}

fn setting_column(names: &[Vec<u8>], setting: &str) -> Option<usize> {
    names.iter().position(|name| names::simplify(&decode(name)) == setting)
}

/// The fields of a row that are not results.
struct Kept<'a> {
    /// One for each column of the [`Header`], so that results stay under their names.
    named: Vec<Field<'a>>,
    surplus: Vec<Field<'a>>,
}

impl<'a> Kept<'a> {
    fn cell(text: String) -> Self {
        Self { named: vec![escape_formula(text.into())], surplus: Vec::new() }
    }

    fn of(row: &'a CsvRow) -> Self {
        let (mut named, width) = (row.fields(), row.heading.names.len());
        let mut surplus = named.split_off(width.min(named.len()));
        surplus.retain(|field| !field.is_empty());
        named.resize(width, Field::default());
        named.extend(row.heading.added.iter().map(|(_, value)| escape_formula(value.into())));
        Self { named, surplus }
    }

    /// The row with all of its record's settings, and in these symbols.
    fn restated(mut self, record: &Record, row: &CsvRow, symbols: &Symbols) -> Result<Self, Error> {
        for (column, value) in gaps(record, row) {
            self.named[column] = escape_formula(value.into());
        }
        let size = record.puzzle.size();
        let are_standard = || symbols.is_standard(size) && record.symbols.is_standard(size);
        if *symbols == record.symbols || are_standard() {
            return Ok(self);
        }
        self.respell(record, symbols)?;
        if let Some(column) = setting_column(&Header::above(Some(row)).names(), "symbols") {
            let stated = Some(symbols).filter(|symbols| !symbols.is_standard(size));
            self.named[column] =
                escape_formula(stated.map(Symbols::to_string).unwrap_or_default().into());
        }
        Ok(self)
    }

    /// Rewrites each field that holds the puzzle or its stated solution.
    fn respell(&mut self, record: &Record, symbols: &Symbols) -> Result<(), Error> {
        let (mut has_puzzle, mut has_solution) = (false, record.solution.is_none());
        for field in &mut self.named {
            let text = decode(field);
            let (own, cells) = Settings::extract(&text);
            let parse = |cells: &str| record.symbols.parse(cells).ok();
            let cells = cells.trim();
            let Some(grid) = parse(cells).or_else(|| parse(cells.strip_prefix('\'')?)) else {
                continue;
            };
            let is_solution = record.solution() == Some(&grid);
            let mut spelled = symbols.line(&grid);
            if grid == *record.puzzle.givens() {
                let symbols = Settings::of(&record.puzzle, symbols).symbols;
                spelled += &Settings { symbols, ..own.unwrap_or_default() }.spell(' ');
                has_puzzle = true;
            } else if !is_solution {
                continue;
            }
            has_solution |= is_solution;
            *field = escape_formula(spelled.into());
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

    fn write(self, out: &mut Vec<u8>, delimiter: u8, results: impl Iterator<Item = Field<'a>>) {
        write_row(
            out,
            delimiter,
            self.named.into_iter().chain(results).chain(self.surplus).collect(),
        );
    }
}
