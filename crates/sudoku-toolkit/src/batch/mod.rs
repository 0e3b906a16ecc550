//! The same questions for many puzzles: on any number of threads, in order, at the engines' full
//! speed.
//!
//! ```
//! use sudoku_toolkit::batch::{self, BatchOptions};
//! use sudoku_toolkit::{Puzzle, SolveOptions, Status};
//!
//! let puzzles: Vec<Puzzle> = vec!["1..43..2.1..43..".parse()?, "11..............".parse()?];
//! let answers = batch::solve(&puzzles, &SolveOptions::new(), &BatchOptions::new().all_cores())?;
//! let statuses: Vec<Status> = answers.iter().flatten().map(|solved| solved.status()).collect();
//! assert_eq!(statuses, [Status::Unique, Status::Invalid]);
//! # Ok::<(), sudoku_toolkit::Error>(())
//! ```
//!
//! Each function takes a slice of puzzles, or a [flat buffer](Puzzles::from_values). It fails as a
//! whole if its options are refused or it is cancelled. Otherwise each puzzle gets what the function
//! of the same name returns for one, so a puzzle that is refused costs no other.
//!
//! [`solve_values`] and [`count_values`] answer in plain values too, which is quickest.

#[cfg(feature = "generate")]
mod generation;
mod options;
mod puzzles;
mod questions;
mod setting;
mod values;
#[cfg(feature = "formats")]
mod writing;

#[cfg(feature = "generate")]
pub use generation::{Generation, generate};
pub use options::BatchOptions;
pub use puzzles::Puzzles;
pub use questions::{Answers, check, count, grade, solve};
#[cfg(feature = "symmetry")]
pub use questions::{canon, shuffle};
#[cfg(feature = "logic")]
pub use questions::{explain, hint, rate, steps};
#[cfg(feature = "generate")]
pub use setting::minimize;
#[cfg(feature = "logic")]
pub use setting::select;
pub use setting::{candidates, redundant, repair};
pub use values::{count_values, solve_values, solve_values_into};
#[cfg(feature = "formats")]
pub use writing::write;
