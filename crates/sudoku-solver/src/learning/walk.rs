//! Local search, for large grids with few givens.
//!
//! Such a grid has so many solutions that almost any start is good, and yet filling it cell by cell
//! ends in a corner with no way out. The walk keeps a set of candidates of which no two clash. It
//! fills a group that has none, a *hole*, and evicts whatever is in the way. A group gains weight
//! whenever it is picked as a hole, so the awkward ones are the last to be emptied again.

use sudoku_grid::{Meter, Stopped};

use super::literal::Candidate;
use super::model::{Group, MOST_SEATS, Model};
use super::trail::Trail;

/// The number of random holes whose members compete for a step.
const SAMPLES: usize = 3;

/// The number of steps for which an evicted candidate may not return.
const EXILE: u64 = 3;

/// The number of digits that the average undecided cell must have for a walk to be worth trying.
const ROOM: usize = 10;

/// Whether the grid is open enough to walk in.
pub(super) fn has_room(trail: &Trail) -> bool {
    let cells = trail.undecided_groups().take_while(|&group| group < trail.model.house_group(0, 0));
    trail.model.candidate_count() - trail.literals().len() >= ROOM * cells.count()
}

/// The tenant of a hole.
const NOBODY: Candidate = Candidate::new(u32::MAX as usize);

/// What the walk knows of a group.
#[derive(Clone, Copy)]
struct Site {
    weight: i64,
    tenant: Candidate,
    /// The weight of all the tenant's groups, which evicting it would turn into holes.
    stake: i64,
}

pub(super) struct Walk<'a> {
    model: &'a Model,
    /// For each group, the slots that were open when the walk began.
    open: Vec<u64>,
    sites: Vec<Site>,
    holes: Vec<Group>,
    /// For each hole, its place in that list.
    hole_positions: Vec<usize>,
    /// For each candidate, the step at which its last exile ends.
    returns: Vec<u64>,
    step: u64,
    random: u64,
}

impl<'a> Walk<'a> {
    /// A walk over what the trail leaves undecided.
    pub(super) fn new(trail: &Trail<'a>) -> Self {
        let (model, groups) = (trail.model, trail.model.group_count());
        let mut walk = Self {
            model,
            open: (0..groups).map(|group| trail.open(group as Group)).collect(),
            sites: vec![Site { weight: 1, tenant: NOBODY, stake: 0 }; groups],
            holes: Vec::new(),
            hole_positions: vec![0; groups],
            returns: vec![0; model.candidate_count()],
            step: 0,
            random: 0,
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
        let work_per_step = 1 + self.model.size().get() as u64 / 8;
        for _ in 0..work / work_per_step {
            if self.holes.is_empty() {
                let cells = &self.sites[..self.model.size().cell_count()];
                return Ok(Some(
                    cells
                        .iter()
                        .map(|site| site.tenant)
                        .filter(|&tenant| tenant != NOBODY)
                        .collect(),
                ));
            }
            meter.spend(work_per_step)?;
            self.take_step();
        }
        Ok(None)
    }

    fn take_step(&mut self) {
        self.step += 1;
        let holes: [Group; SAMPLES] = std::array::from_fn(|_| self.random_hole());
        let best = self.best_member(&holes);
        self.sites[usize::from(holes[0])].weight += 1;
        if let Some(best) = best {
            self.place(best);
        }
    }

    /// The member that gains most and is not in exile. Of equals, it has waited longest.
    fn best_member(&self, holes: &[Group]) -> Option<Candidate> {
        let (mut best, mut best_gain, mut best_return) = (None, i64::MIN, 0);
        for &hole in holes {
            for member in self.model.members_in(hole, self.open[usize::from(hole)]) {
                let gain = self.gain(member);
                if gain < best_gain {
                    continue;
                }
                let returns = self.returns[member.index()];
                if returns <= self.step && (gain > best_gain || returns < best_return) {
                    (best, best_gain, best_return) = (Some(member), gain, returns);
                }
            }
        }
        best
    }

    /// The weight of the holes that placing the candidate would fill, less those it would make.
    fn gain(&self, candidate: Candidate) -> i64 {
        // A tenant may be in the way in two houses, as in a row and a box. It is evicted once.
        let mut evicted = [NOBODY; MOST_SEATS];
        let mut gain = 0;
        for (at, seat) in self.model.seats(candidate).iter().enumerate() {
            let Site { weight, tenant, stake } = self.sites[usize::from(seat.group)];
            let is_new = evicted.iter().fold(true, |is_new, &other| is_new & (other != tenant));
            evicted[at] = tenant;
            gain += weight - i64::from(is_new) * stake;
        }
        gain
    }

    fn place(&mut self, candidate: Candidate) {
        let groups = |of| self.model.seats(of).iter().map(|seat| seat.group);
        let stake = groups(candidate).map(|group| self.sites[usize::from(group)].weight).sum();
        for group in groups(candidate).map(usize::from) {
            let evicted = self.sites[group].tenant;
            if evicted != NOBODY {
                self.returns[evicted.index()] = self.step + EXILE;
                groups(evicted).for_each(|group| self.vacate(group));
            }
            self.sites[group] = Site { tenant: candidate, stake, ..self.sites[group] };
            let position = self.hole_positions[group];
            self.holes.swap_remove(position);
            if let Some(&moved) = self.holes.get(position) {
                self.hole_positions[usize::from(moved)] = position;
            }
        }
    }

    fn vacate(&mut self, group: Group) {
        let site = &mut self.sites[usize::from(group)];
        (site.tenant, site.stake) = (NOBODY, 0);
        self.hole_positions[usize::from(group)] = self.holes.len();
        self.holes.push(group);
    }

    /// Draws from the high bits of Knuth's linear congruential generator.
    fn random_hole(&mut self) -> Group {
        self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        self.holes[(((self.random >> 32) * self.holes.len() as u64) >> 32) as usize]
    }
}
