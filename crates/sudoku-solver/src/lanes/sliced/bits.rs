//! A vector as a set of one-bit lanes.

use crate::vector::{MAX_LANES, Vector};

/// The bits of each of a vector's words.
pub(super) const WORD_BITS: usize = 16;

#[inline(always)]
pub(super) fn lane_count<V: Vector>() -> usize {
    V::LANES * WORD_BITS
}

#[inline(always)]
pub(super) fn none<V: Vector>() -> V {
    V::splat(0)
}

#[inline(always)]
pub(super) fn all<V: Vector>() -> V {
    V::splat(-1)
}

/// The set in ordinary numbers, which end in empty ones where the vector is narrow.
#[inline(always)]
fn parts<V: Vector>(set: V) -> [u64; MAX_LANES / 4] {
    let mut parts = [0; _];
    for (part, words) in parts.iter_mut().zip(set.lanes().as_chunks::<4>().0) {
        *part = u64::from_le(bytemuck::must_cast(words.map(i16::to_le)));
    }
    parts
}

#[inline(always)]
pub(super) fn count<V: Vector>(set: V) -> usize {
    parts(set).iter().map(|part| part.count_ones() as usize).sum()
}

/// The members of a set, from the lowest.
#[inline(always)]
pub(super) fn members<V: Vector>(set: V) -> Members {
    Members { parts: parts(set).into_iter().enumerate(), first: 0, rest: 0 }
}

pub(super) struct Members {
    parts: std::iter::Enumerate<std::array::IntoIter<u64, { MAX_LANES / 4 }>>,
    first: usize,
    rest: u64,
}

impl Iterator for Members {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.rest == 0 {
            let (at, part) = self.parts.next()?;
            (self.first, self.rest) = (64 * at, part);
        }
        let lane = self.first + self.rest.trailing_zeros() as usize;
        self.rest &= self.rest - 1;
        Some(lane)
    }
}

#[inline(always)]
pub(super) fn contains<V: Vector>(set: &V, lane: usize) -> bool {
    set.lanes()[lane / WORD_BITS] >> (lane % WORD_BITS) & 1 == 1
}

/// Removes one lane from a set.
#[inline(always)]
pub(super) fn remove<V: Vector>(set: &mut V, lane: usize) {
    set.lanes_mut()[lane / WORD_BITS] &= !(1 << (lane % WORD_BITS));
}

/// An array that is too large for some threads' stacks.
#[inline(always)]
pub(super) fn boxed<T: Clone, const LENGTH: usize>(item: T) -> Box<[T; LENGTH]> {
    vec![item; LENGTH].try_into().unwrap_or_else(|_| unreachable!("the lengths agree"))
}
