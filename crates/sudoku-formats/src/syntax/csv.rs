//! Where a CSV row ends, what its fields are, and how they are written.

use std::borrow::Cow;
use std::cell::RefCell;
use std::sync::Arc;

use csv_core::{Reader, ReaderBuilder};

use crate::input::Window;
use crate::limits::RECORD_BYTES;

pub(crate) type Field<'a> = Cow<'a, [u8]>;

/// What the rows of one input share.
#[derive(Clone, Debug)]
pub(crate) struct Heading {
    pub(crate) delimiter: u8,
    /// What must stand above the rows as they were written: any settings, and the header line.
    pub(crate) text: Vec<u8>,
    /// The names of the columns, made up if there is no header.
    pub(crate) names: Vec<Vec<u8>>,
    /// Columns for what the caller or a comment has stated, with their one value.
    pub(crate) added: Vec<(&'static str, String)>,
}

/// A row as it was written.
#[derive(Clone, Debug)]
pub(crate) struct CsvRow {
    pub(crate) heading: Arc<Heading>,
    pub(crate) text: Box<[u8]>,
}

impl CsvRow {
    pub(crate) fn fields(&self) -> Vec<Field<'_>> {
        split_fields(&self.text, self.heading.delimiter)
    }

    /// A row under the same heading.
    pub(crate) fn with_fields(&self, fields: Vec<Field<'_>>) -> Self {
        let mut text = Vec::new();
        write_row(&mut text, self.heading.delimiter, fields);
        text.pop();
        Self { heading: Arc::clone(&self.heading), text: text.into() }
    }
}

pub(crate) enum Extent {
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
pub(crate) fn extent(window: &Window, delimiter: u8) -> Extent {
    let rest = window.rest();
    let is_all = window.has_ended() || rest.len() > RECORD_BYTES;
    let out_of_input = if is_all { Extent::OpenQuote } else { Extent::Unfinished };
    let Some((mut text, mut total)) = window.line_at(0) else { return out_of_input };
    let mut at = 0;
    while let Some(offset) = memchr::memchr(b'"', &rest[at..text]) {
        let quote = at + offset;
        at = quote + 1;
        if quote > 0 && rest[quote - 1] != delimiter {
            continue;
        }
        let Some(close) = closing_quote(rest, at).filter(|&close| close < RECORD_BYTES) else {
            return out_of_input;
        };
        at = close + 1;
        if close > text {
            let Some(end) = window.line_at(close) else { return out_of_input };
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
pub(crate) fn split_fields(row: &[u8], delimiter: u8) -> Vec<Field<'_>> {
    thread_local! {
        /// To build a reader takes longer than to read many rows.
        static READERS: RefCell<Vec<(u8, Reader)>> = const { RefCell::new(Vec::new()) };
    }
    if !row.contains(&b'"') {
        return row.split(|&byte| byte == delimiter).map(Cow::from).collect();
    }
    let (mut bytes, mut ends) = (vec![0; row.len()], vec![0; row.len() + 2]);
    let (.., length, count) = READERS.with_borrow_mut(|readers| {
        let at = readers.iter().position(|(own, _)| *own == delimiter).unwrap_or_else(|| {
            readers.push((delimiter, ReaderBuilder::new().delimiter(delimiter).build()));
            readers.len() - 1
        });
        readers[at].1.reset();
        readers[at].1.read_record(row, &mut bytes, &mut ends[1..])
    });
    // Without a line end, the last field is still open.
    ends[count + 1] = length;
    ends[..count + 2].windows(2).map(|pair| bytes[pair[0]..pair[1]].to_vec().into()).collect()
}

/// Writes one row, with quotes where they are needed.
// The writer of `csv-core` parses fractions, which would add 13 KB to the web package.
pub(crate) fn write_row(out: &mut Vec<u8>, delimiter: u8, fields: Vec<Field<'_>>) {
    let start = out.len();
    for (index, field) in fields.into_iter().enumerate() {
        out.extend((index > 0).then_some(delimiter));
        write_field(out, delimiter, false, |out| out.extend_from_slice(&field));
    }
    // An empty line would be no row.
    out.extend_from_slice(if out.len() == start { b"\"\"\n" } else { b"\n" });
}

/// Writes one field, and then guards it: with quotes, and if it `is_text` against running as a
/// formula.
#[inline]
pub(crate) fn write_field(
    out: &mut Vec<u8>,
    delimiter: u8,
    is_text: bool,
    write: impl FnOnce(&mut Vec<u8>),
) {
    let start = out.len();
    write(out);
    guard_field(out, start, delimiter, is_text);
}

fn guard_field(out: &mut Vec<u8>, start: usize, delimiter: u8, is_text: bool) {
    let is_safe =
        out.get(start).is_none_or(|&first| first.is_ascii_alphanumeric() || first == b'.');
    if is_text && !is_safe && is_formula(&String::from_utf8_lossy(&out[start..])) {
        out.insert(start, b'\'');
    }
    let is_special = |byte: u8| (byte == delimiter) | matches!(byte, b'"' | b'\r' | b'\n');
    if out[start..].iter().fold(false, |any, &byte| any | is_special(byte)) {
        let field = out.split_off(start);
        out.push(b'"');
        for byte in field {
            out.extend((byte == b'"').then_some(byte));
            out.push(byte);
        }
        out.push(b'"');
    }
}

fn is_formula(text: &str) -> bool {
    text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@'])
}

/// Text that a spreadsheet will not run as a formula: it gets a leading apostrophe if need be.
pub(crate) fn escape_formula(text: Cow<'_, str>) -> Field<'_> {
    if is_formula(&text) {
        return format!("'{text}").into_bytes().into();
    }
    match text {
        Cow::Borrowed(text) => text.as_bytes().into(),
        Cow::Owned(text) => text.into_bytes().into(),
    }
}
