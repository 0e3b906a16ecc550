//! The crate from the outside.

mod api;
mod plain;
mod scale;
mod soundness;
mod support;
