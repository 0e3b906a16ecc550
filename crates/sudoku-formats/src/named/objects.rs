//! Grids with a JSON object for each cell, as f-puzzles and SudokuPad have them.

use sudoku_grid::Size;

use crate::cells::number::count;
use crate::syntax::json::{Members, Value};

/// The members of each cell, if there are as many rows as columns.
pub(super) fn square_of_objects(grid: Value<'_>) -> Option<Vec<Members<'_>>> {
    let rows = grid.elements()?;
    let mut cells = Vec::with_capacity(grid.text().len() / 3);
    for row in &rows {
        cells.append(&mut row.objects().filter(|row| row.len() == rows.len())?);
    }
    Some(cells)
}

/// The value of a cell, or 0 for a blank. A given 0 is none of ours, and would shift every total.
pub(super) fn given(value: Option<Value<'_>>, size: Size) -> Option<u8> {
    match value.map(Value::content).as_deref() {
        None | Some("" | "null") => Some(0),
        Some(text) => count(text).filter(|it| (1..=size.get()).contains(it)).map(|it| it as u8),
    }
}
