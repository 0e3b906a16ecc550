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
use std::hint::select_unpredictable;

use sudoku_grid::{Grid, Puzzle};
use wide::i16x8;

use crate::lanes::CELLS;

/// A bit for each cell, in row order.
type Cells = u128;

/// A bit for each row, for each digit: the first eight, and the last in every lane.
#[derive(Clone, Copy, Debug, Default)]
struct Rows([i16x8; 2]);

impl Rows {
    fn of(rows: &[i16; 9]) -> Self {
        Self([i16x8::from(from_fn::<_, 8, _>(|digit| rows[digit])), i16x8::splat(rows[8])])
    }

    /// Those of the eight other digits. The last takes the lane of this one.
    #[inline]
    fn without(self, digit: usize) -> i16x8 {
        LANES[digit][0].select(self.0[1], self.0[0])
    }
}

/// Where each digit is in [`Rows`].
static LANES: [[i16x8; 2]; 9] = {
    let (mut lanes, mut digit) = ([[i16x8::ZERO, i16x8::from_array([-1; 8])]; 9], 0);
    while digit < 8 {
        let mut own = [0; 8];
        own[digit] = -1;
        lanes[digit] = [i16x8::from_array(own), i16x8::ZERO];
        digit += 1;
    }
    lanes
};

/// Unstable, for our own crates: a solution of the classic rules, and which cells are given. Cells go
/// by their places in row order.
#[doc(hidden)]
#[derive(Debug, Default)]
pub struct QuickProofs {
    /// The index of each cell's digit, and each digit's cell in each row.
    digits: [[u8; 9]; 9],
    cells: [[u8; 9]; 9],
    /// The row of each digit in each column, and in each box.
    by_column: [Rows; 9],
    by_box: [Rows; 9],
    /// For each digit and row, the rows that must join in an exchange with each other digit.
    exchanges: [[i16x8; 9]; 9],
    givens: Cells,
    given_rows: Rows,
    /// The same, to be read one digit at a time.
    rows_of_digits: [i16; 9],
}

impl QuickProofs {
    /// There are none for other rules, or with restrictions.
    pub fn new(puzzle: &Puzzle, solution: &Grid) -> Option<Box<Self>> {
        if !puzzle.rules().is_classic() || puzzle.restrictions().is_some() {
            return None;
        }
        let digits =
            solution.as_values().first_chunk::<CELLS>()?.map(|value| value.wrapping_sub(1));
        let givens = puzzle.givens().as_values().first_chunk::<CELLS>()?;
        let (mut cells, [mut by_column, mut by_box]) = ([[0; 9]; 9], [[[0; 9]; 9]; 2]);
        for (cell, &digit) in digits.iter().enumerate() {
            let (digit, [row, column, block]) = (usize::from(digit), place(cell));
            cells.get_mut(digit)?[row] = cell as u8;
            (by_column[column][digit], by_box[block][digit]) = (1 << row, 1 << row);
        }
        let is_given = |&cell: &u8| givens[usize::from(cell)] > 0;
        let rows_of_digits = cells.map(|cells| bits(cells.iter().map(is_given)) as i16);
        let (first, last) = givens.split_at(64);
        let [first, last] =
            [first, last].map(|part| Cells::from(bits(part.iter().map(|&it| it > 0))));
        // Filled where it lies, as it is large to move.
        let mut proofs = Box::<Self>::default();
        proofs.digits.as_flattened_mut().copy_from_slice(&digits);
        (proofs.cells, proofs.givens) = (cells, last << 64 | first);
        (proofs.given_rows, proofs.rows_of_digits) = (Rows::of(&rows_of_digits), rows_of_digits);
        for house in 0..9 {
            proofs.by_column[house] = Rows::of(&by_column[house]);
            proofs.by_box[house] = Rows::of(&by_box[house]);
        }
        for (digit, cells) in cells.iter().enumerate() {
            proofs.exchanges[digit] =
                closure(from_fn(|row| proofs.rows_seen(cells[row].into(), digit)));
        }
        Some(proofs)
    }

