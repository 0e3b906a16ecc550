//! A number for each lane, with a vector for each of its binary digits.

use std::ops::{BitAnd, Not};

use super::bits::{all, contains, none};
use crate::vector::Vector;

/// The lowest bit comes first. Each bit costs as much as any other, so every sum says how many it
/// needs, and wraps beyond them.
#[derive(Clone, Copy)]
pub(super) struct Number<V, const BITS: usize>(pub(super) [V; BITS]);

impl<V: Vector, const BITS: usize> Number<V, BITS> {
    #[inline(always)]
    pub(super) fn zero() -> Self {
        Self([none(); BITS])
    }

    /// The same number in every lane.
    #[inline(always)]
    pub(super) fn splat(value: usize) -> Self {
        let mut number = Self::zero();
        for (at, bit) in number.0.iter_mut().enumerate() {
            *bit = V::splat(-i16::from(value >> at & 1 == 1));
        }
        number
    }

    /// The number that its highest bits make.
    #[inline(always)]
    pub(super) fn top<const FEWER: usize>(self) -> Number<V, FEWER> {
        let mut top = Number::zero();
        top.0.copy_from_slice(&self.0[BITS - FEWER..]);
        top
    }

    #[inline(always)]
    pub(super) fn plus<const OTHER: usize, const SUM: usize>(
        self,
        other: Number<V, OTHER>,
    ) -> Number<V, SUM> {
        self.plus_shifted(other, 0)
    }

    /// Adds the other number times two to this power.
    #[inline(always)]
    pub(super) fn plus_shifted<const OTHER: usize, const SUM: usize>(
        self,
        other: Number<V, OTHER>,
        power: usize,
    ) -> Number<V, SUM> {
        let (mut sum, mut carry) = (Number::zero(), none());
        for (at, bit) in sum.0.iter_mut().enumerate() {
            [*bit, carry] = match (self.0.get(at), other.0.get(at.wrapping_sub(power))) {
                (Some(&a), Some(&b)) if at == power => [a ^ b, a & b],
                (Some(&a), Some(&b)) => V::add_bits([a, b, carry]),
                (Some(&a), None) | (None, Some(&a)) => [a ^ carry, a & carry],
                (None, None) => [carry, none()],
            };
        }
        sum
    }

    #[inline(always)]
    pub(super) fn less_one_in(self, lanes: V) -> Self {
        self.plus(Self([lanes; BITS]))
    }

    /// The number of one lane.
    #[inline(always)]
    pub(super) fn of_lane(&self, lane: usize) -> usize {
        self.0.iter().rev().fold(0, |number, bit| number << 1 | usize::from(contains(bit, lane)))
    }

    /// The sum of three, with one chain of carries.
    #[inline(always)]
    pub(super) fn sum<const SUM: usize>([a, b, c]: [Self; 3]) -> Number<V, SUM> {
        let (mut ones, mut twos) = (Self::zero(), Self::zero());
        for at in 0..BITS {
            [ones.0[at], twos.0[at]] = V::add_bits([a.0[at], b.0[at], c.0[at]]);
        }
        ones.plus_shifted(twos, 1)
    }

    #[inline(always)]
    pub(super) fn differs_from(self, other: Self) -> V {
        let mut lanes = none();
        for at in 0..BITS {
            lanes = lanes | self.0[at] ^ other.0[at];
        }
        lanes
    }

    #[inline(always)]
    pub(super) fn is(self, value: usize) -> V {
        let mut lanes = all();
        // From the top, so that tests for neighbouring values share their first steps.
        for at in (0..BITS).rev() {
            lanes = lanes & if value >> at & 1 == 1 { self.0[at] } else { !self.0[at] };
        }
        lanes
    }

    #[inline(always)]
    pub(super) fn is_above(self, other: Self) -> V {
        let mut lanes = self.0[0] & !other.0[0];
        for at in 1..BITS {
            lanes = V::majority([self.0[at], !other.0[at], lanes]);
        }
        lanes
    }

    /// `self` in these lanes, and `otherwise` in the others.
    #[inline(always)]
    pub(super) fn where_else(self, lanes: V, mut otherwise: Self) -> Self {
        for at in 0..BITS {
            otherwise.0[at] = self.0[at].in_bits_else(lanes, otherwise.0[at]);
        }
        otherwise
    }
}

/// The greatest number of its size, less this one.
impl<V: Vector, const BITS: usize> Not for Number<V, BITS> {
    type Output = Self;

    #[inline(always)]
    fn not(mut self) -> Self {
        for bit in &mut self.0 {
            *bit = !*bit;
        }
        self
    }
}

/// The number in these lanes, and zero in the others.
impl<V: Vector, const BITS: usize> BitAnd<V> for Number<V, BITS> {
    type Output = Self;

    #[inline(always)]
    fn bitand(mut self, lanes: V) -> Self {
        for bit in &mut self.0 {
            *bit = *bit & lanes;
        }
        self
    }
}
