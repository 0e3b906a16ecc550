//! Writing. A [`Buffer`] turns records into bytes and keeps no state between them, so any number
//! of threads can fill one each. The [`Writer`] adds what a file has only once.

mod apps;
pub(crate) mod csv;
mod dimacs;
mod json;
mod original;
mod report;
mod text;

use std::io::Write;
use std::mem;

use sudoku_grid::Symbols;

use self::original::Syntax;
pub use self::report::{Report, Value};
use crate::{Error, Format, Record, Table, Unreadable};

/// How to write.
#[derive(Clone, Debug)]
#[must_use]
pub struct WriteOptions {
    format: Format,
    columns: Vec<String>,
    styled: bool,
    symbols: Option<Symbols>,
    keeps_bad_rows: bool,
}

impl WriteOptions {
    /// This format, without styles, and with each record in its own symbols.
    pub fn new(format: Format) -> Self {
        Self { format, columns: Vec::new(), styled: false, symbols: None, keeps_bad_rows: false }
    }

    /// The fields of a [`Report`] that get a column in CSV, in order.
    pub fn columns(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.columns = names.into_iter().map(Into::into).collect();
        self
    }

    /// Whether drawn grids use ANSI styles.
    pub fn styled(mut self, styled: bool) -> Self {
        self.styled = styled;
        self
    }

    /// Spells every record in these symbols.
    pub fn symbols(mut self, symbols: Symbols) -> Self {
        self.symbols = Some(symbols);
        self
    }

    /// The format.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Unstable, for this project's command: whether an unreadable CSV row is written as it was,
    /// as it must be among rows from [`Buffer::write_original`].
    #[doc(hidden)]
    pub fn keep_bad_rows(self, keeps_bad_rows: bool) -> Self {
        Self { keeps_bad_rows, ..self }
    }

    /// Unstable, for this project's jobs: whether grids use ANSI styles.
    #[doc(hidden)]
    pub fn is_styled(&self) -> bool {
        self.styled
    }

    /// Unstable, for this project's pipeline: whether a clean line is written as it lies.
    #[doc(hidden)]
    pub fn keeps_clean_lines(&self) -> bool {
        self.format == Format::Line && self.symbols.is_none()
    }
}

/// Records written into memory, to be handed to [`Writer::append`].
///
/// A record that is refused leaves nothing behind.
#[derive(Clone, Debug)]
pub struct Buffer {
    options: WriteOptions,
    bytes: Vec<u8>,
    /// What must stand at the top of the file for these records to make sense.
    header: Option<Header>,
}

#[derive(Clone, Debug, PartialEq)]
enum Header {
    Csv(csv::Header),
    /// For records as they were written.
    Original(Syntax),
    OpenSudoku,
    /// A formula has no header, but must be alone in its file.
    Dimacs,
}

impl Header {
    /// Checks that records which need this header may follow those which need the one in `slot`,
    /// and says whether it is the first.
    fn claim(self, slot: &mut Option<Self>) -> Result<bool, Error> {
        match slot {
            Some(Self::Dimacs) => Err(Error::cannot_carry(Format::Dimacs, "a second puzzle")),
            Some(earlier) if earlier.admits(&self) => Ok(false),
            Some(earlier) if !self.admits(earlier) => Err(earlier.conflict_with(&self)),
            _ => Ok(slot.replace(self).is_none()),
        }
    }

    /// Whether a file with this header also suits the records that need the other.
    fn admits(&self, other: &Self) -> bool {
        let takes_text = matches!(self, Self::Original(Syntax::Json | Syntax::BracketedText));
        self == other || takes_text && *other == Self::Original(Syntax::Text)
    }

    fn conflict_with(&self, later: &Self) -> Error {
        match (self, later) {
            (Self::Original(own), Self::Original(later)) if own.format() != later.format() => {
                let what = format!("{} records as they were written", later.format());
                Error::cannot_carry(own.format(), what)
            }
            _ => Error::MixedColumns,
        }
    }
}

impl Buffer {
    /// An empty buffer.
    pub fn new(options: &WriteOptions) -> Self {
        Self { options: options.clone(), bytes: Vec::new(), header: None }
    }

    /// Writes a puzzle and what there is to say about it.
    pub fn write(&mut self, report: &Report<'_>) -> Result<(), Error> {
        let symbols = self.options.symbols.as_ref().unwrap_or(&report.symbols);
        symbols.check_fits(report.puzzle.size())?;
        let (format, out) = (self.options.format, &mut self.bytes);
        match format {
            Format::Line => text::line(out, report, symbols),
            Format::Grid | Format::Candidates => text::grid(out, report, symbols, &self.options),
            Format::Json => json::report(out, report, symbols),
            Format::Csv => {
                Header::Csv(csv::Header::above(report.csv_row())).claim(&mut self.header)?;
                csv::report(out, report, symbols, &self.options.columns)
            }
            Format::Sdm => apps::sdm(out, report),
            Format::Sdk => apps::sdk(out, report),
            Format::OpenSudoku => {
                Header::OpenSudoku.claim(&mut self.header)?;
                apps::open_sudoku(out, report)
            }
            Format::Solo => apps::solo(out, report),
            Format::Dimacs => {
                Header::Dimacs.claim(&mut self.header)?;
                dimacs::formula(out, report)
            }
        }
    }

