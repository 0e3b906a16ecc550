//! Steps that come from comparing trails: an assumption that contradicts itself, or a node that
//! follows in every case.

use sudoku_grid::Stopped;

use super::best_steps::{BestSteps, Cost, Entry, TieBreak};
use super::context::Context;
use super::graph::{Graph, GroupId, Id, Node};
use super::kind::ChainKind;
use super::propagate::Propagator;
use super::trail::{Ancestry, End, Trail};
use crate::Technique;
use crate::finding::{Argument, Group, Proof};

/// How many nodes the kept trails may have room for, which bounds the memory on a large grid.
const MOST_KEPT_NODES: usize = 1 << 23;

pub(super) fn search(
    kind: ChainKind,
    context: Context,
    best_steps: &mut BestSteps,
) -> Result<(), Stopped> {
    let graph = context.graph;
    let mut search = Search {
        propagator: Propagator::new(kind, context),
        trails: graph.ids().map(|_| None).collect(),
        kept: 0,
        is_harmless: vec![false; 2 * graph.len()],
        evaluator: Evaluator { kind, graph, best_steps, ancestry: Ancestry::new(graph) },
    };
    // Nishio stays on one digit, so it can skip those that have not changed since it last failed.
    let is_nishio = kind == ChainKind::Nishio;
    let changed = context.board.changed_digits(Technique::Nishio);
    let is_open = |id: &Id| !is_nishio || changed.contains(graph.mark(*id).digit());
    let fewest = if kind == ChainKind::Multiple { 3 } else { 2 };
    for (cell, _) in context.board.cells().filter(|(_, digits)| digits.len() >= fewest) {
        for id in graph.in_cell(cell).filter(is_open) {
            if is_nishio {
                search.try_to_refute(Node::on(id))?;
                search.try_to_refute(Node::off(id))?;
                continue;
            }
            if kind != ChainKind::Multiple {
                search.try_both_ways(id)?;
            }
            // A house is tried once, with its first member.
            for &group in graph.groups(id)[1..].iter().filter(|&&it| graph.members(it)[0] == id) {
                search.try_cases(group)?;
            }
        }
        search.try_cases(cell as GroupId)?;
        search.forget(graph.in_cell(cell));
    }
    if is_nishio && best_steps.is_empty() {
        context.board.mark_digits_exhausted(changed, Technique::Nishio);
    }
    Ok(())
}

struct Search<'a> {
    propagator: Propagator<'a>,
    /// What follows from each candidate being true. Kept, as its cell and each house need it.
    trails: Vec<Option<Trail>>,
    kept: usize,
    /// For each node, whether it is on a whole trail without a contradiction.
    is_harmless: Vec<bool>,
    evaluator: Evaluator<'a>,
}

impl Search<'_> {
    fn follow(&mut self, assumption: Node) -> Result<Trail, Stopped> {
        // A proof has a second branch, of at least one node.
        self.propagator.follow(assumption, self.evaluator.best_steps.to_beat().complexity - 1)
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
        let graph = self.evaluator.graph;
        let is_too_much = self.kept.saturating_mul(2 * graph.len()) > MOST_KEPT_NODES;
        for id in if is_too_much { graph.ids() } else { done } {
            let trail = self.trails[id as usize].take();
            self.kept -= usize::from(trail.is_some());
            self.propagator.recycle(trail);
        }
    }

    /// What follows from a harmless node is part of a trail that is known to have no contradiction.
    fn try_to_refute(&mut self, assumption: Node) -> Result<(), Stopped> {
        let can_follow = assumption.is_on() || self.propagator.can_follow_off(assumption.id());
        if self.is_harmless[assumption.index()] || !can_follow {
            return Ok(());
        }
        let trail = self.follow(assumption)?;
        match trail.contradiction() {
            Some(ends) => self.evaluator.consider(Argument::Contradiction, !assumption, &ends),
            // Once there is a step to beat, trails are cut short.
            None if !self.evaluator.best_steps.is_empty() => {}
            None => trail.nodes.iter().for_each(|node| self.is_harmless[node.index()] = true),
        }
        self.propagator.recycle(Some(trail));
        Ok(())
    }

    fn try_both_ways(&mut self, id: Id) -> Result<(), Stopped> {
        self.keep_trail(id)?;
        let can_follow = self.propagator.can_follow_off(id);
        let off = can_follow.then(|| self.follow(Node::off(id))).transpose()?;
        let (evaluator, on) = (&mut self.evaluator, self.trails[id as usize].as_ref());
        for (trail, conclusion) in [(on, Node::off(id)), (off.as_ref(), Node::on(id))] {
            if let Some(ends) = trail.and_then(Trail::contradiction) {
                evaluator.consider(Argument::Contradiction, conclusion, &ends);
            }
        }
        if let (Some(on), Some(off)) = (on, &off)
            && evaluator.graph.in_same_cell(id).len() >= 3
        {
            evaluator.consider_common(Argument::Double, &[on, off]);
        }
        self.propagator.recycle(off);
        Ok(())
    }

    fn try_cases(&mut self, group: GroupId) -> Result<(), Stopped> {
        let graph = self.evaluator.graph;
        let cases = graph.members(group);
        if self.evaluator.kind == ChainKind::Nishio || cases.len() < 2 {
            return Ok(());
        }
        cases.iter().try_for_each(|&id| self.keep_trail(id))?;
        let trails: Vec<&Trail> = cases.iter().flat_map(|&id| &self.trails[id as usize]).collect();
        self.evaluator.consider_common(Argument::Cases(graph.describe(group)), &trails);
        Ok(())
    }
}

/// Works out the cost of arguments, and builds a proof only for one that is among the best so far.
struct Evaluator<'a> {
    kind: ChainKind,
    graph: &'a Graph,
    best_steps: &'a mut BestSteps,
    ancestry: Ancestry<'a>,
}

impl Evaluator<'_> {
    fn consider_common(&mut self, argument: Argument, trails: &[&Trail]) {
        let is_common =
            |node: Node| trails.iter().fold(true, |all, trail| all & trail.origin(node).is_known());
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
        let eliminations = self.graph.eliminations(conclusion);
        let Some(to_beat) = self.best_steps.to_beat_for(eliminations.clone()) else { return };
        let Some(complexity) = self.ancestry.complexity(ends, to_beat.complexity) else { return };
        let tie_break = match argument {
            Argument::Double => TieBreak::Double,
            Argument::Cases(Group::Cell(_)) => TieBreak::Cell,
            Argument::Cases(Group::House { .. }) => TieBreak::Region,
            _ => TieBreak::Contradiction,
        };
        let cost = Cost::new(self.kind.base_rating(), complexity, tie_break);
        if cost < to_beat {
            let branches = ends.iter().map(|&end| self.ancestry.branch(end)).collect();
            let proof = Proof { argument, branches, complexity };
            let (technique, effect) = (self.technique(tie_break), self.graph.effect(conclusion));
            self.best_steps.offer(eliminations, Entry { cost, technique, effect, proof });
        }
    }

    fn technique(&self, tie_break: TieBreak) -> Technique {
        match self.kind {
            ChainKind::Nishio => Technique::Nishio,
            ChainKind::Dynamic(0) => Technique::DynamicChain,
            ChainKind::Dynamic(1) => Technique::DynamicChainPlus,
            ChainKind::Dynamic(_) => Technique::NestedChain,
            _ if tie_break == TieBreak::Cell => Technique::CellForcingChain,
            _ => Technique::RegionForcingChain,
        }
    }
}
