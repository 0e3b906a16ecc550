//! The little that is needed of JavaScript.

use std::fmt::Display;
use std::time::Duration;

use sudoku_formats::{Format, Report, WriteOptions, Writer};
use wasm_bindgen::prelude::*;

use crate::Result;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON)]
    pub(crate) fn parse(json: &str) -> JsValue;

    #[wasm_bindgen(js_namespace = JSON, catch)]
    fn stringify(value: &JsValue) -> std::result::Result<Option<String>, JsValue>;

    #[wasm_bindgen(js_namespace = Reflect)]
    pub(crate) fn set(object: &JsValue, name: &str, value: JsValue);

    /// The value as JavaScript would print it.
    #[wasm_bindgen(js_name = String)]
    pub(crate) fn spell(value: &JsValue) -> String;

    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

pub(crate) fn error(message: impl Display) -> JsError {
    JsError::new(&message.to_string())
}

/// The time since some moment.
pub(crate) fn clock() -> Duration {
    Duration::from_secs_f64(now() / 1000.0)
}

/// The JSON of an argument, which an error calls `what`.
pub(crate) fn json_of(value: &JsValue, what: &str) -> Result<String> {
    match stringify(value) {
        Ok(Some(json)) => Ok(json),
        Ok(None) => Err(error(format_args!("{what} is missing"))),
        Err(cause) => Err(error(format_args!("{what} must be plain data: {}", spell(&cause)))),
    }
}

pub(crate) fn from_json(value: &serde_json::Value) -> JsValue {
    parse(&value.to_string())
}

pub(crate) fn from_report(report: &Report<'_>) -> Result {
    Ok(parse(&written(report, Format::Json)?))
}

pub(crate) fn written(report: &Report<'_>, format: Format) -> Result<String> {
    let mut writer = Writer::new(Vec::new(), &WriteOptions::new(format));
    writer.write(report)?;
    Ok(String::from_utf8(writer.finish()?)?)
}
