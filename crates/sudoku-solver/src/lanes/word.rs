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

pub(crate) type Word = i16;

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

/// The word that each byte of a puzzle's text starts a cell with.
pub(super) static OF_BYTE: [Word; 256] = {
    let mut words = [starting_with(ALL_DIGITS); 256];
    let mut index = 0;
    while index < 9 {
        words[b'1' as usize + index] = starting_with(1 << index);
        index += 1;
    }
    words
};
