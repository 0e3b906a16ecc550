//! What the classes `Puzzle` and `Grid` hold.

use pyo3::prelude::*;
use sudoku_toolkit::{Grid, Puzzle, PuzzleRef, Rules, Symbols};

use crate::source::Source;

/// Givens under rules, from text in any format, rows of numbers, an array or a JSON record.
///
/// The keywords `rules`, `constraints`, `box`, `regions` and `symbols` say what the source leaves
/// open. `str` gives the puzzle's line, with its settings. Puzzles are equal if their rules, givens
/// and pencil marks are.
#[pyclass(name = "Puzzle", module = "sudoku_toolkit", frozen)]
pub(crate) struct PyPuzzle(pub(crate) Source);

/// The puzzle in a `Puzzle`, or a `Grid` as the givens of one.
pub(crate) fn source_in(object: &Bound<'_, PyAny>) -> Option<Source> {
    let of_puzzle = object.cast::<PyPuzzle>().map(|puzzle| puzzle.get().0.clone());
    of_puzzle.or_else(|_| object.cast::<PyGrid>().map(|grid| grid.get().as_puzzle().0)).ok()
}

impl PyPuzzle {
    pub(crate) fn borrow(&self) -> PuzzleRef<'_> {
        self.0.borrow()
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        self.borrow().puzzle()
    }

    /// Other values for the same cells.
    pub(crate) fn filled_as(&self, grid: &Grid) -> PyGrid {
        let (rules, symbols) = (self.puzzle().rules().clone(), self.borrow().symbols().clone());
        PyGrid { grid: grid.clone(), rules, symbols }
    }
}

/// The values of a puzzle's cells, with 0 for a blank: its givens, say, or a solution.
///
/// `str` gives them as a line, `numpy.array` as a square, and `grid[row, column]` one of them,
/// counted from 0. Grids are equal if their values are.
#[pyclass(name = "Grid", module = "sudoku_toolkit", frozen)]
pub(crate) struct PyGrid {
    pub(crate) grid: Grid,
    /// Of the same size. With them, it is drawn as its puzzle is.
    rules: Rules,
    pub(crate) symbols: Symbols,
}

impl PyGrid {
    pub(crate) fn classic(grid: Grid) -> Self {
        Self { grid, rules: Rules::classic(), symbols: Symbols::standard() }
    }

    pub(crate) fn as_puzzle(&self) -> PyPuzzle {
        let puzzle = Puzzle::new(self.rules.clone(), self.grid.clone());
        PyPuzzle(Source::new(puzzle.expect("they have the same size"), &self.symbols))
    }
}
