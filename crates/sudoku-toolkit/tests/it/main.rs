//! The toolkit as its users see it. `sudoku-batch` holds its JSON to that of the jobs.

mod batches;
mod constraints;
mod drawing;
mod evolving;
mod files;
mod grading;
mod hints;
mod masks;
mod ordered;
mod questions;
mod setting;
mod support;
