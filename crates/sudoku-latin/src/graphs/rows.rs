//! Tables over the 1024 possible rows of a graph, which stand in for loops over their bits.

use std::array;

/// The most vertices on a side. Smaller graphs are padded with vertices that have no edges.
pub(crate) const MAX_SIDE: usize = 10;

/// A bit mask of columns for each row, or the reverse.
pub(super) type Lines = [u16; MAX_SIDE];

/// A `u64` can hold a small counter for each column, so that one addition serves them all:
///
/// ```text
/// | column 9 | ... | column 1 | column 0 |     six bits each
/// ```
pub(super) const COUNTER_BITS: usize = 6;

/// The most columns that [`columns_of`] lists.
pub(super) const MAX_LISTED: usize = MAX_SIDE / 2;

/// Room for a value for each column, and for the spare ones that pad a list.
pub(super) const SLOTS: usize = 16;

#[derive(Clone, Copy)]
struct Facts {
    spread: u64,
    weight: u8,
    columns: [u8; MAX_LISTED],
}

static FACTS: [Facts; 1 << MAX_SIDE] = {
    let mut table = [Facts { spread: 0, weight: 0, columns: [10, 11, 12, 13, 14] }; 1 << MAX_SIDE];
    let mut row = 1;
    while row < table.len() {
        let column = row.ilog2() as usize;
        let mut facts = table[row ^ 1 << column];
        if (facts.weight as usize) < MAX_LISTED {
            facts.columns[facts.weight as usize] = column as u8;
        }
        facts.spread |= 1 << (COUNTER_BITS * column);
        facts.weight += 1;
        table[row] = facts;
        row += 1;
    }
    table
};

#[inline]
fn facts(row: u16) -> &'static Facts {
    &FACTS[usize::from(row) % FACTS.len()]
}

/// The counters that are 1 in the columns of a row.
#[inline]
pub(super) fn spread(row: u16) -> u64 {
    facts(row).spread
}

/// The number of columns in a row.
#[inline]
pub(super) fn weight(row: u16) -> u8 {
    facts(row).weight
}

/// Exactly `N` slots: the columns of a row, and then spare ones. A fixed length lets loops unroll.
#[inline]
pub(super) fn columns_of<const N: usize>(row: u16) -> impl Iterator<Item = usize> {
    facts(row).columns[..N].iter().map(|&column| usize::from(column) % SLOTS)
}

#[inline]
pub(super) fn transpose(rows: &Lines) -> Lines {
    // Five rows at a time fit in the counters, as their bits.
    let stacked = |rows: &[u16]| rows.iter().rfold(0, |columns, &row| columns << 1 | spread(row));
    let (upper, lower) = (stacked(&rows[..5]), stacked(&rows[5..]));
    let counter = |counters: u64, column: usize| (counters >> (COUNTER_BITS * column)) as u16 % 32;
    array::from_fn(|column| counter(upper, column) | counter(lower, column) << 5)
}
