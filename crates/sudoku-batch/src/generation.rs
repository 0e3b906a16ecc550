//! Generating on many threads, in order.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use sudoku_formats::{Record, Report};
use sudoku_generator::{Error, Generated, Generator};
use sudoku_grid::{Limits, Rules, Stopped};
use sudoku_permutations::Seed;
use sudoku_solver::Outcome;

use crate::{Each, Job, Pace, Reply, Turn, in_order};

/// Unstable, for this project's command: one run of a generator.
#[doc(hidden)]
#[derive(Debug)]
pub struct Generation {
    pub generator: Generator,
    pub seed: Seed,
    pub indices: Range<u64>,
    pub limits: Limits,
    pub threads: NonZeroUsize,
}

type Part = Vec<Result<Generated, Stopped>>;

impl Generation {
    /// The columns that [`report`](Self::report) fills.
    pub const COLUMNS: [&str; 4] = ["solution", "seed", "index", "generator"];

    /// Gives `deliver` the puzzles as they become due, a few at a time with the index of the first.
    /// Returns the index at which the run ended, which is early if a limit was reached.
    pub fn run<E: Send>(
        &self,
        mut deliver: impl FnMut(u64, Vec<Generated>) -> Result<(), E> + Send,
    ) -> Result<u64, E> {
        // Once a puzzle is missing, later ones are of no use.
        let is_over = Arc::new(AtomicBool::new(false));
        let watched = Arc::clone(&is_over);
        let limits = self.limits.clone().stop_when(move || watched.load(Relaxed));
        let generator = self.generator.clone().limits(limits);

        let mut next = self.indices.start;
        let work = |indices, turn: &Turn<'_, Part>| self.make(&generator, indices, turn);
        let ended = in_order(self.threads, self.shares(), work, |part: Part| {
            let (first, is_whole) = (next, part.iter().all(Result::is_ok));
            let made: Vec<Generated> = part.into_iter().flatten().collect();
            next += made.len() as u64;
            let delivered = deliver(first, made).map_err(Some);
            let outcome = delivered.and(if is_whole { Ok(()) } else { Err(None) });
            is_over.store(outcome.is_err(), Relaxed);
            outcome
        });
        ended.err().flatten().map_or(Ok(next), Err)
    }

    /// A puzzle, with all that is needed to make it again but the recipe.
    pub fn report<'a>(&self, index: u64, made: &'a Generated) -> Report<'a> {
        report(self.seed, index, made)
    }

    fn shares(&self) -> impl Iterator<Item = Range<u64>> + Send {
        let Range { start, end } = self.indices;
        let even_share = end.saturating_sub(start).div_ceil(self.threads.get() as u64);
        let share = even_share.clamp(1, self.generator.batch_size());
        (start..end).step_by(share as usize).map(move |at| at..end.min(at.saturating_add(share)))
    }

    fn make(&self, generator: &Generator, indices: Range<u64>, turn: &Turn<'_, Part>) -> Part {
        let (mut puzzles, mut part) = (generator.puzzles(self.seed, indices), Part::new());
        while let Some(made) = puzzles.next() {
            part.push(made);
            let must_wait_for_next = puzzles.size_hint().0 == 0;
            if must_wait_for_next && turn.is_due() && turn.send(std::mem::take(&mut part)).is_err()
            {
                break;
            }
        }
        part
    }
}

fn report(seed: Seed, index: u64, made: &Generated) -> Report<'_> {
    let [solution_name, seed_name, index_name, version_name] = Generation::COLUMNS;
    Report::new(made.puzzle())
        .detail(solution_name, made.solution())
        .detail(seed_name, seed.to_string())
        .detail(index_name, index.to_string())
        .detail(version_name, sudoku_generator::VERSION)
}

/// Unstable, for this project's command: digs a puzzle from each full grid, or from the solution
/// that a record states, with the generator for its rules.
#[doc(hidden)]
pub fn dig_each(
    seed: Seed,
    generator_for: impl Fn(&Rules) -> Result<Generator, Error> + Clone + Send + Sync,
) -> impl Job {
    let mut last: Option<(Rules, Result<Generator, Error>)> = None;
    Each::new(&Generation::COLUMNS, Pace::Slow, move |reply: &mut Reply<'_, '_>| {
        let (record, index) = (reply.record(), reply.index());
        let rules = record.puzzle().rules();
        last.take_if(|(known, _)| known != rules);
        let (_, generator) = last.get_or_insert_with(|| (rules.clone(), generator_for(rules)));
        match generator.clone().and_then(|generator| dig(&generator, seed, index, record)) {
            Ok(Some(made)) => reply.write(&report(seed, index, &made).symbols(record.symbols())),
            Ok(None) => {
                reply.remark("no puzzle from this grid met the targets in time");
                reply.write_status(&Outcome::Stopped);
            }
            Err(error) => reply.refuse(error),
        }
    })
}

fn dig(
    generator: &Generator,
    seed: Seed,
    index: u64,
    record: &Record,
) -> Result<Option<Generated>, Error> {
    let givens = record.puzzle().givens();
    let grid = record.solution().filter(|_| !givens.is_full()).unwrap_or(givens);
    Ok(generator.dig(seed, index, [grid.clone()])?.flatten().next())
}
