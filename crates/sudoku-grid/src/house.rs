use std::fmt;

use crate::Cell;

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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct House {
    pub(crate) kind: HouseKind,
    pub(crate) number: usize,
    pub(crate) index: usize,
    pub(crate) cells: Box<[Cell]>,
}

impl House {
    /// The kind.
    #[inline]
    pub fn kind(&self) -> HouseKind {
        self.kind
    }

    /// Its place among the houses of its kind, from 0, in reading order.
    #[inline]
    pub fn number(&self) -> usize {
        self.number
    }

    /// Its place in [`Rules::houses`](crate::Rules::houses).
    #[inline]
    pub fn index(&self) -> usize {
        self.index
    }

    /// The cells, in row order.
    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Whether the cell is one of them.
    pub fn contains(&self, cell: Cell) -> bool {
        self.cells.binary_search(&cell).is_ok()
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.number + 1)
    }
}
