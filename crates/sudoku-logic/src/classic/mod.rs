//! The level of a classic 9x9 puzzle without its path, and a quicker way to its grade.
//!
//! Under these rules no step up to the level `hard` is ever lost by taking another first: what is
//! left of its pattern is a pattern no harder, with the same result. So the techniques of each such
//! level end in one position, in whatever order they are used, and can all be used at once.
//!
//! That is not so for the uniqueness patterns. Above `hard` the scale's own search takes each step,
//! from the very position in which the path would take it.
//!
//! ```text
//! cells     a set of cells in one vector, and what it says of their houses
//! table     nine such sets, turned every way in search of subsets
//! position  the techniques
//! grade     the whole path, which a position makes quicker to follow
//! ```

mod cells;
mod grade;
mod position;
mod table;

use sudoku_grid::{Meter, Puzzle, Stopped};

pub(crate) use self::grade::grade;
use self::position::Position;
use crate::board::Board;
use crate::scale::Search;
use crate::{Level, Rating, Techniques};

/// The techniques of a [`Position`].
const OWN: Techniques = Techniques::up_to(*Level::Hard.ratings().end());

/// About what a path through a 9x9 puzzle spends of its limits.
const WORK: u64 = 32;

/// Whether [`grade()`] can answer. The web package leaves all this out, to keep its download small.
pub(crate) fn takes(puzzle: &Puzzle, allowed: Techniques) -> bool {
    cfg!(not(target_family = "wasm"))
        && puzzle.rules().is_classic()
        && puzzle.restrictions().is_none()
        && (OWN - allowed).is_empty()
}

/// Whether [`level`] can.
pub(crate) fn can_tell(puzzle: &Puzzle, allowed: Techniques, ceiling: Rating) -> bool {
    takes(puzzle, allowed)
        && (ceiling == *ceiling.level().ratings().end() || ceiling.level() > Level::Hard)
        && ceiling.level() < Level::Extreme
}

/// The level, unless the path needs a step above the ceiling. The board is used for its tables.
pub(crate) fn level(
    puzzle: &Puzzle,
    allowed: Techniques,
    ceiling: Rating,
    board: &mut Option<Board>,
    meter: &Meter,
) -> Result<Option<Level>, Stopped> {
    meter.spend(WORK)?;
    let mut position = Position::new(puzzle.givens().as_values());
    let level = match ceiling.level() {
        _ if position.fill_as_easy() => Level::Easy,
        Level::Easy => return Ok(None),
        _ if position.fill_by_singles() => Level::Medium,
        Level::Medium if position.fill_as_medium() => Level::Medium,
        Level::Medium => return Ok(None),
        highest => {
            // Most puzzles that come here are above both levels, which the higher alone shows.
            let mut after_singles = position.clone();
            if position.fill_as_hard() {
                if after_singles.fill_as_medium() { Level::Medium } else { Level::Hard }
            } else if highest == Level::Hard {
                return Ok(None);
            } else {
                board.take_if(|board| board.layout().rules != *puzzle.rules());
                let board = board.get_or_insert_with(|| Board::new(puzzle));
                fill_as_expert(&mut position, board, allowed - OWN, ceiling, meter)?;
                Level::Expert
            }
        }
    };
    Ok(position.is_solved().then_some(level))
}

fn fill_as_expert(
    position: &mut Position,
    board: &mut Board,
    allowed: Techniques,
    ceiling: Rating,
    meter: &Meter,
) -> Result<(), Stopped> {
    while !position.is_full() {
        position.copy_to(board);
        let Some(step) = Search::new(board, allowed, meter).next_step(ceiling)? else { break };
        position.apply(&step.effect);
        position.fill_as_hard();
    }
    Ok(())
}
