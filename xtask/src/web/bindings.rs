//! The crate that is built for the web.

use std::path::PathBuf;

use crate::workspace;

/// The crate of the bindings, and the npm package.
pub(super) const NAME: &str = "sudoku-wasm";
pub(super) const TARGET: &str = "wasm32-unknown-unknown";

/// A folder in the crate of the bindings.
pub(super) fn source(folder: &str) -> PathBuf {
    workspace::root().join("crates").join(NAME).join(folder)
}
