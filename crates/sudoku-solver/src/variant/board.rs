//! The candidates of every cell, in every lane.

use std::ops;

use sudoku_grid::primitives::Mask;

use super::cell_set::{Index, MAX_CELLS};
use crate::vector::{PuzzleLanes, TILE, tile};

/// Filters see a vector for each cell. Single lanes are read and written while it is
/// [turned](Self::turn).
pub(super) struct Board<V> {
    cells: [V; MAX_CELLS],
    /// The tiles that the grid's cells take up.
    tiles: usize,
}

impl<V: PuzzleLanes> Board<V> {
    #[inline(always)]
    pub(super) fn new(cells: usize) -> Self {
        Self { cells: [V::splat(0); MAX_CELLS], tiles: cells.div_ceil(TILE) }
    }

    #[inline(always)]
    pub(super) fn union_of(&self, cells: &[Index]) -> V {
        let mut union = V::splat(0);
        for &cell in cells {
            union = union | self[cell];
        }
        union
    }

    #[inline(always)]
    pub(super) fn keep_only(&mut self, cells: &[Index], digits: V) {
        for &cell in cells {
            self[cell] = self[cell] & digits;
        }
    }

    /// Goes from vectors of cells to runs of each lane, or back.
    #[inline(always)]
    pub(super) fn turn(&mut self) {
        for cells in &mut self.cells.as_chunks_mut().0[..self.tiles] {
            *cells = tile::transposed(*cells);
        }
    }

    /// One cell of a turned board.
    #[inline(always)]
    pub(super) fn cell_mut(&mut self, lane: usize, cell: Index) -> &mut Mask {
        let cells = &mut self.cells.as_chunks_mut().0[usize::from(cell) / TILE];
        bytemuck::must_cast_mut(&mut tile::run_mut(cells, lane)[usize::from(cell) % TILE])
    }

    /// Copies a lane of a turned board, in whole tiles.
    #[inline(always)]
    pub(super) fn read(&self, lane: usize, into: &mut [Mask]) {
        for (run, cells) in into.as_chunks_mut::<TILE>().0.iter_mut().zip(self.cells.as_chunks().0)
        {
            *run = bytemuck::must_cast(*tile::run(cells, lane));
        }
    }

    #[inline(always)]
    pub(super) fn write(&mut self, lane: usize, from: &[Mask]) {
        for (&run, cells) in from.as_chunks::<TILE>().0.iter().zip(self.cells.as_chunks_mut().0) {
            *tile::run_mut(cells, lane) = bytemuck::must_cast(run);
        }
    }
}

impl<V> ops::Index<Index> for Board<V> {
    type Output = V;

    #[inline(always)]
    fn index(&self, cell: Index) -> &V {
        &self.cells[usize::from(cell)]
    }
}

impl<V> ops::IndexMut<Index> for Board<V> {
    #[inline(always)]
    fn index_mut(&mut self, cell: Index) -> &mut V {
        &mut self.cells[usize::from(cell)]
    }
}
