//! Tests of the public interface.

mod census;
mod check;
mod making;

use sudoku_magic::Square;

/// The definition, apart from the crate's own checker.
fn is_magic(square: &Square) -> bool {
    let order = square.order();
    let wanted = (order * (order * order + 1) / 2) as i64;
    let adds_up = |cell: &dyn Fn(usize) -> i64| (0..order).map(cell).sum::<i64>() == wanted;
    let mut numbers = Vec::from_iter(square.cells());
    numbers.sort_unstable();
    numbers.into_iter().eq(1..=(order * order) as i64)
        && (0..order).all(|line| adds_up(&|at| square.get(line, at)))
        && (0..order).all(|line| adds_up(&|at| square.get(at, line)))
        && adds_up(&|at| square.get(at, at))
        && adds_up(&|at| square.get(at, order - 1 - at))
}

/// Rows are separated by slashes.
fn square(text: &str) -> Square {
    let row = |row: &str| Vec::from_iter(row.split_whitespace().map(|n| n.parse::<i64>().unwrap()));
    Square::from_rows(text.split('/').map(row)).unwrap()
}
