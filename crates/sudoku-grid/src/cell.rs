use std::fmt;
use std::str::FromStr;

use crate::Error;

/// The rows, and the columns, of the largest grid.
pub(crate) const MAX_SIDE: usize = 64;

/// A place in a grid of any size. Cells sort in row order. They read from and display as `r1c2`,
/// which counts from 1.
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
        assert!(row < MAX_SIDE && column < MAX_SIDE, "no grid has such a cell");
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

impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let line =
            |number: &str| number.parse::<usize>().ok()?.checked_sub(1).filter(|&it| it < MAX_SIDE);
        (text.trim().strip_prefix(['r', 'R']))
            .and_then(|rest| rest.split_once(['c', 'C']))
            .and_then(|(row, column)| Some(Self::new(line(row)?, line(column)?)))
            .ok_or_else(|| Error::CellSyntax(text.to_owned()))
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