    /// The rows in which the cell of a digit sees each other digit.
    #[inline(always)]
    fn rows_seen(&self, cell: usize, digit: usize) -> i16x8 {
        let [row, column, block] = place(cell);
        let both = Rows(from_fn(|at| self.by_column[column].0[at] | self.by_box[block].0[at]));
        i16x8::splat(1 << row) | both.without(digit)
    }

    /// Makes a blank a given, or a given a blank.
    #[inline]
    pub fn toggle(&mut self, cell: usize) {
        let (digit, row) = (usize::from(self.digits.as_flattened()[cell]), 1 << place(cell)[0]);
        self.givens ^= 1 << cell;
        self.rows_of_digits[digit] ^= row;
        self.given_rows =
            Rows(from_fn(|at| self.given_rows.0[at] ^ LANES[digit][at] & i16x8::splat(row)));
    }

    pub(crate) fn givens(&self) -> impl Iterator<Item = usize> {
        let rests =
            std::iter::successors(Some(self.givens), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
    }

    /// Whether the other givens allow another digit in this cell, if that is quickly seen.
    #[inline(always)]
    pub fn has_rival(&self, cell: usize) -> Option<bool> {
        let (digit, [row, column, block]) =
            (usize::from(self.digits.as_flattened()[cell]), place(cell));
        let of_others = self.given_rows.without(digit);
        if (self.rows_seen(cell, digit) & of_others).simd_eq(i16x8::ZERO).none() {
            return Some(false);
        }
        let own_rows = self.rows_of_digits[digit] & !(1 << row);
        if (self.exchanges[digit][row] & (of_others | i16x8::splat(own_rows)))
            .simd_eq(i16x8::ZERO)
            .any()
        {
            return Some(true);
        }
        let mut taken = self.givens | 1 << cell;
        for (row, &other) in self.cells[digit].iter().enumerate() {
            taken |= PEERS[select_unpredictable(own_rows >> row & 1 == 1, other.into(), CELLS)];
        }
        let is_hidden = |house: usize| HOUSES[house] & !taken == 0;
        (is_hidden(row) | is_hidden(9 + column) | is_hidden(18 + block)).then_some(false)
    }
}

fn bits(truths: impl DoubleEndedIterator<Item = bool>) -> u64 {
    truths.rev().fold(0, |all, truth| all << 1 | u64::from(truth))
}

#[inline(always)]
fn place(cell: usize) -> [usize; 3] {
    PLACES[cell].map(usize::from)
}

/// From the rows that each row draws in directly, all that it does: Warshall's algorithm.
#[inline(always)]
fn closure(mut reached: [i16x8; 9]) -> [i16x8; 9] {
    for via in 0..9 {
        let (bit, beyond) = (i16x8::splat(1 << via), reached[via]);
        reached.iter_mut().for_each(|rows| *rows |= (*rows & bit).simd_eq(bit) & beyond);
    }
    reached
}

/// The row, the column and the box of each cell.
static PLACES: [[u8; 3]; CELLS] = {
    let (mut places, mut cell) = ([[0; 3]; CELLS], 0);
    while cell < CELLS as u8 {
        places[cell as usize] = [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3];
        cell += 1;
    }
    places
};

/// The rows, the columns and the boxes.
static HOUSES: [Cells; 27] = {
    let (mut houses, mut at) = ([0; 27], 0);
    while at < 3 * CELLS {
        houses[9 * (at % 3) + PLACES[at / 3][at % 3] as usize] |= 1 << (at / 3);
        at += 1;
    }
    houses
};

/// The cells that share a house with each, and lastly none.
static PEERS: [Cells; CELLS + 1] = {
    let (mut peers, mut at) = ([0; CELLS + 1], 0);
    while at < 3 * CELLS {
        peers[at / 3] |= HOUSES[9 * (at % 3) + PLACES[at / 3][at % 3] as usize];
        at += 1;
    }
    peers
};
