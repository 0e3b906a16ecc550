//! The vector layer: a few operations on 16-bit lanes, once for each instruction set.
//!
//! This is the project's only unsafe code. The x86 vector types are private to this module, and
//! other code meets one only as the type parameter of a kernel, which a [`BackEnd`] starts
//! after the CPU has been checked. So wherever such a type is in use, its instructions exist.

#![allow(unsafe_code)]

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Sub};

use crate::Simd;

/// Implements the operators of a one-field vector type, each from its lanes `a` and `b`.
macro_rules! operators {
    ($vector:ident: $($trait:ident::$method:ident = |$a:ident, $b:ident| $lanes:expr;)*) => {
        $(impl std::ops::$trait for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($lanes)
            }
        })*

        impl std::ops::Not for $vector {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ Self::splat(-1)
            }
        }
    };
}

/// Calls an intrinsic that touches no memory, from a method of an x86 vector type.
#[cfg(target_arch = "x86_64")]
macro_rules! intrinsic {
    ($call:expr) => {
        // SAFETY: the type is in use, so the CPU has its instructions (see the module's comment).
        unsafe { $call }
    };
}

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod lane_set;
mod portable;
pub(crate) mod tile;

pub(crate) use lane_set::LaneSet;

/// The lanes of the widest vector.
pub(crate) const MAX_LANES: usize = 32;

/// The lanes of the narrowest, and of each of the blocks that wider ones consist of.
pub(crate) const TILE: usize = 8;

/// The bytes of such a block.
pub(crate) const RUN: usize = 16;
pub(crate) type Run = [u8; RUN];

/// What a bit counts for in [`Vector::count_beyond_two`].
pub(crate) const COUNT_UNIT: i16 = 512;

/// Signed 16-bit lanes. Arithmetic wraps.
///
/// Every method is `#[inline(always)]`, and so must its callers be, up to [`Kernel::run`]: only
/// there may the compiler use the wider instructions. That rules out closures too.
pub(crate) trait Vector:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    const LANES: usize;

    /// A truth value for each lane.
    type Mask: Copy;

    fn splat(value: i16) -> Self;
    fn lanes(&self) -> &[i16];
    fn lanes_mut(&mut self) -> &mut [i16];
    /// Shifts zeros in from the left.
    fn shifted_right(self, bits: u16) -> Self;
    /// The number of set bits less two, times [`COUNT_UNIT`]. The top seven must be clear.
    fn count_beyond_two(self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// The difference of the lanes as unsigned numbers, or zero where `other` is the greater.
    fn excess_over(self, other: Self) -> Self;
    fn equals(self, other: Self) -> Self::Mask;
    fn is_below(self, other: Self) -> Self::Mask;
    /// `self` where the mask is true, and `otherwise` elsewhere.
    fn where_else(self, mask: Self::Mask, otherwise: Self) -> Self;
    /// `self` where the mask is true, and zero elsewhere.
    fn only_where(self, mask: Self::Mask) -> Self;
    /// Bit `i` tells whether the mask is true in lane `i`.
    fn bits(mask: Self::Mask) -> u32;
    /// The entries of a table at these indices, which must be below [`RUN`].
    fn look_up(table: Run, indices: Run) -> Run;
    /// The words with these low and high bytes.
    fn words_of(lows: Run, highs: Run) -> [[i16; TILE]; 2];

    #[inline(always)]
    fn is_zero(self) -> Self::Mask {
        self.equals(Self::splat(0))
    }

    /// The lanes that have one bit, and zero in the others.
    #[inline(always)]
    fn single(self) -> Self {
        // `x ^ (x - 1)` is the lowest bit of `x` and all beneath it. That exceeds `x - 1` by just
        // that bit, unless `x` has a higher one.
        let less_one = self - Self::splat(1);
        (self ^ less_one).excess_over(less_one)
    }

    // AVX-512 has one instruction for each of these two, which the compiler often misses.

    /// The bits that are in any of the three.
    #[inline(always)]
    fn union([a, b, c]: [Self; 3]) -> Self {
        a | b | c
    }

    /// The bits that are in at least two of the three.
    #[inline(always)]
    fn majority([a, b, c]: [Self; 3]) -> Self {
        a & b | (a | b) & c
    }
}

/// The widest vector of an instruction set, for a puzzle to a lane.
pub(crate) trait PuzzleLanes: Vector {
    /// The inverse of [`bits`](Vector::bits).
    fn mask(bits: u32) -> Self::Mask;
    /// Within each block of [`TILE`] lanes, takes lanes from the two vectors by turns: first
    /// from the lower halves, then from the upper.
    fn interleave(self, other: Self) -> [Self; 2];
    /// Replaces each byte, which must be below [`RUN`], by that entry of the table.
    fn look_up_bytes(self, table: Run) -> Self;
    /// The upper 16 bits of the lanes' product, as unsigned numbers.
    fn high_product(self, other: Self) -> Self;
}

/// Sixteen lanes as four rows of four, of which the upper left nine stand for a grid's boxes.
pub(crate) trait BoxLanes: Vector {
    /// Rotates the first three lanes of each row.
    fn next_in_band(self) -> Self;
    /// Rotates the first three rows.
    fn next_in_stack(self) -> Self;
}

/// Code that is written once for every kind of [`PuzzleLanes`].
pub(crate) trait Kernel {
    fn run<V: PuzzleLanes>(self);
}

/// The same for [`BoxLanes`].
pub(crate) trait BoxKernel {
    fn run<V: BoxLanes>(self);
}

/// An instruction set that this CPU is known to have.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BackEnd(Simd);

impl BackEnd {
    pub(crate) fn detect(simd: Simd) -> Option<Self> {
        let is_present = match simd {
            Simd::Auto => return Some(Self::default()),
            #[cfg(target_arch = "x86_64")]
            Simd::Avx512 => avx512::is_present(),
            #[cfg(target_arch = "x86_64")]
            Simd::Avx2 => avx2::is_present(),
            other => other == Simd::Portable,
        };
        is_present.then_some(Self(simd))
    }

    pub(crate) fn run(self, kernel: impl Kernel) {
        match self.0 {
            // SAFETY: only `detect` makes this value, having found the features.
            #[cfg(target_arch = "x86_64")]
            Simd::Avx512 => unsafe { avx512::run(kernel) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Simd::Avx2 => unsafe { avx2::run(kernel) },
            _ => portable::run(kernel),
        }
    }

    pub(crate) fn run_on_boxes(self, kernel: impl BoxKernel) {
        match self.0 {
            // SAFETY: only `detect` makes these values, and for both it has found AVX2.
            #[cfg(target_arch = "x86_64")]
            Simd::Avx512 | Simd::Avx2 => unsafe { avx2::run_on_boxes(kernel) },
            _ => portable::run_on_boxes(kernel),
        }
    }
}

impl Default for BackEnd {
    /// The widest that is present.
    fn default() -> Self {
        Simd::back_ends().find_map(Self::detect).unwrap_or(Self(Simd::Portable))
    }
}
