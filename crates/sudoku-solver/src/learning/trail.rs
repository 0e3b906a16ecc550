//! What is assumed, what follows from it within the groups, and why.

use sudoku_grid::Grid;

use super::literal::{Candidate, Literal};
use super::model::{Group, Model};

/// The number of decisions in force. What holds at level 0 holds for good.
pub(super) type Level = u32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ClauseId(pub(super) u32);

/// Why a literal holds. Each but the first stands for a clause whose other literals are false.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reason {
    /// It was decided, or holds at a level that conflicts are not traced through.
    Assumed,
    /// The candidate shares a group with this placed one.
    ExcludedBy(Candidate),
    /// The candidate is the last one left in this group.
    LastOf(Group),
    Clause(ClauseId),
}

/// A clause whose literals are all false.
pub(super) type Conflict = Vec<Literal>;

pub(super) struct Trail<'a> {
    pub(super) model: &'a Model,
    /// The literals that hold, oldest first.
    literals: Vec<Literal>,
    /// Where each decision stands among them.
    decisions: Vec<usize>,
    /// For each literal, whether it holds.
    truths: Vec<bool>,
    /// For each candidate that is placed or removed: since when, and why.
    levels: Vec<Level>,
    reasons: Vec<Reason>,
    /// For each group, the slots whose members are not removed.
    open: Vec<u64>,
    /// What propagation has yet to look at.
    placements: Vec<Candidate>,
    narrow_groups: GroupList,
}

/// A list that grows without a branch, as no processor can predict which group runs short.
struct GroupList {
    groups: Vec<Group>,
    len: usize,
}

impl GroupList {
    #[inline(always)]
    fn push_if(&mut self, is_wanted: bool, group: Group) {
        self.groups[self.len] = group;
        self.len += usize::from(is_wanted);
    }
}

impl<'a> Trail<'a> {
    pub(super) fn new(model: &'a Model) -> Self {
        let (count, open) = (model.candidate_count(), model.occupied().to_vec());
        // A group is listed when it has one member left, and again when it has none.
        let mut narrow_groups = GroupList { groups: vec![0; 2 * open.len() + 1], len: 0 };
        (0..).zip(&open).for_each(|(group, &set)| narrow_groups.push_if(is_narrow(set), group));
        Self {
            model,
            literals: Vec::with_capacity(count),
            decisions: Vec::new(),
            truths: vec![false; 2 * count],
            levels: vec![0; count],
            reasons: vec![Reason::Assumed; count],
            placements: Vec::new(),
            narrow_groups,
            open,
        }
    }

    pub(super) fn literals(&self) -> &[Literal] {
        &self.literals
    }

    pub(super) fn is_complete(&self) -> bool {
        self.literals.len() == self.levels.len()
    }

    pub(super) fn level(&self) -> Level {
        self.decisions.len() as Level
    }

    /// The number of literals that hold at a level.
    pub(super) fn len_at(&self, level: Level) -> usize {
        self.decisions.get(level as usize).copied().unwrap_or(self.literals.len())
    }

    pub(super) fn last_decision(&self) -> Option<Literal> {
        self.decisions.last().map(|&at| self.literals[at])
    }

    pub(super) fn holds(&self, literal: Literal) -> bool {
        self.truths[literal.index()]
    }

    pub(super) fn is_undecided(&self, candidate: Candidate) -> bool {
        !(self.holds(candidate.placed()) | self.holds(candidate.removed()))
    }

    pub(super) fn level_of(&self, candidate: Candidate) -> Level {
        self.levels[candidate.index()]
    }

    pub(super) fn reason_of(&self, candidate: Candidate) -> Reason {
        self.reasons[candidate.index()]
    }

    pub(super) fn open(&self, group: Group) -> u64 {
        self.open[usize::from(group)]
    }

    /// The groups that have several members left.
    pub(super) fn undecided_groups(&self) -> impl Iterator<Item = Group> {
        (0..).zip(&self.open).filter(|&(_, &set)| !is_narrow(set)).map(|(group, _)| group)
    }

    pub(super) fn undecided_cells(&self) -> impl Iterator<Item = Group> {
        self.undecided_groups().take_while(|&group| group < self.model.house_groups().start)
    }

    /// Writes the placements from this point of the trail on.
    pub(super) fn write_from(&self, start: usize, grid: &mut Grid) {
        for literal in self.literals[start..].iter().filter(|literal| literal.is_placement()) {
            let (cell, digit) = self.model.meaning(literal.candidate());
            grid.set(cell, Some(digit));
        }
    }

    /// Opens a level by placing a candidate.
    pub(super) fn decide(&mut self, candidate: Candidate) {
        self.decisions.push(self.literals.len());
        self.assign(candidate.placed(), Reason::Assumed);
    }

    /// Makes a literal hold. Its candidate must be undecided.
    #[inline(always)]
    pub(super) fn assign(&mut self, literal: Literal, reason: Reason) {
        let candidate = literal.candidate();
        debug_assert!(self.is_undecided(candidate));
        self.truths[literal.index()] = true;
        self.levels[candidate.index()] = self.level();
        self.reasons[candidate.index()] = reason;
        self.literals.push(literal);
        if literal.is_placement() {
            return self.placements.push(candidate);
        }
        for membership in self.model.memberships(candidate) {
            let open = &mut self.open[usize::from(membership.group)];
            *open &= !membership.bit();
            self.narrow_groups.push_if(is_narrow(*open), membership.group);
        }
    }

    /// Places naked and hidden singles and removes what they rule out, until there are no more.
    pub(super) fn propagate(&mut self) -> Result<(), Conflict> {
        // Both lists are worked off in turn, which is breadth first and keeps proofs short.
        while !self.placements.is_empty() || self.narrow_groups.len > 0 {
            for at in 0..self.placements.len() {
                self.remove_conflicting(self.placements[at])?;
            }
            self.placements.clear();
            for at in 0..self.narrow_groups.len {
                self.place_last(self.narrow_groups.groups[at])?;
            }
            self.narrow_groups.len = 0;
        }
        Ok(())
    }

    fn remove_conflicting(&mut self, placed: Candidate) -> Result<(), Conflict> {
        let model = self.model;
        for membership in model.memberships(placed) {
            for conflicting in
                model.members_in(membership.group, self.open(membership.group) & !membership.bit())
            {
                if self.holds(conflicting.placed()) {
                    return Err(vec![placed.removed(), conflicting.removed()]);
                }
                self.assign(conflicting.removed(), Reason::ExcludedBy(placed));
            }
        }
        Ok(())
    }

    fn place_last(&mut self, group: Group) -> Result<(), Conflict> {
        let Some(last) = self.model.members_in(group, self.open(group)).next() else {
            return Err(self.model.members(group).map(Candidate::placed).collect());
        };
        if !self.holds(last.placed()) {
            self.assign(last.placed(), Reason::LastOf(group));
        }
        Ok(())
    }

    /// Takes back everything above a level.
    pub(super) fn undo_to(&mut self, level: Level) {
        for literal in self.literals.drain(self.len_at(level)..) {
            self.truths[literal.index()] = false;
            for membership in self.model.memberships(literal.candidate()) {
                self.open[usize::from(membership.group)] |= membership.bit();
            }
        }
        self.decisions.truncate(level as usize);
        self.placements.clear();
        self.narrow_groups.len = 0;
    }
}

/// Whether a set has one slot or none.
pub(super) fn is_narrow(set: u64) -> bool {
    set & set.wrapping_sub(1) == 0
}
