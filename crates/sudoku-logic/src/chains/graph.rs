//! A position as an exact-cover problem. Each candidate belongs to a few *groups*, its cell and
//! its digit in each of its houses, and exactly one member of every group is true.

use std::ops::{Not, Range};

use super::proof::Group;
use crate::board::{Board, Mark};
use crate::finding::Effect;
use crate::layout::CellId;
use crate::lists::Lists;

/// A candidate's number, in reading order. The largest grid needs 18 bits.
pub(super) type Id = u32;

/// The cells come first, then each house's digits.
pub(super) type GroupId = u32;

/// The claim that a candidate is true (*on*) or false (*off*).
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Node(u32);

impl Node {
    pub(super) fn on(id: Id) -> Self {
        Self(id << 1 | 1)
    }

    pub(super) fn off(id: Id) -> Self {
        Self(id << 1)
    }

    pub(super) fn id(self) -> Id {
        self.0 >> 1
    }

    pub(super) fn is_on(self) -> bool {
        self.0 & 1 == 1
    }

    /// Below twice the number of candidates.
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Node {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// The other member of a group of two: if one is false, the other is true.
#[derive(Clone, Copy)]
pub(super) struct Partner {
    pub(super) id: Id,
    /// The group's place among the [groups](Graph::groups) of the first. 0 is the cell.
    pub(super) slot: u32,
}

pub(crate) struct Graph {
    side: usize,
    marks: Vec<Mark>,
    /// At `cell * side + digit`, for those that are candidates.
    ids: Vec<Id>,
    /// For each cell its first id, and lastly the number of candidates.
    cell_starts: Vec<Id>,
    /// For each candidate, the number in its cell.
    cell_sizes: Vec<u8>,
    members: Lists<Id>,
    groups: Lists<GroupId>,
    rivals: Lists<Id>,
    partners: Lists<Partner>,
}

impl Graph {
    pub(crate) fn new(board: &Board) -> Self {
        let (layout, side) = (board.layout(), board.layout().side);
        let mut marks = Vec::with_capacity(3 * layout.cell_count());
        let mut ids = vec![0; layout.cell_count() * side];
        let mut cell_starts = vec![0; layout.cell_count() + 1];
        for (cell, digits) in board.cells() {
            for digit in digits {
                ids[cell * side + digit] = marks.len() as Id;
                marks.push(Mark::new(cell, digit));
            }
            cell_starts[cell + 1] = marks.len() as Id;
        }
        let count = marks.len();
        let group_count = layout.cell_count() + layout.house_count() * side;
        let mut graph = Self {
            side,
            cell_sizes: marks
                .iter()
                .map(|mark| board.candidates(mark.cell()).len() as u8)
                .collect(),
            marks,
            ids,
            cell_starts,
            members: Lists::with_capacity(group_count, 4 * count),
            groups: Lists::with_capacity(count, 4 * count),
            rivals: Lists::with_capacity(count, 12 * count),
            partners: Lists::with_capacity(count, 2 * count),
        };
        graph.form_groups(board);
        graph.link();
        graph
    }

    /// The number of candidates.
    pub(super) fn len(&self) -> usize {
        self.marks.len()
    }

    pub(super) fn ids(&self) -> Range<Id> {
        0..self.len() as Id
    }

    pub(super) fn mark(&self, id: Id) -> Mark {
        self.marks[id as usize]
    }

    pub(super) fn id(&self, mark: Mark) -> Id {
        self.ids[mark.cell() * self.side + mark.digit()]
    }

    pub(super) fn in_cell(&self, cell: CellId) -> Range<Id> {
        self.cell_starts[cell]..self.cell_starts[cell + 1]
    }

    /// The candidates of the same cell, this one included.
    pub(super) fn cellmates(&self, id: Id) -> Range<Id> {
        self.in_cell(self.mark(id).cell())
    }

    /// The members of every group, in the order of the groups.
    pub(super) fn all_groups(&self) -> impl Iterator<Item = &[Id]> {
        self.members.iter()
    }

    pub(super) fn members(&self, group: GroupId) -> &[Id] {
        &self.members[group as usize]
    }

    /// A candidate's cell, and then its houses in link order.
    pub(super) fn groups(&self, id: Id) -> &[GroupId] {
        &self.groups[id as usize]
    }

    /// The candidates that are false if this one is true: each once, in the order of its groups.
    pub(super) fn rivals(&self, id: Id) -> &[Id] {
        &self.rivals[id as usize]
    }

    /// The rivals in other cells, which all have the same digit.
    pub(super) fn digit_rivals(&self, id: Id) -> &[Id] {
        &self.rivals(id)[usize::from(self.cell_sizes[id as usize]) - 1..]
    }

    /// The candidates that are true if this one is false: each once, in the order of its groups.
    pub(super) fn partners(&self, id: Id) -> &[Partner] {
        &self.partners[id as usize]
    }

    pub(super) fn describe(&self, group: GroupId) -> Group {
        match (group as usize).checked_sub(self.side * self.side) {
            None => Group::Cell(group as usize),
            Some(index) => Group::House { house: index / self.side, digit: index % self.side },
        }
    }

    /// The first group that two rivals share.
    pub(super) fn common_group(&self, id: Id, rival: Id) -> Group {
        let common = self.groups(id).iter().find(|group| self.groups(rival).contains(group));
        self.describe(*common.expect("rivals share a group"))
    }

    /// The candidates that go if the node is proved.
    pub(super) fn victims(&self, node: Node) -> impl Iterator<Item = Id> + Clone {
        let id = node.id();
        let range = if node.is_on() { self.cellmates(id) } else { id..id + 1 };
        range.filter(move |&other| Node::on(other) != node)
    }

    pub(super) fn effect(&self, node: Node) -> Effect {
        let mark = self.mark(node.id());
        if node.is_on() { Effect::Place(mark) } else { Effect::Remove(vec![mark]) }
    }

    fn form_groups(&mut self, board: &Board) {
        let (layout, side) = (board.layout(), self.side);
        for cell in 0..layout.cell_count() {
            self.members.push(self.in_cell(cell));
        }
        for house in 0..layout.house_count() {
            for digit in 0..side {
                let cells = layout.cells_at(house, board.positions(house, digit));
                self.members.push(cells.map(|cell| self.ids[cell * side + digit]));
            }
        }
        for mark in &self.marks {
            let houses = layout.seats(mark.cell()).iter().map(|seat| seat.house());
            let houses = houses.map(|house| layout.cell_count() + house * side + mark.digit());
            self.groups.push([mark.cell()].into_iter().chain(houses).map(|group| group as GroupId));
        }
    }

    fn link(&mut self) {
        // For each candidate, the last one that listed it.
        let mut rival_of = vec![Id::MAX; self.len()];
        let mut partner_of = vec![Id::MAX; self.len()];
        for id in self.ids() {
            rival_of[id as usize] = id;
            for (slot, &group) in (0..).zip(&self.groups[id as usize]) {
                let members = &self.members[group as usize];
                for &member in members {
                    self.rivals.add_if(member, rival_of[member as usize] != id);
                    rival_of[member as usize] = id;
                }
                if let &[first, second] = members {
                    let other = first ^ second ^ id;
                    self.partners
                        .add_if(Partner { id: other, slot }, partner_of[other as usize] != id);
                    partner_of[other as usize] = id;
                }
            }
            self.rivals.close();
            self.partners.close();
        }
    }
}
