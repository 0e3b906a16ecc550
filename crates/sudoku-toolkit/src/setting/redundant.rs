use sudoku_grid::{Cell, Constraint, Grid, Puzzle, Stopped};
use sudoku_solver::Outcome;

use super::edits::{given_cells, with_removable_givens, without_constraint};
use super::prober::Prober;
use crate::error::Error;
use crate::puzzle_ref::PuzzleRef;
use crate::question::{ask, slow_question};
use crate::search::SearchOptions;
use crate::status::Status;

/// Lists the givens and constraints without which a puzzle would still have just its one solution.
/// Any one of them can go, but perhaps not two.
///
/// ```
/// use sudoku_toolkit::{Cell, Puzzle, RedundantOptions, redundant};
///
/// let puzzle: Puzzle = "1..4 3..2 .1.. 43..".parse()?;
/// assert!(redundant(&puzzle, &RedundantOptions::new())?.givens().contains(&Cell::new(0, 0)));
/// # Ok::<(), sudoku_toolkit::Error>(())
/// ```
pub fn redundant<'a>(
    puzzle: impl Into<PuzzleRef<'a>>,
    options: &RedundantOptions,
) -> Result<Redundant, Error> {
    ask(options, puzzle.into())
}

/// The options of [`redundant`].
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct RedundantOptions {
    search: SearchOptions,
}

impl RedundantOptions {
    /// With a minute for each puzzle.
    pub fn new() -> Self {
        Self::default()
    }

    /// Searches within these limits.
    pub fn search(self, search: impl Into<SearchOptions>) -> Self {
        Self { search: search.into() }
    }

    fn answer(&self, source: PuzzleRef<'_>) -> Redundant {
        let (mut prober, puzzle) = (Prober::new(&self.search), source.puzzle());
        let (outcome, mut spare) = (prober.outcome(puzzle), Spare::default());
        let status = match &outcome {
            Outcome::Unique(solution) if spare.find(&mut prober, puzzle, solution).is_err() => {
                Status::Stopped
            }
            outcome => outcome.into(),
        };
        Redundant { status, spare, message: source.message_for(&outcome), outcome }
    }
}

slow_question!(RedundantOptions -> Redundant);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Spare {
    givens: Vec<Cell>,
    constraints: Vec<Constraint>,
}

impl Spare {
    fn find(
        &mut self,
        prober: &mut Prober,
        puzzle: &Puzzle,
        solution: &Grid,
    ) -> Result<(), Stopped> {
        let puzzle = with_removable_givens(puzzle);
        for cell in given_cells(&puzzle) {
            if prober.without_givens(&puzzle, &[cell])?.is_some() {
                self.givens.push(cell);
            }
        }
        for constraint in puzzle.rules().constraints() {
            if let Some(rest) = without_constraint(&puzzle, constraint, solution)
                && prober.count(&rest, 2)? == 1
            {
                self.constraints.push(constraint.clone());
            }
        }
        Ok(())
    }
}

/// The answer of [`redundant`]. After a stop, its lists have what was found until then.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Redundant {
    status: Status,
    spare: Spare,
    outcome: Outcome,
    message: Option<String>,
}

impl Redundant {
    /// [`Status::Unique`] if the lists are complete, and otherwise why they are not.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The cells of the redundant givens, in row order.
    pub fn givens(&self) -> &[Cell] {
        &self.spare.givens
    }

    /// The redundant constraints, in the puzzle's order.
    pub fn constraints(&self) -> &[Constraint] {
        &self.spare.constraints
    }

    /// What the proof of uniqueness found.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// What is wrong in words, where the status leaves something to say.
    pub fn message(&self) -> Option<&str> {
        self.message.as_deref()
    }
}
