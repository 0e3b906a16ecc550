//! Records as they were written, with whatever it takes for them to read back.

use std::io::Write;

use super::buffer::Buffer;
use super::header::{Header, Syntax};
use super::report::Report;
use super::{csv, json};
use crate::error::Error;
use crate::format::Format;
use crate::input::decode;
use crate::read::{ReadOptions, Reader};
use crate::record::{Original, Record};
use crate::settings::Settings;
use crate::syntax::csv::CsvRow;
use crate::syntax::json::Value;
use crate::unreadable::Unreadable;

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
        let is_row = record.original.csv_row().is_some();
        let takes_any =
            matches!(format, Format::Line | Format::Grid) || format == Format::Tsv && !is_row;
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
            return Ok(writeln!(out, "{}", value.on_one_line())?);
        }
        let names = Vec::from_iter(unstated.iter().map(|&(name, _)| name));
        match value.members() {
            Some(members) => json::amended(out, &members, record, &names),
            None => json::report(out, &Report::of(record), &record.symbols, &mut self.stated),
        }
    }

    fn keep_row(&mut self, record: &Record, row: &CsvRow) -> Result<(), Error> {
        if !csv::lacks_settings(record, row) {
            return self.copy_row(row);
        }
        self.claim(Syntax::rewritten(row))?;
        csv::report(
            &mut self.bytes,
            &Report::of(record),
            &record.symbols,
            &mut self.stated,
            &[],
            b',',
        )
    }

    /// Among CSV rows, a bad one holds its own place.
    pub(super) fn keep_bad_row(&mut self, bad: &Unreadable, row: &CsvRow) -> Result<(), Error> {
        if row.heading.added.is_empty() {
            return self.copy_row(row);
        }
        self.claim(Syntax::rewritten(row))?;
        csv::unreadable(&mut self.bytes, bad, &[], b',');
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
