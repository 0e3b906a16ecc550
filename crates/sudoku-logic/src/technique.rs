use std::fmt;
use std::ops::BitOr;

use crate::Rating;
use crate::bits::Bits;

macro_rules! techniques {
    ($($variant:ident, $name:literal, $title:literal, $tenths:literal, $doc:literal;)*) => {
        /// A way to make progress. Reads and displays as its kebab-case [name](Self::name).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $doc] $variant,)*
        }

        const FACTS: &[Facts] = &[$(Facts {
            technique: Technique::$variant,
            name: $name,
            title: $title,
            floor: Rating::from_tenths($tenths),
        },)*];
    };
}

struct Facts {
    technique: Technique,
    name: &'static str,
    title: &'static str,
    floor: Rating,
}

techniques! {
    FullHouse, "full-house", "Full house", 10, "The last empty cell of a house.";
    HiddenSingle, "hidden-single", "Hidden single", 12, "The last place for a digit in a house.";
    DirectPointing, "direct-pointing", "Direct pointing", 17, "Pointing that leaves a single.";
    DirectClaiming, "direct-claiming", "Direct claiming", 19, "Claiming that leaves a single.";
    DirectHiddenPair, "direct-hidden-pair", "Direct hidden pair", 20,
        "A hidden pair that leaves a single in its house.";
    NakedSingle, "naked-single", "Naked single", 23, "The last candidate of a cell.";
    DirectHiddenTriple, "direct-hidden-triple", "Direct hidden triple", 25,
        "A hidden triple that leaves a single in its house.";
    Pointing, "pointing", "Pointing", 26, "A box confines a digit to one line.";
    Claiming, "claiming", "Claiming", 28, "A line confines a digit to one box.";
    NakedPair, "naked-pair", "Naked pair", 30, "Two cells of a house with two digits in all.";
    XWing, "x-wing", "X-Wing", 32, "Two lines confine a digit to two crossing lines.";
    HiddenPair, "hidden-pair", "Hidden pair", 34, "Two digits with two places in a house.";
    NakedTriple, "naked-triple", "Naked triple", 36, "Three cells with three digits in all.";
    Swordfish, "swordfish", "Swordfish", 38, "An X-Wing of three lines.";
    HiddenTriple, "hidden-triple", "Hidden triple", 40, "Three digits with three places.";
    XyWing, "xy-wing", "XY-Wing", 42, "Either digit of a cell forces a third into a peer.";
    XyzWing, "xyz-wing", "XYZ-Wing", 44, "An XY-Wing whose pivot may hold the third digit too.";
    UniqueRectangle, "unique-rectangle", "Unique rectangle", 45,
        "Four cells must not be left to swap two digits.";
    UniqueLoop, "unique-loop", "Unique loop", 46, "The same with six cells or more.";
    NakedQuad, "naked-quad", "Naked quad", 50, "Four cells with four digits in all.";
    Jellyfish, "jellyfish", "Jellyfish", 52, "An X-Wing of four lines.";
    HiddenQuad, "hidden-quad", "Hidden quad", 54, "Four digits with four places.";
    Bug, "bug", "Bivalue universal grave", 56,
        "The grid must not be left with two of everything: a bivalue universal grave.";
    AlignedPair, "aligned-pair", "Aligned pair exclusion", 62,
        "Trying every way to fill two cells.";
    XCycle, "x-cycle", "X-cycle", 65, "A closed chain on one digit.";
    YCycle, "y-cycle", "Y-cycle", 65, "A closed chain of cells with two candidates.";
    Skyscraper, "skyscraper", "Skyscraper", 66, "A short X-chain on two parallel lines.";
    TwoStringKite, "two-string-kite", "Two-string kite", 66,
        "A short X-chain on a row and a column that meet in a box.";
    TurbotFish, "turbot-fish", "Turbot fish", 66, "Any other X-chain of that length.";
    XChain, "x-chain", "X-chain", 66, "A chain on one digit.";
    MixedCycle, "mixed-cycle", "Mixed cycle", 70, "A closed chain with links of any kind.";
    XyChain, "xy-chain", "XY-chain", 70, "A chain of cells with two candidates.";
    ForcingChain, "forcing-chain", "Forcing chain", 70, "A chain with links of any kind.";
    AlignedTriple, "aligned-triple", "Aligned triple exclusion", 75,
        "Trying every way to fill three cells.";
    Nishio, "nishio", "Nishio", 75, "A contradiction on one digit.";
    CellForcingChain, "cell-forcing-chain", "Cell forcing chain", 80,
        "Every candidate of a cell leads to one conclusion.";
    RegionForcingChain, "region-forcing-chain", "Region forcing chain", 80,
        "Every place for a digit in a house leads to one conclusion.";
    DynamicChain, "dynamic-chain", "Dynamic forcing chain", 85,
        "A forcing chain that builds on what it has ruled out.";
    DynamicChainPlus, "dynamic-chain-plus", "Dynamic forcing chain with patterns", 90,
        "A dynamic chain that uses intersections, pairs and X-Wings on its way.";
    NestedChain, "nested-chain", "Nested forcing chain", 95,
        "A dynamic chain that uses other chains on its way.";
}

