//! The XML of the OpenSudoku app, read tag by tag.

use quick_xml::events::Event;

use super::collector::{Collector, Origin, Step};
use crate::error::Error;
use crate::fault::Fault;
use crate::input::{Window, decode};
use crate::limits::{NESTING, RECORD_BYTES};
use crate::named::opensudoku;
use crate::unreadable::read_placeholder;

#[derive(Default)]
pub(super) struct Xml {
    depth: usize,
}

impl Xml {
    pub(super) fn step(&mut self, window: &mut Window, out: &mut Collector) -> Result<Step, Error> {
        let rest = window.rest();
        let is_text = |&first: &u8| first == b'#' || first != b'<' && out.format.is_none();
        if self.depth == 0 && rest.trim_ascii_start().first().is_some_and(is_text) {
            return Ok(Step::MetText);
        }
        let start = memchr::memchr(b'<', rest).unwrap_or(rest.len());
        if start > 0 {
            if self.depth == 0 && !rest[..start].trim_ascii().is_empty() {
                out.pass_over_text(window.line(), &rest[..start]);
            }
            window.consume(start);
            return Ok(Step::Advanced);
        }
        let line = window.line();
        let Some(length) = markup_length(&rest[..rest.len().min(RECORD_BYTES)]) else {
            if rest.len() >= RECORD_BYTES {
                return Err(Error::TooLong { line });
            }
            if window.has_ended() && (self.depth > 0 || !rest.is_empty()) {
                out.add(Err(Fault::CutShort), Origin::fragment(line, rest));
            }
            return Ok(Step::NeedsInput);
        };
        self.read(Origin::fragment(line, &rest[..length]), out);
        window.consume(length);
        if self.depth > NESTING { Err(Error::TooDeep { line }) } else { Ok(Step::Advanced) }
    }

    fn read(&mut self, origin: Origin<'_>, out: &mut Collector) {
        let markup = decode(origin.text);
        let mut reader = quick_xml::Reader::from_str(&markup);
        // The markup is taken out of its document.
        reader.config_mut().allow_unmatched_ends = true;
        match reader.read_event() {
            Ok(ref event @ (Event::Start(ref tag) | Event::Empty(ref tag))) => {
                self.depth += usize::from(matches!(event, Event::Start(_)));
                if matches!(tag.name().as_ref(), "game" | "puzzle") {
                    out.add(opensudoku::game(tag), origin);
                }
            }
            Ok(Event::End(_)) => self.depth = self.depth.saturating_sub(1),
            Ok(Event::Comment(comment)) => {
                let text = quick_xml::escape::unescape(&comment).unwrap_or_default();
                if let Some(placeholder) = read_placeholder(&text) {
                    out.add(Err(placeholder), origin);
                }
            }
            Ok(_) => {}
            Err(error) => out.add(Err(Fault::Xml(error.to_string())), origin),
        }
    }
}

/// The length of the tag or comment at the start, if it is all there.
fn markup_length(text: &[u8]) -> Option<usize> {
    let after = |end: &[u8]| Some(memchr::memmem::find(text, end)? + end.len());
    match text {
        [b'<', b'!', b'-', b'-', ..] => after(b"-->"),
        [b'<', b'!', b'[', ..] => after(b"]]>"),
        _ => {
            // A `>` may stand in quotes, but a `<` may not: a lost quote costs only its own tag.
            let mut quote = None;
            text.iter().enumerate().skip(1).find_map(|(at, &byte)| {
                match (byte, quote) {
                    (b'<', _) => return Some(at),
                    (b'>', None) => return Some(at + 1),
                    (b'"' | b'\'', None) => quote = Some(byte),
                    _ if quote == Some(byte) => quote = None,
                    _ => {}
                }
                None
            })
        }
    }
}
