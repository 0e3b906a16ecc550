//! Deduction: naked singles, hidden singles and locked candidates.

use super::board::Board;
use super::digits::without_lowest;
use super::plane::BoxAt;
use super::triads::{OTHERS, Square, Triads, matched, union};
use crate::vector::{PuzzleLanes, Vector};

impl<V: PuzzleLanes> Board<V> {
    /// Visits each box once. Later boxes already see what earlier ones have concluded.
    ///
    /// Returns a checksum of the solved cells, which grows whenever a lane solves another.
    #[inline(always)]
    pub(super) fn sweep(&mut self) -> V {
        let mut checksum = V::splat(0);
        for_each_box!(at => checksum = checksum + self.visit(at));
        checksum
    }

    /// Narrows the cells of a box by the triads around it, then its own triads by its cells.
    /// Returns the digits that are solved in it.
    #[inline(always)]
    fn visit(&mut self, at @ BoxAt { band, stack }: BoxAt) -> V {
        let ([left, right], [upper, lower], all) = (OTHERS[stack], OTHERS[band], &self.triads);
        let own = all[band][stack];
        let rows = matched(own.rows, all[band][left].rows, all[band][right].rows);
        let columns = matched(own.columns, all[upper][stack].columns, all[lower][stack].columns);
        let cells = narrow(&self.candidates.get(at), Triads { rows, columns });
        self.candidates.set(at, cells);
        let (triads, solved) = publish(&cells);
        self.triads[band][stack] = triads;
        solved
    }
}

/// The cells of a box, less what its triads do not allow, and with its hidden singles solved.
#[inline(always)]
pub(super) fn narrow<V: Vector>(cells: &Square<V>, allowed: Triads<V>) -> Square<V> {
    let cells =
        square!(row, column => cells[row][column] & allowed.rows[row] & allowed.columns[column]);
    let repeated = Triads::of(&cells).repeated();
    square!(row, column => hidden_single_or_all(cells[row][column], repeated))
}

/// The triads of a box with these cells, and the digits that are solved in it.
#[inline(always)]
pub(super) fn publish<V: Vector>(cells: &Square<V>) -> (Triads<V>, V) {
    let solved = Triads::of(&square!(row, column => naked_single(cells[row][column])));
    (Triads::of(cells).confined_by(solved), union(solved.rows))
}

/// A cell with a digit that is not repeated in its box must hold that digit.
#[inline(always)]
fn hidden_single_or_all<V: Vector>(digits: V, repeated: V) -> V {
    let hidden = digits & !repeated;
    digits.where_else(hidden.is_zero(), hidden)
}

/// A cell's digit if it has only one, and otherwise none.
#[inline(always)]
fn naked_single<V: Vector>(digits: V) -> V {
    digits.only_where(without_lowest(digits).is_zero())
}
