use std::cmp::Ordering;

use super::series::Series;

/// The row and the column that hold the middle number. The lesser series is taken for the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cross {
    pub(super) row: Series,
    pub(super) column: Series,
}

impl Cross {
    fn new(one: Series, other: Series) -> Self {
        Self { row: one.min(other), column: one.max(other) }
    }

    pub(super) fn all(order: usize, series: &[Series]) -> Vec<Self> {
        let middle = (order * order).div_ceil(2);
        let arms: Vec<Series> = series.iter().copied().filter(|arm| arm.contains(middle)).collect();
        let mut crosses = Vec::new();
        for (index, &arm) in arms.iter().enumerate() {
            let others = arms[..index].iter().filter(|other| other.crosses(arm));
            crosses.extend(others.map(|&other| Self::new(arm, other)));
        }
        crosses
    }

    /// How many crosses this one stands for in a count. At an odd order the middle number is its
    /// own complement, so the complement of a cross is another cross with as many squares.
    pub(super) fn weight(self, order: usize) -> u64 {
        let complement = Self::new(self.row.complement(order), self.column.complement(order));
        match self.cmp(&complement) {
            _ if order.is_multiple_of(2) => 1,
            Ordering::Less => 2,
            Ordering::Equal => 1,
            Ordering::Greater => 0,
        }
    }
}
