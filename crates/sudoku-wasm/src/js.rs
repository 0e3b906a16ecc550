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

    #[wasm_bindgen(js_namespace = Reflect)]
    pub(crate) fn get(object: &JsValue, name: &str) -> JsValue;

    #[wasm_bindgen(js_namespace = Object)]
    pub(crate) fn keys(object: &JsValue) -> Vec<String>;

    #[wasm_bindgen(js_namespace = Array, js_name = from)]
    pub(crate) fn elements(list: &JsValue) -> Vec<JsValue>;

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
    Duration::from_micros((now() * 1000.0) as u64)
}

/// A string as it is, and anything else as its JSON. An error calls the value `what`.
pub(crate) fn text_of(value: &JsValue, what: &str) -> Result<String> {
    match value.as_string().map_or_else(|| stringify(value), |text| Ok(Some(text))) {
        Ok(Some(text)) => Ok(text),
        Ok(None) => Err(error(format_args!("{what} is missing"))),
        Err(cause) => Err(error(format_args!("{what} must be plain data: {}", spell(&cause)))),
    }
}

/// The value for a message, in which a string or a list must not pass for a number.
pub(crate) fn quote(value: &JsValue) -> String {
    let json = stringify(value).ok().flatten().filter(|_| value.as_f64().is_none());
    json.unwrap_or_else(|| spell(value))
}

pub(crate) fn object(members: &[(&str, JsValue)]) -> JsValue {
    let object = parse("{}");
    members.iter().for_each(|(name, value)| set(&object, name, value.clone()));
    object
}

pub(crate) fn list(elements: impl Iterator<Item = impl Into<JsValue>>) -> JsValue {
    elements.map(Into::into).collect::<Vec<JsValue>>().into()
}

pub(crate) fn from_report(report: &Report<'_>) -> Result {
    Ok(parse(&written(report, Format::Json)?))
}

pub(crate) fn written(report: &Report<'_>, format: Format) -> Result<String> {
    let mut writer = Writer::new(Vec::new(), &WriteOptions::new(format));
    writer.write(report)?;
    Ok(String::from_utf8(writer.finish()?)?)
}
