//! Compiles the bindings to WebAssembly.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use cargo_metadata::Package;
use cargo_metadata::camino::{Utf8Path, Utf8PathBuf};

use super::bindings::{NAME, TARGET};
use super::module::Module;
use crate::workspace;

/// A `rustc` that has a standard library for WebAssembly.
pub(super) struct Compiler(PathBuf);

impl Compiler {
    /// Without a path, it is the one that Cargo uses.
    pub(super) fn new(path: Option<PathBuf>) -> Result<Self> {
        let compiler = Self(path.unwrap_or_else(|| workspace::rustc("").get_program().into()));
        ensure!(
            Path::new(&compiler.print("target-libdir")?).is_dir(),
            "{} has no standard library for WebAssembly. Add it with\n\n    \
             rustup target add {TARGET}\n\nor name another compiler with --rustc (see docs/web.md).",
            compiler.0.display()
        );
        Ok(compiler)
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.0);
        command.current_dir(workspace::root());
        command
    }

    /// Builds the module from our crates and the `linked` ones, and says where it is.
    pub(super) fn compile(
        &self,
        linked: &[Package],
        target: &Utf8Path,
        module: Module,
    ) -> Result<Utf8PathBuf> {
        // A JSON list of strings is a TOML one too. Cargo appends it to `.cargo/config.toml`'s.
        let flags = serde_json::to_string(&self.path_remappings(linked, target)?)?;
        let mut build = workspace::cargo("build --profile");
        build.arg(module.profile());
        build.args(["--package", NAME, "--target", TARGET]).env("RUSTC", &self.0);
        build.arg("--config").arg(format!("target.{TARGET}.rustflags = {flags}"));
        // These are meant for the host, and would replace both lists.
        build.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
        // `sudoku-logic` reads this as it is compiled.
        match module {
            Module::Full => build.env_remove("SUDOKU_WITHOUT_PLAYERS"),
            Module::Main => build.env("SUDOKU_WITHOUT_PLAYERS", "1"),
        };
        workspace::run(&mut build)?;
        Ok(target.join(TARGET).join(module.profile()).join("sudoku_wasm.wasm"))
    }

    /// Panic messages name source files. These flags keep this machine's folders out of the names.
    /// Our own files need none, as Cargo names them from the workspace's root.
    fn path_remappings(&self, linked: &[Package], target: &Utf8Path) -> Result<Vec<String>> {
        let registries = linked.iter().filter_map(|it| it.manifest_path.parent()?.parent());
        let sysroot = self.print("sysroot")?;
        let folders = BTreeSet::from_iter(registries.chain([target, Utf8Path::new(&sysroot)]));
        Ok(folders.iter().map(|folder| format!("--remap-path-prefix={folder}=")).collect())
    }

    fn print(&self, what: &str) -> Result<String> {
        let answer = workspace::read(self.command().args(["--target", TARGET, "--print", what]))?;
        Ok(answer.trim().to_owned())
    }
}
