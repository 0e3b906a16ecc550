//! Sixteen lanes. A mask is a vector whose true lanes are all ones.

use std::arch::x86_64::*;

use super::boxes::{BoxKernel, Boxes};
use super::traits::{COUNT_UNIT, Kernel, PuzzleLanes, Run, TILE, Vector};

pub(super) fn is_present() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub(super) fn run(kernel: impl Kernel) {
    kernel.run::<Avx2>();
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub(super) fn run_on_boxes(kernel: impl BoxKernel) {
    kernel.run::<Avx2>();
}

#[derive(Clone, Copy)]
pub(super) struct Avx2(__m256i);

operators! { Avx2:
    Add::add = |a, b| intrinsic!(_mm256_add_epi16(a, b));
    Sub::sub = |a, b| intrinsic!(_mm256_sub_epi16(a, b));
    Mul::mul = |a, b| intrinsic!(_mm256_mullo_epi16(a, b));
    BitAnd::bitand = |a, b| intrinsic!(_mm256_and_si256(a, b));
    BitOr::bitor = |a, b| intrinsic!(_mm256_or_si256(a, b));
    BitXor::bitxor = |a, b| intrinsic!(_mm256_xor_si256(a, b));
}

impl Vector for Avx2 {
    const LANES: usize = 16;

    type Mask = __m256i;

    #[inline(always)]
    fn splat(value: i16) -> Self {
        Self(intrinsic!(_mm256_set1_epi16(value)))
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
        Self(intrinsic!(_mm256_srl_epi16(self.0, _mm_cvtsi32_si128(bits.into()))))
    }

    #[inline(always)]
    fn count_beyond_two(self) -> Self {
        // Each byte is looked up by its low four bits. Its top bit, if set, would give zero. The
        // entries are in halves, so that each of the four can take its share of the two.
        let table: [i8; 32] = std::array::from_fn(|byte| 2 * (byte % 16).count_ones() as i8 - 1);
        let table = bytemuck::must_cast(table);
        let (low, high) = (self & Self::splat(0x010f), self.shifted_right(4));
        let low = intrinsic!(_mm256_shuffle_epi8(table, low.0));
        let high = intrinsic!(_mm256_shuffle_epi8(table, high.0));
        let bytes = intrinsic!(_mm256_add_epi8(low, high));
        let factors = Self::splat(i16::from_ne_bytes([(COUNT_UNIT / 4) as u8; 2]));
        let half = Self(intrinsic!(_mm256_maddubs_epi16(factors.0, bytes)));
        half + half
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(intrinsic!(_mm256_min_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(intrinsic!(_mm256_max_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn excess_over(self, other: Self) -> Self {
        Self(intrinsic!(_mm256_subs_epu16(self.0, other.0)))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self::Mask {
        intrinsic!(_mm256_cmpeq_epi16(self.0, other.0))
    }

    #[inline(always)]
    fn is_below(self, other: Self) -> Self::Mask {
        intrinsic!(_mm256_cmpgt_epi16(other.0, self.0))
    }

    #[inline(always)]
    fn where_else(self, mask: Self::Mask, otherwise: Self) -> Self {
        Self(intrinsic!(_mm256_blendv_epi8(otherwise.0, self.0, mask)))
    }

    #[inline(always)]
    fn only_where(self, mask: Self::Mask) -> Self {
        self & Self(mask)
    }

    #[inline(always)]
    fn bits(mask: Self::Mask) -> u32 {
        let (low, high) =
            intrinsic!((_mm256_castsi256_si128(mask), _mm256_extracti128_si256::<1>(mask)));
        intrinsic!(_mm_movemask_epi8(_mm_packs_epi16(low, high))) as u32
    }

    #[inline(always)]
    fn look_up(table: Run, indices: Run) -> Run {
        let [table, indices] = bytemuck::must_cast([table, indices]);
        bytemuck::must_cast(intrinsic!(_mm_shuffle_epi8(table, indices)))
    }

    #[inline(always)]
    fn words_of(lows: Run, highs: Run) -> [[i16; TILE]; 2] {
        let [lows, highs] = bytemuck::must_cast([lows, highs]);
        bytemuck::must_cast(intrinsic!([
            _mm_unpacklo_epi8(lows, highs),
            _mm_unpackhi_epi8(lows, highs)
        ]))
    }
}

impl PuzzleLanes for Avx2 {
    #[inline(always)]
    fn mask(bits: u32) -> Self::Mask {
        let own = Self(bytemuck::must_cast::<[u16; 16], _>(std::array::from_fn(|lane| 1 << lane)));
        (Self::splat(bits as i16) & own).equals(own)
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        let lower = intrinsic!(_mm256_unpacklo_epi16(self.0, other.0));
        [Self(lower), Self(intrinsic!(_mm256_unpackhi_epi16(self.0, other.0)))]
    }

    #[inline(always)]
    fn look_up_bytes(self, table: Run) -> Self {
        let tables = bytemuck::must_cast([table; 2]);
        Self(intrinsic!(_mm256_shuffle_epi8(tables, self.0)))
    }

    #[inline(always)]
    fn high_product(self, other: Self) -> Self {
        Self(intrinsic!(_mm256_mulhi_epu16(self.0, other.0)))
    }
}

/// Of four things, picks the second, third, first and fourth; two bits each, from the right.
const ROTATE_THREE: i32 = 0b11_00_10_01;

impl Boxes for Avx2 {
    #[inline(always)]
    fn next_in_band(self) -> Self {
        let even_rows = intrinsic!(_mm256_shufflelo_epi16::<ROTATE_THREE>(self.0));
        Self(intrinsic!(_mm256_shufflehi_epi16::<ROTATE_THREE>(even_rows)))
    }

    #[inline(always)]
    fn next_in_stack(self) -> Self {
        Self(intrinsic!(_mm256_permute4x64_epi64::<ROTATE_THREE>(self.0)))
    }
}
