//! Which tables a run of rows makes.

use super::row::Row;
use super::{Item, cells, header};
use crate::fault::{Fault, usual_width};

/// The tables in rows that have nothing but empty lines between them.
pub(super) fn tables(rows: &[Row]) -> Vec<Item> {
    let (head, body) = header::split(rows);
    if let Some(columns) = header::value_columns(head, body) {
        return under_header(body, &columns, head[head.len() - 1].cells.len());
    }
    let is_one = is_one_table(body);
    let mut tables = Vec::new();
    for part in body.chunk_by(|_, below| is_one || !below.follows_gap) {
        if matches!(part, [row] if row.is_prose()) {
            tables.push(Err(part[0].refuse(Fault::NotATable)));
        } else if are_whole_tables(part) {
            tables.extend(part.iter().map(Row::fold_square));
        } else {
            tables.push(without_margins(head.last(), part));
        }
    }
    tables
}

/// A header has said which columns count. An empty line then ends a table only where the rows
/// start again under the first one's label.
fn under_header(body: &[Row], columns: &[usize], width: usize) -> Vec<Item> {
    let has_labels = !columns.contains(&0);
    let starts_again =
        |row: &Row| row.follows_gap && (!has_labels || row.cell(0) == body[0].cell(0));
    // Rows may leave out the empty fields at their ends, but not most of their values.
    let is_ragged = |row: &Row| row.cells.len() > width || 2 * row.cells.len() < columns.len();
    if let Some((row, ragged)) = (1..).zip(body).find(|(_, row)| is_ragged(row)) {
        let fault = Fault::RaggedRow { row, found: ragged.cells.len(), expected: width };
        return vec![Err(ragged.refuse(fault))];
    }
    let select = |row: &Row| Row { follows_gap: starts_again(row), ..row.select(columns) };
    let rows: Vec<Row> = body.iter().map(select).collect();
    let is_one = !has_labels && is_one_table(&rows);
    let mut tables = Vec::new();
    for part in rows.chunk_by(|_, below| is_one || !below.follows_gap) {
        if columns.len() > 4 && part.iter().all(Row::folds_evenly) {
            tables.extend(part.iter().map(Row::fold_square));
        } else {
            tables.push(from_rows(part, 0));
        }
    }
    tables
}

/// Whether the empty lines among these rows lie inside one table: a square, a design of twice as
/// many rows that they cut unevenly, or rows whose labels count on across them.
fn is_one_table(rows: &[Row]) -> bool {
    let Some(width) = rows.first().map(|row| row.cells.len()) else { return false };
    let parts = Vec::from_iter(rows.chunk_by(|_, below| !below.follows_gap).map(<[Row]>::len));
    let is_cut_unevenly = parts.iter().any(|&part| part != parts[0]) && !parts.contains(&width);
    rows.iter().all(|row| row.cells.len() == width)
        && (rows.len() == width
            || rows.len() == 2 * width && is_cut_unevenly
            || parts.len() > 1 && header::may_have_row_labels(rows, width))
}

/// Whether each line is a square by itself, rather than a row of one table. No table has more than
/// twice as many rows as columns, which is the shape of a design for an odd number of conditions.
pub(super) fn are_whole_tables(rows: &[Row]) -> bool {
    // Four different numbers fold evenly too often for that to mean anything.
    let is_square = |row: &&Row| row.folds_evenly() && (row.cells.len() > 4 || row.has_repeats());
    let is_too_tall = rows.len() > 2 * rows[0].cells.len() && rows.iter().all(Row::has_repeats);
    rows.iter().all(|row| row.folded_side().is_some())
        && (rows.len() == 1
            || 2 * rows.iter().filter(is_square).count() > rows.len()
            || is_too_tall)
}

/// The table in these rows, less any titles and column of row labels.
fn without_margins(header: Option<&Row>, rows: &[Row]) -> Item {
    let (head, rows) = header::split(rows);
    let expected = usual_width(rows.iter().map(|row| row.cells.len()));
    if let Some((row, ragged)) = (1..).zip(rows).find(|(_, row)| row.cells.len() != expected) {
        return Err(ragged.refuse(Fault::RaggedRow { row, found: ragged.cells.len(), expected }));
    }
    from_rows(rows, header::has_row_labels(head.last().or(header), rows, expected).into())
}

/// The table in rows of one width, less their first few columns.
fn from_rows(rows: &[Row], skipped: usize) -> Item {
    let values: Vec<String> = rows.iter().flat_map(|row| &row.cells[skipped..]).cloned().collect();
    cells::table(rows[0].line, rows[0].cells.len() - skipped, &values).map_err(
        |fault| match fault {
            Fault::BlankInTable { row, .. } | Fault::NotANumber { row, .. } => {
                rows[row].refuse(fault)
            }
            fault => rows[0].refuse(fault),
        },
    )
}
