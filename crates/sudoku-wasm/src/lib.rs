//! The toolkit as a JavaScript package. `cargo xtask web` builds it, with the page in `page/`.
//!
//! ```js
//! import init, { generate, rate } from "./package/sudoku.js";
//!
//! await init();
//! const puzzle = generate("2026-01-31", { level: "hard" });
//! console.log(rate(puzzle).level);
//! ```
//!
//! This is glue. Puzzles cross the border as JSON, and an answer is the very record that the
//! `sudoku` command writes with `--to json`. `types.d.ts` describes them for TypeScript.

#![forbid(unsafe_code)]

mod argument;
mod bands;
mod generate;
mod inspect;
mod js;
mod options;
mod questions;
mod text;

pub use bands::{band_patterns, complete};
pub use generate::generate;
pub use inspect::inspect;
pub use questions::{check, count, hint, rate, solve};
pub use text::{read, write};
use wasm_bindgen::prelude::*;

/// An error becomes a JavaScript exception with the same message.
type Result<T = JsValue> = std::result::Result<T, JsError>;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");
