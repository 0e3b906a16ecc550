//! Where to guess.
//!
//! Each cell and each digit has a score, for how much it has had to do with recent failures. The
//! merit of a candidate is the product of its two scores, divided by its number of rivals: the
//! candidates of its cell, or two if the digit has only two places in some house.

use sudoku_grid::primitives::{MAX_SIDE, Mask};

use super::board::Board;
use super::cell_set::Index;
use super::digits::DigitLanes;
use super::filters::NOTED_HOUSES;
use super::model::Model;
use crate::vector::{PuzzleLanes, Run};

/// Merits are compared as logarithms, which rise by this much as a score doubles.
const DOUBLING: i16 = 16;

/// Two places of a digit count as a little fewer than two candidates of a cell.
const PAIR_COST: i16 = 12;

/// Where there are only houses, they count as a little more.
const PLAIN_PAIR_COST: i16 = 17;

/// By this factor each failure counts for more than the one before.
const GROWTH: f32 = 1.0002;

/// The share of a failure that is put down to the latest guess, beside the filter's whole one.
const GUESS_SHARE: f32 = 0.2;

/// Every digit starts as if it had failed this often, so that a few failures favour none.
const FIRST_DIGIT_SCORE: f32 = 10.0;

pub(super) struct Scores {
    of_cells: Vec<f32>,
    /// Their logarithms, as of the last survey.
    merits: Vec<i16>,
    of_digits: [f32; MAX_SIDE],
    /// What the next failure adds.
    bump: f32,
}

/// What each lane looks like after a sweep.
pub(super) struct Survey<V> {
    /// Some bits if a cell is empty.
    pub(super) faults: V,
    /// The candidates beyond one for each cell.
    pub(super) surplus: V,
    /// The index of the cell to guess in, if one is open.
    pub(super) cell: V,
    /// Those of its digits to choose from.
    pub(super) digits: V,
}

impl Scores {
    pub(super) fn new(at_first: &[f32]) -> Self {
        let (of_cells, merits) = (at_first.to_vec(), vec![0; at_first.len()]);
        Self { of_cells, merits, of_digits: [FIRST_DIGIT_SCORE; MAX_SIDE], bump: 1.0 }
    }

    /// Notes that a filter of these cells has failed in a lane, perhaps over some digits.
    pub(super) fn blame_filter(&mut self, cells: &[Index], digits: Mask) {
        let share = self.bump / cells.len() as f32;
        cells.iter().for_each(|&cell| self.of_cells[usize::from(cell)] += share);
        let share = self.bump / digits.count_ones() as f32;
        positions(digits).for_each(|position| self.of_digits[position] += share);
    }

    /// Notes that a lane has died of a guess in this cell.
    pub(super) fn blame_guess(&mut self, cell: Index) {
        self.of_cells[usize::from(cell)] += GUESS_SHARE * self.bump;
        self.bump *= GROWTH;
        if self.bump > 1e6 {
            let scores = self.of_cells.iter_mut().chain(&mut self.of_digits);
            scores.for_each(|score| *score = *score / self.bump + 1e-6);
            self.bump = 1.0;
        }
    }

    /// The one of these digits with the highest score.
    pub(super) fn best_of(&self, digits: Mask) -> Mask {
        positions(digits).max_by_key(|&at| self.of_digits[at].to_bits()).map_or(0, |at| 1 << at)
    }

    /// For each four digits and each set of them, the highest merit of any: from 128 to 255.
    fn digit_merits(&self) -> [Run; 4] {
        let logarithms = self.of_digits.map(logarithm);
        let highest = logarithms.into_iter().fold(0, i16::max);
        let merits = logarithms.map(|it| 255 - (highest - it).min(127) as u8);
        let mut tables = [Run::default(); 4];
        for (table, merits) in tables.iter_mut().zip(merits.chunks(4)) {
            for set in 1..table.len() {
                table[set] = table[set & (set - 1)].max(merits[set.trailing_zeros() as usize]);
            }
        }
        tables
    }

