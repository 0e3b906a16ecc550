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
    houses: [[House; 9]; 3],
    /// For each digit, those of them in which it is given.
    homes: [[Nine; 3]; 9],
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
            proofs.houses = [[House { digits: ALL, cells: ALL }; 9]; 3];
            proofs.homes = [[ALL; 3]; 9];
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
        let (digit, [row, column, block, in_box]) = (usize::from(self.digits[cell]), place(cell));
        for (kind, (house, at)) in
            [(row, column), (column, row), (block, in_box)].into_iter().enumerate()
        {
            self.houses[kind][house].digits ^= 1 << digit;
            self.houses[kind][house].cells ^= 1 << at;
            self.homes[digit][kind] ^= 1 << house;
        }
        self.held[row] = pairs_with(self.houses[0][row].digits);
    }

    pub(crate) fn givens(&self) -> impl Iterator<Item = usize> {
        let in_row =
            |(row, house): (usize, &House)| members(house.cells).map(move |at| 9 * row + at);
        self.houses[0].iter().enumerate().flat_map(in_row)
    }

    /// Whether the other givens allow another digit in this given's cell, if that is quickly seen.
    #[inline(always)]
    pub fn has_rival(&self, cell: usize) -> Option<bool> {
        let (digit, [row, column, block, _]) = (usize::from(self.digits[cell]), place(cell));
        let [in_row, in_column, in_box] =
            [self.houses[0][row], self.houses[1][column], self.houses[2][block]];
        let is_naked = in_row.digits | in_column.digits | in_box.digits == ALL;

        // The digit's other givens rule out their houses.
        let [rows, columns, boxes] = self.homes[digit];
        let [rows, columns, boxes] = [rows ^ 1 << row, columns ^ 1 << column, boxes ^ 1 << block];
        let (band, stack) = (block / 3 * 3, block % 3);
        let in_stack = boxes >> stack & 1 | boxes >> (stack + 2) & 2 | boxes >> (stack + 4) & 4;
        let in_lines = tripled(rows >> band) | ((columns >> (3 * stack) & 0b111) * 0b001_001_001);
        let is_hidden = (in_row.cells | columns | tripled(boxes >> band) == ALL)
            | (in_column.cells | rows | tripled(in_stack) == ALL)
            | (in_box.cells | in_lines == ALL);
        if is_naked | is_hidden {
            return Some(false);
        }

        let in_other_rows =
            self.exchanges[row].iter().zip(&self.held).map(|(drawn, held)| drawn & held);
        let held =
            in_other_rows.fold(pairs_with(in_row.digits ^ 1 << digit), |all, pairs| all | pairs);
        (pairs_with(1 << digit) & !held != 0).then_some(true)
    }
}

/// Two rows are tied for a pair if they have its digits in one column or one box. An exchange draws
/// in all the rows that ties lead to, which Warshall's algorithm finds.
fn find_exchanges(digits: &[u8; CELLS], ties: &mut [[Pairs; 9]; 9]) {
    let cells: [[Pairs; 9]; 9] = from_fn(|row| from_fn(|at| pairs_with(1 << digits[9 * row + at])));
    let triads =
        cells.map(|row| from_fn::<_, 3, _>(|at| row[3 * at] | row[3 * at + 1] | row[3 * at + 2]));
    let shared =
        |one: &[Pairs], other: &[Pairs]| one.iter().zip(other).fold(0, |all, (a, b)| all | a & b);
    for row in 0..9 {
        for other in 0..row {
            let in_boxes =
                if row / 3 == other / 3 { shared(&triads[row], &triads[other]) } else { 0 };
            ties[row][other] = shared(&cells[row], &cells[other]) | in_boxes;
            ties[other][row] = ties[row][other];
        }
    }
    for via in 0..9 {
        let beyond = ties[via];
        for (ties, reaches) in ties.iter_mut().zip(beyond) {
            *ties = from_fn(|other| ties[other] | reaches & beyond[other]);
        }
    }
    (0..9).for_each(|row| ties[row][row] = 0);
}

fn members(set: Nine) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

/// Each of the three lowest bits, three times over.
#[inline(always)]
fn tripled(bits: Nine) -> Nine {
    [0o000, 0o007, 0o070, 0o077, 0o700, 0o707, 0o770, 0o777][usize::from(bits & 0b111)]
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

/// The row, the column and the box of a cell, and its place in that box.
#[inline(always)]
fn place(cell: usize) -> [usize; 4] {
    static PLACES: [[u8; 4]; CELLS] = {
        let (mut places, mut cell) = ([[0; 4]; CELLS], 0);
        while cell < CELLS as u8 {
            let (row, column) = (cell / 9, cell % 9);
            places[cell as usize] =
                [row, column, row / 3 * 3 + column / 3, row % 3 * 3 + column % 3];
            cell += 1;
        }
        places
    };
    PLACES[cell].map(usize::from)
}
