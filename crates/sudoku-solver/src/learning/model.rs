//! A puzzle as groups of candidates, in each of which exactly one is placed.
//!
//! ```text
//!   group c               the digits of cell c                slot = digit
//!   group n² + h·n + d    the places of digit d in house h    slot = position in the house
//! ```
//!
//! A group has at most 64 slots, so any set of its members is one word.

use std::ops::Range;

use sudoku_grid::{Cell, Digit, House, HouseKind, Puzzle, Size};

use super::literal::Candidate;

/// The number of a group.
pub(super) type Group = u16;

/// A candidate's place in one of its groups.
#[derive(Clone, Copy)]
pub(super) struct Membership {
    pub(super) group: Group,
    pub(super) slot: u8,
}

impl Membership {
    pub(super) fn bit(self) -> u64 {
        1 << self.slot
    }
}

/// What never changes during a search. Candidates that the givens rule out are not part of it.
pub(super) struct Model {
    size: Size,
    house_count: usize,
    /// Which of a candidate's memberships is in its box or region or, failing those, in its row.
    home_membership: usize,
    meanings: Vec<(Cell, Digit)>,
    /// The memberships of each candidate in turn: in its cell, its row, then its other houses.
    memberships: Vec<Membership>,
    /// Where each candidate's memberships start, and lastly where they all end.
    membership_starts: Vec<u32>,
    /// For each group, the slots that have a member.
    occupied: Vec<u64>,
    /// For each group and then each slot, the member.
    members: Vec<Candidate>,
}

impl Model {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let (rules, size, candidates) = (puzzle.rules(), puzzle.size(), puzzle.candidates());
        let count: usize = candidates.as_sets().iter().map(|digits| digits.len()).sum();
        // It takes counting to see these houses, which clauses cannot do.
        let hidden_windows = rules.hidden_windows();
        let house_count = rules.houses().len() + hidden_windows.len();
        let groups = size.cell_count() + house_count * size.get();
        let is_block = |house: &House| matches!(house.kind(), HouseKind::Box | HouseKind::Region);
        let mut model = Self {
            size,
            house_count,
            home_membership: 1 + rules.houses_of(size.cell_at(0)).position(is_block).unwrap_or(0),
            meanings: Vec::with_capacity(count),
            memberships: Vec::with_capacity(5 * count),
            membership_starts: Vec::with_capacity(count + 1),
            occupied: vec![0; groups],
            members: vec![Candidate::default(); groups * size.get()],
        };
        model.membership_starts.push(0);
        // Cells come in row order, so a cell's position in a house is the number met so far.
        let mut met = vec![0; house_count];
        let mut seats_of_first_digit = Vec::new();
        for (index, (cell, digits)) in candidates.iter().enumerate() {
            seats_of_first_digit.clear();
            let hidden = hidden_windows.iter().position(|cells| cells.binary_search(&cell).is_ok());
            let hidden = hidden.map(|window| rules.houses().len() + window);
            for house in rules.houses_of(cell).map(|house| house.index()).chain(hidden) {
                let group = model.house_group(house, 0);
                seats_of_first_digit.push(Membership { group, slot: met[house] });
                met[house] += 1;
            }
            for digit in digits {
                model
                    .add_candidate(Membership { group: index as Group, slot: digit.index() as u8 });
                for &Membership { group, slot } in &seats_of_first_digit {
                    model.add_candidate(Membership { group: group + digit.index() as Group, slot });
                }
                model.meanings.push((cell, digit));
                model.membership_starts.push(model.memberships.len() as u32);
            }
        }
        model
    }

    #[inline]
    fn add_candidate(&mut self, membership: Membership) {
        let group = usize::from(membership.group);
        self.memberships.push(membership);
        self.occupied[group] |= membership.bit();
        self.members[group * self.size.get() + usize::from(membership.slot)] =
            Candidate::new(self.meanings.len());
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    pub(super) fn candidate_count(&self) -> usize {
        self.meanings.len()
    }

    pub(super) fn group_count(&self) -> usize {
        self.occupied.len()
    }

    pub(super) fn house_count(&self) -> usize {
        self.house_count
    }

    /// The digits of the candidate's cell.
    pub(super) fn cell_group(&self, candidate: Candidate) -> Group {
        self.memberships(candidate)[0].group
    }

    /// The places of the candidate's digit in its box.
    pub(super) fn home_group(&self, candidate: Candidate) -> Group {
        self.memberships(candidate)[self.home_membership].group
    }

    /// The places of a digit in a house, both given by their indices.
    pub(super) fn house_group(&self, house: usize, digit: usize) -> Group {
        (self.size.cell_count() + house * self.size.get() + digit) as Group
    }

    pub(super) fn house_groups(&self) -> Range<Group> {
        self.house_group(0, 0)..self.group_count() as Group
    }

    pub(super) fn meaning(&self, candidate: Candidate) -> (Cell, Digit) {
        self.meanings[candidate.index()]
    }

    #[inline]
    pub(super) fn memberships(&self, candidate: Candidate) -> &[Membership] {
        let index = candidate.index();
        &self.memberships
            [self.membership_starts[index] as usize..self.membership_starts[index + 1] as usize]
    }

    pub(super) fn house_memberships(&self, candidate: Candidate) -> &[Membership] {
        &self.memberships(candidate)[1..]
    }

    pub(super) fn occupied(&self) -> &[u64] {
        &self.occupied
    }

    /// The members of a group that sit in these slots, all of which must be occupied.
    pub(super) fn members_in(&self, group: Group, set: u64) -> impl Iterator<Item = Candidate> {
        let first = usize::from(group) * self.size.get();
        slots(set).map(move |slot| self.members[first + slot])
    }

    pub(super) fn members(&self, group: Group) -> impl Iterator<Item = Candidate> {
        self.members_in(group, self.occupied[usize::from(group)])
    }
}

/// The slots of a set, in ascending order.
pub(super) fn slots(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let slot = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(slot)
    })
}
