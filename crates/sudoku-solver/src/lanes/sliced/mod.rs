//! The engine for large batches and large counts, which is *bit-sliced*: each bit of a vector
//! belongs to another puzzle, so a lane is one bit wide.
//!
//! ```text
//!                                    lane 0 . . . . . . . . 511
//!                                  +---------------------------+
//!   box 1, digit 1   first row     | 1 0 0 1 1 0 1 . . . 0 1 1 |   may it be in that row?
//!                    ...           |                           |
//!                    third column  | 0 1 1 1 0 0 1 . . . 1 0 1 |
//!   box 1, digit 2   first row     | 1 1 0 0 0 1 1 . . . 0 0 1 |
//!    ...                           +---------------------------+
//! ```
//!
//! It makes the same deductions and much the same guesses as the engine with 16-bit lanes, in
//! about half the time. It keeps no candidates for cells, only [triads](super::triads): a
//! digit may be wherever its rows and columns cross, unless another has taken that cell.
//!
//! A *step* has these parts:
//!
//! 1. [`sweep`] draws conclusions, and tells which lanes are dead, solved or slow.
//! 2. [`solving`] takes answers and hands out new puzzles, which pass through the [`stage`].
//!    [`counting`] does the same with the parts of one puzzle.
//! 3. [`choice`] finds where the slow lanes guess, with [`number`]s that are sliced too. [`haste`]
//!    tells when a plain choice will do.
//! 4. [`guesses`] takes the next digit of a new guess or an old one, and [`board`] rewinds.
//!
//! A step costs the same however many lanes are busy. So the last puzzles of a batch are given up
//! to the other engine, as are those that need what only it has: more depth, time or restrictions.

mod bits;
mod board;
mod choice;
mod counting;
mod guesses;
mod haste;
mod mirror;
mod number;
mod places;
mod solving;
mod stage;
mod state;
mod sweep;
mod wait;

use sudoku_grid::{Limits, Puzzle};

use super::batch::{Batch, CELLS};
use crate::Count;
use crate::question::Wanted;
use crate::vector::{BackEnd, Kernel, PuzzleLanes};

/// A browser would have to download the code, and brings no such work.
const IS_BUILT: bool = !cfg!(target_family = "wasm");

/// With fewer puzzles to a lane, the tail of a batch costs more than the rest gains.
const FEWEST_FOR_EACH_LANE: usize = 3;

/// Whether the puzzle has the classic rules, and nothing but givens.
pub(crate) fn takes(puzzle: &Puzzle) -> bool {
    puzzle.rules().is_classic() && puzzle.restrictions().is_none()
}

/// Answers most puzzles of a batch of this size, if it is large and up to two solutions are
/// wanted. It gives the others up, or leaves them in the batch.
pub(crate) fn run(
    back_end: BackEnd,
    batch: &mut dyn Batch,
    size: usize,
    wanted: Wanted,
    limits: &Limits,
) {
    struct Run<'a>(&'a mut dyn Batch, Wanted, &'a Limits);

    impl Kernel for Run<'_> {
        #[inline(always)]
        fn run<V: PuzzleLanes>(self) {
            solving::Solving::<V>::new(self.0, self.1).run(&self.2.start());
        }
    }

    if IS_BUILT
        && (1..=2).contains(&wanted.limit)
        && size >= FEWEST_FOR_EACH_LANE * bits::WORD_BITS * back_end.lanes()
    {
        back_end.run(Run(batch, wanted, limits));
    }
}

/// Counts the solutions of some puzzles in all. It takes thousands to fill the lanes, and gives up if it
/// finds none.
pub(crate) fn count(
    back_end: BackEnd,
    parts: &[&[u8; CELLS]],
    limit: u64,
    limits: &Limits,
) -> Option<Count> {
    struct Run<'a>(&'a [&'a [u8; CELLS]], u64, &'a Limits, &'a mut Option<Count>);

    impl Kernel for Run<'_> {
        #[inline(always)]
        fn run<V: PuzzleLanes>(self) {
            *self.3 = counting::Counting::<V>::new(self.0).run(self.1, &self.2.start());
        }
    }

    let mut count = None;
    if IS_BUILT {
        back_end.run(Run(parts, limit, limits, &mut count));
    }
    count
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use sudoku_grid::Size;

    use super::*;
    use crate::Simd;
    use crate::lanes::Puzzles;
    use crate::question::Question;

    /// Were it to give all up, no answer would show it.
    #[test]
    fn only_the_tail_of_a_batch_is_given_up() {
        let full: Puzzle =
            "123456789456789123789123456234567891567891234891234567345678912678912345912345678"
                .parse()
                .unwrap();
        let with_blanks = |index: usize| {
            let mut puzzle = full.clone();
            (0..index % 55)
                .for_each(|at| puzzle.set_given(Size::NINE.cell_at((index + 32 * at) % 81), None));
            puzzle
        };
        let puzzles = Vec::from_iter((0..2000).map(with_blanks));
        let questions = Vec::from_iter(puzzles.iter().map(Question::from));
        for back_end in Simd::back_ends().filter_map(BackEnd::detect) {
            let (mut counts, visit) =
                (vec![None; puzzles.len()], &mut |_, _| ControlFlow::Continue(()));
            let batch = &mut Puzzles::new(&questions, &mut counts, visit);
            run(back_end, batch, puzzles.len(), Wanted { limit: 2, shown: 2 }, &Limits::none());
            assert!(counts.iter().filter(|count| count.is_none()).count() < 128, "{back_end:?}");
        }
    }

    /// A lane that went on would give guesses away without the given that it had erased.
    #[test]
    fn a_part_whose_givens_clash_in_any_house_has_no_solution() {
        for back_end in Simd::back_ends().filter_map(BackEnd::detect) {
            for other in [1, 8, 9, 10, 72] {
                let mut givens = [0; CELLS];
                (givens[0], givens[other]) = (1, 1);
                assert_eq!(
                    count(back_end, &[&givens], 9, &Limits::none()),
                    Some(Count::Exact(0)),
                    "{other}"
                );
            }
        }
    }
}
