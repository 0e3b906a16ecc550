//! Links a release build for Linux at a fixed address.
//!
//! Otherwise the loader must patch every pointer in the tables of the PDF and font libraries at each
//! start, which takes far longer than to solve a puzzle. `cargo xtask startup` shows the effect.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is = |name, value| env::var(name).is_ok_and(|found| found.split(',').any(|it| it == value));
    let has_loader = is("CARGO_CFG_TARGET_OS", "linux")
        && is("CARGO_CFG_TARGET_ENV", "gnu")
        && !is("CARGO_CFG_TARGET_FEATURE", "crt-static");
    if has_loader && is("PROFILE", "release") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
