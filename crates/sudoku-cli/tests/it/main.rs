//! Runs the real binary. `cargo xtask snapshots --accept` records what it says today.

mod frame;
mod output;
mod solving;
mod support;
