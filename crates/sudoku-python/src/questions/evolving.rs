//! The search for puzzles with very few clues or a very high rating.

use std::sync::{Arc, Mutex};

use pyo3::prelude::*;
use sudoku_toolkit::{self as toolkit, EvolveOptions, Find, PuzzleRef, Rating};

use super::making::with_solution_apart;
use crate::call::{Call, With};
use crate::classes::{PyGrid, PyPuzzle};
use crate::error::{Result, in_row};
use crate::options;

/// A puzzle, its solution, any rating, and whether it meets the target.
type Found = (PyPuzzle, Option<PyGrid>, Option<f64>, bool);

fn found(puzzle: PuzzleRef<'_>, find: &Find) -> Found {
    let (puzzle, solution) = with_solution_apart(puzzle);
    (puzzle, solution, find.rating().map(super::number), find.is_on_target())
}

/// The finds, whether a limit cut the search short, whether that was Ctrl-C, and the seed.
#[pyfunction]
pub(crate) fn evolve(
    starts: Vec<Bound<'_, PyAny>>,
    call: Call<'_>,
) -> Result<(Vec<Found>, bool, bool, u64)> {
    let mut options = EvolveOptions::new()
        .with(call.range("clues", 0..=usize::MAX)?, EvolveOptions::clues)
        .with(call.range("rating", Rating::ZERO..=Rating::UNSOLVED)?, EvolveOptions::rating)
        .with(call.get("count")?, EvolveOptions::count)
        .with(call.object("progress")?, |it, callback| it.on_progress(reporter(&call, callback)))
        .threads(call.threads()?)
        .search(call.search()?);
    if starts.is_empty() {
        options = options.generated(options::kind_of_grid(&call)?);
    }
    for (row, start) in starts.iter().enumerate() {
        let start =
            PyPuzzle::of(start, &call).map_err(|error| in_row(row)(error.words(call.py)))?;
        options = options.start(start.borrow());
    }
    let seed = call.seed()?;
    let (evolved, is_interrupted) = call.run_until_interrupt(|| toolkit::evolve(seed, &options))?;
    let finds = evolved.puzzles().zip(evolved.finds()).map(|(puzzle, find)| found(puzzle, find));
    Ok((finds.collect(), evolved.is_stopped(), is_interrupted, seed.get()))
}

/// Tells the callback how many meet the target and which is best, whenever that changes.
fn reporter(call: &Call<'_>, callback: Bound<'_, PyAny>) -> impl Fn(&[Find]) + use<> {
    let (callback, watch, last) = (callback.unbind(), Arc::clone(&call.watch), Mutex::new(None));
    move |finds| {
        let done = finds.iter().filter(|it| it.is_on_target()).count();
        let Some(best) = finds.get(done).or(finds.last()) else { return };
        let state = Some((done, best.puzzle().givens().filled_count(), best.rating()));
        if last.lock().is_ok_and(|mut last| std::mem::replace(&mut *last, state) != state) {
            let best = found(PuzzleRef::new(best.puzzle()).with_solution(best.solution()), best);
            Python::attach(|py| watch.keep(callback.call1(py, (done, best)).map(drop)));
        }
    }
}
