//! Cells, as JSON.

use sudoku_grid::Cell;

use crate::syntax::json::list;

/// The row and the column, which for a clue may also lie outside the grid.
pub(super) fn place(cell: Cell) -> [i32; 2] {
    [cell.row() as i32, cell.column() as i32]
}

pub(super) fn name([row, column]: [i32; 2]) -> String {
    format!("\"R{}C{}\"", row + 1, column + 1)
}

pub(super) fn names(cells: &[Cell]) -> String {
    list(cells.iter().map(|&cell| name(place(cell))))
}
