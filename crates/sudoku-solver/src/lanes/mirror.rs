//! Solutions that a count need not visit.
//!
//! Call a lane *mirrored* if every open cell has two candidates, and every house has two places for
//! each digit that it lacks. Swapping the digit in every open cell then turns one solution into
//! another, so both sides of any guess have as many, and only one is searched.
//!
//! With up to six open cells no search is needed. As no house has just one, they form these shapes
//! or their transposes, each of which can be filled in two ways:
//!
//! ```text
//!   ab ab      ab bc ca      ab ab .
//!   ab ab      ab bc ca      .  ab ab
//!                            ab .  ab
//! ```

use super::board::Board;
use super::choice::PAIR;
use super::plane::BoxAt;
use super::triads::{Square, sum, union};
use crate::vector::{LaneSet, PuzzleLanes, Vector};

/// A mirrored lane with up to this many open cells has exactly two solutions.
pub(super) const FEW_OPEN: i16 = 6;

impl<V: PuzzleLanes> Board<V> {
    /// Which of these live lanes, whose open cells all have two candidates, are mirrored; and which
    /// of those have just two solutions.
    ///
    /// After a sweep, each house of a live lane has a place for every digit. With only pairs, the
    /// digits that it lacks have two places on average, so it is enough that every number of places
    /// is even.
    #[inline(always)]
    pub(super) fn mirrored(&self, all_pairs: LaneSet) -> [LaneSet; 2] {
        if all_pairs.is_empty() {
            return [all_pairs; 2];
        }
        let (mut odd, mut pairs) = (V::splat(0), V::splat(0));
        for at in BoxAt::all() {
            let cells = self.candidates.get(at);
            odd = odd | parity(three!(row => parity(cells[row]))) ^ self.solved[at.band][at.stack];
            pairs = pairs
                + sum(self.weights[at.band][at.stack].rows).shifted_right(PAIR.ilog2() as u16);
        }
        for group in 0..3 {
            odd = odd | odd_in_some_line(three!(stack => self.triads[group][stack].rows));
            odd = odd | odd_in_some_line(three!(band => self.triads[band][group].columns));
        }
        let mirrored = all_pairs & LaneSet::from_mask::<V>(odd.is_zero());
        [mirrored, mirrored & LaneSet::from_mask::<V>(pairs.is_below(V::splat(FEW_OPEN + 1)))]
    }
}

/// The digits with an odd number of open places in some line of three boxes, from their triads. A
/// digit's two places in a box matter only if they are in two lines.
#[inline(always)]
fn odd_in_some_line<V: Vector>(boxes: Square<V>) -> V {
    let split = three!(at => V::majority(boxes[at]));
    union(three!(line => parity(three!(at => boxes[at][line] & split[at]))))
}

/// The bits that are in one of the three, or in all.
#[inline(always)]
fn parity<V: Vector>([a, b, c]: [V; 3]) -> V {
    a ^ b ^ c
}
