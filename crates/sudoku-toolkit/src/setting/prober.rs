//! The many small searches that one answer takes.

use std::sync::Arc;

use sudoku_grid::{Cell, Grid, Limits, Meter, Puzzle, Stopped};
use sudoku_solver::{Outcome, Solver};

use super::edits::{Edit, edited};
use crate::search::{DEFAULT_TIME_LIMIT, SearchOptions};

/// A short search never looks at the limits, so each call is charged enough work to bring a look.
const WORK_OF_A_CALL: u64 = 256;

/// Takes each solution that a search meets.
pub(super) type Visit<'a> = &'a mut dyn FnMut(Grid);

/// A solver whose searches all count against the same limits.
pub(super) struct Prober {
    solver: Solver,
    meter: Arc<Meter>,
}

impl Prober {
    /// The time runs from now.
    pub(super) fn new(search: &SearchOptions) -> Self {
        let meter = Arc::new(search.limits_or(Some(DEFAULT_TIME_LIMIT)).start());
        Self { solver: search.solver_or(None).limits(Limits::within(&meter)), meter }
    }

    /// For another question that is part of this one.
    #[cfg(feature = "generate")]
    pub(super) fn search(&self) -> SearchOptions {
        self.solver.clone().into()
    }

    /// How many searches are best asked together, where the answer to one may save another.
    pub(super) fn width(puzzle: &Puzzle) -> usize {
        match puzzle.rules() {
            rules if rules.is_classic() => 32,
            rules if rules.size().get() <= 12 || !rules.constraints().is_empty() => 8,
            _ => 1,
        }
    }

    pub(super) fn check_limits(&self) -> Result<(), Stopped> {
        self.meter.spend(WORK_OF_A_CALL)
    }

    pub(super) fn outcome(&mut self, puzzle: &Puzzle) -> Outcome {
        self.check_limits().map_or(Outcome::Stopped, |()| self.solver.solve(puzzle))
    }

    /// Counts the solutions of each puzzle, up to the limit.
    pub(super) fn count_all(
        &mut self,
        puzzles: &[Puzzle],
        limit: u64,
        visit: Option<Visit<'_>>,
    ) -> Result<Vec<u64>, Stopped> {
        self.check_limits()?;
        let counts = match visit {
            Some(visit) => self.solver.list_batch(limit, puzzles, &mut |_, grid| visit(grid)),
            None => self.solver.count_batch(Some(limit), puzzles),
        };
        if counts.iter().any(|count| !count.is_exact() && count.found() < limit) {
            return Err(Stopped);
        }
        Ok(counts.iter().map(|count| count.found()).collect())
    }

    pub(super) fn count(&mut self, puzzle: &Puzzle, limit: u64) -> Result<u64, Stopped> {
        Ok(self.count_all(std::slice::from_ref(puzzle), limit, None)?[0])
    }

    /// The count after each one of the edits.
    pub(super) fn count_edited(
        &mut self,
        puzzle: &Puzzle,
        edits: &[Edit],
        limit: u64,
    ) -> Result<Vec<u64>, Stopped> {
        let mut counts = Vec::new();
        for edits in edits.chunks(Self::width(puzzle)) {
            let puzzles = Vec::from_iter(edits.iter().map(|&edit| edited(puzzle, &[edit])));
            counts.extend(self.count_all(&puzzles, limit, None)?);
        }
        Ok(counts)
    }

    /// Visits solutions, and tells whether there are fewer than the limit.
    pub(super) fn list(
        &mut self,
        puzzle: &Puzzle,
        limit: u64,
        visit: Visit<'_>,
    ) -> Result<bool, Stopped> {
        Ok(self.count_all(std::slice::from_ref(puzzle), limit, Some(visit))?[0] < limit)
    }

    pub(super) fn any_solution(&mut self, puzzle: &Puzzle) -> Result<Option<Grid>, Stopped> {
        let mut solution = None;
        self.list(puzzle, 1, &mut |grid| solution = Some(grid))?;
        Ok(solution)
    }

    /// A unique puzzle without the givens of these cells, if it is still unique.
    pub(super) fn without_givens(
        &mut self,
        puzzle: &Puzzle,
        cells: &[Cell],
    ) -> Result<Option<Puzzle>, Stopped> {
        self.check_limits()?;
        let mut rest = puzzle.clone();
        for &cell in cells {
            let Some(digit) = rest.givens().get(cell) else { continue };
            match self.solver.find_rivals([(&rest, cell, digit)].into_iter())[0] {
                rivals if rivals.found() > 0 => return Ok(None),
                rivals if rivals.is_exact() => rest.set_given(cell, None),
                _ => return Err(Stopped),
            }
        }
        Ok(Some(rest))
    }
}
