//! The three passes of the search for simple chains.

use super::best_steps::{BestSteps, Cost, TieBreak};
use super::graph::{Graph, GroupId, Id, StrongLink};
use crate::Technique::{self, *};

/// Which links a search may follow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pass {
    /// Those on one digit.
    X,
    /// Strong links only within a cell. It looks for cycles alone.
    Y,
    /// All.
    Xy,
}

impl Pass {
    /// The groups of a candidate in which it has weak links.
    #[inline]
    pub(super) fn groups(self, graph: &Graph, id: Id) -> &[GroupId] {
        &graph.groups(id)[usize::from(self == Self::X)..]
    }

    /// In the order of the groups. A candidate that shares two of them comes twice.
    pub(super) fn weak_links(self, graph: &Graph, id: Id) -> impl Iterator<Item = Id> {
        let members = self.groups(graph, id).iter().flat_map(|&group| graph.members(group));
        members.copied().filter(move |&member| member != id)
    }

    #[inline(always)]
    pub(super) fn strong_links(self, graph: &Graph, id: Id) -> &[StrongLink] {
        let strong_links = graph.strong_links(id);
        let in_cell =
            usize::from(strong_links.first().is_some_and(|strong_link| strong_link.slot == 0));
        match self {
            Self::X => &strong_links[in_cell..],
            Self::Y => &strong_links[..in_cell],
            Self::Xy => strong_links,
        }
    }

    pub(super) fn cycle(self) -> Technique {
        match self {
            Self::X => XCycle,
            Self::Y => YCycle,
            Self::Xy => MixedCycle,
        }
    }

    pub(super) fn chain(self) -> Technique {
        if self == Self::X { XChain } else { ForcingChain }
    }

    /// Whether any step with this many true nodes could still win.
    pub(super) fn can_win(self, length: u32, best_steps: &BestSteps) -> bool {
        self.cost(self.cycle(), length) < best_steps.to_beat()
    }

    /// The cost of a line with this many true nodes.
    pub(super) fn cost(self, technique: Technique, length: u32) -> Cost {
        let tie_break = match self {
            Self::X => TieBreak::XPass,
            Self::Y => TieBreak::YPass,
            Self::Xy => TieBreak::XyPass,
        };
        Cost::new(technique.lowest_rating(), 2 * length, tie_break)
    }
}
