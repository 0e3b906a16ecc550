//! Many puzzles, of which up to two solutions each are wanted.

use sudoku_grid::Meter;

use super::bits::{self, all, count, lane_count, members, none};
use super::board::Read;
use super::guesses::{Cells, Guess};
use super::haste::Haste;
use super::stage::{Packed, pack, unpack};
use super::state::Lanes;
use super::sweep::{Sweeps, WORK_OF_A_STEP};
use super::wait::Wait;
use crate::Count;
use crate::lanes::batch::{self, Batch};
use crate::question::Wanted;
use crate::vector::PuzzleLanes;

/// A puzzle that lasts through so many steps is given up. Few proper ones do.
const MOST_STEPS: u32 = 4096;

/// The rest of a batch is given up when it fills less than one in so many lanes.
const TAIL: usize = 4;

/// Puzzles need fewer sweeps if less than one in so many outlasts a step.
const VERY_EASY: usize = 16;

pub(super) struct Solving<'a, V> {
    lanes: Lanes<V>,
    /// The index of each lane's puzzle.
    indices: Vec<usize>,
    /// The lanes that look for a second solution, and their first ones.
    has_solution: V,
    firsts: Vec<Packed>,
    /// What the puzzles that were last loaded exclude.
    excluded: Guess<V>,
    reading: Wait,
    haste: Haste,
    /// Once it has given up a puzzle for each lane, the batch does not suit it.
    given_up: usize,
    batch: &'a mut dyn Batch,
    batch_is_empty: bool,
    wanted: Wanted,
}

impl<'a, V: PuzzleLanes> Solving<'a, V> {
    #[inline(always)]
    pub(super) fn new(batch: &'a mut dyn Batch, wanted: Wanted) -> Self {
        Self {
            lanes: Lanes::new(),
            indices: vec![0; lane_count::<V>()],
            has_solution: none(),
            firsts: vec![Packed::default(); lane_count::<V>()],
            excluded: Guess::none(),
            reading: Wait::default(),
            haste: Haste::new::<V>(),
            given_up: 0,
            batch,
            batch_is_empty: false,
            wanted,
        }
    }

    /// All puzzles share the meter. When it runs out, the next engine holds each to its own.
    #[inline(always)]
    pub(super) fn run(&mut self, meter: &Meter) {
        let [mut guessing, mut backtracking] = [none::<V>(); 2];
        // The lanes that have had no new puzzle since the last review.
        let mut old = none::<V>();
        let (mut guess, mut sweeps) = (Guess::none(), Sweeps::Four);
        for step in 1_u32.. {
            let arriving = self.load_idle_lanes();
            let is_tail = self.batch_is_empty && count(self.lanes.busy) < lane_count::<V>() / TAIL;
            if is_tail || self.given_up > lane_count::<V>() || meter.spend(WORK_OF_A_STEP).is_err()
            {
                return self.give_up(self.lanes.busy);
            }
            let turn = self.lanes.guesses.try_next([guessing, backtracking, arriving], guess);
            self.lanes.board.rewind(&turn);
            let survey = self.lanes.board.deduce(sweeps, &mut self.lanes.chooser.weights);

            let alive = self.lanes.busy & survey.is_alive;
            let excluding = arriving & self.excluded.lanes();
            let is_slow = if self.haste.pays() { all() } else { survey.is_slow() };
            guessing = alive & (!survey.is_placed & is_slow | excluding);
            let mut dead = self.lanes.busy & !alive;
            if count(guessing | dead & self.lanes.guesses.pending()) > 0 {
                guess = self.choose(excluding, &turn.cells.only_in(dead));
                dead = dead | guessing & !guess.lanes();
            }
            let solved = self.read_solutions(alive & survey.is_placed & !excluding);
            self.finish(dead | solved, solved);
            self.give_up(guessing & self.lanes.guesses.full());
            self.haste.note(guessing & !excluding, dead);
            sweeps = self.next_sweeps();
            old = old & !arriving;
            if step.is_multiple_of(MOST_STEPS) {
                self.give_up(old);
                old = all();
            }
            (guessing, backtracking) =
                (self.lanes.busy & guessing & !dead, self.lanes.busy & (dead | solved));
        }
    }

    #[inline(always)]
    fn next_sweeps(&self) -> Sweeps {
        if self.haste.pays() {
            Sweeps::Two
        } else if count(self.lanes.busy) < lane_count::<V>() / VERY_EASY {
            Sweeps::Three
        } else {
            Sweeps::Four
        }
    }

