//! Classifying the lanes after the sweeps: dead, solved or still open.

use super::board::{Board, SOLVED};
use super::choice::{PAIR, weight};
use super::plane::BoxAt;
use super::triads::{Triads, minimum, union};
use crate::vector::{ALL_DIGITS, LaneSet, PuzzleLanes};

impl<V: PuzzleLanes> Board<V> {
    /// The lanes that hold a solution, and those with a box that has no place for some digit.
    #[inline(always)]
    pub(super) fn solved_and_stuck(&self) -> [LaneSet; 2] {
        let all = V::splat(ALL_DIGITS);
        let (mut solved, mut placeable) = (all, all);
        for at in BoxAt::all() {
            solved = solved & self.solved[at.band][at.stack];
            placeable = placeable & union(self.triads[at.band][at.stack].rows);
        }
        let stuck = LaneSet::from_mask::<V>(placeable.is_below(all));
        [LaneSet::from_mask::<V>(solved.equals(all)) - stuck, stuck]
    }

    /// Weighs every cell. Returns the lanes with one that has no digit, and those whose open cells all
    /// have two.
    #[inline(always)]
    pub(super) fn survey(&mut self) -> [LaneSet; 2] {
        let (mut least, mut weight_bits) = (V::splat(0), V::splat(0));
        for at in BoxAt::all() {
            let cells = self.candidates.get(at);
            let excess = square!(row, column => cells[row][column].count_beyond_two());
            self.excess.set(at, excess);
            let weights = square!(row, column => weight(excess[row][column]));
            self.weights[at.band][at.stack] = Triads::sums(&weights);
            least = least.min(minimum(three!(row => minimum(excess[row]))));
            weight_bits = weight_bits | union(three!(row => union(weights[row])));
        }
        [
            LaneSet::from_mask::<V>(least.is_below(V::splat(SOLVED))),
            LaneSet::from_mask::<V>(weight_bits.equals(V::splat(PAIR))),
        ]
    }
}
