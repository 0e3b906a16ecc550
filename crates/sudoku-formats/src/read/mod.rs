//! Reading a stream, record by record.
//!
//! ```text
//!  input ─ detect ─┬─ text ─┬─ clean lines, stencil ──────────────┐
//!                  │        └─ freeform, named ─┐                 ▼
//!                  ├─ csv, json, xml ───────────┼─ Draft ─ Record ─ Chunk
//!                  └─ a named document ─────────┘
//! ```
//!
//! Every input is text until `detect` meets another syntax. A parser only finds cells. What they
//! mean is decided in `puzzle`, so every spelling works in every format. Parsers never read: they
//! say that they need input, which lets the [`Reader`] deliver what it has before it waits.

mod chunk;
mod clean;
mod collector;
mod csv;
mod detect;
mod fields;
mod json;
mod options;
mod stencil;
mod text;
mod xml;

use std::collections::VecDeque;
use std::io::Read;
use std::{fmt, mem};

pub use self::chunk::{Chunk, Entry};
use self::collector::{Collector, Step};
use self::detect::Parser;
pub(crate) use self::detect::refuse_binary;
pub use self::options::ReadOptions;
use crate::error::Error;
use crate::format::Format;
use crate::input::Input;
use crate::record::Record;
use crate::unreadable::Unreadable;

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

impl<R: Read> Reader<R> {
    /// A reader that has read nothing yet.
    pub fn new(source: R, options: &ReadOptions) -> Self {
        Self::resume(Input::new(source), options)
    }

    pub(crate) fn resume(input: Input<R>, options: &ReadOptions) -> Self {
        let parser = (options.format != Some(Format::Dimacs)).then(Parser::default);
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
                Step::Advanced | Step::MetText => out.check_search_limits(window)?,
                Step::NeedsInput if window.has_ended() => {
                    self.parser = None;
                    out.finish()?;
                }
                Step::NeedsInput => {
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
