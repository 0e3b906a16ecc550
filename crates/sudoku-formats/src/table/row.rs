//! A line of a table, and its cells.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::Item;
use super::cells::{self, number, numbers};

use crate::Unreadable;
use crate::fault::Fault;
use crate::read::normal::without_styles;
use crate::read::split_fields;

/// In order of preference.
pub(super) const DELIMITERS: [u8; 3] = [b'\t', b';', b','];

#[derive(Clone)]
pub(super) struct Row {
    pub(super) line: u64,
    pub(super) text: String,
    pub(super) cells: Vec<String>,
    /// What divides its fields, unless spaces do.
    pub(super) delimiter: Option<u8>,
    /// Whether an empty line stands above it.
    pub(super) follows_gap: bool,
}

impl Row {
    /// Cuts a line into CSV fields, words, or else single characters. The delimiter of the row
    /// above comes first, as a label may hold another.
    pub(super) fn new(line: u64, text: &str, above: Option<&Self>) -> Self {
        let plain: String =
            without_styles(text).map(|c| if "│┃║".contains(c) { '|' } else { c }).collect();
        let bare = plain
            .trim_matches(|c: char| c == ' ' || "[]{}".contains(c))
            .trim_end_matches([',', ';', ']', '}']);
        let outside_quotes: String = bare.split('"').step_by(2).collect();
        let mut delimiters = above.and_then(|row| row.delimiter).into_iter().chain(DELIMITERS);
        let delimiter = delimiters.find(|&it| outside_quotes.trim_end().contains(char::from(it)));
        let (text, cells) = (text.chars().take(200).collect(), cut(bare, delimiter));
        Self { line, text, cells, delimiter, follows_gap: false }
    }

    /// The row with only these columns. Those that it lacks are blank.
    pub(super) fn select(&self, columns: &[usize]) -> Self {
        let cells = columns.iter().map(|&at| self.cell(at).to_owned()).collect();
        Self { cells, text: self.text.clone(), ..*self }
    }

    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(super) fn refuse(&self, fault: Fault) -> Unreadable {
        Unreadable::new(self.line, fault, &self.text)
    }

    /// The side of the square that its cells would fill.
    pub(super) fn folded_side(&self) -> Option<usize> {
        let side = self.cells.len().isqrt();
        (side > 1 && side * side == self.cells.len()).then_some(side)
    }

    /// Whether it folds into rows of equal sums, as a magic or Latin square does.
    pub(super) fn folds_evenly(&self) -> bool {
        let (Some(side), (values, _)) = (self.folded_side(), numbers(&self.cells)) else {
            return false;
        };
        let mut sums =
            values.chunks(side).map(|row| row.iter().map(|&value| i128::from(value)).sum::<i128>());
        sums.next().is_some_and(|first| sums.all(|sum| sum == first))
    }

    /// Whether it has words, and is no table by itself.
    pub(super) fn is_prose(&self) -> bool {
        self.cells.iter().any(|cell| number(cell).is_none())
            && !(self.folded_side().is_some() && self.has_repeats())
    }

    pub(super) fn has_repeats(&self) -> bool {
        self.cells.iter().collect::<BTreeSet<_>>().len() < self.cells.len()
    }

    /// The square that the line is by itself.
    pub(super) fn fold_square(&self) -> Item {
        self.fold(self.cells.len().isqrt())
    }

    /// The table that the line is by itself.
    pub(super) fn fold(&self, columns: usize) -> Item {
        cells::table(self.line, columns, &self.cells).map_err(|fault| self.refuse(fault))
    }
}

fn cut(bare: &str, delimiter: Option<u8>) -> Vec<String> {
    let bare = if delimiter.is_some() || bare.contains('"') {
        bare.into()
    } else {
        bare.replace('|', " ")
    };
    let fields = split_fields(bare.trim_end().as_bytes(), delimiter.unwrap_or(b' '));
    let cell = |field: &Cow<'_, [u8]>| {
        let field = String::from_utf8_lossy(field);
        let field = field.trim();
        field
            .strip_prefix('\'')
            .filter(|rest| rest.starts_with(['=', '+', '-', '@']))
            .unwrap_or(field)
            .to_owned()
    };
    let is_cell = |cell: &String| delimiter.is_some() || !cell.is_empty() && cell != "|";
    let cells: Vec<String> = fields.iter().map(cell).filter(is_cell).collect();
    match &cells[..] {
        [word] if is_compact(word) => word.chars().map(String::from).collect(),
        _ => cells,
    }
}

/// Whether a lone word is cells without gaps, as `123` or `ABC` is and `Title` is not.
fn is_compact(word: &str) -> bool {
    !word.contains(char::is_lowercase)
        || !word.contains(char::is_uppercase) && word.contains(char::is_numeric)
}
