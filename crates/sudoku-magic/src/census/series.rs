use super::bits::ones;
use crate::limits::MAX_ORDER;

/// More than the largest number in a square, and a power of two.
pub(super) const NUMBERS: usize = 32;

/// Numbers that could make a line of a magic square. Bit `n` stands for the number `n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Series(u32);

impl Series {
    /// Every series of an order.
    pub(super) fn all(order: usize) -> Vec<Self> {
        fn extend(all: &mut Vec<Series>, chosen: u32, missing: usize, sum: usize, largest: usize) {
            if missing == 0 {
                return all.extend((sum == 0).then_some(Series(chosen)));
            }
            for number in 1..=largest.min(sum) {
                extend(all, chosen | 1 << number, missing - 1, sum - number, number - 1);
            }
        }
        let (mut all, largest) = (Vec::new(), order * order);
        extend(&mut all, 0, order, order * (largest + 1) / 2, largest);
        all
    }

    #[inline]
    pub(super) fn numbers(self) -> impl Iterator<Item = usize> {
        ones(self.0.into())
    }

    #[inline]
    pub(super) fn to_list(self) -> NumberList {
        let (mut numbers, largest) = (self.numbers(), self.0.ilog2() as usize);
        std::array::from_fn(|_| numbers.next().unwrap_or(largest) as u8)
    }

    #[inline]
    pub(super) fn contains(self, number: usize) -> bool {
        self.0 >> number & 1 != 0
    }

    #[inline]
    pub(super) fn is_disjoint(self, other: Self) -> bool {
        self.0 & other.0 == 0
    }

    /// Whether exactly one number is shared, as between a row and a column.
    #[inline]
    pub(super) fn crosses(self, other: Self) -> bool {
        let shared = self.0 & other.0;
        (shared != 0) & (shared & shared.wrapping_sub(1) == 0)
    }

    /// The least number that is shared.
    pub(super) fn crossing(self, other: Self) -> usize {
        (self.0 & other.0).trailing_zeros() as usize
    }

    /// The numbers that are not in `other`.
    #[inline]
    pub(super) fn outside(self, other: Self) -> impl Iterator<Item = usize> {
        Self(self.0 & !other.0).numbers()
    }

    /// With 1 and the largest number exchanged, 2 and the next largest, and so on.
    pub(super) fn complement(self, order: usize) -> Self {
        Self(self.0.reverse_bits() >> (NUMBERS - 2 - order * order))
    }
}

/// A series as a list of a fixed length, which loops unroll over. Lower orders repeat a number.
pub(super) type NumberList = [u8; MAX_ORDER];