impl Technique {
    /// Every technique, from the easiest.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        FACTS.iter().map(|facts| facts.technique)
    }

    /// The name for programs, such as `x-wing`.
    pub const fn name(self) -> &'static str {
        FACTS[self as usize].name
    }

    /// The name for people, such as `X-Wing`.
    pub const fn title(self) -> &'static str {
        FACTS[self as usize].title
    }

    /// The rating of its easiest steps. Longer loops and chains rate higher.
    pub const fn lowest_rating(self) -> Rating {
        FACTS[self as usize].floor
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A set of [`Technique`]s, with `|`, `&` and `-` for union, intersection and difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Techniques(u64);

impl Techniques {
    /// No technique.
    pub const NONE: Self = Self(0);
    /// Every technique of the scale.
    pub const ALL: Self = Self((1 << FACTS.len()) - 1);
    /// Those that hold only in a puzzle with exactly one solution.
    pub const UNIQUENESS: Self =
        Self::of(&[Technique::UniqueRectangle, Technique::UniqueLoop, Technique::Bug]);

    /// The set of these.
    pub const fn of(techniques: &[Technique]) -> Self {
        match techniques {
            [] => Self::NONE,
            [first, rest @ ..] => Self(1 << *first as u8 | Self::of(rest).0),
        }
    }

    /// Those with steps that rate no higher than this.
    pub(crate) const fn up_to(ceiling: Rating) -> Self {
        let mut count = 0;
        while count < FACTS.len() && FACTS[count].floor.tenths() <= ceiling.tenths() {
            count += 1;
        }
        Self((1 << count) - 1)
    }

    /// Whether the technique is in the set.
    pub const fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u8 & 1 == 1
    }

    /// Whether there is none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The techniques, from the easiest.
    pub fn iter(self) -> impl Iterator<Item = Technique> + Clone {
        Bits(self.0).iter().map(|index| FACTS[index].technique)
    }
}

impl From<Technique> for Techniques {
    fn from(technique: Technique) -> Self {
        Self(1 << technique as u8)
    }
}

impl FromIterator<Technique> for Techniques {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        techniques.into_iter().map(Self::from).fold(Self::NONE, BitOr::bitor)
    }
}

/// Gives a set of techniques, which is one integer, its operators and its `Debug`.
macro_rules! set_operators {
    ($Set:ident) => {
        impl std::ops::BitOr for $Set {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl std::ops::BitAnd for $Set {
            type Output = Self;

            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl std::ops::Sub for $Set {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl fmt::Debug for $Set {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }
    };
}

pub(crate) use set_operators;

set_operators!(Techniques);
