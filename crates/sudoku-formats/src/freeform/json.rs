//! The shapes that one grid takes in JSON.

use std::borrow::Cow;

use super::field;
use crate::cells::normal::normalize;
use crate::cells::number::count;
use crate::cells::place::{self, Entry};
use crate::cells::reading::readings;
use crate::cells::token::{Token, count_strays, has_repeats, may_be_damaged_grid};
use crate::fault::{Fault, excerpt, usual};
use crate::limits::{FEWEST_CELLS, WIDEST_ROW};
use crate::names;
use crate::puzzle::draft::{Draft, Parsed};
use crate::settings::{self, Settings, rules};
use crate::syntax::json::Value;

/// The grid that a value is: a string, a list of cells or of rows, or a list of cells that say where
/// they stand. Under a usual name for a puzzle, nearly any of those counts; otherwise it must look
/// the part. `side` is the size that its record states.
pub(crate) fn grid(
    name: &str,
    value: Value<'_>,
    side: Option<usize>,
    around: &Settings,
) -> Option<Parsed> {
    let is_promised =
        names::promises_puzzle(name) && !name.ends_with('s') || matches!(name, "givens" | "cells");
    if let Some(text) = value.scalar() {
        return field::puzzle(&text, around)
            .filter(|it| it.is_ok() || is_promised || text.len() > WIDEST_ROW);
    }
    if let Some(values) = value.small_numbers() {
        return flat(Draft::from_values(&values), is_promised);
    }
    let elements =
        value.elements().filter(|it| (1..=2 * WIDEST_ROW * WIDEST_ROW).contains(&it.len()))?;
    // Moves and mistakes are lists of cells too.
    let may_be_sparse = name.is_empty()
        || names::puzzle_rank(name).is_some()
        || name.contains("given")
        || name == "data";
    let mut settings = Settings::default();
    if let Some(entries) = objects(value, &mut settings).or_else(|| triples(&elements)) {
        let is_placed = entries[0].position.is_some();
        if is_placed && !may_be_sparse && entries.len() < 81 {
            return None;
        }
        let values =
            place::values(&entries, side).map(|values| Draft::from_fields(&values, around));
        let draft = values.map(|draft| Draft { is_numeric: true, ..draft.under(&settings) });
        return draft
            .map_or_else(|fault| Some(Err(fault)), |it| flat(it, is_promised || is_placed));
    }
    let alphabet = around.masked_alphabet();
    let draft = |cells| Draft { is_numeric: !value.text().contains('"'), ..Draft::new(cells) };
    match cells(&elements, &alphabet) {
        Some(cells) => flat(draft(cells), is_promised),
        None => {
            let rows: Option<Vec<_>> = elements.iter().map(|&it| row(it, &alphabet)).collect();
            Some(nested(&rows?, is_promised)?.map(draft))
        }
    }
}

/// A grid, or the first of a list of them. Anything else is a fault if its name `is_promised`.
pub(crate) fn solution(value: Value<'_>, is_promised: bool, around: &Settings) -> Option<Parsed> {
    if let Some(text) = value.scalar() {
        return field::solution(&text, is_promised, around);
    }
    let members = || Some(value.members()?.into_iter().map(|(_, value)| value).collect());
    let found = grid("x", value, None, around).or_else(|| {
        let inner: Vec<_> = value.elements().or_else(members)?;
        let mut inner = inner.into_iter().filter(|it| it.text().len() > FEWEST_CELLS);
        inner.find_map(|it| solution(it, false, around))
    });
    let is_stated = is_promised && !rules::is_off(value.text());
    let fault = || Err(Fault::NotAGrid(excerpt(&value.on_one_line())));
    found.or_else(|| is_stated.then(|| grid("grid", value, None, around).unwrap_or_else(fault)))
}

fn flat(draft: Draft, is_promised: bool) -> Option<Parsed> {
    let (count, side) = (draft.cells.len(), draft.cells.len().isqrt());
    let is_grid = match count {
        0 => false,
        _ if is_promised => true,
        1..=WIDEST_ROW => {
            side >= 4 && side * side == count && count_strays(&draft.cells, side) == 0
        }
        _ => may_be_damaged_grid(&draft.cells),
    };
    is_grid.then_some(Ok(draft))
}

