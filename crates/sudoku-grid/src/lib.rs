//! Sudoku grids of any size from 1x1 to 64x64, with rules as data.
//!
//! Values and rules are separate. A [`Grid`] holds digits and knows nothing of boxes. [`Rules`]
//! list the [`House`]s that must each hold every digit once, and any [`Constraint`]s, such as
//! cages. A [`Puzzle`] joins the two.
//!
//! This is what an app does when its player makes a move:
//!
//! ```
//! use sudoku_grid::{Cell, Digit, Puzzle, Rules, Size, Variants};
//!
//! let rules = Rules::builder(Size::new(4)?).variants(Variants::DIAGONAL).build()?;
//! let mut game = Puzzle::new(rules, "1... ..2. .... ....".parse()?)?;
//!
//! let corner: Cell = "r4c4".parse()?;
//! assert_eq!(game.candidates().get(corner).to_string(), "{2, 3, 4}");
//!
//! game.set_given(corner, Digit::new(1));
//! let clash = game.clash().expect("both corners hold a 1");
//! assert_eq!(clash.to_string(), "r1c1 and r4c4 both hold 1 in diagonal 1");
//! # Ok::<(), sudoku_grid::Error>(())
//! ```
//!
//! Rows, columns and indices count from 0 in the API, and from 1 in text. A digit's value counts
//! from 1 everywhere.
//!
//! [`Limits`] say when a search must give up. Every crate of the toolkit that searches takes them.

#![forbid(unsafe_code)]

mod candidates;
mod cell;
mod constraints;
mod digit;
mod error;
mod grid;
mod house;
mod limits;
mod puzzle;
mod regions;
mod rules;
mod sets;
mod size;
#[doc(hidden)]
pub mod sort;
mod symbols;
mod variants;

pub use candidates::Candidates;
pub use cell::Cell;
pub use constraints::{Constraint, ConstraintKind, Violation};
#[doc(hidden)]
pub use constraints::{marks, primitives};
pub use digit::{Digit, DigitSet, Digits};
pub use error::Error;
pub use grid::Grid;
pub use house::{House, HouseKind};
pub use limits::{Limits, Meter, Progress, Stopped};
pub use puzzle::{Clash, Puzzle};
pub use regions::Regions;
pub use rules::{Rules, RulesBuilder};
pub use size::{BoxShape, Size};
pub use symbols::Symbols;
pub use variants::Variants;
