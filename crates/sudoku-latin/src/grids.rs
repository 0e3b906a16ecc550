//! Sudoku grids: how many there are, and a number for each 9x9 one.

mod burnside;
mod census;
mod completions;
mod estimate;
mod filling;
mod line_orders;
mod numbering;
mod pairs;
mod split;
mod two_rows;

use sudoku_grid::{BoxShape, Limits};

use crate::Error;
use crate::graphs::MAX_SIDE;
use crate::squares::{self, Kind};

pub use census::{BandClass, band_classes};
pub use estimate::{Estimate, estimate};
pub use numbering::Numbering;
pub(crate) use split::ORDERS;

/// Counts the grids with these boxes, for grids up to 10x10.
///
/// Boxes of a single row or column add no rule, so their grids are the Latin squares.
///
/// ```
/// use sudoku_grid::Limits;
/// use sudoku_latin::grids;
///
/// assert_eq!(grids::count("2x3".parse()?, &Limits::none())?, 28_200_960);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn count(shape: BoxShape, limits: &Limits) -> Result<u128, Error> {
    match sides_of(shape) {
        _ if shape.size().get() > MAX_SIDE => Err(Error::TooManyGrids(shape)),
        (1, _) => squares::count(shape.size(), Kind::All, limits),
        (2, width) => Ok(two_rows::count(width, limits)?),
        _ => {
            // Some milliseconds of work, which is counted against the limits at once.
            limits.start().spend(5000)?;
            Ok(band_classes().iter().map(BandClass::grids).sum())
        }
    }
}

/// Counts the essentially different grids with boxes of 2x2, 2x3, 2x4 or 3x3.
///
/// Two grids are alike if one becomes the other by relabelling digits, reordering bands, stacks or
/// the lines within one, and, where the boxes are square, transposing.
pub fn count_distinct(shape: BoxShape, limits: &Limits) -> Result<u128, Error> {
    if !matches!(sides_of(shape), (2, 2..=4) | (3, 3)) {
        return Err(Error::DistinctNotCounted(shape));
    }
    Ok(burnside::count(shape, count(shape, &Limits::none())?, limits)?)
}

/// The short side of a box, and the long one. Transposing a grid shows that their order does not
/// matter.
fn sides_of(shape: BoxShape) -> (usize, usize) {
    (shape.rows().min(shape.columns()), shape.rows().max(shape.columns()))
}
