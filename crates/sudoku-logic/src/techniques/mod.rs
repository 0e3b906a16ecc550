//! The patterns, a family to a file. The chains have a module of their own.
//!
//! The order of every scan is part of the scale: the first step found is the one taken, and
//! another step could lead to another rating.

pub(crate) mod aligned;
pub(crate) mod fish;
pub(crate) mod grave;
pub(crate) mod intersections;
mod loop_cells;
pub(crate) mod loops;
mod pincers;
pub(crate) mod singles;
pub(crate) mod subsets;
pub(crate) mod wings;
