//! A row's *colour* is a hash of its surroundings that does not depend on the order of the rows
//! or columns. Rows of different colours play different parts in the graph.

use std::array;

use super::graph::Graph;
use super::rows::{COUNTER_BITS, Lines, MAX_LISTED, MAX_SIDE, SLOTS, columns_of, spread, weight};

pub(super) type Colours = [u64; MAX_SIDE];

/// A hash of two neighbouring counters that ignores their order, as a sum of these does for all.
static PAIR_HASH: [u16; 1 << (2 * COUNTER_BITS)] = {
    let mut table = [0; 1 << (2 * COUNTER_BITS)];
    let mut pair = 0;
    while pair < table.len() {
        let (high, low) = (pair >> COUNTER_BITS, pair % (1 << COUNTER_BITS));
        table[pair] = (mix(mix(high as u64)) >> 49) as u16 + (mix(mix(low as u64)) >> 49) as u16;
        pair += 1;
    }
    table
};

#[inline]
pub(super) const fn mix(value: u64) -> u64 {
    let product = (value ^ 0x2545_f491_4f6c_dd1d) as u128 * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

/// A number that isomorphic graphs share, and other graphs seldom do.
#[inline]
pub(super) fn fingerprint(graph: &Graph) -> u64 {
    colours(graph).into_iter().fold(0, u64::wrapping_add)
}

/// Colours each row by how many walks of three edges lead from it to each column. A dense graph is
/// judged by its complement, so that no row has more than five columns.
#[inline]
pub(super) fn colours(graph: &Graph) -> Colours {
    let rows = if 2 * graph.degree > graph.side { &graph.complement().rows } else { &graph.rows };
    match weight(rows[0]) {
        ..=3 => by_walks::<3>(rows),
        4 => by_walks::<4>(rows),
        _ => by_walks::<MAX_LISTED>(rows),
    }
}

#[inline]
fn by_walks<const DEGREE: usize>(rows: &Lines) -> Colours {
    let mut from_column = [0; SLOTS];
    for &row in rows {
        columns_of::<DEGREE>(row).for_each(|column| from_column[column] += spread(row));
    }
    from_column[MAX_SIDE..].fill(0);
    let mut colours = [0; MAX_SIDE];
    for (colour, &row) in colours.iter_mut().zip(rows) {
        // There are 25 walks at most, which leaves a counter's top bit to mark the row's own columns.
        let own = spread(row) << (COUNTER_BITS - 1);
        let walks = own + columns_of::<DEGREE>(row).map(|column| from_column[column]).sum::<u64>();
        let pair = |at: usize| (walks >> (2 * COUNTER_BITS * at)) as usize % PAIR_HASH.len();
        *colour = mix((0..MAX_SIDE / 2).map(|at| u64::from(PAIR_HASH[pair(at)])).sum());
    }
    colours
}

/// Mixes into each row's colour those of the rows that meet it in each of its columns, of which
/// it may have five at most.
pub(super) fn refined(rows: &Lines, colours: &Colours) -> Colours {
    let mut of_column = [0u64; SLOTS];
    for (&row, &colour) in rows.iter().zip(colours) {
        columns_of::<MAX_LISTED>(row)
            .for_each(|at| of_column[at] = of_column[at].wrapping_add(colour));
    }
    of_column[..MAX_SIDE].iter_mut().for_each(|colour| *colour = mix(*colour));
    of_column[MAX_SIDE..].fill(0);
    let mut refined = *colours;
    for (colour, &row) in refined.iter_mut().zip(rows) {
        let around = columns_of::<MAX_LISTED>(row).map(|at| of_column[at]);
        *colour = mix(around.fold(*colour, u64::wrapping_add));
    }
    refined
}

/// Mixes into each row's colour how many columns it shares with a chosen row.
#[inline]
pub(super) fn singled_out(rows: &Lines, colours: &Colours, chosen: usize) -> Colours {
    array::from_fn(|row| mix(colours[row] ^ u64::from(weight(rows[row] & rows[chosen]))))
}
