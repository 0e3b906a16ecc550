//! The classic bit-mask method.

use sudoku_grid::{Cell, Clash, DigitSet, Grid, Puzzle};

/// How far [`singles`] got.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Singles {
    /// Every cell was forced, so this is the only solution.
    Solved(Grid),
    /// Every blank that is left has several candidates.
    Stuck(Grid),
    /// The forced digits left this cell without a candidate.
    Unsolvable(Cell),
    /// Two givens clash.
    Invalid(Clash),
}

/// Solves by the classic bit-mask method, which never guesses and finishes only easy puzzles.
///
/// Each house keeps a mask of the digits that it holds. A blank may take the digits that are in
/// none of its houses' masks. Where that leaves one digit, it is placed, and so on.
///
/// ```
/// use sudoku_solver::{Singles, singles};
///
/// let stuck = singles(&"123.............".parse()?);
/// assert_eq!(stuck, Singles::Stuck("1234............".parse()?));
/// # Ok::<(), sudoku_grid::Error>(())
/// ```
pub fn singles(puzzle: &Puzzle) -> Singles {
    if let Some(clash) = puzzle.clash() {
        return Singles::Invalid(clash);
    }
    let (rules, at_first) = (puzzle.rules(), puzzle.candidates());
    let mut grid = Grid::empty(puzzle.size());
    let mut used = vec![DigitSet::EMPTY; rules.houses().len()];
    let mut blanks: Vec<Cell> = puzzle.size().cells().collect();

    // A given is a cell with one candidate, so the first pass places those too.
    while !blanks.is_empty() {
        let before = blanks.len();
        for cell in std::mem::take(&mut blanks) {
            let houses = rules.houses_of(cell).map(|house| house.index());
            let left = houses.clone().fold(at_first.get(cell), |left, house| left - used[house]);
            match left.len() {
                0 => return Singles::Unsolvable(cell),
                1 => {
                    grid.set(cell, left.first());
                    houses.for_each(|house| used[house] |= left);
                }
                _ => blanks.push(cell),
            }
        }
        if blanks.len() == before {
            return Singles::Stuck(grid);
        }
    }
    Singles::Solved(grid)
}
