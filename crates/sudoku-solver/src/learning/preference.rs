//! Which digit to try in a cell: the one that got furthest before, or else the likeliest.

use super::literal::Candidate;
use super::model::{Group, Model};
use super::odds::Odds;
use super::trail::Trail;

/// How much likelier a candidate is taken to be if it was part of the best attempt.
const LOYALTY: f64 = 100.0;

pub(super) struct Preference {
    /// Easy puzzles end before these are worth having.
    pub(super) odds: Option<Odds>,
    /// For each cell, what it held in the best attempt that filled it.
    favourites: Vec<Option<Candidate>>,
    /// The length of the longest trail without a conflict since the last restart.
    record: usize,
}

impl Preference {
    pub(super) fn new(model: &Model) -> Self {
        Self { odds: None, favourites: vec![None; model.size().cell_count()], record: 0 }
    }

    /// The most promising candidate that is left in an undecided cell.
    pub(super) fn choose(&self, cell: Group, trail: &Trail) -> Candidate {
        let favourite = self.favourites[usize::from(cell)];
        let promise = |candidate: Candidate| {
            let odds = self.odds.as_ref().map(|odds| odds.of(candidate, trail));
            let loyalty = if favourite == Some(candidate) { LOYALTY } else { 1.0 };
            (loyalty * odds.unwrap_or_else(|| rough_odds(candidate, trail)), candidate)
        };
        let promises = trail.model.members_in(cell, trail.open(cell)).map(promise);
        promises.max_by(|one, other| one.0.total_cmp(&other.0)).expect("the cell has digits").1
    }

    /// Takes note of how far the search got before the level that ended in a conflict.
    pub(super) fn review_attempt(&mut self, trail: &Trail) {
        let sound = &trail.literals()[..trail.len_at(trail.level() - 1)];
        if sound.len() > self.record {
            self.record = sound.len();
            for placement in sound.iter().filter(|literal| literal.is_placement()) {
                let candidate = placement.candidate();
                self.favourites[usize::from(trail.model.cell_group(candidate))] = Some(candidate);
            }
        }
    }

    /// Lets the next attempt count as the best, whatever came before.
    pub(super) fn restart(&mut self) {
        self.record = 0;
    }
}

/// A digit is likelier in a cell the fewer other places it has in the cell's houses.
fn rough_odds(candidate: Candidate, trail: &Trail) -> f64 {
    let houses = trail.model.house_seats(candidate).iter();
    houses.map(|seat| f64::from(trail.open(seat.group).count_ones() - 1)).product::<f64>().recip()
}
