use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter;

use rustc_hash::FxHashMap;
use sudoku_grid::Stopped;

use super::form::Form;
use super::graph::Graph;
use super::rows::MAX_SIDE;
use crate::support::{Job, bits, factorial, map_all};

/// Graphs that are isomorphic to one another or to one another's transposes.
pub(crate) struct Class {
    pub(crate) graph: Graph,
    /// The number of matrices in the class.
    pub(crate) size: u64,
}

/// Every class of graph with one side and degree.
pub(crate) struct Catalogue {
    classes: Vec<Class>,
    /// The class of each form. A class has two, unless its graph is like its transpose.
    by_form: FxHashMap<Form, u32>,
    /// Whether the forms are those of the complements, as the search is done on sparse graphs.
    is_dense: bool,
}

impl Catalogue {
    /// The number of matrices with this side and degree, counted row by row.
    pub(crate) fn matrices(side: usize, degree: usize) -> u64 {
        let degree = degree.min(side - degree);
        let rows: Vec<u16> = (0..1 << side).filter(|&row| bits(row).count() == degree).collect();
        let mut by_column_sums = FxHashMap::from_iter([([0u8; MAX_SIDE], 1u64)]);
        for _ in 0..side {
            let mut next = FxHashMap::default();
            for (sums, ways) in by_column_sums {
                let is_full = |&column: &usize| usize::from(sums[column]) == degree;
                let full: u16 = (0..side).filter(is_full).map(|column| 1 << column).sum();
                for &row in rows.iter().filter(|&row| row & full == 0) {
                    let mut sums = sums;
                    bits(row).for_each(|column| sums[column] += 1);
                    sums[..side].sort_unstable();
                    // Only sums that can never be completed have so many ways as to overflow.
                    let total: &mut u64 = next.entry(sums).or_default();
                    *total = total.saturating_add(ways);
                }
            }
            by_column_sums = next;
        }
        by_column_sums.into_values().sum()
    }

    /// Explores by switches until the sizes of the classes add up to all the matrices, which
    /// proves that none is missing. The degree must be neither 0 nor the side.
    pub(crate) fn new(side: usize, degree: usize, job: &Job) -> Result<Self, Stopped> {
        let is_dense = 2 * degree > side;
        let mut this = Self { classes: Vec::new(), by_form: FxHashMap::default(), is_dense };
        let mut missing = Self::matrices(side, degree);
        let start = Graph::circulant(side, degree.min(side - degree));
        let mut neighbours = vec![vec![(start, start.form())]];
        let mut frontier = BinaryHeap::new();
        loop {
            for (graph, form) in neighbours.into_iter().flatten() {
                if let Some(size) = this.insert(graph, form) {
                    missing = missing.checked_sub(size).expect("no class is counted twice");
                    // The classes that are hard to find are the small, symmetric ones. Many lie
                    // near one another, so they are explored first.
                    frontier.push((Reverse(form.hash_order() % size), graph));
                }
            }
            if missing == 0 {
                return Ok(this);
            }
            let batch = iter::from_fn(|| frontier.pop()).take(1 + this.classes.len() / 256);
            let batch: Vec<Graph> = batch.map(|(_, graph)| graph).collect();
            assert!(!batch.is_empty(), "switches reach every class");
            neighbours = map_all(&batch, 8, |graph| this.new_neighbours(graph, job))?;
        }
    }

    pub(crate) fn classes(&self) -> &[Class] {
        &self.classes
    }

    /// The place of a graph's class among the [`classes`](Self::classes).
    pub(super) fn place_of(&self, graph: &Graph) -> usize {
        self.find(&self.flipped_if_dense(*graph)).expect("the catalogue is complete")
    }

    /// The place of a sparse graph's class, or else its form.
    fn find(&self, graph: &Graph) -> Result<usize, Form> {
        let place = |form| self.by_form.get(&form).map(|&place| place as usize).ok_or(form);
        place(graph.quick_form()).or_else(|_| place(graph.form()))
    }

    /// Adds a sparse graph's class if it is new, and gives its size.
    fn insert(&mut self, graph: Graph, form: Form) -> Option<u64> {
        if self.by_form.contains_key(&form) {
            return None;
        }
        let transposed = graph.transposed().form();
        self.by_form.extend([form, transposed].map(|form| (form, self.classes.len() as u32)));
        let orders = factorial(graph.side.into()).pow(2) as u64;
        let size = orders / graph.automorphisms() * if form == transposed { 1 } else { 2 };
        self.classes.push(Class { graph: self.flipped_if_dense(graph), size });
        Some(size)
    }

    /// The graphs of unknown classes that are one switch away.
    fn new_neighbours(&self, graph: &Graph, job: &Job) -> Result<Vec<(Graph, Form)>, Stopped> {
        job.spend(u64::from(graph.side).pow(2))?;
        let mut neighbours = Vec::new();
        graph.for_each_switch(|near| {
            neighbours.extend(self.find(&near).err().map(|form| (near, form)))
        });
        Ok(neighbours)
    }

    fn flipped_if_dense(&self, graph: Graph) -> Graph {
        if self.is_dense { graph.complement() } else { graph }
    }
}

#[cfg(test)]
mod tests {
    use sudoku_grid::Limits;

    use super::*;

    /// OEIS A008327.
    #[test]
    fn there_are_as_many_classes_as_published() {
        let job = Job::new(&Limits::none(), 0);
        for (side, degree, classes) in [(8, 4, 130), (9, 4, 1981), (9, 5, 1981)] {
            assert_eq!(Catalogue::new(side, degree, &job).unwrap().classes().len(), classes);
        }
    }
}
