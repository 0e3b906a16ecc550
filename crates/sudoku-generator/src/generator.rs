use std::sync::Arc;

use sudoku_grid::{Limits, Size};
use sudoku_solver::Solver;

use crate::plan::{Method, Plan};

/// A checked [`Recipe`](crate::Recipe). Clones are cheap, so give each thread one and a range of
/// indices of its own.
#[derive(Clone, Debug)]
pub struct Generator {
    pub(crate) plan: Arc<Plan>,
    pub(crate) solver: Solver,
    pub(crate) limits: Limits,
}

impl Generator {
    pub(crate) fn new(plan: Plan) -> Self {
        Self { plan: Arc::new(plan), solver: Solver::new(), limits: Limits::none() }
    }

    /// Asks this solver, which changes only the speed. Its own limits are ignored.
    #[must_use]
    pub fn solver(self, solver: Solver) -> Self {
        Self { solver, ..self }
    }

    /// Holds the wait for each puzzle to these limits. A target can be too hard ever to be met,
    /// so set some unless you know the recipe.
    #[must_use]
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Unstable, for this project's threads: the number of attempts that are made together. It is
    /// enough to keep the solver's lanes full. Where each must also be rated in full, it is few
    /// enough that later puzzles do not keep the next one waiting.
    #[doc(hidden)]
    pub fn batch_size(&self) -> u64 {
        let Plan { ref rules, has_random_regions, kinds, method, difficulty, target, .. } =
            *self.plan;
        let shares_lanes = !has_random_regions && kinds.is_empty() && rules.size() <= Size::NINE;
        let is_rated = difficulty.is_some_and(|it| !it.is_whole_levels() || !rules.is_classic());
        match (method, is_rated || target.is_some()) {
            (Method::Search | Method::None, false) if shares_lanes => 512,
            (Method::Search, true) if shares_lanes => 64,
            _ => 1,
        }
    }
}
