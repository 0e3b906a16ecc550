use sudoku_grid::{Puzzle, Symbols};
use sudoku_logic::{Depth, Grade, players};
use sudoku_solver::{Goal, Outcome};

use super::reasoner::Reasoner;
use super::scale::ScaleChoice;
use super::step::Step;
use super::steps::{AnyGrade, Steps, position_after};
use crate::error::Error;
use crate::puzzle_ref::PuzzleRef;
use crate::question::{Question, ask};
use crate::search::{SearchOptions, solve_all};
use crate::status::Status;
use crate::threads::Pace;
use crate::unsupported::answer_supported;

/// Solves a puzzle step by step, always by the easiest technique, if it has exactly one solution.
///
/// ```
/// use sudoku_toolkit::{ExplainOptions, Puzzle, explain};
///
/// let puzzle: Puzzle = "1..43..2.1..43..".parse()?;
/// let explained = explain(&puzzle, &ExplainOptions::new())?;
/// assert_eq!(explained.steps().len(), 9);
/// assert_eq!(explained.steps()[0].technique(), Some("full-house"));
/// # Ok::<(), sudoku_toolkit::Error>(())
/// ```
pub fn explain<'a>(
    puzzle: impl Into<PuzzleRef<'a>>,
    options: &ExplainOptions,
) -> Result<Explained, Error> {
    ask(options, puzzle.into())
}

/// The options of [`explain`].
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ExplainOptions {
    reasoner: Reasoner,
    ends_at_a_digit: bool,
}

impl ExplainOptions {
    /// All the steps, with every technique.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reasons on this scale, or with these techniques of either scale.
    /// A puzzle that they do not finish is [`Status::Stuck`].
    pub fn scale(mut self, choice: impl Into<ScaleChoice>) -> Self {
        self.reasoner.choice = choice.into();
        self
    }

    /// Whether to end with the first step that places a digit.
    pub fn next_digit(self, ends_at_a_digit: bool) -> Self {
        Self { ends_at_a_digit, ..self }
    }

    /// Searches within these limits.
    pub fn search(mut self, search: impl Into<SearchOptions>) -> Self {
        self.reasoner.search = search.into();
        self
    }

    /// Unstable, for this project's jobs: the steps one at a time, or else why the puzzle is not
    /// unique.
    #[doc(hidden)]
    pub fn stream(&mut self, puzzle: PuzzleRef<'_>) -> Result<Result<Steps, Outcome>, Error> {
        self.reasoner.choice.check(puzzle.puzzle().rules())?;
        Ok(match self.reasoner.solver().solve(puzzle.puzzle()) {
            Outcome::Unique(_) => Ok(self.steps(puzzle)),
            outcome => Err(outcome),
        })
    }

    fn steps(&mut self, puzzle: PuzzleRef<'_>) -> Steps {
        let path = self.reasoner.path(puzzle.puzzle(), None);
        Steps::new(path, Depth::Step, puzzle.symbols(), self.ends_at_a_digit)
    }

    fn answer(&mut self, puzzle: PuzzleRef<'_>, outcome: Outcome) -> Explained {
        let (mut steps, mut status, mut grade) = (Vec::new(), Status::from(&outcome), None);
        if status == Status::Unique {
            let mut path = self.steps(puzzle);
            steps.extend(&mut path);
            (status, grade) = (path.status(), path.grade());
        }
        let (start, symbols) = (puzzle.puzzle().clone(), puzzle.symbols().clone());
        let message = puzzle.message_for(&outcome);
        Explained { status, steps, grade, start, symbols, outcome, message }
    }
}

impl Question for ExplainOptions {
    type Answer = Explained;

    fn pace(&self) -> Pace {
        Pace::Slow
    }

    fn search_mut(&mut self) -> Option<&mut SearchOptions> {
        Some(&mut self.reasoner.search)
    }

    fn validate(&self) -> Result<(), Error> {
        self.reasoner.search.validate()
    }

    fn answer_all(&mut self, puzzles: &[PuzzleRef<'_>]) -> Vec<Result<Explained, Error>> {
        let choice = self.reasoner.choice;
        answer_supported(&|rules| choice.check(rules), puzzles, |puzzles| {
            let outcomes = solve_all(&mut self.reasoner.solver(), Goal::Unique, puzzles);
            outcomes.map(|(puzzle, outcome)| Ok(self.answer(puzzle, outcome))).collect()
        })
    }
}

/// The answer of [`explain`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explained {
    status: Status,
    steps: Vec<Step>,
    pub(crate) grade: Option<AnyGrade>,
    start: Puzzle,
    pub(crate) symbols: Symbols,
    outcome: Outcome,
    message: Option<String>,
}

impl Explained {
    /// [`Status::Unique`] if all the steps that were asked for are there.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The steps, as far as they got.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The position after this many steps, or after all of them if there are fewer.
    pub fn position(&self, steps: usize) -> Puzzle {
        position_after(&self.start, &self.steps[..steps.min(self.steps.len())])
    }

    /// The grade on the Explainer's scale, if its steps fill the grid.
    pub fn grade(&self) -> Option<Grade> {
        self.grade?.explainer()
    }

    /// The grade on the players' scale, if its steps fill the grid.
    pub fn players_grade(&self) -> Option<players::Grade> {
        self.grade?.players()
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
