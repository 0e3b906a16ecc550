//! Cycles and chains that are one line of links, on a grid that does not change.
//!
//! Such a line alternates: a weak link from true to false, then a strong link from false to true.
//! The search takes those two links as one *hop* between true candidates.

use std::ops::{ControlFlow, Range};

use sudoku_grid::Stopped;

use super::best_steps::{BestSteps, Cost, Entry};
use super::context::Context;
use super::filter::ContradictionFilter;
use super::graph::{Id, Node};
use super::names::name;
use super::pass::Pass;
use super::y_cycles;
use crate::Technique::XChain;
use crate::bits::Bits;
use crate::finding::{Argument, Claim, Effect, Proof, Why};

pub(super) fn search(context: Context, best_steps: &mut BestSteps) -> Result<(), Stopped> {
    for pass in [Pass::X, Pass::Y, Pass::Xy] {
        let may_find_one =
            || pass != Pass::Y || y_cycles::may_have_one(context.board, context.graph);
        if pass.can_win(2, best_steps) && may_find_one() {
            search_pass(context, pass, best_steps)?;
        }
    }
    Ok(())
}

/// The refuted candidates lead to all the rest. A candidate that a chain proves is strongly linked
/// to one that is refuted by a chain of the same length. One that a cycle removes is refuted by a
/// chain at most one true node longer, and makes every node of the cycle both true and false.
fn search_pass(context: Context, pass: Pass, best_steps: &mut BestSteps) -> Result<(), Stopped> {
    let Context { board, graph, meter, .. } = context;
    // The X pass can skip the digits that have not changed since they had no chain.
    let (digits, mut exhausted) = match pass {
        Pass::X => (board.changed_digits(XChain), board.changed_digits(XChain)),
        _ => (Bits::below(board.layout().side), Bits::EMPTY),
    };
    let mut tree = Tree::new(context, pass);
    // For each candidate, the fewest true nodes that a cycle through it must have to be of use.
    let mut shortest_cycles = vec![u32::MAX; graph.len()];
    let mut is_tried = vec![false; graph.len()];
    let mut last_filter = None;
    for mut filter in ContradictionFilter::all(graph, pass, digits) {
        let mut length = 2;
        while !filter.is_done() && pass.can_win(length - 1, best_steps) {
            meter.spend(1 + graph.len() as u64 / 64)?;
            for id in filter.advance().filter(|_| pass != Pass::Y) {
                exhausted -= Bits::only(graph.mark(id).digit());
                tree.offer_chain(Node::on(id), length, &filter, best_steps)?;
                for strong_link in pass.strong_links(graph, id) {
                    // A later batch may hold a linked candidate with a shorter chain, but a search
                    // that is made at all finds the shortest.
                    let is_tried = &mut is_tried[strong_link.id as usize];
                    *is_tried = *is_tried
                        || tree.offer_chain(
                            Node::off(strong_link.id),
                            length,
                            &filter,
                            best_steps,
                        )?;
                }
            }
            for id in filter.true_and_false() {
                shortest_cycles[id as usize] = shortest_cycles[id as usize].min(length - 1);
            }
            length += 1;
        }
        if !filter.is_done() {
            exhausted = Bits::EMPTY;
        }
        last_filter = Some(filter);
    }
    board.mark_digits_exhausted(exhausted, XChain);
    let Some(filter) = last_filter else { return Ok(()) };
    let mut starts = (0..).zip(shortest_cycles).filter(|&(_, shortest)| shortest != u32::MAX);
    starts.try_for_each(|(id, shortest)| tree.offer_cycles(id, shortest, &filter, best_steps))
}

/// Two links from a true candidate, forwards or backwards: to a false one, and to a true one.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Hop {
    off: Id,
    on: Id,
}

/// A breadth-first search over true candidates.
struct Tree<'a> {
    context: Context<'a>,
    pass: Pass,
    assumption: Node,
    /// The candidates that have been reached, in order.
    queue: Vec<Id>,
    /// For each candidate that has been reached, the hop back.
    parents: Vec<Option<Hop>>,
    /// The hops onwards from the candidates that any search has expanded, and where each one's are.
    hops: Vec<Hop>,
    hop_ranges: Vec<Option<Range<u32>>>,
}

/// Where the first true candidates of a search come from.
const ROOT: Hop = Hop { off: Id::MAX, on: Id::MAX };

impl<'a> Tree<'a> {
    fn new(context: Context<'a>, pass: Pass) -> Self {
        let (queue, parents, hops, hop_ranges) = Default::default();
        Self { context, pass, assumption: Node::on(0), queue, parents, hops, hop_ranges }
    }

