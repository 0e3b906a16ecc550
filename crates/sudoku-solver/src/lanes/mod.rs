//! The 9x9 engine, which gives each 16-bit lane of a vector its own puzzle.
//!
//! There is one vector for each cell, so every deduction is plain logic between whole vectors,
//! with no shift, shuffle, table or branch:
//!
//! ```text
//!              lane 0      lane 1            lane 31
//!            +-----------+-----------+-----+-----------+
//!   r1c1     | 000010000 | 101000110 | ... | 000000001 |    a bit for each digit
//!   r1c2     | 110001000 | 000100000 | ... | 011000010 |    that the cell may hold
//!    ...     |           |           |     |           |
//!   r9c9     | 000000100 | 001000011 | ... | 100000000 |
//!            +-----------+-----------+-----+-----------+
//!              puzzle 7    puzzle 40         puzzle 12
//! ```
//!
//! All lanes advance together, a *step* at a time:
//!
//! 1. [`sweep`] draws conclusions, box by box, two or three times over.
//! 2. [`survey`] tells which lanes are dead or solved, and [`choice`] where the others guess.
//! 3. [`guesses`] takes the next digit of a new guess or an old one. A count skips what is only a
//!    [`mirror`] image. [`search`], the only scalar part, takes solutions and hands out new puzzles.
//! 4. [`board`] rewinds the lanes that backtracked. Nothing was saved for that: in the other lanes
//!    it stamps each newly solved cell with the depth of the search (see [`word`]).
//!
//! Puzzles that come in small numbers go to [`solo`] first, which spreads each over a vector. Large
//! batches and counts go to [`sliced`], whose lanes are one bit wide.

/// The array of an expression's values for an index of 0, 1 and 2. Unlike a closure, it is
/// certain to be inlined.
macro_rules! three {
    ($index:ident => $value:expr) => {
        [three!(@0, $index, $value), three!(@1, $index, $value), three!(@2, $index, $value)]
    };
    (@$at:literal, $index:ident, $value:expr) => {{
        let $index: usize = $at;
        $value
    }};
}

/// The same for each row and column of a box.
macro_rules! square {
    ($row:ident, $column:ident => $value:expr) => {
        three!($row => three!($column => $value))
    };
}

mod batch;
mod board;
mod choice;
mod guesses;
mod lines;
mod mirror;
mod plane;
mod puzzles;
mod search;
pub(crate) mod sliced;
mod solo;
mod survey;
mod sweep;
mod triads;
mod word;

use sudoku_grid::Limits;

use crate::question::Wanted;
use crate::vector::{BackEnd, Kernel, PuzzleLanes};

pub(crate) use batch::{Batch, CELLS};
pub(crate) use lines::{CountLines, SolveLines};
pub(crate) use puzzles::Puzzles;

/// Answers every puzzle of the batch.
pub(crate) fn run(back_end: BackEnd, batch: &mut dyn Batch, wanted: Wanted, limits: &Limits) {
    struct Run<'a>(&'a mut dyn Batch, Wanted, &'a Limits);

    impl Kernel for Run<'_> {
        #[inline(always)]
        fn run<V: PuzzleLanes>(self) {
            search::Search::<V>::new(self.0, self.1, self.2).run();
        }
    }

    back_end.run(Run(batch, wanted, limits));
}

/// Answers the puzzles one after another, which is faster for a few. Gives up on any that take
/// long, and on all if more than two solutions are wanted.
pub(crate) fn run_solo(back_end: BackEnd, batch: &mut dyn Batch, wanted: Wanted) {
    let (limit, mut solutions) = (wanted.limit, [[0; CELLS]; 2]);
    if !(1..=solutions.len() as u64).contains(&limit) {
        return batch.finish_rest(None);
    }
    while let Some(puzzle) = batch.next() {
        let (index, mut count) = (puzzle.index, None);
        back_end.run_on_boxes(solo::Solo {
            puzzle,
            limit,
            solutions: &mut solutions,
            count: &mut count,
        });
        match count {
            Some(count) => batch::answer(
                batch,
                index,
                count,
                &solutions[..count.found().min(wanted.shown) as usize],
            ),
            None => batch.finish(index, None),
        }
    }
}
