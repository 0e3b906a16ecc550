//! The crate from the outside.

mod api;
mod levels;
mod plain;
mod plain_patterns;
mod players;
mod scale;
mod soundness;
mod support;
