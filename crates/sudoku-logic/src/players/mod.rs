//! The players' scale: the techniques that people learn, in words that teach them.
//!
//! ```
//! use sudoku_logic::Level;
//! use sudoku_logic::players::{Rater, Technique};
//!
//! let puzzle = "......5...2..79.1.3165......958.......3...2.......493......2649.7.94..5...9......";
//! let grade = Rater::new().rate(&puzzle.parse()?)?;
//! assert_eq!((grade.level(), grade.hardest()), (Level::Expert, Some(Technique::XWing)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Level | Needs |
//! |---|---|
//! | Easy | Hidden singles |
//! | Medium | Naked singles and intersections |
//! | Hard | Pairs and triples |
//! | Expert | Fish, wings, rectangles and quads |
//! | Extreme | Chains, colouring and almost locked sets |

// A finder in `finders` looks at a `Position`, and offers what it finds to a `Search` together with
// the words for it. `stages` asks the finders in their order, and `path` drops the steps that
// nothing later needs. `tables` holds what several finders share.
//
// A new technique is a row in `technique.rs`, a file in `finders`, and a stage in `finders/mod.rs`.

mod build;
mod chain;
mod constraints;
mod demand_words;
mod finders;
mod grade;
mod marks;
mod names;
mod path;
mod position;
mod rater;
mod search;
mod set;
mod stages;
mod step;
mod story;
mod tables;
mod technique;
mod technique_set;

pub use build::IS_BUILT;
pub use grade::Grade;
pub use path::Path;
pub use rater::{Listing, Query, Rater};
pub use stages::VERSION;
pub use step::Step;
pub use technique::Technique;
pub use technique_set::Techniques;
