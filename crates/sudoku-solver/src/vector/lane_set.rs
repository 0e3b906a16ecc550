use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use super::traits::{MAX_LANES, PuzzleLanes, Vector};

/// A set of lanes, or of slots. As an iterator, it gives up its members from the lowest.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct LaneSet(u32);

impl LaneSet {
    #[inline(always)]
    pub(crate) fn all<V: Vector>() -> Self {
        Self(u32::MAX >> (u32::BITS as usize - V::LANES))
    }

    #[inline(always)]
    pub(crate) fn from_mask<V: Vector>(mask: V::Mask) -> Self {
        Self(V::bits(mask))
    }

    #[inline(always)]
    pub(crate) fn mask<V: PuzzleLanes>(self) -> V::Mask {
        V::mask(self.0)
    }

    #[inline(always)]
    pub(crate) fn only(lane: usize) -> Self {
        Self(1 << lane)
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub(crate) fn contains(self, lane: usize) -> bool {
        self.0 >> lane & 1 == 1
    }

    #[inline(always)]
    pub(crate) fn len(self) -> u32 {
        self.0.count_ones()
    }
}

impl Iterator for LaneSet {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        // The remainder lets the compiler drop the bounds check wherever this is an index.
        let lowest = (self.0 != 0).then_some(self.0.trailing_zeros() as usize % MAX_LANES);
        self.0 &= self.0.wrapping_sub(1);
        lowest
    }
}

impl BitAnd for LaneSet {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for LaneSet {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for LaneSet {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for LaneSet {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for LaneSet {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
