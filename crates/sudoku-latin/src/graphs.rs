//! Regular bipartite graphs, on which the counts of Latin squares and of grids with 2xC boxes rest.
//!
//! Join each column of a Latin rectangle to the symbols that it holds. Every row is then a perfect
//! matching, and the rectangles that give one graph are the ways to *factorise* it into perfect
//! matchings. Isomorphic graphs have equally many, so one graph of each class is enough.

mod catalogue;
mod colour;
mod factorisations;
mod form;
mod graph;
mod rows;

pub(crate) use catalogue::Catalogue;
pub(crate) use factorisations::Factorisations;
pub(crate) use graph::Graph;
pub(crate) use rows::MAX_SIDE;
