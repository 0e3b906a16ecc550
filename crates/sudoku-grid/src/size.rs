use std::fmt;
use std::str::FromStr;

use crate::cell::MAX_SIDE;
use crate::{Cell, DigitSet, Error};

/// The side of a grid, from 1 to 64. It is also the number of digits. It displays as `9x9`,
/// and reads from that or from `9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

impl Size {
    /// The classic size.
    pub const NINE: Self = Self(9);
    /// The largest size.
    pub const MAX: Self = Self(MAX_SIDE as u8);

    /// The size with this many cells to a side.
    pub fn new(side: usize) -> Result<Self, Error> {
        if (1..=Self::MAX.get()).contains(&side) {
            Ok(Self(side as u8))
        } else {
            Err(Error::SizeOutOfRange(side))
        }
    }

    /// The size with this many cells in all.
    pub fn from_cell_count(cells: usize) -> Result<Self, Error> {
        let side = cells.isqrt();
        if side * side == cells { Self::new(side) } else { Err(Error::NotSquare(cells)) }
    }

    /// The number of cells to a side.
    #[inline]
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    /// The number of cells in all.
    #[inline]
    pub const fn cell_count(self) -> usize {
        self.get() * self.get()
    }

    /// Every digit of a grid of this size.
    #[inline]
    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits(u64::MAX >> (64 - self.0))
    }

    /// Every cell, in row order.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.get()).flat_map(move |row| (0..self.get()).map(move |at| Cell::new(row, at)))
    }

    /// Whether the cell lies inside the grid.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row() < self.get() && cell.column() < self.get()
    }

    /// The place of a cell in row order.
    ///
    /// # Panics
    /// If the cell lies outside the grid.
    #[inline]
    #[track_caller]
    pub fn index_of(self, cell: Cell) -> usize {
        assert!(self.contains(cell), "{cell} lies outside a {self} grid");
        cell.row() * self.get() + cell.column()
    }

    /// The cell at a place in row order.
    ///
    /// # Panics
    /// If the index is not below [`cell_count`](Self::cell_count).
    #[inline]
    #[track_caller]
    pub fn cell_at(self, index: usize) -> Cell {
        assert!(index < self.cell_count(), "a {self} grid has no cell number {index}");
        Cell::new(index / self.get(), index % self.get())
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let square = || dimensions(text).filter(|(rows, columns)| rows == columns);
        let side = text.trim().parse().ok().or_else(|| Some(square()?.0));
        Self::new(side.ok_or_else(|| Error::SizeSyntax(text.to_owned()))?)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.0)
    }
}

/// The height and width of a grid's boxes. Reads and displays as `2x3`: rows, then columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoxShape {
    rows: u8,
    columns: u8,
}

impl BoxShape {
    /// The boxes of the classic grid.
    pub const CLASSIC: Self = Self { rows: 3, columns: 3 };

    /// Boxes of this height and width, whose product is the size of the grid.
    pub fn new(rows: usize, columns: usize) -> Result<Self, Error> {
        Size::new(rows.saturating_mul(columns))?;
        Ok(Self { rows: rows as u8, columns: columns as u8 })
    }

    /// The squarest shape that is no taller than it is wide: 2x3 for a 6x6 grid. A prime size
    /// has none.
    pub fn default_for(size: Size) -> Option<Self> {
        let side = size.0;
        let rows = (1..=side.isqrt()).rfind(|&rows| side.is_multiple_of(rows))?;
        (rows > 1 || side == 1).then_some(Self { rows, columns: side / rows })
    }

    /// The height of a box.
    #[inline]
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The width of a box.
    #[inline]
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// The size of the grid that these boxes tile.
    #[inline]
    pub const fn size(self) -> Size {
        Size(self.rows * self.columns)
    }

    /// The box that holds a cell, numbered in reading order from 0.
    #[inline]
    pub const fn box_of(self, cell: Cell) -> usize {
        // A band holds as many boxes as a box has rows.
        cell.row() / self.rows() * self.rows() + cell.column() / self.columns()
    }
}

impl FromStr for BoxShape {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (rows, columns) = dimensions(text).ok_or_else(|| Error::BoxSyntax(text.to_owned()))?;
        Self::new(rows, columns)
    }
}

impl fmt::Display for BoxShape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

/// The two numbers of `2x3`.
fn dimensions(text: &str) -> Option<(usize, usize)> {
    let (rows, columns) = text.split_once(['x', 'X', '×'])?;
    rows.trim().parse().ok().zip(columns.trim().parse().ok())
}
