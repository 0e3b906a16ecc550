use std::array;
use std::hint::select_unpredictable;

use sudoku_grid::{Grid, Size};

use super::view::{Lines, MAX_SIDE, Row, View, block_of};
use crate::transformation::{Transformation, permutation_of};

/// The label of a digit that has not been met. It will be larger than any label given so far.
const UNSEEN: u8 = 15;

/// A row of labels, four bits to a cell with the first on top, so that rows compare as numbers.
pub(super) type Key = u64;

/// How many columns are loose: blank in all rows so far, and so in no order yet. They lead their
/// stacks, and wholly loose stacks lead the grid. Attempts that tie are alike in this.
///
/// ```text
/// . . . | . . 1 | . . 2
/// . . . | . . . | . 3 4      columns: [3, 2, 1], stacks: 1
/// ```
#[derive(Clone, Copy)]
pub(super) struct Loose<const STACKS: usize> {
    pub(super) columns: [usize; STACKS],
    pub(super) stacks: usize,
}

impl<const STACKS: usize> Loose<STACKS> {
    pub(super) const NONE: Self = Self { columns: [0; STACKS], stacks: 0 };

    /// Whether every column has its place, as one has that is loose alone.
    #[inline]
    pub(super) fn is_settled(&self) -> bool {
        self.columns.iter().fold(0, |any, columns| any | columns) <= 1
    }
}

/// A transformation in the making, for boxes of `HEIGHT` rows and `WIDTH` columns. Such a grid has
/// `HEIGHT` stacks.
#[derive(Clone, Copy)]
pub(super) struct Attempt<const HEIGHT: usize, const WIDTH: usize> {
    pub(super) is_turned: bool,
    /// The rows taken so far.
    rows: [u8; MAX_SIDE],
    taken: Lines,
    /// The rows that tie for the next place.
    pub(super) ties: Lines,
    pub(super) stacks: [[u8; WIDTH]; HEIGHT],
    /// For each value, what it becomes. A blank stays 0.
    labels: [u8; 16],
    labels_given: u8,
}

impl<const HEIGHT: usize, const WIDTH: usize> Attempt<HEIGHT, WIDTH> {
    const SIDE: usize = HEIGHT * WIDTH;

    pub(super) fn new(is_turned: bool) -> Self {
        Self {
            is_turned,
            rows: [0; MAX_SIDE],
            taken: 0,
            ties: 0,
            stacks: array::from_fn(|stack| array::from_fn(|at| (stack * WIDTH + at) as u8)),
            labels: array::from_fn(|value| if value == 0 { 0 } else { UNSEEN }),
            labels_given: 0,
        }
    }

    /// The rows that may come at this depth: the rest of a band, or any row of a new one.
    #[inline]
    pub(super) fn open_rows(&self, depth: usize) -> Lines {
        let within = match depth % HEIGHT {
            0 => (1 << Self::SIDE) - 1,
            _ => block_of(self.row_at(depth - 1), HEIGHT),
        };
        within & !self.taken
    }

    #[inline]
    pub(super) fn row_at(&self, depth: usize) -> usize {
        self.rows[depth].into()
    }

    #[inline]
    pub(super) fn has_taken(&self, rows: Lines) -> bool {
        rows & !self.taken == 0
    }

    #[inline]
    pub(super) fn take(&mut self, depth: usize, row: usize) {
        self.rows[depth] = row as u8;
        self.taken |= 1 << row;
    }

    #[inline]
    fn label_in(&self, row: &Row, column: u8) -> u8 {
        self.labels[usize::from(row[usize::from(column % 16)] % 16)]
    }

    /// Reads a row in the present order of the columns, and labels its fresh digits.
    #[inline]
    pub(super) fn read(&mut self, row: &Row) -> Key {
        let mut key = 0;
        for &column in self.stacks.as_flattened() {
            let label = &mut self.labels[usize::from(row[usize::from(column % 16)] % 16)];
            let is_fresh = *label == UNSEEN;
            self.labels_given += u8::from(is_fresh);
            *label = if is_fresh { self.labels_given } else { *label };
            key = key << 4 | Key::from(*label);
        }
        key
    }

    /// Labels the digit at a position of a row, which has not been met.
    #[inline]
    pub(super) fn meet(&mut self, row: &Row, position: usize) {
        let column = self.stacks.as_flattened()[position];
        self.labels_given += 1;
        self.labels[usize::from(row[usize::from(column % 16)] % 16)] = self.labels_given;
    }

    /// What [`read`](Self::read) would give.
    pub(super) fn exact_key(mut self, row: &Row) -> Key {
        self.read(row)
    }

