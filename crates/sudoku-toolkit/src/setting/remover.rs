//! Takes givens and constraints from a unique puzzle, for as long as it stays unique.

use std::ops::RangeInclusive;

use sudoku_grid::{Cell, Constraint, Grid, Puzzle, Stopped};
use sudoku_logic::Level;

use super::edits::without_constraint;
use super::prober::Prober;
use crate::reasoning::RateOptions;

/// Givens that go together, or a constraint.
#[derive(Clone, Copy)]
pub(super) enum Part<'a> {
    Givens(&'a [Cell]),
    Constraint(&'a Constraint),
}

pub(super) struct Levels {
    pub(super) rating: RateOptions,
    pub(super) allowed: RangeInclusive<Level>,
}

pub(super) struct Remover<'a> {
    pub(super) prober: Prober,
    pub(super) levels: Option<Levels>,
    pub(super) solution: &'a Grid,
}

impl Remover<'_> {
    /// A given that uniqueness needs stays needed. But one removal can bring the level back in
    /// range after another, or free a constraint, so what is kept for those reasons is tried again.
    pub(super) fn run(
        &mut self,
        puzzle: &mut Puzzle,
        mut parts: Vec<Part<'_>>,
        removed: &mut Vec<Constraint>,
    ) -> Result<(), Stopped> {
        loop {
            let (mut again, mut has_changed) = (Vec::new(), false);
            for part in parts {
                match (self.unique_without(puzzle, part)?, part) {
                    (None, Part::Givens(_)) => {}
                    (Some(rest), _) if self.has_allowed_level(&rest)? => {
                        (*puzzle, has_changed) = (rest, true);
                        if let Part::Constraint(constraint) = part {
                            removed.push(constraint.clone());
                        }
                    }
                    _ => again.push(part),
                }
            }
            if !has_changed {
                return Ok(());
            }
            parts = again;
        }
    }

    fn unique_without(
        &mut self,
        puzzle: &Puzzle,
        part: Part<'_>,
    ) -> Result<Option<Puzzle>, Stopped> {
        match part {
            Part::Givens(cells) => self.prober.without_givens(puzzle, cells),
            Part::Constraint(it) => match without_constraint(puzzle, it, self.solution) {
                Some(rest) if self.prober.count(&rest, 2)? == 1 => Ok(Some(rest)),
                _ => Ok(None),
            },
        }
    }

    fn has_allowed_level(&mut self, puzzle: &Puzzle) -> Result<bool, Stopped> {
        let Some(Levels { rating, allowed }) = &mut self.levels else { return Ok(true) };
        Ok(allowed.contains(&rating.level_of_unique(puzzle)?))
    }
}
