//! Where a JSON value ends, found without parsing it, so that memory stays bounded.

use crate::limits::{NESTING, RECORD_BYTES};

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
    let mut bytes = text.iter().enumerate().take(RECORD_BYTES + 1);
    while let Some((at, &byte)) = bytes.next() {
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
            b'\\' if is_in_string => _ = bytes.next(),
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
    }
    match text.len() {
        length if length > RECORD_BYTES => Extent::TooLong,
        length if has_ended && length > 0 => Extent::Bytes(length),
        _ => Extent::Unfinished,
    }
}
