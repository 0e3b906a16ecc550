//! Finding every magic square of an order.
//!
//! A *series* is a set of numbers that could be a line: `order` of them, with the magic sum. The
//! search works with such sets, and only at the very end in the places of numbers.
//!
//! 1. A [`Cross`] is the row and the column that hold the middle number. Taking the two as an
//!    unordered pair removes transposition, and replacing every number by its complement pairs the
//!    crosses off, so only half of them are searched.
//! 2. Around a cross, the other rows are a partition of the other numbers into series, and so are
//!    the columns: about 500 of each at order 5. Bit sets pick the few pairs of partitions in which
//!    every row meets every column. Each is a semi-magic square, with its lines in no order yet.
//! 3. A series that meets every row and every column could be a diagonal. [`Pairings`] knows when
//!    two of them can be so together, and in how many ways the lines then fall into place.

mod bits;
mod completions;
mod cross;
mod pairing;
mod partition;
mod series;
mod tally;

use std::ops::ControlFlow::{self, Continue};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

#[cfg(feature = "rayon")]
use rayon::prelude::*;
use sudoku_grid::{Limits, Stopped};

use self::completions::CrossCompletions;
use self::cross::Cross;
use self::pairing::Pairings;
use self::series::Series;
use self::tally::count_diagonal_pairs;
use crate::limits::MAX_ORDER;
use crate::{Error, Square};

/// What one cross costs at order 5, in the units of [`Limits::work`].
const WORK_PER_CROSS: u64 = 512;

/// Counts the magic squares of the numbers from 1 to `order²`, up to rotation and reflection.
///
/// Order 5 takes a few seconds and reports its progress. Higher orders are refused.
pub fn count(order: usize, limits: &Limits) -> Result<u128, Error> {
    if order == 1 {
        return Ok(1);
    }
    let census = Census::new(order)?;
    let weighted = census.crosses().map(|cross| (cross, cross.weight(order)));
    let crosses: Vec<(Cross, u64)> = weighted.filter(|&(_, weight)| weight > 0).collect();

    let (meter, done) = (limits.start(), AtomicU64::new(0));
    let count_around = |&(cross, weight): &(Cross, u64)| -> Result<u64, Stopped> {
        meter.spend(WORK_PER_CROSS)?;
        let pairs = count_diagonal_pairs(&census.completions(cross), &census.pairings);
        meter.report(done.fetch_add(1, Relaxed) + 1, crosses.len() as u64);
        Ok(weight * pairs * census.pairings.squares_per_pair())
    };
    #[cfg(feature = "rayon")]
    let crosses = crosses.par_iter();
    #[cfg(not(feature = "rayon"))]
    let crosses = crosses.iter();
    Ok(crosses.map(count_around).sum::<Result<u64, Stopped>>()?.into())
}

/// Shows `visit` each square that [`count`] counts, in [standard form](Square::standard_form),
/// until it breaks. Up to order 4 they come sorted, and at order 5 in no particular sequence.
pub fn for_each_square<B>(
    order: usize,
    limits: &Limits,
    mut visit: impl FnMut(&Square) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, Error> {
    if order == 1 {
        return Ok(visit(&Square::from_fn(1, |_, _| 1)));
    }
    let census = Census::new(order)?;
    let crosses = Vec::from_iter(census.crosses());
    let batches = crosses.chunks(if order < MAX_ORDER { usize::MAX } else { 1 });
    let (meter, total) = (limits.start(), batches.len() as u64);
    for (done, batch) in (1..).zip(batches) {
        let mut squares = Vec::new();
        for &cross in batch {
            meter.spend(WORK_PER_CROSS)?;
            squares.extend(census.completions(cross).squares(&census.pairings));
        }
        squares.sort_unstable();
        if let stop @ ControlFlow::Break(_) = squares.iter().try_for_each(&mut visit) {
            return Ok(stop);
        }
        meter.report(done, total);
    }
    Ok(Continue(()))
}

/// The tables that all crosses of an order share.
struct Census {
    order: usize,
    series: Vec<Series>,
    pairings: Pairings,
}

impl Census {
    fn new(order: usize) -> Result<Self, Error> {
        match order {
            0 => Err(Error::Empty),
            1..=MAX_ORDER => {
                Ok(Self { order, series: Series::all(order), pairings: Pairings::new(order) })
            }
            _ => Err(Error::OutOfReach(order)),
        }
    }

    fn crosses(&self) -> impl Iterator<Item = Cross> {
        Cross::all(self.order, &self.series).into_iter()
    }

    fn completions(&self, cross: Cross) -> CrossCompletions {
        CrossCompletions::new(cross, &self.series)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::Verdict;

    /// The count never builds a square, so hold it to the listing, which the checker can judge.
    #[test]
    fn order_five_counts_what_it_lists() {
        let census = Census::new(5).unwrap();
        let mut total = 0;
        for cross in census.crosses().step_by(4001) {
            let completions = census.completions(cross);
            let squares: HashSet<_> = completions.squares(&census.pairings).into_iter().collect();
            let pairs = count_diagonal_pairs(&completions, &census.pairings);
            assert_eq!(squares.len() as u64, pairs * census.pairings.squares_per_pair());
            assert!(squares.iter().all(|square| matches!(square.check(), Verdict::Magic(_))));
            total += squares.len();
        }
        assert!(total > 10_000);
    }

    #[test]
    fn weights_stand_for_every_cross() {
        for order in 3..=5 {
            let census = Census::new(order).unwrap();
            let weights: u64 = census.crosses().map(|cross| cross.weight(order)).sum();
            assert_eq!(weights, census.crosses().count() as u64);
        }
    }
}
