use sudoku_grid::{Cell, Size};

/// Why there is no count, grid or square to give.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Error {
    #[error("there is no {what} number {index}: the numbers go from 0 to {}", count - 1)]
    NoSuchIndex { what: &'static str, index: u128, count: u128 },
    #[error("only 9x9 grids have a number, and this one is {0}")]
    NotNine(Size),
    #[error("only full grids have a number, and {0} is blank")]
    Blank(Cell),
    #[error("not a Sudoku grid: {0}")]
    Clash(String),
}