    /// Offers the shortest chain from an assumption to its opposite, unless one with `length` true
    /// nodes could not win. Says whether it searched.
    fn offer_chain(
        &mut self,
        assumption: Node,
        length: u32,
        filter: &ContradictionFilter,
        best_steps: &mut BestSteps,
    ) -> Result<bool, Stopped> {
        let Context { board, graph, .. } = self.context;
        let (pass, start, conclusion) = (self.pass, assumption.id(), !assumption);
        // Of one candidate's steps the scale takes the cycles first, then these two.
        let scan_order = 3 * start + if assumption.is_on() { 1 } else { 2 };
        let cost = |length| pass.cost(pass.chain(), length).at_scan_order(scan_order);
        let Some(to_beat) = best_steps.to_beat_for(graph.eliminations(conclusion)) else {
            return Ok(true);
        };
        if cost(length) >= to_beat || graph.in_same_cell(start).len() < 2 {
            return Ok(false);
        }
        let line = self.search(
            [assumption, conclusion],
            filter,
            1,
            |length| cost(length) < to_beat,
            |tree, last, off, _| {
                let ending = [Node::off(off), conclusion];
                ControlFlow::Break(tree.line(last, &ending[usize::from(assumption.is_on())..]))
            },
        )?;
        if let Some(line) = line {
            let cost = cost(line.len() as u32 / 2);
            let proof = self.proof(Argument::Line, &line, cost);
            let technique = name(board.layout(), pass.chain(), &proof.branches[0]);
            let entry = Entry { cost, technique, effect: graph.effect(conclusion), proof };
            best_steps.offer(graph.eliminations(conclusion), entry);
        }
        Ok(true)
    }

    fn offer_cycles(
        &mut self,
        start: Id,
        shortest: u32,
        filter: &ContradictionFilter,
        best_steps: &mut BestSteps,
    ) -> Result<(), Stopped> {
        let (pass, to_beat, node) = (self.pass, best_steps.to_beat(), Node::on(start));
        let cost = |length| pass.cost(pass.cycle(), length).at_scan_order(3 * start);
        let shortest = shortest.max(2);
        if cost(shortest) < to_beat
            && (shortest == 2 || filter.may_close_long_cycle(start))
            && self.context.graph.in_same_cell(start).len() >= 2
        {
            self.search(
                [node, node],
                filter,
                shortest,
                |length| cost(length) < to_beat,
                |tree, last, off, length| {
                    tree.offer_cycle(Hop { off, on: last }, cost(length), best_steps);
                    ControlFlow::Continue(())
                },
            )?;
        }
        Ok(())
    }

    /// Searches from an assumption while lines of the next length are `wanted`. `on_goal` is called
    /// with each way to the goal that is not below the `shortest`: the last true candidate, the
    /// false one after it, and the length.
    fn search(
        &mut self,
        [assumption, goal]: [Node; 2],
        filter: &ContradictionFilter,
        shortest: u32,
        wanted: impl Fn(u32) -> bool,
        mut on_goal: impl FnMut(&Self, Id, Id, u32) -> ControlFlow<Vec<Node>>,
    ) -> Result<Option<Vec<Node>>, Stopped> {
        self.context.meter.spend(1 + self.queue.len() as u64 / 16)?;
        self.restart(assumption);
        let (mut round, mut last_offs) = (0..self.queue.len(), Vec::new());
        for length in (1..).take_while(|&length| wanted(length)) {
            if length > 1 {
                round.clone().for_each(|index| self.expand(self.queue[index], goal, filter));
                round = round.end..self.queue.len();
            }
            if round.is_empty() {
                break;
            }
            for index in round.clone().filter(|_| length >= shortest) {
                let last = self.queue[index];
                self.find_last_offs(last, goal, &mut last_offs);
                for off in last_offs.drain(..) {
                    if let ControlFlow::Break(line) = on_goal(self, last, off, length) {
                        return Ok(Some(line));
                    }
                }
            }
        }
        Ok(None)
    }

    /// A line ends at a false candidate: the goal itself, or one strongly linked to it.
    fn find_last_offs(&mut self, last: Id, goal: Node, last_offs: &mut Vec<Id>) {
        let (graph, pass, id) = (self.context.graph, self.pass, goal.id());
        if goal.is_on() {
            let hops = self.hops_from(last);
            last_offs.extend(self.hops[hops].iter().filter(|hop| hop.on == id).map(|hop| hop.off));
        } else if last != id
            && pass.groups(graph, last).iter().any(|it| graph.groups(id).contains(it))
        {
            last_offs.push(id);
        }
    }

    /// Leaving out the candidates that cannot lead to the goal changes no line that gets there.
    fn expand(&mut self, from: Id, goal: Node, filter: &ContradictionFilter) {
        for index in self.hops_from(from) {
            let Hop { off, on } = self.hops[index];
            if filter.may_lead(on, goal) {
                self.reach(on, Hop { off, on: from });
            }
        }
    }

