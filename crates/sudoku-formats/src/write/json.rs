//! JSON Lines.

use std::borrow::Cow;
use std::io::{self, Write};

use sudoku_grid::{Digit, Grid, Rules, Symbols};

use super::Report;
use super::report::Content;
use crate::read::json::Value;
use crate::read::names;
use crate::{Error, Record, Unreadable};

pub(super) fn report(
    out: &mut Vec<u8>,
    report: &Report<'_>,
    symbols: &Symbols,
) -> Result<(), Error> {
    let puzzle = report.puzzle;
    out.extend_from_slice(b"{\"size\":");
    small_number(out, puzzle.size().get() as u8)?;
    settings(out, puzzle.rules(), symbols, |_| true)?;
    if let Some(candidates) = puzzle.restrictions() {
        array(member(out, "candidates")?, candidates.iter(), |out, (_, digits)| {
            array(out, digits.iter().map(Digit::value), small_number)
        })?;
    }
    cells(member(out, "puzzle")?, puzzle.givens())?;
    for (name, value) in report.named_values() {
        let out = member(out, name)?;
        match &value.0 {
            Content::Text(text) => string(out, text)?,
            Content::Json(json) => out.extend_from_slice(json.as_bytes()),
            Content::Grid(grid) => cells(out, grid)?,
        }
    }
    Ok(out.write_all(b"}\n")?)
}

/// A record's own members, and then the settings that they do not state, or not in full.
pub(super) fn amended(
    out: &mut Vec<u8>,
    members: &[(Cow<'_, str>, Value<'_>)],
    record: &Record,
    is_unstated: impl Fn(&str) -> bool,
) -> Result<(), Error> {
    let start = out.len();
    for (name, value) in members.iter().filter(|(name, _)| !is_unstated(&names::simplify(name))) {
        member(out, name)?.extend_from_slice(on_one_line(*value).as_bytes());
    }
    settings(out, record.puzzle.rules(), &record.symbols, is_unstated)?;
    // The first member follows no other.
    out[start] = b'{';
    Ok(out.write_all(b"}\n")?)
}

/// No string holds a line end, so the space around one means nothing.
pub(super) fn on_one_line(value: Value<'_>) -> String {
    Vec::from_iter(value.text().split(['\n', '\r']).map(str::trim_ascii)).concat()
}

fn settings(
    out: &mut Vec<u8>,
    rules: &Rules,
    symbols: &Symbols,
    is_wanted: impl Fn(&str) -> bool,
) -> io::Result<()> {
    let size = rules.size();
    if let Some(shape) = rules.box_shape().filter(|_| is_wanted("box")) {
        let sides = [shape.rows() as u8, shape.columns() as u8];
        array(member(out, "box")?, sides.into_iter(), small_number)?;
    }
    if !rules.variants().is_empty() && is_wanted("rules") {
        array(member(out, "rules")?, rules.variants().names(), string)?;
    }
    if let Some(regions) = rules.regions().filter(|_| is_wanted("regions")) {
        let numbers = size.cells().map(|cell| regions.region_of(cell) as u8 + 1);
        array(member(out, "regions")?, numbers, small_number)?;
    }
    if !symbols.is_standard(size) && is_wanted("symbols") {
        string(member(out, "symbols")?, &symbols.to_string())?;
    }
    Ok(())
}

pub(super) fn unreadable(out: &mut Vec<u8>, unreadable: &Unreadable) -> Result<(), Error> {
    write!(out, "{{\"status\":\"unreadable\",\"line\":{}", unreadable.line())?;
    string(member(out, "cause")?, unreadable.cause())?;
    string(member(out, "text")?, unreadable.text())?;
    Ok(writeln!(out, "}}")?)
}

/// Starts a member that follows another.
fn member<'a>(out: &'a mut Vec<u8>, name: &str) -> io::Result<&'a mut Vec<u8>> {
    out.push(b',');
    string(out, name)?;
    out.push(b':');
    Ok(out)
}

fn string(out: &mut Vec<u8>, text: &str) -> io::Result<()> {
    Ok(serde_json::to_writer(out, text)?)
}

fn cells(out: &mut Vec<u8>, grid: &Grid) -> io::Result<()> {
    if grid.size().get() > 9 {
        return array(out, grid.values(), small_number);
    }
    // Each cell takes two bytes, so the whole list is filled in without a branch.
    let start = out.len();
    out.resize(start + 2 * grid.size().cell_count(), b',');
    for (pair, value) in out[start..].as_chunks_mut::<2>().0.iter_mut().zip(grid.as_values()) {
        *pair = [b',', b'0' + value];
    }
    out[start] = b'[';
    out.write_all(b"]")
}

/// A number below 100. Grids are mostly these, and `write!` would take ten times as long.
fn small_number(out: &mut Vec<u8>, number: u8) -> io::Result<()> {
    if number >= 10 {
        out.push(b'0' + number / 10);
    }
    out.push(b'0' + number % 10);
    Ok(())
}

fn array<T>(
    out: &mut Vec<u8>,
    items: impl Iterator<Item = T>,
    write_item: impl Fn(&mut Vec<u8>, T) -> io::Result<()>,
) -> io::Result<()> {
    out.push(b'[');
    for (index, item) in items.enumerate() {
        if index > 0 {
            out.push(b',');
        }
        write_item(out, item)?;
    }
    out.push(b']');
    Ok(())
}
