//! The XML of the OpenSudoku app, read tag by tag.

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::collector::{Collector, Origin};
use super::draft::Draft;
use super::{Parser, Step, Window, decode, line};
use crate::fault::Fault;
use crate::limits::{NESTING, RECORD_BYTES};
use crate::record::Original;
use crate::settings::Settings;
use crate::{Error, Unreadable};

#[derive(Default)]
pub(super) struct Xml {
    depth: usize,
}

impl Xml {
    pub(super) fn step(&mut self, window: &mut Window, out: &mut Collector) -> Result<Step, Error> {
        let rest = window.rest();
        if self.depth == 0 && out.format.is_some() && rest.trim_ascii_start().starts_with(b"#") {
            return Ok(Step::HandOver(Parser::Text(Box::default())));
        }
        let start = memchr::memchr(b'<', rest).unwrap_or(rest.len());
        if start > 0 {
            if self.depth == 0 && !rest[..start].trim_ascii().is_empty() {
                out.pass_over_text();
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
                out.push(Err(Unreadable::new(line, Fault::CutShort, rest)));
            }
            return Ok(Step::Hungry);
        };
        self.read(Origin { line, text: &rest[..length], original: Original::Fragment }, out);
        window.consume(length);
        if self.depth > NESTING { Err(Error::TooDeep { line }) } else { Ok(Step::Advanced) }
    }

    fn read(&mut self, origin: Origin<'_>, out: &mut Collector) {
        let markup = decode(origin.text);
        match reader(markup.as_bytes()).read_event_into(&mut Vec::new()) {
            Ok(ref event @ (Event::Start(ref tag) | Event::Empty(ref tag))) => {
                self.depth += usize::from(matches!(event, Event::Start(_)));
                if matches!(tag.name().as_ref(), "game" | "puzzle") {
                    out.add(game(tag, out.settings()), origin);
                }
            }
            Ok(Event::End(_)) => self.depth = self.depth.saturating_sub(1),
            Ok(Event::Comment(comment)) => {
                let text = quick_xml::escape::unescape(&comment).unwrap_or_default();
                if let Some(placeholder) = Unreadable::from_placeholder(origin.line, &text) {
                    out.push_placeholder(placeholder);
                }
            }
            Ok(_) => {}
            Err(error) => out.add(Err(Fault::Xml(error.to_string())), origin),
        }
    }
}

/// A reader for markup that is taken out of its document.
fn reader(markup: &[u8]) -> quick_xml::Reader<&[u8]> {
    let mut reader = quick_xml::Reader::from_reader(markup);
    reader.config_mut().allow_unmatched_ends = true;
    reader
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

fn game(tag: &BytesStart<'_>, settings: &Settings) -> Result<Draft, Fault> {
    let invalid = |error: &dyn std::error::Error| Fault::Xml(error.to_string());
    let attribute = tag.try_get_attribute("data").map_err(|error| invalid(&error))?;
    let attribute = attribute.ok_or(Fault::EmptyRecord)?;
    let data =
        attribute.normalized_value(XmlVersion::Implicit1_0).map_err(|error| invalid(&error))?;
    if data.contains('|') {
        return saved_game(&data);
    }
    line::in_field(&data, settings)
        .unwrap_or_else(|| Err(Fault::cell_count(data.trim().len(), None)))
}

/// A game in progress: for each cell its value, its notes and whether the player may change it.
/// Only the cells that may not are givens.
fn saved_game(data: &str) -> Result<Draft, Fault> {
    let cells = data
        .trim_start()
        .strip_prefix("version:")
        .and_then(|rest| rest.trim_start().split_once(char::is_whitespace));
    // One release wrote a bar too many after each note.
    let fields: Vec<&str> = cells
        .map_or(data, |(_, cells)| cells)
        .split('|')
        .map(str::trim)
        .filter(|field| !field.is_empty())
        .collect();
    if fields.len() != 3 * 81 {
        return Err(Fault::cell_count(fields.len() / 3, None));
    }
    let given = |cell: &[&str]| match (cell[0].parse(), cell[2]) {
        (Ok(value), "0") => Ok(value),
        (Ok(_), "1") => Ok(0),
        _ => Err(Fault::BadSetting("saved game")),
    };
    Ok(Draft::from_values(fields.chunks(3).map(given).collect::<Result<Vec<u8>, _>>()?))
}
