//! What each primitive rules out.

mod automaton;
mod cage;
mod house;
mod leftovers;
mod overlap;
mod relation;
mod segments;
mod sum;

pub(super) use automaton::Automaton;
pub(super) use cage::Cage;
pub(super) use house::{House, HouseNotes, NOTED_HOUSES};
pub(super) use leftovers::Leftovers;
pub(super) use overlap::Overlaps;
pub(super) use relation::{Relation, Table, Unequal, transposed};
pub(super) use segments::Segments;
pub(super) use sum::Sum;

use super::board::Board;
use super::cell_set::Index;
use crate::vector::PuzzleLanes;

/// A filter never removes a digit of a solution. If its cells are settled and break its primitive,
/// it fails or leaves a cell empty. In between, it does what pays.
pub(super) trait Filter {
    /// Whether the bits that it returns are the digits to blame.
    const FAULTS_ARE_DIGITS: bool = false;

    /// Memory to work in, which the filters of one type share.
    type Notes<V>;

    /// The cells to blame when it fails.
    fn cells(&self) -> &[Index];

    /// Removes candidates, and returns some bits in each lane that it finds to have no solution.
    fn apply<V: PuzzleLanes>(&self, board: &mut Board<V>, notes: &mut Self::Notes<V>) -> V;
}
