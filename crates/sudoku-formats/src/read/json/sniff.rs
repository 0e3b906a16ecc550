//! Telling JSON from the lists of program source, which the text parser reads more leniently.

use super::walk::Walk;
use super::{Extent, Value, extent};
use crate::Error;
use crate::limits::RECORD_BYTES;
use crate::read::line::WIDEST_ROW;
use crate::read::{Window, decode, row};
use crate::settings::Settings;

#[derive(Clone, Copy)]
pub(in crate::read) enum Sniff {
    Json,
    Text,
    /// A list over several lines that is not JSON. The lists inside it need not be tried.
    Source,
    TooEarly,
}

/// What the window starts with, given that it starts with a bracket.
pub(in crate::read) fn sniff(
    window: &Window,
    settings: &Settings,
    tries_arrays: bool,
) -> Result<Sniff, Error> {
    let text = window.rest().trim_ascii_start();
    let is_all = window.has_ended() || window.rest().len() > RECORD_BYTES;
    let opening = text.iter().take(4096).take_while(|byte| b"[ \t\r\n".contains(byte)).count();
    match text[opening..] {
        [b'{', ref object @ ..] => Ok(sniff_object(object.trim_ascii_start(), is_all)),
        _ if !tries_arrays => Ok(Sniff::Text),
        // Of all words, only `null` starts a grid.
        [first, ..] if first.is_ascii_alphabetic() && first != b'n' => Ok(Sniff::Text),
        _ => match extent(text, window.has_ended(), false) {
            Extent::Bytes(length) => Ok(sniff_array(&decode(&text[..length]), settings)),
            Extent::TooLong => Ok(Sniff::Json),
            Extent::TooDeep => Err(Error::TooDeep { line: window.line() }),
            Extent::Unfinished => Ok(Sniff::TooEarly),
        },
    }
}

/// Only JSON follows a brace with a string and a colon.
fn sniff_object(inside: &[u8], is_all: bool) -> Sniff {
    let after_key = match (inside.first(), extent(inside, is_all, false)) {
        (Some(b'"'), Extent::Bytes(key)) => inside[key..].trim_ascii_start().first(),
        (Some(b'"') | None, _) => None,
        _ => return Sniff::Text,
    };
    match after_key {
        Some(b':') => Sniff::Json,
        None if !is_all => Sniff::TooEarly,
        _ => Sniff::Text,
    }
}

/// An array must be valid and hold puzzles, and must not be just one row.
fn sniff_array(array: &str, settings: &Settings) -> Sniff {
    let spans_lines = array.contains('\n');
    let is_row = || {
        let fits = |row: &row::Reading| row.strays == 0 && (4..=WIDEST_ROW).contains(&row.width());
        !array[1..].contains('[') && row::readings(array).iter().any(fits)
    };
    let has_puzzles = |value| Walk::new(settings).visit("", value, &Settings::default());
    if (spans_lines || !is_row()) && Value::parse(array).is_ok_and(has_puzzles) {
        Sniff::Json
    } else if spans_lines {
        Sniff::Source
    } else {
        Sniff::Text
    }
}
