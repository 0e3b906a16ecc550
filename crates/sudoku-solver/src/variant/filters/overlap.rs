//! Locked candidates, for houses and cages alike.
//!
//! A cell outside a group may see several of the group's cells. It cannot hold a digit that the
//! group needs, unless that digit can go in one of the cells that it does not see.

use crate::variant::board::Board;
use crate::variant::cell_set::{CellSet, Index};
use crate::variant::peers::Peers;
use crate::vector::PuzzleLanes;

/// All that there are for one group.
#[derive(Default)]
pub(in crate::variant) struct Overlaps {
    /// For each, the cells of the group that are not seen, and then those outside that see the rest.
    cells: Vec<Index>,
    /// The lengths of those two lists.
    lengths: Vec<[u8; 2]>,
    /// In a house, those that see just two cells are quicker to test by these: each with one outside.
    of_pairs: Vec<[Index; 3]>,
}

impl Overlaps {
    /// Only those that bear on some cells of a set.
    pub(in crate::variant) fn of(
        group: CellSet,
        is_house: bool,
        peers: &Peers,
        among: CellSet,
    ) -> Self {
        let (mut see_one, mut see_several) = (CellSet::default(), CellSet::default());
        for cell in group.iter() {
            see_several |= see_one & peers[cell];
            see_one |= peers[cell];
        }
        let mut overlaps = Self::default();
        let mut outside = (see_several & among) - group;
        while let Some(first) = outside.iter().next() {
            let unseen = group - peers[first];
            let alike = group.iter().fold(outside, |alike, cell| {
                if unseen.contains(cell) { alike - peers[cell] } else { alike & peers[cell] }
            });
            outside = outside - alike;
            let mut seen = (group - unseen).iter();
            if let (true, Some(one), Some(other), None) =
                (is_house, seen.next(), seen.next(), seen.next())
            {
                alike.for_each(|cell| overlaps.of_pairs.push([one, other, cell]));
                continue;
            }
            let start = overlaps.cells.len();
            overlaps.cells.extend(unseen.iter());
            let middle = overlaps.cells.len();
            overlaps.cells.extend(alike.iter());
            overlaps
                .lengths
                .push([middle - start, overlaps.cells.len() - middle].map(|it| it as u8));
        }
        overlaps
    }

    /// For a house, whose `pairs` are the digits that have two places in it.
    #[inline(always)]
    pub(super) fn apply_pairs<V: PuzzleLanes>(&self, board: &mut Board<V>, pairs: V) {
        for &[one, other, outside] in &self.of_pairs {
            board[outside] = board[outside].unless_both(pairs & board[one], board[other]);
        }
    }

    #[inline(always)]
    pub(super) fn apply<V: PuzzleLanes>(&self, board: &mut Board<V>, needed: V) {
        let mut rest = &self.cells[..];
        for &[unseen, outside] in &self.lengths {
            let (unseen, others) = rest.split_at(unseen.into());
            let (outside, others) = others.split_at(outside.into());
            board.keep_only(outside, board.union_of(unseen) | !needed);
            rest = others;
        }
    }
}
