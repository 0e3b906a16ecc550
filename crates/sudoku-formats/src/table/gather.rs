//! Deciding which lines make a table.

use std::collections::VecDeque;
use std::{mem, slice};

use sudoku_grid::Variants;

use super::header::{self, LOOK_BELOW};
use super::row::Row;
use super::{Item, Table, layout};
use crate::fault::Fault;
use crate::limits::TABLE_CELLS;
use crate::read::normal::normalize;
use crate::read::{damage, names};
use crate::{Error, ReadOptions, Reader, Record, Unreadable};

/// The givens of a record if they are a full grid, or else its solution.
pub(super) fn full_grid(record: &Record, line: u64) -> Item {
    let givens = record.puzzle().givens();
    let grid = record.solution().filter(|_| !givens.is_full()).unwrap_or(givens);
    match grid.size().cells().find(|&cell| grid.get(cell).is_none()) {
        None => Ok(Table { line, ..Table::from(grid) }),
        Some(cell) => {
            let fault = Fault::BlankInTable { row: cell.row(), column: cell.column() };
            Err(Unreadable::new(line, fault, givens.to_string()))
        }
    }
}

/// Adds the grids of a text that only the puzzle reader understands, and says if there were any.
pub(super) fn read_as_puzzles(done: &mut VecDeque<Item>, line: u64, text: &str) -> bool {
    // Only the cells matter here, so any size will do; but stated boxes exclude Latin rules.
    let read = |options| Reader::new(text.as_bytes(), &options).collect::<Result<Vec<_>, _>>();
    let records =
        read(ReadOptions::new()).or_else(|_| read(ReadOptions::new().variants(Variants::LATIN)));
    let records = records.unwrap_or_default();
    done.extend(records.iter().map(|record| full_grid(record, line + record.line() - 1)));
    !records.is_empty()
}

/// Collects rows until it is clear which tables they make.
#[derive(Default)]
pub(super) struct Gatherer {
    rows: Vec<Row>,
    cell_count: usize,
    is_after_gap: bool,
    pub(super) done: VecDeque<Item>,
}

impl Gatherer {
    pub(super) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Takes a line, unless it starts a file that is made for puzzles.
    pub(super) fn read_line(&mut self, line: u64, text: &str) -> Result<bool, Error> {
        let normal = normalize(text, &[]);
        let normal = normal.trim();
        let is_only = |marks: &str| normal.chars().all(|c| marks.contains(c));
        let comment = normal.strip_prefix(['#', '%']).or(normal.strip_prefix("```"));
        if let Some(comment) = comment.filter(|_| !damage::starts_with_spreadsheet_error(normal)) {
            self.end_paragraph();
            if let Some(placeholder) = Unreadable::from_placeholder(line, comment) {
                self.add([Err(placeholder)]);
            }
        } else if is_only(" \t,;") {
            self.end_paragraph();
        } else if let Some((cells, columns)) = text.rsplit_once("\tcolumns=") {
            self.add([Row::new(line, cells, None).fold(columns.trim().parse().unwrap_or(0))]);
        } else if self.is_empty() && starts_puzzle_file(normal) {
            return Ok(false);
        } else if !is_only(" -=+*|:[]{},;") {
            let mut grids = VecDeque::new();
            if may_be_puzzle_line(text) && read_as_puzzles(&mut grids, line, text) {
                self.add(grids);
            } else {
                self.push(Row::new(line, text, self.rows.last()))?;
            }
        }
        Ok(true)
    }

    /// Adds tables that had a line to themselves. A title above them is no table.
    pub(super) fn add(&mut self, items: impl IntoIterator<Item = Item>) {
        if matches!(&self.rows[..], [row] if row.is_prose()) {
            self.rows.clear();
        }
        self.end_table();
        self.done.extend(items);
    }

    fn push(&mut self, mut row: Row) -> Result<(), Error> {
        if self.rows.len() > 1 && self.is_ended_by(&row) {
            self.end_table();
        }
        if self.rows.is_empty() && row.cells.len() > 4 && row.has_repeats() && row.folds_evenly() {
            self.done.push_back(row.fold_square());
            return Ok(());
        }
        self.cell_count += row.cells.len().max(8);
        if row.cells.is_empty() {
            return Ok(());
        }
        if self.cell_count > TABLE_CELLS {
            return Err(row.refuse(Fault::TableTooLarge).into());
        }
        row.follows_gap = mem::take(&mut self.is_after_gap);
        let is_long_list = row.folded_side().is_some() && self.rows.len() == 2 * row.cells.len();
        self.rows.push(row);
        if is_long_list && layout::are_whole_tables(header::split(&self.rows).1) {
            self.end_table();
        }
        Ok(())
    }

    /// Whether the row is the header again, or starts something else after an empty line.
    fn is_ended_by(&self, row: &Row) -> bool {
        let (first, last) = (&self.rows[0], &self.rows[self.rows.len() - 1]);
        let is_unlike = || match self.margin_header() {
            Some(header) => row.delimiter != header.delimiter || row.cells == header.cells,
            None => {
                row.cells.len() != last.cells.len()
                    && !header::is_header(last, slice::from_ref(row))
            }
        };
        first.cells == row.cells && header::is_header(row, &self.rows[1..])
            || self.is_after_gap && is_unlike()
    }

    /// The titles and the header, and the first rows below them.
    fn start(&self) -> (&[Row], &[Row]) {
        header::split(&self.rows[..self.rows.len().min(2 * LOOK_BELOW)])
    }

    /// The header, if it has columns besides those of the values.
    fn margin_header(&self) -> Option<&Row> {
        let (head, body) = self.start();
        header::value_columns(head, body).and(head.last())
    }

    /// An empty line ends a table, unless more rows may make a whole of what is there.
    fn end_paragraph(&mut self) {
        let Some(last) = self.rows.last().filter(|_| !self.is_after_gap) else { return };
        let (count, width) = (self.rows.len() - self.start().0.len(), last.cells.len());
        let is_short = count < 2 * width && count != width && !(width > 4 && last.folds_evenly());
        if is_short || self.rows.len() == 1 || self.margin_header().is_some() {
            self.is_after_gap = true;
        } else {
            self.end_table();
        }
    }

    pub(super) fn end_table(&mut self) {
        (self.cell_count, self.is_after_gap) = (0, false);
        self.done.extend(layout::tables(&mem::take(&mut self.rows)));
    }
}

/// XML, or the header of a data set.
fn starts_puzzle_file(line: &str) -> bool {
    let is_name = |name: &str| names::promises_puzzle(&names::simplify(name));
    let is_header = line.split([',', ';']).filter(|name| !name.is_empty()).count() > 1
        && line.split([',', ';']).any(is_name);
    line.starts_with('<') || line == "puzzle" || is_header
}

/// A line with settings, a long run of cells, or a game ID.
fn may_be_puzzle_line(line: &str) -> bool {
    let mut words = line.split([' ', '\t', ',', ':']);
    line.contains('=')
        || words.any(|word| word.len() > 64)
        || line.contains(':') && !line.contains(' ')
}