    /// `pairs` has the digits with two places in each house.
    #[inline(always)]
    pub(super) fn survey<V: PuzzleLanes>(
        &mut self,
        model: &Model,
        board: &Board<V>,
        pairs: &[V; NOTED_HOUSES],
    ) -> Survey<V> {
        for (merit, &score) in self.merits.iter_mut().zip(&self.of_cells) {
            *merit = logarithm(score);
        }
        // Where there are only houses, all digits are alike.
        if model.rules.constraints().is_empty() {
            return self.survey_with(&[], model, board, pairs);
        }
        let tables = &self.digit_merits()[..model.rules.size().get().div_ceil(4)];
        self.survey_with(tables, model, board, pairs)
    }

    #[inline(always)]
    fn survey_with<V: PuzzleLanes>(
        &self,
        tables: &[Run],
        model: &Model,
        board: &Board<V>,
        pairs: &[V; NOTED_HOUSES],
    ) -> Survey<V> {
        let one = V::splat(1);
        let [mut total, mut chosen, mut chosen_digits, mut best] = [V::splat(0); 4];
        let mut fewest = one;
        let mut index = V::splat(0);
        for (cell, (&merit, houses)) in self.merits.iter().zip(&model.houses_of_cells).enumerate() {
            let (digits, [a, b, c, d]) =
                (board[cell as Index], houses.map(|house| usize::from(house) % NOTED_HOUSES));
            let (count, paired) =
                (digits.count(), digits & (pairs[a] | pairs[b] | pairs[c] | pairs[d]));
            let cost = cost_of(count);
            let (mut merit, mut choices) = (V::splat(merit), digits);
            if tables.is_empty() {
                merit = merit - cost.where_else(paired.is_zero(), V::splat(PLAIN_PAIR_COST));
                choices = digits.where_else(paired.is_zero(), paired);
            } else {
                let by_cell = highest_entry(digits, tables) - cost;
                let by_house = highest_entry(paired, tables) - V::splat(PAIR_COST);
                merit = merit + by_cell.max(by_house);
                choices = paired.where_else(by_cell.is_below(by_house), choices);
            }
            let merit = merit.only_where(one.is_below(count));
            let is_better = best.is_below(merit);
            chosen = index.where_else(is_better, chosen);
            index = index + one;
            chosen_digits = choices.where_else(is_better, chosen_digits);
            (best, fewest, total) = (best.max(merit), fewest.min(count), total + count);
        }
        let surplus = total - V::splat(self.of_cells.len() as i16);
        Survey { faults: one - fewest, surplus, cell: chosen, digits: chosen_digits }
    }
}

/// The logarithm of a number of candidates from two up, as two straight lines.
#[inline(always)]
fn cost_of<V: PuzzleLanes>(count: V) -> V {
    const FROM_ONE: Run = [0, 16, 25, 33, 37, 41, 45, 49, 53, 57, 61, 65, 69, 73, 77, 81];
    if V::LOOKS_UP_AT_ONCE {
        count.excess_over(V::splat(1)).look_up_bytes(FROM_ONE)
    } else {
        (count * V::splat(9) - V::splat(2)).min(count * V::splat(4) + V::splat(17))
    }
}

/// Looks each four bits up in their own table.
#[inline(always)]
fn highest_entry<V: PuzzleLanes>(digits: V, tables: &[Run]) -> V {
    let mut highest = V::splat(0);
    for (at, &table) in tables.iter().enumerate() {
        let four = digits.shifted_right(4 * at as u16) & V::splat(15);
        highest = highest.max(four.look_up_bytes(table));
    }
    highest
}

/// The top bits of a positive float are its logarithm, roughly, plus a large constant.
fn logarithm(score: f32) -> i16 {
    (score.to_bits() >> (f32::MANTISSA_DIGITS - 1 - DOUBLING.ilog2())) as i16
}

fn positions(digits: Mask) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(digits), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}
