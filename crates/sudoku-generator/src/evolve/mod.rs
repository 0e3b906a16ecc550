//! Local search towards few clues or a high rating.
//!
//! It is a best-first search. Each generation takes the best puzzles that have not had their turn,
//! and queues every unique puzzle that differs from one of them by a clue. The solver is asked only
//! what has one right answer, and a generation has a fixed size, so neither the CPU nor the number
//! of threads changes what is found.
//!
//! A climb towards a rating soon stalls, at a height that depends on its start. So new climbs are
//! started again and again, and the best so far goes on beside them.

mod aim;
mod climb;
mod hardness;
mod moves;
mod ratings;
mod workers;

use std::mem;
use std::num::NonZeroUsize;
use std::sync::Arc;

use sudoku_grid::{Limits, Meter, Puzzle, Stopped};
use sudoku_logic::Rating;
use sudoku_permutations::Seed;
use sudoku_solver::Solver;

pub use self::aim::{Aim, Find};
use self::climb::Climb;
use self::hardness::hardness;
use self::ratings::Ratings;
use self::workers::Workers;
use crate::fingerprint::Fingerprints;
use crate::frontier::{Ranked, Seen, hash_of, mix};

/// How many puzzles have their turn in a generation.
const PARENTS_FOR_CLUES: usize = 16;
const PARENTS_FOR_RATING: usize = 4;
/// The best of the earlier climbs gets one generation in this many.
const TURN_OF_BEST: u64 = 3;
/// What a generation counts as, in units of work, if its searches are too short to count.
const GENERATION_WORK: u64 = 256;
/// Eight bytes each.
const SEEN_SLOTS: usize = 1 << 22;
/// It fits the 32 bits that it has in a rank.
const MOST_HARDNESS: u64 = u32::MAX as u64;

/// Unstable, for this project's toolkit: a search in progress.
#[doc(hidden)]
#[derive(Debug)]
pub struct Evolution {
    aim: Aim,
    seed: Seed,
    meter: Arc<Meter>,
    solver: Solver,
    workers: Workers,
    fingerprints: Fingerprints,
    seen: Seen,
    generation: u64,
    climb: Climb,
    best_climb: Option<Climb>,
    ratings: Ratings,
    /// The search makes for this hardness. It is the highest, until puzzles rate too high.
    wanted_hardness: u64,
    /// The nearest to the aim first, and no two equivalent.
    finds: Vec<Find>,
}

impl Evolution {
    /// Starts from puzzles that have the same rules and one solution each. There must be one at
    /// least, and rules that the Explainer's scale can rate if the aim has a rating.
    pub fn new(
        starts: &[Puzzle],
        aim: Aim,
        seed: Seed,
        solver: Solver,
        threads: NonZeroUsize,
    ) -> Self {
        let meter = Arc::new(solver.limits_in_force().start());
        let solver = solver.limits(Limits::within(&meter));
        let mut evolution = Self {
            aim,
            seed,
            meter,
            workers: Workers::new(solver.clone(), threads),
            solver,
            fingerprints: Fingerprints::new(starts[0].rules()),
            seen: Seen::with_slots(SEEN_SLOTS),
            generation: 0,
            climb: Climb::new(),
            best_climb: None,
            ratings: Ratings::default(),
            wanted_hardness: MOST_HARDNESS,
            finds: Vec::new(),
        };
        // The meter stays stopped, so the first step reports it.
        evolution.start_from(starts).ok();
        evolution
    }

    /// The best so far: as many as the aim asks for, or fewer.
    pub fn finds(&self) -> &[Find] {
        &self.finds
    }

    /// Whether enough puzzles meet the aim.
    pub fn is_done(&self) -> bool {
        self.finds.len() == self.aim.count && self.finds.last().is_none_or(Find::is_on_target)
    }

    /// Makes one generation.
    pub fn step(&mut self) -> Result<(), Stopped> {
        self.meter.spend(GENERATION_WORK)?;
        self.generation += 1;
        if self.generation.is_multiple_of(TURN_OF_BEST)
            && let Some(best) = self.best_climb.take()
        {
            let latest = mem::replace(&mut self.climb, best);
            let advanced = self.advance();
            self.best_climb = Some(mem::replace(&mut self.climb, latest));
            return advanced.map(drop);
        }
        let has_stalled = !self.advance()? || self.aim.rating.is_some() && self.climb.is_stalled();
        if has_stalled { self.restart() } else { Ok(()) }
    }

    /// Returns whether the climb had any puzzle left.
    fn advance(&mut self) -> Result<bool, Stopped> {
        let is_for_rating = self.aim.rating.is_some();
        let count = if is_for_rating { PARENTS_FOR_RATING } else { PARENTS_FOR_CLUES };
        let (parents, mut reduced) = (self.climb.next_parents(count), Vec::new());
        let Some(worst) = parents.last() else { return Ok(false) };
        for parent in &parents {
            // The complement keeps these apart from the same puzzles as children.
            let is_new = |it: &Puzzle| self.seen.insert(!self.fingerprints.key_of(it.givens()));
            reduced.extend(moves::without_each_clue(&parent.puzzle).filter(is_new));
        }
        let least = self.aim.least_clues();
        let children =
            self.workers.share(&reduced, |solver, part| moves::completions(solver, part, least))?;
        let mut children = self.unseen(children);
        if self.aim.clues.is_some() {
            children = self.minimized(&children)?;
        }
        let of_interest = if is_for_rating { hardness(&worst.puzzle, 0) * 9 / 10 } else { 0 };
        self.admit(&children, of_interest.min(self.wanted_hardness / 2))?;
        Ok(true)
    }

