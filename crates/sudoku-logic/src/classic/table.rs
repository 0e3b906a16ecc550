//! The candidates as a cube of bits, which is turned so that one search finds all subsets and fish.

use std::array;

use super::cells::{Cells, EmptyRows, Thirds};

/// Nine *items*, each with its *options* in nine separate puzzles, one to a row. At first the items
/// are the digits, and the options are their places in each row of the grid.
#[derive(Clone, Copy)]
pub(super) struct Table(pub(super) [Cells; 9]);

/// A way to turn a table. Doing it twice turns it back.
#[derive(Clone, Copy)]
pub(super) enum Turn {
    None,
    /// The puzzles become the boxes.
    Boxes,
    /// The puzzles become the columns.
    Columns,
    /// The puzzles become the digits, and the items the rows.
    Digits,
}

impl Turn {
    /// In the order in which a board numbers its houses.
    pub(super) const HOUSES: [Self; 3] = [Self::Boxes, Self::Columns, Self::None];
}

impl Table {
    pub(super) fn turned(&self, turn: Turn) -> Self {
        match turn {
            Turn::None => *self,
            Turn::Boxes => self.map(Cells::boxes_as_rows),
            Turn::Columns => self.map(Cells::columns_as_rows),
            Turn::Digits => self.exchange(Thirds::ROWS_OF_A_BAND, Cells::exchange_bands),
        }
    }

    /// Exchanges the items with their options, which makes a naked subset of a hidden one.
    pub(super) fn flipped(&self) -> Self {
        self.exchange(Thirds::COLUMNS_OF_A_STACK, |sets| Thirds::STACKS.exchange(sets))
    }

    pub(super) fn union(&self) -> Cells {
        self.0.into_iter().collect()
    }

    /// The options that two or three items, with as many between them, take from the others.
    pub(super) fn eliminations<const SIZE: usize>(&self) -> Option<Self> {
        let locked = self.locked::<SIZE>();
        let taken = locked.union();
        let lost = Self(array::from_fn(|item| (self.0[item] & taken) - locked.0[item]));
        (!lost.union().is_empty()).then_some(lost)
    }

    /// The options that are an item's last once one such subset has taken its own. There must be no
    /// such single of a smaller subset, so that no two subsets overlap.
    pub(super) fn singles_left<const SIZE: usize>(&self) -> Option<Self> {
        let locked = self.locked::<SIZE>();
        let taken = locked.union();
        let mut singles = self.map(|options| (options - taken).alone_in_rows());
        for (single, &options) in singles.0.iter_mut().zip(&self.0) {
            if !single.is_empty() {
                let lost = options & taken;
                let first_subset = locked.touching(locked.touching(lost - lost.later_in_rows()));
                *single -= (lost - first_subset).rows();
            }
        }
        (!singles.union().is_empty()).then_some(singles)
    }

    /// All the options of the items that have any of these.
    fn touching(&self, options: Cells) -> Cells {
        self.0.iter().map(|&item| item & (item & options).rows()).collect()
    }

    /// The options of just those items that are in a subset.
    ///
    /// If there is a solution, any items have at least as many options. If there is none, this may
    /// err, which cannot lead to one.
    fn locked<const SIZE: usize>(&self) -> Self {
        let Self(items) = self.map(|options| options | (Cells::ALL - options.rows()));
        let is_subset = |options: Cells| {
            EmptyRows::of((0..SIZE).fold(options, |rest, _| rest.later_in_filled_rows()))
        };
        let mut members = [EmptyRows::NONE; 9];
        macro_rules! with_highest {
            ($($first:literal)*) => {$(
                for second in 0..$first {
                    let options = items[$first] | items[second];
                    let mut found = if SIZE == 2 { is_subset(options) } else { EmptyRows::NONE };
                    for third in 0..if SIZE == 2 { 0 } else { second } {
                        let triple = is_subset(options | items[third]);
                        members[third].add(triple);
                        found.add(triple);
                    }
                    members[$first].add(found);
                    members[second].add(found);
                }
            )*};
        }
        with_highest!(1 2 3 4 5 6 7 8);
        Self(array::from_fn(|item| self.0[item] & members[item].cells()))
    }

    #[inline(always)]
    fn map(&self, change: impl Fn(Cells) -> Cells) -> Self {
        Self(array::from_fn(|item| change(self.0[item])))
    }

    /// Exchanges the place of an item among its three with these thirds, and then the place of its
    /// three by `outer`.
    #[inline(always)]
    fn exchange(&self, inner: Thirds, outer: impl Fn([Cells; 3]) -> [Cells; 3]) -> Self {
        let [a, b, c, d, e, f, g, h, i] = self.0;
        let ([a, b, c], [d, e, f], [g, h, i]) =
            (inner.exchange([a, b, c]), inner.exchange([d, e, f]), inner.exchange([g, h, i]));
        let ([a, d, g], [b, e, h], [c, f, i]) =
            (outer([a, d, g]), outer([b, e, h]), outer([c, f, i]));
        Self([a, b, c, d, e, f, g, h, i])
    }
}
