//! Sets and lists of cells.

use std::ops::{BitAnd, BitOr, BitOrAssign, Deref, Sub};

use sudoku_grid::primitives::MAX_SIDE;
use sudoku_grid::{Cell, Size};

pub(super) const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// A cell's number in row order. The largest grid has 256, so it needs no bounds check.
pub(super) type Index = u8;

/// At most as many cells as a house has, in some order.
#[derive(Clone, Copy, Default)]
pub(super) struct CellList {
    cells: [Index; MAX_SIDE],
    len: u8,
}

impl CellList {
    pub(super) fn of(size: Size, cells: &[Cell]) -> Self {
        let mut list = Self { cells: [0; MAX_SIDE], len: cells.len() as u8 };
        list.cells
            .iter_mut()
            .zip(cells)
            .for_each(|(index, &cell)| *index = size.index_of(cell) as Index);
        list
    }

    pub(super) fn push(&mut self, cell: Index) {
        self.cells[usize::from(self.len)] = cell;
        self.len += 1;
    }
}

impl FromIterator<Index> for CellList {
    fn from_iter<I: IntoIterator<Item = Index>>(cells: I) -> Self {
        let mut list = Self::default();
        cells.into_iter().for_each(|cell| list.push(cell));
        list
    }
}

impl Deref for CellList {
    type Target = [Index];

    #[inline(always)]
    fn deref(&self) -> &[Index] {
        &self.cells[..usize::from(self.len)]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct CellSet([u64; 4]);

impl CellSet {
    pub(super) const ALL: Self = Self([u64::MAX; 4]);

    pub(super) fn of(size: Size, cells: &[Cell]) -> Self {
        let mut set = Self::default();
        cells.iter().for_each(|&cell| set.insert(size.index_of(cell) as Index));
        set
    }

    pub(super) fn only(cell: Index) -> Self {
        // A table, as lone jigsaws spend much of their time on making sets.
        static ONLY: [CellSet; MAX_CELLS] = {
            let (mut sets, mut cell) = ([CellSet([0; 4]); MAX_CELLS], 0);
            while cell < MAX_CELLS {
                sets[cell].0[cell / 64] = 1 << (cell % 64);
                cell += 1;
            }
            sets
        };
        ONLY[usize::from(cell)]
    }

    pub(super) fn contains(self, cell: Index) -> bool {
        self.0[usize::from(cell / 64)] >> (cell % 64) & 1 == 1
    }

    pub(super) fn insert(&mut self, cell: Index) {
        self.0[usize::from(cell / 64)] |= 1 << (cell % 64);
    }

    pub(super) fn remove(&mut self, cell: Index) {
        self.0[usize::from(cell / 64)] &= !(1 << (cell % 64));
    }

    /// Its cell, if it has just one.
    pub(super) fn lone(self) -> Option<Index> {
        let mut cells = self.iter();
        cells.next().filter(|_| cells.next().is_none())
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == [0; 4]
    }

    pub(super) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Index> {
        let (mut words, mut at) = (self.0, 0);
        std::iter::from_fn(move || {
            while *words.get(at)? == 0 {
                at += 1;
            }
            let bit = words[at].trailing_zeros() as usize;
            words[at] &= words[at] - 1;
            Some((64 * at + bit) as Index)
        })
    }

    /// Quicker than the iterator, which looks for its word each time.
    pub(super) fn for_each(self, mut visit: impl FnMut(Index)) {
        for (first, mut word) in (0..).step_by(64).zip(self.0) {
            while word != 0 {
                visit((first + word.trailing_zeros()) as Index);
                word &= word - 1;
            }
        }
    }

    pub(super) fn to_list(self) -> Box<[Index]> {
        let mut list = Vec::with_capacity(self.len());
        list.extend(self.iter());
        list.into()
    }

    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|at| combine(self.0[at], other.0[at])))
    }
}

impl From<CellList> for CellSet {
    fn from(cells: CellList) -> Self {
        cells.iter().fold(Self::default(), |set, &cell| set | Self::only(cell))
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}
