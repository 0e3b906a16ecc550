//! Puts a graph's rows and columns in an order that depends only on its structure.
//!
//! The rows may have five columns at most.

use std::array;

use super::colour::{Colours, colours, mix, refined, singled_out};
use super::graph::Graph;
use super::rows::{Lines, MAX_SIDE, transpose};

/// A graph's matrix with its rows and columns in a chosen order. Equal forms prove isomorphism.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Form(u128);

impl Form {
    /// A number that orders forms with no regard to their structure.
    pub(super) fn hash_order(self) -> u64 {
        mix(mix(self.0 as u64) ^ (self.0 >> 64) as u64)
    }
}

impl Graph {
    /// The canonical form, which all isomorphic graphs share.
    pub(crate) fn form(&self) -> Form {
        Labeller::run(self).least.1
    }

    /// A form that costs less than the canonical one, and is nearly always the same.
    pub(super) fn quick_form(&self) -> Form {
        let labeller = Labeller { rows: &self.rows };
        labeller.first_leaf(&labeller.node(colours(self))).1
    }

    /// The number of reorderings of rows and columns that leave the graph as it is.
    pub(super) fn automorphisms(&self) -> u64 {
        let reorderings = equal_line_orders(&self.rows) * equal_line_orders(&transpose(&self.rows));
        Labeller::run(self).ties * reorderings
    }
}

/// The ways to reorder equal lines among themselves, padding aside.
fn equal_line_orders(lines: &Lines) -> u64 {
    let copies_so_far = |at: usize| lines[..=at].iter().filter(|&&line| line == lines[at]).count();
    (0..MAX_SIDE).filter(|&at| lines[at] != 0).map(|at| copies_so_far(at) as u64).product()
}

/// Finds the canonical form, in the manner of McKay's nauty: once unequal rows all have different
/// colours, sort by colour; until then, single out each row of a shared colour in turn.
struct Labeller<'a> {
    rows: &'a Lines,
}

/// One order of the rows: the sum of their colours, which tells how it was reached, and its result.
type Leaf = (u64, Form);

enum Node {
    Leaf(Leaf),
    /// The colours, and the least [`sort_key`] that unequal rows share.
    Branch(Colours, u32),
}

/// The leaves below a node.
#[derive(Clone, Copy)]
struct Leaves {
    first: Leaf,
    least: Leaf,
    /// How many equal the least. Each is one automorphism, up to the order of equal lines.
    ties: u64,
}

impl Labeller<'_> {
    fn run(graph: &Graph) -> Leaves {
        let this = Labeller { rows: &graph.rows };
        this.leaves(&this.node(colours(graph)))
    }

    fn leaves(&self, node: &Node) -> Leaves {
        let children = match node {
            &Node::Leaf(leaf) => return Leaves { first: leaf, least: leaf, ties: 1 },
            Node::Branch(colours, shared) => self.children(colours, *shared),
        };
        let mut found: Vec<Leaves> = Vec::new();
        for child in children {
            // Children that have a leaf in common are symmetric, and have all leaves in common.
            let first = (!found.is_empty()).then(|| self.first_leaf(&child));
            let alike = found.iter().find(|sibling| Some(sibling.first) == first).copied();
            found.push(alike.unwrap_or_else(|| self.leaves(&child)));
        }
        let least = found.iter().fold(found[0].least, |least, child| least.min(child.least));
        let ties = found.iter().filter(|child| child.least == least).map(|child| child.ties).sum();
        Leaves { first: found[0].first, least, ties }
    }

    fn first_leaf(&self, node: &Node) -> Leaf {
        match node {
            Node::Leaf(leaf) => *leaf,
            Node::Branch(colours, shared) => {
                self.first_leaf(&self.children(colours, *shared).next().expect("rows share it"))
            }
        }
    }

    fn children(&self, colours: &Colours, shared: u32) -> impl Iterator<Item = Node> {
        let is_new = |&at: &usize| !self.rows[..at].contains(&self.rows[at]);
        let sharing = (0..MAX_SIDE).filter(move |&at| sort_key(colours[at]) == shared);
        sharing.filter(is_new).map(|chosen| self.node(singled_out(self.rows, colours, chosen)))
    }

    fn node(&self, colours: Colours) -> Node {
        match self.sort_by(colours) {
            Node::Branch(..) => self.sort_by(refined(self.rows, &colours)),
            leaf => leaf,
        }
    }

    fn sort_by(&self, colours: Colours) -> Node {
        let tag = |at: usize| sort_key(colours[at]) << u16::BITS | u32::from(self.rows[at]);
        let tags = sorted(array::from_fn(tag));
        let is_tie = |[a, b]: &&[u32; 2]| a != b && (a ^ b) >> u16::BITS == 0;
        if let Some([tag, _]) = tags.array_windows().find(is_tie) {
            return Node::Branch(colours, tag >> u16::BITS);
        }
        let columns = transpose(&array::from_fn(|at| tags[at] as u16));
        let columns = sorted(array::from_fn(|at| columns[at].into()));
        let form = columns.iter().fold(0, |form, &column| form << MAX_SIDE | u128::from(column));
        Node::Leaf((colours.into_iter().fold(0, u64::wrapping_add), Form(form)))
    }
}

/// The part of a colour by which rows are sorted. The row itself is stored in the bits below.
#[inline]
fn sort_key(colour: u64) -> u32 {
    (colour >> 48) as u32
}

/// Sorts by a network of 29 comparisons, which has no branch to mispredict.
#[inline]
fn sorted(mut numbers: [u32; MAX_SIDE]) -> [u32; MAX_SIDE] {
    let mut round = |pairs: &[[usize; 2]]| {
        for &[low, high] in pairs {
            let (a, b) = (numbers[low], numbers[high]);
            (numbers[low], numbers[high]) = (a.min(b), a.max(b));
        }
    };
    round(&[[0, 8], [1, 9], [2, 7], [3, 5], [4, 6]]);
    round(&[[0, 2], [1, 4], [5, 8], [7, 9]]);
    round(&[[0, 3], [2, 4], [5, 7], [6, 9]]);
    round(&[[0, 1], [3, 6], [8, 9]]);
    round(&[[1, 5], [2, 3], [4, 8], [6, 7]]);
    round(&[[1, 2], [3, 5], [4, 6], [7, 8]]);
    round(&[[2, 3], [4, 5], [6, 7]]);
    round(&[[3, 4], [5, 6]]);
    numbers
}
