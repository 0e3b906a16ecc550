//! The questions about many puzzles. Each answers with the fields of its Python class, by name.

pub(crate) mod grading;
pub(crate) mod input;
pub(crate) mod making;
pub(crate) mod reasoning;
pub(crate) mod setting;
pub(crate) mod solving;
mod table;
pub(crate) mod text;
