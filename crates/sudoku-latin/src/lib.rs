//! Counts, lists, numbers and samples Latin squares and Sudoku grids.
//!
//! | Module | Holds |
//! |---|---|
//! | [`grids`] | Counts and estimates of Sudoku grids, and a number for each 9x9 one |
//! | [`bands`] | The classic enumeration of 9x9 grids, band by band |
//! | [`squares`] | Latin squares: counts, lists, random ones and orthogonal ones |
//! | [`designs`] | Williams designs, and a checker for any square or design |
//!
//! Every total is computed when it is asked for. With the `rayon` feature, the long counts use the
//! current thread pool; no result depends on the number of threads.
//!
//! ```
//! use sudoku_latin::designs::Design;
//! use sudoku_latin::grids::Numbering;
//! use sudoku_latin::squares::{self, Kind};
//! use sudoku_latin::sudoku_grid::{Limits, Size};
//! use sudoku_latin::sudoku_permutations::Seed;
//!
//! // The order in which each of four tasters gets four teas.
//! let teas = ["Assam", "Ceylon", "Keemun", "Sencha"];
//! let plan = Design::williams(Size::new(teas.len())?).randomised(&mut Seed::new(7).stream(0));
//! for row in plan.rows() {
//!     println!("{:?}", row.map(|tea| teas[tea.index()]).collect::<Vec<_>>());
//! }
//!
//! assert_eq!(squares::count(Size::new(6)?, Kind::All, &Limits::none())?, 812_851_200);
//!
//! let numbering = Numbering::v1();
//! assert_eq!(numbering.count(), 6_670_903_752_021_072_936_960);
//! let grid = numbering.unrank(1_000_000_000_000)?;
//! assert_eq!(numbering.rank(&grid)?, 1_000_000_000_000);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

pub mod bands;
pub mod designs;
mod error;
mod graphs;
pub mod grids;
pub mod squares;
mod support;

pub use error::Error;
pub use sudoku_grid;
pub use sudoku_permutations;
