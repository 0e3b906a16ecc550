//! One puzzle alone, with a lane for each of its *boxes*.
//!
//! A lone puzzle would leave all but one of the other engine's lanes idle. Here a vector holds one
//! cell of every box, so the same deductions visit all nine boxes at once, and a box gets its
//! neighbours' triads by rotating lanes:
//!
//! ```text
//!   lanes  0  1  2  -      boxes 1 2 3        next_in_band:  along a row
//!          4  5  6  -            4 5 6        next_in_stack: down a column
//!          8  9 10  -            7 8 9
//!          -  -  -  -
//! ```
//!
//! The whole state is nine vectors, so a guess simply saves a copy. Where registers have only 128
//! bits, the deductions work on a [form](BoxSets) with three boxes to a lane.

use super::batch::{Solution, Start};
use super::choice::{POINT, best_key, line_keys, weight};
use super::sweep::{narrow, summarise};
use super::triads::{Square, Triads, matched, union};
use super::word;
use crate::Count;
use crate::vector::{ALL_DIGITS, BoxKernel, BoxLanes, BoxSets, RUN};

/// After this many guesses the puzzle is left to the other engine, which also checks the limits.
/// The hardest proper puzzles take a few hundred.
const MAX_GUESSES: usize = 1024;

/// The search for up to two solutions.
pub(super) struct Solo<'a> {
    pub(super) puzzle: Start<'a>,
    pub(super) limit: u64,
    pub(super) solutions: &'a mut [Solution; 2],
    /// Stays empty if the puzzle is given up.
    pub(super) count: &'a mut Option<Count>,
}

impl BoxKernel for Solo<'_> {
    #[inline(always)]
    fn run<B: BoxSets>(self) {
        let start = load(self.puzzle);
        let mut cells = square!(row, column => B::from_lanes(start[row][column]));
        let (mut untried, mut guesses, mut found) = (Vec::new(), 0, 0);
        while guesses < MAX_GUESSES {
            if let Some(solved) = propagate(&mut cells) {
                let lanes = square!(row, column => cells[row][column].to_lanes());
                if !solved.is_full() {
                    let Guess { row, column, digit, other_digits } = choose(&lanes);
                    let depth = untried.len();
                    untried.push(cells);
                    untried[depth][row][column] = B::from_lanes(lanes[row][column] ^ digit);
                    cells[row][column] = B::from_lanes(lanes[row][column] ^ other_digits);
                    guesses += 1;
                    continue;
                }
                self.solutions[found as usize] = read(&lanes);
                found += 1;
                if found == self.limit {
                    return *self.count = Some(Count::AtLeast(found));
                }
            }
            let Some(rest) = untried.pop() else { return *self.count = Some(Count::Exact(found)) };
            cells = rest;
        }
    }
}

/// Draws conclusions until no further cell is solved. Returns the digits that are solved in each
/// box, unless there is a contradiction.
#[inline(always)]
fn propagate<B: BoxSets>(cells: &mut Square<B>) -> Option<B> {
    let (mut triads, mut solved) = summarise(cells);
    loop {
        let (rows, columns) = (triads.rows, triads.columns);
        let (across, down) =
            (three!(at => rows[at].next_in_band()), three!(at => columns[at].next_in_stack()));
        let allowed = Triads {
            rows: matched(rows, across, three!(at => across[at].next_in_band())),
            columns: matched(columns, down, three!(at => down[at].next_in_stack())),
        };
        *cells = narrow(cells, allowed);
        let solved_before = solved;
        (triads, solved) = summarise(cells);

        if !union(triads.rows).is_full() | B::has_empty(cells.as_flattened()) {
            return None;
        }
        if solved.is_same(solved_before) {
            return Some(solved);
        }
    }
}

/// A cell of one box, and its candidates in that box's lane. The other lanes are empty.
struct Guess<V> {
    row: usize,
    column: usize,
    digit: V,
    other_digits: V,
}

/// The lowest digit of the [best cell](super::choice), in a grid that is not full.
#[inline(always)]
fn choose<V: BoxLanes>(cells: &Square<V>) -> Guess<V> {
    let excess = square!(row, column => cells[row][column].count_beyond_two());
    let own = Triads::sums(&square!(row, column => weight(excess[row][column])));
    let (across, down) =
        (three!(at => own.rows[at].next_in_band()), three!(at => own.columns[at].next_in_stack()));
    let lines = line_keys(Triads {
        rows: three!(at => own.rows[at] + across[at] + across[at].next_in_band()),
        columns: three!(at => own.columns[at] + down[at] + down[at].next_in_stack()),
    });
    let keys = best_key(&excess, &[[V::splat(0); 3]; 3], lines, own);
    let best = keys.lanes().iter().copied().fold(0, i16::max);
    let lane = V::bits(keys.equals(V::splat(best))).trailing_zeros();
    let mut lanes = V::splat(0);
    (0..).zip(lanes.lanes_mut()).for_each(|(number, lane)| *lane = number);
    let place = (best & (POINT - 1)) as usize;
    let (row, column) = (place / 9, place % 9);
    let digits = cells[row][column].only_where(lanes.equals(V::splat(lane as i16)));
    let other_digits = digits & (digits - V::splat(1));
    Guess { row, column, digit: digits ^ other_digits, other_digits }
}

/// The lane of a box, and the index in row order of one of its cells.
#[inline(always)]
fn places(number: usize, row: usize, column: usize) -> (usize, usize) {
    let (band, stack) = (number / 3, number % 3);
    (4 * band + stack, 9 * (3 * band + row) + 3 * stack + column)
}

#[inline(always)]
fn load<V: BoxLanes>(puzzle: Start<'_>) -> Square<V> {
    let (mut words, mut cells) = (word::of_allowed::<V>(&puzzle), [[V::splat(0); 3]; 3]);
    let words = words.as_flattened_mut();
    if let Some((cell, word)) = word::of_excluded(&puzzle) {
        words[cell] = word;
    }
    for number in 0..9 {
        let _ = square!(row, column => {
            let (lane, cell) = places(number, row, column);
            cells[row][column].lanes_mut()[lane] = words[cell] & ALL_DIGITS;
        });
    }
    cells
}

#[inline(always)]
fn read<V: BoxLanes>(cells: &Square<V>) -> Solution {
    let fingerprints = square!(row, column => word::fingerprints(cells[row][column]));
    let mut values = [0; _];
    for number in 0..9 {
        let _ = square!(row, column => {
            let (lane, cell) = places(number, row, column);
            values[cell] = word::VALUES[fingerprints[row][column].lanes()[lane] as usize % RUN];
        });
    }
    values
}
