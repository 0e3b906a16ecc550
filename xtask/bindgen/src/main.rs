//! Wraps a compiled module in its JavaScript and TypeScript files, and makes it a smaller download,
//! for `cargo xtask web`.
//!
//! Built from our lock file, this always matches the version of `wasm-bindgen` in the module, and
//! there is no tool to install.

#![forbid(unsafe_code)]

mod accesses;
mod locals;
mod locations;
mod order;
mod panics;
mod similar;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &Vec::from_iter(env::args_os())[..] else {
        return Err("usage: xtask-bindgen MODULE FOLDER".into());
    };
    let mut output = Bindgen::new()
        .input_path(module)
        .out_name("sudoku")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .generate_output()?;
    panics::strip(output.wasm_mut());
    locations::blank(output.wasm_mut());
    accesses::simplify(output.wasm_mut());
    output.emit(folder)?;

    let bound = Path::new(folder).join("sudoku_bg.wasm");
    let renumbered = locals::renumber(&fs::read(&bound)?)?;
    fs::write(&bound, order::for_gzip(&renumbered)?)?;
    Ok(())
}
