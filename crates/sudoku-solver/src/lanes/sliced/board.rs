//! The state of all lanes, and how it is loaded, read and rewound.

use super::bits::{all, boxed, none};
use super::guesses::{Cells, Depth, Turn};
use super::number::Number;
use super::places::{Places, in_both};
use super::stage::Stage;
use crate::lanes::plane::BoxAt;
use crate::lanes::triads::{Square, Triads, union};
use crate::vector::PuzzleLanes;

pub(super) struct Board<V> {
    /// By band, stack and digit.
    pub(super) places: Box<Square<[Places<V>; 9]>>,
    /// The number of guesses that were pending when each was placed, or else that are now.
    levels: Box<Square<[Depth<V>; 9]>>,
    /// For each box, the cells that no digit is placed in.
    pub(super) free: Box<Square<Square<V>>>,
}

/// Which digits to read.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Read {
    /// All, of the lanes that are solved.
    Solutions,
    /// Those that were placed before the oldest pending guess, of the lanes that have one.
    BeforeGuesses,
}

impl<V: PuzzleLanes> Board<V> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self {
            places: boxed([[Places::new(); 9]; 3]),
            levels: boxed([[Depth::zero(); 9]; 3]),
            free: boxed([[[all(); 3]; 3]; 3]),
        }
    }

    /// Places the givens of these lanes. The next rewind opens the rest.
    #[inline(always)]
    pub(super) fn load(&mut self, lanes: V, givens: &Stage<V>) {
        // Which cells of a box have each value in their two high bits, and in their two low ones.
        let (mut highs, mut lows) = ([[[none::<V>(); 3]; 3]; 3], [[[none::<V>(); 3]; 3]; 4]);
        for at in BoxAt::all() {
            for BoxAt { band: row, stack: column } in BoxAt::all() {
                let Number([one, two, four, eight]) = givens.cell(at.cell(row, column));
                for (value, cells) in highs.iter_mut().enumerate() {
                    cells[row][column] = Number([four, eight]).is(value) & lanes;
                }
                for (value, cells) in lows.iter_mut().enumerate() {
                    cells[row][column] = Number([one, two]).is(value);
                }
            }
            for (digit, places) in self.places[at.band][at.stack].iter_mut().enumerate() {
                let (high, low) = (&highs[digit / 4], &lows[digit % 4]);
                let mut given =
                    Triads::of(&square!(row, column => high[row][column] & low[row][column]));
                // A digit that is given twice is left nowhere. Otherwise a sweep might settle on one.
                let (is_given, is_repeated) = (union(given.rows), given.repeated());
                given.rows = three!(row => given.rows[row] & !is_repeated);
                places.is_placed = places.is_placed & !lanes;
                places.place(is_given, given);
            }
        }
    }

    /// Writes the cells' values, with 0 for a blank.
    #[inline(always)]
    pub(super) fn read(&self, stage: &mut Stage<V>, read: Read) {
        for at in BoxAt::all() {
            let (places, levels) =
                (&self.places[at.band][at.stack], &self.levels[at.band][at.stack]);
            let are_read = square!(high, low => if read == Read::Solutions { all() } else { levels[3 * high + low].is(0) });
            for row in 0..3 {
                let _ = three!(column => {
                    let [[one, two, three], [four, five, six], [seven, eight, nine]] =
                        square!(high, low => places[3 * high + low].cross_at(row, column) & are_read[high][low]);
                    let value = Number([
                        union([union([one, three, five]), seven, nine]),
                        union([two, three, six | seven]),
                        union([four, five, six | seven]),
                        eight | nine,
                    ]);
                    stage.set_cell(at.cell(row, column), value);
                });
            }
        }
    }

    /// In these lanes the oldest guess is no longer pending.
    #[inline(always)]
    pub(super) fn lower_levels(&mut self, lanes: V) {
        for level in self.levels.as_flattened_mut().as_flattened_mut() {
            *level = level.less_one_in(lanes & !level.is(0));
        }
    }

    /// The candidates of these cells. One that is taken has just its digit, and to try that changes nothing.
    #[inline(always)]
    pub(super) fn candidates(&self, cells: &Cells<V>) -> [V; 9] {
        let (mut digits, Triads { rows, columns }) = ([none::<V>(); 9], cells.triads);
        for at in BoxAt::all() {
            let (are_here, places) = (cells.are_in(at), &self.places[at.band][at.stack]);
            let free = &self.free[at.band][at.stack];
            let are_free = in_both(rows, three!(row => in_both(columns, free[row])));
            for (lanes, Places { triads, is_placed, .. }) in digits.iter_mut().zip(places) {
                let crosses = in_both(triads.rows, rows) & in_both(triads.columns, columns);
                *lanes = lanes.or_both(are_here & (are_free | *is_placed), crosses);
            }
        }
        digits
    }

    /// Takes back what the backtracking lanes have placed since their newest guess, and places the
    /// digits that are tried. The next sweep finds again what else those lanes knew.
    #[inline(always)]
    pub(super) fn rewind(&mut self, turn: &Turn<V>) {
        let restored = turn.arriving | turn.backtracking;
        for at @ BoxAt { band, stack } in BoxAt::all() {
            let (mut free, tries_here) = ([[all(); 3]; 3], turn.cells.are_in(at));
            for digit in 0..9 {
                let (mut places, level) =
                    (self.places[band][stack][digit], &mut self.levels[band][stack][digit]);
                places.is_placed =
                    places.is_placed & (!turn.backtracking | level.differs_from(turn.old_depth));
                places.is_kept = places.is_placed & !turn.arriving;
                *level = level.where_else(places.is_kept, turn.depth);
                places.reopen(restored & !places.is_placed);
                places.place(tries_here & turn.digits[digit], turn.cells.triads);
                places.take_from(&mut free);
                self.places[band][stack][digit] = places;
            }
            self.free[band][stack] = free;
        }
    }
}
