//! Runs jobs over streams of puzzles: on many threads, in input order, in bounded memory.

#![forbid(unsafe_code)]

mod ordered;
mod verdict;

pub use ordered::{Closed, Turn, in_order};
pub use verdict::Verdict;
