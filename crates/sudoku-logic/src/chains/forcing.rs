//! Steps that come from comparing trails: an assumption that contradicts itself, or a node that
//! follows in every case.

use sudoku_grid::Stopped;

use super::graph::{Graph, GroupId, Id, Node};
use super::podium::{Entry, Merit, Podium, Rank};
use super::proof::{Argument, Group, Proof};
use super::propagate::Propagator;
use super::trail::{Ancestry, End, Trail};
use super::{Chains, Scene};
use crate::Technique;

/// How many nodes the kept trails may have room for, which bounds the memory on a large grid.
const MOST_KEPT_NODES: usize = 1 << 23;

pub(super) fn search(chains: Chains, scene: Scene, podium: &mut Podium) -> Result<(), Stopped> {
    let graph = scene.graph;
    let mut search = Search {
        propagator: Propagator::new(chains, scene),
        trails: graph.ids().map(|_| None).collect(),
        kept: 0,
        judge: Judge { chains, graph, podium, ancestry: Ancestry::new(graph) },
    };
    // Nishio stays on one digit, so it can skip those that have not changed since it last failed.
    let is_nishio = chains == Chains::Nishio;
    let memo = |id| scene.board.digit_memo(graph.mark(id).digit());
    let is_open = |id: &Id| !(is_nishio && memo(*id).is_barren(Technique::Nishio));
    let fewest = if chains == Chains::Multiple { 3 } else { 2 };
    for (cell, _) in scene.board.cells().filter(|(_, digits)| digits.len() >= fewest) {
        for id in graph.in_cell(cell).filter(is_open) {
            if chains != Chains::Multiple {
                search.try_both_ways(id)?;
            }
            // A house has its turn with its first member.
            for &group in graph.groups(id)[1..].iter().filter(|&&it| graph.members(it)[0] == id) {
                search.try_cases(group)?;
            }
        }
        search.try_cases(cell as GroupId)?;
        search.forget(graph.in_cell(cell));
    }
    if is_nishio && podium.is_empty() {
        graph.ids().for_each(|id| memo(id).note_barren(Technique::Nishio));
    }
    Ok(())
}

struct Search<'a> {
    propagator: Propagator<'a>,
    /// What follows from each candidate being true. Its cell and each of its houses ask for that.
    trails: Vec<Option<Trail>>,
    kept: usize,
    judge: Judge<'a>,
}

impl Search<'_> {
    fn follow(&mut self, assumption: Node) -> Result<Trail, Stopped> {
        // A proof has a second branch, of at least one node.
        self.propagator.follow(assumption, self.judge.podium.bar().complexity - 1)
    }

    fn keep_trail(&mut self, id: Id) -> Result<(), Stopped> {
        if self.trails[id as usize].is_none() {
            self.trails[id as usize] = Some(self.follow(Node::on(id))?);
            self.kept += 1;
        }
        Ok(())
    }

    /// Drops the trails that will not be asked for again, or all if they take too much room.
    fn forget(&mut self, done: std::ops::Range<Id>) {
        let graph = self.judge.graph;
        let is_too_much = self.kept.saturating_mul(2 * graph.len()) > MOST_KEPT_NODES;
        for id in if is_too_much { graph.ids() } else { done } {
            self.kept -= usize::from(self.trails[id as usize].take().is_some());
        }
    }

    fn try_both_ways(&mut self, id: Id) -> Result<(), Stopped> {
        self.keep_trail(id)?;
        let can_follow = self.propagator.can_follow_off(id);
        let off = can_follow.then(|| self.follow(Node::off(id))).transpose()?;
        let (judge, on) = (&mut self.judge, self.trails[id as usize].as_ref());
        for (trail, conclusion) in [(on, Node::off(id)), (off.as_ref(), Node::on(id))] {
            if let Some(ends) = trail.and_then(Trail::contradiction) {
                judge.consider(Argument::Contradiction, conclusion, &ends);
            }
        }
        if let (Some(on), Some(off)) = (on, &off)
            && judge.chains != Chains::Nishio
            && judge.graph.cellmates(id).len() >= 3
        {
            judge.consider_common(Argument::Double, &[on, off]);
        }
        Ok(())
    }

    fn try_cases(&mut self, group: GroupId) -> Result<(), Stopped> {
        let graph = self.judge.graph;
        let cases = graph.members(group);
        if self.judge.chains == Chains::Nishio || cases.len() < 2 {
            return Ok(());
        }
        cases.iter().try_for_each(|&id| self.keep_trail(id))?;
        let trails: Vec<&Trail> = cases.iter().flat_map(|&id| &self.trails[id as usize]).collect();
        self.judge.consider_common(Argument::Cases(graph.describe(group)), &trails);
        Ok(())
    }
}

/// Weighs arguments, and writes out the proofs of those that take a place on the podium.
struct Judge<'a> {
    chains: Chains,
    graph: &'a Graph,
    podium: &'a mut Podium,
    ancestry: Ancestry<'a>,
}

impl Judge<'_> {
    fn consider_common(&mut self, argument: Argument, trails: &[&Trail]) {
        let is_common = |node: Node| trails.iter().all(|trail| trail.origin(node).is_known());
        // Most often there is none, which the shortest trail shows soonest.
        let shortest = trails.iter().map(|trail| &trail.nodes).min_by_key(|nodes| nodes.len());
        if !shortest.is_some_and(|nodes| nodes.iter().any(|&node| is_common(node))) {
            return;
        }
        let mut ends = Vec::with_capacity(trails.len());
        for &node in trails[0].nodes.iter().filter(|&&node| is_common(node)) {
            ends.clear();
            ends.extend(trails.iter().map(|trail| trail.end(node)));
            self.consider(argument, node, &ends);
        }
    }

    fn consider(&mut self, argument: Argument, conclusion: Node, ends: &[End]) {
        let victims = self.graph.victims(conclusion);
        let Some(bar) = self.podium.bar_for(victims.clone()) else { return };
        let Some(complexity) = self.ancestry.complexity(ends, bar.complexity) else { return };
        let rank = match argument {
            Argument::Double => Rank::Double,
            Argument::Cases(Group::Cell(_)) => Rank::Cell,
            Argument::Cases(Group::House { .. }) => Rank::Region,
            _ => Rank::Contradiction,
        };
        let merit = Merit::new(self.chains.base_rating(), complexity, rank);
        if merit < bar {
            let branches = ends.iter().map(|&end| self.ancestry.branch(end)).collect();
            let proof = Proof { argument, branches, complexity };
            let (technique, effect) = (self.technique(rank), self.graph.effect(conclusion));
            self.podium.offer(victims, Entry { merit, technique, effect, proof });
        }
    }

    fn technique(&self, rank: Rank) -> Technique {
        match self.chains {
            Chains::Nishio => Technique::Nishio,
            Chains::Dynamic(0) => Technique::DynamicChain,
            Chains::Dynamic(1) => Technique::DynamicChainPlus,
            Chains::Dynamic(_) => Technique::NestedChain,
            _ if rank == Rank::Cell => Technique::CellForcingChain,
            _ => Technique::RegionForcingChain,
        }
    }
}
