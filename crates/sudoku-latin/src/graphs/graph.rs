use std::array;

use super::rows::{Lines, MAX_SIDE, transpose};
use crate::support::bits;

/// A square matrix of bits with `degree` ones in each row and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Graph {
    pub(super) side: u8,
    pub(super) degree: u8,
    pub(super) rows: Lines,
}

impl Graph {
    /// The graph without edges.
    pub(crate) fn empty(side: usize) -> Self {
        Self { side: side as u8, degree: 0, rows: [0; MAX_SIDE] }
    }

    /// The graph whose rows are the rotations of a run of ones.
    pub(super) fn circulant(side: usize, degree: usize) -> Self {
        let row_at = |row: usize| (row..row + degree).map(|column| 1 << (column % side)).sum();
        let rows = array::from_fn(|row| if row < side { row_at(row) } else { 0 });
        Self { side: side as u8, degree: degree as u8, rows }
    }

    /// Adds a row and its complement, and so one to the degree of every column. The rows are
    /// regular too once all are there.
    pub(crate) fn with_row_pair(mut self, row: u16) -> Self {
        let next = 2 * usize::from(self.degree);
        (self.rows[next], self.rows[next + 1]) = (row, row ^ self.all_columns());
        self.degree += 1;
        self
    }

    #[inline]
    pub(crate) fn complement(&self) -> Self {
        let mut rows = self.rows;
        rows[..self.side.into()].iter_mut().for_each(|row| *row ^= self.all_columns());
        Self { side: self.side, degree: self.side - self.degree, rows }
    }

    pub(super) fn transposed(&self) -> Self {
        Self { rows: transpose(&self.rows), ..*self }
    }

    /// Visits the graphs that one switch makes: `10/01` in two rows and two columns becomes
    /// `01/10`. Switches lead from any graph to all others of its side and degree (Ryser).
    pub(super) fn for_each_switch(&self, mut visit: impl FnMut(Self)) {
        for lower in 0..self.side.into() {
            for upper in 0..lower {
                for down in bits(self.rows[upper] & !self.rows[lower]) {
                    for up in bits(self.rows[lower] & !self.rows[upper]) {
                        let mut switched = *self;
                        switched.rows[upper] ^= 1 << down | 1 << up;
                        switched.rows[lower] ^= 1 << down | 1 << up;
                        visit(switched);
                    }
                }
            }
        }
    }

    /// What is left without each perfect matching that holds the first edge. Every factorisation
    /// has just one such matching.
    pub(super) fn remainders(&self) -> Vec<Self> {
        let mut partial = vec![Matching::NONE];
        for (row, &columns) in self.rows[..self.side.into()].iter().enumerate() {
            let columns = if row == 0 { columns & columns.wrapping_neg() } else { columns };
            // The columns that no later row can take must be taken by now.
            let due =
                self.rows[row + 1..].iter().fold(self.all_columns(), |due, later| due & !later);
            let mut longer = vec![Matching::NONE; partial.len() * usize::from(self.degree)];
            let mut kept = 0;
            for column in bits(columns) {
                let (watched, wanted) = (due | 1 << column, due & !(1 << column));
                for matching in &partial {
                    // Writing always, and keeping only what fits, leaves no branch to mispredict.
                    longer[kept] = matching.with(row, column);
                    kept += usize::from(matching.taken() & watched == wanted);
                }
            }
            longer.truncate(kept);
            partial = longer;
        }
        partial.into_iter().map(|matching| self.without(matching)).collect()
    }

    #[inline]
    fn without(&self, matching: Matching) -> Self {
        let rows = array::from_fn(|row| self.rows[row] & !(1 << matching.column_of(row)));
        Self { side: self.side, degree: self.degree - 1, rows }
    }

    /// The number of cycles of a graph of degree 2.
    pub(super) fn cycles(&self) -> u32 {
        // For each column, the columns that the rows so far have linked it to.
        let mut linked: Lines = array::from_fn(|column| 1 << column);
        let mut cycles = 0;
        for &row in &self.rows[..self.side.into()] {
            let joined = bits(row).fold(0, |joined, column| joined | linked[column]);
            cycles += u32::from(joined == linked[row.trailing_zeros() as usize]);
            linked = linked.map(|set| if set & joined == 0 { set } else { joined });
        }
        cycles
    }

    #[inline]
    fn all_columns(&self) -> u16 {
        (1 << self.side) - 1
    }
}

/// A matching of the first rows.
///
/// ```text
/// | column of row 9 | ... | column of row 0 | the columns taken |
///      4 bits                   4 bits            16 bits
/// ```
#[derive(Clone, Copy)]
struct Matching(u64);

impl Matching {
    const NONE: Self = Self(0);

    #[inline]
    fn with(self, row: usize, column: usize) -> Self {
        Self(self.0 | (column as u64) << (16 + 4 * row) | 1 << column)
    }

    #[inline]
    fn taken(self) -> u16 {
        self.0 as u16
    }

    #[inline]
    fn column_of(self, row: usize) -> u64 {
        self.0 >> (16 + 4 * row) & 0xf
    }
}
