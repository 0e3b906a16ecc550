//! Choosing where to guess.
//!
//! Of the cells with two candidates, the best has the most open peers, which about halves the search
//! against taking the first. A cell whose guesses have led straight to dead ends counts for more, as
//! it will likely do so again; on the hardest puzzles that saves another tenth.
//!
//! ```text
//!    14                    7 6             0
//!   +-----------------------+---------------+
//!   |  open peers + blame   |  cell's index |    a cell's key
//!   +-----------------------+---------------+
//! ```
//!
//! So the greatest key both names the best cell and carries its place.

use super::CELLS;
use super::board::Board;
use super::digits::{SEVERAL, has};
use super::lane_set::LaneSet;
use super::triads::{Triads, sum};
use crate::vector::PuzzleLanes;

/// What an open peer adds to a key.
pub(super) const PEER: i16 = 128;
const DEAD_END: i16 = 2 * PEER;
const MOST_BLAME: i16 = 100 * DEAD_END;

impl<V: PuzzleLanes> Board<V> {
    /// Notes that the lane died of a guess in this cell. A branch here would be hard to predict.
    #[inline(always)]
    pub(super) fn blame_if(&mut self, is_to_blame: bool, lane: usize, cell: usize) {
        let blame = self.blame.word(lane, cell);
        *blame = MOST_BLAME.min(*blame + DEAD_END * i16::from(is_to_blame));
    }

    #[inline(always)]
    pub(super) fn absolve(&mut self, lane: usize) {
        (0..CELLS).for_each(|cell| *self.blame.word(lane, cell) = 0);
    }

    /// For each of these lanes, a cell to guess in. Failing one with two candidates, three will do,
    /// and failing that any number.
    #[inline(always)]
    pub(super) fn choose(&self, lanes: LaneSet) -> V {
        let lines = self.line_keys();
        let mut best = self.best_key::<2>(&lines);
        if !(lanes & LaneSet::from_mask::<V>(best.is_zero())).is_empty() {
            best = self.best_key::<3>(&lines).where_else(best.is_zero(), best);
            if !(lanes & LaneSet::from_mask::<V>(best.is_zero())).is_empty() {
                best = self.best_key::<SEVERAL>(&lines).where_else(best.is_zero(), best);
            }
        }
        best & V::splat(PEER - 1)
    }

    /// What each row and each column adds to the keys of its cells, by band and by stack.
    #[inline(always)]
    fn line_keys(&self) -> [Triads<V>; 3] {
        three!(group => Triads {
            rows: three!(row => {
                let open = sum(three!(stack => self.open[group][stack].rows[row]));
                open + V::splat(9 * (3 * group + row) as i16)
            }),
            columns: three!(column => {
                let open = sum(three!(band => self.open[band][group].columns[column]));
                open + V::splat((3 * group + column) as i16)
            }),
        })
    }

    /// The greatest key among the cells with `N` candidates, or zero.
    #[inline(always)]
    fn best_key<const N: usize>(&self, lines: &[Triads<V>; 3]) -> V {
        let mut best = [V::splat(0); 3];
        for_each_box!(at => {
            let (cells, blame) = (self.candidates.get(at), self.blame.get(at));
            let open = self.open[at.band][at.stack];
            // A cell's own two triads lie in its box as well as in its lines.
            let rows = three!(row => lines[at.band].rows[row] - open.rows[row] + sum(open.rows));
            let columns = three!(column => lines[at.stack].columns[column] - open.columns[column]);
            let _ = square!(row, column => {
                let key = rows[row] + columns[column] + blame[row][column];
                best[column] = best[column].max(key.only_where(has::<V, N>(cells[row][column])));
            });
        });
        best[0].max(best[1]).max(best[2])
    }
}
