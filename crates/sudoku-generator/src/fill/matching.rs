//! Fills plain boxes of any shape without ever backtracking.
//!
//! First each box of a band gets all the digits, checking only the columns. Then the digits of each
//! column are dealt out to the rows of the band, which moves none out of its column or its box.
//! Both steps match places with digits where all places have equally many choices and all digits
//! equally many places. By Kőnig's theorem, that always succeeds.

use std::sync::LazyLock;

use sudoku_grid::{BoxShape, Cell, Digit, DigitSet, Grid, Size};
use sudoku_permutations::Random;

const MAX: usize = Size::MAX.get();

pub(super) fn fill(shape: BoxShape, random: &mut Random) -> Grid {
    let (size, side) = (shape.size(), shape.size().get());
    let mut grid = Grid::empty(size);
    let mut missing = vec![size.digits(); side];
    let mut choices = Vec::with_capacity(side);
    for top in (0..side).step_by(shape.rows()) {
        let mut in_band = vec![DigitSet::EMPTY; side];
        for left in (0..side).step_by(shape.columns()) {
            // A column has as many places in the box as the box has rows.
            let columns = (left..left + shape.columns()).cycle().take(side);
            choices.clear();
            choices.extend(columns.clone().map(|column| missing[column]));
            for (column, digit) in columns.zip(Matching::find(&choices, random)) {
                missing[column].remove(digit);
                in_band[column].insert(digit);
            }
        }
        for row in top..top + shape.rows() {
            for (column, digit) in Matching::find(&in_band, random).enumerate() {
                in_band[column].remove(digit);
                grid.set(Cell::new(row, column), Some(digit));
            }
        }
    }
    grid
}

/// A different digit for each place, found by augmenting paths.
struct Matching<'a> {
    choices: &'a [DigitSet],
    taken: DigitSet,
    /// The place that holds each taken digit.
    holders: [u8; MAX],
    /// The digit of each place that has one.
    digits: [Digit; MAX],
}

impl<'a> Matching<'a> {
    fn find(choices: &'a [DigitSet], random: &mut Random) -> impl Iterator<Item = Digit> + use<> {
        let digits = [Digit::from_index(0); MAX];
        let mut matching = Self { choices, taken: DigitSet::EMPTY, holders: [0; MAX], digits };
        for place in 0..choices.len() {
            let is_seated = matching.assign_free(place, random)
                || matching.assign_held(place, &mut DigitSet::default(), random);
            assert!(is_seated, "a regular bipartite graph has a perfect matching");
        }
        matching.digits.into_iter().take(choices.len())
    }

    /// Gives the place a digit that no other has, if it can take one.
    #[inline]
    fn assign_free(&mut self, place: usize, random: &mut Random) -> bool {
        let free = pick(self.choices[place] - self.taken, random);
        free.map(|digit| self.assign(place, digit)).is_some()
    }

    /// Gives the place a digit whose holder can take another.
    fn assign_held(&mut self, place: usize, tried: &mut DigitSet, random: &mut Random) -> bool {
        while let Some(held) = pick(self.choices[place] - *tried, random) {
            tried.insert(held);
            let holder = self.holders[held.index()].into();
            if self.assign_free(holder, random) || self.assign_held(holder, tried, random) {
                self.assign(place, held);
                return true;
            }
        }
        false
    }

    fn assign(&mut self, place: usize, digit: Digit) {
        self.taken.insert(digit);
        self.holders[digit.index()] = place as u8;
        self.digits[place] = digit;
    }
}

#[inline]
fn pick(digits: DigitSet, random: &mut Random) -> Option<Digit> {
    if digits.is_empty() {
        return None;
    }
    match SMALL_SETS.get(usize::try_from(digits.bits()).unwrap_or(usize::MAX)) {
        Some(&(len, members)) => Some(members[random.below(len.into())]),
        None => digits.iter().nth(random.below(digits.len())),
    }
}

/// The length and the members of each set of digits up to 9. Counting bits takes three times as long.
static SMALL_SETS: LazyLock<Vec<(u8, [Digit; 9])>> = LazyLock::new(|| {
    let list = |bits| {
        let (digits, mut members) = (DigitSet::from_bits(bits), [Digit::from_index(0); 9]);
        members.iter_mut().zip(digits).for_each(|(member, digit)| *member = digit);
        (digits.len() as u8, members)
    };
    (0..1 << 9).map(list).collect()
});
