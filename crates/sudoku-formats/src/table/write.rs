use std::borrow::Cow;
use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::Table;
use crate::record::one_line;
use crate::write::csv;
use crate::{Error, Format};

impl Table {
    pub(crate) fn write(&self, out: &mut Vec<u8>, format: Format) -> Result<(), Error> {
        match format {
            Format::Line => Ok(self.write_line(out)?),
            Format::Grid => Ok(self.write_rows(out)?),
            Format::Json => Ok(self.write_json(out)?),
            Format::Csv => {
                self.write_csv(out);
                Ok(())
            }
            _ => Err(Error::cannot_carry(format, "a table")),
        }
    }

    fn write_line(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let words: Vec<_> = self.values.iter().map(|&value| self.word(value)).collect();
        out.extend_from_slice(words.join(" ").as_bytes());
        if self.rows() != self.columns {
            write!(out, "\tcolumns={}", self.columns)?;
        }
        writeln!(out)
    }

    fn write_rows(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let words: Vec<_> = self.values.iter().map(|&value| self.word(value)).collect();
        let width = words.iter().map(|word| word.width()).max().unwrap_or(0);
        let pad = |word: &Cow<'_, str>| {
            let padding = " ".repeat(width - word.width());
            if self.labels.is_empty() { padding + word } else { format!("{word}{padding}") }
        };
        for row in words.chunks(self.columns) {
            writeln!(out, "{}", row.iter().map(pad).collect::<Vec<_>>().join(" ").trim_end())?;
        }
        writeln!(out)
    }

    fn write_json(&self, out: &mut Vec<u8>) -> io::Result<()> {
        write!(out, "{{\"size\":{}", self.columns)?;
        if self.rows() != self.columns {
            write!(out, ",\"rows\":{}", self.rows())?;
        }
        write!(out, ",\"cells\":")?;
        serde_json::to_writer(&mut *out, &self.values)?;
        if !self.labels.is_empty() {
            write!(out, ",\"labels\":")?;
            serde_json::to_writer(&mut *out, &self.labels)?;
        }
        writeln!(out, "}}")
    }

    /// A header sets a table off from the one before it; without one, an empty line follows.
    fn write_csv(&self, out: &mut Vec<u8>) {
        if let Some([row, column]) = &self.headings {
            let columns = (1..=self.columns).map(|number| format!("{column} {number}").into());
            csv::row(out, [row.into()].into_iter().chain(columns).map(csv::inert));
        }
        let field = |&value: &i64| match self.label(value) {
            Some(label) => csv::inert(label.into()),
            None => value.to_string().into_bytes().into(),
        };
        for (number, row) in (1_u64..).zip(self.values.chunks(self.columns)) {
            let number = self.headings.is_some().then(|| number.to_string().into_bytes().into());
            csv::row(out, number.into_iter().chain(row.iter().map(field)));
        }
        if self.headings.is_none() {
            out.push(b'\n');
        }
    }

    /// A value among others that spaces divide: quoted, if it would not read back as one.
    fn word(&self, value: i64) -> Cow<'_, str> {
        match self.label(value) {
            Some(label) if !label.chars().all(char::is_alphanumeric) => {
                format!("\"{}\"", one_line(label).replace('"', "\"\"")).into()
            }
            _ => self.spell(value),
        }
    }
}
