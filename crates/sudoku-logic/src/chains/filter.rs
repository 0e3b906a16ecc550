//! Finds out which candidates refute themselves by one line of links, for many candidates at once.
//!
//! Most do not, and a search from each would take most of the time of a hard puzzle. Here every
//! node has a bit for each of 256 starts, so one pass over the links advances all their searches.
//! Between its ends a line has only candidates with a strong link, so only those have nodes.

use std::ops::{BitAnd, BitOr, BitOrAssign, Range, Sub};

use super::graph::{Graph, GroupId, Id, Node};
use super::pass::Pass;
use crate::bits::Bits;

const WORDS: usize = 4;
const BATCH: Id = 64 * WORDS as Id;

/// Some of the starts of a batch.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Starts([Bits; WORDS]);

impl Starts {
    fn is_empty(self) -> bool {
        self.0.into_iter().collect::<Bits>().is_empty()
    }

    fn contains(&self, start: Id) -> bool {
        self.0[start as usize / 64 % WORDS].contains(start as usize % 64)
    }

    fn only(start: Id) -> Self {
        // A table, as a vector cannot be read soon after a write to a part of it.
        static ONLY: [Starts; BATCH as usize] = {
            let (mut all, mut start) = ([Starts([Bits::EMPTY; WORDS]); _], 0);
            while start < BATCH as usize {
                all[start].0[start / 64] = Bits(1 << (start % 64));
                start += 1;
            }
            all
        };
        ONLY[(start % BATCH) as usize]
    }
}

macro_rules! operators {
    ($($Trait:ident::$method:ident),*) => {$(
        impl $Trait for Starts {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
                Self([a.$method(e), b.$method(f), c.$method(g), d.$method(h)])
            }
        }
    )*};
}

operators!(BitAnd::bitand, BitOr::bitor, Sub::sub);

impl BitOrAssign for Starts {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// A candidate with a strong link, and the starts that lead to it.
struct Linked<'a> {
    id: Id,
    groups: &'a [GroupId],
    on: Starts,
    off: Starts,
    /// The part of `on` that its groups know of.
    counted: Starts,
    /// Those that are weakly linked to it.
    rivals: Starts,
}

/// The starts that make a member of a group true, and those that do so to more than one.
#[derive(Clone, Copy, Default)]
struct TrueMembers {
    some: Starts,
    several: Starts,
}

/// The usual number of groups gets a copy without a loop, but for browsers, which must download it.
#[inline(always)]
fn each(groups: &[GroupId], mut visit: impl FnMut(GroupId)) {
    match groups {
        &[a, b, c, d] if !cfg!(target_family = "wasm") => {
            visit(a);
            visit(b);
            visit(c);
            visit(d);
        }
        _ => groups.iter().copied().for_each(visit),
    }
}

pub(super) struct ContradictionFilter<'a> {
    graph: &'a Graph,
    pass: Pass,
    batch: Range<Id>,
    nodes: Vec<Linked<'a>>,
    /// For each candidate that has a node, its index.
    node_of: Vec<u32>,
    /// Between nodes.
    strong_links: Vec<(u32, u32)>,
    groups: Vec<TrueMembers>,
    refuted: Starts,
    is_new: bool,
    is_done: bool,
}

impl<'a> ContradictionFilter<'a> {
    /// A filter for each batch of starts, with the lines that keep to these digits.
    pub(super) fn all(graph: &'a Graph, pass: Pass, digits: Bits) -> impl Iterator<Item = Self> {
        let batch = |first: Id| first..graph.ids().end.min(first + BATCH);
        graph.ids().step_by(BATCH as usize).map(move |it| Self::new(graph, pass, digits, batch(it)))
    }

