//! Naked and hidden singles.

use sudoku_grid::primitives::MAX_SIDE;

use super::Filter;
use super::overlap::Overlaps;
use crate::variant::board::Board;
use crate::variant::cell_set::{CellList, Index};
use crate::variant::digits::DigitLanes;
use crate::vector::PuzzleLanes;

/// Cells that hold every digit once.
pub(in crate::variant) struct House {
    pub(in crate::variant) cells: CellList,
    pub(in crate::variant) overlaps: Overlaps,
}

/// What the houses keep.
pub(in crate::variant) struct HouseNotes<V> {
    /// The digit of each of a house's cells that has only one.
    singles: [V; MAX_SIDE],
    /// For each house so far in this sweep, the digits that had two places in it.
    pub(in crate::variant) pairs: Vec<V>,
}

impl<V: PuzzleLanes> HouseNotes<V> {
    #[inline(always)]
    pub(in crate::variant) fn new() -> Self {
        Self { singles: [V::splat(0); MAX_SIDE], pairs: Vec::with_capacity(4 * MAX_SIDE) }
    }
}

impl Filter for House {
    type Notes<V> = HouseNotes<V>;

    const FAULTS_ARE_DIGITS: bool = true;

    fn cells(&self) -> &[Index] {
        &self.cells
    }

    #[inline(always)]
    fn apply<V: PuzzleLanes>(&self, board: &mut Board<V>, notes: &mut HouseNotes<V>) -> V {
        let HouseNotes { singles, pairs } = notes;
        let [mut once, mut twice, mut thrice, mut placed, mut faults] = [V::splat(0); 5];
        for (&cell, single) in self.cells.iter().zip(&mut *singles) {
            let digits = board[cell];
            *single = digits.single();
            faults = faults | placed & *single;
            placed = placed | *single;
            thrice = thrice | twice & digits;
            twice = twice | once & digits;
            once = once | digits;
        }
        for (&cell, &single) in self.cells.iter().zip(&*singles) {
            let digits = board[cell];
            let hidden = digits & !twice;
            faults = faults | hidden.without_lowest();
            board[cell] = (digits & !placed | single).where_else(hidden.is_zero(), hidden);
        }
        pairs.push(twice & !thrice & !placed);
        self.overlaps.apply(board, once);
        faults | once ^ V::of(u16::MAX >> (16 - self.cells.len()))
    }
}
