//! The scalar part: recording solutions, and keeping every lane supplied with work.

use sudoku_grid::{Limits, Meter};

use super::batch::{Batch, CELLS, Solution};
use super::board::Board;
use super::guesses::{Gift, Guesses};
use super::word::{self, OPEN};
use crate::Count;
use crate::question::Wanted;
use crate::vector::{LaneSet, MAX_LANES, PuzzleLanes};

/// Steps between two looks at the limits. A step takes a microsecond or two.
const POLL_INTERVAL: u64 = 64;

/// Lane-steps without a solution after which a puzzle is given up. The hardest proper puzzles
/// need a few thousand; some sparse, impossible ones would need billions.
const MAX_STEPS_WITHOUT_SOLUTION: u64 = 100_000;

/// One puzzle in progress.
#[derive(Clone, Copy, Default)]
struct Slot {
    index: usize,
    lanes: LaneSet,
    found: u64,
    /// Lane-steps, as far as polls have seen them. Most puzzles end before their first.
    work: u64,
}

pub(super) struct Search<'a, V> {
    board: Board<V>,
    guesses: Guesses<V>,
    /// The slot of each lane's puzzle. It is the lane's own number until lanes share puzzles, which
    /// they do only once the batch is empty.
    slot_of: [u8; MAX_LANES],
    slots: [Slot; MAX_LANES],
    /// A slot's meter is that of its present puzzle once its `work` is above zero.
    meters: [Option<Meter>; MAX_LANES],
    /// Each slot's first solution, where only that is shown.
    held: [Solution; MAX_LANES],
    busy_lanes: LaneSet,
    /// Those that have found no solution, and share their puzzle with no other.
    fresh_lanes: LaneSet,
    batch: &'a mut dyn Batch,
    batch_is_empty: bool,
    wanted: Wanted,
    limits: &'a Limits,
}

impl<'a, V: PuzzleLanes> Search<'a, V> {
    #[inline(always)]
    pub(super) fn new(batch: &'a mut dyn Batch, wanted: Wanted, limits: &'a Limits) -> Self {
        Self {
            board: Board::new(),
            guesses: Guesses::new(wanted.shown == 0),
            slot_of: [0; MAX_LANES],
            slots: Default::default(),
            meters: Default::default(),
            held: [[0; CELLS]; MAX_LANES],
            busy_lanes: LaneSet::default(),
            fresh_lanes: LaneSet::default(),
            batch,
            batch_is_empty: false,
            wanted,
            limits,
        }
    }

    #[inline(always)]
    pub(super) fn run(&mut self) {
        let mut last_kept = V::splat(OPEN - 1);
        for step in 1_u64.. {
            self.load_idle_lanes();
            if self.busy_lanes.is_empty() {
                return;
            }
            self.share_with_idle_lanes();
            self.board.rewind(last_kept, self.guesses.level());
            last_kept = self.step();
            if step.is_multiple_of(POLL_INTERVAL) {
                self.guesses.trim();
                self.poll();
            }
        }
    }

    /// Returns the highest word that each lane keeps.
    #[inline(always)]
    fn step(&mut self) -> V {
        let slow = self
            .board
            .deduce(self.busy_lanes, matches!(self.wanted, Wanted { limit: 1, shown: 0 }));
        let [solved, stuck] = self.board.solved_and_stuck();
        let is_any_open = !(self.busy_lanes - solved - stuck).is_empty();
        let [emptied, all_pairs] =
            if is_any_open { self.board.survey() } else { Default::default() };
        let mut ended = solved | stuck | emptied;
        let [mirrored, has_two_solutions] = match self.wanted.shown {
            0 => self.board.mirrored(self.busy_lanes & (all_pairs - ended)),
            _ => Default::default(),
        };
        ended |= has_two_solutions;
        if self.wanted.shown > 0 && !(self.busy_lanes & solved).is_empty() {
            self.board.turn_solutions();
        }
        let exhausted = ended - self.guesses.pending();
        self.finish_fresh(solved, exhausted - has_two_solutions);
        self.record_solutions(self.busy_lanes & (solved | has_two_solutions), has_two_solutions);
        for lane in self.busy_lanes & exhausted {
            self.free(lane);
        }
        self.board.add_bonuses(
            self.busy_lanes & (ended - solved - has_two_solutions),
            self.guesses.newest_cell(),
        );

        let guessing = self.busy_lanes & ((slow | mirrored) - ended);
        let (mut cells, mut digits) = (V::splat(0), V::splat(0));
        if !guessing.is_empty() {
            cells = self.board.choose();
            for lane in guessing {
                digits.lanes_mut()[lane] =
                    *self.board.candidates.word(lane, cells.lanes()[lane] as usize);
            }
        }
        let backtracking = self.busy_lanes & ended;
        let trial =
            self.guesses.try_next([guessing, guessing & mirrored, backtracking], cells, digits);
        for lane in guessing | backtracking {
            *self.board.words.word(lane, self.guesses.newest_cell().lanes()[lane] as usize) =
                trial.word.lanes()[lane];
        }
        trial.last_kept
    }

    /// Ends the puzzles whose first result is their last, as most are, without their slots' records.
    #[inline(always)]
    fn finish_fresh(&mut self, solved: LaneSet, exhausted: LaneSet) {
        let fresh = self.busy_lanes & self.fresh_lanes;
        let (last, count) = match self.wanted.limit {
            1 => (fresh & solved, Count::AtLeast(1)),
            _ => (fresh & solved & exhausted & self.guesses.unmirrored(), Count::Exact(1)),
        };
        for lane in last {
            let index = self.slots[lane].index;
            match self.wanted.shown {
                0 => self.batch.finish(index, Some(count)),
                _ => self.batch.finish_with(index, &self.board.solution(lane), count),
            }
        }
        let unsolvable = fresh & (exhausted - solved);
        unsolvable
            .for_each(|lane| self.batch.finish(self.slots[lane].index, Some(Count::Exact(0))));
        self.busy_lanes -= last | unsolvable;
    }

