//! Runs the real binary. `cargo xtask snapshots --accept` records what it says today.

#![allow(dead_code, reason = "the commands that use all the support are to come")]

mod frame;
mod support;
