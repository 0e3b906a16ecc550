//! The search for the least equivalent grid.
//!
//! It settles one row of the result at a time, and keeps every [attempt](attempt::Attempt) that
//! ties for the least rows so far. Trying all 1296 orders of the columns would be slow, so they are
//! ordered lazily: a column stays *loose*, at the front of its stack, until its first clue is met.
//!
//! Two kinds of grid start differently. In a full grid the first row would fix every column at once
//! and decide nothing, so [`first_rows`] finds the first two rows together. And where a line repeats a
//! digit, the lazy order is not sound, so every order of the columns gets its own attempt.

mod attempt;
mod first_rows;
mod search;
mod view;

use std::sync::OnceLock;

use sudoku_grid::{Grid, Puzzle};

use self::attempt::Moves;
use self::search::Search;
use self::view::MAX_SIDE;
use crate::{Error, Transformation};

/// The least grid that is equivalent to a puzzle's givens, and how to get there.
#[derive(Clone, Debug)]
pub struct CanonicalForm {
    grid: Grid,
    moves: Moves,
    /// Few callers ask for it, and it costs as much as the search.
    transformation: OnceLock<Box<Transformation>>,
    automorphisms: u64,
}

impl CanonicalForm {
    /// The lexicographically least of all equivalent grids, in row order, with a blank below 1.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// A transformation that turns the givens into [`grid`](Self::grid). Where several do, it is
    /// unspecified which this is.
    pub fn transformation(&self) -> &Transformation {
        self.transformation.get_or_init(|| Box::new(self.moves.transformation(self.grid.size())))
    }

    /// How many moves of the cells some relabelling undoes. This is 1 for most puzzles, and for an
    /// empty grid it is the number of all moves: 3,359,232 at 9x9.
    pub fn automorphisms(&self) -> u64 {
        self.automorphisms
    }
}

/// The canonical form of a puzzle with classic rules, up to 9x9.
///
/// The puzzle is never solved, so it may have any number of solutions, and its givens may clash.
/// The work is bounded: microseconds as a rule, and milliseconds for clashing givens.
pub fn canonical_form(puzzle: &Puzzle) -> Result<CanonicalForm, Error> {
    if let Some(constraint) = puzzle.rules().constraints().first() {
        return Err(Error::Constrained(constraint.kind()));
    }
    let (givens, variants) = (puzzle.givens(), puzzle.rules().variants());
    let shape = puzzle.rules().box_shape().filter(|_| variants.is_empty());
    let shape = shape.ok_or(Error::NotClassic(variants))?;
    let (grid, moves, automorphisms) = match (shape.rows(), shape.columns()) {
        _ if puzzle.size().get() > MAX_SIDE => return Err(Error::TooLarge(puzzle.size())),
        _ if puzzle.restrictions().is_some() => return Err(Error::HasRestrictions),
        (1, 1) => (givens.clone(), Moves::of_one_cell(), 1),
        (2, 2) => Search::<2, 2>::run(givens),
        (2, 3) => Search::<2, 3>::run(givens),
        (3, 2) => Search::<3, 2>::run(givens),
        (2, 4) => Search::<2, 4>::run(givens),
        (4, 2) => Search::<4, 2>::run(givens),
        (3, 3) => Search::<3, 3>::run(givens),
        _ => return Err(Error::FlatBoxes(shape)),
    };
    Ok(CanonicalForm { grid, moves, transformation: OnceLock::new(), automorphisms })
}
