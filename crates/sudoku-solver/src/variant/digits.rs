//! Arithmetic on a set of digits in each lane. Bit 0 is the digit 1, and its *position* is 0.

use sudoku_grid::primitives::Mask;

use crate::vector::{PuzzleLanes, Run};

/// The position of the highest digit that a lane has room for.
pub(super) const TOP: i16 = 15;

/// Its top four bits differ for each distance that it is shifted left.
const DE_BRUIJN: i16 = 0x09af;

/// The distance, for each value of those four bits.
const DISTANCES: Run = [0, 1, 2, 5, 3, 9, 6, 11, 15, 4, 8, 10, 14, 7, 13, 12];
const BIT_COUNTS: Run = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
const REVERSED_NIBBLES: Run = [0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15];
const BITS_OF_A_BYTE: Run = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];

pub(super) trait DigitLanes: PuzzleLanes {
    #[inline(always)]
    fn of(digits: Mask) -> Self {
        Self::splat(digits as i16)
    }

    /// All bits in the lanes that have no digit.
    #[inline(always)]
    fn if_empty(self) -> Self {
        Self::splat(-1).only_where(self.is_zero())
    }

    /// All bits in the lanes that have at most one digit.
    #[inline(always)]
    fn if_settled(self) -> Self {
        self.without_lowest().if_empty()
    }

    /// These digits, or the others where there are none.
    #[inline(always)]
    fn or_else(self, others: Self) -> Self {
        self | others.only_where(self.is_zero())
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & (self - Self::splat(1))
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        self & (Self::splat(0) - self)
    }

    /// The lowest digit, and every bit above it.
    #[inline(always)]
    fn lowest_and_above(self) -> Self {
        self | (Self::splat(0) - self)
    }

    /// The position of a lone digit, and 0 for none.
    #[inline(always)]
    fn position(self) -> Self {
        (self * Self::splat(DE_BRUIJN)).shifted_right(12).look_up_bytes(DISTANCES)
    }

    /// The digit at a position, or at the nearest that exists.
    #[inline(always)]
    fn at(position: Self) -> Self {
        let position = position.max(Self::splat(0)).min(Self::splat(TOP));
        // Both bytes look the position up, the high one with its 8 flipped.
        ((position * Self::splat(0x0101)) ^ Self::splat(0x0800)).look_up_bytes(BITS_OF_A_BYTE)
    }

    /// The digits from one position to another.
    #[inline(always)]
    fn between(first: Self, last: Self) -> Self {
        let last = Self::at(last);
        (last + last - Self::splat(1)) & (Self::splat(0) - Self::at(first))
    }

    #[inline(always)]
    fn count(self) -> Self {
        let of_bytes = if Self::LOOKS_UP_AT_ONCE {
            let [low, high] = self.look_up_nibbles(BIT_COUNTS);
            low + high
        } else {
            let nibbles = self.count_in_nibbles();
            (nibbles + nibbles.shifted_right(4)) & Self::splat(0x0f0f)
        };
        (of_bytes * Self::splat(0x0101)).shifted_right(8)
    }

    /// Takes each position from [`TOP`].
    #[inline(always)]
    fn reversed(self) -> Self {
        let [low, high] = self.look_up_nibbles(REVERSED_NIBBLES);
        let bytes = (low * Self::splat(16)) | high;
        (bytes * Self::splat(256)) | bytes.shifted_right(8)
    }

    /// The entries for the low half of each byte, and for the high.
    #[inline(always)]
    fn look_up_nibbles(self, table: Run) -> [Self; 2] {
        let nibbles = Self::splat(0x0f0f);
        [
            (self & nibbles).look_up_bytes(table),
            (self.shifted_right(4) & nibbles).look_up_bytes(table),
        ]
    }
}

impl<V: PuzzleLanes> DigitLanes for V {}

/// A distance for each lane to move its digits by. Vectors cannot shift each lane by itself, so
/// this multiplies: the low half of a product is a shift up, and the high half a shift down.
#[derive(Clone, Copy)]
pub(super) struct Shift<V> {
    up: V,
    down: V,
}

impl<V: PuzzleLanes> Shift<V> {
    /// A distance of more than [`TOP`] either way gives some digits or none.
    #[inline(always)]
    pub(super) fn by(distance: V) -> Self {
        let factor = V::at(distance & V::splat(TOP));
        let down = factor.only_where(distance.is_below(V::splat(0)));
        Self { up: factor ^ down, down }
    }

    #[inline(always)]
    pub(super) fn of(self, digits: V) -> V {
        (digits * self.up) | digits.high_product(self.down)
    }
}
