//! Counting a cell's candidates, in every lane at once.

use crate::vector::Vector;

/// Clears each lane's lowest set bit, which leaves zero in a cell that has no choice.
#[inline(always)]
pub(super) fn without_lowest<V: Vector>(digits: V) -> V {
    digits & (digits - V::splat(1))
}

/// In place of a number of candidates: any above one.
pub(super) const SEVERAL: usize = 0;

#[inline(always)]
pub(super) fn has<V: Vector, const N: usize>(mut digits: V) -> V::Mask {
    if N == SEVERAL {
        return V::splat(0).is_below(without_lowest(digits));
    }
    for _ in 1..N {
        digits = without_lowest(digits);
    }
    // `x ^ (x - 1)` is the lowest bit of `x` and all beneath it. That exceeds `x - 1` just when
    // `x` has a bit and no higher one.
    let less_one = digits - V::splat(1);
    less_one.is_below(digits ^ less_one)
}
