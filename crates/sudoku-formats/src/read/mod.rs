//! Reading.
//!
//! ```text
//!  bytes ─ input ─┬─ text ─┬─ clean lines ──────────────────────────┐
//!                 │        ├─ a puzzle on a line ─┐                 │
//!                 │        └─ rows ─ a block ─────┤                 ▼
//!                 ├─ csv ─────────────────────────┼─ Draft ─ Record ─ Chunk
//!                 ├─ json ────────────────────────┤
//!                 └─ xml ─────────────────────────┘
//! ```
//!
//! Every input starts as text, which hands over to another parser when it meets that syntax. A
//! parser only finds cells. What they mean (size, alphabet, blanks, candidates) is decided in one
//! place, `draft`, so every spelling works in every format. Parsers never read: they say that they
//! are hungry, which lets the [`Reader`] deliver what it has before it waits for more.

mod alphabet;
mod chunk;
mod clean;
mod collector;
pub(crate) mod csv;
pub(crate) mod damage;
mod draft;
#[cfg_attr(not(feature = "encodings"), path = "encoding_utf8_only.rs")]
mod encoding;
mod input;
pub(crate) mod json;
mod line;
pub(crate) mod names;
pub(crate) mod normal;
pub(crate) mod number;
mod row;
mod text;
mod token;
mod xml;

use std::collections::VecDeque;
use std::io::Read;
use std::{fmt, mem};

use sudoku_grid::{BoxShape, Regions, Symbols, Variants};

pub use self::chunk::{Chunk, Entry};
use self::collector::Collector;
pub(crate) use self::csv::{Columns, CsvRow, split_fields};
pub(crate) use self::encoding::decode;
pub(crate) use self::input::{Input, NextLine, Window};
use crate::settings::Settings;
use crate::{Error, Format, Record, Unreadable};

/// What the caller knows about an input. All of it is optional.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ReadOptions {
    format: Option<Format>,
    settings: Settings,
    is_without_fast_path: bool,
}

impl ReadOptions {
    /// Detects everything.
    pub fn new() -> Self {
        Self::default()
    }

    /// The input is in this format.
    pub fn format(mut self, format: Format) -> Self {
        self.format = Some(format);
        self
    }

    /// The boxes have this shape. A record that states another is unreadable.
    pub fn boxes(mut self, shape: BoxShape) -> Self {
        self.settings.boxes = Some(shape);
        self
    }

    /// The puzzles have this alphabet. A record that states another is unreadable.
    pub fn symbols(mut self, symbols: Symbols) -> Self {
        self.settings.symbols = Some(symbols);
        self
    }

    /// These rules hold, besides any that a record states.
    pub fn variants(mut self, variants: Variants) -> Self {
        self.settings.variants = variants;
        self
    }

    /// The puzzles are jigsaws with these regions. A record that states others is unreadable.
    pub fn regions(mut self, regions: Regions) -> Self {
        self.settings.regions = Some(regions);
        self
    }

    /// Unstable, for this project's tests: reads clean lines as any others.
    #[doc(hidden)]
    pub fn without_fast_path(mut self) -> Self {
        self.is_without_fast_path = true;
        self
    }
}

/// Reads puzzles from a stream in bounded memory.
///
/// It buffers and decodes for itself, and never waits for input while it has a record to give.
pub struct Reader<R> {
    input: Input<R>,
    /// `None` once the input has ended.
    parser: Option<Parser>,
    collector: Collector,
    /// The error that ended the input, kept until the records before it are delivered.
    failure: Option<Error>,
    /// What is left of the chunk that the iterator is giving out.
    queue: VecDeque<Result<Record, Unreadable>>,
}

enum Parser {
    Text(Box<text::Text>),
    Csv(csv::Csv),
    Json(json::Json),
    Xml(xml::Xml),
}

/// What came of one step of a parser.
enum Step {
    Advanced,
    /// It needs more input. Once the input has ended, this means that it is done.
    Hungry,
    HandOver(Parser),
}

impl Parser {
    fn step(&mut self, window: &mut Window, out: &mut Collector) -> Result<Step, Error> {
        match self {
            Self::Text(text) => text.step(window, out),
            Self::Csv(csv) => csv.step(window, out),
            Self::Json(json) => json.step(window, out),
            Self::Xml(xml) => xml.step(window, out),
        }
    }
}

impl<R: Read> Reader<R> {
    /// A reader that has read nothing yet.
    pub fn new(source: R, options: &ReadOptions) -> Self {
        Self::resume(Input::new(source), options)
    }

    pub(crate) fn resume(input: Input<R>, options: &ReadOptions) -> Self {
        let parser = match options.format {
            Some(Format::Dimacs) => None,
            Some(Format::Json) => Some(Parser::Json(json::Json::default())),
            Some(Format::OpenSudoku) => Some(Parser::Xml(xml::Xml::default())),
            _ => Some(Parser::Text(Box::default())),
        };
        let failure = options.format.filter(|_| parser.is_none()).map(Error::WriteOnly);
        Self { input, parser, collector: Collector::new(options), failure, queue: VecDeque::new() }
    }

    /// Unstable, for this project's pipeline: refills a chunk with the next records, and says whether
    /// there were any. A chunk that is used again allocates nothing for a clean line.
    ///
    /// It stops at `wanted` records, or a few more where they are only recognised together.
    /// Unreadable records are entries of the chunk, so an error here ends the input.
    #[doc(hidden)]
    pub fn read_chunk(&mut self, chunk: &mut Chunk, wanted: usize) -> Result<bool, Error> {
        chunk.clear(wanted);
        if !self.queue.is_empty() {
            self.queue.drain(..).for_each(|item| chunk.push(item));
            return Ok(true);
        }
        mem::swap(chunk, &mut self.collector.chunk);
        if let Err(error) = self.collect() {
            (self.parser, self.failure) = (None, Some(error));
        }
        mem::swap(chunk, &mut self.collector.chunk);
        if chunk.is_empty() { self.failure.take().map_or(Ok(false), Err) } else { Ok(true) }
    }

    /// Roughly how many bytes of the input, as UTF-8, the records so far have taken up.
    pub fn position(&self) -> u64 {
        self.input.window.bytes_consumed()
    }

    /// Unstable, for this project's pipeline: whether more input is at hand without waiting.
    #[doc(hidden)]
    pub fn has_buffered(&self) -> bool {
        !self.input.window.rest().trim_ascii_start().is_empty()
    }

    fn collect(&mut self) -> Result<(), Error> {
        let out = &mut self.collector;
        while let Some(parser) = self.parser.as_mut().filter(|_| !out.chunk.is_full()) {
            let window = &mut self.input.window;
            match parser.step(window, out)? {
                Step::Advanced => out.check_patience(window)?,
                Step::HandOver(next) => *parser = next,
                Step::Hungry if window.has_ended() => {
                    self.parser = None;
                    out.finish()?;
                }
                Step::Hungry => {
                    out.pause(window);
                    if !out.chunk.is_empty() {
                        break;
                    }
                    self.input.fill()?;
                }
            }
        }
        Ok(())
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.queue.is_empty() {
            let mut chunk = Chunk::default();
            if let Err(error) = self.read_chunk(&mut chunk, usize::MAX) {
                return Some(Err(error));
            }
            self.queue = chunk.into_items();
        }
        Some(self.queue.pop_front()?.map_err(Error::from))
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("line", &self.input.window.line()).finish_non_exhaustive()
    }
}
