use serde_json::{Value, json};
use sudoku_grid::{Cell, Digit, DigitSet};
use wasm_bindgen::prelude::*;

use crate::text::Source;
use crate::{Result, js};

/// What it takes to draw a puzzle: its symbols, houses, candidates and clashes. It never searches.
#[wasm_bindgen(unchecked_return_type = "Inspection")]
pub fn inspect(#[wasm_bindgen(unchecked_param_type = "PuzzleInput")] puzzle: &JsValue) -> Result {
    let record = Source::of(puzzle)?.record;
    let (puzzle, symbols, size) = (record.puzzle(), record.symbols(), record.puzzle().size());

    let spellings = size.digits().iter().map(|digit| symbols.spell(digit, size).to_string());
    let houses = puzzle.rules().houses().iter().map(|house| {
        let (kind, number) = (house.kind().to_string(), house.number() + 1);
        json!({ "kind": kind, "number": number, "cells": cells(house.cells()) })
    });
    let clashes = puzzle
        .clashes()
        .map(|clash| json!({ "cells": cells(&clash.cells()), "text": clash.describe(symbols) }));
    Ok(js::from_json(&json!({
        "symbols": Value::from_iter(spellings),
        "houses": Value::from_iter(houses),
        "candidates": Value::from_iter(puzzle.candidates().iter().map(|(_, set)| digits(set))),
        "clashes": Value::from_iter(clashes),
    })))
}

fn cells(cells: &[Cell]) -> Value {
    cells.iter().map(|cell| json!({ "row": cell.row() + 1, "column": cell.column() + 1 })).collect()
}

pub(crate) fn digits(set: DigitSet) -> Value {
    set.iter().map(Digit::value).collect()
}
