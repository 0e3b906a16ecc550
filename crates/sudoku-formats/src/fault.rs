use sudoku_grid::{Cell, ConstraintKind, Size, Symbols};

use crate::limits::{MEBIBYTE, MOST_CONSTRAINTS, RECORD_BYTES, TABLE_CELLS};

/// Why one record is unreadable. Callers see only the words, so these may change.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Fault {
    #[error(transparent)]
    Grid(#[from] sudoku_grid::Error),
    /// What a placeholder says of the record whose place it holds.
    #[error("{cause}")]
    Placeholder { cause: String, text: String },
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
    #[error("the puzzle is a full grid and its solution has blanks, so their names may be swapped")]
    Swapped,
    #[error("this is a killer puzzle, but its cages are not listed in a form that can be read")]
    Killer,
    #[error("the puzzle has the rule \"{0}\", but none is listed under \"constraints\"")]
    Unlisted(ConstraintKind),
    #[error("the puzzle has the rule {0:?}, which is not supported, or not in this form")]
    UnknownRule(String),
    #[error("the puzzle has more than the limit of {MOST_CONSTRAINTS} constraints")]
    TooManyConstraints,
    #[error("the cage at {cell} has {count} totals, but needs one")]
    CageTotals { cell: Cell, count: usize },
    #[error("{0} is in no cage: if that is meant, start the line of each cage with \"cage\"")]
    InNoCage(Cell),
    #[error(
        "{0} is in two cages: if this is a further puzzle, give it a title such as \"Puzzle 2\""
    )]
    InTwoCages(Cell),
    #[error(
        "these look like the totals of a map of cages: put the word \"cages\" above its first row"
    )]
    TotalsWithoutMap,
    #[error("this row of the map has {0} labels, but cages go up to 16x16")]
    MapWidth(usize),
    #[error("the label {label:?} {cause}")]
    Label { label: String, cause: &'static str },
    #[error("no straight line runs from {0} to {1}: name the cells where it turns")]
    NoLine(Cell, Cell),
    #[error(
        "{0:?} is no constraint and no part of a grid: start a remark with \"#\", \
         and a further puzzle with a title such as \"Puzzle 2\""
    )]
    NotTyped(String),
    #[error(
        "these constraints come too late for the grid above: put its givens below them, \
         or a title such as \"Puzzle 2\" between two puzzles"
    )]
    LateConstraints,
    #[error("this states a rule, but no puzzle follows: put it above the puzzles that it is for")]
    LateRule,
    #[error("this rule may be for the puzzle above or below: put it on that puzzle's line")]
    RuleBetween,
    #[error(
        "the header above has the column {0:?}, but this is not read as its row: \
         put the header first in its file, with the rows right below it"
    )]
    HeaderTooLate(String),
    #[error(
        "this names cells, but is no constraint or given: if it is only text, start it with \"# \""
    )]
    NamesCells,
    #[error("{0:?} looks like the map of a jigsaw: if it is one, name it \"regions\"")]
    MapElsewhere(String),
    #[error(
        "the column {0:?} may state a rule, but columns that spaces divide are not read: \
         divide them with commas or tabs"
    )]
    RuleInSpacedColumn(String),
    #[error("this is a samurai puzzle, and overlapping grids are not supported")]
    Samurai,
    #[error("this is a row of {0} cells, but grids go up to 64x64")]
    TooWide(usize),
    #[error("{0} is given twice")]
    RepeatedCell(String),
    #[error("there are {0} numbered cells, and {1} is missing")]
    MissingCell(usize, String),
    #[error(
        "these cells do not show the size of the grid, or whether rows and columns count from 0 \
         or 1: list the blanks too, with the value 0"
    )]
    UnknownOrigin,
    #[error("{0:?} is not a row, a column and a value")]
    NotACell(String),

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
        "the empty rows or columns around this grid may be part of it or not: \
         write its blanks as 0 or ."
    )]
    EmptyMargins,
    #[error(
        "neither 0 nor {last} occurs, so the values may start at either 0 or 1: \
         give the alphabet with --symbols"
    )]
    FirstSymbol { last: char },
    #[error("found {found} different symbols in a {size} grid: give the alphabet with --symbols")]
    UnknownAlphabet { found: usize, size: Size },

    #[error(
        "a spreadsheet has rounded it to the number {0}, and its cells are lost: \
         import the original file with that column as text"
    )]
    Spreadsheet(String),
    #[error("the {0:?} member holds no puzzle that can be read")]
    NoGridIn(String),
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
    #[error("this entry under {key:?} cannot be read: {entry}")]
    BadEntry { key: &'static str, entry: String },
    #[error("{0:?} cannot be read as an item of ISS text")]
    BadItem(String),
    #[error(
        "{0} is stated twice, and ISS text is one puzzle however many lines it has: \
         for a puzzle on each line, use --from line"
    )]
    TwiceInIss(String),
    #[error(
        "the link has {0}, which are only drawings there, and may stand for any rule: \
         use the puzzle's f-puzzles link"
    )]
    OnlyDrawn(&'static str),
    #[error("the link expands to more than the limit of {} MiB", RECORD_BYTES / MEBIBYTE)]
    LinkTooLarge,
    #[error("the {part} of this {format} cannot be read")]
    BadPart { part: &'static str, format: &'static str },
    #[error(
        "this link holds no puzzle that can be read here, at most the key to one on a server: \
         open it, and export the puzzle or copy its long link"
    )]
    ServerKey,
    #[error("{0:?} is not a grid")]
    NotAGrid(String),

    #[error("r{}c{} is blank", .row + 1, .column + 1)]
    BlankInTable { row: usize, column: usize },
    #[error("r{}c{} holds {word:?}, which is not a whole number", .row + 1, .column + 1)]
    NotANumber { row: usize, column: usize, word: String },
    #[error(
        "these {0} lines may be one square or {0} small ones: \
         say which with --from grid or --from line"
    )]
    TableOrLines(usize),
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
        /// Five 9x9 grids that share four boxes.
        const SAMURAI_CELLS: usize = 369;
        if found == SAMURAI_CELLS {
            return Self::Samurai;
        }
        let nearest = || Size::new((found as f64).sqrt().round() as usize).ok();
        let size = expected.filter(|size| size.cell_count() != found);
        let size = size.or(if found < 100 { Some(Size::NINE) } else { nearest() });
        Self::Grid(match size {
            Some(size) => sudoku_grid::Error::CellCount { found, size },
            None => sudoku_grid::Error::NotSquare(found),
        })
    }

    /// The first row that is not as wide as most, with its index.
    pub(crate) fn ragged(widths: impl Iterator<Item = usize> + Clone) -> Option<(usize, Self)> {
        let expected = usual(widths.clone())?;
        let (at, found) = widths.enumerate().find(|&(_, width)| width != expected)?;
        Some((at, Self::RaggedRow { row: at + 1, found, expected }))
    }
}

/// As much of a user's text as a message shows.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}

/// The value that most items have, by the Boyer-Moore vote. Without a majority, it is one of them.
pub(crate) fn usual<T: Copy + PartialEq>(items: impl Iterator<Item = T>) -> Option<T> {
    let vote = |(leader, lead), item| match lead {
        0 => (Some(item), 1),
        _ if Some(item) == leader => (leader, lead + 1),
        _ => (leader, lead - 1),
    };
    items.fold((None, 0_usize), vote).0
}
