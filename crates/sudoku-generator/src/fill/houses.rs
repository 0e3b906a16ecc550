//! The houses that a fill must complete, with those that windoku implies.

use sudoku_grid::{Cell, House, Rules, Variants};

/// The cells of a house, by their places in row order.
pub(super) type Cells = Vec<usize>;

pub(super) fn all(rules: &Rules) -> Vec<Cells> {
    stated(rules, |_| true).chain(implied(rules)).collect()
}

pub(super) fn stated(
    rules: &Rules,
    is_wanted: impl FnMut(&&House) -> bool,
) -> impl Iterator<Item = Cells> {
    let size = rules.size();
    let cells = move |house: &House| house.cells().iter().map(|&at| size.index_of(at)).collect();
    rules.houses().iter().filter(is_wanted).map(cells)
}

/// Without these, a walk wanders among windoku grids that are nearly full but hopeless.
pub(super) fn implied(rules: &Rules) -> Vec<Cells> {
    let indices = |cells: &Vec<Cell>| cells.iter().map(|&at| rules.size().index_of(at)).collect();
    rules.hidden_windows().iter().map(indices).collect()
}

/// Whether this row, or column, runs between windows.
pub(super) fn is_gap(line: usize, rules: &Rules) -> bool {
    rules.variants().contains(Variants::WINDOKU)
        && line.is_multiple_of(rules.size().get().isqrt() + 1)
}
