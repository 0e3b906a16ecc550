//! Ways to make a full grid.

mod houses;
mod matching;
mod partial;
mod pattern;
mod stages;
mod walk;

use std::fmt;
use std::str::FromStr;

use sudoku_grid::{BoxShape, Grid, Meter, Rules, Stopped, Variants};
use sudoku_latin::grids::Numbering;
use sudoku_permutations::Random;

use crate::{Error, is_large};

/// Where a puzzle's solution comes from. Reads from and displays as its name in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fill {
    /// A fast random search, for any size and rules. It can give any grid, but not all equally
    /// often.
    #[default]
    Search,
    /// Every classic 9x9 grid with exactly the same chance.
    Uniform,
    /// The classic method: shifted copies of one row, shuffled. It is instant at any box shape,
    /// but all its grids are equivalent.
    Pattern,
}

impl Fill {
    /// Every fill.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Search, Self::Uniform, Self::Pattern].into_iter()
    }

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Search => "search",
            Self::Uniform => "uniform",
            Self::Pattern => "pattern",
        }
    }

    pub(crate) fn suits(self, rules: &Rules) -> bool {
        match self {
            Self::Search => true,
            Self::Uniform => rules.is_classic(),
            Self::Pattern => plain_shape(rules).is_some(),
        }
    }

    pub(crate) fn requirement(self) -> &'static str {
        match self {
            Self::Search => "nothing",
            Self::Uniform => "the classic 9x9 rules",
            Self::Pattern => "plain boxes or latin rules, with no other variant",
        }
    }

    /// A grid for rules that this fill [suits](Self::suits), unless the search gives up.
    pub(crate) fn grid(
        self,
        rules: &Rules,
        random: &mut Random,
        meter: &Meter,
    ) -> Result<Option<Grid>, Stopped> {
        Ok(match (self, plain_shape(rules)) {
            (Self::Uniform, _) => Some(Numbering::v1().sample(random)),
            (Self::Pattern, Some(shape)) => Some(pattern::fill(shape, random)),
            (_, Some(shape)) => Some(matching::fill(shape, random)),
            _ if is_large(rules.size()) && rules.regions().is_none() => {
                stages::fill(rules, random, meter)?
            }
            _ => walk::fill(rules, random, meter)?,
        })
    }
}

/// The boxes of rules that have no other houses. A Latin square's boxes are its rows.
fn plain_shape(rules: &Rules) -> Option<BoxShape> {
    match rules.variants() {
        Variants::LATIN => BoxShape::new(1, rules.size().get()).ok(),
        variants => rules.box_shape().filter(|_| variants.is_empty()),
    }
}

impl FromStr for Fill {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let known = Self::all().find(|fill| fill.name().eq_ignore_ascii_case(name.trim()));
        known.ok_or_else(|| Error::UnknownFill(name.into()))
    }
}

impl fmt::Display for Fill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
