//! SudokuWiki's packed boards: `S9B`, and two base-36 digits for each cell.

use sudoku_grid::{DigitSet, Size};

use crate::fault::Fault;
use crate::puzzle::draft::{Draft, Parsed};

pub(super) fn read(board: &str) -> Option<Parsed> {
    let (kind, cells) = board.split_at_checked(3)?;
    match kind.as_bytes() {
        b"S9B" => Some(unpack(cells).ok_or(Fault::BadPart { part: "board", format: "link" })),
        // Other letters stand for other kinds of puzzle.
        [b'A'..=b'Z', b'9', b'B'] if cells.len() > 81 => Some(Err(Fault::UnknownRule(kind.into()))),
        _ => None,
    }
}

fn unpack(cells: &str) -> Option<Draft> {
    let all = Size::NINE.digits();
    // A cell's given, and its candidates.
    let cell = |at: usize| match u16::from_str_radix(cells.get(2 * at..2 * at + 2)?, 36).ok()? {
        given @ 0..=9 => Some((given as u8, all)),
        entry @ 10..=18 => Some((0, DigitSet::from_bits(1 << (entry - 10)))),
        mask @ 19..=529 => Some((0, DigitSet::from_bits(u64::from(mask - 18)))),
        _ => None,
    };
    let (givens, sets): (Vec<_>, Vec<_>) =
        (0..81).map(cell).collect::<Option<_>>().filter(|_| cells.len() == 162)?;
    let mut draft = Draft::from_values(&givens);
    draft.settings.restrict(Size::NINE, &sets);
    Some(draft)
}
