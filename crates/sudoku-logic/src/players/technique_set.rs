use std::fmt;

use super::technique::{ALL, Technique, families};
use crate::Level;

/// A set of [`Technique`]s, with `|`, `&` and `-` for union, intersection and difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Techniques(u128);

impl Techniques {
    /// No technique.
    pub const NONE: Self = Self(0);
    /// Every technique.
    pub const ALL: Self = Self::of(ALL);
    /// Those that paths and ratings use. The others combine these, give them another name or take
    /// long to find, and are looked for only on request.
    pub const STANDARD: Self = Self(Self::ALL.0 & !Self::ON_REQUEST.0);
    /// Those that hold only in a puzzle with exactly one solution.
    pub const UNIQUENESS: Self = Self::of(families::UNIQUENESS);
    /// Those that branch, which are the last resort.
    pub const FORCING: Self = Self::of(families::FORCING);

    /// Those that reason about cages, lines and other constraints.
    pub const CONSTRAINTS: Self = Self::of(families::CONSTRAINTS);

    pub(crate) const PLACING: Self = Self::of(families::PLACING);
    pub(crate) const ON_REQUEST: Self = Self::of(families::ON_REQUEST);

    /// The set of these.
    pub const fn of(mut techniques: &[Technique]) -> Self {
        let mut bits = 0;
        while let [first, rest @ ..] = techniques {
            (bits, techniques) = (bits | 1 << *first as u8, rest);
        }
        Self(bits)
    }

    /// The [standard](Self::STANDARD) techniques of a level and of all easier ones.
    pub fn up_to(level: Level) -> Self {
        Self::STANDARD.iter().filter(|technique| technique.level() <= level).collect()
    }

    /// Whether the technique is in the set.
    pub const fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u8 & 1 == 1
    }

    /// Whether there is none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// `|`, for constants.
    pub(crate) const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// `&`, for constants.
    pub(crate) const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(crate) fn easiest(self) -> Option<Technique> {
        ALL.get(self.0.trailing_zeros() as usize).copied()
    }

    /// The techniques, from the easiest.
    pub fn iter(self) -> impl Iterator<Item = Technique> + Clone {
        Technique::all().filter(move |&technique| self.contains(technique))
    }
}

impl From<Technique> for Techniques {
    fn from(technique: Technique) -> Self {
        Self::of(&[technique])
    }
}

impl FromIterator<Technique> for Techniques {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        Self::of(&Vec::from_iter(techniques))
    }
}

crate::technique::set_operators!(Techniques);
