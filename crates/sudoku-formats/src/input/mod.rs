//! From a stream of bytes in any usual encoding to lines.

#[cfg_attr(not(feature = "encodings"), path = "encoding_utf8_only.rs")]
mod encoding;

use std::io::{self, Read};

pub(crate) use self::encoding::decode;
use crate::limits::RECORD_BYTES;

/// Reads start small, for the many inputs that are one puzzle, and grow to a size that still fits
/// the processor's cache.
const FIRST_READ: usize = 4 << 10;
const LARGEST_READ: usize = 320 << 10;
const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// A stream, and the part of it that is in memory.
pub(crate) struct Input<R> {
    source: encoding::Transcoded<R>,
    read_size: usize,
    pub(crate) window: Window,
}

impl<R: Read> Input<R> {
    pub(crate) fn new(source: R) -> Self {
        let source = encoding::transcode(source);
        Self { source, read_size: FIRST_READ, window: Window::default() }
    }

    /// Waits for more input, or for its end.
    pub(crate) fn fill(&mut self) -> io::Result<()> {
        self.window.drop_consumed();
        let Window { buffer, end, has_ended, .. } = &mut self.window;
        let limit = *end + self.read_size;
        buffer.resize(buffer.len().max(limit), 0);
        let count = loop {
            match self.source.read(&mut buffer[*end..limit]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        if count == self.read_size {
            self.read_size = LARGEST_READ.min(4 * count);
        }
        (*end, *has_ended) = (*end + count, count == 0);
        if self.window.bytes_consumed() == 0 {
            self.window.skip_byte_order_mark();
        }
        Ok(())
    }
}

/// The bytes that have been read but not yet consumed.
#[derive(Default)]
pub(crate) struct Window {
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    has_ended: bool,
    lines_consumed: u64,
    bytes_dropped: u64,
    /// The rest of an overlong line is being thrown away.
    is_skipping: bool,
}

/// What stands at the start of a [`Window`].
pub(crate) enum NextLine {
    /// A line of `text` bytes, which takes `total` with its line end.
    Whole {
        text: usize,
        total: usize,
    },
    TooLong,
    /// No whole line, for now or for good.
    Missing,
}

/// What a parser needs to see has not all arrived.
pub(crate) struct TooEarly;

impl Window {
    pub(crate) fn rest(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Whether nothing will follow the [`rest`](Self::rest).
    pub(crate) fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// The line on which the rest starts, from 1.
    pub(crate) fn line(&self) -> u64 {
        self.lines_consumed + 1
    }

    pub(crate) fn bytes_consumed(&self) -> u64 {
        self.bytes_dropped + self.start as u64
    }

    /// Consumes bytes that are known to hold this many line ends.
    pub(crate) fn consume_lines(&mut self, bytes: usize, lines: u64) {
        self.start += bytes;
        self.lines_consumed += lines;
    }

    pub(crate) fn consume(&mut self, bytes: usize) {
        self.consume_lines(bytes, count_line_ends(&self.rest()[..bytes]));
    }

    pub(crate) fn skip_byte_order_mark(&mut self) {
        while self.rest().starts_with(BYTE_ORDER_MARK) {
            self.start += BYTE_ORDER_MARK.len();
        }
    }

    /// Consumes a row that may span lines, and that may lack its last line end.
    pub(crate) fn consume_row(&mut self, total: usize) {
        self.consume_lines(total, count_line_ends(&self.rest()[..total - 1]) + 1);
    }

    /// Consumes the current line, however long it turns out to be.
    pub(crate) fn skip_line(&mut self) {
        self.is_skipping = true;
    }

    /// Looks at the next line, which may end in LF, CRLF, CR or the end of the input.
    pub(crate) fn next_line(&mut self) -> NextLine {
        if self.is_skipping {
            let Some((_, total)) = self.line_at(0) else {
                self.consume_lines(self.rest().len().saturating_sub(1), 0);
                return NextLine::Missing;
            };
            self.consume_lines(total, 1);
            self.is_skipping = false;
        }
        match self.line_at(0) {
            Some((text, total)) if text <= RECORD_BYTES => NextLine::Whole { text, total },
            None if self.rest().len() <= RECORD_BYTES + 1 => NextLine::Missing,
            _ => NextLine::TooLong,
        }
    }

    /// Where the line that holds this offset ends, before and after its line end.
    pub(crate) fn line_at(&self, offset: usize) -> Option<(usize, usize)> {
        let rest = self.rest();
        let Some(length) = memchr::memchr2(b'\n', b'\r', &rest[offset..]) else {
            return (self.has_ended && !rest.is_empty()).then_some((rest.len(), rest.len()));
        };
        let text = offset + length;
        match rest[text..] {
            [b'\r', b'\n', ..] => Some((text, text + 2)),
            [b'\r'] if !self.has_ended => None,
            _ => Some((text, text + 1)),
        }
    }

    fn drop_consumed(&mut self) {
        self.buffer.copy_within(self.start..self.end, 0);
        self.bytes_dropped += self.start as u64;
        (self.start, self.end) = (0, self.end - self.start);
    }
}

pub(crate) fn count_line_ends(text: &[u8]) -> u64 {
    let ends = memchr::memchr2_iter(b'\n', b'\r', text);
    // A final CR may be half of a CRLF, which its LF will count.
    ends.filter(|&at| text[at] == b'\n' || text.get(at + 1).is_some_and(|&next| next != b'\n'))
        .count() as u64
}
