//! Solves Sudoku as a person does, to rate a puzzle, to explain it, or to give a hint.
//!
//! A [`Rater`] always takes the easiest step that there is, from singles up to nested forcing
//! chains, at any size and with any houses. The hardest step on that [`Path`] is the puzzle's
//! [`Rating`], on the scale of Nicolas Juillerat's Sudoku Explainer 1.2.1. A hint is the first
//! [`Step`] of the path from the player's position. The [`players`] module has a second scale, in
//! the techniques that players learn.
//!
//! ```
//! use sudoku_logic::sudoku_grid::{Puzzle, Symbols};
//! use sudoku_logic::{Depth, Level, Rater};
//!
//! let puzzle: Puzzle =
//!     "......28...1.7...3...3.5...1....682..4.5.2.1..981....7...8.7...3...5.1...26......".parse()?;
//! let mut rater = Rater::new();
//!
//! let grade = rater.rate(&puzzle)?;
//! assert_eq!(grade.to_string(), "1.2/1.2/1.2");
//! assert_eq!(grade.level(), Level::Easy);
//!
//! let hint = rater.path(&puzzle).next().expect("there is a step")?;
//! assert_eq!(hint.describe(Depth::Where, &Symbols::standard()), "Look at box 4.");
//! assert_eq!(hint.to_string(), "Hidden single: the only place for 2 in box 4 is r6c1.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod bits;
mod board;
mod candidate;
mod chains;
mod classic;
mod deduction;
mod depth;
mod error;
mod finding;
mod grade;
mod layout;
mod lists;
mod memo;
mod mistake;
mod parse;
mod part;
mod path;
mod pattern;
mod placeholder;
pub mod players;
mod rater;
mod rating;
mod scale;
mod scales;
mod step;
mod technique;
mod techniques;
mod words;

pub use candidate::{Candidate, Link};
pub use deduction::Deduction;
pub use depth::Depth;
pub use error::Error;
pub use grade::Grade;
pub use mistake::Mistake;
pub use part::{Part, Role};
pub use path::Path;
pub use rater::Rater;
pub use rating::{Level, Rating};
pub use scale::SCALE_VERSION;
pub use scales::Scale;
pub use step::Step;
pub use sudoku_grid;
pub use technique::{Technique, Techniques};
