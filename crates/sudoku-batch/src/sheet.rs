//! Where a thread writes its answers to one task.

use std::fmt::{self, Display};
use std::io::Write;
use std::mem;
use std::ops::Range;
use std::sync::Arc;

use sudoku_formats::{Buffer, Chunk, Entry, Error, Format, Record, Report};
use sudoku_formats::{Unreadable, WriteOptions, Writer};

use crate::feed::Task;
use crate::{Event, Job, Message, Turn, Verdict};

/// A page of this size is sent on ahead, so that memory is bounded whatever a job writes.
const FULL_PAGE: usize = 512 << 10;

/// Answers on their way to the output.
pub(crate) struct Page {
    buffer: Buffer,
    messages: Vec<Message>,
    verdict: Verdict,
    /// Set on the last page of a task.
    progress: Option<Event<'static>>,
}

impl Page {
    pub(crate) fn new(writing: &WriteOptions) -> Self {
        let buffer = Buffer::new(writing);
        Self { buffer, messages: Vec::new(), verdict: Verdict::Fine, progress: None }
    }

    pub(crate) fn for_failed_input(mut self, message: Message) -> Self {
        self.messages.push(message);
        Self { verdict: Verdict::Incomplete, ..self }
    }

    /// Passes on all that the page holds, and leaves it blank.
    pub(crate) fn deliver(
        &mut self,
        writer: &mut Writer<impl Write>,
        tell: &mut impl FnMut(Event<'_>),
    ) -> Result<Verdict, Error> {
        writer.append(&mut self.buffer)?;
        writer.flush()?;
        self.messages.drain(..).for_each(|message| tell(Event::Message(&message)));
        self.progress.take().into_iter().for_each(tell);
        Ok(mem::take(&mut self.verdict))
    }
}

/// The answers to one task, of which all but the last page have been sent on.
pub(crate) struct Sheet<'a> {
    page: Page,
    input: Arc<str>,
    /// The number in the whole run of the record that is being answered.
    index: u64,
    writing: &'a WriteOptions,
    turn: &'a Turn<'a, Page>,
    blank_page: &'a dyn Fn() -> Page,
    is_closed: bool,
}

impl<'a> Sheet<'a> {
    pub(crate) fn new(
        task: &Task,
        writing: &'a WriteOptions,
        turn: &'a Turn<'a, Page>,
        blank_page: &'a dyn Fn() -> Page,
    ) -> Self {
        let (page, input, index) = (blank_page(), Arc::clone(&task.input), task.first_index);
        Self { page, input, index, writing, turn, blank_page, is_closed: false }
    }

    /// Answers every record of the task, and returns the last page.
    pub(crate) fn fill<J: Job>(mut self, job: &mut J, task: &mut Task) -> Page {
        let short_cut = job.clean_path().filter(|_| self.writing.keeps_clean_lines());
        let has_short_cut = short_cut.map(|path| path.examine_lines(&mut task.chunk)).is_some();
        let chunk = &task.chunk;

        // Without a short cut, the clean lines become records like any other.
        let promoted = if has_short_cut { 0 } else { chunk.clean_len() };
        let promoted: Vec<Record> = (0..promoted).map(|index| chunk.record(index)).collect();
        let records_of = |entry| match entry {
            Entry::Clean(range) => promoted.get(range).unwrap_or_default(),
            Entry::Record(record) => std::slice::from_ref(record),
            Entry::Unreadable(_) => &[],
        };
        let puzzles: Vec<_> = chunk.entries().flat_map(records_of).map(Record::puzzle).collect();
        let mut findings = job.examine(&puzzles).into_iter();

        for entry in chunk.entries() {
            match entry {
                Entry::Clean(range) if has_short_cut => self.answer_lines(job, chunk, range),
                Entry::Unreadable(unreadable) => {
                    self.begin_answer(job);
                    self.hold_place(unreadable);
                    self.index += 1;
                }
                _ => self.answer(job, records_of(entry), &mut findings),
            }
        }
        self.page.progress =
            Some(Event::Progress { records: self.index, bytes: task.end_position });
        self.page
    }

    fn answer<J: Job>(
        &mut self,
        job: &mut J,
        records: &[Record],
        findings: &mut impl Iterator<Item = J::Finding>,
    ) {
        for (record, finding) in records.iter().zip(findings) {
            if self.is_closed {
                return;
            }
            self.begin_answer(job);
            job.report(finding, &mut Reply { sheet: self, record, is_refused: false });
            self.index += 1;
            self.send_if_full();
        }
    }

