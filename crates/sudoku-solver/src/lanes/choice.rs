//! Choosing where to guess.
//!
//! A guess should decide much and have few branches. An open cell *weighs* two more than its number
//! of candidates, and a cell earns points for the weight of the cells around it:
//!
//! ```text
//!    X -1 -1 | +1 +1 +1 | +1 +1 +1     and the same down its column,
//!   -1 +2 +2 |  .  .  . |  .  .  .     less an eighth of its whole band and stack,
//!   -1 +2 +2 |  .  .  . |  .  .  .     less 20 for each candidate of its own
//! ```
//!
//! The factors were fitted to hard puzzles, where they leave a search three fifths the size of one
//! that takes the pair with the most open peers. A cell whose guesses have led straight to dead ends
//! also earns a *bonus*, as it will likely do so again.
//!
//! ```text
//!    15                    5 4                0
//!   +-----------------------+------------------+
//!   |        points         | 9 * row + column |    a cell's key, with its place in its box
//!   +-----------------------+------------------+
//! ```
//!
//! So the greatest key both names the best cell and carries its place.

use super::board::{Board, SOLVED};
use super::plane::BoxAt;
use super::triads::{Square, Triads, maximum, sum};
use crate::vector::{COUNT_UNIT, LaneSet, PuzzleLanes, Vector};

pub(super) const POINT: i16 = 32;

/// A cell's *excess* is its [number of candidates beyond two](Vector::count_beyond_two). That and its
/// weight are in units of 16 points, which is what its excess costs it; its triads take 4 more. A
/// box's or a line's weight needs all 16 bits.
const UNIT_SHIFT: u16 = (COUNT_UNIT / POINT).ilog2() as u16;

/// The weight of a cell with two candidates.
pub(super) const PAIR: i16 = 4 * COUNT_UNIT;

/// Lifts the key of every open cell above that of every solved one.
const BASE: i16 = 512 * POINT;

const DEAD_END: i16 = 4 * POINT;
/// The cells around give up to 220 points, and a key holds 1023.
const MAX_BONUS: i16 = 288 * POINT;

/// The first dead ends of a search earn no bonus, so easy puzzles leave nothing to reset.
const DEAD_ENDS_WITHOUT_BONUS: i16 = 4;

#[inline(always)]
pub(super) fn weight<V: Vector>(excess: V) -> V {
    (excess + V::splat(PAIR)).only_where(V::splat(SOLVED).is_below(excess))
}

/// What each line adds to the keys of its cells, from the weights of a band's rows and a stack's
/// columns.
#[inline(always)]
pub(super) fn line_keys<V: Vector>(weights: Triads<V>) -> Triads<V> {
    let rows = three!(row => weights.rows[row].shifted_right(UNIT_SHIFT));
    let columns = three!(column => weights.columns[column].shifted_right(UNIT_SHIFT));
    let whole_points = V::splat(-POINT);
    let band = sum(rows).shifted_right(3) & whole_points;
    let stack = sum(columns).shifted_right(3) & whole_points;
    Triads {
        rows: three!(row => rows[row] - band + V::splat(9 * row as i16)),
        columns: three!(column => columns[column] - stack + V::splat(BASE + column as i16)),
    }
}

/// The greatest key in a box, from the [keys of its lines](line_keys) and the weights of its triads.
#[inline(always)]
pub(super) fn best_key<V: Vector>(
    excess: &Square<V>,
    bonus: &Square<V>,
    lines: Triads<V>,
    own: Triads<V>,
) -> V {
    let twice_the_box = sum(own.rows).shifted_right(UNIT_SHIFT - 1);
    let rows = three!(row => lines.rows[row] - own.rows[row].shifted_right(UNIT_SHIFT - 2));
    let columns = three!(at => lines.columns[at] - own.columns[at].shifted_right(UNIT_SHIFT - 2));
    let in_row = three!(row => maximum(three!(at => (columns[at] + bonus[row][at]).excess_over(excess[row][at]))));
    twice_the_box + maximum(three!(row => rows[row] + in_row[row]))
}

impl<V: PuzzleLanes> Board<V> {
    /// Notes that these lanes' guesses in these cells led straight to dead ends.
    #[inline(always)]
    pub(super) fn add_bonuses(&mut self, dead: LaneSet, cells: &V) {
        let free = V::splat(DEAD_ENDS_WITHOUT_BONUS);
        self.dead_ends =
            (self.dead_ends + V::splat(1).only_where(dead.mask::<V>())).min(free + free);
        for lane in dead & LaneSet::from_mask::<V>(free.is_below(self.dead_ends)) {
            let bonus = self.bonus.word(lane, cells.lanes()[lane] as usize);
            *bonus = MAX_BONUS.min(*bonus + DEAD_END);
        }
    }

    #[inline(always)]
    pub(super) fn reset_bonuses(&mut self, lanes: LaneSet) {
        let others = (LaneSet::all::<V>() - lanes).mask::<V>();
        let earners =
            LaneSet::from_mask::<V>(V::splat(DEAD_ENDS_WITHOUT_BONUS).is_below(self.dead_ends));
        self.dead_ends = self.dead_ends.only_where(others);
        if !(lanes & earners).is_empty() {
            for bonus in &mut self.bonus.0 {
                *bonus = bonus.only_where(others);
            }
        }
    }

    /// For each lane, the index of the cell to guess in.
    #[inline(always)]
    pub(super) fn choose(&self) -> V {
        let weights = &self.weights;
        let lines = three!(group => line_keys(Triads {
            rows: three!(row => sum(three!(stack => weights[group][stack].rows[row]))),
            columns: three!(column => sum(three!(band => weights[band][group].columns[column]))),
        }));
        let (mut best, mut corner) = (V::splat(0), V::splat(0));
        for at in BoxAt::all() {
            let lines = Triads { rows: lines[at.band].rows, columns: lines[at.stack].columns };
            let key = best_key(
                &self.excess.get(at),
                &self.bonus.get(at),
                lines,
                weights[at.band][at.stack],
            );
            corner = V::splat(at.cell(0, 0) as i16).where_else(best.is_below(key), corner);
            best = best.max(key);
        }
        corner + (best & V::splat(POINT - 1))
    }
}
