//! Boxes constrain each other through *triads*: the three short rows and three short columns of a
//! box, each reduced to the digits that it may still hold.
//!
//! ```text
//!   a b c   rows[0] = a | b | c
//!   d e f   rows[1] = d | e | f
//!   g h i   rows[2] = g | h | i
//!   |
//!   columns[0] = a | d | g, and so on
//! ```

use crate::vector::{Sets, Vector};

/// Something for each cell of a box, or for each box of the grid, by row and then column.
pub(super) type Square<T> = [[T; 3]; 3];

/// The other two of three rows, columns, bands or stacks.
pub(super) const OTHERS: [[usize; 2]; 3] = [[1, 2], [0, 2], [0, 1]];

/// A value for each triad of a box.
#[derive(Clone, Copy)]
pub(super) struct Triads<V> {
    pub(super) rows: [V; 3],
    pub(super) columns: [V; 3],
}

impl<V: Sets> Triads<V> {
    /// The digits that are anywhere in each triad.
    #[inline(always)]
    pub(super) fn of(cells: &Square<V>) -> Self {
        Self {
            rows: three!(row => union(cells[row])),
            columns: three!(column => union(three!(row => cells[row][column]))),
        }
    }

    /// The sum of each triad's numbers.
    #[inline(always)]
    pub(super) fn sums(cells: &Square<V>) -> Self
    where
        V: Vector,
    {
        Self {
            rows: three!(row => sum(cells[row])),
            columns: three!(column => sum(three!(row => cells[row][column]))),
        }
    }

    /// Takes the digits that are solved in one triad out of the two beside it. What is left of
    /// such a digit crosses only in its own cell. A digit solved twice is left nowhere.
    #[inline(always)]
    pub(super) fn confined_by(self, solved: Self) -> Self {
        Self {
            rows: three!(row => self.rows[row] & !union_of_others(solved.rows, row)),
            columns: three!(at => self.columns[at] & !union_of_others(solved.columns, at)),
        }
    }

    /// What is in both.
    #[inline(always)]
    pub(super) fn within(self, other: Self) -> Self {
        Self {
            rows: three!(row => self.rows[row] & other.rows[row]),
            columns: three!(column => self.columns[column] & other.columns[column]),
        }
    }

    /// The digits that have more than one place in the box: those in two rows or two columns.
    #[inline(always)]
    pub(super) fn repeated(self) -> V {
        V::in_several(self.rows) | V::in_several(self.columns)
    }
}

/// What three parallel triads may keep, given those of the other two boxes of their band or stack.
///
/// A digit needs one triad in each line and each box. So it can use line `x` in this box only if
/// the two other boxes can share the two other lines, one way round or the other:
///
/// ```text
///   x . .      x . .
///   . o .  or  . . o
///   . . o      . o .
/// ```
///
/// That one rule spreads solved digits along lines, and finds pointing and claiming. It also
/// turns each hidden single of a line into one of a box.
#[inline(always)]
pub(super) fn matched<V: Sets>(own: [V; 3], second: [V; 3], third: [V; 3]) -> [V; 3] {
    three!(line => {
        let [one, other] = OTHERS[line];
        own[line] & (second[one] & third[other] | second[other] & third[one])
    })
}

#[inline(always)]
pub(super) fn union<V: Sets>(sets: [V; 3]) -> V {
    V::in_any(sets)
}

#[inline(always)]
fn union_of_others<V: Sets>(sets: [V; 3], own: usize) -> V {
    sets[OTHERS[own][0]] | sets[OTHERS[own][1]]
}

#[inline(always)]
pub(super) fn sum<V: Vector>([a, b, c]: [V; 3]) -> V {
    a + b + c
}

#[inline(always)]
pub(super) fn minimum<V: Vector>([a, b, c]: [V; 3]) -> V {
    a.min(b).min(c)
}

#[inline(always)]
pub(super) fn maximum<V: Vector>([a, b, c]: [V; 3]) -> V {
    a.max(b).max(c)
}
