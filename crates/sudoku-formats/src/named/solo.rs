//! Game IDs and saves of Solo, from Simon Tatham's Portable Puzzle Collection.
//!
//! An ID is `PARAMETERS:GIVENS`, with `,BORDERS` for a jigsaw and then `,BORDERS,TOTALS` for a
//! killer. In the givens and totals, a number is a value, a letter is a run of 1 to 26 blanks, and
//! `_` divides two numbers. Borders go through the [`edges`] and give the length of each run of open
//! ones: `_` for none, `a` to `y` for 1 to 25, each followed by a wall, and `z` for a long run that
//! goes on.

use std::iter;

use sudoku_grid::{BoxShape, Cell, ConstraintKind, Grid, Regions, Rules, Size, Variants};

use crate::cages::{self, CageMap};
use crate::fault::Fault;
use crate::geometry::{edges, patches};
use crate::puzzle::draft::{Draft, Parsed};
use crate::settings::Settings;

/// The largest side that Solo plays.
const LARGEST: usize = 31;
const LARGEST_KILLER: usize = 9;
/// The open edges that Solo reads `z` as. Some of its releases write that letter for one fewer.
const LONG_RUN: usize = 26;
/// What may follow the size, the longer of two that start alike first: diagonals, a jigsaw, a killer,
/// and the symmetries and levels, which are no rules.
const FLAGS: &str = "x j k r2 r4 md2 md4 m2 m4 m8 a dt db di da de du";

fn bad(part: &'static str) -> Fault {
    Fault::BadPart { part, format: "Solo game" }
}

/// A save has lines of `KEY     :LENGTH:VALUE`, two of which make the game's ID.
pub(super) fn read_save(text: &str) -> Parsed {
    let value = |key: &str| {
        let (_, rest) =
            text.lines().filter_map(|it| it.split_once(':')).find(|it| it.0.trim() == key)?;
        let (length, value) = rest.split_once(':')?;
        Some(value.trim()).filter(|value| length.parse() == Ok(value.len()))
    };
    if value("GAME") != Some("Solo") {
        return Err(Fault::BadPart { part: "game, which must be Solo,", format: "save" });
    }
    let parameters = value("CPARAMS").or(value("PARAMS")).ok_or(bad("parameters"))?;
    let description = value("DESC").ok_or(bad("description"))?;
    read(&format!("{parameters}:{description}")).unwrap_or(Err(bad("description")))
}

pub(super) fn read(id: &str) -> Option<Parsed> {
    let (parameters, description) = id.split_once([':', '#'])?;
    let (side, rest) = leading_number(parameters)?;
    let (box_width, flags) = match rest.strip_prefix('x').and_then(leading_number) {
        Some((width, flags)) => (Some(width), flags),
        None => (None, rest.contains('j').then_some(rest)?),
    };
    if !flags.chars().all(|flag| flag.is_ascii_alphanumeric()) {
        return None;
    }
    if id[parameters.len()..].starts_with('#') {
        return Some(Err(Fault::SoloSeed));
    }
    let is_described = description.contains(|c: char| c.is_ascii_lowercase() || c == '_');
    (is_described && !description.contains('.')).then(|| game(side, box_width, flags, description))
}

