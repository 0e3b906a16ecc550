use std::num::NonZeroU64;

use sudoku_grid::{Candidates, Cell, Digit, DigitSet, Grid, Puzzle, Size, Stopped, Symbols};
use sudoku_solver::{Count, Outcome};

use super::edits::{Edit, possible_clues, restricted};
use super::prober::Prober;
use super::survey::Survey;
use crate::error::Error;
use crate::puzzle_ref::PuzzleRef;
use crate::question::{ask, slow_question};
use crate::search::SearchOptions;
use crate::status::Status;

/// Finds the true candidates: the digits that each cell holds in some solution.
///
/// ```
/// use sudoku_toolkit::{CandidatesOptions, Cell, Count, Digit, Puzzle, candidates};
///
/// let loose: Puzzle = "1234 3412 .... ....".parse()?;
/// let found = candidates(&loose, &CandidatesOptions::new().counts(true))?;
/// let (cell, two) = (Cell::new(2, 0), Digit::new(2).unwrap());
/// assert_eq!(found.candidates().unwrap().get(cell).len(), 2);
/// assert_eq!(found.count(cell, two), Some(Count::Exact(2)));
/// # Ok::<(), sudoku_toolkit::Error>(())
/// ```
pub fn candidates<'a>(
    puzzle: impl Into<PuzzleRef<'a>>,
    options: &CandidatesOptions,
) -> Result<TrueCandidates, Error> {
    ask(options, puzzle.into())
}

/// The options of [`candidates`].
#[derive(Clone, Debug)]
#[must_use]
pub struct CandidatesOptions {
    search: SearchOptions,
    asks_counts: bool,
    limit: u64,
}

impl CandidatesOptions {
    /// A thousand solutions for each candidate.
    pub const DEFAULT_LIMIT: NonZeroU64 = NonZeroU64::new(1000).unwrap();

    /// The candidates alone, with a minute for each puzzle.
    pub fn new() -> Self {
        Self { search: SearchOptions::new(), asks_counts: false, limit: Self::DEFAULT_LIMIT.get() }
    }

    /// Whether to count the solutions that have each candidate.
    pub fn counts(self, asks_counts: bool) -> Self {
        Self { asks_counts, ..self }
    }

    /// Counts no further than this for any one candidate. `None` counts them all.
    pub fn limit(self, limit: Option<NonZeroU64>) -> Self {
        Self { limit: limit.map_or(u64::MAX, NonZeroU64::get), ..self }
    }

    /// Searches within these limits.
    pub fn search(self, search: impl Into<SearchOptions>) -> Self {
        Self { search: search.into(), ..self }
    }

    /// Unstable, for this project's jobs.
    #[doc(hidden)]
    pub fn asks_counts(&self) -> bool {
        self.asks_counts
    }

    fn answer(&self, source: PuzzleRef<'_>) -> TrueCandidates {
        let puzzle = source.puzzle();
        let mut found = Findings {
            first: Vec::new(),
            survey: Survey::new(puzzle),
            counts: self.asks_counts.then(|| Counts::new(puzzle.size(), self.limit)),
        };
        let is_stopped = found.search(&mut Prober::new(&self.search), puzzle).is_err();
        let outcome = match (found.first.pop(), found.first.pop()) {
            (Some(second), Some(first)) => Outcome::Multiple(first, second),
            _ if is_stopped => Outcome::Stopped,
            (Some(only), None) => Outcome::Unique(only),
            _ => Outcome::without_solution(puzzle),
        };
        let undecided = |cell| found.survey.undecided(cell);
        let has_candidates = is_stopped || outcome.solution().is_some();
        TrueCandidates {
            undecided: is_stopped.then(|| Candidates::from_fn(puzzle.size(), undecided)),
            puzzle: match has_candidates {
                true => restricted(puzzle, found.survey.possible),
                false => puzzle.clone(),
            },
            symbols: source.symbols().clone(),
            counts: found.counts.filter(|_| has_candidates && !is_stopped),
            message: source.message_for(&outcome),
            outcome,
        }
    }
}

impl Default for CandidatesOptions {
    fn default() -> Self {
        Self::new()
    }
}

slow_question!(CandidatesOptions -> TrueCandidates);

struct Findings {
    /// Up to two solutions.
    first: Vec<Grid>,
    survey: Survey,
    counts: Option<Counts>,
}

