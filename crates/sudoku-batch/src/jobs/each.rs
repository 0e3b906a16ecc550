//! Jobs made of one closure.

use std::fmt;

use sudoku_grid::{Grid, Puzzle};
use sudoku_solver::{Goal, Outcome, Solver};

use crate::{Job, Pace, Reply};

/// Unstable, for this project's command: answers each record with a closure.
#[doc(hidden)]
#[derive(Clone)]
pub struct Each<F> {
    columns: &'static [&'static str],
    pace: Pace,
    answer: F,
}

impl<F: FnMut(&mut Reply<'_, '_>) + Clone + Send + Sync> Each<F> {
    /// `columns` names the results for a CSV. Each thread gets a clone of `answer`.
    pub fn new(columns: &'static [&'static str], pace: Pace, answer: F) -> Self {
        Self { columns, pace, answer }
    }
}

impl<F: FnMut(&mut Reply<'_, '_>) + Clone + Send + Sync> Job for Each<F> {
    type Finding = ();

    fn columns(&self) -> &[&'static str] {
        self.columns
    }

    fn pace(&self) -> Pace {
        self.pace
    }

    fn examine(&mut self, puzzles: &[&Puzzle]) -> Vec<()> {
        vec![(); puzzles.len()]
    }

    fn report(&mut self, (): (), reply: &mut Reply<'_, '_>) {
        (self.answer)(reply);
    }
}

/// Unstable, for this project's command: proves each puzzle unique, and then answers it with a
/// closure that is given the solution. Any other puzzle is written with its status.
#[doc(hidden)]
#[derive(Clone)]
pub struct EachUnique<F> {
    solver: Solver,
    columns: &'static [&'static str],
    answer: F,
}

impl<F: FnMut(&Grid, &mut Reply<'_, '_>) + Clone + Send + Sync> EachUnique<F> {
    /// `columns` names the results for a CSV, and must include `status`.
    pub fn new(solver: Solver, columns: &'static [&'static str], answer: F) -> Self {
        Self { solver, columns, answer }
    }
}

impl<F: FnMut(&Grid, &mut Reply<'_, '_>) + Clone + Send + Sync> Job for EachUnique<F> {
    type Finding = Outcome;

    fn columns(&self) -> &[&'static str] {
        self.columns
    }

    fn pace(&self) -> Pace {
        Pace::Slow
    }

    fn examine(&mut self, puzzles: &[&Puzzle]) -> Vec<Outcome> {
        self.solver.solve_batch(Goal::Unique, puzzles.iter().copied())
    }

    fn report(&mut self, outcome: Outcome, reply: &mut Reply<'_, '_>) {
        match &outcome {
            Outcome::Unique(solution) => (self.answer)(solution, reply),
            _ => reply.write_status(&outcome),
        }
    }
}

impl<F> fmt::Debug for Each<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Each").field(&self.columns).finish_non_exhaustive()
    }
}

impl<F> fmt::Debug for EachUnique<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("EachUnique").field(&self.columns).finish_non_exhaustive()
    }
}
