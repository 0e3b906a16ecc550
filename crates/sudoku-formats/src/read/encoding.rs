//! The two encodings besides UTF-8 that puzzle files have.

use std::borrow::Cow;

use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Text that is UTF-8, or else taken for Windows' western code page.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(bytes).0,
    }
}

/// A decoder if the input is UTF-16, and the length of any byte-order mark. Without a mark, UTF-16
/// shows by its zeros.
pub(super) fn sniff(start: &[u8]) -> (Option<Utf16>, usize) {
    let (encoding, mark) = Encoding::for_bom(start).unwrap_or(match start {
        [1..=127, 0, ..] => (UTF_16LE, 0),
        [0, 1..=127, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    });
    ((encoding != UTF_8).then(|| Utf16(encoding.new_decoder_without_bom_handling())), mark)
}

/// Decodes a stream that may be cut anywhere.
pub(super) struct Utf16(Decoder);

impl Utf16 {
    pub(super) fn decode(&mut self, bytes: &[u8], has_ended: bool) -> String {
        let mut text = String::with_capacity(3 * bytes.len() + 8);
        // With that much room, it takes every byte.
        let _ = self.0.decode_to_string(bytes, &mut text, has_ended);
        text
    }
}