    fn start_from(&mut self, starts: &[Puzzle]) -> Result<(), Stopped> {
        let mut starts = starts.to_vec();
        let least = self.aim.least_clues();
        for start in starts.iter_mut().filter(|start| start.givens().filled_count() < least) {
            let solution = self.solver.solve(start).solution().cloned().ok_or(Stopped)?;
            for (cell, digit) in solution.filled() {
                if start.givens().filled_count() < least {
                    start.set_given(cell, Some(digit));
                }
            }
        }
        let starts = self.unseen(starts);
        // Whenever the search is stopped, it then has something to show.
        starts.iter().try_for_each(|start| self.consider(start, None))?;
        self.admit(&starts, 0)
    }

    /// Starts a new climb, from a puzzle that is dug from the best one's solution.
    fn restart(&mut self) -> Result<(), Stopped> {
        let ended = mem::replace(&mut self.climb, Climb::new());
        if self.best_climb.as_ref().is_none_or(|best| ended.is_ahead_of(best)) {
            self.best_climb = Some(ended);
        }
        let best = self.finds.first().ok_or(Stopped)?;
        let mut full = best.puzzle.clone();
        best.solution.filled().for_each(|(cell, digit)| full.set_given(cell, Some(digit)));
        let order = Seed::new(self.seed.stream(self.generation).next_u64());
        let dug = moves::minimized(&mut self.solver, &[full], self.aim.least_clues(), order)?;
        self.start_from(&dug)
    }

    fn unseen(&mut self, mut puzzles: Vec<Puzzle>) -> Vec<Puzzle> {
        puzzles.retain(|puzzle| self.seen.insert(self.fingerprints.key_of(puzzle.givens())));
        puzzles
    }

    fn minimized(&mut self, puzzles: &[Puzzle]) -> Result<Vec<Puzzle>, Stopped> {
        let (least, seed) = (self.aim.least_clues(), self.seed);
        let minimal = self
            .workers
            .share(puzzles, |solver, part| moves::minimized(solver, part, least, seed))?;
        let mut unseen = Vec::new();
        for (before, after) in puzzles.iter().zip(minimal) {
            if *before == after || self.seen.insert(self.fingerprints.key_of(after.givens())) {
                unseen.push(after);
            }
        }
        Ok(unseen)
    }

    /// Queues puzzles. A rank is, from its high bits to its low ones, the excess of clues, the gap
    /// to the wanted hardness, and a random number.
    fn admit(&mut self, puzzles: &[Puzzle], of_interest: u64) -> Result<(), Stopped> {
        let (aim, meter, seed, wanted) = (&self.aim, &self.meter, self.seed, self.wanted_hardness);
        let rank = |puzzle: &Puzzle| {
            let mut gap = 0;
            if aim.rating.is_some() {
                meter.spend(puzzle.size().cell_count() as u64)?;
                gap = hardness(puzzle, of_interest).abs_diff(wanted).min(MOST_HARDNESS);
            }
            let chance = mix(hash_of(puzzle.givens()) ^ seed.get()) & 0xffff;
            Ok((aim.excess_clues(puzzle) as u64) << 48 | gap << 16 | chance)
        };
        let ranks = self.workers.share(puzzles, |_, part| part.iter().map(rank).collect())?;
        for (puzzle, rank) in puzzles.iter().zip(ranks) {
            let ranked = Ranked { rank, puzzle: puzzle.clone() };
            match self.aim.rating {
                Some(_) => self.ratings.add(ranked.clone()),
                None => self.consider(puzzle, None)?,
            }
            self.climb.add(ranked);
        }
        self.rate_the_best()
    }

    fn rate_the_best(&mut self) -> Result<(), Stopped> {
        let rated = self.ratings.take(&mut self.workers)?;
        if let (Some((first, _)), Some(wanted)) = (rated.first(), &self.aim.rating) {
            let too_hard = rated.iter().filter(|(_, rating)| rating > wanted.end()).count();
            let too_easy = rated.iter().filter(|(_, rating)| rating < wanted.start()).count();
            self.wanted_hardness = match too_hard > too_easy {
                true => hardness(first, 0) * 7 / 8,
                false => MOST_HARDNESS.min(self.wanted_hardness * 17 / 16 + 1),
            };
        }
        rated.iter().try_for_each(|(puzzle, rating)| self.consider(puzzle, Some(*rating)))
    }

    /// Keeps a puzzle if it is among the nearest to the aim.
    fn consider(&mut self, puzzle: &Puzzle, rating: Option<Rating>) -> Result<(), Stopped> {
        let distance = self.aim.distance(puzzle, rating);
        let place = self.finds.partition_point(|find| find.distance <= distance);
        if place == self.aim.count {
            return Ok(());
        }
        let fingerprint = self.fingerprints.of(puzzle.givens());
        let solution = match self.finds.iter().position(|find| find.fingerprint == fingerprint) {
            Some(twin) if twin < place => return Ok(()),
            // It was kept before it had a rating.
            Some(twin) if self.finds[twin].puzzle == *puzzle => self.finds.remove(twin).solution,
            twin => {
                let solution = self.solver.solve(puzzle).solution().cloned().ok_or(Stopped)?;
                twin.map(|twin| self.finds.remove(twin));
                solution
            }
        };
        let puzzle = puzzle.clone();
        self.finds.insert(place, Find { puzzle, solution, rating, distance, fingerprint });
        self.finds.truncate(self.aim.count);
        Ok(())
    }
}
