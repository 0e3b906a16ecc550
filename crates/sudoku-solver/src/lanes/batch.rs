//! Where the lanes get their puzzles, and leave their answers.

use std::ops::ControlFlow;

use sudoku_grid::{Digit, DigitSet};

use crate::Count;

pub(crate) const CELLS: usize = 81;

/// The values of a full grid, in row order.
pub(crate) type Solution = [u8; CELLS];

/// A puzzle on its way into a lane.
pub(crate) struct Start<'a> {
    /// Its place in the batch.
    pub(super) index: usize,
    /// Nine bytes from `one` up are givens, and any other is a blank.
    pub(super) cells: &'a [u8; CELLS],
    pub(super) one: u8,
    /// What each blank may hold.
    pub(super) allowed: Option<&'a [DigitSet; CELLS]>,
    /// A cell that is blanked, by its index, and a digit that it must not hold.
    pub(super) excluded: Option<(usize, Digit)>,
}

/// A source of puzzles, and the destination of their answers, which come in any order.
pub(crate) trait Batch {
    /// The next puzzle. It is not asked again once there is none.
    fn next(&mut self) -> Option<Start<'_>>;

    /// Takes one of the solutions, where several are [shown](crate::question::Wanted::shown).
    fn solution(&mut self, _index: usize, _: &Solution) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    /// Takes the number of solutions. There is none if the engine has given the puzzle up as
    /// unsuited to it, which happens only before it has shown a solution.
    fn finish(&mut self, index: usize, count: Option<Count>);

    /// Takes both at once. Where just one solution is shown, it always comes this way.
    fn finish_with(&mut self, index: usize, solution: &Solution, count: Count) {
        let _ = self.solution(index, solution);
        self.finish(index, Some(count));
    }

    /// Finishes every puzzle that is left in the same way, without a search.
    fn finish_rest(&mut self, count: Option<Count>) {
        while let Some(Start { index, .. }) = self.next() {
            self.finish(index, count);
        }
    }
}

/// Finishes a puzzle with the solutions that are shown, of which there are up to two.
#[inline(always)]
pub(super) fn answer(batch: &mut dyn Batch, index: usize, count: Count, shown: &[Solution]) {
    if let [only] = shown {
        return batch.finish_with(index, only, count);
    }
    let _ = shown.iter().try_for_each(|solution| batch.solution(index, solution));
    batch.finish(index, Some(count));
}
