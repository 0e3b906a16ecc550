//! Sets of small numbers, and the search for those that are locked together.

use std::ops::{BitAnd, BitOr, BitOrAssign, ControlFlow, Sub, SubAssign};

/// A set of numbers below 64: digits, places in a house, or parallel lines.
///
/// Sets sort by their masks, which is the order in which the scale tries subsets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Bits(pub(crate) u64);

impl Bits {
    pub(crate) const EMPTY: Self = Self(0);

    pub(crate) fn only(member: usize) -> Self {
        Self::only_if(member, true)
    }

    /// All the numbers below a bound, which may be 64 or more.
    pub(crate) fn below(bound: usize) -> Self {
        Self(if bound < 64 { (1 << bound) - 1 } else { u64::MAX })
    }

    /// The member or nothing, without a branch.
    pub(crate) fn only_if(member: usize, condition: bool) -> Self {
        Self(u64::from(condition) << member)
    }

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn is_single(self) -> bool {
        // Subtracting one flips the lowest member and all below it, and must leave nothing above.
        let less_one = self.0.wrapping_sub(1);
        self.0 ^ less_one > less_one
    }

    pub(crate) fn is_pair(self) -> bool {
        self.without_first().is_single()
    }

    pub(crate) fn has_several(self) -> bool {
        !self.without_first().is_empty()
    }

    /// For small counts this beats `len`, which baseline x86-64 has no instruction for.
    pub(crate) fn has_at_most(self, count: usize) -> bool {
        (0..count).fold(self, |rest, _| rest.without_first()).is_empty()
    }

    pub(crate) fn contains(self, member: usize) -> bool {
        self.0 >> member & 1 == 1
    }

    pub(crate) fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub(crate) fn first(self) -> Option<usize> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as usize)
    }

    /// The members of a pair. Those that a smaller set lacks are 63.
    pub(crate) fn first_two(self) -> [usize; 2] {
        [self, self.without_first()].map(|set| (set.0 | 1 << 63).trailing_zeros() as usize)
    }

    pub(crate) fn single(self) -> Option<usize> {
        self.first().filter(|_| self.is_single())
    }

    pub(crate) fn without(self, member: usize) -> Self {
        self - Self::only(member)
    }

    /// The members that pass the test.
    pub(crate) fn filter(self, test: impl Fn(usize) -> bool) -> Self {
        self.iter().fold(Self::EMPTY, |kept, member| kept | Self::only_if(member, test(member)))
    }

    /// The members in ascending order.
    pub(crate) fn iter(self) -> Members {
        Members(self)
    }

    fn without_first(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }
}

impl BitOr for Bits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Bits {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Bits {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for Bits {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for Bits {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl FromIterator<Bits> for Bits {
    /// The union.
    fn from_iter<I: IntoIterator<Item = Bits>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, BitOr::bitor)
    }
}

impl IntoIterator for Bits {
    type Item = usize;
    type IntoIter = Members;

    fn into_iter(self) -> Members {
        self.iter()
    }
}

#[derive(Clone)]
pub(crate) struct Members(Bits);

impl Iterator for Members {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let member = self.0.first()?;
        self.0 = self.0.without_first();
        Some(member)
    }
}

/// The pigeonhole search behind subsets and fish: `count` items whose options, together with
/// those `given`, number exactly `room`. The items may be cells with their digits, digits with
/// their places, or lines with the lines that cross them.
pub(crate) struct SubsetSearch<F> {
    pub(crate) items: Bits,
    pub(crate) options: F,
    pub(crate) count: usize,
    pub(crate) room: usize,
    pub(crate) given: Bits,
}

impl<F: Fn(usize) -> Bits> SubsetSearch<F> {
    /// As many items as options.
    pub(crate) fn exact(count: usize, items: Bits, options: F) -> Self {
        Self { items, options, count, room: count, given: Bits::EMPTY }
    }

    /// Visits each such set of items, and its options, in ascending order of the sets.
    pub(crate) fn each<B>(
        &self,
        mut visit: impl FnMut(Bits, Bits) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let fits = |item| ((self.options)(item) | self.given).has_at_most(self.room);
        let items = self.items.filter(fits);
        self.extend(items, self.count, (Bits::EMPTY, self.given), &mut visit)
    }

    fn extend<B>(
        &self,
        items: Bits,
        missing: usize,
        (chosen, taken): (Bits, Bits),
        visit: &mut impl FnMut(Bits, Bits) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if missing == 0 {
            let is_full = taken.len() == self.room;
            return if is_full { visit(chosen, taken) } else { ControlFlow::Continue(()) };
        }
        // The highest item must leave enough below it.
        for highest in (1..missing).fold(items, |rest, _| rest.without_first()) {
            let taken = taken | (self.options)(highest);
            if taken.has_at_most(self.room) {
                let lower = items & Bits::below(highest);
                self.extend(lower, missing - 1, (chosen | Bits::only(highest), taken), visit)?;
            }
        }
        ControlFlow::Continue(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortcuts_agree_with_counting() {
        for set in (0..64).flat_map(|low| [Bits(low), Bits(low << 58)]) {
            assert_eq!(set.is_single(), set.len() == 1);
            assert_eq!(set.is_pair(), set.len() == 2);
            assert_eq!(set.has_several(), set.len() >= 2);
            assert_eq!(set.has_at_most(3), set.len() <= 3);
        }
    }

    #[test]
    fn subsets_come_in_ascending_order() {
        let options = [0b011, 0b110, 0b111_000, 0b101, 0b011].map(Bits);
        let mut found = Vec::new();
        let _ = SubsetSearch::exact(3, Bits(0b11111), |item| options[item]).each(|items, _| {
            found.push(items.0);
            ControlFlow::<()>::Continue(())
        });
        assert_eq!(found, [0b01011, 0b10011, 0b11001, 0b11010]);
    }
}
