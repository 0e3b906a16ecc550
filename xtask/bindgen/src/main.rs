//! Wraps a compiled module in its JavaScript and TypeScript files, for `cargo xtask web`.
//!
//! Built from our lock file, this always matches the version of `wasm-bindgen` in the module, and
//! there is no tool to install.

#![forbid(unsafe_code)]

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &Vec::from_iter(env::args_os())[..] else {
        return Err("usage: xtask-bindgen MODULE FOLDER".into());
    };
    Bindgen::new()
        .input_path(module)
        .out_name("sudoku")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}
