//! Magic squares: build one of any order, check one, and list or count all of a small order.
//!
//! ```
//! use sudoku_magic::sudoku_grid::Limits;
//! use sudoku_magic::{Square, Verdict};
//!
//! let durer = Square::from_rows([[16, 3, 2, 13], [5, 10, 11, 8], [9, 6, 7, 12], [4, 15, 14, 1]])?;
//! let Verdict::Magic(magic) = durer.check() else { unreachable!() };
//! assert_eq!((magic.sum(), magic.is_associative(), magic.is_pandiagonal()), (34, true, false));
//!
//! assert_eq!(sudoku_magic::build(3)?.to_string(), "8 1 6\n3 5 7\n4 9 2");
//! assert_eq!(sudoku_magic::count(4, &Limits::none())?, 880);
//! # Ok::<(), sudoku_magic::Error>(())
//! ```
//!
//! The *order* of a square is the length of its side. With the `rayon` feature, [`count`] uses the
//! threads of the current pool.

#![forbid(unsafe_code)]

mod build;
mod census;
mod check;
mod error;
mod limits;
mod search;
mod square;

pub use build::{build, build_cells};
pub use census::{count, for_each_square};
pub use check::{Fault, Magic, Verdict};
pub use error::Error;
pub use search::search;
pub use square::Square;
pub use sudoku_grid;
pub use sudoku_permutations;