    /// Each of these lanes has one solution, or two.
    #[inline(always)]
    fn record_solutions(&mut self, lanes: LaneSet, has_two: LaneSet) {
        self.fresh_lanes -= lanes;
        for lane in lanes {
            // An earlier lane's solution may have been the last that its puzzle needed.
            if !self.busy_lanes.contains(lane) {
                continue;
            }
            let slot = self.slot(lane);
            let number = (1 + u64::from(has_two.contains(lane))) << *self.guesses.mirrors_mut(lane);
            let Slot { index, found: before, .. } = self.slots[slot];
            let found = self.wanted.limit.min(before + number);
            self.slots[slot].found = found;
            let mut is_refused = false;
            if before < self.wanted.shown {
                self.held[slot] = self.board.solution(lane);
                is_refused = self.wanted.shown > 1
                    && self.batch.solution(index, &self.held[slot]).is_break();
            }
            if is_refused || found == self.wanted.limit {
                self.finish(slot, Some(Count::AtLeast(found)));
            }
        }
    }

    #[inline(always)]
    fn slot(&self, lane: usize) -> usize {
        usize::from(self.slot_of[lane]) % MAX_LANES
    }

    /// Frees a lane that has searched all its branches.
    #[inline(always)]
    fn free(&mut self, lane: usize) {
        let slot = self.slot(lane);
        self.busy_lanes -= LaneSet::only(lane);
        self.slots[slot].lanes -= LaneSet::only(lane);
        if self.slots[slot].lanes.is_empty() {
            self.finish(slot, Some(Count::Exact(self.slots[slot].found)));
        }
    }

    #[inline(always)]
    fn finish(&mut self, slot: usize, count: Option<Count>) {
        let Slot { index, lanes, found, .. } = self.slots[slot];
        self.busy_lanes -= lanes;
        match count.filter(|_| found > 0 && self.wanted.shown == 1) {
            Some(count) => self.batch.finish_with(index, &self.held[slot], count),
            None => self.batch.finish(index, count),
        }
    }

    #[inline(always)]
    fn load_idle_lanes(&mut self) {
        let all = LaneSet::all::<V>();
        self.guesses.begin(all - self.busy_lanes);
        if self.batch_is_empty {
            return;
        }
        for lane in all - self.busy_lanes {
            let Some(puzzle) = self.batch.next() else {
                self.batch_is_empty = true;
                return;
            };
            // Apart, so that the words go from the givens to the lane in registers.
            match puzzle.allowed {
                None => self.board.load(lane, &word::of_givens::<V>(&puzzle)),
                Some(_) => self.board.load(lane, &word::of_allowed::<V>(&puzzle)),
            }
            if let Some((cell, word)) = word::of_excluded(&puzzle) {
                self.board.load_cell(lane, cell, word);
            }
            self.slots[lane] =
                Slot { index: puzzle.index, lanes: LaneSet::only(lane), found: 0, work: 0 };
            self.slot_of[lane] = lane as u8;
            self.busy_lanes |= LaneSet::only(lane);
            self.fresh_lanes |= LaneSet::only(lane);
        }
    }

    /// Gives each idle lane a pending guess of a busy one. So the tail of a batch, one hard puzzle and
    /// one large count all fill the vector.
    #[inline(always)]
    fn share_with_idle_lanes(&mut self) {
        let (idle, donors) =
            (LaneSet::all::<V>() - self.busy_lanes, self.busy_lanes & self.guesses.pending());
        for (lane, donor) in idle.zip(donors) {
            let Gift { depth, cell, untried, mirrors } = self.guesses.give_away(donor);
            self.board.load(lane, &self.board.before_guess(donor, depth));
            self.board.load_cell(lane, cell, word::starting_with(untried));
            *self.guesses.mirrors_mut(lane) = mirrors;
            self.slot_of[lane] = self.slot_of[donor];
            self.slots[self.slot(donor)].lanes |= LaneSet::only(lane);
            self.busy_lanes |= LaneSet::only(lane);
            self.fresh_lanes -= LaneSet::only(lane) | LaneSet::only(donor);
        }
    }

    /// Ends the puzzles that have reached a limit, or have gone too long without a solution.
    #[inline(never)]
    fn poll(&mut self) {
        let is_cancelled = self.limits.is_cancelled();
        let busy_slots = self
            .busy_lanes
            .fold(LaneSet::default(), |slots, lane| slots | LaneSet::only(self.slot(lane)));
        for slot in busy_slots {
            let (Slot { lanes, found, work, .. }, meter) =
                (&mut self.slots[slot], &mut self.meters[slot]);
            meter.take_if(|_| *work == 0);
            let meter = meter.get_or_insert_with(|| self.limits.start());
            *work += POLL_INTERVAL * u64::from(lanes.len());
            if is_cancelled || meter.spend(POLL_INTERVAL).is_err() {
                let count = Count::AtLeast(*found);
                self.finish(slot, Some(count));
            } else if *found == 0 && *work > MAX_STEPS_WITHOUT_SOLUTION {
                self.finish(slot, None);
            }
        }
        if is_cancelled && !std::mem::replace(&mut self.batch_is_empty, true) {
            self.batch.finish_rest(Some(Count::AtLeast(0)));
        }
    }
}
