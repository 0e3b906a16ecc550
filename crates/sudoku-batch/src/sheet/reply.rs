use std::fmt::{self, Display};

use sudoku_formats::{Buffer, Error, Format, Record, Report, Unreadable};

use super::Sheet;
use crate::Verdict;

/// Unstable, for this project's jobs: the answer to one record, as it is being given.
#[doc(hidden)]
pub struct Reply<'a, 'sheet> {
    sheet: &'a mut Sheet<'sheet>,
    record: &'a Record,
    is_refused: bool,
}

impl<'a, 'sheet> Reply<'a, 'sheet> {
    pub(super) fn new(sheet: &'a mut Sheet<'sheet>, record: &'a Record) -> Self {
        Self { sheet, record, is_refused: false }
    }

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
