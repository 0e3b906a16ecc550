//! Builds the JavaScript package and the page.

mod serve;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::workspace;

const TARGET: &str = "wasm32-unknown-unknown";

/// Build the web page and its WebAssembly package into target/web
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  rustup target add wasm32-unknown-unknown\n  cargo xtask web --serve"
)]
pub(crate) struct Args {
    /// Then serve the page, to this computer only
    #[arg(long)]
    serve: bool,
    /// The port to serve on; 0 takes any that is free
    #[arg(long, default_value_t = 8099, requires = "serve")]
    port: u16,
    /// The compiler for WebAssembly, if the usual one lacks that target [default: $WASM_RUSTC]
    #[arg(long, value_name = "PATH")]
    rustc: Option<PathBuf>,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let target = workspace::metadata()?.target_directory.into_std_path_buf();
        let rustc = self.rustc.or_else(|| env::var_os("WASM_RUSTC").map(PathBuf::from));
        let module = compile(rustc.as_deref(), &target)?;

        let site = target.join("web");
        if site.exists() {
            fs::remove_dir_all(&site)
                .with_context(|| format!("cannot clear {}", site.display()))?;
        }
        workspace::copy(&workspace::root().join("crates/sudoku-wasm/page"), &site)?;
        make_package(&module, &site.join("package"))?;
        eprintln!("Built {}", site.display());
        if self.serve { serve::serve(&site, self.port) } else { Ok(()) }
    }
}

/// Compiles the bindings, and says where the module is.
fn compile(rustc: Option<&Path>, target: &Path) -> Result<PathBuf> {
    check_target(rustc.unwrap_or(Path::new("rustc")))?;
    let mut build = workspace::cargo("build --package sudoku-wasm --profile wasm --target");
    workspace::run(build.arg(TARGET).envs(rustc.map(|rustc| ("RUSTC", rustc))))?;
    Ok(target.join(TARGET).join("wasm/sudoku_wasm.wasm"))
}

fn check_target(rustc: &Path) -> Result<()> {
    let mut ask = Command::new(rustc);
    ask.current_dir(workspace::root()).args(["--print", "target-libdir", "--target", TARGET]);
    let answer = ask.output().with_context(|| format!("cannot run {}", rustc.display()))?;
    ensure!(
        Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir(),
        "{} has no standard library for WebAssembly. Add it with\n\n    \
         rustup target add {TARGET}\n\nor name another compiler with --rustc (see docs/web.md).",
        rustc.display()
    );
    Ok(())
}

fn make_package(module: &Path, package: &Path) -> Result<()> {
    let mut bind = workspace::cargo("run --package xtask-bindgen --features enabled --");
    workspace::run(bind.arg(module).arg(package))?;
    fs::write(package.join("package.json"), manifest())?;
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        fs::copy(workspace::root().join(licence), package.join(licence))?;
    }
    Ok(())
}

/// What makes the folder a package that npm and Node accept.
fn manifest() -> String {
    let (version, licence) = (env!("CARGO_PKG_VERSION"), env!("CARGO_PKG_LICENSE"));
    format!(
        r#"{{
  "name": "sudoku-wasm",
  "version": "{version}",
  "license": "{licence}",
  "type": "module",
  "main": "sudoku.js",
  "types": "sudoku.d.ts"
}}
"#
    )
}
