//! Counts, lists, numbers and samples Latin squares and Sudoku grids.
//!
//! ```
//! use sudoku_latin::grids::Numbering;
//!
//! let numbering = Numbering::v1();
//! assert_eq!(numbering.count(), 6_670_903_752_021_072_936_960);
//!
//! let grid = numbering.unrank(1_000_000_000_000)?;
//! assert_eq!(numbering.rank(&grid)?, 1_000_000_000_000);
//! # Ok::<(), sudoku_latin::Error>(())
//! ```

#![forbid(unsafe_code)]

mod error;
pub mod grids;

pub use error::Error;
