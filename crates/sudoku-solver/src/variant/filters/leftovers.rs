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

use sudoku_grid::primitives::MAX_SIDE;

use super::Filter;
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
        lines: &[CellSet],
        regions: &[CellSet],
        places: impl Iterator<Item = [usize; 2]>,
    ) -> impl Iterator<Item = Self> {
        // The number of cells that each line has in each region.
        let (side, mut shared) = (lines.len(), [[0_i16; MAX_SIDE]; MAX_SIDE]);
        places.for_each(|[line, region]| shared[line][region] += 1);
        // The cells of each region in the lines so far, above its number, which breaks ties.
        let mut keys: [i16; MAX_SIDE] = from_fn(|region| region as i16);
        let mut area = CellSet::default();
        (1..side).filter_map(move |count| {
            area |= lines[count - 1];
            keys = from_fn(|region| keys[region] + shared[count - 1][region] * MAX_SIDE as i16);
            let mut fuller = [0_i16; MAX_SIDE];
            for &key in &keys[..side] {
                fuller = from_fn(|region| fuller[region] + i16::from(key > keys[region]));
            }
            let is_taken = |region: &usize| fuller[*region] < count as i16;
            let inside = (0..side)
                .map(|region| i16::from(is_taken(&region)) * (keys[region] / MAX_SIDE as i16));
            (1..=FEW_CELLS).contains(&(count * side - inside.sum::<i16>() as usize)).then(|| {
                let taken = (0..side)
                    .filter(is_taken)
                    .fold(CellSet::default(), |all, at| all | regions[at]);
                Self((area - taken).iter().chain((taken - area).iter()).collect())
            })
        })
    }
}

impl Filter for Leftovers {
    type Notes<V> = ();

    fn cells(&self) -> &[Index] {
        &self.0
    }

    #[inline(always)]
    fn apply<V: PuzzleLanes>(&self, board: &mut Board<V>, (): &mut ()) -> V {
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
