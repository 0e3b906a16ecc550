//! Tells without a search whether a classic puzzle needs a given, which works for most givens.
//!
//! It does not if the given is a single of the others. It does if its digit can be *exchanged*
//! with another in some rows that have no further given of either:
//!
//! ```text
//!   [3] 7  .  | ...      With only the 3 in brackets given,
//!    .  .  .  | ...      the 3s and 7s can trade places
//!    .  .  .  | ...      in these two rows.
//!   ----------+
//!    7  3  .  | ...
//! ```

use std::array::from_fn;

use sudoku_grid::{Grid, Puzzle};

use crate::lanes::CELLS;

/// A bit for each digit, or for each of nine rows, columns, boxes or cells of a house.
type Nine = u16;
const ALL: Nine = 0x1ff;

/// A bit for each row, then for each column, and then for each box.
type Houses = u32;

/// A bit for each of the 36 pairs of digits, so that all exchanges are worked out at once.
type Pairs = u64;

/// The givens of a house.
#[derive(Clone, Copy, Debug, Default)]
struct House {
    digits: Nine,
    cells: Nine,
}

/// Unstable, for our own crates: a solution of the classic rules, and which cells are given. Cells go
/// by their places in row order.
#[doc(hidden)]
#[derive(Debug)]
pub struct QuickProofs {
    /// The index of each cell's digit.
    digits: [u8; CELLS],
    /// For each row and each other one, the pairs whose exchange in the one draws in the other.
    exchanges: [[Pairs; 9]; 9],
    /// For each row, the pairs that have a given in it.
    held: [Pairs; 9],
    /// The rows, the columns and the boxes.
    houses: [House; 27],
    /// For each digit, those of them in which it is given.
    homes: [Houses; 9],
}

impl QuickProofs {
    /// There are none for other rules, or with restrictions.
    pub fn new(puzzle: &Puzzle, solution: &Grid) -> Option<Box<Self>> {
        if !puzzle.rules().is_classic() || puzzle.restrictions().is_some() || !solution.is_full() {
            return None;
        }
        let digits = solution.as_values().first_chunk::<CELLS>()?.map(|value| value - 1);
        let (exchanges, held, houses, homes) = Default::default();
        let mut proofs = Box::new(Self { digits, exchanges, held, houses, homes });
        find_exchanges(&digits, &mut proofs.exchanges);
        if puzzle.givens().is_full() {
            proofs.held = [PAIRS[usize::from(ALL)]; 9];
            proofs.houses = [House { digits: ALL, cells: ALL }; 27];
            proofs.homes = [(1 << 27) - 1; 9];
        } else {
            for (row, values) in puzzle.givens().as_values().chunks(9).enumerate() {
                let given = values.iter().rev().fold(0, |all, &it| all << 1 | Nine::from(it > 0));
                members(given).for_each(|column| proofs.toggle(9 * row + column));
            }
        }
        Some(proofs)
    }

    /// Makes a blank a given, or a given a blank.
    #[inline(always)]
    pub fn toggle(&mut self, cell: usize) {
        let (digit, place) = (usize::from(self.digits[cell]), &PLACES[cell]);
        for (house, bit) in place.houses.into_iter().zip(place.bits_in_houses) {
            let house = &mut self.houses[usize::from(house)];
            *house = House { digits: house.digits ^ 1 << digit, cells: house.cells ^ bit };
        }
        self.homes[digit] ^= place.bits_of_houses;
        let row = usize::from(place.houses[0]);
        self.held[row] = pairs_with(self.houses[row].digits);
    }

    pub(crate) fn givens(&self) -> impl Iterator<Item = usize> {
        let in_row =
            |(row, house): (usize, &House)| members(house.cells).map(move |at| 9 * row + at);
        self.houses[..9].iter().enumerate().flat_map(in_row)
    }

    /// Whether the other givens allow another digit in this given's cell, if that is quickly seen.
    #[inline(always)]
    pub fn has_rival(&self, cell: usize) -> Option<bool> {
        let (digit, place) = (usize::from(self.digits[cell]), &PLACES[cell]);
        let [in_row, in_column, in_box] = place.houses.map(|house| self.houses[usize::from(house)]);
        if in_row.digits | in_column.digits | in_box.digits == ALL {
            return Some(false);
        }

        // The digit's other givens rule out their houses.
        let homes = self.homes[digit] ^ place.bits_of_houses;
        let [rows, columns, boxes] = [0, 9, 18].map(|first| (homes >> first) as Nine & ALL);
        let (top, left) = (place.top, place.left);
        let in_stack = boxes >> (left / 3) & 0b001_001_001;
        let in_lines = tripled(rows >> top) | ((columns >> left & 0b111) * 0b001_001_001);
        let is_hidden = (in_row.cells | columns | tripled(boxes >> top) == ALL)
            | (in_column.cells | rows | (in_stack * 0b111) == ALL)
            | (in_box.cells | in_lines == ALL);
        if is_hidden {
            return Some(false);
        }

        let row = usize::from(place.houses[0]);
        let in_other_rows =
            self.exchanges[row].iter().zip(&self.held).map(|(drawn, held)| drawn & held);
        let held =
            in_other_rows.fold(pairs_with(in_row.digits ^ 1 << digit), |all, pairs| all | pairs);
        (pairs_with(1 << digit) & !held != 0).then_some(true)
    }
}

