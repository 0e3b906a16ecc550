//! The object of options that ends a call.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use sudoku_grid::{BoxShape, Limits, Regions, Variants};
use wasm_bindgen::{JsError, JsValue};

use crate::argument::Argument;
use crate::{Result, js};

/// Options by name. Each error names its option, and a misspelt one is never passed over.
pub(crate) struct Options<'a>(Option<&'a JsValue>);

impl<'a> Options<'a> {
    pub(crate) fn new(object: &'a JsValue, known: &[&str]) -> Result<Self> {
        if object.is_null_or_undefined() {
            return Ok(Self(None));
        }
        if !object.is_object() || object.is_array() {
            return Err(js::error("the options must be an object"));
        }
        if let Some(stranger) = js::keys(object).iter().find(|name| !known.contains(&name.as_str()))
        {
            let known = known.join(", ");
            return Err(js::error(format_args!(
                "{stranger:?} is not an option: choose from {known}"
            )));
        }
        Ok(Self(Some(object)))
    }

    /// An option that is `undefined` or `null` is not given.
    pub(crate) fn get<T: Argument>(&self, name: &str) -> Result<Option<T>> {
        let value = self.0.map(|object| js::get(object, name));
        value
            .filter(|value| !value.is_null_or_undefined())
            .map(|it| T::named(name, &it))
            .transpose()
    }

    pub(crate) fn flag(&self, name: &str) -> Result<bool> {
        Ok(self.get(name)?.unwrap_or(false))
    }

    /// Something that is given by its name.
    pub(crate) fn parse<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>> {
        self.get::<String>(name)?.map(|text| text.parse().map_err(blame(name))).transpose()
    }

    /// A puzzle, as the text that [`Source`](crate::text::Source) reads.
    pub(crate) fn puzzle(&self, name: &str) -> Result<Option<String>> {
        self.get(name)?.map(|puzzle| js::text_of(&puzzle, name)).transpose()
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

    pub(crate) fn limits(&self) -> Result<Limits> {
        let limit: Option<Duration> = self.get("timeLimit")?;
        Ok(limit.map_or_else(Limits::none, |limit| Limits::none().time(limit, js::clock)))
    }
}

pub(crate) fn blame<E: Display>(name: &str) -> impl Fn(E) -> JsError {
    move |cause| js::error(format_args!("{name}: {cause}"))
}
