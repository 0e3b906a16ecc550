use std::time::Duration;

use sudoku_grid::{Puzzle, Stopped};
use sudoku_logic::{Grade, Level, Scale, players};
use sudoku_solver::{Goal, Outcome};

use super::reasoner::Reasoner;
use super::scale::ScaleChoice;
use super::steps::AnyGrade;
use crate::error::Error;
use crate::puzzle_ref::PuzzleRef;
use crate::question::{Question, ask};
use crate::search::{DEFAULT_TIME_LIMIT, SearchOptions, solve_all};
use crate::status::Status;
use crate::threads::Pace;
use crate::unsupported::answer_supported;

/// Rates a puzzle that has exactly one solution, by default on the scale of Sudoku Explainer 1.2.1.
///
/// ```
/// use sudoku_toolkit::{Level, Puzzle, RateOptions, Status, rate};
///
/// let (proper, loose): (Puzzle, Puzzle) = ("1..43..2.1..43..".parse()?, "1234............".parse()?);
/// assert_eq!(rate(&proper, &RateOptions::new())?.level(), Some(Level::Easy));
///
/// let refused = rate(&loose, &RateOptions::new())?;
/// assert_eq!((refused.status(), refused.level()), (Status::Multiple, None));
/// # Ok::<(), sudoku_toolkit::Error>(())
/// ```
pub fn rate<'a>(puzzle: impl Into<PuzzleRef<'a>>, options: &RateOptions) -> Result<Rated, Error> {
    ask(options, puzzle.into())
}

/// The options of [`rate`].
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct RateOptions {
    reasoner: Reasoner,
    is_level_only: bool,
}

impl RateOptions {
    /// Unstable, for this project's command: that of every question that reasons or sets.
    #[doc(hidden)]
    pub const DEFAULT_TIME_LIMIT: Duration = DEFAULT_TIME_LIMIT;

    /// The whole grade, with every technique.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reasons on this scale, or with these techniques of either scale.
    /// A puzzle that they do not finish is [`Status::Stuck`].
    pub fn scale(mut self, choice: impl Into<ScaleChoice>) -> Self {
        self.reasoner.choice = choice.into();
        self
    }

    /// Whether to find the level alone, which is quick however hard the puzzle is. This needs
    /// every technique.
    pub fn level_only(self, is_level_only: bool) -> Self {
        Self { is_level_only, ..self }
    }

    /// Searches within these limits.
    pub fn search(mut self, search: impl Into<SearchOptions>) -> Self {
        self.reasoner.search = search.into();
        self
    }

    /// Unstable, for this project's jobs: the level of a puzzle that is known to be unique.
    #[doc(hidden)]
    pub fn level_of_unique(&mut self, puzzle: &Puzzle) -> Result<Level, Stopped> {
        self.reasoner.level(puzzle)
    }

    fn answer(&mut self, puzzle: PuzzleRef<'_>, outcome: Outcome) -> Rated {
        let difficulty = match Status::from(&outcome) {
            Status::Unique => self.rate_unique(puzzle.puzzle()),
            status => Err(status),
        };
        Rated {
            difficulty,
            scale: self.reasoner.choice.under(puzzle.puzzle().rules()).scale(),
            message: puzzle.message_for(&outcome),
            outcome,
        }
    }

    fn rate_unique(&mut self, puzzle: &Puzzle) -> Result<Difficulty, Status> {
        let stopped = |Stopped| Status::Stopped;
        if self.is_level_only {
            return self.level_of_unique(puzzle).map(Difficulty::Level).map_err(stopped);
        }
        let grade = self.reasoner.rate(puzzle).map_err(stopped)?;
        if grade.is_solved() { Ok(Difficulty::Grade(grade)) } else { Err(Status::Stuck) }
    }
}

impl Question for RateOptions {
    type Answer = Rated;

    fn pace(&self) -> Pace {
        if self.is_level_only { Pace::Uneven } else { Pace::Slow }
    }

    fn search_mut(&mut self) -> Option<&mut SearchOptions> {
        Some(&mut self.reasoner.search)
    }

    fn validate(&self) -> Result<(), Error> {
        let choice = self.reasoner.choice;
        if self.is_level_only && choice.allowed != ScaleChoice::from(choice.scale()).allowed {
            return Err(Error::Conflict { option: "the level alone", other: "fewer techniques" });
        }
        self.reasoner.search.validate()
    }

    fn answer_all(&mut self, puzzles: &[PuzzleRef<'_>]) -> Vec<Result<Rated, Error>> {
        let choice = self.reasoner.choice;
        answer_supported(&|rules| choice.check(rules), puzzles, |puzzles| {
            let outcomes = solve_all(&mut self.reasoner.solver(), Goal::Unique, puzzles);
            outcomes.map(|(puzzle, outcome)| Ok(self.answer(puzzle, outcome))).collect()
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Difficulty {
    Level(Level),
    Grade(AnyGrade),
}

/// The answer of [`rate`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rated {
    difficulty: Result<Difficulty, Status>,
    scale: Scale,
    outcome: Outcome,
    message: Option<String>,
}

impl Rated {
    /// [`Status::Unique`] if the puzzle was rated, and otherwise why it was not.
    pub fn status(&self) -> Status {
        self.difficulty.err().unwrap_or(Status::Unique)
    }

    /// The level.
    pub fn level(&self) -> Option<Level> {
        Some(match self.difficulty.ok()? {
            Difficulty::Level(level) => level,
            Difficulty::Grade(grade) => grade.level(),
        })
    }

    /// The scale that the level belongs to.
    pub fn scale(&self) -> Scale {
        self.scale
    }

    /// The ratings and the techniques on the Explainer's scale, unless the level alone was asked for.
    pub fn grade(&self) -> Option<Grade> {
        self.any_grade()?.explainer()
    }

    /// The score and the techniques on the players' scale, unless the level alone was asked for.
    pub fn players_grade(&self) -> Option<players::Grade> {
        self.any_grade()?.players()
    }

    /// Unstable, for this project's jobs.
    #[doc(hidden)]
    pub fn any_grade(&self) -> Option<AnyGrade> {
        match self.difficulty {
            Ok(Difficulty::Grade(grade)) => Some(grade),
            _ => None,
        }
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
