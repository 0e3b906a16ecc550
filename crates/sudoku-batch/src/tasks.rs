//! Cuts the inputs into tasks.

use std::num::NonZeroUsize;
use std::sync::Arc;

use sudoku_formats::{Chunk, Entry, ReadOptions, Reader};
use sudoku_toolkit::{Pace, Pool};

use crate::input::{Input, Stream};
use crate::message::Message;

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
pub(crate) struct Tasks<'a, 'run, I> {
    inputs: I,
    options: &'run ReadOptions,
    idle_chunks: &'run Pool<Chunk>,
    sizer: TaskSizer,
    open: Option<OpenInput<'a>>,
    /// The bytes of the inputs that are finished.
    bytes_before: u64,
}

struct OpenInput<'a> {
    name: Arc<str>,
    reader: Reader<Stream<'a>>,
    needs_a_record: bool,
}

impl<'a, 'run, I: Iterator<Item = Input<'a>>> Tasks<'a, 'run, I> {
    pub(crate) fn new(
        inputs: I,
        options: &'run ReadOptions,
        idle_chunks: &'run Pool<Chunk>,
        sizer: TaskSizer,
    ) -> Self {
        Self { inputs, options, idle_chunks, sizer, open: None, bytes_before: 0 }
    }

    fn open(&self, input: Input<'a>) -> Result<OpenInput<'a>, Message> {
        let Input { name, stream, may_be_empty } = input;
        let stream = stream.map_err(|error| Message::new(&name, None, error))?;
        Ok(OpenInput {
            name,
            reader: Reader::new(stream, self.options),
            needs_a_record: !may_be_empty,
        })
    }

    /// Reads a task from this input, which stays open if it had one.
    fn read(&mut self, mut open: OpenInput<'a>) -> Result<Option<Task>, Message> {
        let mut chunk = self.idle_chunks.take().unwrap_or_default();
        let outcome = open.reader.read_chunk(&mut chunk, self.sizer.next_size());
        let end_position = self.bytes_before + open.reader.position();
        if let Ok(true) = outcome {
            let (input, first_index) = (Arc::clone(&open.name), self.sizer.records_read);
            self.sizer.count(&chunk);
            self.open = Some(OpenInput { needs_a_record: false, ..open });
            return Ok(Some(Task { chunk, input, first_index, end_position }));
        }
        self.bytes_before = end_position;
        self.idle_chunks.put(chunk);
        match outcome {
            Err(error) => Err(Message::new(&open.name, error.line(), error)),
            _ if open.needs_a_record => Err(Message::new(&open.name, None, "it holds no puzzle")),
            _ => Ok(None),
        }
    }
}

impl<'a, I: Iterator<Item = Input<'a>>> Iterator for Tasks<'a, '_, I> {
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
/// The length of a stream is unknown, so tasks grow with the number of records read so far. That
/// shares a few hard puzzles among all threads, and costs a long file nothing.
pub(crate) struct TaskSizer {
    pace: Pace,
    threads: NonZeroUsize,
    records_read: u64,
    /// Whether the last task was all small puzzles without constraints. Any other may be slow.
    is_plain: bool,
}

impl TaskSizer {
    pub(crate) fn new(pace: Pace, threads: NonZeroUsize) -> Self {
        Self { pace, threads, records_read: 0, is_plain: false }
    }

    fn next_size(&self) -> usize {
        let pace = if self.is_plain { self.pace } else { Pace::Slow };
        pace.task_size(usize::try_from(self.records_read).unwrap_or(usize::MAX), self.threads)
    }

    fn count(&mut self, chunk: &Chunk) {
        self.records_read += chunk.len() as u64;
        self.is_plain = chunk.entries().all(|entry| match entry {
            Entry::Record(record) => Pace::holds_for(record.puzzle().rules()),
            _ => true,
        });
    }
}
