//! Choosing the easiest of the chains found.

use super::graph::{Graph, Id};
use crate::finding::{Effect, Finding, Proof, Reason};
use crate::{Rating, Technique, Techniques};

/// Breaks ties between steps of one rating and one complexity.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum TieBreak {
    Double,
    XPass,
    YPass,
    XyPass,
    Cell,
    Region,
    Contradiction,
}

/// The lower the better. Of equals, the first to be offered wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cost {
    /// The bits of the rating as the scale sums it in floating point, which sort as the numbers
    /// do. Some sums fall just short of their tenth, and that decides before the complexity does.
    sum: u64,
    pub(super) complexity: u32,
    tie_break: TieBreak,
    /// The step's place in the scale's order of scanning, for a search that goes in another order.
    scan_order: u32,
    rating: Rating,
}

impl Cost {
    const WORST: Self = Self {
        sum: u64::MAX,
        complexity: u32::MAX,
        tie_break: TieBreak::Contradiction,
        scan_order: 0,
        rating: Rating::UNSOLVED,
    };

    /// A tenth is added for each of 4, 6, 8, 12, 16, 24, ... that the complexity less 2 exceeds.
    pub(super) fn new(base: Rating, complexity: u32, tie_break: TieBreak) -> Self {
        let (mut tenths, mut extra_rating) = (0, 0.0);
        let (mut term, mut next_term) = (4_u64, 6);
        while u64::from(complexity) > term + 2 {
            (tenths, extra_rating) = (tenths + 1, extra_rating + 0.1);
            (term, next_term) = (next_term, 2 * term);
        }
        let sum = f64::from(base.tenths()) / 10.0 + extra_rating;
        Self { sum: sum.to_bits(), complexity, tie_break, scan_order: 0, rating: base.plus(tenths) }
    }

    pub(super) fn at_scan_order(self, scan_order: u32) -> Self {
        Self { scan_order, ..self }
    }
}

/// A step as it is offered.
pub(super) struct Entry {
    pub(super) cost: Cost,
    pub(super) technique: Technique,
    pub(super) effect: Effect,
    pub(super) proof: Proof,
}

/// The best steps so far: one overall, or one for each candidate that can be removed.
pub(super) struct BestSteps {
    allowed: Techniques,
    /// In the order in which they were offered. Those that are in no slot any more are dropped at
    /// the end.
    entries: Vec<Entry>,
    /// The cost and the index of the best entry: one slot overall, or one for each candidate.
    slots: Vec<(Cost, usize)>,
    is_overall: bool,
}

const EMPTY_SLOT: (Cost, usize) = (Cost::WORST, usize::MAX);

impl BestSteps {
    pub(super) fn overall(allowed: Techniques) -> Self {
        Self { allowed, entries: Vec::new(), slots: vec![EMPTY_SLOT], is_overall: true }
    }

    pub(super) fn for_each_candidate(graph: &Graph) -> Self {
        let slots = vec![EMPTY_SLOT; graph.len()];
        Self { allowed: Techniques::ALL, entries: Vec::new(), slots, is_overall: false }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// What any step must beat.
    pub(super) fn to_beat(&self) -> Cost {
        if self.is_overall { self.slots[0].0 } else { Cost::WORST }
    }

    /// What a step that removes these must beat. `None` if it removes nothing.
    pub(super) fn to_beat_for(&self, eliminations: impl Iterator<Item = Id>) -> Option<Cost> {
        eliminations.map(|elimination| self.slots[self.slot_of(elimination)].0).max()
    }

    pub(super) fn offer(&mut self, eliminations: impl Iterator<Item = Id>, entry: Entry) {
        if !self.allowed.contains(entry.technique) {
            return;
        }
        for elimination in eliminations {
            let slot = self.slot_of(elimination);
            if entry.cost < self.slots[slot].0 {
                self.slots[slot] = (entry.cost, self.entries.len());
            }
        }
        self.entries.push(entry);
    }

    /// The best come first.
    pub(super) fn into_findings(mut self) -> Vec<Finding> {
        self.slots.retain(|&slot| slot != EMPTY_SLOT);
        sudoku_grid::sort::ascending(&mut self.slots);
        let mut entries: Vec<Option<Entry>> = self.entries.into_iter().map(Some).collect();
        let into_findings = self.slots.iter().filter_map(|&(_, index)| entries[index].take());
        let finding = |Entry { cost, technique, effect, proof }| Finding {
            technique,
            rating: cost.rating,
            effect,
            reason: Reason::Chain(proof),
        };
        into_findings.map(finding).collect()
    }

    fn slot_of(&self, elimination: Id) -> usize {
        if self.is_overall { 0 } else { elimination as usize }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cost(base: u8, complexity: u32) -> Cost {
        Cost::new(Rating::from_tenths(base), complexity, TieBreak::XPass)
    }

    #[test]
    fn length_adds_tenths() {
        let complexities = [6, 7, 8, 9, 11, 14, 15, 27, 386, 387, 1538];
        let ratings = complexities.map(|complexity| cost(70, complexity).rating.tenths());
        assert_eq!(ratings, [70, 71, 71, 72, 73, 73, 74, 76, 83, 84, 87]);
    }

    #[test]
    fn an_x_chain_of_7_2_beats_a_shorter_chain_of_7_2() {
        let (long, short) = (cost(66, 28), cost(70, 10));
        assert_eq!(long.rating, short.rating);
        assert!(long < short);
    }
}
