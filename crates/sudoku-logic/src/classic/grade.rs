//! The grade of a classic 9x9 puzzle. The scale's own search takes the steps, but a [`Position`]
//! spares it the singles that end the path, and most scans that would find nothing.

use sudoku_grid::{Meter, Puzzle, Stopped};

use super::position::Position;
use crate::Technique::*;
use crate::board::Board;
use crate::finding::Finding;
use crate::scale::Search;
use crate::{Grade, Level, Rating, Techniques};

const BELOW_WINGS: Techniques = Techniques::up_to(HiddenTriple.lowest_rating());

/// The board must hold the puzzle.
pub(crate) fn grade(
    puzzle: &Puzzle,
    board: &mut Board,
    allowed: Techniques,
    ceiling: Rating,
    meter: &Meter,
) -> Result<Grade, Stopped> {
    let (mut grade, mut position) = (Grade::BLANK, Position::new(puzzle.givens().as_values()));
    let mut may_end = false;
    while !board.is_solved() {
        let search = |allowed| Search::new(board, allowed, meter).next_step(ceiling);
        let step = if board.has_hidden_single() {
            if std::mem::take(&mut may_end) && position.ends_in_hidden_singles() {
                return Ok(grade.with(FullHouse));
            }
            search(allowed)?
        } else {
            next_step(&position, allowed, &search)?
        };
        let Some(step) = step else { return Ok(grade.stuck()) };
        grade.record(&step);
        step.apply(board);
        position.apply(&step.effect);
        may_end = step.rating.level() > Level::Easy && grade.is_above_hidden_singles();
    }
    Ok(grade)
}

fn next_step(
    position: &Position,
    allowed: Techniques,
    search: &dyn Fn(Techniques) -> Result<Option<Finding>, Stopped>,
) -> Result<Option<Finding>, Stopped> {
    let mut absent = Techniques::of(&[FullHouse, HiddenSingle]);
    if !position.clone().intersections() {
        absent = absent | Techniques::of(&[DirectPointing, DirectClaiming, Pointing, Claiming]);
    }
    if let Some(step) = search((allowed & BELOW_WINGS) - absent)? {
        return Ok(Some(step));
    }
    let wings = if position.clone().wings() {
        Techniques::NONE
    } else {
        Techniques::of(&[XyWing, XyzWing])
    };
    search(allowed - BELOW_WINGS - wings)
}
