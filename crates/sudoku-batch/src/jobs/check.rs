use sudoku_formats::{Chunk, Format};
use sudoku_solver::Solver;
use sudoku_toolkit::{
    CheckOptions, Checked, Error, Pace, PuzzleRef, Question, SolveOptions, Status,
};

use super::clean_lines::{CELLS, clean_cells, push_line};
use super::status::STATUS;
use crate::job::{CleanPath, Job};
use crate::reply::Reply;
use crate::verdict::Verdict;

const MINIMAL: &str = "minimal";

/// Writes each puzzle and its status. If the input states a solution that is not one, the status is
/// `wrong-solution`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Check {
    options: CheckOptions,
    asks_minimal: bool,
    /// For the clean lines.
    solving: SolveOptions,
    /// A copy of the clean lines of the present chunk, solved.
    solutions: Vec<u8>,
    statuses: Vec<sudoku_solver::Status>,
}

impl Check {
    /// Asks whether each puzzle has exactly one solution.
    pub fn new(solver: Solver) -> Self {
        Self {
            options: CheckOptions::new().search(solver.clone()),
            asks_minimal: false,
            solving: SolveOptions::new().search(solver),
            solutions: Vec::new(),
            statuses: Vec::new(),
        }
    }

    /// Also asks whether it needs every one of its givens.
    pub fn minimal(self, asks_minimal: bool) -> Self {
        Self { options: self.options.minimal(asks_minimal), asks_minimal, ..self }
    }
}

impl Job for Check {
    type Finding = Result<Checked, Error>;

    fn columns(&self) -> &[&'static str] {
        if self.asks_minimal { &[STATUS, MINIMAL] } else { &[STATUS] }
    }

    fn pace(&self) -> Pace {
        self.options.pace()
    }

    fn examine(&mut self, puzzles: &[PuzzleRef<'_>]) -> Vec<Self::Finding> {
        self.options.answer_all(puzzles)
    }

    fn report(&mut self, answer: Self::Finding, reply: &mut Reply<'_, '_>) {
        let Some(checked) = reply.or_refuse(answer) else { return };
        let status = checked.status();
        let mut report = reply.diagnose(checked.outcome()).field(STATUS, status.name());
        match checked.message().filter(|_| status == Status::WrongSolution) {
            Some(fault) => {
                reply.warn(fault);
                let is_stopped = checked.is_stopped();
                reply.add_verdict(if is_stopped { Verdict::Limited } else { Verdict::Negative });
            }
            None => reply.add_status(status),
        }
        if let Some(is_minimal) = checked.is_minimal() {
            let word = if is_minimal { MINIMAL } else { "not-minimal" };
            if !is_minimal {
                reply.add_verdict(Verdict::Negative);
                reply.warn_if_bare(word);
            }
            report = report.label(word).detail(MINIMAL, is_minimal);
        }
        reply.write(&report);
    }

    fn verifies_solutions(&self) -> bool {
        true
    }

    fn clean_path(&mut self, format: Format) -> Option<&mut dyn CleanPath> {
        if self.asks_minimal || format != Format::Line { None } else { Some(self) }
    }
}

impl CleanPath for Check {
    fn examine_lines(&mut self, chunk: &mut Chunk) {
        chunk.clean_lines().clone_into(&mut self.solutions);
        self.solving.solve_lines(&mut self.solutions, Chunk::STRIDE, &mut self.statuses);
    }

    #[inline]
    fn report_line(&self, chunk: &Chunk, index: usize, out: &mut Vec<u8>) -> Option<Verdict> {
        let (found, status) =
            (&self.solutions[index * Chunk::STRIDE..][..CELLS], self.statuses[index]);
        let is_confirmed = |stated: &[u8; CELLS]| status.has_solution() && stated == found;
        if status == sudoku_solver::Status::Invalid
            || !chunk.solution(index).is_none_or(is_confirmed)
        {
            return None;
        }
        push_line(out, clean_cells(chunk, index), status.name());
        Some(Verdict::of_status(status))
    }
}
