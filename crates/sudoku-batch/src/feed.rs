//! Cuts the inputs into tasks.

use std::fmt;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::sync::Arc;

use sudoku_formats::{Chunk, Entry, ReadOptions, Reader};

use crate::batch::Pool;
use crate::{Message, Pace};

/// The most records in a task: their text should stay in the second-level cache.
const LARGEST_TASK: usize = 4096;
/// With fewer, the lanes of the 9x9 engine would stand idle for much of a task.
const SMALLEST_QUICK_TASK: usize = 64;
/// With more, answers and progress would come in fits.
const LARGEST_SLOW_TASK: usize = 32;

type Stream<'a> = Box<dyn Read + Send + 'a>;

/// A stream of puzzles in any format, and the name by which messages call it.
#[must_use]
pub struct Input<'a> {
    name: Arc<str>,
    stream: io::Result<Stream<'a>>,
    may_be_empty: bool,
}

impl<'a> Input<'a> {
    /// An input that must hold at least one record. The stream needs no buffer.
    pub fn new(name: impl fmt::Display, stream: impl Read + Send + 'a) -> Self {
        Self { name: name.to_string().into(), stream: Ok(Box::new(stream)), may_be_empty: false }
    }

    /// An input that could not be opened. It is reported in its turn, and the others are still read.
    pub fn failed(name: impl fmt::Display, error: io::Error) -> Self {
        Self { name: name.to_string().into(), stream: Err(error), may_be_empty: false }
    }

    /// Makes it no fault if there is nothing to read, as befits a pipe from a filter.
    pub fn may_be_empty(self) -> Self {
        Self { may_be_empty: true, ..self }
    }
}

impl fmt::Debug for Input<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Input").field("name", &self.name).finish_non_exhaustive()
    }
}

/// Some records of one input, and where they stand in the run.
pub(crate) struct Task {
    pub(crate) chunk: Chunk,
    pub(crate) input: Arc<str>,
    /// The number of records before these, in all inputs.
    pub(crate) first_index: u64,
    /// The number of bytes up to the end of these, in all inputs.
    pub(crate) end_position: u64,
}

/// An iterator over the tasks of a run, and over the inputs that failed.
pub(crate) struct Feed<'a, 'run, I> {
    inputs: I,
    options: &'run ReadOptions,
    spare_chunks: &'run Pool<Chunk>,
    dealer: Dealer,
    open: Option<Open<'a>>,
    /// The bytes of the inputs that are finished.
    bytes_before: u64,
}

struct Open<'a> {
    name: Arc<str>,
    reader: Reader<Stream<'a>>,
    owes_a_record: bool,
}

impl<'a, 'run, I: Iterator<Item = Input<'a>>> Feed<'a, 'run, I> {
    pub(crate) fn new(
        inputs: I,
        options: &'run ReadOptions,
        spare_chunks: &'run Pool<Chunk>,
        dealer: Dealer,
    ) -> Self {
        Self { inputs, options, spare_chunks, dealer, open: None, bytes_before: 0 }
    }

    fn open(&self, input: Input<'a>) -> Result<Open<'a>, Message> {
        let Input { name, stream, may_be_empty } = input;
        let stream = stream.map_err(|error| Message::new(&name, None, error))?;
        Ok(Open { name, reader: Reader::new(stream, self.options), owes_a_record: !may_be_empty })
    }

    /// Reads a task from this input, which stays open if it had one.
    fn read(&mut self, mut open: Open<'a>) -> Result<Option<Task>, Message> {
        let mut chunk = self.spare_chunks.take().unwrap_or_default();
        let outcome = open.reader.read_chunk(&mut chunk, self.dealer.next_size());
        let end_position = self.bytes_before + open.reader.position();
        if let Ok(true) = outcome {
            let (input, first_index) = (Arc::clone(&open.name), self.dealer.dealt);
            self.dealer.note(&chunk);
            self.open = Some(Open { owes_a_record: false, ..open });
            return Ok(Some(Task { chunk, input, first_index, end_position }));
        }
        self.bytes_before = end_position;
        self.spare_chunks.put(chunk);
        match outcome {
            Err(error) => Err(Message::new(&open.name, error.line(), error)),
            _ if open.owes_a_record => Err(Message::new(&open.name, None, "it holds no puzzle")),
            _ => Ok(None),
        }
    }
}

impl<'a, I: Iterator<Item = Input<'a>>> Iterator for Feed<'a, '_, I> {
    type Item = Result<Task, Message>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let open = match self.open.take() {
                Some(open) => Ok(open),
                None => self.inputs.next().map(|input| self.open(input))?,
            };
            if let Some(item) = open.and_then(|open| self.read(open)).transpose() {
                return Some(item);
            }
        }
    }

    /// Threads are started by the lower bound, which counts only what can be had without waiting.
    fn size_hint(&self) -> (usize, Option<usize>) {
        let is_buffered = self.open.as_ref().is_some_and(|open| open.reader.has_buffered());
        (usize::from(is_buffered || self.inputs.size_hint().0 > 0), None)
    }
}

/// Decides how many records make a task.
///
/// Nobody knows how long a stream is, but it is at least as long as it has been. Tasks that grow
/// with that length share a few hard puzzles among all threads, and cost a long file nothing.
pub(crate) struct Dealer {
    pace: Pace,
    threads: NonZeroUsize,
    dealt: u64,
    /// Whether the last task was all classic 9x9 puzzles. Any other may be slow.
    is_classic: bool,
}

impl Dealer {
    pub(crate) fn new(pace: Pace, threads: NonZeroUsize) -> Self {
        Self { pace, threads, dealt: 0, is_classic: false }
    }

    fn next_size(&self) -> usize {
        let share = usize::try_from(self.dealt).unwrap_or(usize::MAX) / self.threads / 4;
        match if self.is_classic { self.pace } else { Pace::Slow } {
            Pace::Quick if self.threads.get() == 1 => LARGEST_TASK,
            Pace::Quick => share.clamp(SMALLEST_QUICK_TASK, LARGEST_TASK),
            Pace::Uneven => share.clamp(1, LARGEST_TASK),
            Pace::Slow => share.clamp(1, LARGEST_SLOW_TASK),
        }
    }

    fn note(&mut self, chunk: &Chunk) {
        self.dealt += chunk.len() as u64;
        self.is_classic = chunk.entries().all(|entry| match entry {
            Entry::Record(record) => record.puzzle().rules().is_classic(),
            _ => true,
        });
    }
}
