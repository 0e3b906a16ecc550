use sudoku_grid::{Grid, Puzzle};

/// A puzzle, and its only solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Generated {
    pub(crate) puzzle: Puzzle,
    pub(crate) solution: Grid,
}

impl Generated {
    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Its solution.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// The puzzle and its solution.
    pub fn into_parts(self) -> (Puzzle, Grid) {
        (self.puzzle, self.solution)
    }
}
