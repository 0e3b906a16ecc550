//! Where the cells and candidates of a grid lie on the page.

use sudoku_grid::{Cell, Size};

use super::mark::Candidate;
use crate::canvas::{Area, Finest, Point};

/// The square that a cell's candidates take, in cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Field {
    pub(super) side: f32,
    /// How far its middle lies below that of the cell.
    drop: f32,
}

impl Field {
    pub(super) const WHOLE: Self = Self { side: 0.9, drop: 0.0 };
    /// Clear of the outlines, dots and signs along the edges.
    pub(super) const INNER: Self = Self { side: 0.72, drop: 0.0 };
    /// Clear of those, and of a cage's total.
    pub(super) const LOWER: Self = Self { side: 0.62, drop: 0.07 };
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Lattice {
    pub(super) square: Area,
    pub(super) size: Size,
    /// The side of a cell.
    pub(super) cell: f32,
    /// The side of a candidate's place in a cell.
    pub(super) slot: f32,
    pub(super) finest: Finest,
    /// Each digit has its own place, as on a telephone's keys.
    slots_across: usize,
    field: Field,
}

impl Lattice {
    pub(super) fn new(square: Area, size: Size, field: Field, finest: Finest) -> Self {
        let cell = square.width / size.get() as f32;
        let slots_across = ((size.get() - 1).isqrt() + 1).max(2);
        // In a small grid a candidate must still not pass for a given.
        let slot = cell * field.side / slots_across.max(3) as f32;
        Self { square, size, cell, slot, finest, slots_across, field }
    }

    /// Where the lines above this row and to the left of this column cross.
    pub(super) fn corner(self, row: usize, column: usize) -> Point {
        let origin = Point::new(self.square.left, self.square.top);
        origin + Point::new(column as f32, row as f32) * self.cell
    }

    pub(super) fn area_of(self, cell: Cell) -> Area {
        Area::square(self.corner(cell.row(), cell.column()), self.cell)
    }

    pub(super) fn centre_of(self, cell: Cell) -> Point {
        self.corner(cell.row(), cell.column()) + Point::new(0.5, 0.5) * self.cell
    }

    /// The middle of what is written in a cell.
    pub(super) fn middle_of(self, cell: Cell) -> Point {
        self.centre_of(cell) + Point::new(0.0, self.cell * self.field.drop)
    }

    /// Whether the top of each cell is kept for a total or a tag.
    pub(super) fn is_lowered(self) -> bool {
        self.field.drop > 0.0
    }

    pub(super) fn slot_of(self, (cell, digit): Candidate) -> Point {
        let (across, down) = (self.slots_across, self.size.get().div_ceil(self.slots_across));
        let from_centre = |index: usize, count: usize| (index as f32 + 0.5) / count as f32 - 0.5;
        let x = from_centre(digit.index() % across, across);
        let y = from_centre(digit.index() / across, down);
        self.middle_of(cell) + Point::new(x, y) * (self.cell * self.field.side)
    }

    /// The radius of the disc behind a marked candidate.
    pub(super) fn mark_radius(self) -> f32 {
        self.slot * 0.52
    }
}
