//! Cycles and chains that are one line of links, on a grid that does not change.
//!
//! Such a line alternates: true, so a rival is false, so its partner is true. The search takes
//! those two links as one *hop* between true candidates.

use std::ops::ControlFlow;

use sudoku_grid::Stopped;

use super::Scene;
use super::graph::{Graph, Id, Node, Partner};
use super::names::name;
use super::podium::{Entry, Merit, Podium, Rank};
use super::proof::{Argument, Claim, Proof, Why};
use super::scout::Scout;
use crate::Technique::{self, *};
use crate::finding::Effect;

/// Which links a search may follow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pass {
    /// Those on one digit.
    X,
    /// Partners only within a cell. It looks for cycles alone.
    Y,
    /// All.
    Xy,
}

impl Pass {
    pub(super) fn rivals(self, graph: &Graph, id: Id) -> &[Id] {
        if self == Self::X { graph.digit_rivals(id) } else { graph.rivals(id) }
    }

    pub(super) fn partners(self, graph: &Graph, id: Id) -> &[Partner] {
        let partners = graph.partners(id);
        let in_cell = usize::from(partners.first().is_some_and(|partner| partner.slot == 0));
        match self {
            Self::X => &partners[in_cell..],
            Self::Y => &partners[..in_cell],
            Self::Xy => partners,
        }
    }

    fn cycle(self) -> Technique {
        match self {
            Self::X => XCycle,
            Self::Y => YCycle,
            Self::Xy => MixedCycle,
        }
    }

    fn chain(self) -> Technique {
        if self == Self::X { XChain } else { ForcingChain }
    }

    /// Whether any step with this many true nodes could still win.
    fn has_room(self, length: u32, podium: &Podium) -> bool {
        self.merit(self.cycle(), length) < podium.bar()
    }

    /// The merit of a line with this many true nodes.
    fn merit(self, technique: Technique, length: u32) -> Merit {
        let rank = match self {
            Self::X => Rank::XPass,
            Self::Y => Rank::YPass,
            Self::Xy => Rank::XyPass,
        };
        Merit::new(technique.lowest_rating(), 2 * length, rank)
    }
}

pub(super) fn search(scene: Scene, podium: &mut Podium) -> Result<(), Stopped> {
    let graph = scene.graph;
    for pass in [Pass::X, Pass::Y, Pass::Xy] {
        if !pass.has_room(2, podium) {
            continue;
        }
        let mut tree = Tree::new(scene, pass);
        let suspects = if pass == Pass::Y {
            vec![true; graph.len()]
        } else {
            offer_chains(&mut tree, podium)?
        };
        for id in graph.ids().filter(|&id| suspects[id as usize]) {
            if !pass.partners(graph, id).is_empty() {
                tree.offer_cycles(id, podium)?;
            }
        }
    }
    Ok(())
}

/// Offers the chains of a pass, and says which candidates may lie on a cycle that is of use.
///
/// The refuted candidates lead to all the rest. A candidate that a chain proves has a refuted
/// partner, by a chain of the same length. One that a cycle removes is refuted by a chain at most
/// one true node longer, and makes every node of the cycle both true and false.
fn offer_chains(tree: &mut Tree, podium: &mut Podium) -> Result<Vec<bool>, Stopped> {
    let (graph, pass) = (tree.scene.graph, tree.pass);
    let mut suspects = vec![false; graph.len()];
    let mut is_tried = vec![false; graph.len()];
    for mut scout in Scout::all(graph, pass) {
        let mut length = 1;
        while !scout.is_done() && pass.has_room(length - 1, podium) {
            tree.scene.meter.spend(1 + graph.len() as u64 / 64)?;
            for id in scout.advance() {
                tree.offer_chain(Node::on(id), length, podium)?;
                for partner in pass.partners(graph, id) {
                    // A later batch may hold a partner with a shorter chain, but a search that is
                    // made at all finds the shortest.
                    let is_tried = &mut is_tried[partner.id as usize];
                    *is_tried =
                        *is_tried || tree.offer_chain(Node::off(partner.id), length, podium)?;
                }
            }
            length += 1;
        }
        graph.ids().for_each(|id| suspects[id as usize] |= scout.is_torn(id));
    }
    Ok(suspects)
}

