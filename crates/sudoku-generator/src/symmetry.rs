use std::fmt;
use std::str::FromStr;

use sudoku_grid::{Cell, Size};

use crate::Error;

bitflags::bitflags! {
    /// The moves that must leave the pattern of clues unchanged. Reads from and displays as a
    /// list, such as `mirror,flip`, or as `none`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Symmetry: u32 {
        /// A half turn, as in most newspapers.
        const ROT180 = 1;
        /// A quarter turn.
        const ROT90 = 1 << 1;
        /// Left to right.
        const MIRROR = 1 << 2;
        /// Top to bottom.
        const FLIP = 1 << 3;
        /// About the diagonal from the top left.
        const DIAGONAL = 1 << 4;
        /// About the diagonal from the top right.
        const ANTIDIAGONAL = 1 << 5;
    }
}

const NONE: &str = "none";

/// Cells that a symmetry maps to each other, and that are therefore all clues or all blank.
pub(crate) type Orbit = Vec<Cell>;

impl Symmetry {
    /// Every orbit, in the order of their first cells, each sorted. So two spellings of one
    /// symmetry give the same puzzles.
    pub(crate) fn orbits(self, size: Size) -> Vec<Orbit> {
        let orbits = size.cells().map(|cell| (cell, self.orbit_of(cell, size)));
        orbits.filter(|(cell, orbit)| orbit[0] == *cell).map(|(_, orbit)| orbit).collect()
    }

    fn orbit_of(self, cell: Cell, size: Size) -> Orbit {
        let (mut orbit, mut unvisited) = (Vec::new(), vec![cell]);
        while let Some(cell) = unvisited.pop() {
            if !orbit.contains(&cell) {
                orbit.push(cell);
                unvisited.extend(self.iter().map(|one| one.image_of(cell, size)));
            }
        }
        orbit.sort_unstable();
        orbit
    }

    fn image_of(self, cell: Cell, size: Size) -> Cell {
        let (row, column) = (cell.row(), cell.column());
        let opposite = |line| size.get() - 1 - line;
        match self {
            Self::ROT180 => Cell::new(opposite(row), opposite(column)),
            Self::ROT90 => Cell::new(column, opposite(row)),
            Self::MIRROR => Cell::new(row, opposite(column)),
            Self::FLIP => Cell::new(opposite(row), column),
            Self::DIAGONAL => Cell::new(column, row),
            Self::ANTIDIAGONAL => Cell::new(opposite(column), opposite(row)),
            _ => cell,
        }
    }
}

impl FromStr for Symmetry {
    type Err = Error;

    fn from_str(list: &str) -> Result<Self, Error> {
        let names = list.split(',').map(str::trim).filter(|name| !name.eq_ignore_ascii_case(NONE));
        let one = |name: &str| {
            Self::from_name(&name.to_ascii_uppercase()).ok_or(Error::UnknownSymmetry(name.into()))
        };
        names.map(one).collect()
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<&str> = self.iter_names().map(|(name, _)| name).collect();
        f.pad(&if names.is_empty() { NONE.into() } else { names.join(",").to_ascii_lowercase() })
    }
}
