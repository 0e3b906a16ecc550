//! Spares a release build for Linux most of the loader's work, which takes far longer than to solve
//! a puzzle. `cargo xtask startup` shows the effect.

use std::env;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is = |name, value| env::var(name).is_ok_and(|found| found.split(',').any(|it| it == value));
    let has_loader = is("CARGO_CFG_TARGET_OS", "linux")
        && is("CARGO_CFG_TARGET_ENV", "gnu")
        && !is("CARGO_CFG_TARGET_FEATURE", "crt-static");
    if !has_loader || !is("PROFILE", "release") {
        return;
    }
    // At a fixed address, the many pointers in the PDF libraries' tables need no patching.
    println!("cargo::rustc-link-arg-bins=-no-pie");
    // With the unwinder inside, there is one shared library fewer to load.
    if env::var_os("HOST") == env::var_os("TARGET") && linker_finds("libgcc_eh.a") {
        println!("cargo::rustc-link-lib=static:+whole-archive,-bundle=gcc_eh");
    }
}

/// Asked for a file that it lacks, a C compiler only repeats the name.
fn linker_finds(file: &str) -> bool {
    let mut linker = Command::new(env::var_os("RUSTC_LINKER").unwrap_or_else(|| "cc".into()));
    let answer = linker.arg(format!("-print-file-name={file}")).output();
    answer.is_ok_and(|answer| answer.stdout.starts_with(b"/"))
}
