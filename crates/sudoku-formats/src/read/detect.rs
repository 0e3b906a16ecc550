//! Which parser reads the next record.

use super::collector::{Collector, Origin, Step};
use super::csv::{self, Csv};
use super::json::{self, Json, Verdict};
use super::text::Text;
use super::xml::Xml;
use crate::error::Error;
use crate::format::Format;
use crate::freeform::list;
use crate::input::{NextLine, Window, decode};
use crate::limits::RECORD_BYTES;
use crate::named::{DOCUMENTS, Document};

/// How files start that are often taken for text, and what to do about them.
const OTHER_FILES: &[(&[u8], &str)] = &[
    (b"PK\x03\x04", "this is a zip archive or a workbook: unpack it, or save the sheet as CSV"),
    (b"\xD0\xCF\x11\xE0", "this is an Office document: save it as CSV or plain text"),
    (b"\x1F\x8B", "this file is compressed with gzip: unpack it first"),
    (b"\xFD7zXZ", "this file is compressed with xz: unpack it first"),
    (b"\x28\xB5\x2F\xFD", "this file is compressed with zstd: unpack it first"),
    (b"PAR1", "this is a Parquet file: export it as CSV"),
    (b"%PDF-", "this is a PDF document, not text"),
    (b"\x89PNG", "this is a picture, not text"),
    (b"\xFF\xD8\xFF", "this is a picture, not text"),
    (
        b"version https://git-lfs",
        "this is only a Git LFS pointer: fetch the data with git lfs pull",
    ),
];

#[derive(Default)]
pub(super) struct Parser {
    text: Box<Text>,
    /// The parser that has taken over from the text.
    other: Option<Other>,
    /// The line above that would be the header, should CSV rows follow.
    header: Option<Vec<u8>>,
    /// A long list in brackets was not JSON, so its inner lists need not be tried.
    is_in_source: bool,
    /// The next line has been found to be text, whose parser needs to see more lines.
    is_waiting: bool,
}

enum Other {
    Csv(Csv),
    Json(Json),
    Xml(Xml),
    Document(Document),
}

impl Parser {
    pub(super) fn step(&mut self, window: &mut Window, out: &mut Collector) -> Result<Step, Error> {
        let step = match &mut self.other {
            Some(Other::Csv(csv)) => csv.step(window, out)?,
            Some(Other::Json(json)) => json.step(window, out)?,
            Some(Other::Xml(xml)) => xml.step(window, out)?,
            Some(Other::Document(document)) => read_document(*document, window, out)?,
            None => {
                // This passes the rest of an overlong line, which must start nothing.
                window.next_line();
                // Each of several files that were joined may have one.
                window.skip_byte_order_mark();
                let next = window.next_line();
                let line = &window.rest()[..window.line_at(0).map_or(0, |(text, _)| text)];
                let goes_on = self.is_waiting || self.text.is_in_record(line);
                // A title such as a date may have been taken for a first row.
                if goes_on && !out.has_found && csv::is_known(line) {
                    self.header = Some(line.into());
                }
                if !goes_on && let Some(step) = self.detect(window, out)? {
                    return Ok(step);
                }
                let is_whole = matches!(next, NextLine::Whole { .. });
                let step = self.text.step(next, window, out)?;
                self.is_waiting = is_whole && matches!(step, Step::NeedsInput);
                return Ok(step);
            }
        };
        if matches!(step, Step::MetText) {
            *self = Self { text: Box::new(Text::after_records()), ..Self::default() };
        }
        Ok(step)
    }

    /// What to do instead of reading the next line as text.
    fn detect(&mut self, window: &Window, out: &mut Collector) -> Result<Option<Step>, Error> {
        let rest = window.rest();
        let line = match window.line_at(0) {
            Some((text, _)) => &rest[..text],
            // A document on one line may be longer than any line of text.
            None if rest.len() > RECORD_BYTES => rest,
            None => return Ok(None),
        };
        if !out.has_found {
            refuse_binary(window, line)?;
        }
        let start = line.trim_ascii_start();
        let has = |mark: &str| {
            start.starts_with(mark.as_bytes())
                || start.starts_with(b"<") && memchr::memmem::find(start, mark.as_bytes()).is_some()
        };
        let document = DOCUMENTS.into_iter().find(|document| has(document.signature));
        self.other = match (out.format, start.first()) {
            // These parsers leave comments to the text.
            (Some(Format::Json | Format::FPuzzles | Format::OpenSudoku), None | Some(b'#')) => None,
            (Some(Format::Json | Format::FPuzzles), _) => Some(Other::Json(Json::default())),
            (Some(Format::OpenSudoku), _) => Some(Other::Xml(Xml::default())),
            (None | Some(Format::Solo), _) if document.is_some() => document.map(Other::Document),
            (None, _) if has("<opensudoku") => Some(Other::Xml(Xml::default())),
            (None, Some(b'{')) if list::is_entry(&decode(start)) => None,
            (None, Some(b'{' | b'[')) => {
                let verdict = json::detect(window, &out.settings, !self.is_in_source)?;
                if verdict == Verdict::TooEarly {
                    return Ok(Some(Step::NeedsInput));
                }
                self.is_in_source |= verdict == Verdict::Source;
                (verdict == Verdict::Json).then(|| Other::Json(Json::default()))
            }
            _ => None,
        };
        if self.other.is_none()
            && !out.has_found
            && out.format.is_none_or(|it| it.delimiter().is_some())
        {
            let Ok(found) = Csv::detect(self.header.as_deref(), line, window, out) else {
                return Ok(Some(Step::NeedsInput));
            };
            self.other = found.map(Other::Csv);
            if self.other.is_none() && csv::is_likelier_header(line, self.header.as_deref()) {
                self.header = Some(line.into());
            }
        }
        // A title above a data set is no sign of another kind of file.
        out.first_text.take_if(|_| self.other.is_some());
        Ok(self.other.as_ref().map(|_| Step::Advanced))
    }
}

/// Reads a document that runs to the next of its kind, or to the end of the input.
fn read_document(
    document: Document,
    window: &mut Window,
    out: &mut Collector,
) -> Result<Step, Error> {
    let rest = window.rest();
    let next = memchr::memmem::find_iter(rest, document.signature).nth(1);
    let Some(length) = next.or(window.has_ended().then_some(rest.len())) else {
        let is_too_long = rest.len() > RECORD_BYTES;
        return if is_too_long {
            Err(Error::TooLong { line: window.line() })
        } else {
            Ok(Step::NeedsInput)
        };
    };
    let text = &rest[..length];
    out.add(
        (document.read)(decode(text).replace('\r', "\n").trim()),
        Origin::fragment(window.line(), text),
    );
    window.consume(length);
    Ok(Step::MetText)
}

pub(crate) fn refuse_binary(window: &Window, line: &[u8]) -> Result<(), Error> {
    let known = OTHER_FILES.iter().find(|(start, _)| window.line() == 1 && line.starts_with(start));
    let reason = match known {
        Some((_, reason)) => reason,
        None if line.contains(&0) => "this is a binary file, not text",
        None => return Ok(()),
    };
    Err(Error::NoPuzzles { line: None, reason: reason.into() })
}
