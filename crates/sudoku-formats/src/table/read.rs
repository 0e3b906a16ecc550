use std::io::Read;
use std::{fmt, mem};

use super::gather::{Gatherer, full_grid};
use super::row::DELIMITERS;
use super::{Table, json};
use crate::read::json::{Extent, extent};
use crate::read::{Input, NextLine, Window, csv, decode};
use crate::{Error, ReadOptions, Reader};

/// Reads [`Table`]s: rows of numbers or labels, CSV, JSON, whole tables on one line, and the full
/// grids of any puzzle file.
///
/// An empty line ends a table, unless the rows on both sides plainly make one. Titles, a header, row
/// labels, and columns that the header shows to be something else are left out. Labels become the
/// values from 1 up, in sorted order.
///
/// ```
/// use sudoku_formats::TableReader;
///
/// let file = "Lo Shu\n4 9 2\n3 5 7\n8 1 6\n\n1 2 3\n2 3\n3 1 2\n";
/// let mut tables = TableReader::new(file.as_bytes());
/// assert_eq!(tables.next().unwrap()?.values(), [4, 9, 2, 3, 5, 7, 8, 1, 6]);
///
/// let ragged = tables.next().unwrap().unwrap_err();
/// assert_eq!(ragged.line(), Some(7));
/// assert_eq!(ragged.to_string(), "row 2 has 2 cells, but the others have 3");
/// # Ok::<(), sudoku_formats::Error>(())
/// ```
pub struct TableReader<R> {
    source: Source<R>,
    gatherer: Gatherer,
}

enum Source<R> {
    Tables(Input<R>),
    Puzzles(Box<Reader<R>>),
    Ended,
}

impl<R: Read> TableReader<R> {
    /// A reader that has read nothing yet.
    pub fn new(source: R) -> Self {
        Self { source: Source::Tables(Input::new(source)), gatherer: Gatherer::default() }
    }

    /// Reads one line or JSON record.
    fn step(&mut self, mut input: Input<R>) -> Result<Source<R>, Error> {
        let (gatherer, window) = (&mut self.gatherer, &mut input.window);
        let line = window.line();
        let (text, total) = match window.next_line() {
            NextLine::Whole { text, total } => (text, total),
            NextLine::TooLong => return Err(Error::TooLong { line }),
            NextLine::Missing if window.has_ended() => {
                gatherer.end_table();
                return Ok(Source::Ended);
            }
            NextLine::Missing => return Ok(input.fill().map(|()| Source::Tables(input))?),
        };
        let (rest, text) = (window.rest(), &window.rest()[..text]);
        if text.contains(&0) {
            return Err(Error::NoPuzzles {
                line: None,
                reason: "this is a binary file, not text".into(),
            });
        }
        if text.starts_with(b"{\"") {
            gatherer.add([]);
        }
        if gatherer.is_empty() && matches!(text.trim_ascii_start().first(), Some(b'{' | b'[')) {
            let start = rest.len() - rest.trim_ascii_start().len();
            match extent(&rest[start..], window.has_ended(), true) {
                Extent::Bytes(length)
                    if json::read(&mut gatherer.done, line, &decode(&rest[start..][..length])) =>
                {
                    window.consume(start + length);
                    return Ok(Source::Tables(input));
                }
                Extent::Bytes(_) => {}
                Extent::TooLong => return Err(Error::TooLong { line }),
                Extent::TooDeep => return Err(Error::TooDeep { line }),
                Extent::Unfinished => return Ok(input.fill().map(|()| Source::Tables(input))?),
            }
        }
        let (text, total) = match quoted_row(window, text) {
            Some(csv::Extent::Row { text, total }) => (&rest[..text], total),
            Some(csv::Extent::Unfinished) => {
                return Ok(input.fill().map(|()| Source::Tables(input))?);
            }
            Some(csv::Extent::OpenQuote) | None => (text, total),
        };
        if !gatherer.read_line(line, &decode(text))? {
            let options = ReadOptions::new();
            return Ok(Source::Puzzles(Box::new(Reader::resume(input, &options))));
        }
        window.consume(total - 1);
        window.consume_lines(1, 1);
        Ok(Source::Tables(input))
    }
}

/// Where the row ends, if its first line leaves a quoted field open.
fn quoted_row(window: &Window, line: &[u8]) -> Option<csv::Extent> {
    let is_open = memchr::memchr_iter(b'"', line).count() % 2 == 1;
    let delimiter = DELIMITERS.into_iter().find(|&it| line.windows(2).any(|two| two == [it, b'"']));
    Some(csv::extent(window, delimiter.filter(|_| is_open)?))
}

impl<R: Read> Iterator for TableReader<R> {
    type Item = Result<Table, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.gatherer.done.is_empty() {
            match mem::replace(&mut self.source, Source::Ended) {
                Source::Tables(input) => match self.step(input) {
                    Ok(source) => self.source = source,
                    Err(error) => return Some(Err(error)),
                },
                Source::Puzzles(mut reader) => {
                    let record = reader.next()?;
                    self.source = Source::Puzzles(reader);
                    return Some(record.and_then(|record| Ok(full_grid(&record, record.line())?)));
                }
                Source::Ended => return None,
            }
        }
        Some(self.gatherer.done.pop_front()?.map_err(Error::from))
    }
}

impl<R> fmt::Debug for TableReader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TableReader").finish_non_exhaustive()
    }
}
