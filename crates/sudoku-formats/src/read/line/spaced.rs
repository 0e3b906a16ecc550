//! Cells on one line with gaps or punctuation between them.

use super::{FEWEST_CELLS, Found, WIDEST_ROW};
use crate::fault::Fault;
use crate::read::draft::Draft;
use crate::read::normal::is_mask;
use crate::read::row::{self, Layout, Reading};
use crate::read::token::{Token, count_strays, may_be_damaged_grid};

/// The cells in one tab-separated field, after a caption, or over the whole line.
pub(super) fn find(line: &str, least_side: usize) -> Option<Found> {
    let caption = line.match_indices(':').find_map(|(at, _)| line[at + 1..].strip_prefix(' '));
    let in_field = |part: &str| (part.len() >= FEWEST_CELLS).then(|| in_part(part, 4))?;
    let mut fields = line.split('\t').filter(|field| field.len() < line.len()).filter_map(in_field);
    match fields.next() {
        Some(first) if fields.any(|other| other.has_blanks()) => {
            Some(Found { draft: Err(Fault::SeveralPuzzles), ..first })
        }
        first => first.or_else(|| in_field(caption?)).or_else(|| in_part(line, least_side)),
    }
}

fn in_part(text: &str, least_side: usize) -> Option<Found> {
    let has_symbols = text.contains(|c: char| c.is_alphanumeric() || is_mask(c));
    let is_rule = !has_symbols && text.contains(['-', '*', '_', '=']);
    let is_too_short = || match least_side {
        4.. => text.len() < 81 && row::most_cells(text) < least_side * least_side,
        _ => text.len() < least_side * least_side,
    };
    if is_rule || is_too_short() {
        return None;
    }
    let mut readings = row::readings(text);
    let is_marks_row = |reading: &Reading| reading.width() == 9 && is_row_of_words(reading);
    if !readings.iter().any(is_marks_row)
        && let Some(found) = space_blanks(text).or_else(|| nine_rows(text))
    {
        return Some(found);
    }
    // Such a row may have any number of characters, and they are not its cells.
    if readings.iter().any(is_row_of_words) || text.matches(',').count() > WIDEST_ROW {
        readings.retain(|reading| reading.layout != Layout::Characters);
    }
    readings.retain(|Reading { cells, .. }| match (cells.len(), cells.len().isqrt()) {
        (count @ ..=WIDEST_ROW, side) => {
            side * side == count && side >= least_side && count_strays(cells, side) == 0
        }
        _ => may_be_damaged_grid(cells),
    });
    let found = readings.into_iter().map(|reading| Found::of(Draft::new(reading.cells)));
    found.min_by_key(|found| found.draft.is_err())
}

/// Whether this is a row of pencil marks or of decimal numbers.
fn is_row_of_words(reading: &Reading) -> bool {
    let width = reading.width();
    let is_cell = |cell: &Token| match cell {
        Token::Word(word) => {
            let is_number = |number: &str| number.parse().is_ok_and(|value: usize| value <= width);
            cell.is_ascending_group() || word.split('/').all(is_number) || word.contains(is_mask)
        }
        _ => true,
    };
    reading.layout != Layout::Characters
        && (4..=WIDEST_ROW).contains(&width)
        && reading.strays == 0
        && reading.cells.iter().all(is_cell)
}

/// Nine words of nine cells, perhaps with an id or a remark beside them.
fn nine_rows(text: &str) -> Option<Found> {
    let is_row =
        |word: &&str| word.len() == 9 && word.bytes().all(|b| b == b'.' || b.is_ascii_digit());
    let words: Vec<&str> = text.split(' ').collect();
    let grids = words.split(|word| !is_row(word)).filter(|rows| rows.len() == 9);
    first_of(grids.map(|rows| rows.concat()))
}

/// Exactly 81 digits and spaces, bare or in quotes.
fn space_blanks(text: &str) -> Option<Found> {
    let is_grid = |cells: &&str| {
        cells.len() == 81
            && cells.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
            && cells.bytes().filter(u8::is_ascii_digit).count() > 9
    };
    first_of(text.split(['"', '\'']).filter(is_grid).map(|cells| cells.replace(' ', ".")))
}

/// The first of these runs of cells, unless another is a puzzle too.
fn first_of(grids: impl Iterator<Item = String>) -> Option<Found> {
    let mut grids =
        grids.map(|grid| Found::of(Draft::new(grid.chars().map(Token::Char).collect())));
    let first = grids.next()?;
    Some(if grids.any(|other| other.has_blanks()) { Found::several() } else { first })
}
