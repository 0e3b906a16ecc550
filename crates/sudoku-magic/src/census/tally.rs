//! The inner loop of the count. A semi-magic square has under three diagonals on average, so the
//! squares wait until there are enough for a [`Sweep`].

use std::array;

use super::bits::{MEMBER_BOUND, SWEEP_WIDTH, Set, Sweep};
use super::completions::CrossCompletions;
use super::pairing::{Pairings, PathSet};
use super::partition::{ByNumber, Labelled};
use super::series::{NUMBERS, Series};
use crate::limits::MAX_ORDER;

/// Over all semi-magic squares around a cross, how many pairs of series can be the two diagonals.
pub(super) fn count_diagonal_pairs(around: &CrossCompletions, pairings: &Pairings) -> u64 {
    let mut batch = Batch::new(around);
    let (mut waiting, mut pairs) = (0, 0);
    around.for_each_semi_magic(|rows, columns| {
        batch.put(waiting % SWEEP_WIDTH, rows, columns);
        waiting += 1;
        if waiting == SWEEP_WIDTH {
            pairs += batch.count_pairs(waiting, pairings);
            waiting = 0;
        }
    });
    pairs + batch.count_pairs(waiting, pairings)
}

/// Semi-magic squares that wait.
#[repr(C, align(64))]
struct Batch {
    /// For each square, what each number adds to the code of a path through it.
    digits: [ByNumber; SWEEP_WIDTH],
    /// For each square, the series that meet all its rows and columns.
    diagonals: [Set; SWEEP_WIDTH],
    series: [OffRow; MEMBER_BOUND],
    series_count: usize,
    sweep: Sweep,
}

impl Batch {
    fn new(around: &CrossCompletions) -> Self {
        let off_row = |&diagonal: &Series| numbers_off(around.cross.row, diagonal);
        Self {
            digits: [ByNumber::default(); SWEEP_WIDTH],
            diagonals: [Set::default(); SWEEP_WIDTH],
            series: array::from_fn(|at| around.diagonals.get(at).map(off_row).unwrap_or_default()),
            series_count: around.diagonals.len(),
            sweep: Sweep::new(),
        }
    }

    #[inline(always)]
    fn put(&mut self, square: usize, rows: &Labelled, columns: &Labelled) {
        let mut diagonals = rows.transversals;
        diagonals &= columns.transversals;
        self.digits[square] = array::from_fn(|number| rows.labels[number] * columns.labels[number]);
        self.diagonals[square] = diagonals;
    }

    /// The pairs of diagonals in this many of the squares.
    #[inline(never)]
    fn count_pairs(&mut self, squares: usize, pairings: &Pairings) -> u64 {
        let mut paths_seen = [PathSet::default(); SWEEP_WIDTH];
        let mut pairs = 0;
        self.sweep.run(&self.diagonals[..squares], self.series_count, |square, diagonal| {
            let digit = |&number: &u8| self.digits[square][usize::from(number) % NUMBERS];
            let code = self.series[diagonal].iter().map(digit).sum();
            pairs += pairings.path(code).join(&mut paths_seen[square]);
        });
        pairs
    }
}

/// The numbers that add to a diagonal's code. Lower orders fill up with the one that does not.
type OffRow = [u8; MAX_ORDER - 1];

fn numbers_off(row: Series, diagonal: Series) -> OffRow {
    let mut numbers = diagonal.outside(row);
    array::from_fn(|_| numbers.next().unwrap_or(diagonal.crossing(row)) as u8)
}
