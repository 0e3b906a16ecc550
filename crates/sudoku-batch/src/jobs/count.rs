use std::num::{NonZeroU64, NonZeroUsize};
use std::sync::{Arc, Mutex};

use sudoku_formats::{Chunk, Format, Report};
use sudoku_grid::Puzzle;
use sudoku_solver::{Count, Outcome, Solver};

use super::{clean_cells, push_line};
use crate::{CleanPath, Job, Pace, Reply, Verdict};

const COUNT: &str = "count";
const EXACT: &str = "exact";

/// A task of more puzzles than this comes from a long input, which keeps all threads busy.
const FEW: usize = 16;

/// Writes each puzzle and the number of its solutions, as in `12`, or `12+` if a limit was reached.
///
/// Where puzzles are few, a large count is shared among the batch's threads.
#[derive(Clone, Debug)]
#[must_use]
pub struct CountSolutions {
    solver: Solver,
    limit: Option<u64>,
    threads: NonZeroUsize,
    /// Held by the one clone that may start threads, so that they do not multiply.
    sharing: Arc<Mutex<()>>,
    /// Of the clean lines of the present chunk.
    counts: Vec<Count>,
}

impl CountSolutions {
    /// Counts them all, however many there are.
    pub fn new(solver: Solver) -> Self {
        Self {
            solver,
            limit: None,
            threads: NonZeroUsize::MIN,
            sharing: Arc::default(),
            counts: Vec::new(),
        }
    }

    /// Stops once this many solutions of a puzzle are found.
    pub fn limit(self, limit: Option<NonZeroU64>) -> Self {
        Self { limit: limit.map(NonZeroU64::get), ..self }
    }

    fn can_share(&self, puzzles: usize) -> bool {
        self.threads > NonZeroUsize::MIN && puzzles <= FEW
    }

    fn count_shared(&mut self, puzzle: &Puzzle) -> Count {
        match self.sharing.try_lock() {
            Ok(_turn) => self.solver.count_on_threads(puzzle, self.limit, self.threads),
            Err(_) => self.solver.count(puzzle, self.limit),
        }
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

    fn for_one_of(&self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self.clone() }
    }

    fn examine(&mut self, puzzles: &[&Puzzle]) -> Vec<Count> {
        if self.can_share(puzzles.len()) {
            return puzzles.iter().map(|puzzle| self.count_shared(puzzle)).collect();
        }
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
        reply.remark_if_bare(&in_words);
        let is_drawn = matches!(reply.format(), Format::Grid | Format::Candidates);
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
        if self.can_share(chunk.clean_len()) {
            let records = (0..chunk.clean_len()).map(|index| chunk.record(index));
            self.counts = records.map(|record| self.count_shared(record.puzzle())).collect();
            return;
        }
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
