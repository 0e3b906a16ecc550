//! What every back end offers, and what runs on one.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Sub};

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
    /// Whether [`look_up`](Self::look_up) is one instruction. SSE2 goes byte by byte.
    const LOOKS_UP_AT_ONCE: bool = true;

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

    /// Counts the bits of each pair, and then of each nibble.
    #[inline(always)]
    fn count_in_nibbles(self) -> Self {
        let pairs = self - (self.shifted_right(1) & Self::splat(0x5555));
        (pairs & Self::splat(0x3333)) + (pairs.shifted_right(2) & Self::splat(0x3333))
    }

    /// The bits of `self` where those of the mask are set, and of `otherwise` elsewhere.
    #[inline(always)]
    fn in_bits_else(self, mask: Self, otherwise: Self) -> Self {
        otherwise ^ (self ^ otherwise) & mask
    }

    // AVX-512 has one instruction for each of these, which the compiler often misses.

    /// Adds up the three bits in each place. Returns the ones of the sums, and the twos.
    #[inline(always)]
    fn add_bits([a, b, c]: [Self; 3]) -> [Self; 2] {
        [a ^ b ^ c, a & b | (a ^ b) & c]
    }

    /// `self | a & b`.
    #[inline(always)]
    fn or_both(self, a: Self, b: Self) -> Self {
        self | a & b
    }

    /// `self & !(a & b)`.
    #[inline(always)]
    fn unless_both(self, a: Self, b: Self) -> Self {
        self & !(a & b)
    }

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

/// Code that is written once for every kind of [`PuzzleLanes`].
pub(crate) trait Kernel {
    fn run<V: PuzzleLanes>(self);
}
