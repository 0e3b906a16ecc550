//! Builds the JavaScript package and the page.

mod bindings;
mod compiler;
mod module;
mod package;
mod serve;

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};

use self::bindings::{NAME, TARGET, source};
use self::compiler::Compiler;
use self::module::Module;
use crate::dist::notices;
use crate::{dist, workspace};

/// Build the web page into target/web, and its npm package into target/dist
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
        let target = workspace::metadata()?.target_directory;
        let rustc = self.rustc.or_else(|| env::var_os("WASM_RUSTC").map(PathBuf::from));
        let compiler = Compiler::new(rustc)?;
        let linked = notices::linked_crates(NAME, TARGET)?;

        let site = target.join("web");
        if site.exists() {
            fs::remove_dir_all(&site).with_context(|| format!("cannot clear {site}"))?;
        }
        workspace::copy(&source("page"), site.as_ref())?;
        let package = site.join("package");
        for module in [Module::Main, Module::Full] {
            let compiled = compiler.compile(&linked, &target, module)?;
            package::add_module(&compiled, &module.folder_in(&package))?;
        }
        package::describe(&package)?;
        notices::write(&linked, compiler.command(), &package)?;

        // The name and the layout are those of `npm pack`, so building needs no Node.
        let tarball = target.join(format!("dist/{NAME}-{}.tgz", env!("CARGO_PKG_VERSION")));
        fs::create_dir_all(target.join("dist"))?;
        dist::pack(&package, "package", &tarball)
            .with_context(|| format!("cannot write {tarball}"))?;

        eprintln!("Built {site} and {tarball}");
        if self.serve { serve::serve(site.as_ref(), self.port) } else { Ok(()) }
    }
}
