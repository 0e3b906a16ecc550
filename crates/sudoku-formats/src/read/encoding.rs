//! The two encodings besides UTF-8 that puzzle files have. A general decoder would bring the
//! tables of all the others, a third of what the web package may weigh.

use std::borrow::Cow;
use std::ops::Range;

const HIGH_SURROGATES: Range<u16> = 0xD800..0xDC00;

/// Bytes 0x80 to 0x9F of Windows' western code page. Every other byte is its own code point.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ";

/// Text that is UTF-8, or else taken for Windows' western code page.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let western = |&byte: &u8| {
        let special = byte.checked_sub(0x80).and_then(|at| WINDOWS_1252.chars().nth(at.into()));
        special.unwrap_or(byte.into())
    };
    str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(western).collect(), Cow::from)
}

/// A decoder if the input is UTF-16, and the length of any byte-order mark. Without a mark, UTF-16
/// shows by its zeros.
pub(super) fn sniff(start: &[u8]) -> (Option<Utf16>, usize) {
    let utf16 = |is_big_endian| Some(Utf16 { is_big_endian, pending: Vec::new() });
    match start {
        [0xEF, 0xBB, 0xBF, ..] => (None, 3),
        [0xFF, 0xFE, ..] => (utf16(false), 2),
        [0xFE, 0xFF, ..] => (utf16(true), 2),
        [1..=127, 0, ..] => (utf16(false), 0),
        [0, 1..=127, ..] => (utf16(true), 0),
        _ => (None, 0),
    }
}

/// Decodes a stream that may be cut anywhere.
pub(super) struct Utf16 {
    is_big_endian: bool,
    /// The start of a character whose end is yet to come.
    pending: Vec<u8>,
}

impl Utf16 {
    pub(super) fn decode(&mut self, bytes: &[u8], has_ended: bool) -> String {
        self.pending.extend_from_slice(bytes);
        let unit = |&pair: &[u8; 2]| {
            if self.is_big_endian { u16::from_be_bytes(pair) } else { u16::from_le_bytes(pair) }
        };
        let mut units: Vec<u16> = self.pending.as_chunks().0.iter().map(unit).collect();
        units.pop_if(|last| !has_ended && HIGH_SURROGATES.contains(last));
        self.pending.drain(..2 * units.len());

        let mut text = String::from_utf16_lossy(&units);
        if has_ended && self.pending.pop().is_some() {
            text.push(char::REPLACEMENT_CHARACTER);
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn utf16_may_be_cut_anywhere() {
        let text = "1·🙂2";
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
            for cut in 0..=bytes.len() {
                let (mut decoder, (head, tail)) = (sniff(&bytes).0.unwrap(), bytes.split_at(cut));
                assert_eq!(decoder.decode(head, false) + &decoder.decode(tail, true), text);
            }
        }
        assert_eq!(sniff(b"1\0").0.unwrap().decode(b"1\x002", true), "1\u{FFFD}");
    }

    #[test]
    fn what_is_not_utf8_is_western() {
        assert_eq!(decode(b"1\x80\x96\x9F\xA0\xE9"), "1€–Ÿ\u{A0}é");
        assert_eq!(decode("1€".as_bytes()), "1€");
    }
}
