//! Whether a unique puzzle needs each of its givens.
//!
//! It needs one just if there is a *rival*: a solution of the other givens with another digit in that
//! cell.

use sudoku_grid::{Cell, Digit, Grid, Puzzle, Size, Stopped};

use crate::lanes::CELLS;
use crate::{Count, Outcome, QuickProofs, Solver};

/// A batch of this many questions keeps the lanes full for most of its time.
const ENOUGH_QUESTIONS: usize = 4096;

impl Solver {
    /// Whether the puzzle has one solution, and would have more without any one of its givens.
    pub fn is_minimal(&mut self, puzzle: &Puzzle) -> Result<bool, Stopped> {
        match self.solve(puzzle) {
            Outcome::Unique(solution) => self.are_minimal(&[(puzzle, &solution)])[0],
            Outcome::Stopped => Err(Stopped),
            _ => Ok(false),
        }
    }

    /// Unstable, for our own crates: the same for many puzzles, each with its only solution.
    #[doc(hidden)]
    pub fn are_minimal(&mut self, solved: &[(&Puzzle, &Grid)]) -> Vec<Result<bool, Stopped>> {
        decide(self, solved)
    }
}

fn decide(solver: &mut Solver, solved: &[(&Puzzle, &Grid)]) -> Vec<Result<bool, Stopped>> {
    let (mut verdicts, mut open) = (Vec::with_capacity(solved.len()), Vec::new());
    for (index, &(puzzle, solution)) in solved.iter().enumerate() {
        let doubtful = doubtful_givens(puzzle, solution);
        verdicts.push(Ok(doubtful.is_some()));
        open.extend(doubtful.map(|givens| (index, givens)));
    }
    let mut share = 0;
    while !open.is_empty() {
        // One needless given settles a puzzle, so each is first asked about as few as will fill the
        // lanes. Those that pass are likely to pass again, and larger batches have shorter tails.
        share = ENOUGH_QUESTIONS.div_ceil(open.len()).max(2 * share).min(CELLS);
        let mut asked = Vec::new();
        for (index, givens) in &mut open {
            let share = if solved[*index].0.rules().is_classic() { share } else { 1 };
            asked.extend(givens.drain(givens.len().saturating_sub(share)..).map(|it| (*index, it)));
        }
        let questions = asked.iter().map(|&(index, (cell, digit))| (solved[index].0, cell, digit));
        for (count, &(index, _)) in solver.find_rivals(questions).into_iter().zip(&asked) {
            match count {
                Count::Exact(0) => verdicts[index] = Ok(false),
                Count::AtLeast(0) if verdicts[index] == Ok(true) => verdicts[index] = Err(Stopped),
                _ => {}
            }
        }
        open.retain(|(index, givens)| verdicts[*index] == Ok(true) && !givens.is_empty());
    }
    verdicts
}

/// The givens that take a search to decide, unless one is plainly needless.
fn doubtful_givens(puzzle: &Puzzle, solution: &Grid) -> Option<Vec<(Cell, Digit)>> {
    let Some(proofs) = QuickProofs::new(puzzle, solution) else {
        return Some(puzzle.givens().filled().collect());
    };
    let mut doubtful = Vec::with_capacity(32);
    for index in proofs.givens() {
        match proofs.has_rival(index) {
            Some(true) => {}
            Some(false) => return None,
            None => {
                let cell = Size::NINE.cell_at(index);
                doubtful.extend(solution.get(cell).map(|digit| (cell, digit)));
            }
        }
    }
    Some(doubtful)
}
