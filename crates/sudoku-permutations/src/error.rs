use crate::{Natural, Order};

/// Why a number, an order or a permutation was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Error {
    #[error("{0:?} is not a whole number: write decimal digits only")]
    NotANumber(String),
    #[error("index {index} is out of range: the permutations are numbered from 0 to {last}")]
    IndexOutOfRange { index: Natural, last: Natural },
    #[error(
        "{0:?} is not an order: choose from lex, recursive, backtrack, insertion, heap and plain"
    )]
    UnknownOrder(String),
    #[error("the {0} order is not numbered: choose lex or insertion")]
    Unnumbered(Order),
    #[error("a permutation of {len} positions, counted from 0, has no position {position}")]
    PositionOutOfRange { position: usize, len: usize },
    #[error("position {0} appears twice")]
    RepeatedPosition(usize),
}

impl Error {
    /// Refuses an index that is not below `count`.
    pub(crate) fn check_index(index: &Natural, count: &Natural) -> Result<(), Self> {
        if index < count {
            return Ok(());
        }
        Err(Self::IndexOutOfRange { index: index.clone(), last: count - 1_u8 })
    }
}
