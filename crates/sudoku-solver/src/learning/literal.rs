//! Statements about candidates.

use std::ops::Not;

/// A digit in a cell, by its number in the [`Model`](super::model::Model).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Candidate(u32);

impl Candidate {
    pub(super) const fn new(index: usize) -> Self {
        Self(index as u32)
    }

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }

    /// "The cell holds the digit."
    pub(super) fn placed(self) -> Literal {
        Literal(self.0 << 1)
    }

    /// "The cell does not hold the digit."
    pub(super) fn removed(self) -> Literal {
        !self.placed()
    }
}

/// That a candidate is placed (an even number), or that it is removed (the next odd one).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Literal(u32);

impl Literal {
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) fn candidate(self) -> Candidate {
        Candidate(self.0 >> 1)
    }

    pub(super) fn is_placement(self) -> bool {
        self.0 & 1 == 0
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
