use std::ops::Range;

use sudoku_formats::Chunk;
use sudoku_grid::Puzzle;
use sudoku_solver::{Goal, Outcome, Solver, Status};

use super::{SOLUTION, STATUS, clean_cells, push_line, verdict_of};
use crate::{CleanPath, Job, Pace, Reply, Verdict};

/// Writes each puzzle's solution, or else the puzzle. The status follows unless all is well.
#[derive(Clone, Debug)]
#[must_use]
pub struct Solve {
    solver: Solver,
    goal: Goal,
    /// Of the clean lines of the present chunk.
    statuses: Vec<Status>,
}

impl Solve {
    /// Solves each puzzle and proves its solution unique.
    pub fn new(solver: Solver) -> Self {
        Self { solver, goal: Goal::Unique, statuses: Vec::new() }
    }

    /// Searches this far.
    pub fn goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }
}

impl Job for Solve {
    type Finding = Outcome;

    fn columns(&self) -> &[&'static str] {
        &[SOLUTION, STATUS]
    }

    fn pace(&self) -> Pace {
        Pace::Quick
    }

    fn examine(&mut self, puzzles: &[&Puzzle]) -> Vec<Outcome> {
        self.solver.solve_batch(self.goal, puzzles.iter().copied())
    }

    fn report(&mut self, outcome: Outcome, reply: &mut Reply<'_, '_>) {
        reply.write_solution(&outcome);
    }

    fn clean_path(&mut self) -> Option<&mut dyn CleanPath> {
        Some(self)
    }
}

impl CleanPath for Solve {
    fn examine_lines(&mut self, chunk: &mut Chunk) {
        let lines = chunk.clean_lines_mut();
        self.solver.solve_lines(self.goal, lines, Chunk::STRIDE, &mut self.statuses);
    }

    #[inline]
    fn finished_lines(&self, indices: Range<usize>) -> usize {
        self.statuses[indices].iter().take_while(|&&it| verdict_of(it) == Verdict::Fine).count()
    }

    #[inline]
    fn report_line(&self, chunk: &Chunk, index: usize, out: &mut Vec<u8>) -> Option<Verdict> {
        let status = Some(self.statuses[index]).filter(|&status| status != Status::Invalid)?;
        push_line(out, clean_cells(chunk, index), status.name());
        Some(verdict_of(status))
    }
}

impl Reply<'_, '_> {
    pub(super) fn write_solution(&mut self, outcome: &Outcome) {
        let Some(solution) = outcome.solution() else { return self.write_status(outcome) };
        let (status, report) = (outcome.status(), self.diagnose(outcome).showing(solution));
        let report = match verdict_of(status) {
            Verdict::Fine => report.detail(STATUS, status.name()),
            _ => report.field(STATUS, status.name()),
        };
        self.write(&report.detail(SOLUTION, solution));
        self.judge_status(status, verdict_of(status));
    }
}