    fn new(graph: &'a Graph, pass: Pass, digits: Bits, batch: Range<Id>) -> Self {
        let mut filter = Self {
            graph,
            pass,
            batch,
            nodes: Vec::with_capacity(graph.len()),
            node_of: vec![0; graph.len()],
            strong_links: Vec::with_capacity(2 * graph.len()),
            groups: vec![TrueMembers::default(); graph.group_count()],
            refuted: Starts::default(),
            is_new: true,
            is_done: false,
        };
        for id in graph.ids().filter(|&id| digits.contains(graph.mark(id).digit())) {
            let (groups, links) = (pass.groups(graph, id), pass.strong_links(graph, id));
            let (mut on, none) = (Starts::default(), Starts::default());
            if filter.batch.contains(&id) {
                on = Starts::only(id);
                each(groups, |group| filter.groups[group as usize].some |= on);
            }
            if !links.is_empty() {
                let index = filter.nodes.len() as u32;
                filter.node_of[id as usize] = index;
                // The later of two makes the link both ways.
                for link in links.iter().filter(|link| link.id < id) {
                    filter.strong_links.push((index, filter.node_of[link.id as usize]));
                }
                filter.nodes.push(Linked { id, groups, on, off: none, counted: on, rivals: none });
            }
        }
        filter
    }

    /// Whether longer lines would show nothing new.
    pub(super) fn is_done(&self) -> bool {
        self.is_done
    }

    /// Makes every line one true node longer, two at first, and gives the starts that this refutes.
    pub(super) fn advance(&mut self) -> impl Iterator<Item = Id> + use<> {
        let Self { nodes, groups, .. } = self;
        let is_new = std::mem::take(&mut self.is_new);
        for node in nodes.iter_mut().filter(|_| !is_new) {
            let fresh = node.on - node.counted;
            if fresh.is_empty() {
                continue;
            }
            node.counted = node.on;
            each(node.groups, |group| {
                let members = &mut groups[group as usize];
                members.several |= members.some & fresh;
                members.some |= fresh;
            });
        }
        for node in nodes.iter_mut() {
            let mut all = TrueMembers::default();
            each(node.groups, |group| {
                all.some |= groups[group as usize].some;
                all.several |= groups[group as usize].several;
            });
            node.off = all.several | (all.some - node.on);
            if is_new {
                node.rivals = node.off;
            }
        }
        for &(one, other) in &self.strong_links {
            let [one, other] = [one, other].map(|node| node as usize);
            let offs = [nodes[one].off, nodes[other].off];
            nodes[one].on |= offs[1];
            nodes[other].on |= offs[0];
        }
        let (mut refuted, mut fresh) = (Starts::default(), Starts::default());
        for node in nodes {
            refuted |= node.on & node.rivals;
            fresh |= node.on - node.counted;
        }
        self.is_done = fresh.is_empty();
        let (Starts(newly_refuted), first) = (refuted - self.refuted, self.batch.start);
        self.refuted = refuted;
        let words = (first..).step_by(64).zip(newly_refuted);
        words.flat_map(|(first, starts)| starts.iter().map(move |start| first + start as Id))
    }

    /// The candidates that a refuted start has made both true and false.
    pub(super) fn true_and_false(&self) -> impl Iterator<Item = Id> {
        let nodes = if self.refuted.is_empty() { &[] } else { &self.nodes[..] };
        nodes.iter().filter(|it| !(it.on & it.off & self.refuted).is_empty()).map(|node| node.id)
    }

    /// Whether a line no longer than those so far may lead from a true candidate to a claim. The
    /// first has a strong link, and so has the second if it is true. Other batches are not known.
    pub(super) fn may_lead(&self, from: Id, to: Node) -> bool {
        let node = |id: Id| &self.nodes[self.node_of[id as usize] as usize];
        // If one makes the other false, the other does the same to it.
        let (start, starts) =
            if to.is_on() { (from, &node(to.id()).on) } else { (to.id(), &node(from).off) };
        !self.batch.contains(&start) || starts.contains(start)
    }

    /// Whether a start may lie on a cycle of more than two true nodes, but fewer than the lines so
    /// far have. The last weak link of such a cycle ends at a candidate that is strongly linked
    /// to the start. It is not a strong link too, or it would begin just one hop from the start.
    pub(super) fn may_close_long_cycle(&self, start: Id) -> bool {
        let Self { graph, pass, .. } = *self;
        let closes = |group: &GroupId| {
            let TrueMembers { some, several } = &self.groups[*group as usize];
            let is_strong = (pass != Pass::Y) & (graph.members(*group).len() == 2);
            !is_strong & some.contains(start)
                && (several.contains(start) || !graph.groups(start).contains(group))
        };
        let mut links = pass.strong_links(graph, start).iter();
        !self.batch.contains(&start) || links.any(|it| pass.groups(graph, it.id).iter().any(closes))
    }
}