/// Runs for each row and each earlier one. The compiler would not unroll two loops, which suits
/// only browsers, as they must download the code.
macro_rules! each_two_rows {
    ($row:ident, $other:ident => $body:expr) => {
        if cfg!(target_family = "wasm") {
            (1..9).for_each(|$row| (0..$row).for_each(|$other| $body));
        } else {
            each_two_rows!($row, $other, $body, 1 2 3 4 5 6 7 8);
        }
    };
    ($row:ident, $other:ident, $body:expr, $($number:literal)*) => {$(
        let $row = $number;
        for $other in 0..$row {
            $body
        }
    )*};
}

/// Two rows are tied for a pair if they have its digits in one column or one box. An exchange draws
/// in all the rows that ties lead to, which Warshall's algorithm finds.
fn find_exchanges(digits: &[u8; CELLS], ties: &mut [[Pairs; 9]; 9]) {
    let cells: [[Pairs; 9]; 9] = from_fn(|row| from_fn(|at| pairs_with(1 << digits[9 * row + at])));
    let triads =
        cells.map(|row| from_fn::<_, 3, _>(|at| row[3 * at] | row[3 * at + 1] | row[3 * at + 2]));
    let shared =
        |one: &[Pairs], other: &[Pairs]| one.iter().zip(other).fold(0, |all, (a, b)| all | a & b);
    each_two_rows!(row, other => {
        let in_boxes = if row / 3 == other / 3 { shared(&triads[row], &triads[other]) } else { 0 };
        ties[row][other] = shared(&cells[row], &cells[other]) | in_boxes;
    });
    // Ties go both ways, so only those to earlier rows are kept until the end.
    for via in 0..9 {
        let beyond: [Pairs; 9] = from_fn(|row| ties[via][row] | ties[row][via]);
        each_two_rows!(row, other => ties[row][other] |= beyond[row] & beyond[other]);
    }
    each_two_rows!(row, other => ties[other][row] = ties[row][other]);
}

fn members(set: Nine) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

/// Each of the three lowest bits, three times over.
#[inline(always)]
fn tripled(bits: Nine) -> Nine {
    static TRIPLED: [Nine; 8] = [0o000, 0o007, 0o070, 0o077, 0o700, 0o707, 0o770, 0o777];
    TRIPLED[usize::from(bits & 0b111)]
}

/// The pairs that have one of these digits, or two.
#[inline(always)]
fn pairs_with(digits: Nine) -> Pairs {
    PAIRS[usize::from(digits & ALL)]
}

static PAIRS: [Pairs; 1 << 9] = {
    let (mut pairs, mut at) = ([0; 1 << 9], 0);
    while at < 81 * pairs.len() {
        let (digits, higher, lower) = (at / 81, at / 9 % 9, at % 9);
        if lower < higher && digits & (1 << higher | 1 << lower) != 0 {
            pairs[digits] |= 1 << (higher * (higher - 1) / 2 + lower);
        }
        at += 1;
    }
    pairs
};

/// Where a cell is.
#[derive(Clone, Copy)]
struct Place {
    /// The numbers of its row, column and box among all houses.
    houses: [u8; 3],
    bits_of_houses: Houses,
    /// Its own bit among the cells of each.
    bits_in_houses: [Nine; 3],
    /// The first row and column of its box.
    top: u8,
    left: u8,
}

impl Place {
    const fn of(cell: u8) -> Self {
        let (row, column) = (cell / 9, cell % 9);
        let (top, left) = (row / 3 * 3, column / 3 * 3);
        let houses = [row, 9 + column, 18 + top + left / 3];
        Self {
            houses,
            bits_of_houses: 1 << houses[0] | 1 << houses[1] | 1 << houses[2],
            bits_in_houses: [1 << column, 1 << row, 1 << (row % 3 * 3 + column % 3)],
            top,
            left,
        }
    }
}

static PLACES: [Place; CELLS] = {
    let (mut places, mut cell) = ([Place::of(0); CELLS], 0);
    while cell < CELLS {
        places[cell] = Place::of(cell as u8);
        cell += 1;
    }
    places
};
