//! Choosing where to guess, by the [same rule](crate::lanes::choice) as the other engine.
//!
//! Each bit of a number costs instructions here, so points are counted in fours, a cell weighs 7 at
//! most, and a bonus stays below 16. To subtract, it adds the complement, which lifts all cells alike.

use super::bits::{all, boxed, none};
use super::guesses::{CellNumber, Cells};
use super::number::Number;
use crate::lanes::batch::CELLS;
use crate::lanes::plane::BoxAt;
use crate::lanes::triads::{Square, Triads};
use crate::vector::Vector;

/// Two bits for the candidates beyond two, and one that is set if the cell is open.
pub(super) type Weight<V> = Number<V, 3>;
pub(super) type Weights<V> = [Weight<V>; CELLS];

#[inline(always)]
pub(super) fn weight<V: Vector>(
    Number([one, two, four, eight]): Number<V, 4>,
    is_open: V,
) -> Weight<V> {
    Number([(one | eight).or_both(four, two) & is_open, (four | eight) & is_open, is_open])
}

pub(super) struct Chooser<V> {
    pub(super) weights: Box<Weights<V>>,
    /// The weight of each triad's cells.
    triads: Box<Square<Triads<Number<V, 5>>>>,
    /// What the rows of each band and the columns of each stack add to the points of their cells.
    lines: Box<[Triads<Number<V, 5>>; 3]>,
    bonuses: Box<[Number<V, 4>; CELLS]>,
    /// The lanes whose bonuses are still those of an earlier puzzle.
    stale: V,
}

impl<V: Vector> Chooser<V> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        let triads = Triads { rows: [Number::zero(); 3], columns: [Number::zero(); 3] };
        let (weights, bonuses) = (boxed(Number::zero()), boxed(Number::zero()));
        Self { weights, triads: boxed([triads; 3]), lines: boxed(triads), bonuses, stale: none() }
    }

    #[inline(always)]
    pub(super) fn reset_bonuses(&mut self, lanes: V) {
        self.stale = self.stale | lanes;
    }

    /// For each lane, the cell to guess in. First it notes that guesses in these cells have led
    /// straight to dead ends.
    #[inline(always)]
    pub(super) fn choose(&mut self, dead_ends: &Cells<V>) -> CellNumber<V> {
        self.weigh_lines();
        let (mut best, mut rows) = (Best::none(), [Best::none(); 3]);
        for at in BoxAt::all() {
            best.consider(&self.best_in(at, dead_ends, &mut rows), at);
        }
        self.stale = none();
        best.cell
    }

    /// For each lane, the first of the cells with the fewest candidates.
    #[inline(always)]
    pub(super) fn choose_plainly(&self) -> CellNumber<V> {
        let mut best = Best::<V, 2>::none();
        for at in BoxAt::all() {
            let rows = three!(row => Best::of(three!(column => {
                let Number([low, high, is_open]) = self.weights[at.cell(row, column)];
                Best { is_open, points: !Number([low, high]), cell: Number::zero() }
            }), 0));
            best.consider(&Best::of(rows, 2), at);
        }
        best.cell
    }

    /// Each number goes straight to its place, as the compiler would copy whole arrays of them.
    #[inline(always)]
    fn weigh_lines(&mut self) {
        for at in BoxAt::all() {
            let weights = square!(row, column => self.weights[at.cell(row, column)]);
            let Triads { rows, columns } = &mut self.triads[at.band][at.stack];
            let _ = three!(line => {
                rows[line] = Number::sum(weights[line]);
                columns[line] = Number::sum(three!(row => weights[row][line]));
            });
        }
        for (group, Triads { rows, columns }) in self.lines.iter_mut().enumerate() {
            set_line_points(rows, square!(row, stack => &self.triads[group][stack].rows[row]));
            set_line_points(
                columns,
                square!(column, band => &self.triads[band][group].columns[column]),
            );
        }
    }

    /// `rows` is room to work in.
    #[inline(always)]
    fn best_in(
        &mut self,
        at: BoxAt,
        dead_ends: &Cells<V>,
        rows: &mut [Best<V, 8>; 3],
    ) -> Best<V, 8> {
        let own = &self.triads[at.band][at.stack];
        let columns: [Number<V, 6>; 3] =
            three!(column => self.lines[at.stack].columns[column].plus(!own.columns[column]));
        for (row, best) in rows.iter_mut().enumerate() {
            let in_row = dead_ends.are_in(at) & dead_ends.triads.rows[row];
            let cells: [Best<V, 7>; 3] = three!(column => {
                let bonus = &mut self.bonuses[at.cell(row, column)];
                *bonus = raised(*bonus & !self.stale, in_row & dead_ends.triads.columns[column]);
                let Number([low, high, is_open]) = self.weights[at.cell(row, column)];
                let own: Number<V, 5> = bonus.plus_shifted(!Number([low, high]), 2);
                Best { is_open, points: own.plus(columns[column]), cell: Number::zero() }
            });
            *best =
                Best::of(cells, 0).plus(self.lines[at.band].rows[row].plus::<_, 6>(!own.rows[row]));
        }
        Best::of(*rows, 2).plus(Number::sum::<6>(own.rows).top::<5>())
    }
}

