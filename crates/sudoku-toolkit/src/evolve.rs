use std::fmt;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::sync::Arc;

use sudoku_generator::{Aim, Evolution, Find};
use sudoku_grid::{Limits, Puzzle, Symbols};
use sudoku_logic::Rating;
use sudoku_permutations::Seed;
use sudoku_solver::{Goal, Outcome, Solver};

use crate::error::Error;
use crate::generate::{GenerateOptions, generate};
use crate::puzzle_ref::PuzzleRef;
use crate::search::{DEFAULT_TIME_LIMIT, SearchOptions};
use crate::threads::usable_threads;

/// Each puzzle that is kept is compared with all the others.
const MOST_PUZZLES: usize = 10_000;

/// Searches for puzzles with very few clues or a very high rating, by changing one clue at a time.
/// Each has one solution, and no two are equivalent.
///
/// ```
/// use sudoku_toolkit::{EvolveOptions, Seed, evolve};
///
/// let evolved = evolve(Seed::new(1), &EvolveOptions::new().clues(0..=20).count(2))?;
/// assert!(evolved.finds().iter().all(|it| it.puzzle().givens().filled_count() <= 20));
/// # Ok::<(), sudoku_toolkit::Error>(())
/// ```
///
/// At a limit it gives the nearest that it has. Otherwise a seed gives the same puzzles on every
/// machine and number of threads, but not in every release.
pub fn evolve(seed: Seed, options: &EvolveOptions) -> Result<Evolved, Error> {
    options.validate()?;
    let limits = options.search.limits_or(Some(DEFAULT_TIME_LIMIT));
    let limits = Limits::within(&Arc::new(limits.start()));
    let mut solver = options.search.solver_or(None).limits(limits);
    let (starts, symbols) = options.starts(seed, &mut solver)?;
    let rules = starts[0].rules();
    if let (Some(_), Some(constraint)) = (&options.aim.rating, rules.constraints().first()) {
        return Err(Error::Constrained { task: "evolving a rating", kind: constraint.kind() });
    }
    options.aim.check(rules)?;

    let mut evolution = Evolution::new(&starts, options.aim.clone(), seed, solver, options.threads);
    while !evolution.is_done() && evolution.step().is_ok() {
        options.on_progress.iter().for_each(|report| report(evolution.finds()));
    }
    Ok(Evolved { finds: evolution.finds().to_vec(), symbols, is_stopped: !evolution.is_done() })
}

type Report = Arc<dyn Fn(&[Find]) + Send + Sync>;

/// The options of [`evolve`], which needs a range of clues or of ratings.
#[derive(Clone)]
#[must_use]
pub struct EvolveOptions {
    aim: Aim,
    first: Option<GenerateOptions>,
    starts: Vec<Puzzle>,
    symbols: Symbols,
    search: SearchOptions,
    threads: NonZeroUsize,
    on_progress: Option<Report>,
}

impl EvolveOptions {
    /// One classic 9x9 puzzle, from nothing, on the calling thread and within a minute.
    pub fn new() -> Self {
        Self {
            aim: Aim { clues: None, rating: None, count: 1 },
            first: None,
            starts: Vec::new(),
            symbols: Symbols::default(),
            search: SearchOptions::new(),
            threads: NonZeroUsize::MIN,
            on_progress: None,
        }
    }

    /// The range of the number of clues.
    pub fn clues(self, clues: RangeInclusive<usize>) -> Self {
        Self { aim: Aim { clues: Some(clues), ..self.aim }, ..self }
    }

    /// The range of the rating, on the Explainer's scale.
    pub fn rating(self, rating: RangeInclusive<Rating>) -> Self {
        Self { aim: Aim { rating: Some(rating), ..self.aim }, ..self }
    }

    /// How many puzzles, up to 10,000.
    pub fn count(self, count: usize) -> Self {
        Self { aim: Aim { count, ..self.aim }, ..self }
    }

    /// Starts from the puzzle that these options generate, and keeps its size, rules and constraints.
    pub fn generated(self, first: GenerateOptions) -> Self {
        Self { first: Some(first), ..self }
    }

    /// Starts from the givens of this puzzle, besides any added before. All must have the same rules
    /// and one solution. Those that meet the target count as found.
    pub fn start<'a>(mut self, puzzle: impl Into<PuzzleRef<'a>>) -> Self {
        let source: PuzzleRef<'_> = puzzle.into();
        let (rules, givens) = (source.puzzle().rules().clone(), source.puzzle().givens().clone());
        self.starts.push(Puzzle::new(rules, givens).expect("both are of one puzzle"));
        Self { symbols: source.symbols().clone(), ..self }
    }

    /// Holds the whole search to these limits.
    pub fn search(self, search: impl Into<SearchOptions>) -> Self {
        Self { search: search.into(), ..self }
    }

    /// On up to this many threads, and never more than one for each core.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: usable_threads(threads), ..self }
    }

    /// Calls `report` often with the best so far, on the calling thread.
    pub fn on_progress(self, report: impl Fn(&[Find]) + Send + Sync + 'static) -> Self {
        Self { on_progress: Some(Arc::new(report)), ..self }
    }

    fn validate(&self) -> Result<(), Error> {
        match self.aim {
            Aim { clues: None, rating: None, .. } => Err(Error::NoTarget),
            Aim { count, .. } if count > MOST_PUZZLES => {
                Err(Error::TooManyToEvolve { most: MOST_PUZZLES })
            }
            _ if self.first.is_some() && !self.starts.is_empty() => Err(Error::Conflict {
                option: "a kind of puzzle to make",
                other: "puzzles to start from",
            }),
            _ => self.search.validate(),
        }
    }

    /// At least one.
    fn starts(&self, seed: Seed, solver: &mut Solver) -> Result<(Vec<Puzzle>, Symbols), Error> {
        let Some(first) = self.starts.first() else {
            let made =
                generate(seed, &self.first.clone().unwrap_or_default().search(solver.clone()))?;
            return Ok((vec![made.puzzle().clone()], PuzzleRef::from(&made).symbols().clone()));
        };
        if let Some(index) = self.starts.iter().position(|it| it.rules() != first.rules()) {
            return Err(Error::StartRules { number: index + 1 });
        }
        for (outcome, number) in solver.solve_batch(Goal::Unique, &self.starts).into_iter().zip(1..)
        {
            if !matches!(outcome, Outcome::Unique(_)) {
                return Err(Error::StartNotUnique { number, outcome });
            }
        }
        Ok((self.starts.clone(), self.symbols.clone()))
    }
}

impl Default for EvolveOptions {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for EvolveOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("EvolveOptions")
            .field("aim", &self.aim)
            .field("first", &self.first)
            .field("starts", &self.starts)
            .field("search", &self.search)
            .finish_non_exhaustive()
    }
}

/// The answer of [`evolve`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evolved {
    finds: Vec<Find>,
    symbols: Symbols,
    is_stopped: bool,
}

impl Evolved {
    /// Those that meet the target in the order of their finding, and then any others, nearest first.
    pub fn finds(&self) -> &[Find] {
        &self.finds
    }

    /// The same, to ask about, write or draw.
    pub fn puzzles(&self) -> impl Iterator<Item = PuzzleRef<'_>> {
        let with_symbols = |it| PuzzleRef::new(Find::puzzle(it)).with_symbols(&self.symbols);
        self.finds.iter().map(move |it| with_symbols(it).with_solution(it.solution()))
    }

    /// Whether a limit was reached before enough puzzles met the target.
    pub fn is_stopped(&self) -> bool {
        self.is_stopped
    }
}
