//! Where a row ends, and what its fields are.

use std::borrow::Cow;

use crate::limits::RECORD_BYTES;
use crate::read::Window;

pub(super) enum Extent {
    /// A row of `text` bytes, which takes `total` with its line end.
    Row {
        text: usize,
        total: usize,
    },
    /// The first line opens a quote that nothing closes properly. Believing it would swallow rows.
    OpenQuote,
    Unfinished,
}

/// Finds the end of the row at the start of the window, whose quoted fields may span lines.
pub(super) fn extent(window: &Window, delimiter: u8) -> Extent {
    let rest = window.rest();
    let out_of_input = || {
        if window.has_ended() || rest.len() > RECORD_BYTES {
            Extent::OpenQuote
        } else {
            Extent::Unfinished
        }
    };
    let Some((mut text, mut total)) = window.line_at(0) else { return out_of_input() };
    let mut at = 0;
    while let Some(offset) = memchr::memchr(b'"', &rest[at..text]) {
        let quote = at + offset;
        at = quote + 1;
        if quote > 0 && rest[quote - 1] != delimiter {
            continue;
        }
        let Some(close) = closing_quote(rest, at).filter(|&close| close < RECORD_BYTES) else {
            return out_of_input();
        };
        at = close + 1;
        if close > text {
            let Some(end) = window.line_at(close) else { return out_of_input() };
            (text, total) = end;
            if text > RECORD_BYTES || at < text && rest[at] != delimiter {
                return Extent::OpenQuote;
            }
        }
    }
    Extent::Row { text, total }
}

/// The first quote from here on that is not doubled.
fn closing_quote(text: &[u8], mut at: usize) -> Option<usize> {
    loop {
        at += memchr::memchr(b'"', &text[at..])?;
        if text.get(at + 1) != Some(&b'"') {
            return Some(at);
        }
        at += 2;
    }
}

/// The fields of one row, without their quotes.
pub(crate) fn split_fields(row: &[u8], delimiter: u8) -> Vec<Cow<'_, [u8]>> {
    if !row.contains(&b'"') {
        return row.split(|&byte| byte == delimiter).map(Cow::from).collect();
    }
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).buffer_capacity(row.len());
    let record = builder.from_reader(row).into_byte_records().next().and_then(Result::ok);
    record.iter().flatten().map(|field| field.to_vec().into()).collect()
}
