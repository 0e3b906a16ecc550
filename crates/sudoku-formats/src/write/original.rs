//! Records as they were written, with whatever it takes for them to read back.

use std::io::Write;

use super::{Buffer, Header, Report, csv, json};
use crate::read::json::Value;
use crate::read::{CsvRow, decode, split_fields};
use crate::record::Original;
use crate::settings::Settings;
use crate::{Error, Format, ReadOptions, Reader, Record, Unreadable};

/// What records must have in common to share a file as they were written.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Syntax {
    /// Lines and blocks, which may stand among either of the next two.
    Text,
    /// Text that opens with a bracket, and would be taken for damage after JSON.
    BracketedText,
    Json,
    Csv {
        header: Vec<u8>,
    },
    CsvWithoutHeader {
        names: Vec<Vec<u8>>,
        has_commas: bool,
    },
}

impl Syntax {
    fn of(row: &CsvRow) -> Self {
        if !row.columns.header.is_empty() {
            return Self::Csv { header: row.columns.header.clone() };
        }
        let has_commas = split_fields(&row.text, b',') == row.fields();
        Self::CsvWithoutHeader { names: row.columns.names.clone(), has_commas }
    }

    fn rewritten(row: &CsvRow) -> Self {
        Self::Csv { header: csv::Header::above(Some(row)).spell(&[]) }
    }

    pub(super) fn format(&self) -> Format {
        match self {
            Self::Text | Self::BracketedText => Format::Line,
            Self::Json => Format::Json,
            Self::Csv { .. } | Self::CsvWithoutHeader { .. } => Format::Csv,
        }
    }
}

impl Buffer {
    /// Writes a record as it was written in its input, and adds any settings that were stated
    /// elsewhere.
    ///
    /// With `line` or `grid`, a record is refused if it would not read back after those before it:
    /// CSV rows can share a file only with rows of the same columns. With `json`, JSON records are
    /// kept and others converted. Any other format converts all. A part of a document that cannot
    /// stand alone is always converted.
    pub fn write_original(&mut self, record: &Record) -> Result<(), Error> {
        let format = self.options.format;
        let takes_any = matches!(format, Format::Line | Format::Grid);
        match &record.original {
            Original::Text(text) => match as_json(&decode(text)) {
                Some(value) if takes_any || format == Format::Json => self.keep_json(record, value),
                None if takes_any => self.keep_text(record, text),
                _ => self.write(&Report::whole(record, format)),
            },
            Original::Csv(row) if takes_any => self.keep_row(record, row),
            Original::Fragment if takes_any => {
                self.claim(Syntax::Text)?;
                self.write(&Report::of(record))
            }
            _ => self.write(&Report::whole(record, format)),
        }
    }

    fn claim(&mut self, syntax: Syntax) -> Result<(), Error> {
        Header::Original(syntax).claim(&mut self.header).map(drop)
    }

    fn keep_text(&mut self, record: &Record, text: &[u8]) -> Result<(), Error> {
        let is_bracketed = matches!(text.trim_ascii_start(), [b'[' | b'{', ..]);
        self.claim(if is_bracketed { Syntax::BracketedText } else { Syntax::Text })?;
        let is_stated = |name: &str, value: &str| {
            decode(text).split_whitespace().any(|word| word.split_once('=') == Some((name, value)))
        };
        let (unstated, out) = (unstated(record, text, is_stated), &mut self.bytes);
        let spell = |before: char| -> String {
            unstated.iter().map(|(name, value)| format!("{before}{name}={value}")).collect()
        };
        let is_block = text.ends_with(b"\n");
        if is_block && !unstated.is_empty() {
            writeln!(out, "#{}", spell(' '))?;
        }
        out.extend_from_slice(text);
        if !is_block {
            out.extend_from_slice(spell('\t').as_bytes());
        }
        out.push(b'\n');
        Ok(())
    }

    fn keep_json(&mut self, record: &Record, value: Value<'_>) -> Result<(), Error> {
        self.claim(Syntax::Json)?;
        // In JSON, `name=value` is only the text of some string.
        let unstated = unstated(record, value.text().as_bytes(), |_, _| false);
        let out = &mut self.bytes;
        if unstated.is_empty() {
            return Ok(writeln!(out, "{}", json::on_one_line(value))?);
        }
        let is_unstated = |name: &str| unstated.iter().any(|&(setting, _)| setting == name);
        match value.members() {
            Some(members) => json::amended(out, &members, record, is_unstated),
            None => json::report(out, &Report::of(record), &record.symbols),
        }
    }

    fn keep_row(&mut self, record: &Record, row: &CsvRow) -> Result<(), Error> {
        if !csv::lacks_settings(record, row) {
            return self.copy_row(row);
        }
        self.claim(Syntax::rewritten(row))?;
        csv::report(&mut self.bytes, &Report::of(record), &record.symbols, &[])
    }

    /// Among CSV rows, a bad one holds its own place.
    pub(super) fn keep_bad_row(&mut self, bad: &Unreadable, row: &CsvRow) -> Result<(), Error> {
        if row.columns.added.is_empty() {
            return self.copy_row(row);
        }
        self.claim(Syntax::rewritten(row))?;
        csv::unreadable(&mut self.bytes, bad, &[]);
        Ok(())
    }

    fn copy_row(&mut self, row: &CsvRow) -> Result<(), Error> {
        self.claim(Syntax::of(row))?;
        self.bytes.extend_from_slice(&row.text);
        self.bytes.push(b'\n');
        Ok(())
    }
}

fn as_json(text: &str) -> Option<Value<'_>> {
    text.starts_with(['{', '[']).then(|| Value::parse(text).ok()).flatten()
}

/// The settings that a record's text needs beside it, to mean by itself what it meant where it
/// stood. Candidates are always in the text.
fn unstated(
    record: &Record,
    text: &[u8],
    is_stated: impl Fn(&str, &str) -> bool,
) -> Vec<(&'static str, String)> {
    let settings = Settings { candidates: None, ..Settings::of(&record.puzzle, &record.symbols) };
    let unstated =
        Vec::from_iter(settings.fields().filter(|(name, value)| !is_stated(name, value)));
    // A frame may show the boxes, and the cells their alphabet.
    let is_implied = || {
        let alone = Reader::new(text, &ReadOptions::new()).next().and_then(Result::ok);
        alone.is_some_and(|alone| alone.puzzle == record.puzzle && alone.symbols == record.symbols)
    };
    if unstated.is_empty() || is_implied() { Vec::new() } else { unstated }
}
