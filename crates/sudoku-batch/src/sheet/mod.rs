//! Where a thread writes its answers to one task.

mod reply;

use std::fmt::Display;
use std::mem;
use std::ops::Range;
use std::sync::Arc;

use sudoku_formats::{Chunk, Entry, Format, Record, Unreadable, WriteOptions};

pub use reply::Reply;

use crate::feed::Task;
use crate::page::Page;
use crate::{Event, Job, Message, Turn, Verdict};

/// A page of this size is sent on ahead, so that memory is bounded whatever a job writes.
const FULL_PAGE: usize = 512 << 10;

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
            job.report(finding, &mut Reply::new(self, record));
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
