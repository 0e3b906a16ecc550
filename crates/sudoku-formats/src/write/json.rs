//! JSON Lines.

use std::io::Write;

use serde::Serialize;
use sudoku_grid::{Grid, Symbols};

use super::report::{Content, Report};
use super::stated::{Fields, Stated};
use crate::error::Error;
use crate::names::simplify;
use crate::record::Record;
use crate::settings::SETTINGS;
use crate::syntax::json::Members;
use crate::unreadable::Unreadable;

/// An object that is being written. A name that it has already is left out.
struct Object<'a> {
    out: &'a mut Vec<u8>,
    names: Vec<&'a str>,
}

impl<'a> Object<'a> {
    fn new(out: &'a mut Vec<u8>) -> Self {
        Self { out, names: Vec::with_capacity(8) }
    }

    /// Starts a member, and returns where its value goes.
    fn name(&mut self, name: &'a str) -> Result<&mut Vec<u8>, Error> {
        self.out.push(if self.names.is_empty() { b'{' } else { b',' });
        self.names.push(name);
        serialize(self.out, name)?;
        self.out.push(b':');
        Ok(self.out)
    }

    fn add(&mut self, name: &'a str, value: impl Serialize) -> Result<(), Error> {
        serialize(self.name(name)?, value)
    }

    /// Adds members whose values are JSON already.
    fn add_all(&mut self, fields: &'a Fields) -> Result<(), Error> {
        fields
            .iter()
            .try_for_each(|(name, json)| Ok(self.name(name)?.write_all(json.as_bytes())?))
    }

    /// Ends it with those of a record's own members that nothing has replaced.
    fn end(mut self, own: &'a [(String, String)]) -> Result<(), Error> {
        let ours = self.names.len();
        for (name, value) in own {
            // The reader takes `Box` for `box`, and our symbols are those of the output.
            let is_setting = SETTINGS.iter().find(|it| it.name.eq_ignore_ascii_case(name));
            let own_name = is_setting.map_or(name.as_str(), |setting| setting.name);
            // A scale's name is that of its version, and goes with it.
            let own_name = if own_name == "scale_name" { "scale" } else { own_name };
            if own_name != "symbols"
                && ![own_name, name].iter().any(|it| self.names[..ours].contains(it))
            {
                self.name(name)?.extend_from_slice(value.as_bytes());
            }
        }
        Ok(self.out.write_all(b"}\n")?)
    }
}

pub(super) fn report(
    out: &mut Vec<u8>,
    report: &Report<'_>,
    symbols: &Symbols,
    stated: &mut Stated,
) -> Result<(), Error> {
    let (mut object, puzzle) = (Object::new(out), report.puzzle);
    object.add("size", puzzle.size().get())?;
    object.add_all(stated.in_json(puzzle, symbols))?;
    cells(object.name("puzzle")?, puzzle.givens())?;
    for (name, value) in report.named_values() {
        match &value.0 {
            Content::Text(text) => object.add(name, text)?,
            Content::Json(json) => object.name(name)?.extend_from_slice(json.as_bytes()),
            Content::Grid(grid) => cells(object.name(name)?, grid)?,
        }
    }
    object.end(report.record.map_or(&[], |record| &record.members))
}

/// A record's own members, and then the settings that they do not state, or not in full.
pub(super) fn amended(
    out: &mut Vec<u8>,
    members: &Members<'_>,
    record: &Record,
    unstated: &[&str],
) -> Result<(), Error> {
    let mut stated = Stated::default();
    let all = stated.in_json(&record.puzzle, &record.symbols);
    let added = unstated.iter().flat_map(|&name| all.iter().find(|it| it.0 == name));
    let (added, mut object) = (Vec::from_iter(added.cloned()), Object::new(out));
    for (name, value) in members.iter().filter(|(name, _)| !unstated.contains(&&*simplify(name))) {
        object.name(name)?.extend_from_slice(value.on_one_line().as_bytes());
    }
    object.add_all(&added)?;
    object.end(&[])
}

pub(super) fn unreadable(out: &mut Vec<u8>, unreadable: &Unreadable) -> Result<(), Error> {
    let mut object = Object::new(out);
    object.add("status", "unreadable")?;
    object.add("line", unreadable.line())?;
    object.add("cause", unreadable.cause())?;
    object.add("text", unreadable.text())?;
    object.end(&unreadable.members)
}

fn serialize(out: &mut Vec<u8>, value: impl Serialize) -> Result<(), Error> {
    serde_json::to_writer(out, &value).map_err(|error| Error::Io(error.into()))
}

fn cells(out: &mut Vec<u8>, grid: &Grid) -> Result<(), Error> {
    if grid.size().get() > 9 {
        return serialize(out, grid.as_values());
    }
    // Each cell takes two bytes, so the whole list is filled in without a branch.
    let start = out.len();
    out.resize(start + 2 * grid.size().cell_count(), b',');
    for (pair, value) in out[start..].as_chunks_mut::<2>().0.iter_mut().zip(grid.as_values()) {
        *pair = [b',', b'0' + value];
    }
    out[start] = b'[';
    Ok(out.write_all(b"]")?)
}
