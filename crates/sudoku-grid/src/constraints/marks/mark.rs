//! The parts of a constraint's picture.

use crate::Cell;

/// A place, in half cells from the top left corner of the grid. The middle of r1c1 is `[1, 1]`.
pub type Point = [i32; 2];

/// Red, green and blue, as in `0xFF0000`.
pub type Colour = u32;

/// Ink.
pub const BLACK: Colour = 0x000000;
/// Paper.
pub const WHITE: Colour = 0xFFFFFF;

/// A part of a constraint's picture. Sizes are in hundredths of a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant says what its fields mean")]
pub enum Mark {
    /// A dashed line around some cells, with any total in the corner of the first.
    Outline { cells: Vec<Cell>, total: Option<i32> },
    /// Cells with a background.
    Shade { cells: Vec<Cell>, colour: Colour },
    /// A line with round ends, or with an arrowhead at its last point. On paper it has a
    /// pattern for its colour, and stops short of its first and last point by the gaps.
    Path {
        points: Vec<Point>,
        width: u8,
        colour: Colour,
        has_head: bool,
        pattern: Pattern,
        gaps: [u8; 2],
    },
    /// A filled shape with an edge.
    Dot { at: Point, shape: Shape, size: u8, fill: Colour, edge: Colour },
    /// Text, centred.
    Label { at: Point, text: String, size: u8, colour: Colour },
    /// A sign between two cells, which points at the smaller. On paper it moves towards `side`.
    Sign { greater: Point, smaller: Point, side: Point },
}

/// How a line differs from those of other kinds in black ink.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Pattern {
    /// Its own width, and its colour as a grey.
    Solid,
    Pale,
    Grey,
    Double,
    Hollow,
    Edged,
    Striped,
    Dashed,
    Hatched,
    Dotted,
    Beaded,
    Zigzag,
}

/// The shape of a [`Mark::Dot`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Shape {
    Circle,
    Square,
    Diamond,
}
