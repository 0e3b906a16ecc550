//! JSON that is taken apart one level at a time, so that every part knows where it stands.
//!
//! `serde_json` judges the whole text once. After that, finding the parts takes only a count of
//! brackets, which is several times as fast as parsing each level again.

use std::borrow::Cow;
use std::iter;

use serde::de::IgnoredAny;

use crate::fault::Fault;
use crate::read::number::whole_number;

/// A valid JSON value.
#[derive(Clone, Copy)]
pub(crate) struct Value<'a>(&'a str);

/// Why a text is not JSON.
pub(crate) struct Invalid {
    pub(crate) fault: Fault,
    /// How many lines of the text come before the fault.
    pub(crate) lines_before: u64,
}

impl<'a> Value<'a> {
    pub(crate) fn parse(text: &'a str) -> Result<Self, Invalid> {
        match serde_json::from_str(text) {
            Ok(IgnoredAny) => Ok(Self(text.trim_ascii())),
            Err(error) => Err(Invalid::new(&error, text)),
        }
    }

    /// The slice of the document that it is.
    pub(crate) fn text(self) -> &'a str {
        self.0
    }

    /// Where it starts in a value that holds it.
    pub(crate) fn offset_in(self, outer: Self) -> usize {
        self.0.as_ptr().addr() - outer.0.as_ptr().addr()
    }

    /// The members of an object, in the order of the text.
    pub(crate) fn members(self) -> Option<Vec<(Cow<'a, str>, Self)>> {
        let mut parts = self.0.starts_with('{').then(|| self.parts())?;
        Some(iter::from_fn(|| Some((parts.next()?.scalar()?, parts.next()?))).collect())
    }

    pub(crate) fn elements(self) -> Option<Vec<Self>> {
        self.0.starts_with('[').then(|| self.parts().collect())
    }

    pub(crate) fn is_string(self) -> bool {
        self.0.starts_with('"')
    }

    /// The content of a string, or the spelling of a number, a truth value or `null`.
    pub(crate) fn scalar(self) -> Option<Cow<'a, str>> {
        match self.0.as_bytes()[0] {
            b'[' | b'{' => None,
            b'"' => Some(unescape(&self.0[1..self.0.len() - 1])),
            _ => Some(self.0.into()),
        }
    }

    /// A whole number that is not negative, in quotes or not.
    pub(crate) fn count(self) -> Option<usize> {
        whole_number(&self.scalar()?)?.try_into().ok()
    }

    /// The elements of a list, or the names and values of an object by turns.
    fn parts(self) -> impl Iterator<Item = Self> {
        let (text, mut end) = (self.0, 1);
        iter::from_fn(move || {
            let inside = &text.as_bytes()[..text.len() - 1];
            let start = end + inside[end..].iter().position(|&byte| !is_between_values(byte))?;
            end = start + value_length(&inside[start..]);
            Some(Self(&text[start..end]))
        })
    }
}

fn is_between_values(byte: u8) -> bool {
    matches!(byte, b',' | b':' | ..=b' ')
}

/// The length of the valid value at the start.
fn value_length(text: &[u8]) -> usize {
    if !matches!(text[0], b'"' | b'[' | b'{') {
        return text.iter().position(|&byte| is_between_values(byte)).unwrap_or(text.len());
    }
    let (mut length, mut depth, mut is_in_string) = (0, 0, false);
    while length == 0 || depth > 0 || is_in_string {
        match text[length] {
            b'"' => is_in_string = !is_in_string,
            b'\\' => length += 1,
            b'[' | b'{' if !is_in_string => depth += 1,
            b']' | b'}' if !is_in_string => depth -= 1,
            _ => {}
        }
        length += 1;
    }
    length
}

/// What stands between the quotes of a valid string, without its escapes.
fn unescape(text: &str) -> Cow<'_, str> {
    if !text.contains('\\') {
        return text.into();
    }
    let (mut units, mut rest) = (Vec::new(), text);
    while let Some((plain, escape)) = rest.split_once('\\') {
        units.extend(plain.encode_utf16());
        let (unit, length) = match escape.as_bytes()[0] {
            b'u' => (u16::from_str_radix(&escape[1..5], 16).unwrap_or_default(), 5),
            b'b' => (0x08, 1),
            b't' => (0x09, 1),
            b'n' => (0x0A, 1),
            b'f' => (0x0C, 1),
            b'r' => (0x0D, 1),
            itself => (itself.into(), 1),
        };
        units.push(unit);
        rest = &escape[length..];
    }
    (String::from_utf16_lossy(&units) + rest).into()
}

impl Invalid {
    fn new(error: &serde_json::Error, text: &str) -> Self {
        let lines_before = error.line().saturating_sub(1);
        let line: usize = text.split_inclusive('\n').take(lines_before).map(str::len).sum();
        let place = text.floor_char_boundary(line + error.column().saturating_sub(1));
        let (before, rest) = text.split_at(place);
        let cause = if error.is_eof() {
            "the record is cut short".to_owned()
        } else if before.trim_ascii_end().ends_with(',') && rest.starts_with([']', '}']) {
            format!("there is a comma before `{}`", &rest[..1])
        } else {
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            format!("{cause}, at `{}`", rest.chars().take(12).collect::<String>().trim_end())
        };
        Self { fault: Fault::Json(cause), lines_before: lines_before as u64 }
    }
}
