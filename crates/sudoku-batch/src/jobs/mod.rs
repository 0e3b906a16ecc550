//! The jobs, and what they say alike.

mod check;
mod convert;
mod count;
mod each;
mod list;
mod singles;
mod solve;

use std::fmt::Display;

use sudoku_formats::{Chunk, Format, Report};
use sudoku_grid::Clash;
use sudoku_solver::{Outcome, Status};

pub use check::Check;
pub use convert::Convert;
pub use count::CountSolutions;
pub use each::{Each, EachUnique};
pub use list::ListSolutions;
pub use singles::SolveSingles;
pub use solve::Solve;

use crate::{Reply, Verdict};

/// The cells of a clean line, which a line end follows.
const CELLS: usize = Chunk::STRIDE - 1;
/// The names of two results, in JSON and CSV.
const STATUS: &str = "status";
const SOLUTION: &str = "solution";

fn verdict_of(status: Status) -> Verdict {
    match status {
        Status::Unique | Status::Solved => Verdict::Fine,
        Status::Stopped => Verdict::Limited,
        _ => Verdict::Negative,
    }
}

/// The cells of a clean puzzle as they now lie in the chunk.
fn clean_cells(chunk: &Chunk, index: usize) -> &[u8] {
    &chunk.clean_lines()[index * Chunk::STRIDE..][..CELLS]
}

/// Appends a record of two fields in the `line` format.
#[inline]
fn push_line(out: &mut Vec<u8>, cells: &[u8], field: &str) {
    out.extend_from_slice(cells);
    out.push(b'\t');
    out.extend_from_slice(field.as_bytes());
    out.push(b'\n');
}

impl<'a> Reply<'a, '_> {
    /// Gives the verdict of a status. Unless all is well, a format of bare puzzles must not pass
    /// over it in silence.
    fn judge_status(&mut self, status: impl Display, verdict: Verdict) {
        self.judge(verdict);
        if verdict != Verdict::Fine && !self.has_room_for_fields() {
            self.remark(status);
        }
    }

    fn has_room_for_fields(&self) -> bool {
        matches!(self.format(), Format::Line | Format::Grid | Format::Json | Format::Csv)
    }

    fn remark_clash(&mut self, clash: &Clash) {
        self.remark(clash.describe(self.record().symbols()));
    }

    /// Begins a report that shows what is wrong with the puzzle, if anything is.
    fn diagnose(&mut self, outcome: &Outcome) -> Report<'a> {
        let (record, report) = (self.record(), Report::of(self.record()));
        match outcome {
            Outcome::Invalid(clash) => {
                self.remark_clash(clash);
                report.highlight(record.puzzle().clashes().flat_map(|clash| clash.cells()))
            }
            Outcome::Multiple(one, other) if self.format() == Format::Grid => {
                let size = one.size();
                let cells = size.cells().filter(|&cell| one.get(cell) != other.get(cell));
                let first = one.filled().zip(other.filled()).find(|(one, other)| one != other);
                let Some(((cell, one), (_, other))) = first else { return report };
                let [one, other] = [one, other].map(|digit| record.symbols().spell(digit, size));
                let count = cells.clone().count();
                report.highlight(cells).note(format!(
                    "Two solutions differ in the {count} marked cells: {cell} can be {one} or {other}."
                ))
            }
            _ => report,
        }
    }

    /// Writes the puzzle and its status, for one that has no answer but that.
    pub fn write_status(&mut self, outcome: &Outcome) {
        let (status, report) = (outcome.status(), self.diagnose(outcome));
        self.write(&report.field(STATUS, status.name()));
        self.judge_status(status, verdict_of(status));
    }
}
