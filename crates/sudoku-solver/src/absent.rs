//! Digits that no given has can trade places in any solution, so a count needs only one of their orders.

use sudoku_grid::{Cell, DigitSet, Puzzle, Size};

/// The absent digits of a small puzzle with only houses and givens, if there are several.
pub(crate) fn digits(puzzle: &Puzzle) -> Option<DigitSet> {
    let is_plain = puzzle.rules().constraints().is_empty() && puzzle.restrictions().is_none();
    let present = puzzle.givens().values().fold(0_u64, |all, value| all | 1 << value.min(63));
    let absent = puzzle.size().digits() - DigitSet::from_bits(present >> 1);
    (absent.len() > 1 && is_plain && puzzle.size() <= Size::NINE).then_some(absent)
}

/// The number of orders of some digits.
pub(crate) fn orders(digits: DigitSet) -> u64 {
    (1..=digits.len() as u64).product()
}

/// A puzzle for each way in which the digits can ascend through the house with the fewest blanks.
pub(crate) fn in_order(puzzle: &Puzzle, digits: DigitSet) -> Vec<Puzzle> {
    let is_blank = |cell: &Cell| puzzle.givens().get(*cell).is_none();
    let houses = puzzle.rules().houses().iter();
    let blanks = houses.map(|house| Vec::from_iter(house.cells().iter().copied().filter(is_blank)));
    let blanks = blanks.min_by_key(Vec::len).unwrap_or_default();
    let choices = (0..1_u64 << blanks.len()).filter(|it| it.count_ones() as usize == digits.len());
    let placed = |choice: u64| {
        let mut part = puzzle.clone();
        let cells = blanks.iter().enumerate().filter(|(at, _)| choice >> at & 1 == 1);
        cells.zip(digits).for_each(|((_, &cell), digit)| part.set_given(cell, Some(digit)));
        part
    };
    choices.map(placed).collect()
}
