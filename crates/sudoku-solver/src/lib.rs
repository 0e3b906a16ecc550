//! Solves Sudoku puzzles of any size and rules: finds a solution, proves it unique, counts
//! solutions or lists them.
//!
//! ```
//! use sudoku_solver::sudoku_grid::Puzzle;
//! use sudoku_solver::{Count, Outcome, Solver};
//!
//! let mut solver = Solver::new();
//! let puzzle: Puzzle =
//!     "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
//!         .parse()?;
//! let Outcome::Unique(solution) = solver.solve(&puzzle) else { panic!("it has one solution") };
//! assert!(puzzle.is_solved_by(&solution));
//!
//! let empty_4x4: Puzzle = "................".parse()?;
//! assert_eq!(solver.count(&empty_4x4, None), Count::Exact(288));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Many 9x9 puzzles are solved fastest together, by [`Solver::solve_batch`] or
//! [`Solver::solve_lines`]. The order in which solutions are found is unspecified.

mod absent;
mod answer;
mod error;
mod general;
mod lanes;
mod learning;
mod minimal;
mod parts;
mod proofs;
mod question;
mod simd;
mod singles;
mod solver;
mod variant;
mod vector;

pub use answer::{Count, Goal, Outcome, Status};
pub use error::Error;
#[doc(hidden)]
pub use proofs::QuickProofs;
pub use simd::Simd;
pub use singles::{Singles, singles};
pub use solver::{Engine, Solver};
pub use sudoku_grid;
