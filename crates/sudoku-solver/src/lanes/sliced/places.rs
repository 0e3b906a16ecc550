//! Where one digit may go in one box.

use super::bits::none;
use crate::lanes::triads::{Square, Triads};
use crate::vector::Vector;

#[derive(Clone, Copy)]
pub(super) struct Places<V> {
    /// It may be where these cross, unless another digit has taken the cell.
    pub(super) triads: Triads<V>,
    /// It has no second place, and has taken its cell.
    pub(super) is_placed: V,
    /// It was so before this step. No contradiction erases it, as the lane may come back to it.
    pub(super) is_kept: V,
}

impl<V: Vector> Places<V> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        let triads = Triads { rows: [none(); 3], columns: [none(); 3] };
        Self { triads, is_placed: none(), is_kept: none() }
    }

    #[inline(always)]
    pub(super) fn cross_at(&self, row: usize, column: usize) -> V {
        self.triads.rows[row] & self.triads.columns[column]
    }

    /// The triads of its places among these cells.
    #[inline(always)]
    pub(super) fn among(&self, cells: &Square<V>) -> Triads<V> {
        let Triads { rows, columns } = self.triads;
        self.triads.within(Triads {
            rows: three!(row => in_both(columns, cells[row])),
            columns: three!(column => in_both(rows, three!(row => cells[row][column]))),
        })
    }

    /// Takes its cell out of these, in the lanes where it is placed.
    #[inline(always)]
    pub(super) fn take_from(&self, cells: &mut Square<V>) {
        let rows = three!(row => self.triads.rows[row] & self.is_placed);
        *cells = square!(row, column => cells[row][column].unless_both(rows[row], self.triads.columns[column]));
    }

    /// In these lanes, places it where those triads cross.
    #[inline(always)]
    pub(super) fn place(&mut self, lanes: V, new: Triads<V>) {
        let old = self.triads;
        self.triads = Triads {
            rows: three!(at => new.rows[at].in_bits_else(lanes, old.rows[at])),
            columns: three!(at => new.columns[at].in_bits_else(lanes, old.columns[at])),
        };
        self.is_placed = self.is_placed | lanes;
    }

    /// Places it in each lane that has one of these triads, which are some of its own.
    #[inline(always)]
    pub(super) fn settle_on(&mut self, new: Triads<V>) {
        let (old, lanes) = (self.triads, V::union(new.rows));
        self.triads = Triads {
            rows: three!(at => new.rows[at] | old.rows[at] & !lanes),
            columns: three!(at => new.columns[at] | old.columns[at] & !lanes),
        };
        self.is_placed = self.is_placed | lanes;
    }

    /// Allows it everywhere in these lanes.
    #[inline(always)]
    pub(super) fn reopen(&mut self, lanes: V) {
        let Triads { rows, columns } = self.triads;
        self.triads = Triads {
            rows: three!(at => rows[at] | lanes),
            columns: three!(at => columns[at] | lanes),
        };
    }
}

/// The lanes that are in both sets at some index.
#[inline(always)]
pub(super) fn in_both<V: Vector>(a: [V; 3], b: [V; 3]) -> V {
    (a[0] & b[0]).or_both(a[1], b[1]).or_both(a[2], b[2])
}
