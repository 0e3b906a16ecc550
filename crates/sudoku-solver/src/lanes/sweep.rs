//! Deduction: naked singles, hidden singles and locked candidates.

use super::board::Board;
use super::plane::BoxAt;
use super::triads::{OTHERS, Square, Triads, matched, union};
use crate::vector::{LaneSet, PuzzleLanes, Sets};

/// Runs a statement for each box, with a band unrolled. The whole grid would not fit the CPU's cache
/// of decoded instructions, and a single box spends too many on finding its neighbours.
#[cfg(not(target_family = "wasm"))]
macro_rules! for_each_box {
    ($at:ident => $body:expr) => {
        for band in 0..3 {
            let _ = three!(stack => {
                let $at = BoxAt { band, stack };
                $body
            });
        }
    };
}

/// A browser must download the code first, so there nothing is unrolled.
#[cfg(target_family = "wasm")]
macro_rules! for_each_box {
    ($at:ident => $body:expr) => {
        for $at in BoxAt::all() {
            $body;
        }
    };
}

impl<V: PuzzleLanes> Board<V> {
    /// Draws conclusions from the words: in two sweeps, or three if half the busy lanes can use them.
    /// One would not do: it is compared with the last step's, which may be of another puzzle.
    ///
    /// Returns the *slow* lanes, whose last sweep solved cells in one box at most. For those a guess
    /// is cheaper than waiting for the rest. A search that is *eager*, as any one solution ends it,
    /// allows three boxes and always takes three sweeps.
    #[inline(always)]
    pub(super) fn deduce(&mut self, busy: LaneSet, is_eager: bool) -> LaneSet {
        let mut slow = LaneSet::default();
        for sweeps_done in 0..3 {
            if sweeps_done == 2 && !is_eager && 2 * (busy - slow).len() < busy.len() {
                break;
            }
            let quiet_boxes = self.sweep(sweeps_done == 0);
            slow = LaneSet::from_mask::<V>(
                V::splat(if is_eager { 5 } else { 7 }).is_below(quiet_boxes),
            );
        }
        slow
    }

    /// Visits each box once. Later boxes already see what earlier ones have concluded.
    ///
    /// Returns the number of boxes that have no more solved cells than after the last sweep.
    #[inline(always)]
    fn sweep(&mut self, is_first: bool) -> V {
        let mut quiet_boxes = V::splat(0);
        for_each_box!(at => {
            let solved = self.visit(at, is_first);
            let before = std::mem::replace(&mut self.solved[at.band][at.stack], solved);
            quiet_boxes = quiet_boxes + V::splat(1).only_where(before.equals(solved));
        });
        quiet_boxes
    }

    /// Narrows the cells of a box by the triads around it, then its own triads by its cells.
    /// Returns the digits that are solved in it.
    #[inline(always)]
    fn visit(&mut self, at @ BoxAt { band, stack }: BoxAt, is_first: bool) -> V {
        let ([left, right], [upper, lower], all) = (OTHERS[stack], OTHERS[band], &self.triads);
        let own = all[band][stack];
        let rows = matched(own.rows, all[band][left].rows, all[band][right].rows);
        let columns = matched(own.columns, all[upper][stack].columns, all[lower][stack].columns);
        // The triads hold only digits, so masking by them drops the words' levels.
        let source = if is_first { &self.words } else { &self.candidates };
        let cells = narrow(&source.get(at), Triads { rows, columns });
        self.candidates.set(at, cells);
        let (triads, solved) = summarise(&cells);
        self.triads[band][stack] = triads;
        solved
    }
}

/// The cells of a box, less what its triads do not allow, and with its hidden singles solved.
#[inline(always)]
pub(super) fn narrow<V: Sets>(cells: &Square<V>, allowed: Triads<V>) -> Square<V> {
    let cells =
        square!(row, column => cells[row][column] & allowed.rows[row] & allowed.columns[column]);
    let repeated = Triads::of(&cells).repeated();
    square!(row, column => hidden_single_or_all(cells[row][column], repeated))
}

/// The triads of a box with these cells, and the digits that are solved in it.
#[inline(always)]
pub(super) fn summarise<V: Sets>(cells: &Square<V>) -> (Triads<V>, V) {
    let solved = Triads::of(&square!(row, column => cells[row][column].singles()));
    (Triads::of(cells).confined_by(solved), union(solved.rows))
}

/// A cell with a digit that is not repeated in its box must hold that digit.
#[inline(always)]
fn hidden_single_or_all<V: Sets>(digits: V, repeated: V) -> V {
    (digits & !repeated).or_where_empty(digits)
}
