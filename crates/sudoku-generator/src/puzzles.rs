//! Schedules attempts in batches, which keep the solver's lanes full.

use std::collections::VecDeque;
use std::iter::FusedIterator;
use std::ops::Range;

use sudoku_grid::{Grid, Puzzle, Stopped};
use sudoku_permutations::Seed;

use crate::attempt::AttemptRunner;
use crate::{Error, Generated, Generator};

/// How many attempts a puzzle usually needs for each one that it gets in a batch. Those after its
/// first success are wasted, which this keeps to a few in a hundred.
const BATCHES_PER_PUZZLE: u64 = 8;

/// With fewer attempts than this in a batch, idle lanes cost more than wasted attempts do.
const FEWEST_TO_FILL_LANES: u64 = 64;

/// The puzzles of a run, in order. If a limit is reached, [`Stopped`] is the last item.
#[derive(Debug)]
#[must_use = "nothing is made until it is asked for"]
pub struct Puzzles {
    generator: Generator,
    seed: Seed,
    salt: u64,
    /// The indices that are not started yet, and their solutions if those are given.
    unstarted: Range<u64>,
    solutions: Option<std::vec::IntoIter<Grid>>,
    pending: VecDeque<Pending>,
    /// How many attempts have been judged, and how many of those were accepted.
    judged: u64,
    accepted: u64,
}

/// One puzzle that is being worked on.
#[derive(Debug)]
struct Pending {
    /// Attempt `k` draws on stream `k` of this.
    seed: Seed,
    solution: Option<Grid>,
    failed: u64,
    made: Option<Generated>,
}

impl Generator {
    /// The seed's puzzles with these indices, in order. They are made many at a time, so one long
    /// range is faster than several short ones.
    pub fn puzzles(&self, seed: Seed, indices: Range<u64>) -> Puzzles {
        Puzzles::new(self.clone(), seed, indices, None)
    }

    /// One puzzle for each of these solutions, which take the place of the fill. They have the
    /// indices from `first_index` on.
    pub fn dig(
        &self,
        seed: Seed,
        first_index: u64,
        solutions: impl IntoIterator<Item = Grid>,
    ) -> Result<Puzzles, Error> {
        if self.plan.has_random_regions {
            return Err(sudoku_grid::Error::MissingRegions.into());
        }
        if self.plan.mask.is_some() {
            return Err(Error::MaskWith("a given solution"));
        }
        let (solutions, empty) =
            (Vec::from_iter(solutions), Puzzle::empty(self.plan.rules.clone()));
        if !solutions.iter().all(|grid| empty.is_solved_by(grid)) {
            return Err(Error::NotASolution);
        }
        let indices = first_index..first_index.saturating_add(solutions.len() as u64);
        Ok(Puzzles::new(self.clone(), seed, indices, Some(solutions)))
    }
}

impl Puzzles {
    fn new(
        generator: Generator,
        seed: Seed,
        indices: Range<u64>,
        solutions: Option<Vec<Grid>>,
    ) -> Self {
        let solutions = solutions.map(Vec::into_iter);
        let salt = generator.plan.salt();
        let (unstarted, pending) = (indices, VecDeque::new());
        Self { generator, seed, salt, unstarted, solutions, pending, judged: 0, accepted: 0 }
    }

    fn start_next(&mut self) -> Option<()> {
        let seed = Seed::new(self.seed.stream(self.unstarted.next()?).next_u64() ^ self.salt);
        let solution = self.solutions.as_mut().and_then(Iterator::next);
        self.pending.push_back(Pending { seed, solution, failed: 0, made: None });
        Some(())
    }

    /// The next batch, as places in `pending` with the numbers of their attempts. Earlier puzzles
    /// come first, so if successes are rare, the next one soon has whole batches to itself.
    fn plan_batch(&mut self) -> Vec<(usize, u64)> {
        let (mut batch, mut room) = (Vec::new(), self.generator.batch_size());
        let usual = self.judged / (self.accepted + 1) / BATCHES_PER_PUZZLE;
        let begun = self.pending.iter().filter(|puzzle| puzzle.made.is_none()).count();
        let unmade = self.unstarted.size_hint().0.saturating_add(begun);
        let to_fill_lanes = FEWEST_TO_FILL_LANES / unmade.max(1) as u64;
        for place in 0.. {
            if room == 0 || place == self.pending.len() && self.start_next().is_none() {
                break;
            }
            if let Pending { failed, made: None, .. } = self.pending[place] {
                let attempts = usual.max(to_fill_lanes.min(failed)).clamp(1, room);
                batch.extend((failed..failed + attempts).map(|attempt| (place, attempt)));
                room -= attempts;
            }
        }
        batch
    }

    fn run_batch(&mut self, runner: &mut AttemptRunner<'_>) -> Result<(), Stopped> {
        let batch = self.plan_batch();
        let begin = |&(place, attempt): &(usize, u64)| {
            let puzzle: &Pending = &self.pending[place];
            runner.begin(puzzle.seed.stream(attempt), puzzle.solution.as_ref())
        };
        let mut digs = batch.iter().map(begin).collect::<Result<Vec<_>, Stopped>>()?;
        runner.dig(&mut digs.iter_mut().flatten().collect::<Vec<_>>())?;
        for ((place, _), dig) in batch.into_iter().zip(digs) {
            let puzzle = &mut self.pending[place];
            if puzzle.made.is_some() {
                continue;
            }
            self.judged += 1;
            if let Some(mut dig) = dig
                && runner.accepts(&mut dig)?
            {
                puzzle.made = Some(dig.made);
                self.accepted += 1;
            } else {
                puzzle.failed += 1;
            }
        }
        Ok(())
    }

    fn take_ready(&mut self) -> Option<Generated> {
        self.pending.pop_front_if(|puzzle| puzzle.made.is_some())?.made
    }
}

impl Iterator for Puzzles {
    type Item = Result<Generated, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(made) = self.take_ready() {
            return Some(Ok(made));
        }
        if self.pending.is_empty() {
            self.start_next()?;
        }
        let Generator { plan, solver, limits } = self.generator.clone();
        let mut runner = AttemptRunner::new(&plan, &solver, &limits);
        loop {
            let batch = self.run_batch(&mut runner);
            // A batch that was stopped may still have made this puzzle.
            if let Some(made) = self.take_ready() {
                return Some(Ok(made));
            }
            if batch.is_err() {
                self.pending.clear();
                self.unstarted = 0..0;
                return Some(Err(Stopped));
            }
        }
    }

    /// The lower bound is above zero just if the next puzzle is already made.
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.pending.front().is_some_and(|puzzle| puzzle.made.is_some()).into(), None)
    }
}

impl FusedIterator for Puzzles {}
