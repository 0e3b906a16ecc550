//! From lines of words to tables.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::Table;
use crate::Unreadable;
use crate::fault::Fault;
use crate::read::normal::{normalize, without_styles};
use crate::read::split_fields;

pub(super) type Item = Result<Table, Unreadable>;

/// How many rows and words it takes to tell a header.
const LOOK_BELOW: usize = 8;

/// A line of a table.
pub(super) struct Row {
    pub(super) line: u64,
    pub(super) text: String,
    pub(super) cells: Vec<String>,
    /// Whether an empty line stands above it.
    pub(super) follows_gap: bool,
}

impl Row {
    pub(super) fn new(line: u64, text: &str) -> Self {
        Self { line, text: text.chars().take(200).collect(), cells: cut(text), follows_gap: false }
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

    /// The table that the line is by itself.
    pub(super) fn fold(&self, columns: usize) -> Item {
        table(self.line, columns, &self.cells).map_err(|fault| self.refuse(fault))
    }
}

/// The cells of a line: CSV fields, words, or else single characters.
fn cut(text: &str) -> Vec<String> {
    let text: String =
        without_styles(text).map(|c| if "│┃║".contains(c) { '|' } else { c }).collect();
    let bare = text
        .trim_matches(|c: char| c == ' ' || "[]{}".contains(c))
        .trim_end_matches([',', ';', ']', '}']);
    let outside_quotes: String = bare.split('"').step_by(2).collect();
    let delimiter = [b'\t', b';', b',']
        .into_iter()
        .find(|&d| outside_quotes.trim_end().contains(char::from(d)));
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

fn number(cell: &str) -> Option<i64> {
    let normal = normalize(cell, &[]);
    normal.strip_suffix(".0").unwrap_or(&normal).parse().ok()
}

/// The values of cells, and their labels unless all are numbers or standard symbols.
fn numbers(cells: &[String]) -> (Vec<i64>, Vec<String>) {
    if let Some(values) = cells.iter().map(|cell| number(cell)).collect() {
        return (values, Vec::new());
    }
    let labels: Vec<&String> = cells.iter().collect::<BTreeSet<_>>().into_iter().collect();
    let value = |cell: &String| labels.partition_point(|&label| label < cell) as i64 + 1;
    let is_standard = labels.len() > 9
        && labels
            .iter()
            .zip(1..)
            .all(|(label, value)| label.len() == 1 && i64::from_str_radix(label, 36) == Ok(value));
    let values = cells.iter().map(value).collect();
    (values, if is_standard { Vec::new() } else { labels.into_iter().cloned().collect() })
}

pub(super) fn table(line: u64, columns: usize, cells: &[String]) -> Result<Table, Fault> {
    if cells.is_empty() || !cells.len().is_multiple_of(columns) {
        return Err(Fault::TableShape(cells.len()));
    }
    let place = |at: usize| (at / columns, at % columns);
    if let Some((row, column)) = cells
        .iter()
        .position(|cell| matches!(&**cell, "" | "." | "·" | "◦" | "_" | "null"))
        .map(place)
    {
        return Err(Fault::BlankInTable { row, column });
    }
    // One word among numbers is a slip, not a label.
    let mut words = cells.iter().enumerate().filter(|(_, cell)| number(cell).is_none());
    if let (Some((at, word)), None, 4..) = (words.next(), words.next(), cells.len()) {
        let (row, column) = place(at);
        return Err(Fault::NotANumber { row, column, word: word.clone() });
    }
    let (values, labels) = numbers(cells);
    Ok(Table { columns, values, labels, headings: None, line })
}

/// Whether the first row is a title or names the columns: it has an empty corner, or is mostly
/// words that the rows below it lack.
pub(super) fn is_header(first: &Row, below: &[Row]) -> bool {
    let Some(second) = below.first() else { return false };
    let words: Vec<&String> = first.cells.iter().filter(|cell| number(cell).is_none()).collect();
    let width = first.cells.len();
    let has_corner = width > 2 && first.cells[0].is_empty();
    // One word above a column of row labels, as in `id,1,2,3`, would otherwise be a slip.
    let names_labels = words.first() == first.cells.first().as_ref()
        && below.len() + 1 >= width
        && number(&second.cells[0]).is_some_and(|n| n <= 1);
    let is_wordy = 2 * words.len() >= width || width != second.cells.len() || names_labels;
    let is_new =
        |word: &&String| below.iter().take(LOOK_BELOW).all(|row| !row.cells.contains(word));
    has_corner || !words.is_empty() && is_wordy && words.iter().take(LOOK_BELOW).all(is_new)
}

pub(super) fn without_header(mut rows: &[Row]) -> &[Row] {
    while let [first, below @ ..] = rows
        && is_header(first, below)
    {
        rows = below;
    }
    rows
}

/// The table in these rows, less any titles, header and column of row labels.
pub(super) fn from_rows(rows: &[Row]) -> Item {
    let rows = without_header(rows);
    let mut widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
    widths.sort_unstable();
    let expected = widths[widths.len() / 2];
    if let Some((row, ragged)) = (1..).zip(rows).find(|(_, row)| row.cells.len() != expected) {
        return Err(ragged.refuse(Fault::RaggedRow { row, found: ragged.cells.len(), expected }));
    }
    let skipped = usize::from(has_row_labels(rows, expected));
    let cells: Vec<String> = rows.iter().flat_map(|row| &row.cells[skipped..]).cloned().collect();
    table(rows[0].line, expected - skipped, &cells).map_err(|fault| match fault {
        Fault::BlankInTable { row, .. } | Fault::NotANumber { row, .. } => rows[row].refuse(fault),
        fault => rows[0].refuse(fault),
    })
}

/// Whether the first column counts or names the rows. That of a reduced Latin rectangle counts
/// too, but the other columns then hold as many symbols as the whole row has cells.
fn has_row_labels(rows: &[Row], width: usize) -> bool {
    let labels: BTreeSet<&String> = rows.iter().map(|row| &row.cells[0]).collect();
    let others: BTreeSet<&String> = rows.iter().flat_map(|row| &row.cells[1..]).collect();
    let counts_from =
        |first| rows.iter().zip(first..).all(|(row, count)| number(&row.cells[0]) == Some(count));
    let are_names =
        labels.is_disjoint(&others) && labels.iter().all(|label| number(label).is_none());
    let is_rectangle = labels.union(&others).count() == width && !rows.iter().any(Row::has_repeats);
    width > 2
        && rows.len() > 1
        && labels.len() == rows.len()
        && !is_rectangle
        && (are_names || (counts_from(0) || counts_from(1)) && rows.len() != width)
}