/// Two links backwards: to a false candidate, and to the true one that made it so.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Hop {
    off: Id,
    on: Id,
}

/// A breadth-first search over true candidates.
struct Tree<'a> {
    scene: Scene<'a>,
    pass: Pass,
    assumption: Node,
    /// The candidates that have been reached, in order.
    queue: Vec<Id>,
    /// For each candidate that has been reached, the hop back.
    parents: Vec<Option<Hop>>,
    /// For each candidate, whether its being true leads straight to the goal.
    is_near: Vec<bool>,
}

/// Where the first true candidates of a search come from.
const ROOT: Hop = Hop { off: Id::MAX, on: Id::MAX };

impl<'a> Tree<'a> {
    fn new(scene: Scene<'a>, pass: Pass) -> Self {
        let (queue, parents) =
            (Vec::with_capacity(scene.graph.len()), vec![None; scene.graph.len()]);
        Self {
            scene,
            pass,
            assumption: Node::on(0),
            queue,
            parents,
            is_near: vec![false; scene.graph.len()],
        }
    }

    /// Offers the shortest chain from an assumption to its opposite, unless one with `length` true
    /// nodes could not win. Says whether it searched.
    fn offer_chain(
        &mut self,
        assumption: Node,
        length: u32,
        podium: &mut Podium,
    ) -> Result<bool, Stopped> {
        let Scene { board, graph, .. } = self.scene;
        let (pass, start, conclusion) = (self.pass, assumption.id(), !assumption);
        // Of one candidate's steps the scale takes the cycles first, then these two.
        let turn = 3 * start + if assumption.is_on() { 1 } else { 2 };
        let merit = |length| pass.merit(pass.chain(), length).at_turn(turn);
        let Some(bar) = podium.bar_for(graph.victims(conclusion)) else { return Ok(true) };
        if merit(length) >= bar || graph.cellmates(start).len() < 2 {
            return Ok(false);
        }
        let line = self.grow(
            [assumption, conclusion],
            |length| merit(length) < bar,
            |tree, last, off, _| {
                let ending = [Node::off(off), conclusion];
                ControlFlow::Break(tree.line(last, &ending[usize::from(assumption.is_on())..]))
            },
        )?;
        if let Some(line) = line {
            let merit = merit(line.len() as u32 / 2);
            let proof = self.proof(Argument::Line, &line, merit);
            let technique = name(board.layout(), pass.chain(), &proof.branches[0]);
            let entry = Entry { merit, technique, effect: graph.effect(conclusion), proof };
            podium.offer(graph.victims(conclusion), entry);
        }
        Ok(true)
    }

    fn offer_cycles(&mut self, start: Id, podium: &mut Podium) -> Result<(), Stopped> {
        let (pass, bar, node) = (self.pass, podium.bar(), Node::on(start));
        let merit = |length| pass.merit(pass.cycle(), length).at_turn(3 * start);
        if self.scene.graph.cellmates(start).len() >= 2 {
            self.grow(
                [node, node],
                |length| merit(length) < bar,
                |tree, last, off, length| {
                    if last != start {
                        tree.offer_cycle(Hop { off, on: last }, merit(length), podium);
                    }
                    ControlFlow::Continue(())
                },
            )?;
        }
        Ok(())
    }

