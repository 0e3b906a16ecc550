//! Deduction: hidden singles, locked candidates and naked singles.

use super::bits::{all, none};
use super::board::Board;
use super::choice::{Weights, weight};
use super::number::Number;
use super::places::{Places, in_both};
use crate::lanes::plane::BoxAt;
use crate::lanes::triads::{OTHERS, Square, Triads, union};
use crate::vector::{PuzzleLanes, Vector};

/// The microseconds of a step, roughly.
pub(super) const WORK_OF_A_STEP: u64 = 16;

/// How many a step has.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sweeps {
    /// Where [haste](super::haste) pays.
    Two,
    /// For very easy puzzles, and for a count, in which little follows from a guess.
    Three,
    Four,
}

/// What a sweep has seen of each lane.
pub(super) struct Survey<V> {
    /// Every cell has a candidate, every digit has a place in each box, and none is naked twice there.
    pub(super) is_alive: V,
    /// No digit has a second.
    pub(super) is_placed: V,
    /// It has placed a digit, and it has placed two.
    has_gained: [V; 2],
}

impl<V: Vector> Survey<V> {
    #[inline(always)]
    fn new() -> Self {
        Self { is_alive: all(), is_placed: all(), has_gained: [none(); 2] }
    }

    /// For these lanes, a guess is cheaper than waiting for the rest.
    #[inline(always)]
    pub(super) fn is_slow(&self) -> V {
        !self.has_gained[1]
    }

    /// These lanes have placed nothing, so their triads and weights are up to date.
    #[inline(always)]
    pub(super) fn is_quiet(&self) -> V {
        !self.has_gained[0]
    }

    #[inline(always)]
    fn count_gain(&mut self, lanes: V) {
        let [once, twice] = self.has_gained;
        self.has_gained = [once | lanes, twice.or_both(once, lanes)];
    }
}

impl<V: PuzzleLanes> Board<V> {
    /// Draws conclusions in a few sweeps. Naked singles cost nearly as much as the rest, so at
    /// most two look for them. The last weighs the cells too.
    #[inline(always)]
    pub(super) fn deduce(&mut self, sweeps: Sweeps, weights: &mut Weights<V>) -> Survey<V> {
        let (mut survey, mut naked) = (Survey::new(), [[none(); 3]; 3]);
        for is_last in [false, true] {
            if !is_last && sweeps == Sweeps::Two {
                continue;
            }
            if !is_last || sweeps != Sweeps::Three {
                for at in BoxAt::all() {
                    self.narrow(at, &mut Survey::new());
                }
            }
            survey = Survey { is_alive: survey.is_alive, ..Survey::new() };
            for at in BoxAt::all() {
                self.narrow(at, &mut survey);
                if is_last {
                    self.weigh(at, &mut naked, weights, &mut survey);
                } else {
                    self.find_naked(at, &mut naked);
                }
                self.place_naked(at, &naked, &mut survey);
            }
        }
        survey
    }

    /// Narrows each digit of a box by the triads around it and the cells that are taken, and places
    /// the hidden singles. Later digits and boxes already see that.
    #[inline(always)]
    fn narrow(&mut self, BoxAt { band, stack }: BoxAt, survey: &mut Survey<V>) {
        let ([left, right], [upper, lower]) = (OTHERS[stack], OTHERS[band]);
        let mut free = self.free[band][stack];
        for digit in 0..9 {
            let all = &*self.places;
            let Places { triads, is_placed, is_kept } = all[band][stack][digit];
            let [left, right] = [&all[band][left][digit].triads, &all[band][right][digit].triads];
            let [upper, lower] =
                [&all[upper][stack][digit].triads, &all[lower][stack][digit].triads];
            let allowed = triads.within(Triads {
                rows: matched_or(is_kept, left.rows, right.rows),
                columns: matched_or(is_kept, upper.columns, lower.columns),
            });
            let triads = allowed.within(Triads {
                rows: three!(row => is_placed | in_both(allowed.columns, free[row])),
                columns: three!(column => is_placed | in_both(allowed.rows, three!(row => free[row][column]))),
            });
            let places = &mut self.places[band][stack][digit];
            (places.triads, places.is_placed) = (triads, !triads.repeated());
            survey.count_gain(places.is_placed & !is_placed);
            places.take_from(&mut free);
        }
        self.free[band][stack] = free;
    }

    /// How many of each three digits cross at a cell.
    #[inline(always)]
    fn count(&self, at: BoxAt, row: usize, column: usize) -> [Number<V, 2>; 3] {
        let places = &self.places[at.band][at.stack];
        three!(high => Number(V::add_bits(three!(low => places[3 * high + low].cross_at(row, column)))))
    }

    /// The free cells of a box that have no second candidate.
    #[inline(always)]
    fn find_naked(&self, at: BoxAt, naked: &mut Square<V>) {
        for (row, free) in self.free[at.band][at.stack].iter().enumerate() {
            naked[row] = three!(column => {
                let counts = self.count(at, row, column);
                let [ones, twos] = [three!(at => counts[at].0[0]), three!(at => counts[at].0[1])];
                free[column] & !(V::majority(ones) | union(twos))
            });
        }
    }

    /// The same, while it weighs the others.
    #[inline(always)]
    fn weigh(
        &self,
        at: BoxAt,
        naked: &mut Square<V>,
        weights: &mut Weights<V>,
        survey: &mut Survey<V>,
    ) {
        for (row, free) in self.free[at.band][at.stack].iter().enumerate() {
            naked[row] = three!(column => {
                let count @ Number([one, two, four, eight]) = Number::sum(self.count(at, row, column));
                let (is_free, has_several) = (free[column], union([two, four, eight]));
                survey.is_alive = survey.is_alive & (has_several | one);
                weights[at.cell(row, column)] = weight(count, is_free & has_several);
                is_free & !has_several
            });
        }
    }

    #[inline(always)]
    fn place_naked(
        &mut self,
        BoxAt { band, stack }: BoxAt,
        naked: &Square<V>,
        survey: &mut Survey<V>,
    ) {
        for places in &mut self.places[band][stack] {
            let singles = places.among(naked);
            places.settle_on(singles);
            survey.count_gain(union(singles.rows));
            let has_place = union(places.triads.rows) & union(places.triads.columns);
            survey.is_alive = survey.is_alive & has_place & !singles.repeated();
            survey.is_placed = survey.is_placed & places.is_placed;
        }
        let free = &mut self.free[band][stack];
        *free = square!(row, column => free[row][column] & !naked[row][column]);
    }
}

/// The lines that are [matched](crate::lanes::triads::matched), and all three in the lanes that are
/// exempt. On AVX-512 those cost nothing.
#[inline(always)]
fn matched_or<V: Vector>(exempt: V, second: [V; 3], third: [V; 3]) -> [V; 3] {
    three!(line => {
        let [one, other] = OTHERS[line];
        exempt.or_both(second[one], third[other]).or_both(second[other], third[one])
    })
}
