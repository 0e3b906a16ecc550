//! A position as an exact-cover problem. Each candidate belongs to a few *groups*, its cell and
//! its digit in each of its houses, and exactly one member of every group is true.

use std::cell::OnceCell;
use std::ops::{Not, Range};

use crate::board::{Board, Mark};
use crate::finding::{Effect, Group};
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

/// A link to the other member of a group of two: if one is false, the other is true.
#[derive(Clone, Copy, Default)]
pub(super) struct StrongLink {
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
    members: Lists<Id>,
    groups: Lists<GroupId>,
    strong_links: Lists<StrongLink>,
    weak_links: OnceCell<Lists<Id>>,
}

impl Graph {
    pub(crate) fn new(board: &Board) -> Self {
        let (layout, side) = (board.layout(), board.layout().side);
        let (cell_count, usual) = (layout.cell_count(), 3 * layout.cell_count());
        let (mut marks, mut groups) =
            (Vec::with_capacity(usual), Lists::with_capacity(usual, 4 * usual));
        let mut ids = vec![0; cell_count * side];
        let mut cell_starts = vec![0; cell_count + 1];
        for (cell, digits) in board.cells() {
            let memberships = layout.memberships(cell);
            for digit in digits {
                ids[cell * side + digit] = marks.len() as Id;
                marks.push(Mark::new(cell, digit));
                groups.add_if(cell as GroupId, true);
                let houses = memberships.iter().map(|it| cell_count + it.house() * side + digit);
                groups.push(houses.map(|group| group as GroupId));
            }
            cell_starts[cell + 1] = marks.len() as Id;
        }
        let members = groups.transposed(cell_count + layout.house_count() * side);
        let (strong_links, weak_links) = (strong_links(&groups, &members), OnceCell::new());
        Self { side, marks, ids, cell_starts, members, groups, strong_links, weak_links }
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
    pub(super) fn in_same_cell(&self, id: Id) -> Range<Id> {
        self.in_cell(self.mark(id).cell())
    }

    pub(super) fn group_count(&self) -> usize {
        self.members.len()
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

    /// For each candidate, those that are false if it is true: each once, in the order of its
    /// groups. They take longer to list than a search for simple chains, which does without.
    pub(super) fn weak_links(&self) -> &Lists<Id> {
        self.weak_links.get_or_init(|| weak_links(&self.groups, &self.members))
    }

    /// The candidates that are true if this one is false: one for each of its groups of two.
    pub(super) fn strong_links(&self, id: Id) -> &[StrongLink] {
        &self.strong_links[id as usize]
    }

    pub(super) fn describe(&self, group: GroupId) -> Group {
        match (group as usize).checked_sub(self.side * self.side) {
            None => Group::Cell(group as usize),
            Some(index) => Group::House { house: index / self.side, digit: index % self.side },
        }
    }

    /// The first group that two weakly linked candidates share.
    pub(super) fn common_group(&self, id: Id, linked: Id) -> Group {
        let common = self.groups(id).iter().find(|group| self.groups(linked).contains(group));
        self.describe(*common.expect("linked candidates share a group"))
    }

    /// The candidates that are removed if the node is proved.
    pub(super) fn eliminations(&self, node: Node) -> impl Iterator<Item = Id> + Clone {
        let id = node.id();
        let range = if node.is_on() { self.in_same_cell(id) } else { id..id + 1 };
        range.filter(move |&other| Node::on(other) != node)
    }

    pub(super) fn effect(&self, node: Node) -> Effect {
        let mark = self.mark(node.id());
        if node.is_on() { Effect::Place(mark) } else { Effect::Remove(vec![mark]) }
    }
}

fn strong_links(groups: &Lists<GroupId>, members: &Lists<Id>) -> Lists<StrongLink> {
    // Both members of each group of two in one number, from which either gives the other.
    let pair = |members: &[Id]| {
        let ends = members.first().unwrap_or(&0) ^ members.last().unwrap_or(&0);
        ends * Id::from(members.len() == 2)
    };
    let pairs: Vec<Id> = members.iter().map(pair).collect();
    groups.filter_map(|id, slot, group| {
        let pair = pairs[group as usize];
        (StrongLink { id: pair ^ id, slot }, pair != 0)
    })
}

fn weak_links(groups: &Lists<GroupId>, members: &Lists<Id>) -> Lists<Id> {
    let mut links = Lists::with_capacity(groups.len(), 12 * groups.len());
    let mut linked_to = vec![Id::MAX; groups.len()];
    for (id, groups) in (0..).zip(groups.iter()) {
        linked_to[id as usize] = id;
        for &group in groups {
            for &member in &members[group as usize] {
                links.add_if(member, std::mem::replace(&mut linked_to[member as usize], id) != id);
            }
        }
        links.close();
    }
    links
}
