//! Eight lanes, which `wide` maps to SSE2, NEON or simd128, as the build's target allows.

use wide::i16x8;

use super::{Kernel, Vector};

pub(super) fn run(kernel: impl Kernel) {
    kernel.run::<Portable>();
}

#[derive(Clone, Copy)]
struct Portable(i16x8);

operators! { Portable:
    Add::add = |a, b| a + b;
    Sub::sub = |a, b| a - b;
    BitAnd::bitand = |a, b| a & b;
    BitOr::bitor = |a, b| a | b;
    BitXor::bitxor = |a, b| a ^ b;
}

impl Vector for Portable {
    const LANES: usize = 8;

    type Mask = i16x8;

    #[inline(always)]
    fn splat(value: i16) -> Self {
        Self(i16x8::splat(value))
    }

    #[inline(always)]
    fn lanes(&self) -> &[i16] {
        self.0.as_array()
    }

    #[inline(always)]
    fn lanes_mut(&mut self) -> &mut [i16] {
        self.0.as_mut_array()
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self::Mask {
        self.0.simd_eq(other.0)
    }

    #[inline(always)]
    fn is_below(self, other: Self) -> Self::Mask {
        self.0.simd_lt(other.0)
    }

    #[inline(always)]
    fn where_else(self, mask: Self::Mask, otherwise: Self) -> Self {
        Self(mask.select(self.0, otherwise.0))
    }

    #[inline(always)]
    fn only_where(self, mask: Self::Mask) -> Self {
        self & Self(mask)
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        [Self(self.0.interleave_low(other.0)), Self(self.0.interleave_high(other.0))]
    }

    #[inline(always)]
    fn bits(mask: Self::Mask) -> u32 {
        mask.to_bitmask()
    }
}
