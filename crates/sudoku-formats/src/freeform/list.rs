//! A puzzle as a list of cells, one to a line: `1 3 6`, `r1c3=6`, a row under a header that names
//! the columns, or `<cell row="1" col="3" value="6"/>`.

use std::mem;

use super::block::Outcome;
use crate::cells::number::count;
use crate::cells::place::{self, Entry};
use crate::cells::{cut, reading};
use crate::fault::Fault;
use crate::limits::WIDEST_ROW;
use crate::names::{is_among, simplify};
use crate::puzzle::draft::{Draft, Parsed};
use crate::settings::{self, Settings};

/// Fewer lines of three numbers are taken for titles.
const FEWEST_ENTRIES: usize = 4;

#[derive(Default)]
pub(crate) struct List {
    /// The simplified names of the columns, and what divides them.
    header: Option<(Vec<String>, u8)>,
    entries: Vec<Entry>,
    settings: Settings,
    /// What the rows of one puzzle share.
    id: String,
    line: u64,
    text: Vec<u8>,
    /// The entries and the bytes of text above the last empty line, and the line below it.
    last_gap: (usize, usize, u64),
    /// Whether a comment has come since the last entry.
    is_paused: bool,
}

impl List {
    pub(crate) fn is_open(&self) -> bool {
        self.header.is_some() || !self.entries.is_empty()
    }

    pub(crate) fn has_header(&self) -> bool {
        self.header.is_some()
    }

    /// Whether the line may be its next. A data set of moves has the same header, but a whole puzzle
    /// in each row.
    pub(crate) fn awaits(&self, line: &[u8]) -> bool {
        let has_grid =
            || line.split(|byte| b",;\t|".contains(byte)).any(|it| it.len() > WIDEST_ROW);
        !self.entries.is_empty() || self.header.is_some() && !has_grid()
    }

    /// Takes a comment, which divides two puzzles where an empty line would.
    pub(crate) fn pause(&mut self, number: u64, done: &mut Vec<Outcome>) {
        self.take(number, "", done);
        self.is_paused = !self.entries.is_empty();
    }

    /// Whether the line shows that the comment above it was about something else.
    pub(crate) fn has_ended_before(&self, line: &str) -> bool {
        self.is_paused
            && line.contains(char::is_alphanumeric)
            && cut::after_comment_mark(line.trim_start()).is_none()
            && Entry::new(&self.parts(line)).position.is_none()
    }

    /// Takes a line if it belongs to a list, and adds any puzzle that it ends to `done`.
    pub(crate) fn take(&mut self, number: u64, line: &str, done: &mut Vec<Outcome>) -> bool {
        if self.is_open() && !line.contains(char::is_alphanumeric) {
            self.end_group(done);
            self.last_gap = (self.entries.len(), self.text.len(), number + 1);
            return true;
        }
        if let Some(header) = header(line) {
            self.end(done);
            self.header = Some(header);
            return true;
        }
        if !self.awaits(line.as_bytes()) {
            self.header = None;
        }
        let parts = self.parts(line);
        let entry = Entry::new(&parts);
        let is_misaligned = self
            .header
            .as_ref()
            .is_some_and(|(names, delimiter)| cut::fields(line, *delimiter).len() != names.len());
        if entry.position.is_none() || is_misaligned {
            // A line that may be a damaged entry must not cut the list in two.
            let is_title =
                line.trim_start().starts_with(|c: char| c.is_alphabetic() || "#%/<".contains(c));
            if self.entries.len() < FEWEST_ENTRIES && self.header.is_none()
                || is_title && parts.len() < 3 && place::position(line).is_none()
            {
                self.end(done);
                return false;
            }
            self.settings.refuse(Fault::NotACell(line.trim().into()));
        }
        let id = parts
            .iter()
            .find(|(name, _)| is_among(name, "puzzle puzzleid grid gridid game gameid"));
        let id = id.map_or("", |(_, id)| id);
        if id != self.id || self.entries.len() - self.last_gap.0 > WIDEST_ROW * WIDEST_ROW {
            self.deliver(done);
            self.id = id.into();
        }
        parts
            .iter()
            .filter(|it| settings::is_about_rules(&it.0))
            .for_each(|it| _ = self.settings.set(&it.0, &it.1));
        self.line = if self.entries.is_empty() { number } else { self.line };
        self.entries.push(entry);
        self.is_paused = false;
        self.text.extend([line, "\n"].concat().as_bytes().iter().take(1024));
        true
    }

