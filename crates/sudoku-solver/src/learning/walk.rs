//! Local search, for large grids with few givens.
//!
//! Such a grid has so many solutions that almost any start is good, and yet filling it cell by cell
//! ends in a corner with no way out. The walk keeps a set of candidates of which no two clash. It
//! fills a group that has none, a *hole*, and evicts what is in the way. Evicting one candidate
//! loses nothing, and moves the hole elsewhere until it meets another that closes it.

use sudoku_grid::{Meter, Stopped};

use super::chance::Chance;
use super::literal::Candidate;
use super::model::{Group, Model};
use super::trail::Trail;

/// One in this many steps that would lose ground is taken, as some starts cannot be finished.
const LOSS_ODDS: usize = 24;

/// The number of digits that the average undecided cell must have for a walk to be worth trying.
const ROOM: usize = 10;

/// Whether the grid is open enough to walk in.
pub(super) fn has_room(trail: &Trail) -> bool {
    trail.model.candidate_count() - trail.literals().len() >= ROOM * trail.undecided_cells().count()
}

/// What a placement does to the number of filled cells.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cost {
    Gain,
    Even,
    Loss,
}

pub(super) struct Walk<'a> {
    model: &'a Model,
    /// For each group, the slots that were open when the walk began.
    open: Vec<u64>,
    /// For each group, the member that is placed.
    tenants: Vec<Option<Candidate>>,
    holes: Vec<Group>,
    /// For each hole, its place in that list.
    hole_positions: Vec<usize>,
    /// It must not come straight back, or the walk would mostly undo itself.
    last_evicted: Option<Candidate>,
    chance: Chance,
}

impl<'a> Walk<'a> {
    /// A walk over what the trail leaves undecided.
    pub(super) fn new(trail: &Trail<'a>) -> Self {
        let (model, groups) = (trail.model, trail.model.group_count());
        let mut walk = Self {
            model,
            open: (0..groups).map(|group| trail.open(group as Group)).collect(),
            tenants: vec![None; groups],
            holes: Vec::new(),
            hole_positions: vec![0; groups],
            last_evicted: None,
            chance: Chance::default(),
        };
        trail.undecided_groups().for_each(|group| walk.vacate(group));
        walk
    }

    /// Goes on for this much work, and returns the rest of a solution if it gets there.
    pub(super) fn advance(
        &mut self,
        work: u64,
        meter: &Meter,
    ) -> Result<Option<Vec<Candidate>>, Stopped> {
        for _ in 0..work {
            if self.holes.is_empty() {
                let cells = &self.tenants[..self.model.size().cell_count()];
                return Ok(Some(cells.iter().flatten().copied().collect()));
            }
            meter.spend(1)?;
            let hole = self.holes[self.chance.below(self.holes.len())];
            let (candidate, cost) = self.gentlest_for(hole);
            if cost < Cost::Loss || self.chance.below(LOSS_ODDS) == 0 {
                self.place(candidate);
            }
        }
        Ok(None)
    }

    /// The member that costs least: of equals, the first from a random slot on.
    fn gentlest_for(&mut self, hole: Group) -> (Candidate, Cost) {
        let earlier = (1 << self.chance.below(self.model.size().get())) - 1;
        let members =
            |slots: u64| self.model.members_in(hole, self.open[usize::from(hole)] & slots);
        let priced = members(!earlier).chain(members(earlier)).map(|it| (it, self.cost(it)));
        priced.min_by_key(|&(_, cost)| cost).expect("an undecided group has members")
    }

    fn cost(&self, candidate: Candidate) -> Cost {
        let seats = self.model.seats(candidate).iter();
        let mut rivals = seats.filter_map(|seat| self.tenants[usize::from(seat.group)]);
        match rivals.next() {
            None => Cost::Gain,
            Some(_) if self.last_evicted == Some(candidate) => Cost::Loss,
            // One rival may be in the way twice, as in a row and a box.
            Some(first) if rivals.all(|rival| rival == first) => Cost::Even,
            Some(_) => Cost::Loss,
        }
    }

    fn place(&mut self, candidate: Candidate) {
        let groups = |of| self.model.seats(of).iter().map(|seat| seat.group);
        for group in groups(candidate).map(usize::from) {
            if let Some(rival) = self.tenants[group] {
                self.last_evicted = Some(rival);
                groups(rival).for_each(|group| self.vacate(group));
            }
            self.tenants[group] = Some(candidate);
            let position = self.hole_positions[group];
            self.holes.swap_remove(position);
            if let Some(&moved) = self.holes.get(position) {
                self.hole_positions[usize::from(moved)] = position;
            }
        }
    }

    fn vacate(&mut self, group: Group) {
        self.tenants[usize::from(group)] = None;
        self.hole_positions[usize::from(group)] = self.holes.len();
        self.holes.push(group);
    }
}
