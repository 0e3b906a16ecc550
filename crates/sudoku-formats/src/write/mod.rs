//! Writing. A [`Buffer`] turns records into bytes and needs nothing from earlier ones, so any
//! number of threads can fill one each. The [`Writer`] adds what a file has only once.

mod apps;
mod buffer;
mod clauses;
mod csv;
mod dimacs;
mod header;
mod json;
mod options;
mod original;
mod report;
mod stated;
mod table;
mod text;

use std::io::{BufWriter, Write};

pub use self::buffer::Buffer;
use self::header::Header;
pub use self::options::WriteOptions;
pub use self::report::{Report, Value};
use crate::error::Error;
use crate::format::Format;
use crate::record::Record;
use crate::table::Table;
use crate::unreadable::Unreadable;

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
        // The text of a large table is not held in memory.
        let mut out = BufWriter::new(&mut self.out as &mut dyn Write);
        table::write(&mut out, table, self.scratch.options.format)?;
        Ok(out.into_inner().map(drop).map_err(|error| error.into_error())?)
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
