use crate::{BoxShape, Cell, Size};

/// Why a size, a grid, an alphabet or a set of rules was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Error {
    #[error("a size of {0} is out of range: grids go from 1x1 to 64x64")]
    SizeOutOfRange(usize),
    #[error("{0:?} is not a size: write the side of the grid, as in 9 or 9x9")]
    SizeSyntax(String),
    #[error("{0:?} is not a cell: write its row and column from 1 to 64, as in r1c2")]
    CellSyntax(String),
    #[error("{0} cells do not make a square grid (a 9x9 grid has 81)")]
    NotSquare(usize),
    #[error("found {found} cells, but a {size} grid has {}", size.cell_count())]
    CellCount { found: usize, size: Size },
    #[error("{cell} holds {value}, which is too large for a {size} grid")]
    ValueTooLarge { cell: Cell, value: usize, size: Size },
    #[error("{cell} holds {symbol:?}, which is not a symbol of this {size} grid")]
    UnknownSymbol { cell: Cell, symbol: String, size: Size },
    #[error("a {found} grid does not fit rules for {expected}")]
    SizeMismatch { found: Size, expected: Size },

    #[error("{0:?} is not a box shape: write rows and columns, as in 2x3")]
    BoxSyntax(String),
    #[error("{shape} boxes make a {} grid, not {size}", shape.size())]
    BoxMismatch { shape: BoxShape, size: Size },
    #[error("a {0} grid has no boxes, as its size is prime: it needs latin or jigsaw rules")]
    NoBoxes(Size),
    #[error("{0:?} is not a rule: choose from diagonal, windoku, jigsaw and latin")]
    UnknownVariant(String),
    #[error("{0} and {1} cannot be combined")]
    Incompatible(&'static str, &'static str),
    #[error("windoku needs square boxes, as at 4x4, 9x9 or 16x16, which this {0} grid lacks")]
    NoWindows(Size),
    #[error("jigsaw rules need regions")]
    MissingRegions,
    #[error("the regions cover a {found} grid, not {size}")]
    RegionsMismatch { found: Size, size: Size },
    #[error("the region that holds {cell} has {found} cells, but needs {}", size.get())]
    RegionSize { cell: Cell, found: usize, size: Size },

    #[error("{0:?} is not a kind of constraint, such as cage, thermo or arrow")]
    UnknownConstraint(String),
    #[error("there are too many constraints: together they may cover {0} cells")]
    TooManyConstraints(usize),
    #[error("{constraint}: {cause}")]
    #[non_exhaustive]
    Constraint { constraint: String, cause: String },

    #[error("the alphabet has {0} symbols, but a grid needs from 1 to 64")]
    AlphabetLength(usize),
    #[error("the word \"decimal\" cannot be an alphabet, as it stands for decimal numbers")]
    ReservedAlphabet,
    #[error("the alphabet has {0:?} twice")]
    RepeatedSymbol(char),
    #[error("{0:?} cannot be a symbol, as it marks blanks, comments or the ends of fields")]
    ReservedSymbol(char),
    #[error("the alphabet has {found} symbols, but a {size} grid needs {}", size.get())]
    SymbolCount { found: usize, size: Size },
}
