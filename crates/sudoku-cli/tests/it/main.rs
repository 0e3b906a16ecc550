//! Runs the real binary. `cargo xtask snapshots --accept` records what it says today.

mod books;
mod constraints;
mod datasets;
mod enumeration;
mod evolve;
#[cfg(unix)]
mod examples;
mod frame;
mod generate;
#[cfg(all(unix, feature = "pdf"))]
mod golden;
mod logic;
mod magic;
mod output;
mod perms;
mod players;
mod printing;
mod setting;
mod solving;
mod support;
mod symmetry;
