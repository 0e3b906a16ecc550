//! JSON that is taken apart one level at a time, so that every part keeps its text and its place.

use std::borrow::Cow;
use std::fmt::{self, Write};
use std::{iter, mem};

use serde::de::IgnoredAny;

use crate::fault::Fault;
use crate::limits::{NESTING, RECORD_BYTES};

/// A valid JSON value.
#[derive(Clone, Copy)]
pub(crate) struct Value<'a>(&'a str);

/// The members of an object, in the order of the text.
pub(crate) type Members<'a> = Vec<(Cow<'a, str>, Value<'a>)>;

/// Members to be written again: each name, and the text of its value on one line.
pub(crate) type KeptMembers = Vec<(String, String)>;

impl<'a> Value<'a> {
    /// The value, or else its fault and how many lines of the text come before that.
    pub(crate) fn parse(text: &'a str) -> Result<Self, (Fault, u64)> {
        serde_json::from_str::<IgnoredAny>(text).map_err(|error| describe(&error, text))?;
        Ok(Self(text.trim_ascii()))
    }

    /// The slice of the document that it is.
    pub(crate) fn text(self) -> &'a str {
        self.0
    }

    /// No string holds a line end, so the space around one means nothing.
    pub(crate) fn on_one_line(self) -> String {
        match memchr::memchr2(b'\n', b'\r', self.text().as_bytes()) {
            Some(_) => self.text().split(['\n', '\r']).map(str::trim_ascii).collect(),
            None => self.text().into(),
        }
    }

    pub(crate) fn is_object(self) -> bool {
        self.text().starts_with('{')
    }

    pub(crate) fn is_string(self) -> bool {
        self.text().starts_with('"')
    }

    /// The elements of a list, or each name and then its value.
    fn parts(self) -> impl Iterator<Item = Self> {
        let mut rest = &self.0[1..self.0.len() - 1];
        iter::from_fn(move || {
            let start =
                rest.bytes().position(|byte| byte > b' ' && byte != b',' && byte != b':')?;
            let part;
            (part, rest) = rest[start..].split_at(valid_length(&rest.as_bytes()[start..]));
            Some(Self(part))
        })
    }

    pub(crate) fn members(self) -> Option<Members<'a>> {
        let mut parts = self.is_object().then(|| self.parts())?;
        let mut members = Vec::new();
        while let Some(name) = parts.next() {
            members.push((name.content(), parts.next()?));
        }
        Some(members)
    }

    pub(crate) fn elements(self) -> Option<Vec<Self>> {
        self.0.starts_with('[').then(|| self.parts().collect())
    }

    /// The members of each element.
    pub(crate) fn objects(self) -> Option<Vec<Members<'a>>> {
        self.0.starts_with('[').then(|| self.parts().map(Self::members).collect())?
    }

    /// The elements, if they are whole numbers up to 255.
    pub(crate) fn small_numbers(self) -> Option<Vec<u8>> {
        let list = self.0.strip_prefix('[')?.strip_suffix(']')?.trim_ascii();
        let (mut numbers, mut number) = (Vec::with_capacity(list.len() / 2 + 1), 0_u8);
        for byte in list.bytes() {
            match byte {
                b'0'..=b'9' => number = number.checked_mul(10)?.checked_add(byte - b'0')?,
                b',' => numbers.push(mem::take(&mut number)),
                _ => byte.is_ascii_whitespace().then_some(())?,
            }
        }
        numbers.extend((!list.is_empty()).then_some(number));
        Some(numbers)
    }

    /// The elements, with those of any inner lists in their places.
    pub(crate) fn flattened(self) -> Option<Vec<Self>> {
        let inner = |element: Self| element.elements().unwrap_or_else(|| vec![element]);
        Some(self.elements()?.into_iter().flat_map(inner).collect())
    }

    /// The content of a string, or the text of anything else.
    pub(crate) fn content(self) -> Cow<'a, str> {
        let text = self.text();
        match text.strip_prefix('"').and_then(|text| text.strip_suffix('"')) {
            Some(inside) if inside.bytes().any(|byte| byte == b'\\') => {
                unescape(inside).map_or(inside.into(), Cow::from)
            }
            inside => inside.unwrap_or(text).into(),
        }
    }

    /// The content, unless it is a list or an object.
    pub(crate) fn scalar(self) -> Option<Cow<'a, str>> {
        (!self.text().starts_with(['[', '{'])).then(|| self.content())
    }
}

/// The value of the first member that has this name.
pub(crate) fn member<'a>(members: &Members<'a>, name: &str) -> Option<Value<'a>> {
    members.iter().find(|(own, _)| own == name).map(|&(_, value)| value)
}

/// The text of a string with this content.
pub(crate) fn string(content: &str) -> String {
    serde_json::to_string(content).expect("any text can be a string")
}

/// The text of a list of these elements, which display as JSON.
pub(crate) fn list(elements: impl IntoIterator<Item: fmt::Display>) -> String {
    let mut list = String::from("[");
    for element in elements {
        list.extend((list.len() > 1).then_some(','));
        _ = write!(list, "{element}");
    }
    list + "]"
}

