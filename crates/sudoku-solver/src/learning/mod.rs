//! Conflict-driven clause learning, for any rules.

mod analysis;
mod clauses;
mod literal;
mod locked;
mod matching;
mod model;
mod order;
mod schedule;
mod search;
mod trail;

use std::ops::ControlFlow;

use sudoku_grid::{Grid, Meter, Puzzle, Stopped};

use model::Model;
use search::Search;

/// Calls `visit` with each solution, until it breaks.
pub(crate) fn search(
    puzzle: &Puzzle,
    meter: &Meter,
    visit: &mut dyn FnMut(&Grid) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    let model = Model::new(puzzle);
    meter.spend(1 + model.candidate_count() as u64 / 32)?;
    let Some(mut search) = Search::new(&model, meter) else { return Ok(()) };
    while let Some(solution) = search.next_solution()? {
        if visit(solution).is_break() || !search.leave_branch() {
            break;
        }
    }
    Ok(())
}
