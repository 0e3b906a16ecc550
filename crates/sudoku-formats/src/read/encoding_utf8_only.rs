//! Takes the place of `encoding.rs` without the `encodings` feature.

use std::borrow::Cow;

pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes)
}

/// Never a decoder, and the length of any byte-order mark.
pub(super) fn sniff(start: &[u8]) -> (Option<Utf16>, usize) {
    let mark = "\u{FEFF}".as_bytes();
    (None, if start.starts_with(mark) { mark.len() } else { 0 })
}

pub(super) enum Utf16 {}

impl Utf16 {
    pub(super) fn decode(&mut self, _: &[u8], _: bool) -> String {
        match *self {}
    }
}
