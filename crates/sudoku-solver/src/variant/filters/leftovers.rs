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
            // All bits for each region that is taken. The unused ones have no cells.
            let is_taken: [i16; MAX_SIDE] = from_fn(|at| -i16::from(fuller[at] < count as i16));
            let inside: [i16; MAX_SIDE] = from_fn(|at| is_taken[at] & keys[at] >> MAX_SIDE.ilog2());
            let left_over = count * side - inside.iter().sum::<i16>() as usize;
            (1..=FEW_CELLS).contains(&left_over).then(|| {
                let mut taken = CellSet::default();
                for (&region, is_taken) in regions.iter().zip(is_taken) {
                    taken |= select_unpredictable(is_taken != 0, region, CellSet::default());
                }
                let mut cells = CellList::default();
                (area - taken).for_each(|cell| cells.push(cell));
                (taken - area).for_each(|cell| cells.push(cell));
                Self(cells)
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
        let [mut inside, mut outside] = [Half::empty(); 2];
        for (&innie, &outie) in innies.iter().zip(outies) {
            (inside, outside) = (inside.with(board[innie]), outside.with(board[outie]));
        }
        for (&innie, &outie) in innies.iter().zip(outies) {
            (board[innie], board[outie]) =
                (inside.narrow(board[innie], outside), outside.narrow(board[outie], inside));
        }
        outside.solved & !inside.once | inside.solved & !outside.once
    }
}

/// The digits of one half: those with a place in it, with several, and those that it surely holds.
#[derive(Clone, Copy)]
struct Half<V> {
    once: V,
    twice: V,
    solved: V,
}

impl<V: PuzzleLanes> Half<V> {
    #[inline(always)]
    fn empty() -> Self {
        Self { once: V::splat(0), twice: V::splat(0), solved: V::splat(0) }
    }

    #[inline(always)]
    fn with(self, cell: V) -> Self {
        let twice = self.twice.or_both(self.once, cell);
        Self { once: self.once | cell, twice, solved: self.solved | cell.single() }
    }

    /// A cell takes a digit that the other half holds if it is its only place, or else keeps
    /// what the other half may hold.
    #[inline(always)]
    fn narrow(self, cell: V, other: Self) -> V {
        (cell & other.solved & !self.twice).or_else(cell & other.once)
    }
}