    /// A guess for every lane. Triads cannot exclude a digit from one cell, so a lane that must do
    /// so guesses there first, among the others.
    #[inline(always)]
    fn choose(&mut self, excluding: V, dead_ends: &Cells<V>) -> Guess<V> {
        let chooser = &mut self.lanes.chooser;
        let cell =
            if self.haste.pays() { chooser.choose_plainly() } else { chooser.choose(dead_ends) };
        let cell = self.excluded.cell.where_else(excluding, cell);
        let mut digits = self.lanes.board.candidates(&Cells::of(cell, all()));
        for (lanes, &excluded) in digits.iter_mut().zip(&self.excluded.digits) {
            *lanes = *lanes & !(excluding & excluded);
        }
        Guess { cell, digits }
    }

    /// Puts the solutions on the stage if it is time. Returns those lanes that need wait no longer.
    /// The others will be found solved again.
    #[inline(always)]
    fn read_solutions(&mut self, solved: V) -> V {
        let shown = match self.wanted.shown {
            0 => none(),
            1 => solved & !self.has_solution,
            _ => solved,
        };
        if !self.reading.is_over(shown) {
            return solved & !shown;
        }
        self.lanes.board.read(&mut self.lanes.stage, Read::Solutions);
        self.lanes.stage.turn_to_lanes();
        solved
    }

    /// Answers the puzzles that have enough solutions, or no branch left.
    #[inline(always)]
    fn finish(&mut self, ended: V, solved: V) {
        let Wanted { limit, shown } = self.wanted;
        let (first, second) = (solved & !self.has_solution, solved & self.has_solution);
        let last = ended & !second & !self.lanes.guesses.pending();
        let (only, one) =
            if limit == 1 { (first, Count::AtLeast(1)) } else { (first & last, Count::Exact(1)) };
        let unsolvable = last & !solved & !self.has_solution;
        let proven = last & self.has_solution;
        self.lanes.busy = self.lanes.busy & !(only | second | last);
        self.has_solution = self.has_solution | first;

        let counted = [
            (unsolvable, Count::Exact(0)),
            (only, one),
            (proven, one),
            (second, Count::AtLeast(2)),
        ];
        for &(lanes, count) in &counted[..if shown == 0 { 4 } else { 1 }] {
            for lane in members(lanes) {
                self.batch.finish(self.indices[lane], Some(count));
            }
        }
        if shown == 0 {
            return;
        }
        for lane in members(only) {
            self.batch.finish_with(self.indices[lane], &unpack(&self.lanes.stage.lane(lane)), one);
        }
        for lane in members(first & !only) {
            self.firsts[lane] = self.lanes.stage.lane(lane);
        }
        for lane in members(proven) {
            self.batch.finish_with(self.indices[lane], &unpack(&self.firsts[lane]), one);
        }
        for lane in members(second) {
            let both = [unpack(&self.firsts[lane]), unpack(&self.lanes.stage.lane(lane))];
            batch::answer(
                self.batch,
                self.indices[lane],
                Count::AtLeast(2),
                &both[..shown.min(2) as usize],
            );
        }
    }

    #[inline(always)]
    fn give_up(&mut self, lanes: V) {
        for lane in members(self.lanes.busy & lanes) {
            self.batch.finish(self.indices[lane], None);
            self.given_up += 1;
        }
        self.lanes.busy = self.lanes.busy & !lanes;
    }

    /// Returns the lanes that have a new puzzle.
    #[inline(always)]
    fn load_idle_lanes(&mut self) -> V {
        if self.batch_is_empty {
            return none();
        }
        let Some(mut arriving) = self.lanes.due_for_loading() else { return none() };
        for lane in members(arriving) {
            if !self.load(lane) {
                bits::remove(&mut arriving, lane);
            }
        }
        self.lanes.start(arriving);
        self.excluded = self.lanes.stage.excluded();
        self.has_solution = self.has_solution & !arriving;
        arriving
    }

    /// Puts the next puzzle on the stage, if there is one and it has no restrictions.
    #[inline(always)]
    fn load(&mut self, lane: usize) -> bool {
        let Some(puzzle) = (if self.batch_is_empty { None } else { self.batch.next() }) else {
            self.batch_is_empty = true;
            return false;
        };
        self.indices[lane] = puzzle.index;
        if puzzle.allowed.is_some() {
            self.batch.finish(self.indices[lane], None);
            self.given_up += 1;
            return false;
        }
        self.lanes.stage.set_lane(lane, pack(&puzzle));
        true
    }
}