fn game(side: usize, box_width: Option<usize>, flags: &str, description: &str) -> Parsed {
    let mut unknown = flags;
    while let Some(rest) = FLAGS.split(' ').find_map(|flag| unknown.strip_prefix(flag)) {
        unknown = rest;
    }
    if !unknown.is_empty() {
        return Err(Fault::UnknownRule(unknown.into()));
    }
    let size = Size::new(side.saturating_mul(box_width.unwrap_or(1)))?;
    let mut settings = Settings::default();
    settings.variants.set(Variants::DIAGONAL, flags.contains('x'));
    let mut parts = description.split(',');
    let mut part = |name| parts.next().ok_or(bad(name));
    let values = parse_values(part("givens")?).ok_or(bad("givens"))?;
    if values.len() != size.cell_count() {
        return Err(Fault::cell_count(values.len(), Some(size)));
    }
    match box_width {
        Some(width) if width > 1 && !flags.contains('j') => {
            settings.boxes = Some(BoxShape::new(side, width)?);
        }
        _ => settings.regions = Some(parse_regions(part("borders")?, size)?),
    }
    if flags.contains('k') {
        let open = parse_borders(part("cages")?, size).ok_or(bad("cages"))?;
        let totals = parse_values(part("totals")?).filter(|it| it.len() == size.cell_count());
        let total = |value: u8| (value > 0).then_some(value.into());
        let totals = Vec::from_iter(totals.ok_or(bad("totals"))?.into_iter().map(total));
        settings.constraints = cages::from_patches(size, &open, &totals, false)?;
    }
    match parts.next() {
        Some(_) => Err(bad("end")),
        None => Ok(Draft { settings, ..Draft::from_values(&values) }),
    }
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn parse_values(mut text: &str) -> Option<Vec<u8>> {
    let mut values = Vec::new();
    while !text.is_empty() && values.len() <= Size::MAX.cell_count() {
        if let Some((value, rest)) = leading_number(text) {
            values.push(u8::try_from(value).ok()?);
            text = rest;
        } else {
            values.extend(iter::repeat_n(0, run_length(text.as_bytes()[0])?));
            text = &text[1..];
        }
    }
    Some(values)
}

fn run_length(letter: u8) -> Option<usize> {
    match letter {
        b'_' => Some(0),
        b'a'..=b'z' => Some(usize::from(letter - b'a') + 1),
        _ => None,
    }
}

fn run_letter(length: usize) -> char {
    if length == 0 { '_' } else { char::from(b'a' + length as u8 - 1) }
}

fn parse_regions(borders: &str, size: Size) -> Result<Regions, Fault> {
    let open = parse_borders(borders, size).ok_or(bad("borders"))?;
    Ok(Regions::from_labels(&patches(size, &open))?)
}

/// The neighbours that have no wall between them.
fn parse_borders(borders: &str, size: Size) -> Option<Vec<[Cell; 2]>> {
    let edge_count = edges(size).count();
    let openings = |long_run| {
        let mut open = Vec::new();
        for letter in borders.bytes().take(edge_count + 2) {
            let length = run_length(letter)?;
            open.extend(iter::repeat_n(true, if letter == b'z' { long_run } else { length }));
            open.extend((letter != b'z').then_some(false));
        }
        // One last wall ends the last run.
        (open.len() == edge_count + 1).then_some(open)
    };
    let open = openings(LONG_RUN).or_else(|| openings(LONG_RUN - 1))?;
    Some(edges(size).zip(open).filter_map(|(pair, is_open)| is_open.then_some(pair)).collect())
}

/// The game ID, or else the thing that Solo has no words for.
pub(crate) fn spell(rules: &Rules, grid: &Grid) -> Result<String, String> {
    let size = rules.size();
    let unknown = rules.variants() - Variants::DIAGONAL - Variants::JIGSAW;
    if !unknown.is_empty() {
        return Err(format!("{unknown} rules"));
    }
    if size.get() > LARGEST {
        return Err(format!("a {size} grid"));
    }
    let diagonal = if rules.variants().contains(Variants::DIAGONAL) { "x" } else { "" };
    let givens = spell_values(grid.as_values());
    let cages = spell_cages(rules)?;
    let killer = if cages.is_empty() { "" } else { "k" };
    match (rules.box_shape(), rules.regions()) {
        (Some(shape), _) if shape.rows() > 1 && shape.columns() > 1 => {
            Ok(format!("{shape}{diagonal}{killer}:{givens}{cages}"))
        }
        (_, Some(regions)) => {
            let borders = spell_borders(size, &|a, b| regions.region_of(a) == regions.region_of(b));
            if parse_regions(&borders, size).is_err() {
                return Err("a region that is in several pieces".to_owned());
            }
            Ok(format!("{}j{diagonal}{killer}:{givens},{borders}{cages}", size.get()))
        }
        _ => Err("boxes that are one cell thick".to_owned()),
    }
}

/// What a killer adds to an ID, or nothing.
fn spell_cages(rules: &Rules) -> Result<String, String> {
    let (size, all, map) = (rules.size(), rules.constraints(), CageMap::of(rules));
    let other = all.iter().find(|it| it.kind() != ConstraintKind::CAGE);
    let what = match other {
        _ if all.is_empty() => return Ok(String::new()),
        Some(other) => &format!("{} constraints", other.kind()),
        None if size.get() > LARGEST_KILLER => "cages in a grid above 9x9",
        None if !map.others.is_empty() => "cages that overlap, lack a total or are in pieces",
        None if size.cells().any(|cell| map.cage_of(cell).is_none()) => "cells outside any cage",
        None if all.iter().any(|cage| cage.cells().len() == 1) => "a cage of one cell",
        None => {
            let borders = spell_borders(size, &|a, b| map.cage_of(a) == map.cage_of(b));
            let totals = Vec::from_iter(map.totals.iter().map(|it| it.unwrap_or(0) as u8));
            return Ok(format!(",{borders},{}", spell_values(&totals)));
        }
    };
    Err(what.to_owned())
}

fn spell_values(values: &[u8]) -> String {
    let mut text = String::new();
    for run in values.chunk_by(|&left, &right| (left == 0) == (right == 0)) {
        if run[0] == 0 {
            text.extend(run.chunks(26).map(|blanks| run_letter(blanks.len())));
        } else {
            text.push_str(&run.iter().map(u8::to_string).collect::<Vec<_>>().join("_"));
        }
    }
    text
}

fn spell_borders(size: Size, is_open: &dyn Fn(Cell, Cell) -> bool) -> String {
    let open: Vec<bool> = edges(size).map(|[one, other]| is_open(one, other)).collect();
    let mut text = String::new();
    for run in open.split(|&is_open| !is_open) {
        let long_runs = run.len() / LONG_RUN;
        text.extend(iter::repeat_n('z', long_runs));
        text.push(run_letter(run.len() - long_runs * LONG_RUN));
    }
    text
}