/// For three parallel lines, from their triads' weights.
#[inline(always)]
fn set_line_points<V: Vector>(points: &mut [Number<V, 5>; 3], triads: Square<&Number<V, 5>>) {
    let lines = three!(line => Number::sum::<6>(three!(at => *triads[line][at])).top::<4>());
    let an_eighth_of_all = Number::sum::<6>(lines).top::<3>();
    let _ = three!(line => points[line] = lines[line].plus(!an_eighth_of_all));
}

/// A bonus, one higher in these lanes. After its greatest it falls back only to half.
#[inline(always)]
fn raised<V: Vector>(bonus: Number<V, 4>, lanes: V) -> Number<V, 4> {
    let Number([one, two, four, carry]) =
        Number([bonus.0[0], bonus.0[1], bonus.0[2]]).plus(Number([lanes]));
    Number([one, two, four, carry | bonus.0[3]])
}

/// The best of some cells.
#[derive(Clone, Copy)]
struct Best<V, const BITS: usize> {
    is_open: V,
    points: Number<V, BITS>,
    cell: CellNumber<V>,
}

impl<V: Vector, const BITS: usize> Best<V, BITS> {
    #[inline(always)]
    fn none() -> Self {
        Self { is_open: none(), points: Number::zero(), cell: Number::zero() }
    }

    /// Takes the best cell of a box where it is better. In place, as the compiler would copy both.
    #[inline(always)]
    fn consider(&mut self, other: &Self, BoxAt { band, stack }: BoxAt) {
        let is_better = other.beats(self);
        self.is_open = self.is_open | other.is_open;
        for (own, other) in self.points.0.iter_mut().zip(&other.points.0) {
            *own = other.in_bits_else(is_better, *own);
        }
        let in_grid = Number::<V, 4>::splat(4 * band + stack);
        for at in 0..4 {
            self.cell.0[at] = other.cell.0[at].in_bits_else(is_better, self.cell.0[at]);
            self.cell.0[4 + at] = in_grid.0[at].in_bits_else(is_better, self.cell.0[4 + at]);
        }
    }

    #[inline(always)]
    fn beats(&self, other: &Self) -> V {
        self.is_open & (self.points.is_above(other.points) | !other.is_open)
    }

    /// The best of three, whose index goes to two bits of its cell, from this one up.
    #[inline(always)]
    fn of(mut three: [Self; 3], bit: usize) -> Self {
        (three[1].cell.0[bit], three[2].cell.0[bit + 1]) = (all(), all());
        three[0].or(three[1]).or(three[2])
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        let is_better = other.beats(&self);
        Self {
            is_open: self.is_open | other.is_open,
            points: other.points.where_else(is_better, self.points),
            cell: other.cell.where_else(is_better, self.cell),
        }
    }

    #[inline(always)]
    fn plus<const OTHER: usize>(self, points: Number<V, OTHER>) -> Best<V, 8> {
        Best { is_open: self.is_open, points: self.points.plus(points), cell: self.cell }
    }
}