impl Findings {
    /// Where solutions are few, one search lists them all for less than the survey would cost.
    fn search(&mut self, prober: &mut Prober, puzzle: &Puzzle) -> Result<(), Stopped> {
        let few = if puzzle.rules().constraints().is_empty() { 32 } else { 2048 };
        let side = puzzle.size().get() as u64;
        let most = self.counts.as_ref().map_or(few, |it| it.limit.saturating_mul(side).max(few));
        if prober.list(puzzle, most, &mut |solution| self.add(solution))? {
            self.survey.rule_out_the_rest();
            return Ok(());
        }
        self.survey.finish(prober, puzzle)?;
        let Some(counts) = &mut self.counts else { return Ok(()) };
        counts.finish(prober, &restricted(puzzle, self.survey.possible.clone()))
    }

    fn add(&mut self, solution: Grid) {
        self.survey.add(&solution);
        if let Some(counts) = &mut self.counts {
            solution.filled().for_each(|(cell, digit)| *counts.at(cell, digit) += 1);
        }
        if self.first.len() < 2 {
            self.first.push(solution);
        }
    }
}

/// The solutions that were found with each digit in each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Counts {
    size: Size,
    limit: u64,
    found: Vec<u64>,
}

impl Counts {
    fn new(size: Size, limit: u64) -> Self {
        Self { size, limit, found: vec![0; size.cell_count() * size.get()] }
    }

    fn index(&self, cell: Cell, digit: Digit) -> usize {
        self.size.index_of(cell) * self.size.get() + digit.index()
    }

    fn at(&mut self, cell: Cell, digit: Digit) -> &mut u64 {
        let index = self.index(cell, digit);
        &mut self.found[index]
    }

    fn get(&self, cell: Cell, digit: Digit) -> Count {
        match self.found[self.index(cell, digit)] {
            found if found < self.limit => Count::Exact(found),
            _ => Count::AtLeast(self.limit),
        }
    }

    /// Counts afresh each candidate that a part of the solutions has left below the limit.
    fn finish(&mut self, prober: &mut Prober, puzzle: &Puzzle) -> Result<(), Stopped> {
        let mut clues = possible_clues(puzzle, &puzzle.candidates());
        clues.retain(|&(cell, digit)| self.get(cell, digit).is_exact());
        let edits: Vec<Edit> = clues.iter().map(|&(cell, digit)| (cell, Some(digit))).collect();
        for (&(cell, digit), count) in
            clues.iter().zip(prober.count_edited(puzzle, &edits, self.limit)?)
        {
            *self.at(cell, digit) = count;
        }
        Ok(())
    }
}

/// The answer of [`candidates`].
#[derive(Clone, Debug)]
pub struct TrueCandidates {
    puzzle: Puzzle,
    symbols: Symbols,
    outcome: Outcome,
    undecided: Option<Candidates>,
    counts: Option<Counts>,
    message: Option<String>,
}

impl TrueCandidates {
    /// How many solutions there are, or [`Status::Stopped`] if a limit cut any of the work short.
    pub fn status(&self) -> Status {
        if self.undecided.is_some() { Status::Stopped } else { Status::from(&self.outcome) }
    }

    /// The puzzle, with the [candidates](Self::candidates) as its pencil marks.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The true candidates, unless there is no solution. A given has its own digit. After a stop
    /// they include the [undecided](Self::undecided) ones, so no solution is ever lost.
    pub fn candidates(&self) -> Option<&Candidates> {
        let has_candidates = self.undecided.is_some() || self.outcome.solution().is_some();
        self.puzzle.restrictions().filter(|_| has_candidates)
    }

    /// After a stop, the candidates that were neither found in a solution nor ruled out.
    pub fn undecided(&self) -> Option<&Candidates> {
        self.undecided.as_ref()
    }

    /// How many solutions have this digit in this cell, if counts were asked for, there is a
    /// solution, and nothing was stopped. One that reaches the limit is a lower bound.
    ///
    /// # Panics
    /// If the cell lies outside the grid.
    pub fn count(&self, cell: Cell, digit: Digit) -> Option<Count> {
        let counts = self.counts.as_ref()?;
        let digits = self.candidates().map_or(DigitSet::EMPTY, |all| all.get(cell));
        Some(if digits.contains(digit) { counts.get(cell, digit) } else { Count::Exact(0) })
    }

    /// Whether every count is exact, if there are counts.
    pub fn is_exact(&self) -> Option<bool> {
        self.counts.as_ref().map(|counts| counts.found.iter().all(|&found| found < counts.limit))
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

impl<'a> From<&'a TrueCandidates> for PuzzleRef<'a> {
    fn from(found: &'a TrueCandidates) -> Self {
        Self::new(&found.puzzle).with_symbols(&found.symbols)
    }
}
