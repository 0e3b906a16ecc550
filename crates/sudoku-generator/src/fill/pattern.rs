//! The classic pattern method.

use sudoku_grid::{BoxShape, Digit, Grid};
use sudoku_permutations::Random;

/// Writes a random row, makes each other row by shifting it, then shuffles the rows of each band
/// and the columns of each stack.
///
/// Shifting by one each time would repeat digits in a box. Instead the rows of a band are a box's
/// width apart, and each band starts one further on.
pub(super) fn fill(shape: BoxShape, random: &mut Random) -> Grid {
    let size = shape.size();
    let mut first_row: Vec<Digit> = size.digits().iter().collect();
    random.shuffle(&mut first_row);

    let mut shuffled_in_groups_of = |group| {
        let mut lines: Vec<usize> = (0..size.get()).collect();
        lines.chunks_mut(group).for_each(|lines| random.shuffle(lines));
        lines
    };
    let rows = shuffled_in_groups_of(shape.rows());
    let columns = shuffled_in_groups_of(shape.columns());

    Grid::from_fn(size, |cell| {
        let (row, column) = (rows[cell.row()], columns[cell.column()]);
        let shift = shape.columns() * (row % shape.rows()) + row / shape.rows();
        Some(first_row[(column + shift) % size.get()])
    })
}
