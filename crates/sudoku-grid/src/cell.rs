use std::fmt;

use crate::Size;

/// A place in a grid of any size. Cells sort in row order, and display from 1, as in `r1c2`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell in this row and column, both counted from 0.
    ///
    /// # Panics
    /// If it lies outside the largest grid.
    #[inline]
    #[track_caller]
    pub const fn new(row: usize, column: usize) -> Self {
        assert!(row < Size::MAX.get() && column < Size::MAX.get(), "no grid has such a cell");
        Self { row: row as u8, column: column as u8 }
    }

    /// The row, from 0.
    #[inline]
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The column, from 0.
    #[inline]
    pub const fn column(self) -> usize {
        self.column as usize
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
