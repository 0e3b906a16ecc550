//! The band explorer.

use serde_json::{Value, json};
use sudoku_formats::Report;
use sudoku_grid::{DigitSet, Limits};
use sudoku_latin::bands::{Frame, LeftStack, Pattern, TopBand};
use wasm_bindgen::prelude::*;

use crate::inspect::digits;
use crate::{Result, js};

/// The 56 ways to share out the digits among the lines of two boxes, when box 1 is 123/456/789.
#[wasm_bindgen(js_name = bandPatterns, unchecked_return_type = "BandPattern[]")]
pub fn band_patterns() -> JsValue {
    let sets =
        |boxes: [[DigitSet; 3]; 2]| Value::from_iter(boxes.into_iter().flatten().map(digits));
    let describe = |pattern: Pattern| json!({ "rows": sets(pattern.rows()), "columns": sets(pattern.columns()) });
    js::from_json(&Pattern::all().into_iter().map(describe).collect())
}

/// Every 9x9 grid with this top band and this left stack. The number of each is that of its
/// pattern, followed by six digits in base 6: the lexicographic ranks of the orders of its sets.
#[wasm_bindgen(unchecked_return_type = "Completions")]
pub fn complete(
    #[wasm_bindgen(unchecked_param_type = "number")] top: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] left: &JsValue,
) -> Result {
    let top = TopBand::new(whole_number(top, "the top band")?)?;
    let left = LeftStack::new(whole_number(left, "the left stack")?)?;
    let frame = Frame::new(&top, &left);
    let grids = frame.completions(&Limits::none())?;

    let grids = Value::from_iter(grids.iter().map(ToString::to_string));
    let completions = js::from_json(&json!({ "grids": grids }));
    js::set(&completions, "frame", js::from_report(&Report::new(frame.puzzle()))?);
    Ok(completions)
}

fn whole_number(value: &JsValue, what: &str) -> Result<usize> {
    let (text, count) = (js::spell(value), TopBand::count());
    let refusal = || js::error(format!("{what} must be a whole number below {count}, not {text}"));
    text.parse().ok().filter(|&number| number < count).ok_or_else(refusal)
}
