//! What a lane remembers about a cell, so that it can backtrack.
//!
//! ```text
//!    15           9 8               0
//!   +--------------+-----------------+
//!   |    level     |     digits      |    digit d is bit d - 1
//!   +--------------+-----------------+
//! ```
//!
//! A solved cell has its one digit, and as its level the number of guesses that were pending when
//! it was solved. An open cell has the highest level, and the digits that the puzzle allows it.
//! The level is on top so that comparing words compares levels, and is biased because only
//! *signed* comparison is in every instruction set.

use super::batch::{CELLS, Start};
use crate::vector::{ALL_DIGITS, Digits, RUN, Run, TILE, Vector};

pub(super) type Word = i16;

/// One puzzle's words in row order, padded to whole tiles.
pub(super) type Words = [[Word; TILE]; CELLS.div_ceil(TILE)];

const LEVEL_SHIFT: u32 = 9;

/// The least word of an open cell.
pub(super) const OPEN: Word = Word::MAX & !ALL_DIGITS;

/// The least word of a cell that was solved under this many guesses. Some word is below even the
/// first level, so that "up to the word before" can mean none.
#[inline(always)]
pub(super) const fn level(depth: u8) -> Word {
    Word::MIN.wrapping_add((depth as Word + 1) << LEVEL_SHIFT)
}

/// The same for each lane.
#[inline(always)]
pub(super) fn levels<V: Vector>(depths: V) -> V {
    depths * V::splat(1 << LEVEL_SHIFT) + V::splat(level(0))
}

/// The word of a cell that starts with these digits.
#[inline(always)]
pub(super) const fn starting_with(digits: Digits) -> Word {
    digits | if digits & (digits - 1) == 0 { level(0) } else { OPEN }
}

/// The word for each value of a given, and for every greater number that of a blank.
const WORDS: [Word; RUN] = {
    let (mut words, mut index) = ([OPEN | ALL_DIGITS; RUN], 0);
    while index < 9 {
        words[index] = level(0) | 1 << index;
        index += 1;
    }
    words
};

/// A de Bruijn sequence: each of its sixteen shifts to the left has other top four bits.
const DE_BRUIJN: u16 = 0b0000_1001_1010_1111;

/// Those four bits for each solved cell's digit, in a byte.
#[inline(always)]
pub(super) fn fingerprints<V: Vector>(digits: V) -> V {
    (digits * V::splat(DE_BRUIJN as i16)).shifted_right(12)
}

/// The value for each fingerprint.
pub(super) const VALUES: Run = {
    let (mut values, mut index) = ([0; RUN], 0);
    while index < 9 {
        values[(DE_BRUIJN << index >> 12) as usize] = index + 1;
        index += 1;
    }
    values
};

/// The words that a puzzle's givens and blanks start with.
#[inline(always)]
pub(super) fn of_givens<V: Vector>(puzzle: &Start<'_>) -> Words {
    let index = |byte: u8| byte.wrapping_sub(puzzle.one).min(9);
    let (lows, highs) = (WORDS.map(|word| word as u8), WORDS.map(|word| (word >> 8) as u8));
    // The padding too, so that the last tile is written in one piece.
    let mut words = [[WORDS[usize::from(index(puzzle.cells[CELLS - 1]))]; TILE]; _];
    for (words, bytes) in words.as_chunks_mut().0.iter_mut().zip(puzzle.cells.as_chunks().0) {
        let indices = bytes.map(index);
        *words = if V::LOOKS_UP_AT_ONCE {
            V::words_of(V::look_up(lows, indices), V::look_up(highs, indices))
        } else {
            bytemuck::must_cast(indices.map(|index| WORDS[usize::from(index)]))
        };
    }
    words
}

/// The same, with what its blanks are allowed.
#[inline(always)]
pub(super) fn of_allowed<V: Vector>(puzzle: &Start<'_>) -> Words {
    let mut words = of_givens::<V>(puzzle);
    for (word, digits) in
        words.as_flattened_mut().iter_mut().zip(puzzle.allowed.into_iter().flatten())
    {
        let restricted = starting_with(digits.bits() as Digits);
        *word = std::hint::select_unpredictable(*word < OPEN, *word, restricted);
    }
    words
}

/// The cell that must not hold some digit, and the word that it starts with instead.
#[inline(always)]
pub(super) fn of_excluded(puzzle: &Start<'_>) -> Option<(usize, Word)> {
    let (cell, digit) = puzzle.excluded?;
    let allowed = puzzle.allowed.map_or(ALL_DIGITS, |allowed| allowed[cell].bits() as Digits);
    Some((cell, starting_with(allowed & !(1 << digit.index()))))
}
