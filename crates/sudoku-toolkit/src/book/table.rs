//! The tables and values of a plan, each of which knows its line and key.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::error::Error;

/// Some eighty pages of prose. All of it is measured before a fault of the layout can show.
const MOST_BYTES: usize = 250_000;

/// Where something stands in a plan.
#[derive(Clone, Debug)]
pub(super) struct Place {
    pub(super) line: usize,
    key: String,
}

impl Place {
    fn new(line_ends: &[usize], offset: usize, key: &str) -> Self {
        let line = 1 + line_ends.partition_point(|&end| end < offset);
        Self { line, key: key.to_owned() }
    }

    pub(super) fn fault(&self, cause: impl Display) -> Error {
        Error::Plan { line: self.line, key: self.key.clone(), cause: cause.to_string() }
    }
}

pub(super) fn line_ends(plan: &str) -> Vec<usize> {
    plan.match_indices('\n').map(|(offset, _)| offset).collect()
}

pub(super) fn parse(plan: &str) -> Result<DeTable<'_>, Error> {
    if plan.len() > MOST_BYTES {
        let line = 1 + plan.bytes().take(MOST_BYTES).filter(|&byte| byte == b'\n').count();
        let cause = format!("the plan is longer than the limit of {} kB", MOST_BYTES / 1000);
        return Err(Place { line, key: String::new() }.fault(cause));
    }
    DeTable::parse(plan).map(Spanned::into_inner).map_err(|error| {
        let place = Place::new(&line_ends(plan), error.span().unwrap_or_default().start, "");
        let line = plan.lines().nth(place.line - 1).unwrap_or_default();
        let (key, value) = line.split_once('=').unwrap_or_default();
        let cause = usual_slip(value.trim(), error.message()).unwrap_or(error.message());
        Place { key: key.trim().to_owned(), ..place }.fault(cause)
    })
}

/// Plainer words for what a word processor or Windows brings into a value.
fn usual_slip(value: &str, complaint: &str) -> Option<&'static str> {
    if value.starts_with(['“', '„', '‘', '«']) {
        return Some("use straight quotes, as in \"text\"");
    }
    let is_escape = complaint.contains("escape") || complaint.contains("unicode");
    is_escape.then_some("write a backslash twice, or in a file's name use /")
}

pub(super) struct Table<'a> {
    line_ends: &'a [usize],
    entries: &'a DeTable<'a>,
    pub(super) place: Place,
}

impl<'a> Table<'a> {
    pub(super) fn root(line_ends: &'a [usize], entries: &'a DeTable<'a>) -> Self {
        Self { line_ends, entries, place: Place::new(line_ends, 0, "") }
    }

    /// In the order of the plan.
    pub(super) fn values(&self) -> impl Iterator<Item = Value<'a>> {
        let mut entries = Vec::from_iter(self.entries);
        entries.sort_by_key(|(key, _)| key.span().start);
        entries.into_iter().map(|(key, value)| Value {
            line_ends: self.line_ends,
            key: key.get_ref(),
            offset: key.span().start,
            value: value.get_ref(),
        })
    }

    /// Refuses any other key. `owner` is what messages call the table.
    pub(super) fn allow(&self, owner: &str, keys: &[&str]) -> Result<(), Error> {
        let Some(value) = self.values().find(|value| !keys.contains(&value.key)) else {
            return Ok(());
        };
        let is_root = self.place.key.is_empty();
        let more = if is_root { "" } else { ". Keys of the whole book go above the first bracket" };
        Err(value.fault(format!("{owner} has no such key: use {}{more}", keys.join(", "))))
    }

    pub(super) fn get(&self, key: &str) -> Option<Value<'a>> {
        self.values().find(|value| value.key == key)
    }

    pub(super) fn need(&self, key: &str) -> Result<Value<'a>, Error> {
        self.get(key).ok_or_else(|| self.missing(key).fault("it is missing"))
    }

    /// The place for a key that the table lacks.
    pub(super) fn missing(&self, key: &str) -> Place {
        Place { key: key.to_owned(), ..self.place }
    }

    /// The value of a key as `read` takes it, if the key is there.
    pub(super) fn read<T>(
        &self,
        key: &str,
        read: impl FnOnce(Value<'a>) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        self.get(key).map(read).transpose()
    }

    /// That of the key, or of the table if the key is not there.
    pub(super) fn place_of(&self, key: &str) -> Place {
        self.get(key).map_or_else(|| self.place.clone(), Value::place)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    line_ends: &'a [usize],
    pub(super) key: &'a str,
    offset: usize,
    value: &'a DeValue<'a>,
}

impl<'a> Value<'a> {
    pub(super) fn place(self) -> Place {
        Place::new(self.line_ends, self.offset, self.key)
    }

    pub(super) fn fault(self, cause: impl Display) -> Error {
        self.place().fault(cause)
    }

    pub(super) fn text(self) -> Result<&'a str, Error> {
        self.value.as_str().ok_or_else(|| self.fault("give a text in quotes"))
    }

    pub(super) fn flag(self) -> Result<bool, Error> {
        self.value.as_bool().ok_or_else(|| self.fault("give true or false, without quotes"))
    }

    /// Reads a text or a number as it is written.
    pub(super) fn parse<T: FromStr<Err: Display>>(self) -> Result<T, Error> {
        let written = match self.value {
            DeValue::Integer(number) => number.to_string(),
            DeValue::Float(number) => number.to_string(),
            _ => self.text()?.to_owned(),
        };
        written.parse().map_err(|error| self.fault(error))
    }

    pub(super) fn whole(self, range: RangeInclusive<u32>) -> Result<u32, Error> {
        self.within(range, "a whole number")
    }

    pub(super) fn points(self, range: RangeInclusive<f32>) -> Result<f32, Error> {
        self.within(range, "a number of points")
    }

    pub(super) fn millimetres(self, range: RangeInclusive<f32>) -> Result<f32, Error> {
        self.within(range, "a number of millimetres")
    }

    fn within<T>(self, range: RangeInclusive<T>, what: &str) -> Result<T, Error>
    where
        T: FromStr<Err: Display> + PartialOrd + Display,
    {
        let number = self.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            self.fault(format!("give {what} from {} to {}", range.start(), range.end()))
        })
    }

    /// The items of a list. Any other value is a list of one.
    pub(super) fn items(self) -> Vec<Self> {
        let item = |it: &'a Spanned<DeValue<'a>>| Self {
            offset: it.span().start,
            value: it.get_ref(),
            ..self
        };
        self.value.as_array().map_or_else(|| vec![self], |items| items.iter().map(item).collect())
    }

    /// From `[least, most]`, or from one value.
    pub(super) fn range<T: FromStr<Err: Display> + PartialOrd>(
        self,
    ) -> Result<RangeInclusive<T>, Error> {
        let ends = match self.items()[..] {
            [least, most] => least.parse().ok().zip(most.parse().ok()),
            [only] => only.parse().ok().zip(only.parse().ok()),
            _ => None,
        };
        let range = ends.map(|(least, most)| least..=most).filter(|range| !range.is_empty());
        range.ok_or_else(|| self.fault("give two numbers as [least, most], or one"))
    }

    pub(super) fn table(self) -> Result<Table<'a>, Error> {
        let entries = self.value.as_table();
        let entries =
            entries.ok_or_else(|| self.fault("write it in brackets, with its keys under it"))?;
        Ok(Table { line_ends: self.line_ends, entries, place: self.place() })
    }
}
