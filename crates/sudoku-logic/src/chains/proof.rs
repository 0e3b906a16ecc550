//! The argument behind a chain, in terms that outlive the search.

use std::sync::Arc;

use crate::board::Mark;
use crate::finding::Finding;
use crate::layout::{CellId, HouseId};

/// Candidates of which exactly one is true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Group {
    Cell(CellId),
    House { house: HouseId, digit: usize },
}

pub(crate) struct Proof {
    pub(crate) argument: Argument,
    /// Each runs from an assumption to its last claim, with causes before their effects.
    pub(crate) branches: Vec<Vec<Claim>>,
    /// The number of claims, those of inner chains included.
    pub(crate) complexity: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Argument {
    /// One line of links leads back to its assumption, so all its claims hold or none does.
    Cycle,
    /// One line of links leads to the opposite of its assumption.
    Line,
    /// From one assumption, the first branch finds a candidate true and the second finds it false.
    Contradiction,
    /// A candidate is true in one branch and false in the other, and both end alike.
    Double,
    /// There is a branch for each member of the group, and all end alike.
    Cases(Group),
}

/// That a candidate is true, or that it is false.
pub(crate) struct Claim {
    pub(crate) mark: Mark,
    pub(crate) is_on: bool,
    pub(crate) why: Why,
}

pub(crate) enum Why {
    Assumed,
    /// A true claim is the last of its group, `after` that one fell. A false one has `after` as
    /// the true member of its group.
    Link {
        group: Group,
        after: Mark,
    },
    /// A pattern or a chain that holds thanks to earlier claims.
    Step(Arc<Finding>),
}

impl Claim {
    pub(crate) fn says_the_same(&self, other: &Self) -> bool {
        (self.mark, self.is_on) == (other.mark, other.is_on)
    }

    pub(crate) fn group(&self) -> Option<Group> {
        match self.why {
            Why::Link { group, .. } => Some(group),
            _ => None,
        }
    }
}

impl Proof {
    /// Whether both make the same claims in the same order.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let is_alike = |(ours, theirs): (&Vec<Claim>, &Vec<Claim>)| {
            ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(a, b)| a.says_the_same(b))
        };
        std::ptr::eq(self, other)
            || self.branches.len() == other.branches.len()
                && self.branches.iter().zip(&other.branches).all(is_alike)
    }

    /// The groups that the proof needs to be as small as they are.
    pub(super) fn narrow_groups(&self) -> impl Iterator<Item = Group> {
        // A cycle is read in both directions.
        let counts = |claim: &&Claim| claim.is_on || self.argument == Argument::Cycle;
        let links = self.branches.iter().flatten().filter(counts).filter_map(Claim::group);
        links.chain(match self.argument {
            Argument::Cases(group) => Some(group),
            _ => None,
        })
    }
}
