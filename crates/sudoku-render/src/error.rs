use sudoku_grid::{Cell, Digit, Size};

/// Why something cannot be drawn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A book without a puzzle.
    #[error("there is no puzzle to print")]
    EmptyBook,
    /// A mark, link or highlight beside the grid.
    #[error("{0} lies outside a {1} grid")]
    NoSuchCell(Cell, Size),
    /// A mark or link on a digit that is too large.
    #[error("a {1} grid has no {0}")]
    NoSuchDigit(Digit, Size),
    /// An alphabet that does not fit the grid.
    #[error(transparent)]
    Grid(#[from] sudoku_grid::Error),
    /// An automaton has no drawing, so its moves are listed, and these are too many.
    #[error("{constraint} cannot be printed, as it has over {most} moves")]
    #[non_exhaustive]
    LongAutomaton {
        /// Its kind and first cell.
        constraint: String,
        /// The most moves that are listed.
        most: usize,
    },
    /// Rules in words that would take over half a page. It holds the puzzle's number.
    #[error("the rules of puzzle {0} take over half a page: use larger paper or smaller margins")]
    LongRules(u64),
    /// A grid that was given as a puzzle's solution, and is none.
    #[error("the solution does not solve its puzzle")]
    WrongSolution,
    /// A margin or gutter that is negative, or no number.
    #[error("a margin or gutter must be 0 mm or more")]
    BadMargin,
    /// The margins leave too little of the page.
    #[error("the margins leave no room for the puzzles")]
    NoRoom,
    /// A heading that would take much of every page.
    #[error("the title is too long for the head of a page")]
    LongTitle,
    /// A name that no [`Paper`](crate::Paper) has.
    #[error("there is no paper `{0}`: use a4, a5, letter or 6x9")]
    UnknownPaper(String),
    /// Text that is no [`PageSize`](crate::PageSize).
    #[error(
        "`{0}` is no page size: use a4, a5, letter, inches as in 8.5x11, or millimetres as in \
         170x240mm, with sides of 3 to 48 inches"
    )]
    BadPageSize(String),
    /// A line weight out of range.
    #[error("the line weight must be from 0.1 to 3 pt")]
    BadLineWeight,
    /// A size for the key's digits that nobody could read.
    #[error("the size of the key must be 4 pt or more")]
    BadKeySize,
    /// A solution that does not fit the page with digits of the key's size.
    #[error("a solution with digits that large does not fit: use larger paper or a smaller key")]
    LargeKey,
    /// Grids that would have type too small to print, with what to change.
    #[cfg(feature = "volume")]
    #[doc(hidden)]
    #[error("these grids would have type under {points} pt: {advice}")]
    #[non_exhaustive]
    SmallGrids {
        /// The place of their section in the book, from 0.
        section: usize,
        /// The least size of type.
        points: u32,
        /// What to change.
        advice: String,
    },
    /// A line of text that only fits its place in type that is too small to print.
    #[cfg(feature = "volume")]
    #[doc(hidden)]
    #[error("\"{text}\" only fits in type under {points} pt: shorten it, or use larger paper")]
    #[non_exhaustive]
    SmallText {
        /// The line.
        text: String,
        /// The least size of type.
        points: u32,
    },
    /// A title or the like that would take too much of its page.
    #[cfg(feature = "volume")]
    #[doc(hidden)]
    #[error("it is too long for its place: shorten it, or use larger paper")]
    LongHeading(String),
    /// An inner margin that a print shop would refuse. It holds the least one, in millimetres.
    #[cfg(feature = "volume")]
    #[doc(hidden)]
    #[error("a book of this many pages needs {0} mm of margin and gutter together")]
    NarrowGutter(u32),
    /// Text that would reach the barcode on the back of a cover.
    #[cfg(feature = "volume")]
    #[doc(hidden)]
    #[error("the text is too long for the back cover")]
    LongCoverText,
    /// A code that no built-in [`Language`](crate::Language) has.
    #[cfg(feature = "languages")]
    #[error(
        "there is no language `{0}`: use en, de, es, fr, it, nl or pt, or a .toml file of texts"
    )]
    UnknownLanguage(String),
    /// A text that a [`Language`](crate::Language) cannot take, with the place and the cause.
    #[cfg(feature = "languages")]
    #[error("{0}")]
    BadText(String),
    /// A resolution that gives no image, or a vast one.
    #[cfg(feature = "png")]
    #[error("a PNG has 30 to 2400 pixels to an inch, and at most 200 million in all")]
    BadResolution,
    /// A book that was to be one image. It holds the number of pages.
    #[cfg(feature = "png")]
    #[error("a PNG holds one page, and these puzzles take {0}")]
    SeveralPages(usize),
    /// The PNG could not be put together.
    #[cfg(feature = "png")]
    #[error("cannot make the PNG: {0}")]
    Png(String),
    /// A number that no [`PerPage`](crate::PerPage) has.
    #[error("a page holds 1, 2, 4 or 6 puzzles, not `{0}`")]
    UnknownPerPage(String),
    /// A control character in a text.
    #[error("{text:?} holds the control character U+{:04X}, which cannot be printed", *.character as u32)]
    #[non_exhaustive]
    Unprintable {
        /// The character.
        character: char,
        /// The text that holds it.
        text: String,
    },
    /// A character that the font cannot draw.
    #[error("the font has no `{character}` (U+{:04X}), which \"{text}\" needs", *.character as u32)]
    #[non_exhaustive]
    MissingGlyph {
        /// The character.
        character: char,
        /// The line of text that holds it.
        text: String,
    },
    /// Bytes that are no font, or a damaged one.
    #[error("this is not a TrueType or OpenType font with outlines, or it is damaged")]
    NotAFont,
    /// A font that fails its checksums, or holds numbers that cannot be right.
    #[error("the font is damaged: get a fresh copy of it")]
    DamagedFont,
    /// A font whose maker forbids embedding.
    #[error("this font's licence does not allow it to be embedded")]
    RestrictedFont,
    /// The PDF could not be put together, as happens with a damaged font.
    #[error("cannot make the PDF: {0}")]
    Pdf(String),
}
