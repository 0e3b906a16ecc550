//! Eight or sixteen lanes, which `wide` maps to SSE2, NEON or simd128, as the build's target allows.

use wide::{i16x8, i16x16, u8x16, u16x8, u16x16, u64x4};

use super::boxes::Boxes;
use super::traits::{COUNT_UNIT, Kernel, PuzzleLanes, RUN, Run, TILE, Vector};

pub(super) fn run(kernel: impl Kernel) {
    kernel.run::<Portable>();
}

macro_rules! vector {
    ($vector:ident, $wide:ident, $unsigned:ident, $lanes:literal) => {
        #[derive(Clone, Copy)]
        pub(super) struct $vector(pub(super) $wide);

        operators! { $vector:
            Add::add = |a, b| a + b;
            Sub::sub = |a, b| a - b;
            Mul::mul = |a, b| a * b;
            BitAnd::bitand = |a, b| a & b;
            BitOr::bitor = |a, b| a | b;
            BitXor::bitxor = |a, b| a ^ b;
        }

        impl Vector for $vector {
            const LANES: usize = $lanes;
            const LOOKS_UP_AT_ONCE: bool =
                !cfg!(target_feature = "sse2") || cfg!(target_feature = "ssse3");

            type Mask = $wide;

            #[inline(always)]
            fn splat(value: i16) -> Self {
                Self($wide::splat(value))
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
            fn shifted_right(self, bits: u16) -> Self {
                let unsigned: $unsigned = bytemuck::must_cast(self.0);
                Self(bytemuck::must_cast(unsigned >> u32::from(bits)))
            }

            #[inline(always)]
            fn count_beyond_two(self) -> Self {
                // A product adds the nibbles up in the top one.
                let count = (self.count_in_nibbles() * Self::splat(0x1111)).shifted_right(12);
                (count - Self::splat(2)) * Self::splat(COUNT_UNIT)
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
            fn excess_over(self, other: Self) -> Self {
                let [a, b]: [$unsigned; 2] = bytemuck::must_cast([self.0, other.0]);
                Self(bytemuck::must_cast(a.saturating_sub(b)))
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
            fn bits(mask: Self::Mask) -> u32 {
                mask.to_bitmask()
            }

            #[inline(always)]
            fn look_up(table: Run, indices: Run) -> Run {
                u8x16::from_array(table).shuffle(u8x16::from_array(indices)).to_array()
            }

            #[inline(always)]
            fn words_of(lows: Run, highs: Run) -> [[i16; TILE]; 2] {
                bytemuck::must_cast::<[i16; RUN], _>(std::array::from_fn(|at| {
                    i16::from_le_bytes([lows[at], highs[at]])
                }))
            }
        }
    };
}

vector!(Portable, i16x8, u16x8, 8);
vector!(Sixteen, i16x16, u16x16, 16);

impl PuzzleLanes for Portable {
    #[inline(always)]
    fn mask(bits: u32) -> Self::Mask {
        let own = Self(i16x8::from(std::array::from_fn::<_, 8, _>(|lane| 1 << lane)));
        (Self::splat(bits as i16) & own).equals(own)
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        [Self(self.0.interleave_low(other.0)), Self(self.0.interleave_high(other.0))]
    }

    #[inline(always)]
    fn look_up_bytes(self, table: Run) -> Self {
        Self(bytemuck::must_cast(Self::look_up(table, bytemuck::must_cast(self.0))))
    }

    #[inline(always)]
    fn high_product(self, other: Self) -> Self {
        let [a, b]: [u16x8; 2] = bytemuck::must_cast([self.0, other.0]);
        Self(bytemuck::must_cast(a.mul_keep_high(b)))
    }
}

impl Boxes for Sixteen {
    #[inline(always)]
    fn next_in_band(self) -> Self {
        // In whole rows, as the compiler makes poor work of moving single lanes.
        let rows: u64x4 = bytemuck::must_cast(self.0);
        let (first, second_and_third) = (rows << 48_u32 >> 16_u32, rows << 16_u32 >> 32_u32);
        Self(bytemuck::must_cast(second_and_third | first))
    }

    #[inline(always)]
    fn next_in_stack(self) -> Self {
        let [a, b, c, spare]: [u64; 4] = bytemuck::must_cast(self.0);
        Self(bytemuck::must_cast([b, c, a, spare]))
    }
}
