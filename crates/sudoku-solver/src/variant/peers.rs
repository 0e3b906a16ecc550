//! Which cells must differ.

use std::ops;

use super::cell_set::{CellSet, Index};

/// For each cell, the others that cannot hold the same digit.
#[derive(Clone)]
pub(super) struct Peers(Vec<CellSet>);

impl Peers {
    pub(super) fn none(cells: usize) -> Self {
        Self(vec![CellSet::default(); cells])
    }

    pub(super) fn count(&self, cell: Index) -> Option<usize> {
        self.0.get(usize::from(cell)).map(|peers| peers.len())
    }

    pub(super) fn add_group(&mut self, group: CellSet) {
        for cell in group.iter() {
            self.0[usize::from(cell)] |= group;
            self.0[usize::from(cell)].remove(cell);
        }
    }

    pub(super) fn add_pair(&mut self, one: Index, other: Index) {
        self.0[usize::from(one)].insert(other);
        self.0[usize::from(other)].insert(one);
    }

    /// Cells that hold the same digit have the same peers.
    pub(super) fn add_equal(&mut self, one: Index, other: Index) {
        for peer in (self[one] | self[other]).iter().filter(|&it| it != one && it != other) {
            self.add_pair(one, peer);
            self.add_pair(other, peer);
        }
    }

    /// Splits cells into a few groups, in each of which all differ.
    pub(super) fn split(&self, mut cells: CellSet) -> Vec<CellSet> {
        let mut groups = Vec::new();
        while !cells.is_empty() {
            let (mut group, mut left) = (CellSet::default(), cells);
            let has_most_peers = |left: CellSet| {
                let sees_all = left.iter().find(|&cell| (left - self[cell]).lone().is_some());
                sees_all.or_else(|| left.iter().max_by_key(|&cell| (self[cell] & left).len()))
            };
            while let Some(cell) = has_most_peers(left) {
                group.insert(cell);
                left = left & self[cell];
            }
            groups.push(group);
            cells = cells - group;
        }
        groups
    }
}

impl ops::Index<Index> for Peers {
    type Output = CellSet;

    fn index(&self, cell: Index) -> &CellSet {
        &self.0[usize::from(cell)]
    }
}
