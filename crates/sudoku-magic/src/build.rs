//! One construction for each kind of order. Each gives a cell's number less one.

use crate::limits::MAX_BUILT_ORDER;
use crate::{Error, Square};

/// A magic square of the numbers from 1 to `order²`, for any order but 2, up to 5000.
///
/// An odd order uses the Siamese method, a multiple of 4 the crossed blocks, and any other
/// Conway's LUX method. An order always gives the same square.
pub fn build(order: usize) -> Result<Square, Error> {
    Ok(Square::from_cells(order, build_cells(order)?.collect()))
}

/// Unstable, for this project's command and bindings: the numbers of [`build`]'s square in row
/// order, worked out one at a time and not stored.
///
/// ```
/// assert!(sudoku_magic::build_cells(3)?.eq([8, 1, 6, 3, 5, 7, 4, 9, 2]));
/// # Ok::<(), sudoku_magic::Error>(())
/// ```
#[doc(hidden)]
pub fn build_cells(order: usize) -> Result<impl ExactSizeIterator<Item = i64>, Error> {
    let construction = match order {
        0 => return Err(Error::Empty),
        2 => return Err(Error::OrderTwo),
        _ if order > MAX_BUILT_ORDER => return Err(Error::TooLarge(order)),
        _ if order % 2 == 1 => siamese,
        _ if order.is_multiple_of(4) => crossed_blocks,
        _ => lux,
    };
    Ok((0..order * order)
        .map(move |cell| construction(order, cell / order, cell % order) as i64 + 1))
}

/// Start in the middle of the top row and walk up and to the right, wrapping round. After each lap
/// of `order` cells, step down instead. This finds when the walk reaches a cell.
fn siamese(order: usize, row: usize, column: usize) -> usize {
    let lap = (row + column + order.div_ceil(2)) % order;
    let step = (row + 2 * column + 1) % order;
    lap * order + step
}

/// Count forwards in reading order, but backwards on the diagonals of each 4x4 block.
fn crossed_blocks(order: usize, row: usize, column: usize) -> usize {
    let is_inner = |line: usize| matches!(line % 4, 1 | 2);
    let forwards = row * order + column;
    if is_inner(row) == is_inner(column) { order * order - 1 - forwards } else { forwards }
}

/// Expand each cell of a Siamese square into a 2x2 block of four consecutive numbers, which trace
/// one of three letters. For order 10:
///
/// ```text
/// L L L L L
/// L L L L L
/// L L U L L
/// U U L U U
/// X X X X X
/// ```
fn lux(order: usize, row: usize, column: usize) -> usize {
    const L: [[usize; 2]; 2] = [[3, 0], [1, 2]];
    const U: [[usize; 2]; 2] = [[0, 3], [1, 2]];
    const X: [[usize; 2]; 2] = [[0, 3], [2, 1]];

    let (block_row, block_column, middle) = (row / 2, column / 2, order / 4);
    let letter = match (block_row.checked_sub(middle), block_column == middle) {
        (None, _) | (Some(0), false) | (Some(1), true) => L,
        (Some(0), true) | (Some(1), false) => U,
        _ => X,
    };
    4 * siamese(order / 2, block_row, block_column) + letter[row % 2][column % 2]
}
