use sudoku_generator::Symmetry;
use sudoku_grid::{Cell, Constraint, Grid, Puzzle, Stopped, Symbols};
use sudoku_logic::{Level, Scale};
use sudoku_permutations::Seed;
use sudoku_solver::Outcome;

use super::edits::{given_cells, with_removable_givens};
use super::prober::Prober;
use super::remover::{Levels, Part, Remover};
use crate::error::Error;
use crate::puzzle_ref::PuzzleRef;
use crate::question::{Question, ask};
use crate::reasoning::{RateOptions, ScaleChoice};
use crate::search::SearchOptions;
use crate::status::Status;
use crate::threads::Pace;

/// Removes the givens of a unique puzzle in a random order, until none can go.
///
/// ```
/// use sudoku_toolkit::{CheckOptions, MinimizeOptions, Puzzle, Seed, check, minimize};
///
/// let full: Puzzle = "1234 3412 2143 4321".parse()?;
/// let minimized = minimize(&full, &MinimizeOptions::new().seed(Seed::new(7)))?;
/// assert_eq!(check(&minimized, &CheckOptions::new().minimal(true))?.is_minimal(), Some(true));
/// # Ok::<(), sudoku_toolkit::Error>(())
/// ```
///
/// A puzzle that lacks the symmetry to be kept, or is already above the level, is refused.
pub fn minimize<'a>(
    puzzle: impl Into<PuzzleRef<'a>>,
    options: &MinimizeOptions,
) -> Result<Minimized, Error> {
    ask(options, puzzle.into())
}

/// The options of [`minimize`].
#[derive(Clone, Debug)]
#[must_use]
pub struct MinimizeOptions {
    search: SearchOptions,
    seed: Seed,
    pub(crate) index: u64,
    symmetry: Symmetry,
    level: Option<Level>,
    keeps_level: bool,
    scale: ScaleChoice,
    removes_constraints: bool,
}

impl MinimizeOptions {
    /// With the seed 0, and a minute for each puzzle.
    pub fn new() -> Self {
        Self {
            search: SearchOptions::new(),
            seed: Seed::new(0),
            index: 0,
            symmetry: Symmetry::empty(),
            level: None,
            keeps_level: false,
            scale: ScaleChoice::default(),
            removes_constraints: false,
        }
    }

    /// Decides the order in which givens are tried, and so which of them are left.
    pub fn seed(self, seed: Seed) -> Self {
        Self { seed, ..self }
    }

    /// For the puzzle at this place in a run, from 0. Each place has its own stream of the seed.
    pub fn index(self, index: u64) -> Self {
        Self { index, ..self }
    }

    /// Keeps this symmetry of the pattern of givens.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Lets the puzzle get no harder than this.
    pub fn level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Whether the puzzle must stay at the level that it has.
    pub fn keep_level(self, keeps_level: bool) -> Self {
        Self { keeps_level, ..self }
    }

    /// The scale of the level. The default is the Explainer's, and the players' for a puzzle with
    /// constraints.
    pub fn scale(self, scale: Scale) -> Self {
        Self { scale: scale.into(), ..self }
    }

    /// Whether to remove constraints too, after the givens.
    pub fn remove_constraints(self, removes_constraints: bool) -> Self {
        Self { removes_constraints, ..self }
    }

    /// Searches within these limits.
    pub fn search(self, search: impl Into<SearchOptions>) -> Self {
        Self { search: search.into(), ..self }
    }

    fn answer(&self, source: PuzzleRef<'_>, index: u64) -> Result<Minimized, Error> {
        let (mut prober, original) = (Prober::new(&self.search), source.puzzle());
        let outcome = prober.outcome(original);
        let (mut puzzle, mut status) = (original.clone(), Status::from(&outcome));
        let mut removed_constraints = Vec::new();
        if let Outcome::Unique(solution) = &outcome {
            let orbits = self.symmetry.orbits(original.size());
            let parts = self.parts_of(original, &orbits, index)?;
            puzzle = with_removable_givens(original);
            let ended = self.levels_for(original, &prober)?.and_then(|levels| {
                let mut remover = Remover { prober, levels, solution };
                remover.run(&mut puzzle, parts, &mut removed_constraints)
            });
            status = ended.map_or(Status::Stopped, |()| status);
        }
        let mut removed_givens = given_cells(original);
        removed_givens.retain(|&cell| puzzle.givens().get(cell).is_none());
        Ok(Minimized {
            status,
            puzzle,
            symbols: source.symbols().clone(),
            removed_givens,
            removed_constraints,
            message: source.message_for(&outcome),
            outcome,
        })
    }

