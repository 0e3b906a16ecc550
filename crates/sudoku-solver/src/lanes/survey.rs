//! Taking stock after the sweeps.

use super::board::Board;
use super::choice::PEER;
use super::digits::without_lowest;
use super::lane_set::LaneSet;
use super::plane::BoxAt;
use super::triads::{Square, Triads, minimum, sum, union};
use super::word::ALL_DIGITS;
use crate::vector::PuzzleLanes;

/// A live lane that stalls with up to this many open cells has exactly two solutions, so a count need
/// not guess there. In a stall every solved digit has left its peers, so each open cell has two or
/// more of the digits that its houses lack, and no house has just one open cell. That leaves these
/// shapes and their transposes, each of which can be filled in two ways:
///
/// ```text
///   ab ab      ab bc ca      ab ab .
///   ab ab      ab bc ca      .  ab ab
///                            ab .  ab
/// ```
const FEW_OPEN: i16 = 6;

/// What the sweeps have left.
pub(super) struct Survey {
    /// Lanes with a cell that has no digit, or a box that has no place for some digit.
    pub(super) dead: LaneSet,
    /// Lanes without an open cell. Unless dead, they hold a solution.
    pub(super) full: LaneSet,
    /// Lanes with up to [`FEW_OPEN`] open cells.
    pub(super) nearly_full: LaneSet,
}

impl<V: PuzzleLanes> Board<V> {
    /// Counts the open cells, and stamps the newly solved ones with their lane's `level`.
    #[inline(always)]
    pub(super) fn survey(&mut self, level: V) -> Survey {
        let all_digits = V::splat(ALL_DIGITS);
        let (mut placeable, mut least, mut open) = (all_digits, all_digits, V::splat(0));
        for_each_box!(at => {
            let cells = self.candidates.get(at);
            least = least.min(minimum(three!(row => minimum(cells[row]))));
            placeable = placeable & union(self.triads[at.band][at.stack].rows);
            open = open + sum(self.stamp_and_count(at, cells, level).rows);
        });
        let complete = LaneSet::from_mask::<V>(placeable.equals(all_digits));
        Survey {
            dead: LaneSet::from_mask::<V>(least.is_zero()) | (LaneSet::all::<V>() - complete),
            full: LaneSet::from_mask::<V>(open.is_zero()),
            nearly_full: LaneSet::from_mask::<V>(open.is_below(V::splat((FEW_OPEN + 1) * PEER))),
        }
    }

    #[inline(always)]
    fn stamp_and_count(&mut self, at: BoxAt, cells: Square<V>, level: V) -> Triads<V> {
        let words = self.words.get(at);
        let each = square!(row, column => {
            let (digits, word) = (cells[row][column], words[row][column]);
            let is_solved = without_lowest(digits).is_zero();
            // A cell that was solved earlier has the lower word, and so keeps it.
            self.words.set_one(at, row, column, word.min(level | digits).where_else(is_solved, word));
            V::splat(PEER).unless(is_solved)
        });
        self.open[at.band][at.stack] = Triads {
            rows: three!(row => sum(each[row])),
            columns: three!(column => sum(three!(row => each[row][column]))),
        };
        self.open[at.band][at.stack]
    }
}
