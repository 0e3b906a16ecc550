//! Deduction: naked singles, hidden singles and locked candidates.

use super::board::Board;
use super::plane::BoxAt;
use super::triads::{OTHERS, Triads, matched, union, without_lowest};
use crate::vector::Vector;

impl<V: Vector> Board<V> {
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
        let cells = self.candidates.get(at);
        let cells = square!(row, column => cells[row][column] & rows[row] & columns[column]);

        let repeated = Triads::of(&cells).repeated();
        let cells = square!(row, column => hidden_single_or_all(cells[row][column], repeated));
        self.candidates.set(at, cells);

        let solved = Triads::of(&square!(row, column => naked_single(cells[row][column])));
        self.triads[band][stack] = Triads::of(&cells).confined_by(solved);
        union(solved.rows)
    }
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
