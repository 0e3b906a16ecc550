use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use sudoku_grid::{Grid, Puzzle, Symbols};

use crate::input::decode;
use crate::syntax::csv::CsvRow;
use crate::syntax::json::{KeptMembers, Value};
use crate::unreadable::Unreadable;

/// A puzzle as it was read.
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) puzzle: Puzzle,
    pub(crate) symbols: Symbols,
    pub(crate) solution: Option<Grid>,
    pub(crate) solution_fault: Option<Box<str>>,
    pub(crate) line: u64,
    pub(crate) original: Original,
    /// What its JSON has besides the puzzle.
    pub(crate) members: SharedMembers,
    pub(crate) drawings: Drawings,
}

/// Members that a run of records can share, as most files repeat the same.
#[derive(Clone, Debug)]
pub(crate) struct SharedMembers(Option<Arc<KeptMembers>>);

impl From<KeptMembers> for SharedMembers {
    fn from(members: KeptMembers) -> Self {
        Self((!members.is_empty()).then(|| Arc::new(members)))
    }
}

impl Deref for SharedMembers {
    type Target = [(String, String)];

    fn deref(&self) -> &Self::Target {
        self.0.as_ref().map_or(&[], |members| members)
    }
}

/// What a setter has drawn without stating a rule: what each thing is, and any f-puzzles JSON of it.
pub(crate) type Drawings = Vec<(&'static str, Option<String>)>;

/// How a record was written.
#[derive(Clone, Debug)]
pub(crate) enum Original {
    /// Text that is a whole record wherever it stands, without its last line end.
    Text(Box<[u8]>),
    Csv(CsvRow),
    /// A part of a document, which means nothing by itself.
    Fragment,
}

impl Original {
    pub(crate) fn csv_row(&self) -> Option<&CsvRow> {
        if let Self::Csv(row) = self { Some(row) } else { None }
    }
}

impl Record {
    #[inline]
    pub(crate) fn new(puzzle: Puzzle, symbols: Symbols, solution: Option<Grid>) -> Self {
        let (original, members, drawings) = (Original::Fragment, SharedMembers(None), Vec::new());
        let (solution_fault, line) = (None, 0);
        Self { puzzle, symbols, solution, solution_fault, line, original, members, drawings }
    }

    /// The puzzle.
    #[inline]
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle, by value.
    pub fn into_puzzle(self) -> Puzzle {
        self.puzzle
    }

    /// The alphabet that it was written in.
    #[inline]
    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    /// The solution that the input states, which may well be wrong. One that cannot be read is an
    /// empty grid, and has a [`solution_fault`](Self::solution_fault).
    #[inline]
    pub fn solution(&self) -> Option<&Grid> {
        self.solution.as_ref()
    }

    /// Why the stated solution cannot be read, as a whole message.
    #[inline]
    pub fn solution_fault(&self) -> Option<&str> {
        self.solution_fault.as_deref()
    }

    /// Why the puzzle may lack a rule that its setter meant, as a whole message: it has drawings
    /// that are no constraints.
    pub fn warning(&self) -> Option<String> {
        self.drawings.first()?;
        let mut names = Vec::from_iter(self.drawings.iter().map(|&(name, _)| name));
        names.dedup();
        let names = names.join(", ");
        Some(format!(
            "the puzzle has drawings ({names}): any rule that they stand for is not applied"
        ))
    }

    /// The rules in the setter's own words, which may say more than the constraints do.
    pub fn rule_text(&self) -> Option<String> {
        let text =
            Value::parse(self.member("ruleset")?).ok().filter(|it| it.is_string())?.content();
        (!text.trim().is_empty()).then(|| text.into())
    }

    /// Unstable, for this project's jobs: the text in one of its columns or members. A JSON string
    /// is unquoted, `null` is empty, and any other value is as it was written.
    #[doc(hidden)]
    pub fn field(&self, name: &str) -> Option<String> {
        if let Some(row) = self.original.csv_row() {
            let at = row.heading.names.iter().position(|own| decode(own).trim() == name)?;
            return Some(row.fields().get(at).map_or_else(String::new, |it| decode(it).into()));
        }
        Some(match Value::parse(self.member(name)?).ok()? {
            value if value.is_string() => value.content().into(),
            value if value.text() == "null" => String::new(),
            value => value.text().into(),
        })
    }

    /// Unstable, for this project's jobs: the names of its columns or members.
    #[doc(hidden)]
    pub fn field_names(&self) -> Vec<String> {
        match self.original.csv_row() {
            Some(row) => row.heading.names.iter().map(|name| decode(name).trim().into()).collect(),
            None => self.members.iter().map(|(name, _)| name.clone()).collect(),
        }
    }

    /// The JSON of one of its own members.
    pub(crate) fn member(&self, name: &str) -> Option<&str> {
        self.members.iter().find(|(own, _)| own == name).map(|(_, json)| json.as_str())
    }

    /// The line on which it starts, from 1.
    #[inline]
    pub fn line(&self) -> u64 {
        self.line
    }
}

impl Unreadable {
    /// Refuses a record that was read, so that a placeholder can stand in for it.
    pub fn of(record: &Record, cause: impl fmt::Display) -> Self {
        let text = record.symbols.line(record.puzzle.givens());
        let mut unreadable = Self::new(record.line, cause, text);
        unreadable.csv_row = record.original.csv_row().cloned();
        unreadable.members = record.members.to_vec();
        unreadable
    }
}
