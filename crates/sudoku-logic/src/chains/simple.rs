//! Cycles and chains that are one line of links, on a grid that does not change.
//!
//! Such a line alternates: true, so a rival is false, so its partner is true. The search takes
//! those two links as one *hop* between true candidates, which skips every dead end.

use sudoku_grid::{HouseKind, Stopped};

use super::Scene;
use super::graph::{Graph, Id, Node, Partner};
use super::podium::{Entry, Merit, Podium, Rank};
use super::proof::{Argument, Claim, Group, Proof, Why};
use crate::Technique::{self, *};
use crate::finding::Effect;
use crate::layout::Layout;
use crate::lists::Lists;

/// Which links a search may follow.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    /// Those on one digit.
    X,
    /// Partners only within a cell. It looks for cycles alone.
    Y,
    /// All.
    Xy,
}

impl Pass {
    fn rivals(self, graph: &Graph, id: Id) -> &[Id] {
        if self == Self::X { graph.digit_rivals(id) } else { graph.rivals(id) }
    }

    fn partners(self, graph: &Graph, id: Id) -> &[Partner] {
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
        if pass.merit(pass.cycle(), 2) >= podium.bar() {
            continue;
        }
        let mut tree = Tree::new(scene, pass);
        for id in graph.ids().filter(|&id| graph.cellmates(id).len() >= 2) {
            let has_partner = !pass.partners(graph, id).is_empty();
            if has_partner || pass != Pass::Y {
                tree.suppose_on(id, podium);
                scene.meter.spend(1 + tree.queue.len() as u64 / 64)?;
            }
            if has_partner && pass != Pass::Y {
                tree.suppose_off(id, podium);
            }
        }
    }
    Ok(())
}

/// A false candidate, and a true one: the next in a hop, or the previous in a tree.
#[derive(Clone, Copy, Default)]
struct Hop {
    off: Id,
    on: Id,
}

/// A breadth-first search over true candidates.
struct Tree<'a> {
    scene: Scene<'a>,
    pass: Pass,
    hops: Lists<Hop>,
    assumption: Node,
    queue: Vec<Id>,
    /// For each candidate, the assumption under which it was last reached, and from where.
    reached: Vec<(Option<Node>, Hop)>,
}

/// Where the first true candidates of a search come from.
const ROOT: Id = Id::MAX;

impl<'a> Tree<'a> {
    fn new(scene: Scene<'a>, pass: Pass) -> Self {
        let graph = scene.graph;
        let mut hops = Lists::with_capacity(graph.len(), 8 * graph.len());
        let partners: Vec<_> = graph.ids().map(|id| pass.partners(graph, id)).collect();
        for id in graph.ids() {
            for &off in pass.rivals(graph, id) {
                for partner in partners[off as usize] {
                    hops.add_if(Hop { off, on: partner.id }, partner.id != id);
                }
            }
            hops.close();
        }
        let reached = vec![(None, Hop::default()); graph.len()];
        Self { scene, pass, hops, assumption: Node::on(0), queue: Vec::new(), reached }
    }

    /// Offers the cycles through a candidate, and then the shortest chain that refutes it.
    fn suppose_on(&mut self, start: Id, podium: &mut Podium) {
        let (graph, pass) = (self.scene.graph, self.pass);
        self.plant(Node::on(start), [start].into_iter());
        self.grow(start, podium, |tree, podium, last, hop, length| {
            tree.offer_cycle(last, hop, length, podium);
            true
        });
        if pass == Pass::Y {
            return;
        }
        let rivals = pass.rivals(graph, start);
        if rivals.iter().any(|&rival| self.has(rival))
            && let Some(&last) = self.queue.iter().find(|id| rivals.contains(id))
        {
            self.offer_chain(self.line(last, &[Node::off(start)]), podium);
        }
    }

    /// Offers the shortest chain that proves a candidate.
    fn suppose_off(&mut self, start: Id, podium: &mut Podium) {
        let partners = self.pass.partners(self.scene.graph, start);
        self.plant(Node::off(start), partners.iter().map(|partner| partner.id));
        self.grow(start, podium, |tree, podium, last, hop, _| {
            tree.offer_chain(tree.line(last, &[Node::off(hop.off), Node::on(start)]), podium);
            false
        });
    }

    fn plant(&mut self, assumption: Node, roots: impl Iterator<Item = Id>) {
        self.assumption = assumption;
        self.queue.clear();
        for root in roots {
            self.reached[root as usize] = (Some(assumption), Hop { off: ROOT, on: ROOT });
            self.queue.push(root);
        }
    }

