//! Different digits that form one of a list of sets: a cage with a total, or a renban line.
//!
//! It tries each set in turn: it keeps only that set's digits in each cell, and looks for naked and
//! hidden singles. A cell keeps the digits that survive under some set.
//!
//! ```text
//!   total 10    under {1,2,7}   under {1,3,6}   under {1,4,5}   kept
//!   {1,2}         2               1               1              1,2
//!   {1,3,7}       7               3               1              3,7
//!   {1,5,6}       1               6               no 4 anywhere  1,6
//! ```

use sudoku_grid::primitives::{MAX_SIDE, Mask};

use super::Filter;
use super::overlap::Overlaps;
use crate::variant::board::Board;
use crate::variant::cell_set::{CellList, Index};
use crate::variant::digits::DigitLanes;
use crate::vector::PuzzleLanes;

pub(in crate::variant) struct Cage {
    pub(in crate::variant) cells: CellList,
    pub(in crate::variant) sets: Vec<Mask>,
    pub(in crate::variant) overlaps: Overlaps,
}

impl Cage {
    /// The cage has `count` cells, and `N` is at least that. Where both are constants, the cells
    /// stay in registers.
    #[inline(always)]
    fn apply_to<V: PuzzleLanes, const N: usize>(&self, board: &mut Board<V>, count: usize) -> V {
        let (indices, none) = (&self.cells[..count], V::splat(0));
        let (mut cells, mut kept, mut once, mut twice) = ([none; N], [none; N], none, none);
        for at in 0..count {
            cells[at] = board[indices[at]];
            twice = twice | once & cells[at];
            once = once | cells[at];
        }
        // The digits of any set that fits, and of all.
        let (mut allowed, mut needed) = (none, !none);
        for &set in &self.sets {
            let set = V::of(set);
            let (mut faults, mut placed) = (set & !once, none);
            for &cell in &cells[..count] {
                let digits = cell & set;
                let single = digits.single();
                faults = faults | digits.if_empty() | placed & single;
                placed = placed | single;
            }
            let if_fits = faults.if_empty();
            allowed = allowed | set & if_fits;
            needed = needed & (set | !if_fits);
            for at in 0..count {
                let digits = cells[at] & set;
                let free = digits & !placed | digits.single();
                kept[at] = kept[at] | (digits & !twice).or_else(free) & if_fits;
            }
        }
        for at in 0..count {
            board[indices[at]] = kept[at];
        }
        self.overlaps.apply(board, needed);
        allowed.if_empty()
    }
}

impl Filter for Cage {
    type Notes<V> = ();

    fn cells(&self) -> &[Index] {
        &self.cells
    }

    #[inline(always)]
    fn apply<V: PuzzleLanes>(&self, board: &mut Board<V>, (): &mut ()) -> V {
        match self.cells.len() {
            // A browser must download each copy.
            count if cfg!(target_family = "wasm") && count > 2 => {
                self.apply_to::<V, MAX_SIDE>(board, count)
            }
            2 => self.apply_to::<V, 2>(board, 2),
            3 => self.apply_to::<V, 3>(board, 3),
            4 => self.apply_to::<V, 4>(board, 4),
            5 => self.apply_to::<V, 5>(board, 5),
            count => self.apply_to::<V, MAX_SIDE>(board, count),
        }
    }
}
