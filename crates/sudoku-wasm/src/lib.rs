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
//! This is glue: each function turns its arguments into the options of `sudoku-toolkit`, and that
//! crate's answer into an object. `types.d.ts` describes both for TypeScript.

#![forbid(unsafe_code)]

mod argument;
mod bands;
mod classic;
mod draw;
mod evolve;
mod generate;
mod inspect;
mod js;
mod options;
mod reasoning;
mod setting;
mod solving;
mod source;
mod symmetry;
mod text;

pub use bands::{band_patterns, complete};
pub use draw::{draw, draw_hint, draw_step};
pub use evolve::evolve;
pub use generate::generate;
pub use inspect::inspect;
pub use reasoning::{explain, hint, rate, steps};
pub use setting::{candidates, minimize, redundant, repair, select};
pub use solving::{check, count, solve};
pub use symmetry::{canon, shuffle};
pub use text::{read, write};
use wasm_bindgen::prelude::*;

/// An error becomes a JavaScript exception with the same message.
type Result<T = JsValue> = std::result::Result<T, JsError>;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");
