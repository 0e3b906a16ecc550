//! A vector for each cell.

use super::batch::CELLS;
use super::triads::Square;
use super::word::Word;
use crate::vector::{PuzzleLanes, TILE};

pub(super) const TILES: usize = CELLS.div_ceil(TILE);

/// A box, by its band and its stack.
#[derive(Clone, Copy)]
pub(super) struct BoxAt {
    pub(super) band: usize,
    pub(super) stack: usize,
}

impl BoxAt {
    /// One loop, which the compiler leaves rolled. Unrolled, most passes run out of registers.
    #[inline(always)]
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..9).map(|number| Self { band: number / 3, stack: number % 3 })
    }

    /// The index in row order of one of its cells.
    #[inline(always)]
    pub(super) fn cell(self, row: usize, column: usize) -> usize {
        9 * (3 * self.band + row) + 3 * self.stack + column
    }
}

/// A vector for each cell, in row order, padded to whole tiles.
pub(super) struct Plane<V>(pub(super) [V; TILES * TILE]);

impl<V: PuzzleLanes> Plane<V> {
    #[inline(always)]
    pub(super) fn filled(word: Word) -> Self {
        Self([V::splat(word); _])
    }

    #[inline(always)]
    pub(super) fn get(&self, at: BoxAt) -> Square<V> {
        square!(row, column => self.0[at.cell(row, column)])
    }

    #[inline(always)]
    pub(super) fn set(&mut self, at: BoxAt, cells: Square<V>) {
        let _ = square!(row, column => self.0[at.cell(row, column)] = cells[row][column]);
    }

    #[inline(always)]
    pub(super) fn word(&mut self, lane: usize, cell: usize) -> &mut Word {
        &mut self.0[cell].lanes_mut()[lane]
    }
}