    /// Grows the tree of an assumption while lines of the next length are `wanted`. `arrive` hears
    /// of each way to the goal: the last true candidate, the false one after it, and the length.
    fn grow(
        &mut self,
        [assumption, goal]: [Node; 2],
        wanted: impl Fn(u32) -> bool,
        mut arrive: impl FnMut(&Self, Id, Id, u32) -> ControlFlow<Vec<Node>>,
    ) -> Result<Option<Vec<Node>>, Stopped> {
        let (graph, pass) = (self.scene.graph, self.pass);
        self.scene.meter.spend(1 + self.queue.len() as u64 / 16)?;
        self.plant(assumption);
        // A line ends at a false candidate: the goal itself, or a partner of the goal.
        let partners = pass.partners(graph, goal.id()).iter().map(|partner| partner.id);
        let doors: Vec<Id> = if goal.is_on() { partners.collect() } else { vec![goal.id()] };
        self.is_near.fill(false);
        for &id in doors.iter().flat_map(|&door| pass.rivals(graph, door)) {
            self.is_near[id as usize] = true;
        }
        let mut round = 0..self.queue.len();
        for length in (1..).take_while(|&length| wanted(length)) {
            if length > 1 {
                round.clone().for_each(|index| self.branch_out(self.queue[index]));
                round = round.end..self.queue.len();
            }
            if round.is_empty() {
                break;
            }
            for &last in self.queue[round.clone()].iter().filter(|&&id| self.is_near[id as usize]) {
                for &off in pass.rivals(graph, last).iter().filter(|id| doors.contains(id)) {
                    if let ControlFlow::Break(line) = arrive(self, last, off, length) {
                        return Ok(Some(line));
                    }
                }
            }
        }
        Ok(None)
    }

    fn branch_out(&mut self, on: Id) {
        let (graph, pass) = (self.scene.graph, self.pass);
        for &off in pass.rivals(graph, on) {
            for partner in pass.partners(graph, off) {
                self.reach(partner.id, Hop { off, on });
            }
        }
    }

    fn plant(&mut self, assumption: Node) {
        self.assumption = assumption;
        self.queue.drain(..).for_each(|id| self.parents[id as usize] = None);
        if assumption.is_on() {
            self.reach(assumption.id(), ROOT);
        } else {
            let partners = self.pass.partners(self.scene.graph, assumption.id());
            partners.iter().for_each(|partner| self.reach(partner.id, ROOT));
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
    /// outside it and is a rival to one of each must go.
    fn offer_cycle(&self, closing: Hop, merit: Merit, podium: &mut Podium) {
        let last = closing.on;
        let Scene { board, graph, .. } = self.scene;
        if self.ancestors(last).any(|hop| hop.off == closing.off) {
            return;
        }
        let hops = self.ancestors(last).chain([closing]);
        let cell_of = |id| graph.mark(id).cell();
        let mut victims = Vec::new();
        for on in hops.clone().map(|hop| hop.on) {
            let has_its_digit = |off: &Id| graph.mark(*off).digit() == graph.mark(on).digit();
            for off in hops.clone().map(|hop| hop.off).filter(has_its_digit) {
                let sees_off = |id: &&Id| board.layout().sees(cell_of(off), cell_of(**id));
                victims.extend(graph.digit_rivals(on).iter().filter(sees_off));
            }
        }
        victims.retain(|&victim| {
            hops.clone().all(|hop| ![hop.on, hop.off].map(cell_of).contains(&cell_of(victim)))
        });
        let technique = self.pass.cycle();
        if podium.bar_for(victims.iter().copied()).is_some_and(|bar| merit < bar) {
            let mut marks: Vec<_> = victims.iter().map(|&id| graph.mark(id)).collect();
            marks.sort_unstable();
            marks.dedup();
            let line = self.line(last, &[Node::off(closing.off), self.assumption]);
            let proof = self.proof(Argument::Cycle, &line, merit);
            let effect = Effect::Remove(marks);
            podium.offer(victims.into_iter(), Entry { merit, technique, effect, proof });
        }
    }

    fn proof(&self, argument: Argument, line: &[Node], merit: Merit) -> Proof {
        let graph = self.scene.graph;
        let claim =
            |node: Node, why| Claim { mark: graph.mark(node.id()), is_on: node.is_on(), why };
        let mut claims = Vec::with_capacity(line.len());
        claims.push(claim(line[0], Why::Assumed));
        for link in line.windows(2) {
            let (from, to) = (link[0].id(), link[1].id());
            let partner = graph.partners(from).iter().find(|partner| partner.id == to);
            let group = match partner.filter(|_| link[1].is_on()) {
                Some(partner) => graph.describe(graph.groups(from)[partner.slot as usize]),
                None => graph.common_group(from, to),
            };
            claims.push(claim(link[1], Why::Link { group, after: graph.mark(from) }));
        }
        Proof { argument, branches: vec![claims], complexity: merit.complexity }
    }
}
