//! What a step marks on a grid.

use sudoku_grid::{Cell, Digit};

use crate::canvas::Colour;

/// A digit in a cell.
pub(super) type Candidate = (Cell, Digit);

/// What a step does with a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// It is placed. Green.
    Place,
    /// It is removed. Red, and struck through.
    Remove,
    /// It is part of the argument. Blue.
    Evidence,
    /// It has a second role in the argument, such as a fin or a pivot.
    Orange,
    /// It has a third role.
    Purple,
    /// It has a fourth role.
    Teal,
}

impl Mark {
    pub(super) fn colour(self) -> Colour {
        match self {
            Self::Place => Colour::Rgb(16, 124, 65),
            Self::Remove => Colour::Rgb(200, 30, 30),
            Self::Evidence => Colour::Rgb(30, 96, 190),
            Self::Orange => Colour::Rgb(214, 112, 0),
            Self::Purple => Colour::Rgb(130, 60, 170),
            Self::Teal => Colour::Rgb(0, 132, 140),
        }
    }
}

/// How one candidate of a chain leads to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Link {
    /// The start is false, so the end is true. A solid arrow.
    Strong,
    /// The start is true, so the end is false. A dashed arrow.
    Weak,
}
