//! The sets of all nine boxes in 128 bits, where nine 16-bit lanes would take two registers.
//!
//! Each 32-bit lane holds a band, and the fourth is spare:
//!
//! ```text
//!    31 30  29  28       20  19  18       10   9   8         0
//!   +-----+---+------------+---+------------+---+-------------+
//!   |  -  | c | right box  | c | middle box | c |  left box   |    c takes a carry
//!   +-----+---+------------+---+------------+---+-------------+
//! ```
//!
//! Adding 511 to a set takes one from it, and carries just if it was not empty. That stands in for
//! both subtraction and comparison.

use wide::u32x4;

use super::boxes::{BoxSets, Boxes};
use super::portable::Sixteen;
use super::sets::{ALL_DIGITS, Sets};

const DIGIT_BITS: u32 = 9;
/// The bits of a set and its carry.
const FIELD: u32 = DIGIT_BITS + 1;

const LEFT: u32x4 = u32x4::splat(ALL_DIGITS as u32);
const ONES: u32x4 = in_each_box(1);
const FULL: u32x4 = in_each_box(ALL_DIGITS as u32);
const CARRIES: u32x4 = in_each_box(1 << DIGIT_BITS);

const fn in_each_box(field: u32) -> u32x4 {
    let band = field | field << FIELD | field << (2 * FIELD);
    u32x4::from_array([band, band, band, 0])
}

#[derive(Clone, Copy)]
pub(super) struct Packed(u32x4);

operators! { Packed:
    BitAnd::bitand = |a, b| a & b;
    BitOr::bitor = |a, b| a | b;
    BitXor::bitxor = |a, b| a ^ b;
}

impl Packed {
    #[inline(always)]
    fn splat(bits: i32) -> Self {
        Self(u32x4::splat(bits as u32))
    }

    /// Every digit for each empty set. The others get just their carry bit.
    #[inline(always)]
    fn full_where_empty(self) -> Self {
        Self((((self.0 + FULL) >> DIGIT_BITS) & ONES) + FULL)
    }
}

impl Sets for Packed {
    #[inline(always)]
    fn singles(self) -> Self {
        let without_lowest = Self(self.0 & (self.0 + FULL));
        self & without_lowest.full_where_empty()
    }

    #[inline(always)]
    fn or_where_empty(self, all: Self) -> Self {
        self | all & self.full_where_empty()
    }

    #[inline(always)]
    fn in_any([a, b, c]: [Self; 3]) -> Self {
        a | b | c
    }

    #[inline(always)]
    fn in_several([a, b, c]: [Self; 3]) -> Self {
        a & b | (a | b) & c
    }
}

impl Boxes for Packed {
    #[inline(always)]
    fn next_in_band(self) -> Self {
        Self((self.0 >> FIELD | self.0 << (2 * FIELD)) & FULL)
    }

    #[inline(always)]
    fn next_in_stack(self) -> Self {
        let [first, second, third, spare] = self.0.to_array();
        Self(u32x4::from_array([second, third, first, spare]))
    }
}

impl BoxSets for Packed {
    type Lanes = Sixteen;

    #[inline(always)]
    fn from_lanes(lanes: Sixteen) -> Self {
        let [a, e, b, f, c, g, d, h]: [u32; 8] = bytemuck::must_cast(lanes.0);
        let (left_and_middle, right) =
            (u32x4::from_array([a, b, c, d]), u32x4::from_array([e, f, g, h]));
        let (left, middle) = (left_and_middle & LEFT, left_and_middle >> 16_u32);
        Self(left | middle << FIELD | right << (2 * FIELD))
    }

    #[inline(always)]
    fn to_lanes(self) -> Sixteen {
        let (left, middle) = (self.0 & LEFT, self.0 >> FIELD & LEFT);
        let [a, b, c, d] = (left | middle << 16_u32).to_array();
        let [e, f, g, h] = (self.0 >> (2 * FIELD)).to_array();
        Sixteen(bytemuck::must_cast([a, e, b, f, c, g, d, h]))
    }

    #[inline(always)]
    fn is_same(self, other: Self) -> bool {
        self.0.simd_eq(other.0).all()
    }

    #[inline(always)]
    fn is_full(self) -> bool {
        self.is_same(Self(FULL))
    }

    #[inline(always)]
    fn has_empty(all: &[Self]) -> bool {
        let carries = all.iter().fold(CARRIES, |carries, sets| carries & (sets.0 + FULL));
        !Self(carries).is_same(Self(CARRIES))
    }
}
