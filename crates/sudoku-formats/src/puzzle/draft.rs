use std::borrow::Cow;

use sudoku_grid::{BoxShape, Size};

use crate::cells::normal::normalize;
use crate::cells::number::without_exponents;
use crate::cells::token::Token;
use crate::fault::Fault;
use crate::limits::FEWEST_CELLS;
use crate::names;
use crate::record::Drawings;
use crate::settings::Settings;
use crate::syntax::json::KeptMembers;

/// What a reader makes of one record.
pub(crate) type Parsed = Result<Draft, Fault>;

/// A record whose cells are known, but not yet what they mean.
#[derive(Clone, Debug, Default)]
pub(crate) struct Draft {
    pub(crate) cells: Vec<Token>,
    /// Whether the cells are values, as in JSON, rather than a spelling that output should keep.
    pub(crate) is_numeric: bool,
    pub(crate) settings: Settings,
    /// The boxes that its frame suggests.
    pub(crate) drawn_boxes: Option<BoxShape>,
    pub(crate) solution: Option<Box<Parsed>>,
    pub(crate) members: KeptMembers,
    pub(crate) drawings: Drawings,
}

impl Draft {
    pub(crate) fn new(cells: Vec<Token>) -> Self {
        Self { cells, ..Self::default() }
    }

    pub(crate) fn from_values(values: &[u8]) -> Self {
        Self {
            is_numeric: true,
            ..Self::new(values.iter().copied().map(Token::of_value).collect())
        }
    }

    /// From text that has a character for each cell.
    pub(crate) fn from_characters(text: &str) -> Self {
        Self::new(text.chars().map(Token::Char).collect())
    }

    /// From a field for each cell.
    pub(crate) fn from_fields(fields: &[Cow<'_, str>], around: &Settings) -> Self {
        let alphabet = around.masked_alphabet();
        let cell = |field: &str| match &*without_exponents(normalize(field, &alphabet).trim()) {
            word if word.chars().count() > 5 => Token::Foreign(word.into()),
            word => Token::new(word),
        };
        Self::new(fields.iter().map(|field| cell(field)).collect())
    }

    pub(crate) fn has_values(&self) -> bool {
        !self.cells.iter().all(Token::is_blank)
    }

    pub(crate) fn is_square(&self) -> bool {
        Size::from_cell_count(self.cells.len()).is_ok()
    }

    /// Adds what is stated around the record.
    pub(crate) fn under(self, settings: &Settings) -> Self {
        Self { settings: self.settings.or(settings), ..self }
    }

    /// Whether it has no blank. In a large grid, `0` or `X` may be a value, once in each row.
    pub(crate) fn is_full(&self) -> bool {
        let side = self.cells.len().isqrt();
        let allowed = if side > 9 { side } else { 0 };
        !self.cells.iter().any(Token::is_blank_mark)
            && self.cells.iter().filter(|cell| cell.is_blank()).count() <= allowed
    }

    /// Whether it has blanks, and the other is a full grid that keeps its givens.
    pub(crate) fn is_completed_by(&self, other: &Self) -> bool {
        !self.is_full() && other.is_full() && self.is_kept_by(other)
    }

    fn is_kept_by(&self, other: &Self) -> bool {
        let mut pairs = self.cells.iter().zip(&other.cells);
        self.cells.len() == other.cells.len()
            && pairs.all(|(given, cell)| given.is_blank() || given == cell)
    }

    /// The puzzle of a record that has this grid under one simplified name, and another grid under
    /// another. `None` if they are two puzzles.
    pub(crate) fn beside(self, name: &str, other: Self, other_name: &str) -> Option<Self> {
        if other.is_full() || other.cells.len() < FEWEST_CELLS {
            return Some(self);
        }
        let is_earlier = other.is_kept_by(&self) && other.has_values();
        if is_earlier && names::may_have_begun_as(name, other_name) {
            let solution = self.is_full().then(|| Box::new(Ok(self.clone())));
            return Some(Self { solution, ..other.under(&self.settings) });
        }
        let is_stage = (names::promises_puzzle(name) || names::is_later_stage(other_name))
            && (is_earlier && !self.is_full() || self.is_kept_by(&other));
        (is_stage || !names::may_be_second_puzzle(name, other_name)).then_some(self)
    }
}
