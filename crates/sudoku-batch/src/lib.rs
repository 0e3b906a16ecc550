//! Runs jobs over streams of puzzles: on many threads, in input order, in bounded memory.
//!
//! A [`Batch`] reads any number of [`Input`]s, gives each puzzle to a [`Job`], and writes one record
//! for each. A record that cannot be read keeps its place and costs no other.
//!
//! ```
//! use sudoku_batch::sudoku_formats::{Format, ReadOptions, WriteOptions};
//! use sudoku_batch::sudoku_solver::Solver;
//! use sudoku_batch::{Batch, Event, Input, Solve, Verdict};
//!
//! let input = Input::new("small.txt", "1..43..2.1..43..\n11..............\n".as_bytes());
//! let (mut output, mut messages) = (Vec::new(), Vec::new());
//!
//! let batch = Batch::new(ReadOptions::new(), WriteOptions::new(Format::Line));
//! let verdict = batch.run(&Solve::new(Solver::new()), [input], &mut output, |event| {
//!     if let Event::Message(message) = event {
//!         messages.push(message.to_string());
//!     }
//! })?;
//!
//! assert_eq!(output, b"1234341221434321\n11..............\tinvalid\n");
//! assert_eq!(messages, ["small.txt:2: r1c1 and r1c2 both hold 1 in row 1"]);
//! assert_eq!(verdict, Verdict::Negative);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Clean 9x9 lines take a path of their own, on which they are solved where they lie and nothing is
//! allocated for a puzzle. No thread is started unless [`Batch::threads`] allows it.

#![forbid(unsafe_code)]

mod batch;
mod feed;
mod generation;
mod job;
mod jobs;
mod message;
mod ordered;
mod page;
mod sheet;
mod verdict;

pub use batch::{Batch, Event};
pub use feed::Input;
pub use generation::{Generation, dig_each};
pub use job::{CleanPath, Job, Pace};
pub use jobs::{Advice, DrawHint, Explain, Hint, Print, Rate};
pub use jobs::{
    Canon, Check, Convert, CountSolutions, Dedupe, Each, ListSolutions, Shuffle, Solve,
    SolveSingles,
};
pub use message::Message;
pub use ordered::{Closed, Turn, in_order};
pub use sheet::Reply;
pub use verdict::Verdict;

pub use {
    sudoku_formats, sudoku_grid, sudoku_logic, sudoku_permutations, sudoku_render, sudoku_solver,
};
