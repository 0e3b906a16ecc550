//! Sets of digits side by side, whether each has a lane or is [packed](super::packed) with others.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::traits::Vector;

/// A bit for each digit of a 9x9 grid.
pub(crate) type Digits = i16;

pub(crate) const ALL_DIGITS: Digits = 0x1ff;

/// All that deduction needs of a vector.
pub(crate) trait Sets:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    /// The sets that have one digit, and no digit in the others.
    fn singles(self) -> Self;
    /// Each set, or that of `all` in place of an empty one. `all` must hold every digit of `self`.
    fn or_where_empty(self, all: Self) -> Self;
    /// The digits that are in any of the three.
    fn in_any(three: [Self; 3]) -> Self;
    /// The digits that are in at least two of the three.
    fn in_several(three: [Self; 3]) -> Self;
}

impl<V: Vector> Sets for V {
    #[inline(always)]
    fn singles(self) -> Self {
        self.single()
    }

    #[inline(always)]
    fn or_where_empty(self, all: Self) -> Self {
        all.where_else(self.is_zero(), self)
    }

    #[inline(always)]
    fn in_any(three: [Self; 3]) -> Self {
        V::union(three)
    }

    #[inline(always)]
    fn in_several(three: [Self; 3]) -> Self {
        V::majority(three)
    }
}
