//! Deciding which lines make a table.

use std::collections::VecDeque;
use std::mem;

use sudoku_grid::Variants;

use super::Table;
use super::layout::{self, Item, Row};
use crate::fault::Fault;
use crate::limits::TABLE_CELLS;
use crate::read::names;
use crate::read::normal::normalize;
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
        if let Some(comment) = normal.strip_prefix(['#', '%']) {
            self.end_paragraph();
            if let Some(placeholder) = Unreadable::from_placeholder(line, comment) {
                self.add([Err(placeholder)]);
            }
        } else if is_only(" \t,;") {
            self.end_paragraph();
        } else if let Some((cells, columns)) = text.rsplit_once("\tcolumns=") {
            self.add([Row::new(line, cells).fold(columns.trim().parse().unwrap_or(0))]);
        } else if self.is_empty() && starts_puzzle_file(normal) {
            return Ok(false);
        } else if !is_only(" -=+*|:[]{},;") {
            let mut grids = VecDeque::new();
            if may_be_puzzle_line(text) && read_as_puzzles(&mut grids, line, text) {
                self.add(grids);
            } else {
                self.push(Row::new(line, text))?;
            }
        }
        Ok(true)
    }

    /// Adds tables that had a line to themselves. A title above them is no table.
    fn add(&mut self, items: impl IntoIterator<Item = Item>) {
        if matches!(&self.rows[..], [row] if row.is_prose()) {
            self.rows.clear();
        }
        self.end_table();
        self.done.extend(items);
    }

    fn push(&mut self, mut row: Row) -> Result<(), Error> {
        // The header of the next table.
        if self.rows.len() > 1
            && self.rows[0].cells == row.cells
            && layout::is_header(&row, &self.rows[1..])
        {
            self.end_table();
        }
        if self.rows.is_empty() && row.cells.len() > 4 && row.has_repeats() && row.folds_evenly() {
            self.done.extend(row.folded_side().map(|side| row.fold(side)));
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
        if is_long_list && are_whole_tables(layout::without_header(&self.rows)) {
            self.end_table();
        }
        Ok(())
    }

    /// An empty line ends a table, unless what is there may be the first bands of a square.
    fn end_paragraph(&mut self) {
        let Some(last) = self.rows.last() else { return };
        let (count, width) = (self.rows.len(), last.cells.len());
        let band =
            self.rows.iter().skip(1).position(|row| row.follows_gap).map_or(count, |at| at + 1);
        let is_short = count < width && width.is_multiple_of(band) && count.is_multiple_of(band);
        if is_short && !(last.folds_evenly() && width > 4) || count == 1 {
            self.is_after_gap = true;
        } else {
            self.end_table();
        }
    }

    pub(super) fn end_table(&mut self) {
        let rows = mem::take(&mut self.rows);
        (self.cell_count, self.is_after_gap) = (0, false);
        let rows = layout::without_header(&rows);
        let is_square = rows.iter().all(|row| row.cells.len() == rows.len());
        for part in rows.chunk_by(|_, below| is_square || !below.follows_gap) {
            if matches!(part, [row] if row.is_prose()) {
                self.done.push_back(Err(part[0].refuse(Fault::NotATable)));
            } else if are_whole_tables(part) {
                self.done.extend(part.iter().map(|row| row.fold(row.cells.len().isqrt())));
            } else {
                self.done.push_back(layout::from_rows(part));
            }
        }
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

/// Whether each line is a square by itself, rather than a row of one table. No table has more than
/// twice as many rows as columns, which is the shape of a design for an odd number of conditions.
fn are_whole_tables(rows: &[Row]) -> bool {
    // Four different numbers fold evenly too often for that to mean anything.
    let is_square = |row: &&Row| row.folds_evenly() && (row.cells.len() > 4 || row.has_repeats());
    let is_too_tall = rows.len() > 2 * rows[0].cells.len() && rows.iter().all(Row::has_repeats);
    rows.iter().all(|row| row.folded_side().is_some())
        && (rows.len() == 1
            || 2 * rows.iter().filter(is_square).count() > rows.len()
            || is_too_tall)
}
