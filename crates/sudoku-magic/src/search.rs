use sudoku_permutations::{Order, Permutations};

use crate::Square;

/// The rows, columns and diagonals of a 3x3 table.
const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// The classic exhaustive search: tries every permutation of 1 to 9 as a 3x3 table, and yields the
/// eight that are magic, each after its index in that order's listing.
///
/// ```
/// use sudoku_permutations::Order;
///
/// let (index, square) = sudoku_magic::search(Order::Lex).next().unwrap();
/// assert_eq!((index, square.to_string().as_str()), (69_074, "2 7 6\n9 5 1\n4 3 8"));
/// ```
pub fn search(order: Order) -> impl Iterator<Item = (usize, Square)> {
    let mut tables = Permutations::new(order, 1..=9);
    let candidates = std::iter::from_fn(move || tables.next_slice().map(keep_if_magic));
    candidates.enumerate().filter_map(|(index, square)| Some((index, square?)))
}

fn keep_if_magic(table: &[i64]) -> Option<Square> {
    let sum = |line: [usize; 3]| line.map(|cell| table[cell]).iter().sum::<i64>();
    let is_magic = LINES.into_iter().all(|line| sum(line) == sum(LINES[0]));
    is_magic.then(|| Square::from_fn(3, |row, column| table[3 * row + column]))
}
