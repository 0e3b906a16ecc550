use std::ops::{BitAndAssign, BitOrAssign};

const WORDS: usize = 6;

/// The positions of the bits that are set, from the lowest.
#[inline]
pub(super) fn ones(mut bits: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// A set of indices, of a fixed width so that its operators become a few vector instructions.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(super) struct Set([u64; WORDS]);

impl Set {
    pub(super) const WORDS: usize = WORDS;
    /// Room for the 378 diagonals of the richest cross.
    pub(super) const CAPACITY: usize = 64 * WORDS;
    pub(super) const FULL: Self = Self([u64::MAX; WORDS]);

    #[inline]
    pub(super) fn words(&self) -> &[u64; WORDS] {
        &self.0
    }

    #[inline]
    pub(super) fn insert(&mut self, member: usize) {
        self.0[member / 64] |= 1 << (member % 64);
    }

    /// Visits the members. The sets are sparse, so a loop over each word's bits would be
    /// mispredicted at every word. This keeps a mask of the words that still have any instead.
    #[inline(always)]
    pub(super) fn for_each(self, mut visit: impl FnMut(usize)) {
        let Self(mut words) = self;
        let mut busy = words.iter().rfold(0, |busy, &word| 2 * busy + usize::from(word != 0));
        while busy != 0 {
            let at = busy.trailing_zeros() as usize;
            let word = words[at];
            let rest = word & (word - 1);
            words[at] = rest;
            busy &= busy - usize::from(rest == 0);
            visit(64 * at + word.trailing_zeros() as usize);
        }
    }
}

impl BitAndAssign for Set {
    #[inline(always)]
    fn bitand_assign(&mut self, other: Self) {
        (0..WORDS).for_each(|at| self.0[at] &= other.0[at]);
    }
}

impl BitOrAssign for Set {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        (0..WORDS).for_each(|at| self.0[at] |= other.0[at]);
    }
}
