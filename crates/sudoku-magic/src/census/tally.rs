//! The inner loop of the count.
//!
//! A semi-magic square has under three diagonals on average, so a loop over them would be
//! mispredicted at every square. Instead the squares wait in a batch, and each stage of the work is
//! one long loop over all of them.

use std::array;

use super::MAX_ORDER;
use super::bits::Set;
use super::pairing::{Pairings, PathSet};
use super::partition::{ByNumber, Labelled};
use super::series::{NUMBERS, Series};
use super::surroundings::Surroundings;

/// So few that the batch stays in the fastest cache, and a byte can name any word of any square.
const BATCH: usize = 32;
const WORD_SLOTS: usize = Set::WORDS.next_power_of_two();

/// Over all semi-magic squares around a cross, how many pairs of series can be the two diagonals.
pub(super) fn count_diagonal_pairs(around: &Surroundings, pairings: &Pairings) -> u64 {
    let mut diagonals = [OffRow::default(); 64 * WORD_SLOTS];
    for (numbers, &diagonal) in diagonals.iter_mut().zip(&around.diagonals) {
        *numbers = numbers_off(around.cross.row, diagonal);
    }
    let mut batch = [Waiting::default(); BATCH];
    let (mut waiting, mut pairs) = (0, 0);
    for (index, rows) in around.rows.iter().enumerate() {
        around.for_each_mate(index, |columns| {
            batch[waiting % BATCH].fill(rows, columns);
            waiting += 1;
            if waiting == BATCH {
                pairs += count_in(&batch, &diagonals, pairings);
                waiting = 0;
            }
        });
    }
    batch[waiting..].fill(Waiting::default());
    pairs + count_in(&batch, &diagonals, pairings)
}

/// A semi-magic square.
#[derive(Clone, Copy, Default)]
#[repr(align(128))]
struct Waiting {
    /// What each number adds to the code of a path through it.
    digits: ByNumber,
    diagonals: Set,
}

impl Waiting {
    #[inline(always)]
    fn fill(&mut self, rows: &Labelled, columns: &Labelled) {
        let mut diagonals = rows.transversals;
        diagonals &= columns.transversals;
        let digits = array::from_fn(|number| rows.labels[number] * columns.labels[number]);
        *self = Self { digits, diagonals };
    }
}

/// The pairs of diagonals in a batch of squares.
#[inline(never)]
fn count_in(
    batch: &[Waiting; BATCH],
    diagonals: &[OffRow; 64 * WORD_SLOTS],
    pairings: &Pairings,
) -> u64 {
    // A slot names one word of one square. To write every word and keep only the busy ones
    // spares an unpredictable branch.
    let mut queue = [0_u8; BATCH * WORD_SLOTS];
    let mut words = [0_u64; BATCH * WORD_SLOTS];
    let mut queued = 0_u8;
    for (square, waiting) in batch.iter().enumerate() {
        for (at, &word) in waiting.diagonals.words().iter().enumerate() {
            queue[usize::from(queued)] = (square * WORD_SLOTS + at) as u8;
            words[usize::from(queued)] = word;
            queued += u8::from(word != 0);
        }
    }

    let mut paths_seen = [PathSet::default(); BATCH];
    let mut pairs = 0;
    // Each round takes one diagonal from every queued word, and keeps those that have more.
    while queued > 0 {
        let round = std::mem::take(&mut queued);
        for entry in 0..usize::from(round) {
            let (slot, word) = (queue[entry], words[entry]);
            let rest = word & word.wrapping_sub(1);
            queue[usize::from(queued)] = slot;
            words[usize::from(queued)] = rest;
            queued += u8::from(rest != 0);

            let (square, at) = (usize::from(slot) / WORD_SLOTS, usize::from(slot) % WORD_SLOTS);
            let numbers = &diagonals[64 * at + word.trailing_zeros() as usize % 64];
            let digits = &batch[square].digits;
            let code = numbers.iter().map(|&number| digits[usize::from(number) % NUMBERS]).sum();
            pairs += pairings.path(code).join(&mut paths_seen[square]);
        }
    }
    pairs
}

/// The numbers that add to a diagonal's code. Lower orders fill up with the one that does not.
type OffRow = [u8; MAX_ORDER - 1];

fn numbers_off(row: Series, diagonal: Series) -> OffRow {
    let mut numbers = diagonal.outside(row);
    array::from_fn(|_| numbers.next().unwrap_or(diagonal.crossing(row)) as u8)
}
