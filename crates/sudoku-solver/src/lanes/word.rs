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

use super::plane::Words;
use super::{CELLS, Solution, Start};

pub(super) type Word = i16;

/// The low bits of a word.
pub(super) type Digits = i16;

pub(super) const ALL_DIGITS: Digits = 0x1ff;
const LEVEL_SHIFT: u32 = 9;

/// The least word of an open cell.
pub(super) const OPEN: Word = Word::MAX & !ALL_DIGITS;

/// The least word of a cell that was solved under this many guesses.
#[inline(always)]
pub(super) const fn level(depth: u8) -> Word {
    Word::MIN.wrapping_add((depth as Word) << LEVEL_SHIFT)
}

/// The word of a cell that starts with these digits.
#[inline(always)]
pub(super) const fn starting_with(digits: Digits) -> Word {
    digits | if digits & (digits - 1) == 0 { level(0) } else { OPEN }
}

// The loops below are free of branches and tables, so that the compiler makes vectors of them.

/// The words that a puzzle starts with.
#[inline(always)]
pub(super) fn of_puzzle(Start { text, allowed, excluded }: Start<'_>) -> Words {
    let mut words = [0; _];
    for (word, byte) in words.iter_mut().zip(text) {
        let index = u16::from(byte.wrapping_sub(b'1'));
        *word = if index < 9 { level(0) | 1 << index } else { OPEN | ALL_DIGITS };
    }
    if let Some(allowed) = allowed {
        for (word, digits) in words.iter_mut().zip(allowed) {
            let restricted = starting_with(digits.bits() as Digits);
            *word = std::hint::select_unpredictable(*word < OPEN, *word, restricted);
        }
    }
    if let Some((cell, digit)) = excluded {
        words[cell] = starting_with(words[cell] & ALL_DIGITS & !(1 << digit.index()));
    }
    words
}

/// The values of cells that are all solved.
#[inline(always)]
pub(super) fn values(words: &Words) -> Solution {
    let mut values = [0; CELLS];
    for (value, word) in values.iter_mut().zip(words) {
        let bit = |digits: Digits| u16::from(word & digits != 0);
        // Each mask holds the digits whose value has that bit.
        let (ones, twos) = (bit(0b1_0101_0101), bit(0b0_0110_0110));
        let (fours, eights) = (bit(0b0_0111_1000), bit(0b1_1000_0000));
        *value = (ones + 2 * twos + 4 * fours + 8 * eights) as u8;
    }
    values
}
