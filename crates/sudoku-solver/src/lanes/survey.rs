//! Taking stock after the sweeps, and choosing where to guess.

use super::board::Board;
use super::digits::{SEVERAL, has, without_lowest};
use super::lane_set::LaneSet;
use super::plane::BoxAt;
use super::triads::{Square, Triads, minimum, sum, union};
use super::word::ALL_DIGITS;
use crate::vector::PuzzleLanes;

/// A cell's *key* is its number of open peers times this, plus its index. So the greatest key
/// both names the best cell and carries its place.
const PEER: i16 = 128;

/// What the sweeps have left.
pub(super) struct Survey {
    /// Lanes with a cell that has no digit, or a box that has no place for some digit.
    pub(super) dead: LaneSet,
    /// Lanes without an open cell. Unless dead, they hold a solution.
    pub(super) full: LaneSet,
}

impl<V: PuzzleLanes> Board<V> {
    /// Counts the open cells, and stamps the newly solved ones with their lane's `level`.
    #[inline(always)]
    pub(super) fn survey(&mut self, level: V) -> Survey {
        let all_digits = V::splat(ALL_DIGITS);
        let (mut placeable, mut least, mut any_open) = (all_digits, all_digits, V::splat(0));
        for_each_box!(at => {
            let cells = self.candidates.get(at);
            least = least.min(minimum(three!(row => minimum(cells[row]))));
            placeable = placeable & union(self.triads[at.band][at.stack].rows);
            any_open = any_open | union(self.stamp_and_count(at, cells, level).rows);
        });
        let complete = LaneSet::from_mask::<V>(placeable.equals(all_digits));
        Survey {
            dead: LaneSet::from_mask::<V>(least.is_zero()) | (LaneSet::all::<V>() - complete),
            full: LaneSet::from_mask::<V>(any_open.is_zero()),
        }
    }

    #[inline(always)]
    fn stamp_and_count(&mut self, at: BoxAt, cells: Square<V>, level: V) -> Triads<V> {
        let is_solved = square!(row, column => without_lowest(cells[row][column]).is_zero());
        let words = self.words.get(at);
        // A cell that was solved earlier has the lower word, and so keeps it.
        let stamped = square!(row, column => {
            let word = words[row][column];
            word.min(level | cells[row][column]).where_else(is_solved[row][column], word)
        });
        self.words.set(at, stamped);

        let (zero, peer) = (V::splat(0), V::splat(PEER));
        let each = square!(row, column => zero.where_else(is_solved[row][column], peer));
        self.open[at.band][at.stack] = Triads {
            rows: three!(row => sum(each[row])),
            columns: three!(column => sum(three!(row => each[row][column]))),
        };
        self.open[at.band][at.stack]
    }

    /// For each of these lanes, a cell to guess in: of those with two candidates, the one with the
    /// most open peers. That about halves the search against taking the first. Failing two
    /// candidates, three will do, and failing that any number.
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
            let (cells, open) = (self.candidates.get(at), self.open[at.band][at.stack]);
            // A cell's own two triads lie in its box as well as in its lines.
            let rows = three!(row => lines[at.band].rows[row] - open.rows[row] + sum(open.rows));
            let columns = three!(column => lines[at.stack].columns[column] - open.columns[column]);
            let _ = square!(row, column => {
                let (key, fits) = (rows[row] + columns[column], has::<V, N>(cells[row][column]));
                best[column] = best[column].max(key.only_where(fits));
            });
        });
        best[0].max(best[1]).max(best[2])
    }
}
