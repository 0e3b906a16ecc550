//! Vectors with a place for each box of one grid.

use super::sets::{ALL_DIGITS, Sets};
use super::traits::Vector;

/// Something for each of the nine boxes.
pub(crate) trait Boxes: Copy {
    /// Gives each box what the next one of its band has, and the last what the first has.
    fn next_in_band(self) -> Self;
    /// The same for its stack.
    fn next_in_stack(self) -> Self;
}

/// Sixteen lanes as four rows of four, of which the upper left nine stand for the boxes.
pub(crate) trait BoxLanes: Boxes + Vector {}

impl<V: Boxes + Vector> BoxLanes for V {}

/// A bit for each of those nine.
const LANES_IN_USE: u32 = 0b0000_0111_0111_0111;

/// A set of digits for each box. Whatever else the vector has room for stays zero.
pub(crate) trait BoxSets: Boxes + Sets {
    type Lanes: BoxLanes;

    fn from_lanes(lanes: Self::Lanes) -> Self;
    fn to_lanes(self) -> Self::Lanes;
    fn is_same(self, other: Self) -> bool;
    /// Whether every box has every digit.
    fn is_full(self) -> bool;
    /// Whether some box has no digit in one of these.
    fn has_empty(all: &[Self]) -> bool;
}

impl<V: BoxLanes> BoxSets for V {
    type Lanes = V;

    #[inline(always)]
    fn from_lanes(lanes: V) -> V {
        lanes
    }

    #[inline(always)]
    fn to_lanes(self) -> V {
        self
    }

    #[inline(always)]
    fn is_same(self, other: Self) -> bool {
        V::bits(self.equals(other)) & LANES_IN_USE == LANES_IN_USE
    }

    #[inline(always)]
    fn is_full(self) -> bool {
        self.is_same(V::splat(ALL_DIGITS))
    }

    #[inline(always)]
    fn has_empty(all: &[Self]) -> bool {
        let mut least = V::splat(i16::MAX);
        for &sets in all {
            least = least.min(sets);
        }
        V::bits(least.is_zero()) & LANES_IN_USE != 0
    }
}

/// Code that is written once for every kind of [`BoxSets`].
pub(crate) trait BoxKernel {
    fn run<B: BoxSets>(self);
}
