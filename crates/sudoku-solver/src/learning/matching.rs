//! Finds pigeonholes: k groups that must share fewer than k slots.
//!
//! Clause learning cannot count, and needs exponential time to see that twelve digits do not fit
//! into eleven cells. So each *family* of groups that must all take different slots keeps a
//! matching of groups to slots. The digits of a house are a family, and so are the rows of a
//! digit. When a matched candidate is removed, its group looks for another slot, and may push
//! others along. If it finds none, the groups that it met are the pigeons (Hall's theorem).
//! Backtracking only brings candidates back, so a matching needs no undoing.

use std::iter::repeat_n;

use super::literal::Candidate;
use super::model::{Group, Model, slots};
use super::trail::{Conflict, Trail};

const VACANT: u8 = u8::MAX;

struct Family {
    /// Its groups are evenly spaced.
    first: Group,
    stride: Group,
    /// For each slot, the member that is matched to it.
    tenants: [u8; 64],
    vacant_slots: u64,
    /// A bit for each member without a slot.
    homeless: u64,
}

pub(super) struct Matchings {
    /// One for each house, and then one for each digit.
    families: Vec<Family>,
    /// For each house group, the house. This saves a division in the inner loop.
    houses: Vec<u16>,
    /// The families that have a homeless member.
    unsettled: Vec<usize>,
    /// How much of the trail has been seen.
    head: usize,
}

impl Matchings {
    pub(super) fn new(trail: &Trail) -> Self {
        let model = trail.model;
        let (side, all) = (model.size().get(), model.size().digits().bits());
        let houses = (0..model.house_count()).map(|house| (model.house_group(house, 0), 1));
        let digits = (0..side).map(|digit| (model.house_group(0, digit), side as Group));
        let family = |(first, stride)| Family {
            first,
            stride,
            tenants: [VACANT; 64],
            vacant_slots: all,
            homeless: all,
        };
        let families: Vec<Family> = houses.chain(digits).map(family).collect();
        Self {
            houses: (0..model.house_count() as u16)
                .flat_map(|house| repeat_n(house, side))
                .collect(),
            unsettled: (0..families.len()).collect(),
            families,
            head: trail.literals().len(),
        }
    }

    /// Follows the trail, which was cut to this length.
    pub(super) fn rewind(&mut self, trail_len: usize) {
        self.head = self.head.min(trail_len);
    }

    /// Mends every matching, or says why one cannot be mended.
    pub(super) fn check(&mut self, trail: &Trail) -> Result<(), Conflict> {
        for literal in trail.literals()[self.head..].iter().filter(|each| !each.is_placement()) {
            self.evict_everywhere(literal.candidate(), trail.model);
        }
        self.head = trail.literals().len();
        while let Some(&family) = self.unsettled.last() {
            self.families[family].settle(trail)?;
            self.unsettled.pop();
        }
        Ok(())
    }

    fn evict_everywhere(&mut self, removed: Candidate, model: &Model) {
        let (cell, digit) = model.meaning(removed);
        self.evict(model.house_count() + digit.index(), cell.row(), cell.column());
        for seat in model.house_seats(removed) {
            let house = self.houses[usize::from(seat.group - model.house_groups().start)];
            self.evict(house.into(), digit.index(), seat.slot.into());
        }
    }

    #[inline]
    fn evict(&mut self, index: usize, member: usize, slot: usize) {
        let family = &mut self.families[index];
        if usize::from(family.tenants[slot]) == member {
            if family.homeless == 0 {
                self.unsettled.push(index);
            }
            family.tenants[slot] = VACANT;
            family.vacant_slots |= 1 << slot;
            family.homeless |= 1 << member;
        }
    }
}

impl Family {
    fn group(&self, member: usize) -> Group {
        self.first + self.stride * member as Group
    }

    fn settle(&mut self, trail: &Trail) -> Result<(), Conflict> {
        for member in slots(self.homeless) {
            let mut tried = 0;
            if !self.find_slot(member, &mut tried, trail) {
                return Err(self.explain(member, tried, trail.model));
            }
            self.homeless &= !(1 << member);
        }
        Ok(())
    }

    /// Gives the member a vacant slot, or one whose tenant can move.
    fn find_slot(&mut self, member: usize, tried: &mut u64, trail: &Trail) -> bool {
        let untried = trail.open(self.group(member)) & !*tried;
        *tried |= untried;
        let found = slots(untried & self.vacant_slots).next().or_else(|| {
            slots(untried).find(|&slot| self.find_slot(self.tenants[slot].into(), tried, trail))
        });
        if let Some(slot) = found {
            self.tenants[slot] = member as u8;
            self.vacant_slots &= !(1 << slot);
        }
        found.is_some()
    }

    /// The homeless member, or a tenant of the full slots, must be placed outside them.
    fn explain(&self, homeless: usize, full: u64, model: &Model) -> Conflict {
        let pigeons = slots(full).map(|slot| self.tenants[slot].into()).chain([homeless]);
        let ways_out = pigeons.map(|member| self.group(member)).flat_map(|group| {
            model.members_in(group, model.occupied()[usize::from(group)] & !full)
        });
        ways_out.map(Candidate::placed).collect()
    }
}
