//! Plain backtracking, to hold the clever counts to.

use sudoku_grid::{Cell, Rules};

/// Visits in lexicographic order the ways to fill the rest of the first `rows` rows.
pub(crate) fn fill(rules: &Rules, rows: usize, cells: &mut Vec<u8>, visit: &mut impl FnMut(&[u8])) {
    let size = rules.size();
    if cells.len() == rows * size.get() {
        return visit(cells);
    }
    let held = |peer: Cell| cells.get(size.index_of(peer)).map_or(0, |value| 1u64 << value);
    let taken = rules.peers(size.cell_at(cells.len())).fold(0, |taken, peer| taken | held(peer));
    for value in (1..=size.get() as u8).filter(|value| taken >> value & 1 == 0) {
        cells.push(value);
        fill(rules, rows, cells, visit);
        cells.pop();
    }
}

/// The ways to fill the first `rows` rows, of which the first is 1, 2, 3 and so on.
pub(crate) fn count_with_first_row(rules: &Rules, rows: usize) -> u128 {
    let mut count = 0;
    fill(rules, rows, &mut (1..=rules.size().get() as u8).collect(), &mut |_| count += 1);
    count
}

/// Every full grid, in lexicographic order.
pub(crate) fn all(rules: &Rules) -> Vec<Vec<u8>> {
    let mut grids = Vec::new();
    fill(rules, rules.size().get(), &mut Vec::new(), &mut |cells| grids.push(cells.to_vec()));
    grids
}
