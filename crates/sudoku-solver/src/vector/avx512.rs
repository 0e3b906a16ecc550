//! Thirty-two lanes. Nothing newer than the first AVX-512 server CPUs is needed.

use std::arch::x86_64::*;

use super::traits::{COUNT_UNIT, Kernel, PuzzleLanes, Run, TILE, Vector};

pub(super) fn is_present() -> bool {
    super::avx2::is_present()
        && is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
}

#[target_feature(enable = "avx512f,avx512bw,bmi1,bmi2,popcnt")]
pub(super) fn run(kernel: impl Kernel) {
    kernel.run::<Avx512>();
}

#[derive(Clone, Copy)]
struct Avx512(__m512i);

operators! { Avx512:
    Add::add = |a, b| intrinsic!(_mm512_add_epi16(a, b));
    Sub::sub = |a, b| intrinsic!(_mm512_sub_epi16(a, b));
    Mul::mul = |a, b| intrinsic!(_mm512_mullo_epi16(a, b));
    BitAnd::bitand = |a, b| intrinsic!(_mm512_and_si512(a, b));
    BitOr::bitor = |a, b| intrinsic!(_mm512_or_si512(a, b));
    BitXor::bitxor = |a, b| intrinsic!(_mm512_xor_si512(a, b));
}

// The three inputs of a truth table of eight rows. Logic on them gives that logic's own table.
const A: i32 = 0b1111_0000;
const B: i32 = 0b1100_1100;
const C: i32 = 0b1010_1010;

impl Avx512 {
    /// Any function of three bits, in every place at once.
    #[inline(always)]
    fn logic<const TABLE: i32>(a: Self, b: Self, c: Self) -> Self {
        Self(intrinsic!(_mm512_ternarylogic_epi32::<TABLE>(a.0, b.0, c.0)))
    }
}

impl Vector for Avx512 {
    const LANES: usize = 32;

    type Mask = __mmask32;

    #[inline(always)]
    fn splat(value: i16) -> Self {
        Self(intrinsic!(_mm512_set1_epi16(value)))
    }

    #[inline(always)]
    fn lanes(&self) -> &[i16] {
        bytemuck::must_cast_ref::<_, [i16; Self::LANES]>(&self.0)
    }

    #[inline(always)]
    fn lanes_mut(&mut self) -> &mut [i16] {
        bytemuck::must_cast_mut::<_, [i16; Self::LANES]>(&mut self.0)
    }

    #[inline(always)]
    fn shifted_right(self, bits: u16) -> Self {
        Self(intrinsic!(_mm512_srl_epi16(self.0, _mm_cvtsi32_si128(bits.into()))))
    }

    #[inline(always)]
    fn count_beyond_two(self) -> Self {
        // Each lane is looked up by its low five bits.
        let table: [i16; 32] =
            std::array::from_fn(|bits| COUNT_UNIT * (bits.count_ones() as i16 - 1));
        let (table, high) = (bytemuck::must_cast(table), self.shifted_right(5));
        let low = Self(intrinsic!(_mm512_permutexvar_epi16(self.0, table)));
        low + Self(intrinsic!(_mm512_permutexvar_epi16(high.0, table)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(intrinsic!(_mm512_min_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(intrinsic!(_mm512_max_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn excess_over(self, other: Self) -> Self {
        Self(intrinsic!(_mm512_subs_epu16(self.0, other.0)))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self::Mask {
        intrinsic!(_mm512_cmpeq_epi16_mask(self.0, other.0))
    }

    #[inline(always)]
    fn is_below(self, other: Self) -> Self::Mask {
        intrinsic!(_mm512_cmplt_epi16_mask(self.0, other.0))
    }

    #[inline(always)]
    fn where_else(self, mask: Self::Mask, otherwise: Self) -> Self {
        Self(intrinsic!(_mm512_mask_mov_epi16(otherwise.0, mask, self.0)))
    }

    #[inline(always)]
    fn only_where(self, mask: Self::Mask) -> Self {
        Self(intrinsic!(_mm512_maskz_mov_epi16(mask, self.0)))
    }

    #[inline(always)]
    fn bits(mask: Self::Mask) -> u32 {
        mask
    }

    #[inline(always)]
    fn look_up(table: Run, indices: Run) -> Run {
        super::avx2::Avx2::look_up(table, indices)
    }

    #[inline(always)]
    fn words_of(lows: Run, highs: Run) -> [[i16; TILE]; 2] {
        super::avx2::Avx2::words_of(lows, highs)
    }

    #[inline(always)]
    fn union([a, b, c]: [Self; 3]) -> Self {
        Self::logic::<{ A | B | C }>(a, b, c)
    }

    #[inline(always)]
    fn add_bits([a, b, c]: [Self; 3]) -> [Self; 2] {
        // The instruction overwrites an input. With the twos taken from the ones, none needs a copy.
        let ones = Self::logic::<{ A ^ B ^ C }>(a, b, c);
        [ones, Self::logic::<{ A & B | (A ^ B) & !C }>(a, b, ones)]
    }

    #[inline(always)]
    fn or_both(self, a: Self, b: Self) -> Self {
        Self::logic::<{ A | B & C }>(self, a, b)
    }

    #[inline(always)]
    fn unless_both(self, a: Self, b: Self) -> Self {
        Self::logic::<{ A & !(B & C) }>(self, a, b)
    }

    #[inline(always)]
    fn majority([a, b, c]: [Self; 3]) -> Self {
        Self::logic::<{ A & B | A & C | B & C }>(a, b, c)
    }
}

impl PuzzleLanes for Avx512 {
    #[inline(always)]
    fn mask(bits: u32) -> Self::Mask {
        bits
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        let lower = intrinsic!(_mm512_unpacklo_epi16(self.0, other.0));
        [Self(lower), Self(intrinsic!(_mm512_unpackhi_epi16(self.0, other.0)))]
    }

    #[inline(always)]
    fn look_up_bytes(self, table: Run) -> Self {
        let tables = bytemuck::must_cast([table; 4]);
        Self(intrinsic!(_mm512_shuffle_epi8(tables, self.0)))
    }

    #[inline(always)]
    fn high_product(self, other: Self) -> Self {
        Self(intrinsic!(_mm512_mulhi_epu16(self.0, other.0)))
    }
}
