//! The shapes that one grid takes in JSON.

use super::Value;
use crate::fault::{Fault, usual_width};
use crate::read::draft::Draft;
use crate::read::line::{self, FEWEST_CELLS, WIDEST_ROW};
use crate::read::normal::normalize;
use crate::read::token::{Token, count_strays, has_repeats, may_be_damaged_grid};
use crate::read::{names, row};
use crate::settings::Settings;

/// The grid that a value is: a string, a list of cells, or a list of rows. If it `is_promised` by
/// its name, nearly any of those counts; otherwise it must look the part.
pub(super) fn grid(
    value: Value<'_>,
    is_promised: bool,
    settings: &Settings,
) -> Option<Result<Draft, Fault>> {
    if let Some(text) = value.scalar() {
        return line::in_field(&text, settings)
            .filter(|draft| draft.is_ok() || is_promised || text.len() > WIDEST_ROW);
    }
    let elements = value.elements().filter(|elements| !elements.is_empty())?;
    let alphabet = settings.masked_alphabet();
    let cells = match cells(&elements, &alphabet) {
        Some(cells) => flat(cells, is_promised),
        None => {
            let rows: Option<Vec<_>> =
                elements.iter().map(|&element| row(element, &alphabet)).collect();
            nested(rows?, is_promised)
        }
    };
    let is_numeric = !value.text().contains('"') || value.text().contains('{');
    Some(cells?.map(|cells| Draft { is_numeric, ..Draft::new(cells) }))
}

fn flat(cells: Vec<Token>, is_promised: bool) -> Option<Result<Vec<Token>, Fault>> {
    let (count, side) = (cells.len(), cells.len().isqrt());
    let is_grid = match count {
        _ if is_promised => true,
        ..=WIDEST_ROW => side >= 4 && side * side == count && count_strays(&cells, side) == 0,
        _ => may_be_damaged_grid(&cells),
    };
    is_grid.then_some(Ok(cells))
}

fn nested(rows: Vec<Vec<Token>>, is_promised: bool) -> Option<Result<Vec<Token>, Fault>> {
    let (width, cells) = (usual_width(rows.iter().map(Vec::len)), rows.concat());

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
    Some(match rows.iter().position(|row| row.len() != width) {
        Some(at) => Err(Fault::RaggedRow { row: at + 1, found: rows[at].len(), expected: width }),
        None if rows.len() != width => Err(Fault::RowCount { rows: rows.len(), width }),
        None => Ok(cells),
    })
}

fn row(value: Value<'_>, alphabet: &[char]) -> Option<Vec<Token>> {
    if !value.is_string() {
        return cells(&value.elements()?, alphabet);
    }
    let readings = row::readings(&normalize(&value.scalar()?, alphabet));
    let rows = readings.into_iter().filter(|reading| reading.width() >= 4);
    Some(rows.min_by_key(|reading| reading.strays)?.cells)
}

/// Scalars, or objects with a value. A few may be anything, so that the grid can name them.
fn cells(elements: &[Value<'_>], alphabet: &[char]) -> Option<Vec<Token>> {
    if elements.len() > 2 * WIDEST_ROW * WIDEST_ROW {
        return None;
    }
    let cells = if elements.first()?.text().starts_with('{') {
        placed_cells(elements, alphabet)?
    } else {
        let mut cells = Vec::with_capacity(elements.len());
        for &element in elements {
            cells.push(cell(element, alphabet)?);
        }
        cells
    };
    let foreign = cells.iter().filter(|cell| matches!(cell, Token::Foreign(_))).count();
    (4 * foreign <= cells.len()).then_some(cells)
}

/// Objects that say where they stand are put there.
fn placed_cells(objects: &[Value<'_>], alphabet: &[char]) -> Option<Vec<Token>> {
    let (mut cells, mut places) = (Vec::new(), Vec::new());
    for (index, object) in objects.iter().enumerate() {
        let members = object.members()?;
        let members = Vec::from_iter(members.iter().map(|(name, it)| (names::simplify(name), *it)));
        let member = |keys: &[&str]| {
            members.iter().find(|(name, _)| keys.contains(&name.as_str())).map(|member| member.1)
        };
        let value = member(&["val", "value", "digit", "number", "num", "v"])?;
        let is_entry = member(&["given", "isgiven", "fixed", "isfixed", "readonly"])
            .is_some_and(|flag| flag.text() == "false")
            || member(&["editable", "iseditable"]).is_some_and(|flag| flag.text() == "true");
        cells.push(if is_entry { Token::Char('0') } else { cell(value, alphabet)? });
        let place = |keys| member(keys).and_then(Value::count);
        places.push((place(&["row", "r", "y"]), place(&["column", "col", "c", "x"]), index));
    }
    places.sort_unstable();
    Some(places.into_iter().map(|(.., index)| cells[index].clone()).collect())
}

/// `None` for a value so long that it may be a puzzle itself.
fn cell(value: Value<'_>, alphabet: &[char]) -> Option<Token> {
    if let &[digit] = value.text().as_bytes() {
        return Some(Token::Char(digit.into()));
    }
    match value.scalar() {
        Some(text) if !value.is_string() && text.len() <= 4 => Some(Token::new(&text)),
        Some(text) if value.is_string() && text.trim().chars().count() <= 2 => {
            Some(Token::new(normalize(&text, alphabet).trim()))
        }
        text => {
            let text = text.unwrap_or(value.text().into());
            let is_sentence = text.contains(' ') && !text.contains(|c: char| c.is_ascii_digit());
            (text.len() < FEWEST_CELLS || is_sentence).then(|| Token::Foreign(text.into()))
        }
    }
}
