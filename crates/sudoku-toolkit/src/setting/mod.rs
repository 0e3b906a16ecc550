//! The questions of someone who sets puzzles. Each takes many searches under one time limit, and
//! goes only by what all engines agree on, so its answer is the same on every CPU.

mod candidates;
mod edits;
#[cfg(feature = "generate")]
mod minimize;
mod prober;
mod redundant;
#[cfg(feature = "generate")]
mod remover;
mod repair;
#[cfg(feature = "logic")]
mod select;
mod survey;

pub use candidates::{CandidatesOptions, TrueCandidates, candidates};
#[cfg(feature = "generate")]
pub use minimize::{MinimizeOptions, Minimized, minimize};
pub use redundant::{Redundant, RedundantOptions, redundant};
pub use repair::{Change, RepairOptions, Repaired, repair};
#[cfg(feature = "logic")]
pub use select::{SelectOptions, Selected, SortKey, Weighed, select};
