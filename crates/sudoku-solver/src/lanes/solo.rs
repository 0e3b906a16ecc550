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
//! The whole state is nine vectors, so a guess simply saves a copy.

use super::batch::{Solution, Start};
use super::choice::{POINT, best_key, line_keys, weight};
use super::sweep::{narrow, summarise};
use super::triads::{Square, Triads, matched, minimum, sum, union};
use super::word::{self, ALL_DIGITS};
use crate::Count;
use crate::vector::{BoxKernel, BoxLanes, RUN};

/// A bit for each lane that holds a box.
const BOXES: u32 = 0b0000_0111_0111_0111;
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
    fn run<V: BoxLanes>(self) {
        let mut cells: Square<V> = load(self.puzzle);
        let (mut untried, mut guesses, mut found) = (Vec::new(), 0, 0);
        while guesses < MAX_GUESSES {
            if propagate(&mut cells) {
                if let Some([guess, rest]) = split(&cells) {
                    untried.push(rest);
                    (cells, guesses) = (guess, guesses + 1);
                    continue;
                }
                self.solutions[found as usize] = read(&cells);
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

/// Draws conclusions until no further cell is solved. Returns whether there is no contradiction.
#[inline(always)]
fn propagate<V: BoxLanes>(cells: &mut Square<V>) -> bool {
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

        let has_empty_cell = V::bits(minimum(three!(row => minimum(cells[row]))).is_zero());
        let has_all_digits = V::bits(union(triads.rows).equals(V::splat(ALL_DIGITS)));
        if has_all_digits & !has_empty_cell & BOXES != BOXES {
            return false;
        }
        if V::bits(solved.equals(solved_before)) & BOXES == BOXES {
            return true;
        }
    }
}

/// The grid with one cell set to its lowest digit, and the grid without that digit there. A full
/// grid has none.
#[inline(always)]
fn split<V: BoxLanes>(cells: &Square<V>) -> Option<[Square<V>; 2]> {
    let places = choose(cells)?;
    let is_chosen = square!(row, column => places.equals(V::splat((9 * row + column) as i16)));
    let higher = square!(row, column => cells[row][column] & (cells[row][column] - V::splat(1)));
    Some([
        square!(row, column => cells[row][column] ^ higher[row][column].only_where(is_chosen[row][column])),
        square!(row, column => higher[row][column].where_else(is_chosen[row][column], cells[row][column])),
    ])
}

/// The place of the [best cell](super::choice) in the lane of its box. The
/// other lanes hold no place.
#[inline(always)]
fn choose<V: BoxLanes>(cells: &Square<V>) -> Option<V> {
    let excess = square!(row, column => cells[row][column].count_beyond_two());
    let own = Triads::sums(&square!(row, column => weight(excess[row][column])));
    if V::bits(sum(own.rows).is_zero()) & BOXES == BOXES {
        return None;
    }
    let (across, down) =
        (three!(at => own.rows[at].next_in_band()), three!(at => own.columns[at].next_in_stack()));
    let lines = line_keys(Triads {
        rows: three!(at => own.rows[at] + across[at] + across[at].next_in_band()),
        columns: three!(at => own.columns[at] + down[at] + down[at].next_in_stack()),
    });
    let keys = best_key(&excess, &[[V::splat(0); 3]; 3], lines, own);
    let best = V::splat(keys.lanes().iter().copied().fold(0, i16::max));
    let lane = V::bits(keys.equals(best)).trailing_zeros();
    let mut lanes = V::splat(0);
    (0..).zip(lanes.lanes_mut()).for_each(|(number, lane)| *lane = number);
    Some((best & V::splat(POINT - 1)).where_else(lanes.equals(V::splat(lane as i16)), V::splat(-1)))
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
