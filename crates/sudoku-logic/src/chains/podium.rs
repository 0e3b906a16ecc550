//! Which chain wins.

use super::graph::{Graph, Id};
use super::proof::Proof;
use crate::finding::{Effect, Finding, Reason};
use crate::{Rating, Technique, Techniques};

/// Breaks ties between steps of one rating and one complexity.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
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
pub(super) struct Merit {
    /// The bits of the rating as the scale sums it in floating point, which sort as the numbers
    /// do. Some sums fall just short of their tenth, and that decides before the complexity does.
    sum: u64,
    pub(super) complexity: u32,
    rank: Rank,
    /// When the scale would come to the step, for a search that goes in another order.
    turn: u32,
    rating: Rating,
}

impl Merit {
    const WORST: Self = Self {
        sum: u64::MAX,
        complexity: u32::MAX,
        rank: Rank::Contradiction,
        turn: 0,
        rating: Rating::UNSOLVED,
    };

    /// A tenth is added for each of 4, 6, 8, 12, 16, 24, ... that the complexity less 2 exceeds.
    pub(super) fn new(base: Rating, complexity: u32, rank: Rank) -> Self {
        let (mut tenths, mut surcharge) = (0, 0.0);
        let (mut term, mut next_term) = (4_u64, 6);
        while u64::from(complexity) > term + 2 {
            (tenths, surcharge) = (tenths + 1, surcharge + 0.1);
            (term, next_term) = (next_term, 2 * term);
        }
        let sum = f64::from(base.tenths()) / 10.0 + surcharge;
        Self { sum: sum.to_bits(), complexity, rank, turn: 0, rating: base.plus(tenths) }
    }

    pub(super) fn at_turn(self, turn: u32) -> Self {
        Self { turn, ..self }
    }
}

/// A step as it is offered.
pub(super) struct Entry {
    pub(super) merit: Merit,
    pub(super) technique: Technique,
    pub(super) effect: Effect,
    pub(super) proof: Proof,
}

/// The best steps so far: one overall, or one for each candidate that can be removed.
pub(super) struct Podium {
    allowed: Techniques,
    /// In the order of their offers. Those that hold no place any more are dropped at the end.
    entries: Vec<Entry>,
    /// For each place, the merit and the index of its holder.
    places: Vec<(Merit, usize)>,
    is_overall: bool,
}

const VACANT: (Merit, usize) = (Merit::WORST, usize::MAX);

impl Podium {
    pub(super) fn overall(allowed: Techniques) -> Self {
        Self { allowed, entries: Vec::new(), places: vec![VACANT], is_overall: true }
    }

    pub(super) fn for_each_candidate(graph: &Graph) -> Self {
        let places = vec![VACANT; graph.len()];
        Self { allowed: Techniques::ALL, entries: Vec::new(), places, is_overall: false }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// What any step must beat.
    pub(super) fn bar(&self) -> Merit {
        if self.is_overall { self.places[0].0 } else { Merit::WORST }
    }

    /// What a step that removes these must beat. Without victims it has no chance.
    pub(super) fn bar_for(&self, victims: impl Iterator<Item = Id>) -> Option<Merit> {
        victims.map(|victim| self.places[self.place_of(victim)].0).max()
    }

    pub(super) fn offer(&mut self, victims: impl Iterator<Item = Id>, entry: Entry) {
        if !self.allowed.contains(entry.technique) {
            return;
        }
        for victim in victims {
            let place = self.place_of(victim);
            if entry.merit < self.places[place].0 {
                self.places[place] = (entry.merit, self.entries.len());
            }
        }
        self.entries.push(entry);
    }

    /// The best come first.
    pub(super) fn winners(mut self) -> Vec<Finding> {
        self.places.retain(|&place| place != VACANT);
        self.places.sort_unstable();
        let mut entries: Vec<Option<Entry>> = self.entries.into_iter().map(Some).collect();
        let winners = self.places.iter().filter_map(|&(_, holder)| entries[holder].take());
        let finding = |Entry { merit, technique, effect, proof }| Finding {
            technique,
            rating: merit.rating,
            effect,
            reason: Reason::Chain(proof),
        };
        winners.map(finding).collect()
    }

    fn place_of(&self, victim: Id) -> usize {
        if self.is_overall { 0 } else { victim as usize }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn merit(base: u8, complexity: u32) -> Merit {
        Merit::new(Rating::from_tenths(base), complexity, Rank::XPass)
    }

    #[test]
    fn length_adds_tenths() {
        let complexities = [6, 7, 8, 9, 11, 14, 15, 27, 386, 387, 1538];
        let ratings = complexities.map(|complexity| merit(70, complexity).rating.tenths());
        assert_eq!(ratings, [70, 71, 71, 72, 73, 73, 74, 76, 83, 84, 87]);
    }

    #[test]
    fn an_x_chain_of_7_2_beats_a_shorter_chain_of_7_2() {
        let (long, short) = (merit(66, 28), merit(70, 10));
        assert_eq!(long.rating, short.rating);
        assert!(long < short);
    }
}
