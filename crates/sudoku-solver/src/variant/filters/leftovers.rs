//! The law of leftovers, for jigsaws.
//!
//! Some lines and as many regions hold the same digits. So do the cells that they do not share.
//!
//! ```text
//!   a a a b      Two rows, and the regions a and b:
//!   a c b b      r2c2 holds the same digit as r3c4
//!   c c d b
//! ```

use std::array::from_fn;
use std::hint::select_unpredictable;

use sudoku_grid::primitives::MAX_SIDE;

use super::{Filter, Memory};
use crate::variant::board::Board;
use crate::variant::cell_set::{CellList, CellSet, Index};
use crate::variant::digits::DigitLanes;
use crate::vector::PuzzleLanes;

/// More cells on each side rule out too little for what they cost.
const FEW_CELLS: usize = 6;

/// Two halves of a list of cells, which hold the same digits.
pub(in crate::variant) struct Leftovers(CellList);

impl Leftovers {
    /// Those of each number of first lines. `places` gives the line and the region of each cell.
    pub(in crate::variant) fn all(
        side: usize,
        places: impl Iterator<Item = [usize; 2]>,
    ) -> impl Iterator<Item = Self> {
        let [mut lines, mut regions] = [[CellSet::default(); MAX_SIDE]; 2];
        // The number of cells that each line has in each region.
        let mut shared = [[0_u16; MAX_SIDE]; MAX_SIDE];
        for (cell, [line, region]) in places.enumerate() {
            lines[line].insert(cell as Index);
            regions[region].insert(cell as Index);
            shared[line][region] += 1;
        }
        // The cells of each region in the lines so far, above its number, which breaks ties.
        let mut keys: [u16; MAX_SIDE] = from_fn(|region| region as u16);
        let mut area = CellSet::default();
        (1..side).filter_map(move |count| {
            area |= lines[count - 1];
            keys = from_fn(|region| keys[region] + shared[count - 1][region] * MAX_SIDE as u16);
            let (mut fullest, mut left_over) = (CellSet::default(), count * side);
            for (&key, &cells) in keys.iter().zip(&regions[..side]) {
                let is_among =
                    keys.iter().map(|&other| u8::from(other > key)).sum::<u8>() < count as u8;
                fullest |= select_unpredictable(is_among, cells, CellSet::default());
                left_over -= usize::from(is_among) * (usize::from(key) / MAX_SIDE);
            }
            let cells = || (area - fullest).iter().chain((fullest - area).iter());
            (1..=FEW_CELLS).contains(&left_over).then(|| Self(cells().collect()))
        })
    }
}

impl Filter for Leftovers {
    fn cells(&self) -> &[Index] {
        &self.0
    }

    #[inline(always)]
    fn apply<V: PuzzleLanes>(&self, board: &mut Board<V>, _: &mut Memory<V>) -> V {
        let (innies, outies) = self.0.split_at(self.0.len() / 2);
        let mut faults = V::splat(0);
        for [from, to] in [[innies, outies], [outies, innies]] {
            let [mut allowed, mut needed, mut once, mut twice] = [V::splat(0); 4];
            for (&one, &other) in from.iter().zip(to) {
                allowed = allowed | board[one];
                needed = needed | board[one].single();
                twice = twice | once & board[other];
                once = once | board[other];
            }
            for &cell in to {
                board[cell] = (board[cell] & needed & !twice).or_else(board[cell] & allowed);
            }
            faults = faults | needed & !once;
        }
        faults
    }
}
