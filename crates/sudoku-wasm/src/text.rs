//! Puzzles from text, and to text.

use std::num::NonZeroU64;

use sudoku_formats::{Error, ReadOptions, Reader, Record, Report};
use wasm_bindgen::prelude::*;

use crate::options::Options;
use crate::{Result, js};

/// Finds the puzzles in a text of any format. Throws if it can read none.
#[wasm_bindgen(unchecked_return_type = "Reading")]
pub fn read(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions")] options: &JsValue,
) -> Result {
    let text = text.as_string().ok_or_else(|| js::error("the text must be a string"))?;
    let options = Options::new(options, &["from", "box", "rules", "regions", "symbols", "limit"])?;
    let limit = options.get("limit")?.map_or(u64::MAX, NonZeroU64::get);

    let (mut puzzles, mut unreadable) = (Vec::new(), Vec::new());
    for record in Reader::new(text.as_bytes(), &read_options(&options)?) {
        match record {
            Ok(record) => puzzles.push(js::from_report(&with_stated_solution(&record))?),
            Err(Error::Unreadable(record)) => unreadable.push(record),
            Err(error) => return Err(placed(&error)),
        }
        if puzzles.len() as u64 == limit {
            break;
        }
    }
    if puzzles.is_empty() {
        let first = unreadable.into_iter().next();
        return Err(first.map_or_else(nothing_to_read, |record| placed(&record.into())));
    }
    let unreadable = unreadable.iter().map(|record| {
        js::object(&[
            ("line", (record.line() as f64).into()),
            ("cause", record.cause().into()),
            ("text", record.text().into()),
        ])
    });
    Ok(js::object(&[("puzzles", puzzles.into()), ("unreadable", js::list(unreadable))]))
}

/// Writes a puzzle in a format of the `sudoku` command.
#[wasm_bindgen]
pub fn write(
    #[wasm_bindgen(unchecked_param_type = "PuzzleInput")] puzzle: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Format")] format: &JsValue,
) -> Result<String> {
    js::written(&Report::of(&Source::of(puzzle)?.record), js::spell(format).parse()?)
}

/// An argument that is known to hold exactly one puzzle.
pub(crate) struct Source {
    pub(crate) text: String,
    pub(crate) record: Record,
}

impl Source {
    /// Takes a string as it is, and anything else as its JSON.
    pub(crate) fn of(puzzle: &JsValue) -> Result<Self> {
        Self::new(js::text_of(puzzle, "the puzzle")?)
    }

    pub(crate) fn new(text: String) -> Result<Self> {
        Self::read(text, &ReadOptions::new())
    }

    pub(crate) fn read(text: String, options: &ReadOptions) -> Result<Self> {
        let records = Reader::new(text.as_bytes(), options).take(2);
        let records = records.map(|record| record.map_err(|error| placed(&error)));
        match <[Record; 1]>::try_from(records.collect::<Result<Vec<_>>>()?) {
            Ok([record]) => Ok(Self { text, record }),
            Err(records) if records.is_empty() => Err(nothing_to_read()),
            Err(_) => Err(js::error("the text has several puzzles: take them apart with read()")),
        }
    }
}

/// What the options say about a text.
pub(crate) fn read_options(options: &Options<'_>) -> Result<ReadOptions> {
    let mut reading = ReadOptions::new().variants(options.variants()?);
    if let Some(format) = options.parse("from")? {
        reading = reading.format(format);
    }
    if let Some(shape) = options.boxes()? {
        reading = reading.boxes(shape);
    }
    if let Some(regions) = options.regions()? {
        reading = reading.regions(regions);
    }
    if let Some(symbols) = options.parse("symbols")? {
        reading = reading.symbols(symbols);
    }
    Ok(reading)
}

fn with_stated_solution(record: &Record) -> Report<'_> {
    match record.solution() {
        Some(solution) => Report::of(record).detail("solution", solution),
        None => Report::of(record),
    }
}

fn placed(error: &Error) -> JsError {
    match error.line() {
        Some(line) => js::error(format_args!("line {line}: {error}")),
        None => js::error(error),
    }
}

fn nothing_to_read() -> JsError {
    js::error("no puzzle found: the text is empty")
}
