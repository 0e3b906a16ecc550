//! Reads, solves, rates, hints, generates and draws Sudoku puzzles: one function for each question.
//!
//! ```
//! use sudoku_toolkit::*;
//!
//! let made = generate(Seed::from_text("2026-01-31"), &GenerateOptions::new().level(Level::Hard))?;
//! let rated = rate(&made, &RateOptions::new())?;
//! let next = hint(&made, &HintOptions::new())?;
//! let svg = draw(&next, &DrawOptions::new())?.svg()?;
//!
//! assert_eq!(rated.level(), Some(Level::Hard));
//! assert!(svg.starts_with("<svg"));
//! # Ok::<(), Error>(())
//! ```
//!
//! A function takes a puzzle, as anything that makes a [`PuzzleRef`], and its options. A puzzle
//! without exactly one solution is no error: its answer has a [`Status`] that says so. An [`Error`]
//! means that the question could not be asked. [`batch`] asks the same of many puzzles at once.
//!
//! [`Rules`] may have [`Constraint`]s, such as a killer's cages. A question honours them, or else
//! refuses them by name.
//!
//! # Features
//!
//! | Feature | Default | Adds |
//! |---|---|---|
//! | | | `solve`, `check`, `count`, `grade`, `candidates`, `redundant` and `repair` |
//! | `formats` | ✓ | `read` and `write` |
//! | `encodings` | ✓ | UTF-16 and Windows-1252 input |
//! | `gzip` | ✓ | Gzip in and out |
//! | `logic` | ✓ | `rate`, `hint`, `explain`, `steps` and `select` |
//! | `generate` | ✓ | `generate`, `evolve` and `minimize` |
//! | `symmetry` | ✓ | `shuffle` and `canon` |
//! | `draw` | ✓ | `draw`, as SVG |
//! | `clock` | ✓ | The system's clock for time limits: see [`SearchOptions`] |
//! | `pdf` | | Drawings as PDF. It builds slowly |
//! | `png` | | Drawings as PNG too |
//! | `book` | | `book`, which makes a whole book from a plan |
//! | `serde` | | `Serialize` for every answer, as the JSON of the `sudoku` command |

#![forbid(unsafe_code)]

pub mod batch;
#[cfg(feature = "book")]
mod book;
#[cfg(feature = "symmetry")]
mod canon;
mod check;
mod clock;
mod count;
#[cfg(feature = "draw")]
mod draw;
mod error;
#[cfg(feature = "generate")]
mod evolve;
mod flaw;
#[cfg(feature = "generate")]
mod generate;
mod grade;
mod grid_rules;
#[cfg(feature = "gzip")]
pub mod gzip;
#[cfg(feature = "serde")]
mod json;
mod ordered;
mod pool;
mod puzzle_ref;
mod question;
#[cfg(feature = "logic")]
mod reasoning;
mod search;
mod setting;
#[cfg(feature = "symmetry")]
mod shuffle;
mod solve;
mod status;
#[cfg(feature = "formats")]
mod text;
mod threads;
mod unsupported;

#[cfg(feature = "book")]
pub use book::{BookOptions, EXAMPLE_PLAN, Published, book};
pub use check::{CheckOptions, Checked, check};
pub use count::{CountOptions, Counted, count};
pub use error::Error;
pub use flaw::Flaw;
pub use grade::{Attempt, GradeOptions, GradeSummary, Graded, grade};
pub use grid_rules::{GridRules, NotAGridRule};
#[cfg(feature = "serde")]
pub use json::{PartsMembers, ViolationMembers};
pub use ordered::{Closed, Turn, in_order};
pub use pool::Pool;
pub use puzzle_ref::PuzzleRef;
pub use question::Question;
pub use search::SearchOptions;
pub use setting::{CandidatesOptions, TrueCandidates, candidates};
pub use setting::{Change, RepairOptions, Repaired, repair};
#[cfg(feature = "generate")]
pub use setting::{MinimizeOptions, Minimized, minimize};
pub use setting::{Redundant, RedundantOptions, redundant};
#[cfg(feature = "logic")]
pub use setting::{SelectOptions, Selected, SortKey, Weighed, select};
pub use solve::{Method, SolveOptions, Solved, solve};
pub use status::Status;
pub use sudoku_grid::{
    self, BoxShape, Candidates, Cell, Clash, Constraint, ConstraintKind, Digit, DigitSet, Grid,
    House, HouseKind, Limits, Progress, Puzzle, Regions, Rules, Size, Symbols, Variants, Violation,
};
#[cfg(any(feature = "generate", feature = "symmetry"))]
pub use sudoku_permutations::Seed;
pub use sudoku_solver::{self, Count, Outcome, Simd};
pub use threads::{Pace, usable_threads};
#[cfg(feature = "symmetry")]
pub use {
    canon::{CanonOptions, Canonical, canon},
    shuffle::{ShuffleOptions, Shuffled, shuffle, shuffles},
    sudoku_symmetry::{self, Transformation},
};
#[cfg(feature = "draw")]
pub use {
    draw::{DrawOptions, Drawable, Drawn, draw, stopped_before_drawing, unique_solution},
    sudoku_render,
};
#[cfg(feature = "generate")]
pub use {
    evolve::{EvolveOptions, Evolved, evolve},
    generate::{GenerateOptions, Generated, generate},
    sudoku_generator::{self, Fill, Find, Kinds, RuleList, Symmetry},
};
#[cfg(feature = "logic")]
pub use {
    reasoning::{
        AnyGrade, ExplainOptions, Explained, HintOptions, Hinted, Listed, Mistake, RateOptions,
        Rated, ScaleChoice, Step, Steps, StepsOptions, explain, hint, rate, steps,
    },
    sudoku_logic::{
        self, Candidate, Depth, Grade, Level, Link, Part, Rating, Role, SCALE_VERSION, Scale,
        Technique, Techniques, players,
    },
};
#[cfg(feature = "formats")]
pub use {
    sudoku_formats::{self, Format, ReadOptions, Record, Unreadable, WriteOptions},
    text::{Reading, read, read_mask, read_one, read_up_to, write},
};

/// Runs the examples of the manual as tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/apps.md")]
#[doc = include_str!("../../../docs/library.md")]
struct Manual;
