use sudoku_grid::Stopped;
use sudoku_solver::{Goal, Outcome};

use crate::error::Error;
use crate::flaw::Flaw;
use crate::puzzle_ref::PuzzleRef;
use crate::question::{Question, ask};
use crate::search::{SearchOptions, solve_all};
use crate::status::Status;
use crate::threads::Pace;

/// Decides whether a puzzle has exactly one solution, and verifies any that came with it.
///
/// ```
/// use sudoku_toolkit::{CheckOptions, Grid, Puzzle, PuzzleRef, Status, check};
///
/// let (puzzle, stated): (Puzzle, Grid) = ("1..43..2.1..43..".parse()?, "123434122143432.".parse()?);
/// let checked = check(PuzzleRef::new(&puzzle).with_solution(&stated), &CheckOptions::new())?;
/// assert_eq!(checked.status(), Status::WrongSolution);
/// assert_eq!(checked.message(), Some("the stated solution leaves r4c4 blank"));
/// # Ok::<(), sudoku_toolkit::Error>(())
/// ```
pub fn check<'a>(
    puzzle: impl Into<PuzzleRef<'a>>,
    options: &CheckOptions,
) -> Result<Checked, Error> {
    ask(options, puzzle.into())
}

/// The options of [`check`].
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct CheckOptions {
    search: SearchOptions,
    asks_minimal: bool,
}

impl CheckOptions {
    /// Uniqueness alone, without a time limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether to ask also if the puzzle needs every one of its givens.
    pub fn minimal(self, asks_minimal: bool) -> Self {
        Self { asks_minimal, ..self }
    }

    /// Searches within these limits.
    pub fn search(self, search: impl Into<SearchOptions>) -> Self {
        Self { search: search.into(), ..self }
    }

    /// `verdicts` tell which of the unique puzzles are minimal, if that is asked.
    fn answer(
        &self,
        puzzle: PuzzleRef<'_>,
        outcome: Outcome,
        verdicts: &mut impl Iterator<Item = Result<bool, Stopped>>,
    ) -> Checked {
        let is_minimal = match outcome {
            Outcome::Stopped => Err(Stopped),
            _ if !self.asks_minimal => Ok(None),
            Outcome::Unique(_) => verdicts.next().transpose(),
            _ => Ok(Some(false)),
        };
        // To compare with the solver's own is much quicker than to go through the rules.
        let is_right =
            |stated| outcome.solution() == Some(stated) || puzzle.puzzle().is_solved_by(stated);
        let wrong = puzzle.solution().filter(|&stated| !is_right(stated));
        Checked {
            is_stopped: is_minimal.is_err(),
            is_minimal: is_minimal.unwrap_or(None),
            has_wrong_solution: wrong.is_some(),
            message: match wrong {
                Some(stated) => Some(match puzzle.solution_fault() {
                    Some(fault) => fault.to_owned(),
                    None => format!("the stated solution {}", Flaw::of(stated, puzzle).1),
                }),
                None => puzzle.message_for(&outcome),
            },
            outcome,
        }
    }
}

impl Question for CheckOptions {
    type Answer = Checked;

    fn pace(&self) -> Pace {
        if self.asks_minimal { Pace::Uneven } else { Pace::Quick }
    }

    fn search_mut(&mut self) -> Option<&mut SearchOptions> {
        Some(&mut self.search)
    }

    fn validate(&self) -> Result<(), Error> {
        self.search.validate()
    }

    fn answer_all(&mut self, puzzles: &[PuzzleRef<'_>]) -> Vec<Result<Checked, Error>> {
        let mut solver = self.search.solver_or(None);
        let outcomes = Vec::from_iter(solve_all(&mut solver, Goal::Unique, puzzles));
        let unique = outcomes.iter().filter_map(|(puzzle, outcome)| match outcome {
            Outcome::Unique(solution) if self.asks_minimal => Some((puzzle.puzzle(), solution)),
            _ => None,
        });
        let verdicts = &mut solver.are_minimal(&Vec::from_iter(unique)).into_iter();
        outcomes
            .into_iter()
            .map(|(puzzle, outcome)| Ok(self.answer(puzzle, outcome, verdicts)))
            .collect()
    }
}

/// The answer of [`check`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checked {
    outcome: Outcome,
    is_stopped: bool,
    is_minimal: Option<bool>,
    has_wrong_solution: bool,
    message: Option<String>,
}

impl Checked {
    /// [`Status::WrongSolution`] if the stated solution is not one, whatever else is true.
    pub fn status(&self) -> Status {
        match self {
            Self { has_wrong_solution: true, .. } => Status::WrongSolution,
            Self { is_stopped: true, .. } => Status::Stopped,
            Self { outcome, .. } => outcome.into(),
        }
    }

    /// Whether a limit was reached before all was checked.
    pub fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// Whether it is unique and needs every given. `None` if that was not asked, or not decided.
    pub fn is_minimal(&self) -> Option<bool> {
        self.is_minimal
    }

    /// What the search for solutions found.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// What is wrong in words, where the status leaves something to say.
    pub fn message(&self) -> Option<&str> {
        self.message.as_deref()
    }
}
