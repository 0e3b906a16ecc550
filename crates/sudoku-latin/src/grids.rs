//! Sudoku grids: how many there are, and a number for each 9x9 one.

mod census;
mod filling;
mod numbering;
mod split;

pub use census::{BandClass, band_classes};
pub use numbering::Numbering;
