//! Chains: suppose that a candidate is true or false, and follow what that forces.
//!
//! ```text
//! graph     the candidates of a position, numbered, and the links between them
//! simple    cycles and chains that are one line of links, with a `scout` and their `names`
//! trail     all that follows from one assumption
//! propagate makes trails, with `inner` for the patterns and chains that it may use on the way
//! forcing   compares trails: contradictions, and what all the options have in common
//! podium    keeps the shortest of the steps on offer
//! proof     a step's argument, cut loose from the graph
//! ```

mod forcing;
mod graph;
mod inner;
mod names;
mod podium;
pub(crate) mod proof;
mod propagate;
mod scout;
mod simple;
mod trail;

use sudoku_grid::{Meter, Stopped};

pub(crate) use self::graph::Graph;
use self::podium::Podium;
use crate::board::Board;
use crate::finding::Finding;
use crate::{Rating, Technique, Techniques};

/// One of the scale's searches for chains.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Chains {
    Simple,
    Nishio,
    /// Cell and region forcing chains.
    Multiple,
    /// Chains that build on their own removals, with more inner rules at each level from 1 to 5.
    Dynamic(u8),
}

/// What a search for chains looks at.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub(crate) board: &'a Board,
    pub(crate) graph: &'a Graph,
    pub(crate) meter: &'a Meter,
}

impl Chains {
    /// The rating of its shortest steps.
    pub(crate) const fn base_rating(self) -> Rating {
        match self {
            Self::Simple => Technique::XCycle.lowest_rating(),
            Self::Nishio => Technique::Nishio.lowest_rating(),
            Self::Multiple => Technique::CellForcingChain.lowest_rating(),
            Self::Dynamic(level) => {
                Technique::DynamicChain.lowest_rating().plus(5 * level as usize)
            }
        }
    }

    /// The step with the lowest rating, and then the shortest proof.
    pub(crate) fn best(
        self,
        scene: Scene,
        allowed: Techniques,
    ) -> Result<Option<Finding>, Stopped> {
        Ok(self.search(scene, Podium::overall(allowed))?.pop())
    }

    /// For each candidate that can be removed, the best step that does so. The best come first.
    fn best_for_each(self, scene: Scene) -> Result<Vec<Finding>, Stopped> {
        self.search(scene, Podium::for_each_candidate(scene.graph))
    }

    fn search(self, scene: Scene, mut podium: Podium) -> Result<Vec<Finding>, Stopped> {
        match self {
            Self::Simple => simple::search(scene, &mut podium)?,
            _ => forcing::search(self, scene, &mut podium)?,
        }
        Ok(podium.winners())
    }
}
