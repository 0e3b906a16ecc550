//! The shapes that one grid takes in JSON.

use super::Value;
use crate::fault::Fault;
use crate::read::draft::Draft;
use crate::read::line::{self, WIDEST_ROW};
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
    let mut widths: Vec<usize> = rows.iter().map(Vec::len).collect();
    widths.sort_unstable();
    let (width, cells) = (widths[widths.len() / 2], rows.concat());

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

/// Scalars, or objects with a value. Objects that say where they stand are put there.
fn cells(elements: &[Value<'_>], alphabet: &[char]) -> Option<Vec<Token>> {
    if elements.len() > 2 * WIDEST_ROW * WIDEST_ROW {
        return None;
    }
    if !elements.first()?.text().starts_with('{') {
        return elements.iter().map(|&element| cell(element, alphabet)).collect();
    }
    let placed = |element: &Value<'_>| {
        let members = element.members()?;
        let member = |keys: &[&str]| {
            members
                .iter()
                .find(|(name, _)| keys.contains(&&*names::simplify(name)))
                .map(|member| member.1)
        };
        let place = |keys| member(keys).and_then(|value| value.text().parse::<u32>().ok());
        let value = member(&["val", "value", "digit", "number", "num", "v"])?;
        let is_entry = member(&["given", "isgiven", "fixed", "isfixed", "readonly"])
            .is_some_and(|flag| flag.text() == "false")
            || member(&["editable", "iseditable"]).is_some_and(|flag| flag.text() == "true");
        let token = if is_entry { Token::Char('0') } else { cell(value, alphabet)? };
        Some(((place(&["row", "r", "y"]), place(&["column", "col", "c", "x"])), token))
    };
    let mut cells: Vec<_> = elements.iter().map(placed).collect::<Option<_>>()?;
    cells.sort_by_key(|&(place, _)| place);
    Some(cells.into_iter().map(|(_, token)| token).collect())
}

fn cell(value: Value<'_>, alphabet: &[char]) -> Option<Token> {
    let text = value.scalar()?;
    if !value.is_string() {
        return (text.len() <= 4).then(|| Token::new(&text));
    }
    (text.chars().count() <= 2).then(|| Token::new(normalize(&text, alphabet).trim()))
}
