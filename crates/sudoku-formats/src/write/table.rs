//! Tables, written cell by cell.

use std::borrow::Cow;
use std::io::{self, Write};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::error::Error;
use crate::format::Format;
use crate::syntax::csv::{escape_formula, write_row};
use crate::table::Table;
use crate::unreadable::one_line;

pub(super) fn write(out: &mut impl Write, table: &Table, format: Format) -> Result<(), Error> {
    Ok(match (format, format.delimiter()) {
        (Format::Line, _) => line(out, table),
        (Format::Grid, _) => rows(out, table),
        (Format::Json, _) => json(out, table),
        (_, Some(delimiter)) => csv(out, table, delimiter),
        _ => return Err(Error::cannot_carry(format, "a table")),
    }?)
}

fn line(out: &mut impl Write, table: &Table) -> io::Result<()> {
    for (index, &value) in table.values().iter().enumerate() {
        write!(out, "{}{}", if index > 0 { " " } else { "" }, word(table, value))?;
    }
    if table.rows() != table.columns() {
        write!(out, "\tcolumns={}", table.columns())?;
    }
    writeln!(out)
}

fn rows(out: &mut impl Write, table: &Table) -> io::Result<()> {
    let width = table.values().iter().map(|&value| word(table, value).width()).max().unwrap_or(0);
    let pad = |&value: &i64| {
        let word = word(table, value);
        let padding = " ".repeat(width - word.width());
        if table.labels().is_empty() { padding + &word } else { format!("{word}{padding}") }
    };
    for row in table.values().chunks(table.columns()) {
        writeln!(out, "{}", Vec::from_iter(row.iter().map(pad)).join(" ").trim_end())?;
    }
    writeln!(out)
}

fn json(out: &mut impl Write, table: &Table) -> io::Result<()> {
    #[derive(Serialize)]
    struct Record<'a> {
        size: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        rows: Option<usize>,
        cells: &'a [i64],
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        labels: &'a [String],
    }
    let (size, cells, labels) = (table.columns(), table.values(), table.labels());
    let rows = Some(table.rows()).filter(|&rows| rows != size);
    serde_json::to_writer(&mut *out, &Record { size, rows, cells, labels })?;
    writeln!(out)
}

/// A header sets a table off from the one before it; without one, an empty line follows.
fn csv(out: &mut impl Write, table: &Table, delimiter: u8) -> io::Result<()> {
    let mut line = Vec::new();
    if let Some([row, column]) = &table.headings {
        let columns = (1..=table.columns()).map(|number| format!("{column} {number}").into());
        let names = [row.into()].into_iter().chain(columns);
        write_row(&mut line, delimiter, names.map(escape_formula).collect());
    }
    let number = |number: i64| number.to_string().into_bytes().into();
    let field = |&value: &i64| {
        table.label(value).map_or_else(|| number(value), |it| escape_formula(it.into()))
    };
    for (index, row) in (1..).zip(table.values().chunks(table.columns())) {
        let label = table.headings.is_some().then(|| number(index));
        write_row(&mut line, delimiter, label.into_iter().chain(row.iter().map(field)).collect());
        out.write_all(&std::mem::take(&mut line))?;
    }
    out.write_all(if table.headings.is_none() { b"\n" } else { b"" })
}

/// A value among others that spaces divide: quoted, if it would not read back as one.
fn word(table: &Table, value: i64) -> Cow<'_, str> {
    match table.label(value) {
        Some(label) if !label.chars().all(char::is_alphanumeric) => {
            format!("\"{}\"", one_line(label).replace('"', "\"\"")).into()
        }
        _ => table.spell(value),
    }
}
