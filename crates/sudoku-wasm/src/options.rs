//! The object of options that ends a call.

use std::fmt::Display;
use std::str::FromStr;

use sudoku_toolkit::{BoxShape, ReadOptions, Regions, SearchOptions, Symbols};
use sudoku_toolkit::{GridRules, Scale, ScaleChoice, Variants};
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
        if !object.is_object() || js::is_list(object) {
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

    /// Something that is given by its name.
    pub(crate) fn parse<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>> {
        self.get::<String>(name)?.map(|text| text.parse().map_err(blame(name))).transpose()
    }

    pub(crate) fn boxes(&self) -> Result<Option<BoxShape>> {
        let shape = |[rows, columns]: [usize; 2]| BoxShape::new(rows, columns);
        self.get("box")?.map(shape).transpose().map_err(blame("box"))
    }

    pub(crate) fn regions(&self) -> Result<Option<Regions>> {
        let regions = |numbers: Vec<usize>| Regions::from_labels(&numbers);
        self.get("regions")?.map(regions).transpose().map_err(blame("regions"))
    }

    /// Houses and constraints without cells, or for `generate` kinds of constraint to make.
    pub(crate) fn rules<T: FromStr<Err: Display>>(&self) -> Result<T> {
        let names: Vec<String> = self.get("rules")?.unwrap_or_default();
        names.join(",").parse().map_err(blame("rules"))
    }

    /// An alphabet, or the list that `inspect` gives.
    fn symbols(&self) -> Result<Option<Symbols>> {
        let Ok(Some(list)) = self.get::<Vec<String>>("symbols") else {
            return self.parse("symbols");
        };
        let is_decimal = (1u8..=u8::MAX).zip(&list).all(|(value, it)| *it == value.to_string());
        let symbols = if is_decimal { Ok(Symbols::decimal()) } else { list.concat().parse() };
        symbols.map(Some).map_err(blame("symbols"))
    }

    /// What the options say about a text.
    pub(crate) fn reading(&self) -> Result<ReadOptions> {
        let GridRules { variants, constraints } = self.rules()?;
        Ok(self.reading_under(variants)?.constraints(constraints))
    }

    pub(crate) fn reading_under(&self, variants: Variants) -> Result<ReadOptions> {
        Ok(ReadOptions::new()
            .variants(variants)
            .with(self.parse("from")?, ReadOptions::format)
            .with(self.boxes()?, ReadOptions::boxes)
            .with(self.regions()?, ReadOptions::regions)
            .with(self.symbols()?, ReadOptions::symbols))
    }

    /// The `scale`, with its `techniques` less those of `without`.
    pub(crate) fn scale_or(&self, default: ScaleChoice) -> Result<ScaleChoice> {
        let all = self.parse::<Scale>("scale")?.map_or(default, ScaleChoice::from);
        let only = match self.get::<Vec<String>>("techniques")? {
            Some(names) if names.is_empty() => all.none(),
            Some(names) => all.techniques(&names.join(",")).map_err(blame("techniques"))?,
            None => all,
        };
        let without = self.get::<Vec<String>>("without")?.unwrap_or_default();
        without.iter().try_fold(only, |rest, name| rest.without(name)).map_err(blame("without"))
    }

    pub(crate) fn search(&self) -> Result<SearchOptions> {
        let search = SearchOptions::new().clock(js::clock);
        Ok(search.with(self.get("timeLimit")?, SearchOptions::time_limit))
    }
}

/// Calls a builder's method only for an option that was given, so the toolkit's defaults hold.
pub(crate) trait With: Sized {
    fn with<T>(self, option: Option<T>, set: impl FnOnce(Self, T) -> Self) -> Self {
        match option {
            Some(value) => set(self, value),
            None => self,
        }
    }
}

impl<Builder> With for Builder {}

pub(crate) fn blame<E: Display>(name: &str) -> impl Fn(E) -> JsError {
    move |cause| js::error(format_args!("{name}: {cause}"))
}
