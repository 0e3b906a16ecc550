//! The rules that can be named for every puzzle of a text.

use std::str::FromStr;

use sudoku_grid::{Constraint, ConstraintKind, Variants};

/// Unstable, for this project's front ends: one list of houses and of constraints that have no
/// cells, as in `diagonal,anti-knight`.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct GridRules {
    pub variants: Variants,
    pub constraints: Vec<Constraint>,
}

#[doc(hidden)]
#[derive(Debug, thiserror::Error)]
#[error(
    "{0:?} is not a rule for a whole grid: choose from diagonal, windoku, jigsaw, latin, {kinds}. \
     Cages, lines and dots go in the puzzle's own text",
    kinds = kinds_without_cells()
)]
pub struct NotAGridRule(String);

impl FromStr for GridRules {
    type Err = NotAGridRule;

    fn from_str(list: &str) -> Result<Self, NotAGridRule> {
        let mut rules = Self::default();
        for word in list.split(',') {
            match word.parse() {
                Ok(constraint) => rules.constraints.push(constraint),
                Err(_) => {
                    rules.variants |= word.parse().or(Err(NotAGridRule(word.trim().into())))?
                }
            }
        }
        Ok(rules)
    }
}

fn kinds_without_cells() -> String {
    let names = ConstraintKind::all().map(ConstraintKind::name);
    Vec::from_iter(names.filter(|name| name.parse::<Constraint>().is_ok())).join(", ")
}