    fn has(&self, id: Id) -> bool {
        self.reached[id as usize].0 == Some(self.assumption)
    }

    /// Grows the tree for as long as a line could still win. `arrive` hears of each hop to the
    /// goal, with the number of true nodes before it, and says whether to go on.
    fn grow(
        &mut self,
        goal: Id,
        podium: &mut Podium,
        arrive: impl Fn(&Self, &mut Podium, Id, Hop, u32) -> bool,
    ) {
        let mut round = 0..self.queue.len();
        for length in 1.. {
            if round.is_empty() || self.pass.merit(self.pass.cycle(), length) >= podium.bar() {
                return;
            }
            for index in round.clone() {
                let last = self.queue[index];
                for &hop in &self.hops[last as usize] {
                    if hop.on == goal {
                        if !arrive(self, podium, last, hop, length) {
                            return;
                        }
                    } else if !self.has(hop.on) {
                        let back = Hop { off: hop.off, on: last };
                        self.reached[hop.on as usize] = (Some(self.assumption), back);
                        self.queue.push(hop.on);
                    }
                }
            }
            round = round.end..self.queue.len();
        }
    }

    /// The hops back from a true candidate to its root.
    fn ancestors(&self, last: Id) -> impl Iterator<Item = Hop> + Clone {
        let back = |id: Id| Some(self.reached[id as usize].1).filter(|hop| hop.on != ROOT);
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
    fn offer_cycle(&self, last: Id, closing: Hop, length: u32, podium: &mut Podium) {
        let Scene { board, graph, .. } = self.scene;
        if self.ancestors(last).any(|hop| hop.off == closing.off) {
            return;
        }
        let hops = self.ancestors(last).chain([Hop { off: closing.off, on: last }]);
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
        let (technique, merit) = (self.pass.cycle(), self.pass.merit(self.pass.cycle(), length));
        if podium.bar_for(victims.iter().copied()).is_some_and(|bar| merit < bar) {
            victims.sort_unstable();
            victims.dedup();
            let line = self.line(last, &[Node::off(closing.off), self.assumption]);
            let proof = self.proof(Argument::Cycle, &line, merit);
            let effect = Effect::Remove(victims.iter().map(|&id| graph.mark(id)).collect());
            podium.offer(victims.into_iter(), Entry { merit, technique, effect, proof });
        }
    }

    fn offer_chain(&self, line: Vec<Node>, podium: &mut Podium) {
        let Scene { board, graph, .. } = self.scene;
        let general = if self.pass == Pass::X { XChain } else { ForcingChain };
        let (conclusion, merit) =
            (!self.assumption, self.pass.merit(general, line.len() as u32 / 2));
        if podium.bar_for(graph.victims(conclusion)).is_some_and(|bar| merit < bar) {
            let proof = self.proof(Argument::Line, &line, merit);
            let technique = name(board.layout(), general, &proof.branches[0]);
            let entry = Entry { merit, technique, effect: graph.effect(conclusion), proof };
            podium.offer(graph.victims(conclusion), entry);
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

/// The name that players know a chain by.
fn name(layout: &Layout, general: Technique, claims: &[Claim]) -> Technique {
    let is_by_cell = |claim: &Claim| matches!(claim.group(), Some(Group::Cell(_)));
    match general {
        XChain if claims.len() == 6 => {
            let starts = (1..=2).filter(|&first| !claims[first - 1].is_on);
            let mut shapes = starts.chain([3].into_iter().filter(|_| claims[3].is_on));
            shapes.find_map(|first| shape(layout, &claims[first..first + 3])).unwrap_or(TurbotFish)
        }
        ForcingChain if claims[1..].iter().filter(|claim| claim.is_on).all(is_by_cell) => XyChain,
        _ => general,
    }
}

/// What two strong links on one digit look like, given a true, a false and a true claim.
fn shape(layout: &Layout, claims: &[Claim]) -> Option<Technique> {
    use HouseKind::{Column, Row};
    let kind = |claim: &Claim| match claim.group()? {
        Group::House { house, .. } => Some(layout.house(house).kind()),
        Group::Cell(_) => None,
    };
    let [first, second] =
        [0, 1].map(|index| layout.rules.size().cell_at(claims[index].mark.cell()));
    match (kind(&claims[0])?, kind(&claims[2])?) {
        (Row, Row) if first.column() == second.column() => Some(Skyscraper),
        (Column, Column) if first.row() == second.row() => Some(Skyscraper),
        (Row, Column) | (Column, Row) if !matches!(kind(&claims[1])?, Row | Column) => {
            Some(TwoStringKite)
        }
        _ => None,
    }
}
