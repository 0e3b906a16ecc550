use sudoku_grid::{Cell, Size, Symbols};

use crate::limits::{MEBIBYTE, RECORD_BYTES, TABLE_CELLS};

/// Why one record is unreadable. Callers see only the words, so these may change.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error(transparent)]
    Grid(#[from] sudoku_grid::Error),
    #[error("this is not a puzzle")]
    NotAPuzzle,
    #[error("this may be a damaged puzzle: if it is only text, start the line with \"# \"")]
    Remains,
    #[error("the line is longer than the limit of {} MiB", RECORD_BYTES / MEBIBYTE)]
    TooLong,
    #[error("{0} is {1} in the input, but {2} was asked for")]
    Conflict(&'static str, String, String),
    #[error(
        "the symbols are {stated} in the input, but {asked} was asked for: \
         to spell the puzzle anew, use convert --to-symbols"
    )]
    OtherSymbols { stated: Symbols, asked: Symbols },
    #[error("the size is stated as {stated}, but the cells make {rows} rows of {columns}")]
    OtherSize { stated: usize, rows: usize, columns: usize },
    #[error("the {0} cannot be read")]
    BadSetting(&'static str),
    #[error("there is more than one puzzle here: give each a line of its own")]
    SeveralPuzzles,
    #[error("{0:?} holds a second puzzle: give each a record of its own")]
    SecondPuzzle(String),
    #[error("this is a killer puzzle, and cages are not supported")]
    Killer,

    #[error("row {row} has {found} cells, but the others have {expected}")]
    RaggedRow { row: usize, found: usize, expected: usize },
    #[error("found {rows} rows of {width} cells, but a grid has as many rows as columns")]
    RowCount { rows: usize, width: usize },
    #[error("this row of {0} cells belongs to no grid: the one above may have a row too many")]
    SpareRow(usize),
    #[error("these borders are not those of boxes: give a jigsaw's pieces with --regions")]
    IrregularBorders,
    #[error(
        "these {0} lines may be one {0}x{0} grid or {0} small puzzles: \
         say which with --from grid or --from line",
        .width
    )]
    GridOrLines { width: usize },
    #[error(
        "the empty rows above and below this grid may be part of it or not: \
         write its blanks as 0 or ."
    )]
    EmptyRowsAround,
    #[error(
        "neither 0 nor {last} occurs, so the values may start at either 0 or 1: \
         give the alphabet with --symbols"
    )]
    FirstSymbol { last: char },
    #[error("found {found} different symbols in a {size} grid: give the alphabet with --symbols")]
    UnknownAlphabet { found: usize, size: Size },

    #[error(
        "a spreadsheet has rounded this puzzle to the number {0}, and its cells are lost: \
         import the original file with that column as text"
    )]
    Spreadsheet(String),
    #[error("the {0:?} column holds no puzzle")]
    EmptyColumn(String),
    #[error("the row has {found} fields, but the header has {expected}")]
    FieldCount { found: usize, expected: usize },
    #[error("a quoted field is never closed")]
    OpenQuote,

    #[error("invalid JSON: {0}")]
    Json(String),
    #[error("the record has {0:?} twice")]
    RepeatedMember(String),
    #[error("the record holds no puzzle")]
    EmptyRecord,
    #[error("{0:?} must come before the puzzles in a document this large")]
    LateSetting(String),
    #[error("invalid XML: {0}")]
    Xml(String),
    #[error("the file ends in the middle of the document")]
    CutShort,

    #[error("this is a Solo random seed, which holds no grid: copy the game ID, with a colon")]
    SoloSeed,
    #[error("the {0} of this Solo game ID cannot be read")]
    Solo(&'static str),

    #[error("r{}c{} is blank", .row + 1, .column + 1)]
    BlankInTable { row: usize, column: usize },
    #[error("r{}c{} holds {word:?}, which is not a whole number", .row + 1, .column + 1)]
    NotANumber { row: usize, column: usize, word: String },
    #[error("this is not a table of numbers or labels")]
    NotATable,
    #[error("the table has more than the limit of {TABLE_CELLS} cells")]
    TableTooLarge,
    #[error("{0} values do not fill the rows of a table")]
    TableShape(usize),
}

impl Fault {
    /// A wrong number of cells, held against the size that was likely meant.
    pub(crate) fn cell_count(found: usize, expected: Option<Size>) -> Self {
        let nearest = || Size::new((found as f64).sqrt().round() as usize).ok();
        let size = expected.filter(|size| size.cell_count() != found);
        let size = size.or(if found < 100 { Some(Size::NINE) } else { nearest() });
        Self::Grid(match size {
            Some(size) => sudoku_grid::Error::CellCount { found, size },
            None => sudoku_grid::Error::NotSquare(found),
        })
    }

    pub(crate) fn unknown_symbol(cell: Cell, symbol: String, size: Size) -> Self {
        Self::Grid(sudoku_grid::Error::UnknownSymbol { cell, symbol, size })
    }
}

/// The width that most rows have, against which a ragged one is held. Where none has a majority, it
/// is one of them.
pub(crate) fn usual_width(widths: impl Iterator<Item = usize>) -> usize {
    let vote = |(leader, lead), width| match lead {
        0 => (width, 1),
        _ if width == leader => (leader, lead + 1),
        _ => (leader, lead - 1),
    };
    widths.fold((0, 0_usize), vote).0
}
