use std::num::NonZeroU64;

use sudoku_formats::{Chunk, Format, Report};
use sudoku_grid::Puzzle;
use sudoku_solver::{Count, Outcome, Solver};

use super::{clean_cells, push_line};
use crate::{CleanPath, Job, Pace, Reply, Verdict};

const COUNT: &str = "count";
const EXACT: &str = "exact";

/// Writes each puzzle and the number of its solutions, as in `12`, or `12+` if a limit was reached.
#[derive(Clone, Debug)]
#[must_use]
pub struct CountSolutions {
    solver: Solver,
    limit: Option<u64>,
    /// Of the clean lines of the present chunk.
    counts: Vec<Count>,
}

impl CountSolutions {
    /// Counts them all, however many there are.
    pub fn new(solver: Solver) -> Self {
        Self { solver, limit: None, counts: Vec::new() }
    }

    /// Stops once this many solutions of a puzzle are found.
    pub fn limit(self, limit: Option<NonZeroU64>) -> Self {
        Self { limit: limit.map(NonZeroU64::get), ..self }
    }
}

impl Job for CountSolutions {
    type Finding = Count;

    fn columns(&self) -> &[&'static str] {
        &[COUNT, EXACT]
    }

    fn pace(&self) -> Pace {
        Pace::Uneven
    }

    fn examine(&mut self, puzzles: &[&Puzzle]) -> Vec<Count> {
        self.solver.count_batch(self.limit, puzzles.iter().copied())
    }

    fn report(&mut self, count: Count, reply: &mut Reply<'_, '_>) {
        let clash = (count.found() == 0).then(|| reply.record().puzzle().clash()).flatten();
        let report = match clash {
            Some(clash) => reply.diagnose(&Outcome::Invalid(clash)),
            None => Report::of(reply.record()),
        };
        let in_words = match count {
            Count::Exact(1) => "1 solution".to_owned(),
            _ => format!("{count} solutions"),
        };
        if !reply.has_room_for_fields() {
            reply.remark(&in_words);
        }
        let is_drawn = reply.format() == Format::Grid;
        let report = report.label(if is_drawn { in_words } else { count.to_string() });
        // As a string, since a JSON number may be rounded beyond 2^53.
        reply.write(
            &report.detail(COUNT, count.found().to_string()).detail(EXACT, count.is_exact()),
        );
        reply.judge(verdict_of(count));
    }

    fn clean_path(&mut self) -> Option<&mut dyn CleanPath> {
        Some(self)
    }
}

impl CleanPath for CountSolutions {
    fn examine_lines(&mut self, chunk: &mut Chunk) {
        self.solver.count_lines(self.limit, chunk.clean_lines(), Chunk::STRIDE, &mut self.counts);
    }

    #[inline]
    fn report_line(&self, chunk: &Chunk, index: usize, out: &mut Vec<u8>) -> Option<Verdict> {
        let count = self.counts[index];
        if count.found() == 0 && chunk.record(index).puzzle().clash().is_some() {
            return None;
        }
        push_line(out, clean_cells(chunk, index), itoa::Buffer::new().format(count.found()));
        if !count.is_exact() {
            out.insert(out.len() - 1, b'+');
        }
        Some(verdict_of(count))
    }
}

fn verdict_of(count: Count) -> Verdict {
    if count.is_exact() { Verdict::Fine } else { Verdict::Limited }
}
