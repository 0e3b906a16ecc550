use std::fmt;
use std::iter::FusedIterator;
use std::num::NonZeroU8;

use crate::sets::set_operators;

/// A value from 1 to 64. It displays as a decimal number; [`Symbols`](crate::Symbols) spell it
/// in an alphabet.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value. There is none for 0, which stands for a blank, or above 64.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(value) if value.get() <= 64 => Some(Self(value)),
            _ => None,
        }
    }

    /// The digit whose value is one more than `index`.
    ///
    /// # Panics
    /// If the index is 64 or more.
    #[inline]
    #[track_caller]
    pub const fn from_index(index: usize) -> Self {
        assert!(index < 64, "no grid has such a digit");
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// The value, from 1.
    #[inline]
    pub const fn value(self) -> u8 {
        self.0.get()
    }

    /// The value less one, for indexing tables.
    #[inline]
    pub const fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of digits, with `|`, `&` and `-` for union, intersection and difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(u64);

impl DigitSet {
    /// The set without a digit. [`Size::digits`](crate::Size::digits) is the full one.
    pub const EMPTY: Self = Self(0);

    /// Unstable, for this project's engines: bit `i` stands for the digit with index `i`.
    #[doc(hidden)]
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// Unstable, for this project's engines: the inverse of `from_bits`.
    #[doc(hidden)]
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// The number of digits.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no digit.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the digit is in the set.
    #[inline]
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 == 1
    }

    /// Adds a digit.
    #[inline]
    pub fn insert(&mut self, digit: Digit) {
        *self |= digit.into();
    }

    /// Takes a digit out.
    #[inline]
    pub fn remove(&mut self, digit: Digit) {
        *self -= digit.into();
    }

    /// The lowest digit.
    #[inline]
    pub const fn first(self) -> Option<Digit> {
        Digit::new(self.0.trailing_zeros() as u8 + 1)
    }

    /// The only digit, if there is exactly one.
    #[inline]
    pub const fn single(self) -> Option<Digit> {
        if self.without_first().is_empty() { self.first() } else { None }
    }

    /// The digits in ascending order.
    #[inline]
    pub const fn iter(self) -> Digits {
        Digits(self)
    }

    #[inline]
    const fn without_first(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }
}

set_operators!(DigitSet);

impl From<Digit> for DigitSet {
    #[inline]
    fn from(digit: Digit) -> Self {
        Self(1 << digit.index())
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, |set, digit| set | digit.into())
    }
}

impl Extend<Digit> for DigitSet {
    fn extend<I: IntoIterator<Item = Digit>>(&mut self, digits: I) {
        *self |= digits.into_iter().collect();
    }
}

impl IntoIterator for DigitSet {
    type Item = Digit;
    type IntoIter = Digits;

    #[inline]
    fn into_iter(self) -> Digits {
        self.iter()
    }
}

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The digits of a [`DigitSet`], in ascending order.
#[derive(Clone, Debug)]
pub struct Digits(DigitSet);

impl Iterator for Digits {
    type Item = Digit;

    #[inline]
    fn next(&mut self) -> Option<Digit> {
        let digit = self.0.first()?;
        self.0 = self.0.without_first();
        Some(digit)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for Digits {}

impl FusedIterator for Digits {}
