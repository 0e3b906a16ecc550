use std::fmt;

use sudoku_grid::{Grid, Puzzle, Symbols};

use crate::Table;
use crate::read::{CsvRow, decode};

/// What starts the text that holds an unreadable record's place.
const PLACEHOLDER: &str = "unreadable: ";
/// How many characters of an unreadable record are kept.
const EXCERPT: usize = 120;

/// A puzzle as it was read.
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) puzzle: Puzzle,
    pub(crate) symbols: Symbols,
    pub(crate) solution: Option<Grid>,
    pub(crate) line: u64,
    pub(crate) original: Original,
}

/// How a record was written.
#[derive(Clone, Debug)]
pub(crate) enum Original {
    /// Text that is a whole record wherever it stands, without its last line end.
    Text(Box<[u8]>),
    Csv(CsvRow),
    /// A part of a document, which means nothing by itself.
    Fragment,
}

impl Record {
    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle, by value.
    pub fn into_puzzle(self) -> Puzzle {
        self.puzzle
    }

    /// The alphabet that it was written in.
    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    /// The solution that the input states, which may well be wrong. One that is too damaged to be
    /// read is an empty grid.
    pub fn solution(&self) -> Option<&Grid> {
        self.solution.as_ref()
    }

    /// The line on which it starts, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    pub(crate) fn csv_row(&self) -> Option<&CsvRow> {
        match &self.original {
            Original::Csv(row) => Some(row),
            _ => None,
        }
    }
}

/// A record that could not be read. It displays as its cause.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{cause}")]
pub struct Unreadable {
    line: u64,
    cause: String,
    text: String,
    pub(crate) csv_row: Option<CsvRow>,
}

impl Unreadable {
    /// Refuses a record that was read, so that a placeholder can stand in for it.
    pub fn of(record: &Record, cause: impl fmt::Display) -> Self {
        let text = record.symbols.line(record.puzzle.givens());
        Self { csv_row: record.csv_row().cloned(), ..Self::new(record.line, cause, text) }
    }

    /// The same for a table.
    pub fn of_table(table: &Table, cause: impl fmt::Display) -> Self {
        let words = table.values().iter().take(EXCERPT).map(|&value| table.spell(value));
        Self::new(table.line(), cause, Vec::from_iter(words).join(" "))
    }

    pub(crate) fn new(line: u64, cause: impl fmt::Display, text: impl AsRef<[u8]>) -> Self {
        let text = decode(text.as_ref());
        let excerpt: String = text.trim().chars().take(EXCERPT).collect();
        let cause: String = cause.to_string().chars().take(3 * EXCERPT).collect();
        Self { line, cause: one_line(&cause), text: one_line(excerpt.trim_end()), csv_row: None }
    }

    /// The line at fault, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The cause.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// The start of the record, with spaces for any control characters.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What holds its place in the output, behind the format's own comment mark.
    pub(crate) fn placeholder(&self) -> String {
        format!("{PLACEHOLDER}{}\t{}", self.cause, self.text)
    }

    /// Reads a [`placeholder`](Self::placeholder) back.
    pub(crate) fn from_placeholder(line: u64, comment: &str) -> Option<Self> {
        let rest = comment.trim_start().strip_prefix(PLACEHOLDER)?;
        let (cause, text) = rest.split_once('\t').unwrap_or((rest, ""));
        Some(Self::new(line, cause, text))
    }
}

/// Text that can neither start a new line or field, nor drive a terminal.
pub(crate) fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}
