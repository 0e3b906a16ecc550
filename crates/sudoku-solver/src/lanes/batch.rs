//! Where the lanes get their puzzles, and leave their answers.

use std::ops::ControlFlow;

use sudoku_grid::{Digit, DigitSet};

use crate::Count;

pub(crate) const CELLS: usize = 81;

/// The values of a full grid, in row order.
pub(crate) type Solution = [u8; CELLS];

/// A puzzle on its way into a lane.
pub(crate) struct Start<'a> {
    /// Nine bytes from `one` up are givens, and any other is a blank.
    pub(super) cells: &'a [u8; CELLS],
    pub(super) one: u8,
    /// What each blank may hold.
    pub(super) allowed: Option<&'a [DigitSet; CELLS]>,
    /// A cell that is blanked, by its index, and a digit that it must not hold.
    pub(super) excluded: Option<(usize, Digit)>,
}

/// A source of puzzles, and the destination of their answers.
///
/// Puzzles finish out of order. Each is known by its *slot*, a number below
/// [`MAX_LANES`](crate::vector::MAX_LANES) that is its own from `next` until `finish`.
pub(crate) trait Batch {
    /// The next puzzle. It is not asked again once there is none.
    fn next(&mut self, slot: usize) -> Option<Start<'_>>;

    /// Takes one of the solutions that are [shown](crate::question::Wanted::shown).
    fn solution(&mut self, slot: usize, solution: &Solution) -> ControlFlow<()>;

    /// Takes the number of solutions. There is none if the engine has given the puzzle up as
    /// unsuited to it, which happens only before a first solution.
    fn finish(&mut self, slot: usize, count: Option<Count>);

    /// Both at once, for a puzzle's only solution that is shown.
    fn finish_with(&mut self, slot: usize, solution: &Solution, count: Count) {
        let _ = self.solution(slot, solution);
        self.finish(slot, Some(count));
    }

    /// Finishes every puzzle that is left in the same way, without a search.
    fn finish_rest(&mut self, count: Option<Count>) {
        while self.next(0).is_some() {
            self.finish(0, count);
        }
    }
}
