//! A setter's questions, for many puzzles.

use super::options::BatchOptions;
use super::puzzles::Puzzles;
use super::questions::{Answers, ask_each, batch_form};
use crate::error::Error;
use crate::setting::{CandidatesOptions, TrueCandidates};
#[cfg(feature = "generate")]
use crate::setting::{MinimizeOptions, Minimized};
use crate::setting::{Redundant, RedundantOptions, RepairOptions, Repaired};
#[cfg(feature = "logic")]
use crate::setting::{SelectOptions, Selected};

batch_form!(candidates(CandidatesOptions) -> TrueCandidates);
batch_form!(redundant(RedundantOptions) -> Redundant);
batch_form!(repair(RepairOptions) -> Repaired);

/// [`minimize`](crate::minimize()) for each puzzle. The first has the
/// [index](MinimizeOptions::index) of the options, and the others follow it.
#[cfg(feature = "generate")]
pub fn minimize<'a>(
    puzzles: impl Into<Puzzles<'a>>,
    options: &MinimizeOptions,
    batch: &BatchOptions,
) -> Result<Answers<Minimized>, Error> {
    use crate::question::Question;

    let (puzzles, options) = (puzzles.into(), batch.prepare(options)?);
    let tasks = super::questions::tasks(&puzzles, options.pace(), batch);
    batch.collect(puzzles.len(), tasks, |part| {
        let mut options = options.clone().index(options.index.wrapping_add(part.start as u64));
        puzzles.with(part, |some| options.answer_all(some))
    })
}

/// [`select`](crate::select()), on the threads of a batch.
#[cfg(feature = "logic")]
pub fn select<'a>(
    puzzles: impl Into<Puzzles<'a>>,
    options: &SelectOptions,
    batch: &BatchOptions,
) -> Result<Selected, Error> {
    Selected::of(ask_each(&puzzles.into(), options, batch)?)
}
