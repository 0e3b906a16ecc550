use std::fmt;

/// A file format. It reads from and displays as its [name](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// One puzzle a line, followed by tab-separated fields.
    Line,
    /// A block of rows. It is written as a drawn grid.
    Grid,
    /// JSON. It is written as JSON Lines.
    Json,
    /// Comma-separated values, one puzzle a row.
    Csv,
    /// One classic puzzle a line, with `0` for a blank.
    Sdm,
    /// Nine rows of nine characters, as in SudoCue and SadMan Sudoku.
    Sdk,
    /// The XML of the OpenSudoku app.
    OpenSudoku,
    /// A game ID of Solo, from Simon Tatham's Portable Puzzle Collection.
    Solo,
    /// A grid of pencil marks.
    Candidates,
    /// A formula for SAT solvers. It holds one puzzle, and is only written.
    Dimacs,
    /// Tab-separated values: the columns of a data set, or else what [`Line`](Self::Line) has.
    Tsv,
    /// The JSON of the f-puzzles editor, one puzzle a line.
    FPuzzles,
    /// A link that SudokuPad opens, one puzzle a line.
    SudokuPad,
}

/// In the order of the variants.
const NAMES: [(Format, &str); 13] = [
    (Format::Line, "line"),
    (Format::Grid, "grid"),
    (Format::Json, "json"),
    (Format::Csv, "csv"),
    (Format::Sdm, "sdm"),
    (Format::Sdk, "sdk"),
    (Format::OpenSudoku, "opensudoku"),
    (Format::Solo, "solo"),
    (Format::Candidates, "candidates"),
    (Format::Dimacs, "dimacs"),
    (Format::Tsv, "tsv"),
    (Format::FPuzzles, "fpuzzles"),
    (Format::SudokuPad, "sudokupad"),
];

impl Format {
    /// Every format.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        NAMES.iter().map(|&(format, _)| format)
    }

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        NAMES[self as usize].1
    }

    /// The format to write in a file with this extension, given without its dot.
    pub fn from_extension(extension: &str) -> Option<Self> {
        Self::named(if extension.eq_ignore_ascii_case("xml") { "opensudoku" } else { extension })
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        match name.to_ascii_lowercase().as_str() {
            "jsonl" | "ndjson" => Some(Self::Json),
            "cnf" => Some(Self::Dimacs),
            name => Self::all().find(|format| format.name() == name),
        }
    }

    pub(crate) fn names() -> String {
        Self::all().map(Self::name).collect::<Vec<_>>().join(", ")
    }

    /// What divides the fields of its rows, if it is a format with columns.
    pub(crate) fn delimiter(self) -> Option<u8> {
        [(Self::Csv, b','), (Self::Tsv, b'\t')].iter().find(|it| it.0 == self).map(|it| it.1)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
