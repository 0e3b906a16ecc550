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

use std::array::from_fn;

use super::plane::Words;
use super::{CELLS, Solution, Start};
use crate::vector::{RUN, Run, Vector};

pub(super) type Word = i16;

/// The low bits of a word.
pub(super) type Digits = i16;

pub(super) const ALL_DIGITS: Digits = 0x1ff;
const LEVEL_SHIFT: u32 = 9;

/// The least word of an open cell.
pub(super) const OPEN: Word = Word::MAX & !ALL_DIGITS;

/// The least word of a cell that was solved under this many guesses. Some word is below even the
/// first level, so that "up to the word before" can mean none.
#[inline(always)]
pub(super) const fn level(depth: u8) -> Word {
    Word::MIN.wrapping_add((depth as Word + 1) << LEVEL_SHIFT)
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

/// A number below sixteen that differs for each digit.
#[inline(always)]
const fn fingerprint(word: Word) -> u8 {
    (((word & ALL_DIGITS) as u16).wrapping_mul(DE_BRUIJN) >> 12) as u8
}

/// The value for each fingerprint.
const VALUES: Run = {
    let (mut values, mut index) = ([0; RUN], 0);
    while index < 9 {
        values[fingerprint(WORDS[index]) as usize] = index as u8 + 1;
        index += 1;
    }
    values
};

// The loops below are free of branches, so that the compiler makes vectors of them.

/// The words of givens and blanks.
#[inline(always)]
pub(super) fn of_text<V: Vector>(text: &[u8; CELLS]) -> Words {
    let index = |byte: u8| byte.wrapping_sub(b'1').min(9);
    let (lows, highs) = (WORDS.map(|word| word as u8), WORDS.map(|word| (word >> 8) as u8));
    let mut words = [0; _];
    for (words, bytes) in words.as_chunks_mut::<RUN>().0.iter_mut().zip(text.as_chunks().0) {
        let indices = bytes.map(index);
        let (lows, highs) = (V::look_up(lows, indices), V::look_up(highs, indices));
        *words = from_fn(|at| Word::from_le_bytes([lows[at], highs[at]]));
    }
    // The padding too, so that the last tile is written in one piece.
    words[CELLS - 1..].fill(WORDS[usize::from(index(text[CELLS - 1]))]);
    words
}

/// The words that a puzzle starts with.
#[inline(always)]
pub(super) fn of_puzzle<V: Vector>(Start { text, allowed, excluded }: Start<'_>) -> Words {
    let mut words = of_text::<V>(text);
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
pub(super) fn values<V: Vector>(words: &Words) -> Solution {
    let mut values = [0; CELLS];
    for (values, words) in values.as_chunks_mut().0.iter_mut().zip(words.as_chunks().0) {
        *values = V::look_up(VALUES, words.map(fingerprint));
    }
    values[CELLS - 1] = VALUES[usize::from(fingerprint(words[CELLS - 1]))];
    values
}
