//! Latin squares: counted, listed, drawn at random and built to order.
//!
//! A square is a full [`Grid`] in which every row and column holds each digit once.

mod count;
mod list;
mod orthogonal;
mod sample;

use sudoku_grid::{Digit, Grid, Size};
use sudoku_permutations::Random;

pub use count::{count, count_rectangles};
pub use list::{Squares, list};
pub use orthogonal::orthogonal;
pub use sample::sample;

/// Which squares or rectangles are meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// All of them.
    All,
    /// Those whose first row and first column both read 1, 2, 3 and so on.
    Reduced,
}

/// The classic construction: a random first row, each next row shifted by one place, and then the
/// rows and the columns shuffled.
///
/// It is quick, but far from uniform: all its squares are reorderings of the same one. Nor does it
/// make Sudoku grids, as a box of the shifted rows holds only five different digits.
pub fn cyclic(size: Size, random: &mut Random) -> Grid {
    scrambled(size, |row, column| (row + column) % size.get(), random)
}

/// A square with its symbols, rows and columns shuffled, in that order.
fn scrambled(size: Size, symbol_at: impl Fn(usize, usize) -> usize, random: &mut Random) -> Grid {
    let [symbols, rows, columns] = [(); 3].map(|()| {
        let mut order: Vec<usize> = (0..size.get()).collect();
        random.shuffle(&mut order);
        order
    });
    square(size, |row, column| symbols[symbol_at(rows[row], columns[column])])
}

/// The square with these symbols, counted from 0.
fn square(size: Size, symbol_at: impl Fn(usize, usize) -> usize) -> Grid {
    Grid::from_fn(size, |cell| Some(Digit::from_index(symbol_at(cell.row(), cell.column()))))
}
