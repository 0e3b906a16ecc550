//! What one cell allows in others.

use sudoku_grid::primitives::{MAX_SIDE, Mask};

use super::Filter;
use crate::variant::board::Board;
use crate::variant::cell_set::{CellSet, Index};
use crate::variant::digits::DigitLanes;
use crate::vector::PuzzleLanes;

/// For each digit of one cell, the digits of another.
pub(in crate::variant) type Table = [Mask; MAX_SIDE];

/// The same relation, seen from the other cell.
pub(in crate::variant) fn transposed(table: &Table) -> Table {
    std::array::from_fn(|second| {
        table.iter().rev().fold(0, |firsts, seconds| firsts << 1 | seconds >> second & 1)
    })
}

/// One direction of a relation between two cells.
pub(in crate::variant) struct Relation {
    cells: [Index; 2],
    /// Some digits of the first cell, and what any of them allows in the second.
    rows: Vec<(Mask, Mask)>,
}

impl Relation {
    pub(in crate::variant) fn new(cells: [Index; 2], table: &Table) -> Self {
        let mut rows: Vec<(Mask, Mask)> = Vec::with_capacity(MAX_SIDE);
        for (position, &allowed) in table.iter().enumerate().filter(|(_, it)| **it != 0) {
            match rows.iter_mut().find(|row| row.1 == allowed) {
                Some(row) => row.0 |= 1 << position,
                None => rows.push((1 << position, allowed)),
            }
        }
        Self { cells, rows }
    }
}

impl Filter for Relation {
    type Notes<V> = ();

    fn cells(&self) -> &[Index] {
        &self.cells
    }

    #[inline(always)]
    fn apply<V: PuzzleLanes>(&self, board: &mut Board<V>, (): &mut ()) -> V {
        let ([from, to], mut kept) = (self.cells, V::splat(0));
        for &(digits, allowed) in &self.rows {
            kept = kept | V::of(allowed) & !(board[from] & V::of(digits)).if_empty();
        }
        board[to] = board[to] & kept;
        board[to].if_empty()
    }
}

/// A cell, and those of its peers that no house or cage takes care of.
pub(in crate::variant) struct Unequal {
    cell: [Index; 1],
    peers: Box<[Index]>,
}

impl Unequal {
    pub(in crate::variant) fn new(cell: Index, peers: CellSet) -> Self {
        Self { cell: [cell], peers: peers.to_list() }
    }
}

impl Filter for Unequal {
    type Notes<V> = ();

    fn cells(&self) -> &[Index] {
        &self.cell
    }

    #[inline(always)]
    fn apply<V: PuzzleLanes>(&self, board: &mut Board<V>, (): &mut ()) -> V {
        let digits = board[self.cell[0]];
        board.keep_only(&self.peers, !digits.single());
        digits.if_empty()
    }
}