/// The text of an object with these members, whose values are JSON already.
pub(crate) fn object<'a>(members: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    let member = |(name, value)| format!("{}:{value}", string(name));
    format!("{{{}}}", Vec::from_iter(members.into_iter().map(member)).join(","))
}

/// What the inside of a valid string stands for, unless it has half of a surrogate pair. To ask the
/// parser would add 10 KB to the web package, for its errors about numbers.
fn unescape(mut rest: &str) -> Option<String> {
    let mut units = Vec::with_capacity(rest.len());
    while let Some((plain, escaped)) = rest.split_once('\\') {
        let escape;
        (escape, rest) = escaped.split_at_checked(if escaped.starts_with('u') { 5 } else { 1 })?;
        units.extend(plain.encode_utf16());
        units.push(match escape.as_bytes()[0] {
            b'b' => 0x08,
            b't' => 0x09,
            b'n' => 0x0A,
            b'f' => 0x0C,
            b'r' => 0x0D,
            b'u' => u16::from_str_radix(&escape[1..], 16).ok()?,
            itself => itself.into(),
        });
    }
    units.extend(rest.encode_utf16());
    String::from_utf16(&units).ok()
}

/// The length of the value at the start of text that is known to be valid. To ask the parser again
/// at each level would take several times as long.
fn valid_length(text: &[u8]) -> usize {
    let (mut depth, mut at) = (0, 0);
    loop {
        match text[at] {
            b'"' => {
                at += 1;
                while text[at] != b'"' {
                    at += 1 + usize::from(text[at] == b'\\');
                }
            }
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth -= 1,
            b'\n' => {}
            _ => return text.iter().take_while(|&&byte| byte > b' ' && byte != b',').count(),
        }
        if depth == 0 {
            return at + 1;
        }
        at += 1 + plain_length(&text[at + 1..]);
    }
}

/// How many bytes there are before the next quote, bracket, backslash or line feed.
fn plain_length(text: &[u8]) -> usize {
    static IS_PLAIN: [bool; 256] = {
        let (mut table, mut byte) = ([true; 256], 0);
        while byte < 128 {
            table[byte] = !matches!(byte as u8, b'"' | b'[' | b']' | b'{' | b'}' | b'\\' | b'\n');
            byte += 1;
        }
        table
    };
    text.iter().take_while(|&&byte| IS_PLAIN[usize::from(byte)]).count()
}

fn describe(error: &serde_json::Error, text: &str) -> (Fault, u64) {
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
    (Fault::Json(cause), lines_before as u64)
}

/// Where a value ends, found without parsing it, so that memory stays bounded.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Extent {
    /// It has this many bytes, and may or may not be valid.
    Bytes(usize),
    TooLong,
    TooDeep,
    Unfinished,
}

/// The extent of the value at the start of `text`.
///
/// A record of JSON Lines that is cut short ends with its line, rather than swallow the next ones.
/// `is_in_lines` says that the records so far had a line each.
pub(crate) fn extent(text: &[u8], has_ended: bool, is_in_lines: bool) -> Extent {
    let (mut depth, mut is_in_string, mut is_on_first_line) = (0, false, true);
    let (mut at, within_limit) = (0, &text[..text.len().min(RECORD_BYTES + 1)]);
    while let Some(&byte) = within_limit.get(at) {
        match byte {
            b'\n' | b'\r' if depth == 0 => return Extent::Bytes(at),
            b'\n' if is_on_first_line && text[0] == b'{' => {
                let may_go_on = [&b"["[..], b"},", b":"]
                    .iter()
                    .any(|end| text[..at].trim_ascii_end().ends_with(end));
                if is_in_string || text.get(at + 1) == Some(&b'{') && (is_in_lines || !may_go_on) {
                    return Extent::Bytes(at);
                }
                is_on_first_line = false;
            }
            b'\n' => is_in_string = false,
            b'\\' if is_in_string => at += 1,
            b'"' if is_in_string && depth == 0 => return Extent::Bytes(at + 1),
            b'"' => is_in_string = !is_in_string,
            _ if is_in_string => {}
            b',' | b' ' | b']' | b'}' if depth == 0 => return Extent::Bytes(at.max(1)),
            b'[' | b'{' if depth == NESTING => return Extent::TooDeep,
            b'[' | b'{' => depth += 1,
            b']' | b'}' if depth == 1 => return Extent::Bytes(at + 1),
            b']' | b'}' => depth -= 1,
            _ => {}
        }
        at += 1;
        if depth > 0 {
            at += within_limit.get(at..).map_or(0, plain_length);
        }
    }
    match text.len() {
        length if length > RECORD_BYTES => Extent::TooLong,
        length if has_ended && length > 0 => Extent::Bytes(length),
        _ => Extent::Unfinished,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn escapes_mean_what_they_mean_to_the_parser() {
        let pieces = r#"u é 🙂 \" \\ \/ \b \t \n \f \r \u0000 \u00e9 \uD83D \ude42"#.split(' ');
        let pieces = Vec::from_iter(pieces);
        for first in &pieces {
            for second in &pieces {
                for inside in pieces.iter().map(|third| format!("{first}{second}{third}")) {
                    let parsed = serde_json::from_str(&format!("\"{inside}\"")).ok();
                    assert_eq!(super::unescape(&inside), parsed, "{inside}");
                }
            }
        }
    }
}
