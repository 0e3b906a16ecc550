//! Estimates how likely each candidate is to be in a solution, by belief propagation.
//!
//! Each group tells each member how much room the others leave it: the inverse of the sum of their
//! odds, not counting what this group told them. A candidate's odds are the product of what its
//! groups tell it. Only the four basic operations are used, which every machine rounds alike.

use sudoku_grid::{Meter, Stopped};

use super::model::slots;
use super::trail::Trail;

const SWEEPS: usize = 30;

/// The share of a member's own odds that is held against it. Plain belief propagation has 0, but
/// a box and a line share several cells, so it hears the same news twice and grows too sure.
const DOUBT: f64 = 0.1;

/// Keeps the odds finite where a contradiction would drive them apart for ever.
const EXTREME: f64 = 1e30;

/// The odds of each candidate. They are meaningful for the undecided ones.
pub(super) fn estimate(trail: &Trail, meter: &Meter) -> Result<Vec<f64>, Stopped> {
    let (model, side) = (trail.model, trail.model.size().get());
    let mut odds = vec![1.0; model.candidate_count()];
    let mut messages = vec![1.0; model.group_count() * side];
    for _ in 0..SWEEPS {
        for group in trail.undecided_groups() {
            let open = trail.open(group);
            meter.spend(1 + u64::from(open.count_ones()) / 32)?;
            let told = &mut messages[usize::from(group) * side..][..side];
            let members = || slots(open).zip(model.members_in(group, open));
            let mut sum = 0.0;
            for (slot, member) in members() {
                odds[member.index()] /= told[slot];
                sum += odds[member.index()];
            }
            for (slot, member) in members() {
                let others = sum - (1.0 - DOUBT) * odds[member.index()];
                told[slot] = others.recip().clamp(EXTREME.recip(), EXTREME);
                odds[member.index()] *= told[slot];
            }
        }
    }
    Ok(odds)
}
