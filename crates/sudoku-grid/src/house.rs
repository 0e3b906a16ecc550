use std::fmt;

use crate::{Cell, Size};

/// What shape a [`House`] has. It displays as its [name](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum HouseKind {
    /// A row.
    Row,
    /// A column.
    Column,
    /// A rectangular box.
    Box,
    /// A jigsaw piece.
    Region,
    /// A long diagonal. The first starts at the top left, the second at the top right.
    Diagonal,
    /// A windoku window.
    Window,
}

impl HouseKind {
    /// A noun in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
            Self::Region => "region",
            Self::Diagonal => "diagonal",
            Self::Window => "window",
        }
    }
}

impl fmt::Display for HouseKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Cells that must hold every digit exactly once. Displays from 1, as in `row 3`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct House {
    kind: HouseKind,
    number: u8,
    index: u8,
    len: u8,
    /// In place, as each jigsaw has houses of its own, and to allocate them would cost the most.
    cells: [Cell; Size::MAX.get()],
}

impl House {
    /// A house that has yet to get its cells. No grid has 256 houses.
    pub(crate) fn new(kind: HouseKind, number: usize, index: usize) -> Self {
        let (number, index) = (number as u8, index as u8);
        Self { kind, number, index, len: 0, cells: [Cell::new(0, 0); Size::MAX.get()] }
    }

    /// A whole row or column.
    pub(crate) fn line(kind: HouseKind, number: usize, index: usize, side: usize) -> Self {
        let mut line = Self { len: side as u8, ..Self::new(kind, number, index) };
        for (at, cell) in line.cells[..side].iter_mut().enumerate() {
            *cell =
                if kind == HouseKind::Row { Cell::new(number, at) } else { Cell::new(at, number) };
        }
        line
    }

    pub(crate) fn push(&mut self, cell: Cell) {
        self.cells[usize::from(self.len)] = cell;
        self.len += 1;
    }

    /// The kind.
    #[inline]
    pub fn kind(&self) -> HouseKind {
        self.kind
    }

    /// Its place among the houses of its kind, from 0, in reading order.
    #[inline]
    pub fn number(&self) -> usize {
        self.number.into()
    }

    /// Its place in [`Rules::houses`](crate::Rules::houses).
    #[inline]
    pub fn index(&self) -> usize {
        self.index.into()
    }

    /// The cells, in row order.
    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.cells[..self.len.into()]
    }

    /// Whether the cell is one of them.
    pub fn contains(&self, cell: Cell) -> bool {
        self.cells().binary_search(&cell).is_ok()
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "House({self}: {:?})", self.cells())
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.number + 1)
    }
}
