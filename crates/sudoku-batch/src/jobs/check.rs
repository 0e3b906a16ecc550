use sudoku_formats::{Chunk, Record};
use sudoku_grid::{Grid, Puzzle, Stopped};
use sudoku_solver::{Goal, Outcome, Solver, Status};

use super::{CELLS, STATUS, clean_cells, push_line, verdict_of};
use crate::{CleanPath, Job, Pace, Reply, Verdict};

const WRONG_SOLUTION: &str = "wrong-solution";
const MINIMAL: &str = "minimal";

/// Writes each puzzle and its status. If the input states a solution that is not one, the status is
/// `wrong-solution`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Check {
    solver: Solver,
    asks_minimal: bool,
    /// A copy of the clean lines of the present chunk, solved.
    solutions: Vec<u8>,
    statuses: Vec<Status>,
}

impl Check {
    /// Asks whether each puzzle has exactly one solution.
    pub fn new(solver: Solver) -> Self {
        Self { solver, asks_minimal: false, solutions: Vec::new(), statuses: Vec::new() }
    }

    /// Also asks whether it needs every one of its givens.
    pub fn minimal(self, asks_minimal: bool) -> Self {
        Self { asks_minimal, ..self }
    }

    /// `None` where the question was not asked.
    fn is_minimal(&mut self, puzzle: &Puzzle, status: Status) -> Result<Option<bool>, Stopped> {
        match status {
            Status::Stopped => Err(Stopped),
            _ if !self.asks_minimal => Ok(None),
            Status::Unique => self.solver.is_minimal(puzzle).map(Some),
            _ => Ok(Some(false)),
        }
    }
}

impl Job for Check {
    type Finding = Outcome;

    fn columns(&self) -> &[&'static str] {
        if self.asks_minimal { &[STATUS, MINIMAL] } else { &[STATUS] }
    }

    fn pace(&self) -> Pace {
        if self.asks_minimal { Pace::Uneven } else { Pace::Quick }
    }

    fn examine(&mut self, puzzles: &[&Puzzle]) -> Vec<Outcome> {
        self.solver.solve_batch(Goal::Unique, puzzles.iter().copied())
    }

    fn report(&mut self, outcome: Outcome, reply: &mut Reply<'_, '_>) {
        let (record, puzzle) = (reply.record(), reply.record().puzzle());
        let is_minimal = self.is_minimal(puzzle, outcome.status());
        let status = if is_minimal.is_ok() { outcome.status() } else { Status::Stopped };
        let mut report = reply.diagnose(&outcome);

        reply.judge(verdict_of(status));
        // To compare with the solver's own is much quicker than to go through the rules.
        let is_right = |stated| outcome.solution() == Some(stated) || puzzle.is_solved_by(stated);
        if let Some(stated) = record.solution().filter(|&stated| !is_right(stated)) {
            reply.remark(format_args!("the stated solution {}", fault_of(stated, record)));
            reply.judge(Verdict::Negative);
            report = report.field(STATUS, WRONG_SOLUTION);
        } else {
            reply.judge_status(status, verdict_of(status));
            report = report.field(STATUS, status.name());
        }
        if let Ok(Some(is_minimal)) = is_minimal {
            let word = if is_minimal { MINIMAL } else { "not-minimal" };
            reply.judge_status(word, Verdict::of(is_minimal));
            report = report.label(word).detail(MINIMAL, is_minimal);
        }
        reply.write(&report);
    }

    fn clean_path(&mut self) -> Option<&mut dyn CleanPath> {
        if self.asks_minimal { None } else { Some(self) }
    }
}

impl CleanPath for Check {
    fn examine_lines(&mut self, chunk: &mut Chunk) {
        chunk.clean_lines().clone_into(&mut self.solutions);
        let lines = &mut self.solutions;
        self.solver.solve_lines(Goal::Unique, lines, Chunk::STRIDE, &mut self.statuses);
    }

    #[inline]
    fn report_line(&self, chunk: &Chunk, index: usize, out: &mut Vec<u8>) -> Option<Verdict> {
        let (found, status) =
            (&self.solutions[index * Chunk::STRIDE..][..CELLS], self.statuses[index]);
        let is_confirmed = |stated: &[u8; CELLS]| status.has_solution() && stated == found;
        if status == Status::Invalid || !chunk.solution(index).is_none_or(is_confirmed) {
            return None;
        }
        push_line(out, clean_cells(chunk, index), status.name());
        Some(verdict_of(status))
    }
}

/// The first thing that keeps a grid from solving the record's puzzle.
fn fault_of(stated: &Grid, record: &Record) -> String {
    let (puzzle, symbols) = (record.puzzle(), record.symbols());
    if stated.filled_count() == 0 {
        return "cannot be read".to_owned();
    }
    let Ok(as_puzzle) = Puzzle::new(puzzle.rules().clone(), stated.clone()) else {
        return format!("is {}, but the puzzle is {}", stated.size(), puzzle.size());
    };
    let spell = |digit| symbols.spell(digit, puzzle.size());
    if let Some(cell) = puzzle.size().cells().find(|&cell| stated.get(cell).is_none()) {
        return format!("leaves {cell} blank");
    }
    let mut givens = puzzle.givens().filled();
    if let Some((cell, given)) = givens.find(|&(cell, given)| stated.get(cell) != Some(given)) {
        return format!("does not keep the given {} in {cell}", spell(given));
    }
    if let Some(clash) = as_puzzle.clash() {
        return format!("breaks the rules: {}", clash.describe(symbols));
    }
    "uses a candidate that the puzzle has ruled out".to_owned()
}