fn nested(rows: &[Vec<Token>], is_promised: bool) -> Option<Result<Vec<Token>, Fault>> {
    let (width, cells) = (usual(rows.iter().map(Vec::len))?, rows.concat());
    let side = width.isqrt();
    let are_small_puzzles = side >= 4
        && side * side == width
        && (rows.len() != width || rows.iter().any(|row| has_repeats(row)))
        && count_strays(&cells, side) == 0;
    let looks_the_part = rows.len() >= 4
        && rows.len().abs_diff(width) <= 1
        && count_strays(&cells, width) <= cells.len() / 10;
    if width > WIDEST_ROW || are_small_puzzles || !(is_promised || looks_the_part) {
        return None;
    }
    Some(match Fault::ragged(rows.iter().map(Vec::len)) {
        Some((_, fault)) => Err(fault),
        None if rows.len() != width => Err(Fault::RowCount { rows: rows.len(), width }),
        None => Ok(cells),
    })
}

fn row(value: Value<'_>, alphabet: &[char]) -> Option<Vec<Token>> {
    if !value.is_string() {
        return cells(&value.elements()?, alphabet);
    }
    let rows =
        readings(&normalize(&value.content(), alphabet)).into_iter().filter(|it| it.width() >= 4);
    Some(rows.min_by_key(|reading| reading.strays)?.cells)
}

/// Scalars. A few may be anything, so that the grid can name them.
fn cells(elements: &[Value<'_>], alphabet: &[char]) -> Option<Vec<Token>> {
    let cells: Vec<Token> = elements.iter().map(|&it| cell(it, alphabet)).collect::<Option<_>>()?;
    let foreign = cells.iter().filter(|cell| matches!(cell, Token::Foreign(_))).count();
    (4 * foreign <= cells.len()).then_some(cells)
}

/// `None` for a value so long that it may be a puzzle itself.
fn cell(value: Value<'_>, alphabet: &[char]) -> Option<Token> {
    let text = value.content();
    if value.is_string() && text.trim().chars().count() <= 2 {
        Some(Token::new(normalize(&text, alphabet).trim()))
    } else if text.len() <= 4 && !value.text().starts_with(['"', '[', '{']) {
        Some(Token::new(&text))
    } else {
        let is_sentence = text.contains(' ') && !text.contains(|c: char| c.is_ascii_digit());
        (text.len() < FEWEST_CELLS || is_sentence).then(|| Token::Foreign(text.into()))
    }
}

/// Objects with a short value, in one list or in rows. Any rules in them go into `settings`.
fn objects(list: Value<'_>, settings: &mut Settings) -> Option<Vec<Entry>> {
    let opening = list.text().split('{').next().filter(|it| it.len() < list.text().len())?;
    opening.bytes().all(|byte| byte == b'[' || byte <= b' ').then_some(())?;
    let (mut entries, mut regions) = (Vec::new(), Vec::new());
    for object in list.flattened()? {
        let members = if object.text() == "null" { Vec::new() } else { object.members()? };
        let parts =
            Vec::from_iter(members.iter().map(|(name, it)| (names::simplify(name), it.content())));
        for (name, value) in &parts {
            regions.extend((name == "region").then(|| value.to_string()));
            _ = settings::is_about_rules(name) && settings.set(name, value);
        }
        let entry = Entry::new(&parts);
        let is_cell = entry
            .value
            .as_ref()
            .map_or(parts.is_empty() || entry.position.is_some(), |it| it.len() < FEWEST_CELLS);
        entries.push(is_cell.then_some(entry)?);
    }
    if let Some(Err(fault)) = (!regions.is_empty()).then(|| settings.set_regions(&regions)) {
        settings.refuse(fault);
    }
    // Rows of objects that are uneven, or whole grids, must not run together.
    let rows =
        Vec::from_iter(list.elements()?.iter().filter_map(|row| Some(row.elements()?.len())));
    let is_square = rows.iter().all(|&width| width == rows.len());
    if !is_square && rows.len() < 4 {
        return None;
    }
    if let Some((_, fault)) = Fault::ragged(rows.into_iter()) {
        settings.refuse(fault);
    }
    entries.iter().any(|entry| entry.value.is_some()).then_some(entries)
}

/// A row, a column and a value in each element. Three of those would be a 3x3 grid.
fn triples(elements: &[Value<'_>]) -> Option<Vec<Entry>> {
    let entry = |element: &Value<'_>| {
        let parts: [Cow<'_, str>; 3] =
            Vec::from_iter(element.elements()?.into_iter().map(Value::content)).try_into().ok()?;
        let position = Some([count(&parts[0])?, count(&parts[1])?]);
        Some(Entry { position, value: Some(parts[2].to_string()), ..Entry::default() })
    };
    elements.iter().map(entry).collect::<Option<_>>().filter(|_| elements.len() > 3)
}
