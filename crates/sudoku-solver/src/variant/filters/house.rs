//! Naked and hidden singles.

use sudoku_grid::primitives::MAX_SIDE;

use super::Filter;
use super::overlap::Overlaps;
use crate::variant::board::Board;
use crate::variant::cell_set::{CellList, Index};
use crate::variant::digits::DigitLanes;
use crate::vector::PuzzleLanes;

/// The houses whose pairs guide the guesses.
pub(in crate::variant) const NOTED_HOUSES: usize = 4 * MAX_SIDE;

/// Cells that hold every digit once.
pub(in crate::variant) struct House {
    /// Its place among the houses.
    pub(in crate::variant) number: usize,
    pub(in crate::variant) cells: CellList,
    pub(in crate::variant) overlaps: Overlaps,
}

/// What the houses keep.
pub(in crate::variant) struct HouseNotes<V> {
    /// Whether the houses are all the rules that there are.
    is_plain: bool,
    /// The digit of each of a house's cells that has only one.
    singles: [V; MAX_SIDE],
    /// For each of the first houses, the digits that had two places in it at the last sweep.
    pub(in crate::variant) pairs: [V; NOTED_HOUSES],
}

impl<V: PuzzleLanes> HouseNotes<V> {
    #[inline(always)]
    pub(in crate::variant) fn new(is_plain: bool) -> Self {
        Self { is_plain, singles: [V::splat(0); MAX_SIDE], pairs: [V::splat(0); _] }
    }
}

impl Filter for House {
    type Notes<V> = HouseNotes<V>;

    const FAULTS_ARE_DIGITS: bool = true;

    fn cells(&self) -> &[Index] {
        &self.cells
    }

    #[inline(always)]
    fn apply<V: PuzzleLanes>(&self, board: &mut Board<V>, notes: &mut HouseNotes<V>) -> V {
        // The usual size gets copies without loops, but for browsers, which must download it.
        let nine = self.cells.as_array::<9>().filter(|_| !cfg!(target_family = "wasm"));
        let [faults, once, pairs] = match (nine, notes.is_plain) {
            (Some(cells), true) => {
                place_singles(cells, board, &mut [V::splat(0); 9], Faults::Missing)
            }
            (Some(cells), false) => place_singles(cells, board, &mut [V::splat(0); 9], Faults::All),
            (None, _) => place_singles(&self.cells, board, &mut notes.singles, Faults::All),
        };
        if let Some(noted) = notes.pairs.get_mut(self.number) {
            *noted = pairs;
        }
        self.overlaps.apply_pairs(board, pairs);
        self.overlaps.apply(board, once);
        faults
    }
}

/// Which faults to look for.
#[derive(Clone, Copy, PartialEq)]
enum Faults {
    /// A digit without a place. Any other fault leads to that, and soon enough in a plain 9x9 grid.
    Missing,
    /// Also a digit that is placed twice, and two that need one cell.
    All,
}

/// Returns the digits that are at fault, those that had a place, and those that had two.
#[inline(always)]
fn place_singles<V: PuzzleLanes>(
    cells: &[Index],
    board: &mut Board<V>,
    singles: &mut [V],
    wanted: Faults,
) -> [V; 3] {
    let [mut once, mut twice, mut thrice, mut placed, mut clashes] = [V::splat(0); 5];
    for (&cell, single) in cells.iter().zip(&mut *singles) {
        let digits = board[cell];
        *single = digits.single();
        clashes = clashes.or_both(placed, *single);
        placed = placed | *single;
        thrice = thrice.or_both(twice, digits);
        twice = twice.or_both(once, digits);
        once = once | digits;
    }
    for (&cell, &single) in cells.iter().zip(&*singles) {
        let digits = board[cell];
        let hidden = digits & !twice;
        clashes = clashes | hidden.without_lowest();
        board[cell] = (digits & !placed | single).where_else(hidden.is_zero(), hidden);
    }
    let missing = once ^ V::of(u16::MAX >> (16 - cells.len()));
    [
        if wanted == Faults::All { missing | clashes } else { missing },
        once,
        twice & !thrice & !placed,
    ]
}
