use sudoku_grid::Stopped;

use crate::limits::{MAX_BUILT_ORDER, MAX_ORDER};

/// Why there is no square, list or count to give.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Error {
    #[error("a square needs at least one cell")]
    Empty,
    #[error("row {} has a length of {found}, but the square has a height of {order}", row + 1)]
    Ragged { row: usize, found: usize, order: usize },
    #[error("there is no magic square of order 2: its rows and columns would repeat a number")]
    OrderTwo,
    #[error("order {0} is too large to hold in memory: the limit is {MAX_BUILT_ORDER}")]
    TooLarge(usize),
    #[error("order {0} is out of reach: squares can be listed and counted up to order {MAX_ORDER}")]
    OutOfReach(usize),
    #[error(transparent)]
    Stopped(#[from] Stopped),
}
