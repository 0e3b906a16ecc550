use sudoku_grid::{BoxShape, Cell, Size, Stopped};

/// Why there is no count, grid or square to give.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Error {
    #[error(transparent)]
    Stopped(#[from] Stopped),

    #[error("order {} is out of reach: Latin squares and rectangles are counted up to order 10", .0.get())]
    TooManySquares(Size),
    #[error("{0} boxes are out of reach: grids are counted up to 10x10, with 2x5 boxes")]
    TooManyGrids(BoxShape),
    #[error("essentially different grids are counted for boxes of 2x2, 2x3, 2x4 and 3x3, not {0}")]
    DistinctNotCounted(BoxShape),
    #[error("{0} boxes are out of reach: grids are estimated up to 16x16, with 4x4 boxes")]
    NotEstimated(BoxShape),
    #[error("a Latin rectangle of order {side} has from 1 to {side} rows, not {rows}", side = size.get())]
    RowsOutOfRange { rows: usize, size: Size },

    #[error("no two Latin squares of order {} are orthogonal", .0.get())]
    NoOrthogonalPair(Size),
    /// No function returns this any more.
    #[error("orthogonal squares of order {} exist, but are not built", .0.get())]
    OrthogonalNotBuilt(Size),
    #[error("a design with these conditions has from 1 to {most} participants, not {participants}")]
    #[non_exhaustive]
    Participants { participants: usize, most: usize },

    #[error("there is no {what} number {index}: the numbers go from 0 to {}", count - 1)]
    IndexOutOfRange { what: &'static str, index: u128, count: u128 },
    #[error("only 9x9 grids have a number, and this one is {0}")]
    NotNine(Size),
    #[error("only full grids have a number, and {0} is blank")]
    Blank(Cell),
    #[error("not a Sudoku grid: {0}")]
    Clash(String),
}
