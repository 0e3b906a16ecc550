//! Solves Sudoku as a person does, to rate a puzzle, to explain it, or to give a hint.
//!
//! ```
//! use sudoku_grid::{Limits, Puzzle};
//! use sudoku_logic::{Level, Rater};
//!
//! let puzzle: Puzzle =
//!     "......28...1.7...3...3.5...1....682..4.5.2.1..981....7...8.7...3...5.1...26......".parse()?;
//! let grade = Rater::new().rate(&puzzle, &Limits::none())?;
//! assert_eq!((grade.to_string().as_str(), grade.level()), ("1.2/1.2/1.2", Level::Easy));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]
#![allow(dead_code, reason = "the evidence has no reader yet")]

mod bits;
mod board;
mod chains;
mod error;
mod finding;
mod grade;
mod layout;
mod lists;
mod rater;
mod rating;
mod scale;
mod technique;
mod techniques;

pub use error::Error;
pub use grade::Grade;
pub use rater::Rater;
pub use rating::{Level, Rating};
pub use scale::SCALE_VERSION;
pub use technique::{Technique, Techniques};