    /// What may be removed, in the order in which it is tried.
    fn parts_of<'a>(
        &self,
        puzzle: &'a Puzzle,
        orbits: &'a [Vec<Cell>],
        index: u64,
    ) -> Result<Vec<Part<'a>>, Error> {
        let (mut parts, mut random) = (Vec::new(), self.seed.stream(index));
        for orbit in orbits {
            let find = |is_given: bool| {
                orbit.iter().copied().find(|&cell| puzzle.givens().get(cell).is_some() == is_given)
            };
            match (find(true), find(false)) {
                (Some(given), Some(blank)) => {
                    return Err(Error::NotSymmetric { symmetry: self.symmetry, given, blank });
                }
                (Some(_), None) => parts.push(Part::Givens(orbit)),
                _ => {}
            }
        }
        random.shuffle(&mut parts);
        if self.removes_constraints {
            let givens = parts.len();
            parts.extend(puzzle.rules().constraints().iter().map(Part::Constraint));
            random.shuffle(&mut parts[givens..]);
        }
        Ok(parts)
    }

    fn levels_for(
        &self,
        puzzle: &Puzzle,
        prober: &Prober,
    ) -> Result<Result<Option<Levels>, Stopped>, Error> {
        if self.level.is_none() && !self.keeps_level {
            return Ok(Ok(None));
        }
        let rating = RateOptions::new().level_only(true).scale(self.scale).search(prober.search());
        let rated = ask(&rating, puzzle.into())?;
        let allowed = match (rated.level(), self.level) {
            (None, _) => return Ok(Err(Stopped)),
            (Some(level), Some(most)) if level > most => {
                return Err(Error::AboveLevel { level, most });
            }
            (Some(_), Some(most)) => Level::Easy..=most,
            (Some(level), None) => level..=level,
        };
        // The default scale would change as the last constraint goes.
        Ok(Ok(Some(Levels { rating: rating.scale(rated.scale()), allowed })))
    }
}

impl Default for MinimizeOptions {
    fn default() -> Self {
        Self::new()
    }
}

impl Question for MinimizeOptions {
    type Answer = Minimized;

    fn pace(&self) -> Pace {
        Pace::Slow
    }

    fn search_mut(&mut self) -> Option<&mut SearchOptions> {
        Some(&mut self.search)
    }

    fn validate(&self) -> Result<(), Error> {
        if self.keeps_level && self.level.is_some() {
            return Err(Error::Conflict { option: "a level", other: "keeping the level" });
        }
        self.search.validate()
    }

    /// The first puzzle has the index of the options, and the others follow it.
    fn answer_all(&mut self, puzzles: &[PuzzleRef<'_>]) -> Vec<Result<Minimized, Error>> {
        let answer = |(&puzzle, place)| self.answer(puzzle, self.index.wrapping_add(place));
        puzzles.iter().zip(0..).map(answer).collect()
    }
}

/// The answer of [`minimize`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Minimized {
    status: Status,
    puzzle: Puzzle,
    symbols: Symbols,
    removed_givens: Vec<Cell>,
    removed_constraints: Vec<Constraint>,
    outcome: Outcome,
    message: Option<String>,
}

impl Minimized {
    /// [`Status::Unique`] if nothing more can go, and otherwise why the work was not finished.
    pub fn status(&self) -> Status {
        self.status
    }

    /// What is left of the puzzle. It has the same solutions, also after a stop.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The solution, if it was proved unique.
    pub fn solution(&self) -> Option<&Grid> {
        if let Outcome::Unique(solution) = &self.outcome { Some(solution) } else { None }
    }

    /// The cells whose givens are gone, in row order.
    pub fn removed_givens(&self) -> &[Cell] {
        &self.removed_givens
    }

    /// The constraints that are gone, in the order in which they went.
    pub fn removed_constraints(&self) -> &[Constraint] {
        &self.removed_constraints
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

impl<'a> From<&'a Minimized> for PuzzleRef<'a> {
    fn from(minimized: &'a Minimized) -> Self {
        let puzzle = Self::new(&minimized.puzzle).with_symbols(&minimized.symbols);
        puzzle.with_solution(minimized.solution())
    }
}