    fn answer_lines(&mut self, job: &mut impl Job, chunk: &Chunk, mut indices: Range<usize>) {
        while let Some(path) = job.clean_path() {
            let (out, finished) =
                (self.page.buffer.bytes_mut(), path.finished_lines(indices.clone()));
            let lines = &chunk.clean_lines()[indices.start * Chunk::STRIDE..];
            out.extend_from_slice(&lines[..finished * Chunk::STRIDE]);
            self.index += finished as u64;

            let Some(index) = indices.nth(finished) else { return };
            if let Some(verdict) = path.report_line(chunk, index, out) {
                self.judge(verdict);
                self.index += 1;
            } else {
                let record = chunk.record(index);
                let mut findings = job.examine(&[record.puzzle()]).into_iter();
                self.answer(job, &[record], &mut findings);
            }
        }
    }

    fn begin_answer(&mut self, job: &impl Job) {
        if job.answers_in_paragraphs() && self.writing.format() == Format::Line && self.index > 0 {
            self.page.buffer.bytes_mut().push(b'\n');
        }
    }

    fn hold_place(&mut self, unreadable: &Unreadable) {
        self.remark(unreadable.line(), unreadable);
        self.judge(Verdict::Faulty);
        if let Err(error) = self.page.buffer.write_unreadable(unreadable) {
            self.remark(unreadable.line(), error);
        }
    }

    fn remark(&mut self, line: u64, cause: impl Display) {
        self.page.messages.push(Message::new(&self.input, Some(line), cause));
    }

    #[inline]
    fn judge(&mut self, verdict: Verdict) {
        self.page.verdict = self.page.verdict.max(verdict);
    }

    fn send_if_full(&mut self) {
        if self.page.buffer.bytes_mut().len() >= FULL_PAGE {
            self.send();
        }
    }

    fn send(&mut self) {
        let page = mem::replace(&mut self.page, (self.blank_page)());
        self.is_closed |= self.turn.send(page).is_err();
    }
}

/// Unstable, for this project's jobs: the answer to one record, as it is being given.
#[doc(hidden)]
pub struct Reply<'a, 'sheet> {
    sheet: &'a mut Sheet<'sheet>,
    record: &'a Record,
    is_refused: bool,
}

impl<'a> Reply<'a, '_> {
    /// The record that is being answered.
    pub fn record(&self) -> &'a Record {
        self.record
    }

    /// The number of records before it in the whole run, whatever the number of threads.
    pub fn index(&self) -> u64 {
        self.sheet.index
    }

    /// The format of the output.
    pub fn format(&self) -> Format {
        self.sheet.writing.format()
    }

    /// Whether a drawing may use ANSI styles.
    pub fn is_styled(&self) -> bool {
        self.sheet.writing.is_styled()
    }

    /// Writes a record of output. What the format cannot carry is [refused](Self::refuse).
    pub fn write(&mut self, report: &Report<'_>) {
        self.write_with(|buffer| buffer.write(report));
    }

    /// Writes anything else: prose, say, or the record as it was read.
    pub fn write_with(&mut self, write: impl FnOnce(&mut Buffer) -> Result<(), Error>) {
        if let Err(error) = write(&mut self.sheet.page.buffer) {
            self.refuse(error);
        }
        self.sheet.send_if_full();
    }

    /// Counts a verdict towards that of the run.
    pub fn judge(&mut self, verdict: Verdict) {
        self.sheet.judge(verdict);
    }

    /// Sends a message about the record.
    pub fn remark(&mut self, cause: impl Display) {
        self.sheet.remark(self.record.line(), cause);
    }

    /// Treats the record as unreadable: a message, a placeholder and [`Verdict::Faulty`].
    pub fn refuse(&mut self, cause: impl Display) {
        self.sheet.hold_place(&Unreadable::of(self.record, cause.to_string()));
        self.is_refused = true;
    }

    /// Whether a long answer is worth going on with.
    pub fn is_wanted(&self) -> bool {
        !self.is_refused && !self.sheet.is_closed
    }

    /// Passes on what has been written, if that needs no waiting.
    pub fn hurry(&mut self) {
        if self.sheet.turn.is_due() {
            self.sheet.send();
        }
    }

    /// Waits until every earlier record is answered, for an answer that depends on theirs.
    pub fn wait_for_earlier(&mut self) {
        self.sheet.is_closed |= self.sheet.turn.wait().is_err();
    }
}

impl fmt::Debug for Reply<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reply").field("record", self.record).finish_non_exhaustive()
    }
}
