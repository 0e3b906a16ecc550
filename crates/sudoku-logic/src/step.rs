use std::fmt;

use sudoku_grid::{Cell, House, Symbols};

use crate::{Candidate, Deduction, Depth, Link, Rating, Technique};

/// One deduction: what it changes, why, and what to highlight. Displays as its whole
/// [description](Self::describe) in the standard symbols.
///
/// It either places a digit or removes candidates. What a placed digit rules out is implied, and is
/// not among the removals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(crate) technique: Technique,
    pub(crate) rating: Rating,
    pub(crate) deduction: Deduction,
}

impl Step {
    /// The technique.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// How hard this step is.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The digits that it places.
    pub fn placements(&self) -> &[Candidate] {
        self.deduction.placements()
    }

    /// The candidates that it removes, in row order.
    pub fn removals(&self) -> &[Candidate] {
        self.deduction.removals()
    }

    /// The cells of its pattern or chain, in row order. For a single they are the filled cells
    /// that rule out the alternatives.
    pub fn cells(&self) -> &[Cell] {
        self.deduction.cells()
    }

    /// The houses that its argument rests on.
    pub fn houses(&self) -> impl Iterator<Item = &House> + Clone {
        self.deduction.houses()
    }

    /// The candidates of its pattern or chain, other than those that it places or removes.
    pub fn candidates(&self) -> &[Candidate] {
        self.deduction.candidates()
    }

    /// The links of its chain, each after those that lead to it. The links of the chains inside a
    /// nested chain are left out.
    pub fn links(&self) -> &[Link] {
        self.deduction.links()
    }

    /// What the steps of both scales have: most of the above, and what a hint points at.
    pub fn deduction(&self) -> &Deduction {
        &self.deduction
    }

    /// The step in English, with its digits in these symbols. The wording may improve from one
    /// release to the next.
    pub fn describe(&self, depth: Depth, symbols: &Symbols) -> String {
        self.deduction.describe_as(self.technique.title(), depth, symbols)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Depth::Step, &Symbols::standard()))
    }
}