    /// Where the hops from a candidate are, which are listed when they are first needed.
    fn hops_from(&mut self, from: Id) -> Range<usize> {
        let (graph, pass, hops) = (self.context.graph, self.pass, &mut self.hops);
        let range = self.hop_ranges[from as usize].get_or_insert_with(|| {
            let first = hops.len() as u32;
            pass.weak_links(graph, from).for_each(|off| {
                hops.extend(pass.strong_links(graph, off).iter().map(|it| Hop { off, on: it.id }));
            });
            first..hops.len() as u32
        });
        range.start as usize..range.end as usize
    }

    fn restart(&mut self, assumption: Node) {
        // Many passes make no search at all, so the room is taken only now.
        if self.parents.is_empty() {
            let count = self.context.graph.len();
            (self.parents, self.hop_ranges) = (vec![None; count], vec![None; count]);
            (self.queue, self.hops) = (Vec::with_capacity(count), Vec::with_capacity(4 * count));
        }
        self.assumption = assumption;
        self.queue.drain(..).for_each(|id| self.parents[id as usize] = None);
        if assumption.is_on() {
            self.reach(assumption.id(), ROOT);
        } else {
            let strong_links = self.pass.strong_links(self.context.graph, assumption.id());
            strong_links.iter().for_each(|strong_link| self.reach(strong_link.id, ROOT));
        }
    }

    fn reach(&mut self, id: Id, back: Hop) {
        if self.parents[id as usize].is_none() {
            self.parents[id as usize] = Some(back);
            self.queue.push(id);
        }
    }

    /// The hops back from a true candidate to its root.
    fn ancestors(&self, last: Id) -> impl Iterator<Item = Hop> + Clone {
        let back = |id: Id| self.parents[id as usize].filter(|&hop| hop != ROOT);
        std::iter::successors(back(last), move |hop| back(hop.on))
    }

    /// The nodes from the assumption to a true candidate, and then the ending.
    fn line(&self, last: Id, ending: &[Node]) -> Vec<Node> {
        let mut line = vec![Node::on(last)];
        line.extend(self.ancestors(last).flat_map(|hop| [Node::off(hop.off), Node::on(hop.on)]));
        line.extend(Some(self.assumption).filter(|assumption| !assumption.is_on()));
        line.reverse();
        line.extend(ending);
        line
    }

    /// Either all the true nodes of a cycle hold or all the false ones do, so whatever lies
    /// outside it and is weakly linked to one of each is removed.
    fn offer_cycle(&self, closing: Hop, cost: Cost, best_steps: &mut BestSteps) {
        let last = closing.on;
        let Context { board, graph, .. } = self.context;
        if self.ancestors(last).any(|hop| hop.off == closing.off) {
            return;
        }
        let hops = self.ancestors(last).chain([closing]);
        let cell_of = |id| graph.mark(id).cell();
        let mut eliminations = Vec::new();
        for on in hops.clone().map(|hop| hop.on) {
            let has_its_digit = |off: &Id| graph.mark(*off).digit() == graph.mark(on).digit();
            for off in hops.clone().map(|hop| hop.off).filter(has_its_digit) {
                let sees_off = |id: &Id| board.layout().sees(cell_of(off), cell_of(*id));
                eliminations.extend(Pass::X.weak_links(graph, on).filter(sees_off));
            }
        }
        eliminations.retain(|&elimination| {
            hops.clone().all(|hop| ![hop.on, hop.off].map(cell_of).contains(&cell_of(elimination)))
        });
        let technique = self.pass.cycle();
        if best_steps
            .to_beat_for(eliminations.iter().copied())
            .is_some_and(|to_beat| cost < to_beat)
        {
            let mut marks: Vec<_> = eliminations.iter().map(|&id| graph.mark(id)).collect();
            sudoku_grid::sort::ascending(&mut marks);
            marks.dedup();
            let line = self.line(last, &[Node::off(closing.off), self.assumption]);
            let proof = self.proof(Argument::Cycle, &line, cost);
            let effect = Effect::Remove(marks);
            best_steps.offer(eliminations.into_iter(), Entry { cost, technique, effect, proof });
        }
    }

    fn proof(&self, argument: Argument, line: &[Node], cost: Cost) -> Proof {
        let graph = self.context.graph;
        let claim =
            |node: Node, why| Claim { mark: graph.mark(node.id()), is_on: node.is_on(), why };
        let mut claims = Vec::with_capacity(line.len());
        claims.push(claim(line[0], Why::Assumed));
        for link in line.windows(2) {
            let (from, to) = (link[0].id(), link[1].id());
            let strong_link =
                graph.strong_links(from).iter().find(|strong_link| strong_link.id == to);
            let group = match strong_link.filter(|_| link[1].is_on()) {
                Some(strong_link) => graph.describe(graph.groups(from)[strong_link.slot as usize]),
                None => graph.common_group(from, to),
            };
            claims.push(claim(link[1], Why::Link { group, after: graph.mark(from) }));
        }
        Proof { argument, branches: vec![claims], complexity: cost.complexity }
    }
}
