//! Makes Sudoku puzzles of any size and rules, each proved to have exactly one solution.
//!
//! ```
//! use sudoku_generator::sudoku_grid::Rules;
//! use sudoku_generator::sudoku_logic::Level;
//! use sudoku_generator::sudoku_permutations::Seed;
//! use sudoku_generator::{Recipe, Symmetry};
//!
//! // A newspaper's puzzles for one week, which anyone with the seed can make again.
//! let recipe = Recipe::new(Rules::classic()).level(Level::Hard).symmetry(Symmetry::ROT180);
//! for made in recipe.build()?.puzzles(Seed::from_text("2026, week 5"), 0..7) {
//!     let (puzzle, solution) = made?.into_parts();
//!     assert!(puzzle.is_solved_by(&solution));
//!     println!("{}", puzzle.givens());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Reproducibility
//!
//! Puzzle `i` depends only on the seed, `i` and the [`Recipe`], on every machine and in every
//! release with this [`VERSION`]. It is the first of a series of *attempts* that meets the recipe.
//! An attempt has a random stream of its own, with which it fills a grid and shuffles the clues;
//! then it removes them in that order wherever the puzzle stays unique. The solver is asked only
//! what has one right answer, and limits can end a run but never change a puzzle.

#![forbid(unsafe_code)]

mod attempt;
mod difficulty;
mod dig;
mod error;
mod evolve;
mod fill;
mod fingerprint;
mod frontier;
mod generated;
mod generator;
mod jigsaw;
mod mask;
mod plan;
mod players;
mod puzzles;
mod recipe;
mod search;
mod symmetry;
mod unique;
mod variant;

pub use error::Error;
pub use evolve::{Aim, Evolution, Find};
pub use fill::Fill;
pub use fingerprint::fingerprint;
pub use generated::Generated;
pub use generator::Generator;
pub use puzzles::Puzzles;
pub use recipe::Recipe;
pub use sudoku_grid;
pub use sudoku_logic;
pub use sudoku_permutations;
pub use sudoku_solver;
pub use symmetry::Symmetry;
pub use variant::{Kinds, RuleList};

/// The version of the mapping from seeds to puzzles. Store it with a seed.
pub const VERSION: u32 = 1;

/// Above 12x12, the methods that serve small grids take too long, in filling and in digging.
fn is_large(size: sudoku_grid::Size) -> bool {
    size.get() > 12
}
