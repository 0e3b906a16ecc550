//! Fills plain boxes of any shape without ever backtracking.
//!
//! First each box of a band gets all the digits, checking only the columns. Then the digits of each
//! column are dealt out to the rows of the band, which moves none out of its column or its box.
//! Both steps match places with digits where all places have equally many choices and all digits
//! equally many places. By Kőnig's theorem, that always succeeds.

use std::sync::LazyLock;

use sudoku_grid::{BoxShape, DigitSet, Grid, Size};
use sudoku_permutations::Random;

const MAX: usize = Size::MAX.get();

pub(super) fn fill(shape: BoxShape, random: &mut Random) -> Grid {
    let (size, side) = (shape.size(), shape.size().get());
    let mut values = Vec::with_capacity(size.cell_count());
    let mut matching =
        Matching { random, small_sets: &SMALL_SETS, holders: [0; MAX], digits: [0; MAX] };
    let (mut missing, mut choices) = ([size.digits().bits(); MAX], [0; MAX]);
    for _ in (0..side).step_by(shape.rows()) {
        let in_band = &mut [0; MAX][..side];
        for left in (0..side).step_by(shape.columns()) {
            // A column has as many places in the box as the box has rows.
            let columns = left..left + shape.columns();
            for row in choices[..side].chunks_exact_mut(shape.columns()) {
                row.iter_mut()
                    .zip(&missing[columns.clone()])
                    .for_each(|(place, &digits)| *place = digits);
            }
            for row in matching.find(&choices[..side]).chunks_exact(shape.columns()) {
                for (column, digit) in columns.clone().zip(row) {
                    missing[column] ^= 1 << digit;
                    in_band[column] ^= 1 << digit;
                }
            }
        }
        for _ in 0..shape.rows() {
            let row = matching.find(in_band);
            in_band.iter_mut().zip(row).for_each(|(digits, digit)| *digits ^= 1 << digit);
            values.extend(row.iter().map(|digit| digit + 1));
        }
    }
    Grid::from_values(&values).expect("they are the digits of a whole grid")
}

/// A bit for each digit, by its index.
type Digits = u64;

/// Finds a different digit for each place, by augmenting paths.
struct Matching<'a> {
    random: &'a mut Random,
    small_sets: &'a SmallSets,
    /// The place that holds each taken digit.
    holders: [u8; MAX],
    /// The digit of each place that has one.
    digits: [u8; MAX],
}

impl Matching<'_> {
    fn find(&mut self, choices: &[Digits]) -> &[u8] {
        let mut taken = 0;
        for (place, &digits) in choices.iter().enumerate() {
            let newly_taken = match self.pick(digits & !taken) {
                Some(free) => Some(self.assign(place, free)),
                None => self.assign_held(place, choices, taken, &mut 0),
            };
            taken |= 1 << newly_taken.expect("a regular bipartite graph has a perfect matching");
        }
        &self.digits[..choices.len()]
    }

    /// Gives the place a digit whose holder can take another. Returns the free one that ends the path.
    fn assign_held(
        &mut self,
        place: usize,
        choices: &[Digits],
        taken: Digits,
        tried: &mut Digits,
    ) -> Option<u8> {
        loop {
            let held = self.pick(choices[place] & !*tried)?;
            *tried |= 1 << held;
            let holder = usize::from(self.holders[usize::from(held)]);
            let end = match self.pick(choices[holder] & !taken) {
                Some(free) => Some(self.assign(holder, free)),
                None => self.assign_held(holder, choices, taken, tried),
            };
            if end.is_some() {
                self.assign(place, held);
                return end;
            }
        }
    }

    #[inline(always)]
    fn assign(&mut self, place: usize, digit: u8) -> u8 {
        (self.holders[usize::from(digit) % MAX], self.digits[place % MAX]) = (place as u8, digit);
        digit
    }

    #[inline(always)]
    fn pick(&mut self, digits: Digits) -> Option<u8> {
        match self.small_sets.get(usize::try_from(digits).unwrap_or(usize::MAX)) {
            Some(0) => None,
            Some(list) => {
                Some((list >> (4 * (1 + self.random.below((list & 15) as usize)))) as u8 & 15)
            }
            None => {
                let digits = DigitSet::from_bits(digits);
                digits.iter().nth(self.random.below(digits.len())).map(|digit| digit.index() as u8)
            }
        }
    }
}

/// For each set of digits up to 9, four bits for its length and then for each member.
type SmallSets = [u64; 1 << 9];

static SMALL_SETS: LazyLock<SmallSets> = LazyLock::new(|| {
    std::array::from_fn(|bits| {
        let members = (0..9).rev().filter(|digit| bits >> digit & 1 == 1);
        members.fold(0, |list, digit| list << 4 | digit) << 4 | u64::from(bits.count_ones())
    })
});
