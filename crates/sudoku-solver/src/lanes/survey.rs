//! Taking stock after the sweeps, and choosing where to guess.

use super::board::{Board, BoxAt};
use super::lane_set::LaneSet;
use super::triads::{Square, Triads, union, without_lowest};
use super::word::ALL_DIGITS;
use crate::vector::Vector;

/// A cell's *key* is its number of open peers times this, plus its index. So the greatest key
/// both names the best cell and carries its place.
const PEER: i16 = 128;

/// What the sweeps have left.
pub(super) struct Survey<V> {
    /// Lanes with a cell that has no digit, or a box that has no place for some digit.
    pub(super) dead: LaneSet,
    /// Lanes without an open cell. Unless dead, they hold a solution.
    pub(super) full: LaneSet,
    /// The number of open cells in each triad, times [`PEER`].
    open: Square<Triads<V>>,
}

impl<V: Vector> Board<V> {
    /// Counts the open cells, and stamps the newly solved ones with their lane's `level`.
    #[inline(always)]
    pub(super) fn survey(&mut self, level: V) -> Survey<V> {
        let (zero, peer) = (V::splat(0), V::splat(PEER));
        let mut open = [[Triads { rows: [zero; 3], columns: [zero; 3] }; 3]; 3];
        let (mut placeable, mut least, mut any_open) = (V::splat(ALL_DIGITS), peer, zero);
        for at in BoxAt::ALL {
            let (cells, words) = (self.candidates.get(at), self.words.get(at));
            let is_solved =
                three!(row => three!(column => without_lowest(cells[row][column]).is_zero()));
            // A cell that was solved earlier has the lower word, and so keeps it.
            let stamped = three!(row => three!(column => {
                let word = words[row][column];
                word.min(level | cells[row][column]).where_else(is_solved[row][column], word)
            }));
            self.words.set(at, stamped);

            let each =
                three!(row => three!(column => zero.where_else(is_solved[row][column], peer)));
            let rows = three!(row => sum(each[row]));
            let columns = three!(column => sum(three!(row => each[row][column])));
            open[at.band][at.stack] = Triads { rows, columns };
            any_open = any_open | union(rows);
            placeable = placeable & union(self.triads[at.band][at.stack].rows);
            least = least.min(minimum(three!(row => minimum(cells[row]))));
        }
        let complete = LaneSet::from_mask::<V>(placeable.equals(V::splat(ALL_DIGITS)));
        Survey {
            dead: LaneSet::from_mask::<V>(least.is_zero()) | LaneSet::all::<V>() - complete,
            full: LaneSet::from_mask::<V>(any_open.is_zero()),
            open,
        }
    }

    /// For each of these lanes, a cell to guess in: of those with two candidates, the one with the
    /// most open peers. That about halves the search against taking the first. Failing two
    /// candidates, three will do, and failing that any number.
    #[inline(always)]
    pub(super) fn choose(&self, survey: &Survey<V>, lanes: LaneSet) -> V {
        let keys = survey.keys();
        let mut best = self.best_key::<2>(&keys);
        if !(lanes & LaneSet::from_mask::<V>(best.is_zero())).is_empty() {
            best = self.best_key::<3>(&keys).where_else(best.is_zero(), best);
            if !(lanes & LaneSet::from_mask::<V>(best.is_zero())).is_empty() {
                best = self.best_open_key(&keys).where_else(best.is_zero(), best);
            }
        }
        best & V::splat(PEER - 1)
    }

    /// The greatest key among the cells with `N` candidates, or zero.
    #[inline(always)]
    fn best_key<const N: usize>(&self, keys: &Square<Triads<V>>) -> V {
        let mut best = [V::splat(0); 3];
        for at in BoxAt::ALL {
            let (cells, keys) = (self.candidates.get(at), &keys[at.band][at.stack]);
            for row in 0..3 {
                best = three!(column => {
                    let key = keys.rows[row] + keys.columns[column];
                    best[column].max(key.only_where(has_exactly::<V, N>(cells[row][column])))
                });
            }
        }
        best[0].max(best[1]).max(best[2])
    }

    #[inline(always)]
    fn best_open_key(&self, keys: &Square<Triads<V>>) -> V {
        let mut best = V::splat(0);
        for at in BoxAt::ALL {
            let (cells, keys) = (self.candidates.get(at), &keys[at.band][at.stack]);
            for row in 0..3 {
                for column in 0..3 {
                    let is_open = V::splat(0).is_below(without_lowest(cells[row][column]));
                    best = best.max((keys.rows[row] + keys.columns[column]).only_where(is_open));
                }
            }
        }
        best
    }
}

impl<V: Vector> Survey<V> {
    /// Shares of the keys: a cell's key is its row triad's share plus its column triad's.
    #[inline(always)]
    fn keys(&self) -> Square<Triads<V>> {
        let open = &self.open;
        let in_rows = three!(band => three!(row => {
            sum(three!(stack => open[band][stack].rows[row])) + V::splat(9 * (3 * band + row) as i16)
        }));
        let in_columns = three!(stack => three!(column => {
            sum(three!(band => open[band][stack].columns[column])) + V::splat((3 * stack + column) as i16)
        }));
        three!(band => three!(stack => {
            let Triads { rows, columns } = open[band][stack];
            let in_box = sum(rows);
            // The cell's own two triads lie in its box as well as in its lines.
            Triads {
                rows: three!(row => in_rows[band][row] - rows[row] + in_box),
                columns: three!(column => in_columns[stack][column] - columns[column]),
            }
        }))
    }
}

#[inline(always)]
fn has_exactly<V: Vector, const N: usize>(mut digits: V) -> V::Mask {
    for _ in 1..N {
        digits = without_lowest(digits);
    }
    // `x ^ (x - 1)` is the lowest bit of `x` and all beneath it. That exceeds `x - 1` just when
    // `x` has a bit and no higher one.
    let less_one = digits - V::splat(1);
    less_one.is_below(digits ^ less_one)
}

#[inline(always)]
fn sum<V: Vector>([a, b, c]: [V; 3]) -> V {
    a + b + c
}

#[inline(always)]
fn minimum<V: Vector>([a, b, c]: [V; 3]) -> V {
    a.min(b).min(c)
}