    /// The simplified name and the value of each part of a line.
    fn parts(&self, line: &str) -> Vec<(String, String)> {
        if let Some((names, delimiter)) = &self.header {
            let values = cut::fields(line, *delimiter).into_iter().map(String::from);
            return names.iter().cloned().zip(values).collect();
        }
        if line.matches(['=', ':']).count() > 1 {
            let content = line.split(['>', '<']).nth(2).filter(|_| line.contains("</"));
            let fields = settings::fields(line).map(|(name, _, value)| (name, value));
            return fields
                .chain(content.map(|it| ("v", it)))
                .map(|it| (simplify(it.0), it.1.into()))
                .collect();
        }
        let Some(entry) = triple(line) else { return Vec::new() };
        // A row of a grid may have three numbers too, among empty fields or spaces, or in boxes.
        let is_row = || {
            line.matches([',', ';', '\t']).count() > 3
                || entry.iter().all(|(_, word)| word.len() > 1)
                || reading::readings(line).iter().any(|it| it.layout == reading::Layout::Columns)
        };
        if self.is_open() || !is_row() { entry } else { Vec::new() }
    }

    /// An empty line divides two puzzles only if a cell comes again after it.
    fn end_group(&mut self, done: &mut Vec<Outcome>) {
        let (count, bytes, line) = mem::take(&mut self.last_gap);
        let (above, below) = self.entries.split_at(count);
        if below.iter().any(|entry| above.iter().any(|other| other.position == entry.position)) {
            let (entries, text) = (self.entries.split_off(count), self.text.split_off(bytes));
            let settings = self.settings.clone();
            self.deliver(done);
            (self.entries, self.text, self.line, self.settings) = (entries, text, line, settings);
        }
    }

    pub(crate) fn end(&mut self, done: &mut Vec<Outcome>) {
        if self.is_open() {
            self.deliver(done);
            (self.header, self.is_paused) = (None, false);
        }
    }

    fn deliver(&mut self, done: &mut Vec<Outcome>) {
        self.end_group(done);
        let (entries, text) = (mem::take(&mut self.entries), mem::take(&mut self.text));
        let mut settings = mem::take(&mut self.settings);
        if entries.len() >= if self.header.is_some() { 1 } else { FEWEST_ENTRIES } {
            let values =
                settings.fault.take().map_or_else(|| place::values(&entries, None), |it| Err(*it));
            let draft =
                values.map(|values| Draft::from_fields(&values, &settings).under(&settings));
            let draft = draft.map(|draft| Draft { is_numeric: true, ..draft });
            done.push(Outcome { line: self.line, text, draft, is_line: false });
        }
    }
}

/// The simplified names in a line that heads a list of cells, and what divides them.
pub(crate) fn header(line: &str) -> Option<(Vec<String>, u8)> {
    if line.len() > 200
        || line.contains(['=', '<'])
        || line.bytes().filter(u8::is_ascii_alphabetic).count() < 3
    {
        return None;
    }
    // NumPy writes its header as a comment.
    let line = line.strip_prefix("# ").unwrap_or(line);
    let delimiter = cut::delimiter(line, 5).unwrap_or(b' ');
    let names = Vec::from_iter(cut::fields(line, delimiter).iter().map(|name| simplify(name)));
    // A row of letters may have an R, a C and a V.
    let is_row = names.len() > 3 && names.iter().all(|name| name.len() <= 1);
    (place::is_list_header(&names) && !is_row && names.len() < 9).then_some((names, delimiter))
}

/// The parts of `1 3 6`, `(1, 3, 6)` or `r1c3=6`.
fn triple(text: &str) -> Option<Vec<(String, String)>> {
    let inner = text.trim_matches(|c: char| c.is_whitespace() || "()[]{},;".contains(c));
    let is_named = inner.starts_with(['r', 'R']) && inner.contains(['c', 'C']);
    let words = inner.split(|c| " \t,;".contains(c) || is_named && "rRcC=:".contains(c));
    let words = words.filter(|word| !word.is_empty());
    let is_small = |word: &str| count(word).is_some_and(|value| value <= WIDEST_ROW);
    let parts = ["row", "column", "value"]
        .map(String::from)
        .into_iter()
        .zip(words.clone().map(String::from));
    (words.clone().all(is_small) && words.count() == 3).then(|| parts.collect())
}

/// A whole list on one line. It is none if a cell comes twice, as a grid may be written in threes.
pub(super) fn on_one_line(text: &str) -> Option<Parsed> {
    let ends: &[char] = if text.contains([')', ']']) { &[')', ']'] } else { &[' ', ';', ','] };
    let pieces = text.split(ends).filter(|piece| piece.contains(char::is_alphanumeric));
    let entries: Vec<Entry> =
        pieces.map(|it| Some(Entry::new(&triple(it)?))).collect::<Option<_>>()?;
    match place::values(&entries, None) {
        _ if entries.len() < FEWEST_ENTRIES => None,
        Err(Fault::RepeatedCell(_)) if entries.len() == 27 => None,
        values => Some(values.map(|values| Draft::from_fields(&values, &Settings::default()))),
    }
}

/// Whether a line of JSON is one cell, as in `{"row":1,"col":3,"value":6}`.
pub(crate) fn is_entry(line: &str) -> bool {
    let entry = || Entry::new(&List::default().parts(line));
    line.len() < 81 && entry().position.is_some() && entry().value.is_some()
}
