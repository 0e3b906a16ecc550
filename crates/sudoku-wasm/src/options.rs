//! The object of options that ends a call.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use sudoku_grid::{BoxShape, Limits, Regions, Variants};
use wasm_bindgen::{JsError, JsValue};

use crate::{Result, js};

/// Options by name. Each error names its option, and a misspelt one is never passed over.
pub(crate) struct Options(Map<String, Value>);

impl Options {
    pub(crate) fn new(object: &JsValue, known: &[&str]) -> Result<Self> {
        if object.is_null_or_undefined() {
            return Ok(Self(Map::new()));
        }
        let Value::Object(given) = js::json_of(object, "the object of options")?.parse()? else {
            return Err(js::error("the options must be an object"));
        };
        if let Some(stranger) = given.keys().find(|name| !known.contains(&name.as_str())) {
            let known = known.join(", ");
            return Err(js::error(format_args!(
                "{stranger:?} is not an option: choose from {known}"
            )));
        }
        Ok(Self(given))
    }

    /// A number or a list.
    pub(crate) fn get<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        self.0.get(name).map(T::deserialize).transpose().map_err(blame(name))
    }

    pub(crate) fn flag(&self, name: &str) -> Result<bool> {
        Ok(self.get(name)?.unwrap_or(false))
    }

    /// Something that is given by its name.
    pub(crate) fn parse<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>> {
        self.get::<String>(name)?.map(|text| text.parse().map_err(blame(name))).transpose()
    }

    /// A puzzle, as the text that [`Source`](crate::text::Source) reads.
    pub(crate) fn puzzle(&self, name: &str) -> Option<String> {
        let value = self.0.get(name)?;
        Some(value.as_str().map_or_else(|| value.to_string(), str::to_owned))
    }

    pub(crate) fn boxes(&self) -> Result<Option<BoxShape>> {
        let shape = |[rows, columns]: [usize; 2]| BoxShape::new(rows, columns);
        self.get("box")?.map(shape).transpose().map_err(blame("box"))
    }

    pub(crate) fn regions(&self) -> Result<Option<Regions>> {
        let regions = |numbers: Vec<usize>| Regions::from_labels(&numbers);
        self.get("regions")?.map(regions).transpose().map_err(blame("regions"))
    }

    pub(crate) fn variants(&self) -> Result<Variants> {
        let names: Vec<String> = self.get("rules")?.unwrap_or_default();
        names.join(",").parse().map_err(blame("rules"))
    }

    /// The `timeLimit`, in seconds.
    pub(crate) fn time_limit(&self) -> Result<Option<Duration>> {
        let seconds = self.get("timeLimit")?;
        seconds.map(Duration::try_from_secs_f64).transpose().map_err(blame("timeLimit"))
    }

    pub(crate) fn limits(&self) -> Result<Limits> {
        Ok(self
            .time_limit()?
            .map_or_else(Limits::none, |limit| Limits::none().time(limit, js::clock)))
    }
}

pub(crate) fn blame<E: Display>(name: &str) -> impl Fn(E) -> JsError {
    move |cause| js::error(format_args!("{name}: {cause}"))
}
