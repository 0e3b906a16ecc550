//! Tables over the top bands of 9x9 grids.

use super::split::{PARTITIONS, Partition};

/// The partitions of boxes 2 and 3 of a band whose box 1 is 123|456|789.
pub(super) type Pair = [Partition; 2];

/// A table with an entry for each [`Pair`].
pub(super) struct PairTable<T>(pub(super) Vec<[T; PARTITIONS]>);

impl<T: Copy> PairTable<T> {
    pub(super) fn new(value: T) -> Self {
        Self(vec![[value; PARTITIONS]; PARTITIONS])
    }

    #[inline]
    pub(super) fn row(&self, second: Partition) -> &[T; PARTITIONS] {
        &self.0[usize::from(second)]
    }

    #[inline]
    pub(super) fn get(&self, [second, third]: Pair) -> T {
        self.row(second)[usize::from(third)]
    }

    #[inline]
    pub(super) fn set(&mut self, [second, third]: Pair, value: T) {
        self.0[usize::from(second)][usize::from(third)] = value;
    }
}
