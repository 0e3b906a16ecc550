use std::borrow::Cow;
use std::fmt;

use sudoku_grid::{Cell, Grid, Puzzle, Symbols};

use crate::format::Format;
use crate::record::Record;
use crate::syntax::csv::CsvRow;
use crate::syntax::json;

/// A puzzle to be written, with whatever there is to say about it.
///
/// | | `line` | `grid` | `json`, `csv` |
/// |---|---|---|---|
/// | [`showing`](Self::showing) | ✓ | ✓ | |
/// | [`field`](Self::field) | ✓ | ✓ | ✓ |
/// | [`detail`](Self::detail) | | | ✓ |
/// | [`label`](Self::label) | ✓ | ✓ | |
/// | [`note`](Self::note), [`highlight`](Self::highlight) | | ✓ | |
#[derive(Clone, Debug)]
#[must_use]
pub struct Report<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) symbols: Symbols,
    pub(super) shown: &'a Grid,
    pub(super) record: Option<&'a Record>,
    pub(super) remarks: Vec<Remark<'a>>,
    pub(super) highlights: Vec<Cell>,
}

#[derive(Clone, Debug)]
pub(super) enum Remark<'a> {
    Field(&'a str, Value<'a>),
    Detail(&'a str, Value<'a>),
    Label(Cow<'a, str>),
    Note(Cow<'a, str>),
}

impl<'a> Report<'a> {
    /// The bare puzzle, in the standard symbols.
    #[inline]
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self {
            puzzle,
            symbols: Symbols::standard(),
            shown: puzzle.givens(),
            record: None,
            remarks: Vec::new(),
            highlights: Vec::new(),
        }
    }

    /// The puzzle of a record, in its own symbols, in CSV with its own columns, and in JSON with
    /// its own members.
    #[inline]
    pub fn of(record: &'a Record) -> Self {
        Self { record: Some(record), ..Self::new(record.puzzle()).symbols(record.symbols()) }
    }

    /// Unstable, for this project's jobs: a record with its stated solution, where the format has a
    /// place for that.
    #[doc(hidden)]
    pub fn whole(record: &'a Record, format: Format) -> Self {
        match record.solution().filter(|_| record.solution_fault.is_none()) {
            Some(stated) if format == Format::Json => Self::of(record).detail("solution", stated),
            _ => Self::of(record),
        }
    }

    /// Spells digits in these symbols.
    #[inline]
    pub fn symbols(mut self, symbols: &Symbols) -> Self {
        self.symbols = symbols.clone();
        self
    }

    /// Shows this grid, such as a solution, in formats that have room for only one.
    ///
    /// # Panics
    /// If it is not of the puzzle's size.
    #[track_caller]
    #[inline]
    pub fn showing(mut self, grid: &'a Grid) -> Self {
        assert_eq!(grid.size(), self.puzzle.size(), "the grid must fit the puzzle");
        self.shown = grid;
        self
    }

    /// Adds a result for people and programs alike. Its name must be none that the JSON of a puzzle
    /// has already, such as `size`.
    #[inline]
    pub fn field(self, name: &'a str, value: impl Into<Value<'a>>) -> Self {
        self.remark(Remark::Field(name, value.into()))
    }

    /// Adds a result for programs only.
    #[inline]
    pub fn detail(self, name: &'a str, value: impl Into<Value<'a>>) -> Self {
        self.remark(Remark::Detail(name, value.into()))
    }

    /// Adds a result that needs no name.
    pub fn label(self, text: impl Into<Cow<'a, str>>) -> Self {
        self.remark(Remark::Label(text.into()))
    }

    /// Adds a sentence under a drawn grid.
    pub fn note(self, text: impl Into<Cow<'a, str>>) -> Self {
        self.remark(Remark::Note(text.into()))
    }

    /// Draws the eye to these cells of a drawn grid.
    pub fn highlight(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.highlights.extend(cells);
        self
    }

    #[inline]
    fn remark(mut self, remark: Remark<'a>) -> Self {
        self.remarks.push(remark);
        self
    }

    pub(super) fn csv_row(&self) -> Option<&'a CsvRow> {
        self.record?.original.csv_row()
    }

    /// The fields and details, in order.
    pub(super) fn named_values(&self) -> impl Iterator<Item = (&'a str, &Value<'a>)> {
        self.remarks.iter().filter_map(|remark| match remark {
            Remark::Field(name, value) | Remark::Detail(name, value) => Some((*name, value)),
            Remark::Label(_) | Remark::Note(_) => None,
        })
    }

    /// The solution among the results, or else the one that the record states.
    pub(super) fn solution(&self) -> Option<&'a Grid> {
        let found = self.named_values().find_map(|(name, value)| match value.0 {
            Content::Grid(grid) if name == "solution" => Some(grid),
            _ => None,
        });
        found.or(self.record.and_then(Record::solution)).filter(|grid| grid.is_full())
    }

    /// The puzzle with the shown grid for its givens.
    pub(super) fn shown_puzzle(&self) -> Puzzle {
        let mut puzzle = self.puzzle.clone();
        puzzle.size().cells().for_each(|cell| puzzle.set_given(cell, self.shown.get(cell)));
        puzzle
    }

    /// Whether the shown grid has blanks whose candidates are restricted.
    pub(super) fn shows_restrictions(&self) -> bool {
        self.puzzle.restrictions().is_some() && !self.shown.is_full()
    }
}

/// The value of a field: text, a truth value, a number or a grid.
#[derive(Clone, Debug)]
pub struct Value<'a>(pub(super) Content<'a>);

#[derive(Clone, Debug)]
pub(super) enum Content<'a> {
    Text(Cow<'a, str>),
    /// Text that is valid JSON as it stands.
    Json(String),
    Grid(&'a Grid),
}

impl Value<'_> {
    /// A number, with exactly the digits that it displays. Anything else becomes text.
    pub fn number(number: impl fmt::Display) -> Self {
        let text = number.to_string();
        let is_number = text.starts_with(|c: char| c == '-' || c.is_ascii_digit())
            && json::Value::parse(&text).is_ok_and(|value| value.text() == text);
        Self(if is_number { Content::Json(text) } else { Content::Text(text.into()) })
    }

    /// Ready-made JSON, such as a list of steps. Anything else becomes text.
    pub fn json(json: impl Into<String>) -> Self {
        let text = json.into();
        match json::Value::parse(&text) {
            Ok(_) => Self(Content::Json(text.replace(['\n', '\r'], " "))),
            Err(_) => text.into(),
        }
    }

    pub(super) fn spell(&self, symbols: &Symbols) -> Cow<'_, str> {
        match &self.0 {
            Content::Text(text) => text.as_ref().into(),
            Content::Json(json) => json.into(),
            Content::Grid(grid) => symbols.line(grid).into(),
        }
    }
}

impl<'a> From<&'a str> for Value<'a> {
    fn from(text: &'a str) -> Self {
        Self(Content::Text(text.into()))
    }
}

impl From<String> for Value<'_> {
    fn from(text: String) -> Self {
        Self(Content::Text(text.into()))
    }
}

impl<'a> From<&'a Grid> for Value<'a> {
    fn from(grid: &'a Grid) -> Self {
        Self(Content::Grid(grid))
    }
}

macro_rules! from_json_literal {
    ($($type:ty),*) => {$(
        impl From<$type> for Value<'_> {
            fn from(value: $type) -> Self {
                Self(Content::Json(value.to_string()))
            }
        }
    )*};
}

from_json_literal!(bool, u8, u16, u32, u64, usize, i32, i64);
