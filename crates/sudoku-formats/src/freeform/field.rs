//! The puzzle or the solution in one field of CSV or one string of JSON.

use super::block::{Block, Break, Context};
use super::line;
use super::row::Row;
use crate::cells::cut::is_frame;
use crate::cells::normal::normalize;
use crate::cells::number::{has_lost_digits, padded_with_zeros, whole_number};
use crate::cells::token::Token;
use crate::fault::{Fault, excerpt};
use crate::limits::FEWEST_CELLS;
use crate::names::is_among;
use crate::puzzle::draft::{Draft, Parsed};
use crate::settings::{Settings, rules};

pub(crate) fn puzzle(text: &str, around: &Settings) -> Option<Parsed> {
    let one_line = text.replace(['\n', '\r'], " ");
    let (own, rest) = Settings::extract(&one_line);
    let found = line::find(&rest, own.as_ref(), around).map(|found| found.draft);
    if !text.contains('\n') || matches!(found, Some(Ok(_))) {
        return found;
    }
    let own = own.unwrap_or_default();
    in_rows(text, &own.clone().or(around)).map(|draft| Ok(draft?.under(&own))).or(found)
}

/// A block of rows among sentences, as in a prompt or a model's answer.
fn in_rows(text: &str, settings: &Settings) -> Option<Parsed> {
    let (mut block, mut grids) = (Block::default(), Vec::new());
    let context = Context { has_titles: true, ..Context::default() };
    for line in text.lines().chain(["The end"]) {
        let normal = normalize(line, &settings.masked_alphabet());
        let row = Row::new(0, line.as_bytes(), &normal, 4);
        let at = match row.filter(|row| row.is_plausible() || block.has_shape_of(row)) {
            Some(row) => {
                block.push(row);
                Break::None
            }
            None if is_frame(&normal) => continue,
            None => Break::End,
        };
        while !block.is_empty()
            && let Some(outcomes) = block.settle(at, context)
        {
            grids.extend(outcomes.into_iter().map(|outcome| outcome.draft));
        }
    }
    let first = grids.pop()?;
    Some(if grids.is_empty() { first } else { Err(Fault::SeveralPuzzles) })
}

/// The solution in a field that is named for one. Text that is no grid is a fault if the name
/// `is_promised`, unless it says that there is none or how many there are.
pub(crate) fn solution(text: &str, is_promised: bool, settings: &Settings) -> Option<Parsed> {
    if let Some(start) = padded_with_zeros(text) {
        return Some(Err(Fault::Spreadsheet(start)));
    }
    let own = || line::as_we_write(text, settings).filter(|_| !settings.is_empty());
    own().map(Ok).or_else(|| puzzle(text, settings)).or_else(|| {
        let text = text.trim();
        // A full grid of letters has no blanks to tell it from a word.
        let cells = Vec::from_iter(normalize(text, &[]).chars().map(Token::Char));
        if cells.len() >= FEWEST_CELLS
            && !text.contains([' ', '/', '_', '-'])
            && cells.len().isqrt().pow(2) == cells.len()
        {
            return Some(Ok(Draft::new(cells)));
        }
        let is_count = whole_number(text.trim_end_matches('+')).is_some() && text.len() < 10;
        let is_qqwings = matches!(text, "Puzzle has no solution." | "Puzzle is not possible.");
        let states_none =
            rules::is_off(text) || is_count || is_qqwings || is_among(text, "true yes");
        let fault = if has_lost_digits(text) {
            Fault::Spreadsheet(text.into())
        } else {
            Fault::NotAGrid(excerpt(text))
        };
        (is_promised && !states_none).then_some(Err(fault))
    })
}
