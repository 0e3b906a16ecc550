//! Follows one assumption as far as it goes. Hard puzzles spend most of their time here.

use std::ops::ControlFlow::{self, Break, Continue};

use sudoku_grid::Stopped;

use super::context::Context;
use super::graph::{Graph, Id, Node};
use super::inner::InnerRules;
use super::kind::ChainKind;
use super::trail::{InnerStep, Origin, Trail};

/// The members that a group has left: their number in the low 7 bits, and the sum of their ids
/// above. When one is left, the sum names it.
#[derive(Clone, Copy)]
struct GroupCount(u32);

impl GroupCount {
    fn of(members: &[Id]) -> Self {
        Self(members.iter().map(|id| id << 7 | 1).sum())
    }

    /// Takes a member out, and gives the last one if that leaves only one.
    fn remove(&mut self, id: Id) -> Option<Id> {
        self.0 -= id << 7 | 1;
        (self.0 & 127 == 1).then_some(self.0 >> 7)
    }
}

/// Candidates in order of discovery, of which the first `done` have been followed up.
struct Queue {
    /// Room for every candidate and one more, so that a write can come before the decision.
    ids: Vec<Id>,
    len: usize,
    done: usize,
}

impl Queue {
    fn new(graph: &Graph) -> Self {
        Self { ids: vec![0; graph.len() + 1], len: 0, done: 0 }
    }

    fn next(&mut self) -> Option<Id> {
        let id = *self.all().get(self.done)?;
        self.done += 1;
        Some(id)
    }

    fn all(&self) -> &[Id] {
        &self.ids[..self.len]
    }
}

/// A node that was derived when its opposite was known.
type Clash = (Node, Origin);

/// Records a node unless it is known. Which it is cannot be predicted, so this does not branch.
#[inline(always)]
fn record(origins: &mut [Origin], queue: &mut Queue, node: Node, origin: Origin) {
    let known = origins[node.index()];
    origins[node.index()] = std::hint::select_unpredictable(known.is_known(), known, origin);
    queue.ids[queue.len] = node.id();
    queue.len += usize::from(!known.is_known());
}

#[inline(always)]
fn derive(
    origins: &mut [Origin],
    queue: &mut Queue,
    node: Node,
    origin: Origin,
) -> ControlFlow<Clash> {
    if origins[(!node).index()].is_known() {
        return Break((node, origin));
    }
    record(origins, queue, node, origin);
    Continue(())
}

pub(super) struct Propagator<'a> {
    kind: ChainKind,
    context: Context<'a>,
    full_counts: Vec<GroupCount>,
    counts: Vec<GroupCount>,
    ons: Queue,
    offs: Queue,
    inner_rules: Option<InnerRules<'a>>,
    /// Old trails, kept for their memory.
    spare: Vec<Trail>,
}

impl<'a> Propagator<'a> {
    pub(super) fn new(kind: ChainKind, context: Context<'a>) -> Self {
        let counts: Vec<GroupCount> = match kind {
            ChainKind::Multiple => Vec::new(),
            _ => context.graph.all_groups().map(GroupCount::of).collect(),
        };
        Self {
            kind,
            context,
            full_counts: counts.clone(),
            counts,
            ons: Queue::new(context.graph),
            offs: Queue::new(context.graph),
            inner_rules: InnerRules::of(kind, context),
            spare: Vec::new(),
        }
    }

    pub(super) fn recycle(&mut self, trail: Option<Trail>) {
        self.spare.extend(trail);
    }

    /// Whether anything at all could follow from a candidate being false.
    pub(super) fn can_follow_off(&self, id: Id) -> bool {
        self.inner_rules.is_some() || !self.context.graph.strong_links(id).is_empty()
    }

    /// The trail of an assumption. It may lack nodes that have more ancestors than `longest`.
    pub(super) fn follow(&mut self, assumption: Node, longest: u32) -> Result<Trail, Stopped> {
        let Trail { mut nodes, mut origins, mut inner, .. } = self.spare.pop().unwrap_or_default();
        origins.clear();
        origins.resize(2 * self.context.graph.len(), Origin::UNKNOWN);
        inner.clear();
        self.counts.copy_from_slice(&self.full_counts);
        (self.ons.len, self.ons.done, self.offs.len, self.offs.done) = (0, 0, 0, 0);
        let queue = if assumption.is_on() { &mut self.ons } else { &mut self.offs };
        record(&mut origins, queue, assumption, Origin::ASSUMED);

        // An inner step may rest on early nodes alone, so with those no trail can be cut short.
        let longest = if self.inner_rules.is_some() { u32::MAX } else { longest };
        self.inner_rules.iter_mut().for_each(InnerRules::restart);
        let clash = loop {
            let clash = self.follow_links(&mut origins, longest).break_value();
            if clash.is_some() || !self.apply_inner_rules(&mut origins, &mut inner)? {
                break clash;
            }
        };
        self.context.meter.spend(1 + (self.offs.len / 64 + origins.len() / 4096) as u64)?;
        nodes.clear();
        nodes.reserve(self.ons.len + self.offs.len);
        nodes.extend(self.ons.all().iter().map(|&id| Node::on(id)));
        nodes.extend(self.offs.all().iter().map(|&id| Node::off(id)));
        Ok(Trail { nodes, origins, inner, clash })
    }

    /// Follows up every waiting true node, then one false node, and so on until none waits.
    fn follow_links(&mut self, origins: &mut [Origin], longest: u32) -> ControlFlow<Clash> {
        let Self { kind, ons, offs, counts, .. } = self;
        let graph = self.context.graph;
        let stays_on_digit = *kind == ChainKind::Nishio;
        let weak_links = graph.weak_links();
        let first_slot = usize::from(stays_on_digit);
        loop {
            while let Some(id) = ons.next() {
                let origin = origins[Node::on(id).index()].then(id, 0);
                // Those in the same cell come first.
                let skipped = if stays_on_digit { graph.in_same_cell(id).len() - 1 } else { 0 };
                for &linked in &weak_links[id as usize][skipped..] {
                    derive(origins, offs, Node::off(linked), origin)?;
                }
            }
            let Some(id) = offs.next() else { return Continue(()) };
            let origin = origins[Node::off(id).index()];
            if origin.depth() >= longest {
                return Continue(());
            }
            if *kind == ChainKind::Multiple {
                for strong_link in graph.strong_links(id) {
                    derive(
                        origins,
                        ons,
                        Node::on(strong_link.id),
                        origin.then(id, strong_link.slot),
                    )?;
                }
                continue;
            }
            for (slot, &group) in graph.groups(id).iter().enumerate().skip(first_slot) {
                if let Some(last) = counts[group as usize].remove(id) {
                    derive(origins, ons, Node::on(last), origin.then(id, slot as u32))?;
                }
            }
        }
    }

    /// Queues what the inner rules remove, and says whether there was anything.
    fn apply_inner_rules(
        &mut self,
        origins: &mut [Origin],
        inner: &mut Vec<InnerStep>,
    ) -> Result<bool, Stopped> {
        let Some(rules) = &mut self.inner_rules else { return Ok(false) };
        let known = inner.len();
        rules.find(self.offs.all(), inner)?;
        for (index, InnerStep { step, parents }) in inner.iter().enumerate().skip(known) {
            let depths = parents.iter().map(|&parent| origins[Node::off(parent).index()].depth());
            let origin = Origin::inner(index, depths.max().unwrap_or(0) + 1);
            // The scale does not look for a contradiction at this point.
            rules.each_elimination(step, |id| {
                record(origins, &mut self.offs, Node::off(id), origin)
            });
        }
        Ok(inner.len() > known)
    }
}