    /// Holds the place of a record, with something that reads back as unreadable for the same
    /// cause.
    pub fn write_unreadable(&mut self, unreadable: &Unreadable) -> Result<(), Error> {
        if let Some(row) = unreadable.csv_row.as_ref().filter(|_| self.options.keeps_bad_rows) {
            return self.keep_bad_row(unreadable, row);
        }
        let (out, placeholder) = (&mut self.bytes, unreadable.placeholder());
        match self.options.format {
            Format::Json => json::unreadable(out, unreadable),
            Format::Csv => {
                let header = csv::Header::above(unreadable.csv_row.as_ref());
                Header::Csv(header).claim(&mut self.header)?;
                csv::unreadable(out, unreadable, &self.options.columns);
                Ok(())
            }
            Format::OpenSudoku => {
                Header::OpenSudoku.claim(&mut self.header)?;
                apps::open_sudoku_comment(out, &placeholder)
            }
            Format::Dimacs => Ok(writeln!(out, "c {placeholder}")?),
            Format::Grid | Format::Candidates | Format::Sdk => {
                Ok(writeln!(out, "# {placeholder}\n")?)
            }
            Format::Line | Format::Sdm | Format::Solo => Ok(writeln!(out, "# {placeholder}")?),
        }
    }

    /// Writes a table, which only `line`, `grid`, `json` and `csv` can carry.
    pub fn write_table(&mut self, table: &Table) -> Result<(), Error> {
        table.write(&mut self.bytes, self.options.format)
    }

    /// Unstable, for this project's jobs: what has been written, to add bytes of their own.
    #[doc(hidden)]
    pub fn bytes_mut(&mut self) -> &mut Vec<u8> {
        &mut self.bytes
    }
}

/// Writes records to a stream, each as it comes. Call [`finish`](Self::finish) at the end.
///
/// The methods that write are those of [`Buffer`].
#[derive(Debug)]
pub struct Writer<W> {
    out: W,
    header: Option<Header>,
    scratch: Buffer,
}

impl<W: Write> Writer<W> {
    /// A writer that has written nothing yet.
    pub fn new(out: W, options: &WriteOptions) -> Self {
        Self { out, header: None, scratch: Buffer::new(options) }
    }

    /// See [`Buffer::write`].
    pub fn write(&mut self, report: &Report<'_>) -> Result<(), Error> {
        self.write_with(|buffer| buffer.write(report))
    }

    /// See [`Buffer::write_unreadable`].
    pub fn write_unreadable(&mut self, unreadable: &Unreadable) -> Result<(), Error> {
        self.write_with(|buffer| buffer.write_unreadable(unreadable))
    }

    /// See [`Buffer::write_original`].
    pub fn write_original(&mut self, record: &Record) -> Result<(), Error> {
        self.write_with(|buffer| buffer.write_original(record))
    }

    /// See [`Buffer::write_table`].
    pub fn write_table(&mut self, table: &Table) -> Result<(), Error> {
        self.write_with(|buffer| buffer.write_table(table))
    }

    /// Writes what a buffer with the same options holds, and empties it.
    pub fn append(&mut self, buffer: &mut Buffer) -> Result<(), Error> {
        buffer.drain_into(&mut self.out, &mut self.header)
    }

    /// Flushes the stream.
    pub fn flush(&mut self) -> Result<(), Error> {
        Ok(self.out.flush()?)
    }

    /// Ends the file, flushes the stream and hands it back.
    pub fn finish(mut self) -> Result<W, Error> {
        if self.scratch.options.format == Format::OpenSudoku {
            self.write_with(|buffer| {
                buffer.header = Some(Header::OpenSudoku);
                Ok(buffer.bytes.write_all(apps::OPEN_SUDOKU_FOOTER.as_bytes())?)
            })?;
        }
        self.flush()?;
        Ok(self.out)
    }

    fn write_with(
        &mut self,
        write: impl FnOnce(&mut Buffer) -> Result<(), Error>,
    ) -> Result<(), Error> {
        write(&mut self.scratch)?;
        self.scratch.drain_into(&mut self.out, &mut self.header)
    }
}

impl Buffer {
    /// Moves the records into a file whose header, if it has one yet, is `written`.
    fn drain_into(
        &mut self,
        out: &mut dyn Write,
        written: &mut Option<Header>,
    ) -> Result<(), Error> {
        let mut bytes = mem::take(&mut self.bytes);
        if let Some(header) = self.header.take()
            && header.clone().claim(written)?
        {
            out.write_all(&match header {
                Header::Csv(header) => header.spell(&self.options.columns),
                Header::Original(Syntax::Csv { header }) => header,
                Header::OpenSudoku => apps::OPEN_SUDOKU_HEADER.into(),
                Header::Original(_) | Header::Dimacs => Vec::new(),
            })?;
        }
        out.write_all(&bytes)?;
        bytes.clear();
        self.bytes = bytes;
        Ok(())
    }
}
