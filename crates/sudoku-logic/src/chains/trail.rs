//! All that follows from one assumption, and the size of the proof of each part.

use std::sync::Arc;

use super::graph::{Graph, Id, Node};
use crate::finding::{Claim, Finding, Proof, Reason, Why};

/// How a node was first derived, in one word so that a trail is cheap to start.
///
/// ```text
///  31      22 21  18 17               0
/// +----------+------+------------------+
/// |  depth   | slot |      source      |     all zero: not derived
/// +----------+------+------------------+
/// ```
///
/// The source is the candidate whose node led to this one, and for a true node the slot says by
/// which of the source's groups. Two further slots mark the assumption and the inner steps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Origin(u32);

impl Origin {
    pub(super) const UNKNOWN: Self = Self(0);
    pub(super) const ASSUMED: Self = Self::new(1, Self::ASSUMPTION_SLOT, 0);
    const ASSUMPTION_SLOT: u32 = 14;
    const INNER_SLOT: u32 = 15;

    const fn new(depth: u32, slot: u32, source: u32) -> Self {
        Self((if depth < 1023 { depth } else { 1023 }) << 22 | slot << 18 | source)
    }

    /// The origin of a consequence of `source`, whose own origin this is.
    pub(super) fn then(self, source: Id, slot: u32) -> Self {
        Self::new(self.depth() + 1, slot, source)
    }

    /// The origin of the removals of an inner step.
    pub(super) fn inner(index: usize, depth: u32) -> Self {
        Self::new(depth, Self::INNER_SLOT, index as u32)
    }

    pub(super) fn is_known(self) -> bool {
        self != Self::UNKNOWN
    }

    /// The length of one line of ancestors, and so a lower bound on the size of the node's proof.
    pub(super) fn depth(self) -> u32 {
        self.0 >> 22
    }

    fn slot(self) -> u32 {
        self.0 >> 18 & 15
    }

    fn source(self) -> Id {
        self.0 & ((1 << 18) - 1)
    }
}

/// A pattern or a chain that the removals so far have made possible.
pub(super) struct InnerStep {
    pub(super) step: Arc<Finding>,
    /// The false candidates that it rests on.
    pub(super) parents: Vec<Id>,
}

#[derive(Default)]
pub(super) struct Trail {
    /// The true nodes in order of discovery, and then the false ones.
    pub(super) nodes: Vec<Node>,
    /// At each node's index.
    pub(super) origins: Vec<Origin>,
    pub(super) inner: Vec<InnerStep>,
    /// The node that was derived when its opposite was known. It is not among the others.
    pub(super) clash: Option<(Node, Origin)>,
}

/// The last node of one branch of a proof.
#[derive(Clone, Copy)]
pub(super) struct End<'a> {
    pub(super) trail: &'a Trail,
    pub(super) node: Node,
    pub(super) origin: Origin,
}

impl Trail {
    pub(super) fn origin(&self, node: Node) -> Origin {
        self.origins[node.index()]
    }

    pub(super) fn end(&self, node: Node) -> End<'_> {
        End { trail: self, node, origin: self.origin(node) }
    }

    /// The two sides of the contradiction, the true one first.
    pub(super) fn contradiction(&self) -> Option<[End<'_>; 2]> {
        let (node, origin) = self.clash?;
        let (new, old) = (End { trail: self, node, origin }, self.end(!node));
        Some(if node.is_on() { [new, old] } else { [old, new] })
    }
}

impl<'a> End<'a> {
    fn inner_step(self) -> Option<&'a InnerStep> {
        let is_inner = self.origin.slot() == Origin::INNER_SLOT;
        is_inner.then(|| &self.trail.inner[self.origin.source() as usize])
    }

    /// Visits the nodes that this one was derived from.
    fn each_parent(self, graph: &Graph, mut visit: impl FnMut(Node)) {
        let (slot, source) = (self.origin.slot(), self.origin.source());
        if let Some(inner) = self.inner_step() {
            inner.parents.iter().for_each(|&parent| visit(Node::off(parent)));
        } else if slot == Origin::ASSUMPTION_SLOT {
            // It has none.
        } else if self.node.is_on() {
            visit(Node::off(source));
            let members = graph.members(graph.groups(source)[slot as usize]);
            let others = members.iter().filter(|&&id| id != self.node.id() && id != source);
            others.for_each(|&id| visit(Node::off(id)));
        } else {
            visit(Node::on(source));
        }
    }

    fn claim(self, graph: &Graph) -> Claim {
        let (id, slot, source) = (self.node.id(), self.origin.slot(), self.origin.source());
        let link = |group| Why::Link { group, after: graph.mark(source) };
        let why = match self.inner_step() {
            Some(inner) => Why::Step(inner.step.clone()),
            None if slot == Origin::ASSUMPTION_SLOT => Why::Assumed,
            None if self.node.is_on() => link(graph.describe(graph.groups(source)[slot as usize])),
            None => link(graph.common_group(source, id)),
        };
        Claim { mark: graph.mark(id), is_on: self.node.is_on(), why }
    }
}

/// Walks over the ancestors of nodes, meeting each once.
pub(super) struct Ancestry<'a> {
    graph: &'a Graph,
    /// For each node, the number of the last walk that met it.
    met: Vec<u64>,
    walk: u64,
    waiting: Vec<Node>,
}

impl<'a> Ancestry<'a> {
    pub(super) fn new(graph: &'a Graph) -> Self {
        Self { graph, met: vec![0; 2 * graph.len()], walk: 0, waiting: Vec::new() }
    }

    /// The nodes of each branch, counted apart and added up, plus the complexity of each distinct
    /// inner chain. `None` if that is above the limit.
    pub(super) fn complexity(&mut self, ends: &[End], limit: u32) -> Option<u32> {
        let mut inner_chains: Vec<&Proof> = Vec::new();
        // Each branch counts as its depth until it has been walked.
        let mut total: u32 = ends.iter().map(|end| end.origin.depth()).sum();
        for &end in ends {
            if total > limit {
                return None;
            }
            total -= end.origin.depth();
            self.begin(end);
            let mut next = Some(end);
            while let Some(current) = next {
                total += 1;
                if let Some(Reason::Chain(proof)) = current.inner_step().map(|it| &it.step.reason)
                    && !inner_chains.iter().any(|known| known.is_like(proof))
                {
                    total += proof.complexity;
                    inner_chains.push(proof);
                }
                self.meet_parents(current);
                if total + self.waiting.len() as u32 > limit {
                    return None;
                }
                next = self.waiting.pop().map(|node| end.trail.end(node));
            }
        }
        Some(total)
    }

    /// The claims that lead to the end, each after its parents.
    pub(super) fn branch(&mut self, end: End) -> Vec<Claim> {
        self.begin(end);
        let mut claims = Vec::new();
        let mut path = vec![end];
        while let Some(&current) = path.last() {
            let mut unmet = None;
            current.each_parent(self.graph, |parent| {
                unmet = unmet.or(Some(parent).filter(|node| self.met[node.index()] != self.walk));
            });
            if let Some(parent) = unmet {
                self.met[parent.index()] = self.walk;
                path.push(end.trail.end(parent));
            } else {
                claims.push(current.claim(self.graph));
                path.pop();
            }
        }
        claims
    }

    fn begin(&mut self, end: End) {
        self.walk += 1;
        self.met[end.node.index()] = self.walk;
        self.waiting.clear();
    }

    fn meet_parents(&mut self, child: End) {
        child.each_parent(self.graph, |parent| {
            if std::mem::replace(&mut self.met[parent.index()], self.walk) != self.walk {
                self.waiting.push(parent);
            }
        });
    }
}
