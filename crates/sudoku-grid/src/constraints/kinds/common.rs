//! What the definitions of several kinds share.

use std::ops::RangeInclusive;

use crate::constraints::constraint::{Check, Clue, MAX_CELLS, require};
use crate::{Cell, Grid, Size};

// How many numbers or cells a kind takes.
pub(super) const NONE: RangeInclusive<usize> = 0..=0;
pub(super) const OPTIONAL: RangeInclusive<usize> = 0..=1;
pub(super) const ONE: RangeInclusive<usize> = 1..=1;
pub(super) const TWO: RangeInclusive<usize> = 2..=2;
pub(super) const SOME: RangeInclusive<usize> = 1..=MAX_CELLS;
pub(super) const SEVERAL: RangeInclusive<usize> = 2..=MAX_CELLS;

pub(super) fn always_fits(_: &Clue<'_>) -> Check {
    Ok(())
}

/// Checks the first number, if there is one.
pub(super) fn check_number(clue: &Clue<'_>, noun: &str, range: RangeInclusive<i32>) -> Check {
    let (least, most) = (range.start(), range.end());
    clue.numbers().first().map_or(Ok(()), |number| {
        let cause = format_args!("its {noun} must be from {least} to {most}, not {number}");
        require(range.contains(number), cause)
    })
}

pub(super) fn check_no_repeat(clue: &Clue<'_>) -> Check {
    let repeated = all_pairs(clue.cells()).find(|[one, other]| one == other);
    repeated.map_or(Ok(()), |[cell, _]| Err(format!("it has {cell} twice")))
}

pub(super) fn check_enough_digits(clue: &Clue<'_>, count: usize) -> Check {
    let size = clue.size;
    require(count <= size.get(), format_args!("a {size} grid has no {count} different digits"))
}

pub(super) fn check_has_regions(clue: &Clue<'_>) -> Check {
    require(clue.regions().next().is_some(), "it needs boxes or regions")
}

pub(super) fn digit(grid: &Grid, cell: Cell) -> i32 {
    grid.get(cell).map_or(0, |digit| digit.value().into())
}

pub(super) fn digits(grid: &Grid, cells: &[Cell]) -> Vec<i32> {
    cells.iter().map(|&cell| digit(grid, cell)).collect()
}

pub(super) fn total(grid: &Grid, cells: &[Cell]) -> i32 {
    digits(grid, cells).iter().sum()
}

pub(super) fn are_different(grid: &Grid, cells: &[Cell]) -> bool {
    all_pairs(&digits(grid, cells)).all(|[one, other]| one != other)
}

/// The cells of a line, each once, as a loop names its first cell again.
pub(super) fn without_repeats(cells: &[Cell]) -> Vec<Cell> {
    let mut cells = cells.to_vec();
    crate::sort::ascending(&mut cells);
    cells.dedup();
    cells
}

/// Each item with the one that comes `steps` later.
pub(super) fn apart<T: Copy>(items: &[T], steps: usize) -> impl Iterator<Item = [T; 2]> {
    items.iter().zip(items.iter().skip(steps)).map(|(&first, &second)| [first, second])
}

pub(super) fn all_pairs<T: Copy>(items: &[T]) -> impl Iterator<Item = [T; 2]> {
    (1..items.len()).flat_map(|steps| apart(items, steps))
}

/// Every cell with those that lie one of these moves away. A move is some rows down and some
/// columns to the right.
pub(super) fn moves_apart(size: Size, moves: &[(usize, isize)]) -> impl Iterator<Item = [Cell; 2]> {
    size.cells().flat_map(move |from| {
        moves.iter().filter_map(move |&(down, right)| {
            let to = Cell::new(from.row() + down, from.column().checked_add_signed(right)?);
            size.contains(to).then_some([from, to])
        })
    })
}

/// Every two cells that share an edge, in row order.
pub(super) fn neighbours(size: Size) -> impl Iterator<Item = [Cell; 2]> {
    moves_apart(size, &[(0, 1), (1, 0)])
}

pub(super) fn check_digits<'a>(
    clue: &Clue<'_>,
    digits: impl IntoIterator<Item = &'a i32>,
) -> Check {
    let stray = digits.into_iter().find(|digit| !(1..=clue.side()).contains(digit));
    stray.map_or(Ok(()), |digit| Err(format!("{digit} is no digit of a {} grid", clue.size)))
}
