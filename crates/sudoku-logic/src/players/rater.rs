use std::fmt;

use sudoku_grid::{Cell, Digit, Limits, Puzzle, Stopped};

use super::path::Path;
use super::position::Position;
use super::search::{Detail, Goal};
use super::{Grade, Step, Technique, Techniques, stages};
use crate::Level;
use crate::board::Mark;

/// Solves puzzles by the simplest step that applies, and leaves out those that nothing needs.
///
/// Keep one for many puzzles: it holds on to its tables for as long as the rules stay the same.
///
/// It does not check that a puzzle has exactly one solution, so do that first. Only
/// [`finishes`](Self::finishes) is meant for other puzzles.
#[derive(Clone)]
pub struct Rater {
    allowed: Techniques,
    limits: Limits,
    position: Option<Position>,
}

impl Rater {
    /// A rater with the [standard](Techniques::STANDARD) techniques and no limit.
    pub fn new() -> Self {
        Self { allowed: Techniques::STANDARD, limits: Limits::none(), position: None }
    }

    /// Allows only these techniques.
    #[must_use]
    pub fn techniques(self, allowed: Techniques) -> Self {
        Self { allowed, ..self }
    }

    /// Holds each call, and each path, to these limits.
    #[must_use]
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Follows the whole path and grades it.
    pub fn rate(&mut self, puzzle: &Puzzle) -> Result<Grade, Stopped> {
        let mut path = self.start(puzzle, Detail::Premises);
        while path.advance().transpose()?.is_some() {}
        Ok(path.grade())
    }

    /// The level alone, which takes no search for chains.
    pub fn level(&mut self, puzzle: &Puzzle) -> Result<Level, Stopped> {
        let allowed = self.allowed & Techniques::up_to(Level::Expert);
        Ok(self.walk(puzzle, allowed, None)?.unwrap_or(Level::Extreme))
    }

    /// Whether the allowed techniques fill the grid without the
    /// [uniqueness techniques](Techniques::UNIQUENESS). That proves the solution unique.
    pub fn finishes(&mut self, puzzle: &Puzzle) -> Result<bool, Stopped> {
        Ok(self.walk(puzzle, self.allowed - Techniques::UNIQUENESS, None)?.is_some())
    }

    /// The steps that [`rate`](Self::rate) takes. The limits apply to all of them together.
    ///
    /// For a hint, pass the player's position, with the entries as givens and the pencil marks as
    /// [restrictions](Puzzle::restricted_to), and go [digit by digit](Path::digit_by_digit).
    pub fn path(&mut self, puzzle: &Puzzle) -> Path {
        self.start(puzzle, Detail::Words)
    }

    /// Unstable, for the generator: the first position of a puzzle, with its pencil marks, in which
    /// this technique is the simplest that applies.
    #[doc(hidden)]
    pub fn position_for(
        &mut self,
        puzzle: &Puzzle,
        technique: Technique,
    ) -> Result<Option<Puzzle>, Stopped> {
        let is_reached = self.walk(puzzle, self.allowed, Some(technique))?.is_some();
        let at = self.position.as_ref().filter(|at| is_reached && !at.is_solved());
        Ok(at.map(|at| at.board.to_puzzle()))
    }

    /// Every step of the allowed techniques that applies to a position, even where an easier one
    /// is at hand. Of steps with one technique and one effect, it gives the shortest. It looks for
    /// [forcing](Techniques::FORCING) steps only if there is no other.
    pub fn steps(&mut self, position: &Puzzle, query: &Query) -> Listing {
        let (allowed, meter, size) = (self.allowed, self.limits.start(), position.size());
        let at = self.load(position);
        query.original.iter().for_each(|original| at.set_original(original));
        let is_candidate = |&(cell, digit): &(Cell, Digit)| {
            size.contains(cell) && at.candidates(size.index_of(cell)).contains(digit.index())
        };
        if query.removing.is_some_and(|it| !is_candidate(&it)) {
            return Listing { steps: Vec::new(), is_cut: false, is_stopped: false };
        }
        let removing =
            query.removing.map(|(cell, digit)| Mark::new(size.index_of(cell), digit.index()));
        let goal = Goal::All { most: query.most, removing };
        let (mut found, ending) = stages::find(at, allowed, goal, Detail::Words, &meter);
        let is_cut = found.len() > query.most;
        found.truncate(query.most);
        sudoku_grid::sort::by_number(&mut found, |step| step.score() as usize);
        let steps = found.into_iter().map(|finding| Step::new(at, finding)).collect();
        Listing { steps, is_cut, is_stopped: ending.is_err() }
    }

    fn start(&mut self, puzzle: &Puzzle, detail: Detail) -> Path {
        Path::new(self.load(puzzle).clone(), self.allowed, detail, self.limits.start())
    }

    fn load(&mut self, puzzle: &Puzzle) -> &mut Position {
        super::build::require_built();
        self.position.iter_mut().for_each(|position| position.load(puzzle));
        self.position.get_or_insert_with(|| Position::new(puzzle))
    }

    /// Takes every step, needed or not, up to the end or to a technique. `None` if it gets stuck.
    fn walk(
        &mut self,
        puzzle: &Puzzle,
        allowed: Techniques,
        until: Option<Technique>,
    ) -> Result<Option<Level>, Stopped> {
        let (meter, mut level) = (self.limits.start(), Level::Easy);
        let at = self.load(puzzle);
        while !at.is_solved() {
            let (found, ending) = stages::find(at, allowed, Goal::Best, Detail::Effect, &meter);
            ending?;
            let Some(step) = found.first() else { return Ok(None) };
            if until == Some(step.technique) {
                break;
            }
            level = level.max(step.technique.level());
            step.apply(at);
        }
        Ok(Some(level))
    }
}

impl Default for Rater {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Rater {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rater").field(&self.allowed).finish()
    }
}

/// Which steps [`Rater::steps`] is to list.
#[derive(Clone, Debug)]
#[must_use]
pub struct Query {
    most: usize,
    removing: Option<(Cell, Digit)>,
    original: Option<Puzzle>,
}

impl Query {
    /// The length at which a list is cut, unless [another](Self::limit) is given.
    pub const DEFAULT_LIMIT: usize = 1000;

    /// Every step, up to the default number.
    pub fn new() -> Self {
        Self { most: Self::DEFAULT_LIMIT, removing: None, original: None }
    }

    /// Lists no more than this many. Easier techniques are looked for first.
    pub fn limit(self, most: usize) -> Self {
        Self { most, ..self }
    }

    /// Lists only the steps that remove this candidate, or place a digit that rules it out.
    pub fn removes(self, cell: Cell, digit: Digit) -> Self {
        Self { removing: Some((cell, digit)), ..self }
    }

    /// Takes the position as rightly reached from this puzzle, which must have the same rules and
    /// one solution. Some rectangles can be seen only by telling entries from givens.
    pub fn original(self, puzzle: Puzzle) -> Self {
        Self { original: Some(puzzle), ..self }
    }
}

impl Default for Query {
    fn default() -> Self {
        Self::new()
    }
}

/// The answer of [`Rater::steps`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listing {
    /// The steps, from the lowest score.
    pub steps: Vec<Step>,
    /// Whether there are more than were asked for.
    pub is_cut: bool,
    /// Whether a limit was reached before all were found.
    pub is_stopped: bool,
}
