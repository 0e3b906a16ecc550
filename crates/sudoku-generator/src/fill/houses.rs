//! The houses that a fill must complete, with those that windoku implies.

use sudoku_grid::{House, Rules, Variants};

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

/// Under windoku, the gaps beside each line of windows hold every digit too, and so do the
/// crossings of the gaps. Without these, a walk wanders among grids that are nearly full but
/// hopeless.
pub(super) fn implied(rules: &Rules) -> Vec<Cells> {
    if !rules.variants().contains(Variants::WINDOKU) {
        return Vec::new();
    }
    let size = rules.size();
    let window = size.get().isqrt();
    // The gaps are group 0, and each line of windows is another.
    let group = |line| if is_gap(line, rules) { 0 } else { 1 + line / (window + 1) };
    let mut implied = vec![Vec::new(); size.get()];
    for (index, cell) in size.cells().enumerate() {
        if let (row @ 0, column) | (row, column @ 0) = (group(cell.row()), group(cell.column())) {
            implied[row * window + column].push(index);
        }
    }
    implied.retain(|cells| !cells.is_empty());
    implied
}

/// Whether this row, or column, runs between windows.
pub(super) fn is_gap(line: usize, rules: &Rules) -> bool {
    rules.variants().contains(Variants::WINDOKU)
        && line.is_multiple_of(rules.size().get().isqrt() + 1)
}