    /// The least that a row can be made by moving loose columns, with its new digits as [`UNSEEN`].
    #[inline]
    pub(super) fn least_key(&self, row: &Row, loose: &Loose<HEIGHT>) -> Key {
        let mut keys = [0; HEIGHT];
        for (stack, key) in keys.iter_mut().enumerate() {
            let mut labels = self.stacks[stack].map(|column| Key::from(self.label_in(row, column)));
            sort_front(&mut labels, loose.columns[stack]);
            *key = pack(labels, 4);
        }
        sort_front(&mut keys, loose.stacks);
        pack(keys, 4 * WIDTH)
    }

    /// Moves the loose columns as [`least_key`](Self::least_key) does, and gives that key. Each column's number rides
    /// below its label, and a stack's columns below its key, so that one sort moves both.
    #[inline]
    pub(super) fn arrange(&mut self, row: &Row, loose: &Loose<HEIGHT>) -> Key {
        let mut stacks = [0; HEIGHT];
        for (stack, both) in stacks.iter_mut().enumerate() {
            let mut cells =
                self.stacks[stack].map(|at| Key::from(self.label_in(row, at) << 4 | at));
            sort_front(&mut cells, loose.columns[stack]);
            let labels = pack(cells.map(|cell| cell >> 4), 4);
            *both = labels << 32 | pack(cells.map(|cell| cell & 15), 4);
        }
        sort_front(&mut stacks, loose.stacks);
        self.stacks = stacks.map(unpack);
        pack(stacks.map(|both| both >> 32), 4 * WIDTH)
    }

    /// The grid that a finished attempt has made.
    pub(super) fn grid(&self, view: &View) -> Grid {
        let mut values = [0; MAX_SIDE * MAX_SIDE];
        for (cells, &row) in values.chunks_exact_mut(Self::SIDE).zip(&self.rows[..Self::SIDE]) {
            for (cell, &column) in cells.iter_mut().zip(self.stacks.as_flattened()) {
                *cell = self.label_in(&view.rows[usize::from(row)], column);
            }
        }
        Grid::from_values(&values[..Self::SIDE * Self::SIDE]).expect("every digit has a label")
    }

    pub(super) fn moves(&self) -> Moves {
        let Self { is_turned, rows, labels, labels_given, .. } = *self;
        let mut columns = [0; MAX_SIDE];
        columns[..Self::SIDE].copy_from_slice(self.stacks.as_flattened());
        Moves { is_turned, rows, columns, labels, labels_given }
    }
}

/// What a finished attempt has done, whatever its size.
#[derive(Clone, Debug)]
pub(super) struct Moves {
    is_turned: bool,
    rows: [u8; MAX_SIDE],
    columns: [u8; MAX_SIDE],
    labels: [u8; 16],
    labels_given: u8,
}

impl Moves {
    pub(super) fn of_one_cell() -> Self {
        Attempt::<1, 1>::new(false).moves()
    }

    /// Digits that never appeared take the labels that are left, in order.
    pub(super) fn transformation(&self, size: Size) -> Transformation {
        let (mut labels, mut spare_labels) = (self.labels, self.labels_given + 1..);
        for label in labels[1..=size.get()].iter_mut().filter(|label| **label == UNSEEN) {
            *label = spare_labels.next().unwrap_or(UNSEEN);
        }
        let permutation = |entries: &[u8], first: u8| {
            permutation_of(entries[..size.get()].iter().map(|entry| usize::from(entry - first)))
        };
        Transformation {
            transposes: self.is_turned,
            rows: permutation(&self.rows, 0),
            columns: permutation(&self.columns, 0),
            digits: permutation(&labels[1..], 1),
        }
    }
}

/// Sorts the first `count` keys by a network of comparisons that the data does not steer.
#[inline(always)]
fn sort_front<const N: usize>(keys: &mut [Key; N], count: usize) {
    for end in 1..N {
        for at in (0..end).rev() {
            let (left, right) = (keys[at], keys[at + 1]);
            let must_swap = (left > right) & (end < count);
            keys[at] = select_unpredictable(must_swap, right, left);
            keys[at + 1] = select_unpredictable(must_swap, left, right);
        }
    }
}

#[inline(always)]
fn pack<const N: usize>(parts: [Key; N], bits: usize) -> Key {
    parts.iter().fold(0, |key, part| key << bits | part)
}

/// The positions of a key's [`UNSEEN`] labels, from the left. No other has both of its top bits.
#[inline]
pub(super) fn unseen_positions(key: Key, side: usize) -> impl Iterator<Item = usize> {
    let mut flags = key & key << 1 & 0x8888_8888_8888_8888;
    std::iter::from_fn(move || {
        let bit = flags.checked_ilog2()?;
        flags ^= 1 << bit;
        Some(side - 1 - bit as usize / 4)
    })
}

/// The last `N` cells of a key.
#[inline(always)]
fn unpack<const N: usize>(key: Key) -> [u8; N] {
    array::from_fn(|at| (key >> (4 * (N - 1 - at)) & 15) as u8)
}
