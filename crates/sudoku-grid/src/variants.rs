use std::fmt;
use std::str::FromStr;

use crate::Error;
use crate::sets::set_operators;

/// The ways in which rules differ from rows, columns and boxes: a set, with `|`, `&` and `-` for
/// union, intersection and difference.
///
/// The empty set is classic Sudoku. It reads from and displays as a list, such as
/// `diagonal,jigsaw`, or as `classic`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Variants(Flags);

bitflags::bitflags! {
    /// Wrapped, so that the bits and the macro's many methods are no part of our interface.
    #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
    struct Flags: u8 {
        const DIAGONAL = 1;
        const WINDOKU = 1 << 1;
        const JIGSAW = 1 << 2;
        const LATIN = 1 << 3;
    }
}

const CLASSIC: &str = "classic";
const NAMES: [(Variants, &str); 4] = [
    (Variants::DIAGONAL, "diagonal"),
    (Variants::WINDOKU, "windoku"),
    (Variants::JIGSAW, "jigsaw"),
    (Variants::LATIN, "latin"),
];

impl Variants {
    /// Both long diagonals are houses.
    pub const DIAGONAL: Self = Self(Flags::DIAGONAL);
    /// So are box-sized windows, set one cell apart from the edge and from each other.
    pub const WINDOKU: Self = Self(Flags::WINDOKU);
    /// Irregular regions take the place of the boxes.
    pub const JIGSAW: Self = Self(Flags::JIGSAW);
    /// There are no boxes.
    pub const LATIN: Self = Self(Flags::LATIN);

    /// The set without a variant.
    #[inline]
    pub const fn empty() -> Self {
        Self(Flags::empty())
    }

    /// Whether there is no variant.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    /// Whether the set has all of these.
    #[inline]
    pub const fn contains(self, variants: Self) -> bool {
        self.0.contains(variants.0)
    }

    /// Whether the set has any of these.
    #[inline]
    pub const fn intersects(self, variants: Self) -> bool {
        self.0.intersects(variants.0)
    }

    /// Adds these variants, or takes them out.
    pub fn set(&mut self, variants: Self, are_in_force: bool) {
        self.0.set(variants.0, are_in_force);
    }

    /// Adds those of these variants that the set lacks, and takes out those that it has.
    pub fn toggle(&mut self, variants: Self) {
        self.0.toggle(variants.0);
    }

    /// The name of each variant in the set, in a fixed order.
    pub fn names(self) -> impl Iterator<Item = &'static str> + Clone {
        NAMES.into_iter().filter(move |&(variant, _)| self.contains(variant)).map(|(_, name)| name)
    }
}

set_operators!(Variants);

impl FromIterator<Self> for Variants {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::empty(), |all, set| all | set)
    }
}

impl FromStr for Variants {
    type Err = Error;

    fn from_str(list: &str) -> Result<Self, Error> {
        list.split(',')
            .map(str::trim)
            .filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case(CLASSIC))
            .map(|word| {
                let known = NAMES.iter().find(|(_, name)| name.eq_ignore_ascii_case(word));
                known.map(|&(variant, _)| variant).ok_or_else(|| Error::UnknownVariant(word.into()))
            })
            .collect()
    }
}

impl fmt::Display for Variants {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.pad(CLASSIC);
        }
        f.pad(&self.names().collect::<Vec<_>>().join(","))
    }
}

impl fmt::Debug for Variants {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Variants({self})")
    }
}
