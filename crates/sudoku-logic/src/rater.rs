use std::fmt;

use sudoku_grid::{Limits, Puzzle, Rules, Stopped};

use crate::board::Board;
use crate::scale::Search;
use crate::{Error, Grade, Level, Path, Rating, Techniques, classic};

/// Solves puzzles step by step, always by the easiest technique that applies.
///
/// Keep one for many puzzles: it holds on to its tables for as long as the rules stay the same.
///
/// It does not check that a puzzle has exactly one solution, so do that first. With several, the
/// [uniqueness techniques](Techniques::UNIQUENESS) may settle on any or none of them, and the
/// deepest chains search for hours before they give up. Only [`finishes`](Self::finishes) is meant
/// for such puzzles.
///
/// Under rules that it does not [support](Self::supports) it takes no step, so every puzzle is
/// stuck, and [`level`](Self::level) gives up at once.
#[derive(Clone)]
pub struct Rater {
    allowed: Techniques,
    limits: Limits,
    board: Option<Board>,
}

impl Rater {
    /// A rater with every technique and no limit, whose ratings are those of the scale.
    pub fn new() -> Self {
        Self { allowed: Techniques::ALL, limits: Limits::none(), board: None }
    }

    /// Refuses rules with a constraint, such as a cage, by its name.
    pub fn supports(rules: &Rules) -> Result<(), Error> {
        rules
            .constraints()
            .first()
            .map_or(Ok(()), |it| Err(Error::UnsupportedConstraint(it.kind())))
    }

    /// Allows only these techniques.
    #[must_use]
    pub fn techniques(self, techniques: Techniques) -> Self {
        Self { allowed: techniques, ..self }
    }

    /// Holds each call, and each path, to these limits.
    #[must_use]
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Follows the whole path and grades it.
    pub fn rate(&mut self, puzzle: &Puzzle) -> Result<Grade, Stopped> {
        self.walk(puzzle, self.allowed, Rating::UNSOLVED)
    }

    /// What [`rate`](Self::rate) gives for a puzzle that is solved within the ceiling. For any
    /// other it is `None`, without a look at the techniques above the ceiling.
    pub fn rate_up_to(
        &mut self,
        puzzle: &Puzzle,
        ceiling: Rating,
    ) -> Result<Option<Grade>, Stopped> {
        Ok(Some(self.walk(puzzle, self.allowed, ceiling)?).filter(Grade::is_solved))
    }

    /// The level alone, which takes no search for chains.
    pub fn level(&mut self, puzzle: &Puzzle) -> Result<Level, Stopped> {
        Self::supports(puzzle.rules()).or(Err(Stopped))?;
        Ok(self.level_up_to(puzzle, Level::Expert)?.unwrap_or(Level::Extreme))
    }

    /// Unstable, for this project's generator: the level of what [`rate_up_to`](Self::rate_up_to)
    /// gives for this level's ceiling.
    #[doc(hidden)]
    pub fn level_up_to(
        &mut self,
        puzzle: &Puzzle,
        ceiling: Level,
    ) -> Result<Option<Level>, Stopped> {
        self.level_with(puzzle, self.allowed, *ceiling.ratings().end())
    }

    /// Whether steps up to the ceiling fill the grid without the
    /// [uniqueness techniques](Techniques::UNIQUENESS). That proves the solution unique.
    pub fn finishes(&mut self, puzzle: &Puzzle, ceiling: Rating) -> Result<bool, Stopped> {
        Ok(self.level_with(puzzle, self.allowed - Techniques::UNIQUENESS, ceiling)?.is_some())
    }

    /// The steps that [`rate`](Self::rate) takes, with their evidence, each found when it is asked
    /// for. The limits apply to all of them together.
    ///
    /// For a hint, pass the player's position, with the entries as givens and the pencil marks as
    /// [restrictions](Puzzle::restricted_to), and take the first step.
    pub fn path(&mut self, puzzle: &Puzzle) -> Path {
        Path::new(self.load(puzzle).clone(), self.allowed, self.limits.start())
    }

    fn load(&mut self, puzzle: &Puzzle) -> &mut Board {
        if let Some(board) = &mut self.board {
            board.load(puzzle);
        }
        self.board.get_or_insert_with(|| Board::new(puzzle))
    }

    fn level_with(
        &mut self,
        puzzle: &Puzzle,
        allowed: Techniques,
        ceiling: Rating,
    ) -> Result<Option<Level>, Stopped> {
        if classic::can_tell(puzzle, allowed, ceiling) {
            return classic::level(puzzle, allowed, ceiling, &mut self.board, &self.limits.start());
        }
        let grade = self.walk(puzzle, allowed, ceiling)?;
        Ok(grade.is_solved().then(|| grade.level()))
    }

    fn walk(
        &mut self,
        puzzle: &Puzzle,
        allowed: Techniques,
        ceiling: Rating,
    ) -> Result<Grade, Stopped> {
        let meter = self.limits.start();
        let board = self.load(puzzle);
        if classic::takes(puzzle, allowed) {
            return classic::grade(puzzle, board, allowed, ceiling, &meter);
        }
        let mut grade = Grade::BLANK;
        while !board.is_solved() {
            let Some(step) = Search::new(board, allowed, &meter).next_step(ceiling)? else {
                return Ok(grade.stuck());
            };
            grade.record(&step);
            step.apply(board);
        }
        Ok(grade)
    }
}

impl Default for Rater {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Rater {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rater").field("techniques", &self.allowed).finish_non_exhaustive()
    }
}
