use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use sudoku_grid::Limits;
use sudoku_solver::{Goal, Outcome, Simd, Solver};

use crate::clock::{Clock, HAS_SYSTEM_CLOCK, system_clock};
use crate::error::Error;
use crate::puzzle_ref::PuzzleRef;

/// For the questions that reason or that take many searches. The hardest 9x9 puzzles take seconds,
/// but a large grid can take hours.
pub(crate) const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(60);

/// When the searches of a question give up, and on which instructions they run.
///
/// ```
/// use std::time::Duration;
/// use sudoku_toolkit::{CountOptions, SearchOptions};
///
/// let search = SearchOptions::new().time_limit(Duration::from_secs(2));
/// let options = CountOptions::new().limit(None).search(search);
/// ```
///
/// Rating, hinting, explaining and generating have a time limit by default. A time limit needs a
/// clock: the system's, with the `clock` feature, or [another](Self::clock). Without one the
/// defaults do not apply, and a stated limit is an error.
#[derive(Clone, Default)]
#[must_use]
pub struct SearchOptions {
    solver: Solver,
    time_limit: Option<Duration>,
    /// The caller's own limits take the place of the default time limit.
    has_own_limits: bool,
    clock: Option<Clock>,
}

impl SearchOptions {
    /// The question's default time limit, and the fastest instructions that this CPU has.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives up on a puzzle after this long. [`Duration::MAX`] sets no limit.
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
    }

    /// Measures time by this clock, which may count from any moment.
    pub fn clock(self, clock: impl Fn() -> Duration + Send + Sync + 'static) -> Self {
        Self { clock: Some(Arc::new(clock)), ..self }
    }

    /// Also gives up once `stop` returns true. It is asked often, from any thread that searches.
    pub fn stop_when(self, stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        let limits = self.solver.limits_in_force().clone().stop_when(stop);
        Self { solver: self.solver.limits(limits), ..self }
    }

    /// Uses these limits, such as a work budget, in place of the default time limit and of any
    /// earlier [`stop_when`](Self::stop_when).
    pub fn limits(self, limits: Limits) -> Self {
        Self { solver: self.solver.limits(limits), has_own_limits: true, ..self }
    }

    /// Runs the solver on these instructions, if this CPU has them.
    pub fn simd(self, simd: Simd) -> Result<Self, Error> {
        Ok(Self { solver: self.solver.simd(simd)?, ..self })
    }

    pub(crate) fn validate(&self) -> Result<(), Error> {
        let needs_clock = self.time_limit.is_some_and(|limit| limit < Duration::MAX);
        let has_clock = self.clock.is_some() || HAS_SYSTEM_CLOCK;
        if needs_clock && !has_clock { Err(Error::NoClock) } else { Ok(()) }
    }

    /// The limits for a question with this default time limit.
    pub(crate) fn limits_or(&self, default: Option<Duration>) -> Limits {
        let limits = self.solver.limits_in_force().clone();
        let time_limit = self.time_limit.or(default.filter(|_| !self.has_own_limits));
        if let Some(limit) = time_limit.filter(|&limit| limit < Duration::MAX)
            && let Some(clock) = self.clock.clone().or_else(system_clock)
        {
            return limits.time(limit, move || clock());
        }
        limits
    }

    pub(crate) fn solver_or(&self, default: Option<Duration>) -> Solver {
        self.solver.clone().limits(self.limits_or(default))
    }
}

/// A solver's engine, instructions and limits, with no default time limit.
impl From<Solver> for SearchOptions {
    fn from(solver: Solver) -> Self {
        Self { solver, has_own_limits: true, ..Self::default() }
    }
}

impl fmt::Debug for SearchOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SearchOptions")
            .field("solver", &self.solver)
            .field("time_limit", &self.time_limit)
            .finish_non_exhaustive()
    }
}

/// Solves the puzzles together, and pairs each with its outcome.
pub(crate) fn solve_all<'a>(
    solver: &mut Solver,
    goal: Goal,
    puzzles: &'a [PuzzleRef<'a>],
) -> impl Iterator<Item = (PuzzleRef<'a>, Outcome)> + use<'a> {
    puzzles.iter().copied().zip(solver.solve_batch(goal, puzzles.iter().map(PuzzleRef::puzzle)))
}
