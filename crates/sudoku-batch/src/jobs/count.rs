use std::num::{NonZeroU64, NonZeroUsize};

use sudoku_formats::{Chunk, Format, Report};
use sudoku_solver::{Count, Outcome, Solver};
use sudoku_toolkit::{CountOptions, Counted, Error, Pace, PuzzleRef, Question};

use super::clean_lines::{clean_cells, push_line};
use crate::job::{CleanPath, Job};
use crate::reply::Reply;
use crate::verdict::Verdict;

const COUNT: &str = "count";
const EXACT: &str = "exact";

/// Writes each puzzle and the number of its solutions, as in `12`, or `12+` if a limit was reached.
///
/// Where puzzles are few, a large count is shared among the batch's threads.
#[derive(Clone, Debug)]
#[must_use]
pub struct CountSolutions {
    options: CountOptions,
    /// Of the clean lines of the present chunk.
    counts: Vec<Count>,
}

impl CountSolutions {
    /// Counts them all, however many there are.
    pub fn new(solver: Solver) -> Self {
        Self { options: CountOptions::new().limit(None).search(solver), counts: Vec::new() }
    }

    /// Stops once this many solutions of a puzzle are found.
    pub fn limit(self, limit: Option<NonZeroU64>) -> Self {
        Self { options: self.options.limit(limit), ..self }
    }
}

impl Job for CountSolutions {
    type Finding = Result<Counted, Error>;

    fn columns(&self) -> &[&'static str] {
        &[COUNT, EXACT]
    }

    fn pace(&self) -> Pace {
        self.options.pace()
    }

    fn for_threads(&self, threads: NonZeroUsize) -> Self {
        let mut job = self.clone();
        job.options.share_among(threads);
        job
    }

    fn examine(&mut self, puzzles: &[PuzzleRef<'_>]) -> Vec<Self::Finding> {
        self.options.answer_all(puzzles)
    }

    fn report(&mut self, answer: Self::Finding, reply: &mut Reply<'_, '_>) {
        let Some(counted) = reply.or_refuse(answer) else { return };
        let count = counted.count();
        let report = match count.found() {
            0 => reply.diagnose(&Outcome::without_solution(reply.record().puzzle())),
            _ => Report::of(reply.record()),
        };
        if count.found() > 1 {
            reply.warn_of_rule_text();
        }
        let in_words = match count {
            Count::Exact(1) => "1 solution".to_owned(),
            _ => format!("{count} solutions"),
        };
        reply.warn_if_bare(&in_words);
        let is_drawn = matches!(reply.format(), Format::Grid | Format::Candidates);
        let report = report.label(if is_drawn { in_words } else { count.to_string() });
        // As a string, since a JSON number may be rounded beyond 2^53.
        reply.write(
            &report.detail(COUNT, count.found().to_string()).detail(EXACT, count.is_exact()),
        );
        reply.add_verdict(verdict_of(count));
    }

    fn clean_path(&mut self, format: Format) -> Option<&mut dyn CleanPath> {
        if format == Format::Line { Some(self) } else { None }
    }
}

impl CleanPath for CountSolutions {
    fn examine_lines(&mut self, chunk: &mut Chunk) {
        self.options.count_lines(chunk.clean_lines(), Chunk::STRIDE, &mut self.counts);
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
