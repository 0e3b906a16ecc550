//! The jobs, and what they say alike.

mod canon;
mod check;
mod convert;
mod count;
mod dedupe;
mod draw;
mod each;
mod list;
mod logic;
mod shuffle;
mod singles;
mod solve;

use std::fmt::Display;

use sudoku_formats::{Chunk, Format, Report};
use sudoku_grid::{Cell, Clash, DigitSet, Grid, Symbols};
use sudoku_logic::Rater;
use sudoku_solver::{Outcome, Solver, Status};

pub use canon::Canon;
pub use check::Check;
pub use convert::Convert;
pub use count::CountSolutions;
pub use dedupe::Dedupe;
pub use draw::{DrawHint, Print};
pub use each::Each;
pub use list::ListSolutions;
pub use logic::{Advice, Explain, Hint, Rate};
pub use shuffle::Shuffle;
pub use singles::SolveSingles;
pub use solve::Solve;

use crate::{Reply, Verdict};

/// The cells of a clean line, which a line end follows.
const CELLS: usize = Chunk::STRIDE - 1;
/// The names of two results, in JSON and CSV.
const STATUS: &str = "status";
const SOLUTION: &str = "solution";

#[inline]
fn verdict_of(status: Status) -> Verdict {
    match status {
        Status::Unique | Status::Solved => Verdict::Fine,
        Status::Stopped => Verdict::Limited,
        _ => Verdict::Negative,
    }
}

/// A rater with the solver's limits.
fn rater_beside(solver: &Solver) -> Rater {
    Rater::new().limits(solver.limits_in_force().clone())
}

/// The cells of a clean puzzle as they now lie in the chunk.
#[inline]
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

/// Names the first few of the cells, for a reader who sees no highlights.
fn describe_difference(solutions: [&Grid; 2], cells: &[Cell], symbols: &Symbols) -> String {
    const MOST_NAMED: usize = 6;
    let names = cells.iter().take(MOST_NAMED).enumerate().map(|(index, &cell)| {
        let digits: DigitSet = solutions.iter().filter_map(|solution| solution.get(cell)).collect();
        let spelled =
            digits.iter().map(|digit| symbols.spell(digit, solutions[0].size()).to_string());
        match index {
            0 => format!("{cell} ({})", Vec::from_iter(spelled).join(" or ")),
            _ => cell.to_string(),
        }
    });
    let names = names.collect::<Vec<_>>().join(", ");
    let end = if cells.len() > MOST_NAMED { ", ..." } else { "" };
    format!("Two solutions differ in {} cells: {names}{end}", cells.len())
}

impl<'a> Reply<'a, '_> {
    /// Gives the verdict of a status. Unless all is well, a format of bare puzzles must not pass
    /// over it in silence.
    fn judge_status(&mut self, status: impl Display, verdict: Verdict) {
        self.judge(verdict);
        if verdict != Verdict::Fine {
            self.remark_if_bare(status);
        }
    }

    /// Sends a result as a message, if the format has room for nothing but a grid.
    pub fn remark_if_bare(&mut self, result: impl Display) {
        use Format::{Candidates, Csv, Grid, Json, Line};
        if !matches!(self.format(), Line | Grid | Candidates | Json | Csv) {
            self.remark(result);
        }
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
                let differ = |&cell: &Cell| one.get(cell) != other.get(cell);
                let cells: Vec<Cell> = one.size().cells().filter(differ).collect();
                let note = describe_difference([one, other], &cells, record.symbols());
                report.highlight(cells).note(note)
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
