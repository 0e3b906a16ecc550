mod additions;
mod changes;
mod conflict;
mod findings;

use sudoku_grid::{Cell, Grid, Puzzle, Symbols};
use sudoku_solver::Outcome;

pub use self::changes::Change;
use self::findings::Findings;
use super::edits::with_removable_givens;
use super::prober::Prober;
use crate::error::Error;
use crate::puzzle_ref::PuzzleRef;
use crate::question::{ask, slow_question};
use crate::search::SearchOptions;
use crate::status::Status;

/// Changes as few givens as it can, so that a puzzle has exactly one solution.
///
/// With several solutions it adds givens. With none it also replaces them, and names some that
/// conflict. Where one or two changes are enough, it finds the fewest.
///
/// ```
/// use sudoku_toolkit::{Cell, Puzzle, RepairOptions, Status, repair};
///
/// let mistyped: Puzzle = "1..4 3..2 .1.. 44..".parse()?;
/// let repaired = repair(&mistyped, &RepairOptions::new())?;
/// assert_eq!((repaired.status(), repaired.changes().len()), (Status::Unique, 1));
/// assert_eq!(repaired.conflict(), Some(&[Cell::new(3, 0), Cell::new(3, 1)][..]));
/// # Ok::<(), sudoku_toolkit::Error>(())
/// ```
///
/// If a solution comes with the puzzle and is one, the added givens are taken from it. Among single
/// changes, one that leads to that solution is preferred.
pub fn repair<'a>(
    puzzle: impl Into<PuzzleRef<'a>>,
    options: &RepairOptions,
) -> Result<Repaired, Error> {
    ask(options, puzzle.into())
}

/// The options of [`repair`].
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct RepairOptions {
    search: SearchOptions,
}

impl RepairOptions {
    /// With a minute for each puzzle.
    pub fn new() -> Self {
        Self::default()
    }

    /// Searches within these limits.
    pub fn search(self, search: impl Into<SearchOptions>) -> Self {
        Self { search: search.into() }
    }

    fn answer(&self, source: PuzzleRef<'_>) -> Repaired {
        let (prober, original) = (&mut Prober::new(&self.search), source.puzzle());
        let (outcome, mut found) = (prober.outcome(original), Findings::default());
        let ended = match &outcome {
            Outcome::Unique(solution) => {
                found.repaired = Some((original.clone(), solution.clone()));
                found.is_fewest = true;
                Ok(())
            }
            Outcome::Multiple(..) => found.for_several(prober, original, source.solution()),
            Outcome::Stopped => Ok(()),
            _ => found.for_none(prober, &with_removable_givens(original), source.solution()),
        };
        let (puzzle, solution) = found.repaired.take().unzip();
        let puzzle = puzzle.unwrap_or_else(|| original.clone());
        let is_hopeless = found.conflict.as_ref().is_some_and(Vec::is_empty);
        Repaired {
            status: match (ended, &solution) {
                (Err(_), _) => Status::Stopped,
                (Ok(()), Some(_)) => Status::Unique,
                (Ok(()), None) => Status::from(&outcome),
            },
            changes: Change::between(original, &puzzle),
            puzzle,
            solution,
            symbols: source.symbols().clone(),
            found,
            message: match is_hopeless {
                true => Some("there is no solution even without the givens".to_owned()),
                false => source.message_for(&outcome),
            },
            outcome,
        }
    }
}

slow_question!(RepairOptions -> Repaired);

/// The answer of [`repair`]. After a stop it has what was found until then, which may be a repair.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repaired {
    status: Status,
    puzzle: Puzzle,
    solution: Option<Grid>,
    symbols: Symbols,
    changes: Vec<Change>,
    found: Findings,
    outcome: Outcome,
    message: Option<String>,
}

impl Repaired {
    /// [`Status::Unique`] if the puzzle now has one solution and no limit was reached. If the rules
    /// and pencil marks allow no solution at all, it is the status that the puzzle had.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The puzzle after the [changes](Self::changes).
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Its only solution, if it has just one.
    pub fn solution(&self) -> Option<&Grid> {
        self.solution.as_ref()
    }

    /// What was changed, in row order.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// Whether it was proved that fewer changes would not do.
    pub fn is_fewest(&self) -> bool {
        self.found.is_fewest
    }

    /// Every change that by itself would give one solution, in row order. For a puzzle with several
    /// solutions, these are additions.
    pub fn single_changes(&self) -> &[Change] {
        &self.found.single_changes
    }

    /// For a puzzle without a solution: givens that have none by themselves, but would have one
    /// without any of them. They are in row order. If there are none, the fault is in the rules or
    /// the pencil marks.
    pub fn conflict(&self) -> Option<&[Cell]> {
        self.found.conflict.as_deref()
    }

    /// Whether it was proved that no [conflict](Self::conflict) has fewer givens.
    pub fn is_smallest_conflict(&self) -> bool {
        self.found.is_smallest_conflict
    }

    /// What the search for solutions found before any change.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// What was wrong in words, where the outcome leaves something to say.
    pub fn message(&self) -> Option<&str> {
        self.message.as_deref()
    }
}

impl<'a> From<&'a Repaired> for PuzzleRef<'a> {
    fn from(repaired: &'a Repaired) -> Self {
        let puzzle = Self::new(&repaired.puzzle).with_symbols(&repaired.symbols);
        puzzle.with_solution(repaired.solution())
    }
}
