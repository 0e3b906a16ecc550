//! One puzzle, of which all solutions are counted.
//!
//! Each lane counts a *part*: the puzzle with some more givens. When the parts run out, the busy lanes
//! give away their oldest guesses, and each untried digit of those makes a new one.

use sudoku_grid::Meter;

use super::bits::{self, all, count, lane_count, members, none};
use super::board::Read;
use super::guesses::{Cells, Guess};
use super::number::Number;
use super::stage::{Packed, pack, unpack};
use super::state::Lanes;
use super::sweep::{Sweeps, WORK_OF_A_STEP};
use super::wait::Wait;
use crate::Count;
use crate::lanes::batch::{CELLS, Start};
use crate::vector::PuzzleLanes;

/// A puzzle that has no solution after so many steps is given up. Some sparse ones would need millions.
const MOST_STEPS_WITHOUT_SOLUTION: u64 = 256;

/// A mirrored guess fills four cells or more.
const MOST_MIRRORS: usize = CELLS / 4;

pub(super) struct Counting<V> {
    lanes: Lanes<V>,
    /// The mirrored guesses since each lane's last other one. Each doubles what a solution counts for.
    mirrors: Number<V, 5>,
    /// Those that wait for a lane.
    parts: Vec<Packed>,
    giving: Wait,
    found: u64,
}

impl<V: PuzzleLanes> Counting<V> {
    #[inline(always)]
    pub(super) fn new(parts: &[&[u8; CELLS]]) -> Self {
        Self {
            lanes: Lanes::new(),
            mirrors: Number::zero(),
            parts: parts.iter().map(|givens| part(givens)).collect(),
            giving: Wait::default(),
            found: 0,
        }
    }

    #[inline(always)]
    pub(super) fn run(&mut self, limit: u64, meter: &Meter) -> Option<Count> {
        let ([mut guessing, mut backtracking], mut guess) = ([none::<V>(); 2], Guess::none());
        let mut steps = 0;
        loop {
            let arriving = self.load_idle_lanes();
            if self.found >= limit || meter.spend(WORK_OF_A_STEP).is_err() {
                return Some(Count::AtLeast(self.found.min(limit)));
            } else if count(self.lanes.busy) == 0 {
                return Some(Count::Exact(self.found));
            } else if self.found == 0 && steps == MOST_STEPS_WITHOUT_SOLUTION {
                return None;
            }
            steps += 1;
            let turn = self.lanes.guesses.try_next([guessing, backtracking, arriving], guess);
            self.lanes.board.rewind(&turn);
            let survey = self.lanes.board.deduce(Sweeps::Three, &mut self.lanes.chooser.weights);

            let (dead, alive) =
                (self.lanes.busy & !survey.is_alive, self.lanes.busy & survey.is_alive);
            let (solved, open) = (alive & survey.is_placed, alive & !survey.is_placed);
            let [mirrored, has_two] =
                self.lanes.board.mirrored(open & survey.is_quiet(), &self.lanes.chooser.weights);
            self.mirrors = self.mirrors.plus(Number([mirrored]));
            self.add_solutions(solved | has_two);
            let ended = dead | solved | has_two;
            self.mirrors = self.mirrors & !ended;

            // After a mirrored guess, a lane need only wait until it is mirrored again.
            let slow = open & !mirrored & survey.is_slow() & self.mirrors.is(0);
            let cell = self.lanes.chooser.choose(&turn.cells.only_in(dead));
            guess = Guess { cell, digits: self.lanes.board.candidates(&Cells::of(cell, all())) };
            let mut lowest = guess;
            lowest.split_off_higher();
            guess.set(mirrored, &lowest);

            self.give_guesses_away(slow & self.lanes.guesses.full());
            self.lanes.busy = self.lanes.busy & (self.lanes.guesses.pending() | !ended);
            guessing = mirrored & !has_two | slow & !self.lanes.guesses.full();
            backtracking = self.lanes.busy & ended;
        }
    }

    #[inline(always)]
    fn add_solutions(&mut self, mut lanes: V) {
        for mirrors in 0..=MOST_MIRRORS {
            let with_so_many = lanes & self.mirrors.is(mirrors);
            self.found += (count(with_so_many) as u64) << mirrors;
            lanes = lanes & !with_so_many;
            if count(lanes) == 0 {
                break;
            }
        }
    }

    /// Makes new parts, if idle lanes have waited long enough for those, or full ones for room.
    #[inline(always)]
    fn give_guesses_away(&mut self, full: V) {
        if !self.giving.is_over(if self.parts.is_empty() { full | !self.lanes.busy } else { full })
        {
            return;
        }
        let has_few = self.parts.len() < lane_count::<V>();
        let givers = self.lanes.busy
            & if has_few { self.lanes.guesses.pending() } else { self.lanes.guesses.deep() };
        self.lanes.board.read(&mut self.lanes.stage, Read::BeforeGuesses);
        self.lanes.stage.turn_to_lanes();
        self.lanes.board.lower_levels(givers);
        let oldest = self.lanes.guesses.give_away(givers);
        for lane in members(givers) {
            let (mut givens, (cell, values)) =
                (unpack(&self.lanes.stage.lane(lane)), oldest.of_lane(lane));
            for value in values {
                givens[cell] = value;
                self.parts.push(part(&givens));
            }
        }
    }

    /// Returns the lanes that have a new part.
    #[inline(always)]
    fn load_idle_lanes(&mut self) -> V {
        if self.parts.is_empty() {
            return none();
        }
        let Some(mut arriving) = self.lanes.due_for_loading() else { return none() };
        for lane in members(arriving) {
            match self.parts.pop() {
                Some(part) => self.lanes.stage.set_lane(lane, part),
                None => bits::remove(&mut arriving, lane),
            }
        }
        self.lanes.start(arriving);
        arriving
    }
}

#[inline(always)]
fn part(givens: &[u8; CELLS]) -> Packed {
    pack(&Start { index: 0, cells: givens, one: 1, allowed: None, excluded: None })
}
