use std::borrow::Cow;
use std::fmt;

use crate::fault::Fault;
use crate::input::decode;
use crate::syntax::csv::CsvRow;
use crate::syntax::json::KeptMembers;

/// What starts the text that holds an unreadable record's place.
const PLACEHOLDER: &str = "unreadable: ";
/// How many characters of an unreadable record are kept.
pub(crate) const EXCERPT: usize = 120;

/// A record that could not be read. It displays as its cause.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{cause}")]
pub struct Unreadable {
    line: u64,
    cause: String,
    text: String,
    pub(crate) csv_row: Option<CsvRow>,
    pub(crate) members: KeptMembers,
}

impl Unreadable {
    pub(crate) fn new(line: u64, cause: impl fmt::Display, text: impl AsRef<[u8]>) -> Self {
        let excerpt: String = decode(text.as_ref()).trim().chars().take(EXCERPT).collect();
        let cause: String = cause.to_string().chars().take(3 * EXCERPT).collect();
        let (cause, text) = (one_line(&cause).into(), one_line(excerpt.trim_end()).into());
        Self { line, cause, text, csv_row: None, members: Vec::new() }
    }

    /// The record with this fault. A placeholder has the text of the record that it stands for.
    pub(crate) fn with(line: u64, fault: &Fault, text: &[u8]) -> Self {
        let text = if let Fault::Placeholder { text, .. } = fault { text.as_bytes() } else { text };
        Self::new(line, fault, text)
    }

    /// The line at fault, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The cause.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// The start of the record, with spaces for any control characters.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What holds its place in the output, behind the format's own comment mark.
    pub(crate) fn placeholder(&self) -> String {
        format!("{PLACEHOLDER}{}\t{}", self.cause, self.text)
    }
}

/// Reads a [`placeholder`](Unreadable::placeholder) back.
pub(crate) fn read_placeholder(comment: &str) -> Option<Fault> {
    let rest = comment.trim_start().strip_prefix(PLACEHOLDER)?;
    let (cause, text) = rest.split_once('\t').unwrap_or((rest, ""));
    Some(Fault::Placeholder { cause: cause.into(), text: text.into() })
}

/// Text that can neither start a new line or field, nor drive a terminal.
pub(crate) fn one_line(text: &str) -> Cow<'_, str> {
    if text.contains(char::is_control) {
        text.replace(char::is_control, " ").into()
    } else {
        text.into()
    }
}
