//! The folder of the npm package.

use std::fs;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use cargo_metadata::camino::Utf8Path;
use sudoku_grid::ConstraintKind;

use super::bindings::{NAME, source};
use crate::workspace;

/// Puts a module in a folder with its JavaScript and its types.
pub(super) fn add_module(module: &Utf8Path, folder: &Utf8Path) -> Result<()> {
    let mut bind = workspace::cargo("run --package xtask-bindgen --features enabled --");
    workspace::run(bind.arg(module).arg(folder))?;
    let types = folder.join("sudoku.d.ts");
    fs::write(&types, fs::read_to_string(&types)? + &type_of_kinds())?;

    let base64 = BASE64_STANDARD.encode(fs::read(folder.join("sudoku_bg.wasm"))?);
    fs::write(folder.join("sudoku_base64.js"), format!("export default \"{base64}\";\n"))?;
    fs::copy(source("npm").join("embedded.js"), folder.join("embedded.js"))?;
    Ok(())
}

/// The one type that `types.d.ts` leaves out, so that a new kind needs no line there.
fn type_of_kinds() -> String {
    let names = ConstraintKind::all().map(|kind| format!("\n  | \"{kind}\""));
    format!("\nexport type ConstraintKind ={};\n", String::from_iter(names))
}

/// Adds the manifest, the README and our licences.
pub(super) fn describe(folder: &Utf8Path) -> Result<()> {
    fs::write(folder.join("package.json"), manifest())?;
    fs::copy(source("npm").join("README.md"), folder.join("README.md"))?;
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        fs::copy(workspace::root().join(licence), folder.join(licence))?;
    }
    Ok(())
}

/// `embedded.js` says why Node and development servers get an entry point of their own. The other
/// exports keep every file importable by its path.
fn manifest() -> String {
    let (version, licence) = (env!("CARGO_PKG_VERSION"), env!("CARGO_PKG_LICENSE"));
    format!(
        r#"{{
  "name": "{NAME}",
  "version": "{version}",
  "description": "Solves, generates, rates, explains and draws Sudoku, in browsers and Node",
  "keywords": ["sudoku", "solver", "generator", "hints", "webassembly"],
  "license": "{licence}",
  "type": "module",
  "main": "sudoku.js",
  "types": "sudoku.d.ts",
  "exports": {{
    ".": {{
      "types": "./sudoku.d.ts",
      "node": "./embedded.js",
      "development": "./embedded.js",
      "default": "./sudoku.js"
    }},
    "./full": {{
      "types": "./full/sudoku.d.ts",
      "node": "./full/embedded.js",
      "development": "./full/embedded.js",
      "default": "./full/sudoku.js"
    }},
    "./sudoku": "./sudoku.js",
    "./*": "./*"
  }}
}}
"#
    )
}
