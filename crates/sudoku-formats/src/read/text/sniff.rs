//! Noticing that the text has turned out to be something with a syntax of its own.

use crate::limits::RECORD_BYTES;
use crate::read::collector::Collector;
use crate::read::csv::{self, Csv};
use crate::read::json::{self, Json, Sniff};
use crate::read::xml::Xml;
use crate::read::{Parser, Step, Window};
use crate::{Error, Format};

/// How files start that are often taken for text, and what to do about them.
const SIGNATURES: &[(&[u8], &str)] = &[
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
pub(super) struct Sniffer {
    /// The line above that would be the header, should CSV rows follow.
    header: Option<Vec<u8>>,
    /// A long list in brackets was not JSON, so its inner lists need not be tried.
    is_in_source: bool,
}

impl Sniffer {
    pub(super) fn note_possible_header(&mut self, line: &[u8]) {
        // A line of units or remarks may come between a header and its rows.
        if csv::names_a_puzzle(line) || !self.header.as_deref().is_some_and(csv::names_a_puzzle) {
            self.header = Some(line.into());
        }
    }

    /// What to do instead of reading the next line as text.
    pub(super) fn sniff(
        &mut self,
        window: &Window,
        out: &Collector,
    ) -> Result<Option<Step>, Error> {
        let rest = window.rest();
        let line = match window.line_at(0) {
            Some((text, _)) => &rest[..text],
            // A document on one line may be longer than any line of text.
            None if rest.len() > RECORD_BYTES => rest,
            None => return Ok(None),
        };
        if !out.has_found() {
            refuse_binary(window, line)?;
        }
        let hand_over = |parser| Ok(Some(Step::HandOver(parser)));
        match (out.format, line.trim_ascii_start().first()) {
            // These parsers leave comments to the text.
            (Some(Format::Json | Format::OpenSudoku), None | Some(b'#')) => {}
            (Some(Format::Json), _) => return hand_over(Parser::Json(Json::default())),
            (Some(Format::OpenSudoku), _) => return hand_over(Parser::Xml(Xml::default())),
            (None, Some(b'<')) if memchr::memmem::find(line, b"<opensudoku").is_some() => {
                return hand_over(Parser::Xml(Xml::default()));
            }
            (None, Some(b'{' | b'[')) => {
                match json::sniff(window, out.settings(), !self.is_in_source)? {
                    Sniff::Json => return hand_over(Parser::Json(Json::default())),
                    Sniff::TooEarly => return Ok(Some(Step::Hungry)),
                    Sniff::Source => self.is_in_source = true,
                    Sniff::Text => {}
                }
            }
            _ => {}
        }
        if out.has_found() || !matches!(out.format, None | Some(Format::Csv)) {
            return Ok(None);
        }
        Ok(Csv::sniff(self.header.as_deref(), window, out))
    }
}

fn refuse_binary(window: &Window, line: &[u8]) -> Result<(), Error> {
    let known = SIGNATURES.iter().find(|(start, _)| window.line() == 1 && line.starts_with(start));
    let reason = match known {
        Some((_, reason)) => reason,
        None if line.contains(&0) => "this is a binary file, not text",
        None => return Ok(()),
    };
    Err(Error::NoPuzzles { line: None, reason: reason.into() })
}
