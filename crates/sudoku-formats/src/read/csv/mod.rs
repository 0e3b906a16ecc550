//! Data sets in CSV: a puzzle in each row, among other columns.

mod header;

use std::borrow::Cow;
use std::sync::Arc;

use self::header::{DELIMITERS, Sample};
pub(super) use self::header::{is_known, is_likelier_header, numbers_the_cells};
use sudoku_grid::sort;

use super::clean::{HAS_EVERY_FAST_PATH, RowShape};
use super::collector::{Collector, Origin, Step};
use super::fields::{self, Content, Field, Role};
use crate::cells::cut::after_comment_mark;
use crate::error::Error;
use crate::fault::Fault;
use crate::freeform::{damage, line, prose};
use crate::input::{NextLine, TooEarly, Window, decode};
use crate::named;
use crate::names::{promises_solution, simplify};
use crate::puzzle::draft::Parsed;
use crate::record::Original;
use crate::settings::Settings;
use crate::syntax::csv::{CsvRow, Extent, Heading, extent, split_fields};
use crate::unreadable::read_placeholder;

/// How the last field of one of our lines starts, which may have been pasted into any column.
const RULES: &str = "rules=";

pub(super) struct Csv {
    /// The header line, or nothing.
    header: Vec<u8>,
    heading: Arc<Heading>,
    fields: Vec<Field>,
    /// An index into `fields`.
    puzzle: usize,
}

fn contents(row: &[u8], delimiter: u8) -> Vec<Content<'_>> {
    let text = |field| match field {
        Cow::Borrowed(field) => decode(field),
        Cow::Owned(field) => decode(&field).into_owned().into(),
    };
    split_fields(row, delimiter).into_iter().map(text).map(Content::Text).collect()
}

impl Csv {
    /// The parser, if the window starts with `line`, which starts the first row of a data set.
    pub(super) fn detect(
        header: Option<&[u8]>,
        line: &[u8],
        window: &Window,
        out: &Collector,
    ) -> Result<Option<Self>, TooEarly> {
        let count = |text: &[u8], delimiter: u8| memchr::memchr_iter(delimiter, text).count();
        // The header's commonest delimiter comes first.
        let mut delimiters = DELIMITERS;
        sort::by_number(&mut delimiters, |&it| usize::MAX - count(header.unwrap_or(b""), it));
        for delimiter in delimiters {
            let header = header.filter(|it| count(it, delimiter) > 0 || delimiter == delimiters[0]);
            let may_have_columns = count(header.unwrap_or(line), delimiter) > 0
                || header.is_some_and(header::is_known);
            let first_row = match extent(window, delimiter) {
                Extent::Row { text, .. } => &window.rest()[..text],
                Extent::Unfinished if may_have_columns => return Err(TooEarly),
                _ => continue,
            };
            let may_lack_header = b",;".contains(&delimiter)
                && count(line, delimiter) > 0
                && !named::is_one_game(decode(line).trim());
            let mut headers = header.map(Some).into_iter().chain(may_lack_header.then_some(None));
            if let Some(mut csv) = headers.find_map(|it| Self::new(it, first_row, delimiter, out)) {
                csv.restate(out);
                return Ok(Some(csv));
            }
        }
        Ok(None)
    }

    fn new(
        header: Option<&[u8]>,
        first_row: &[u8],
        delimiter: u8,
        out: &Collector,
    ) -> Option<Self> {
        let (text, row) = (decode(first_row), contents(first_row, delimiter));
        // Under a header, a placeholder is a row like any other.
        let is_placeholder = header.is_some() && text.starts_with("# unreadable");
        if text.trim_start().starts_with("# ") && !is_placeholder || is_empty(&text) {
            return None;
        }
        let mut names = header.map_or(Some(Vec::new()), |it| header::names(it, delimiter, &row))?;
        let name = |at: usize| names.get(at).map_or("".into(), |name| decode(name));
        let mut fields = fields::fields(&Vec::from_iter((0..row.len().max(names.len())).map(name)));
        for field in fields.iter_mut().filter(|it| out.opaque.as_deref() == Some(&it.name)) {
            (field.role, field.simple) = (Role::Opaque, String::new());
        }
        let samples = Vec::from_iter(fields.iter().map(|it| Sample::new(it, &row, &out.settings)));
        let puzzle = match header {
            Some(_) => header::named_puzzle(&samples, &text)?,
            None => header::unnamed_puzzle(&samples)?,
        };
        if let Some(at) = header::unnamed_solution(&samples, puzzle, header.is_some()) {
            fields[at].role = Role::Solution;
        }
        fields[puzzle].role = Role::Other;

        let filled =
            (0..row.len()).rfind(|&at| header.is_none() && !fields::text(&row, at).is_empty());
        for at in names.len()..=filled.unwrap_or(0).max(fields[puzzle].at) {
            names.push(match fields.iter().position(|field| field.at == at)? {
                index if index == puzzle => "puzzle".into(),
                index if fields[index].role == Role::Solution => "solution".into(),
                _ => format!("column_{}", at + 1).into(),
            });
        }
        let heading = Arc::new(Heading { delimiter, names, text: Vec::new(), added: Vec::new() });
        Some(Self { header: header.unwrap_or_default().into(), heading, fields, puzzle })
    }

    /// Notes what is stated outside the rows, so that those which are written keep it.
    fn restate(&mut self, out: &Collector) {
        let is_new = |name: &str| {
            out.stated.fields().any(|(other, _)| other == name)
                || self.fields.iter().all(|it| it.simple != name)
        };
        let heading = Arc::make_mut(&mut self.heading);
        heading.added = out.settings.fields().filter(|(name, _)| is_new(name)).collect();
        let line_end: &[u8] = if self.header.is_empty() { b"" } else { b"\n" };
        heading.text = [out.stated.comment().as_bytes(), &self.header, line_end].concat();
    }

    pub(super) fn step(&mut self, window: &mut Window, out: &mut Collector) -> Result<Step, Error> {
        let (first_line, total) = match window.next_line() {
            NextLine::Whole { text, total } => (text, total),
            NextLine::TooLong => return out.refuse_long_line(window),
            NextLine::Missing => return Ok(Step::NeedsInput),
        };
        if HAS_EVERY_FAST_PATH && self.take_clean_rows(window, out) {
            return Ok(Step::Advanced);
        }
        let (length, total, is_closed) = match extent(window, self.heading.delimiter) {
            Extent::Row { text, total } => (text, total, true),
            Extent::OpenQuote => (first_line, total, false),
            Extent::Unfinished => return Ok(Step::NeedsInput),
        };
        self.read_row(Origin::fragment(window.line(), &window.rest()[..length]), is_closed, out);
        window.consume_row(total);
        Ok(Step::Advanced)
    }

    fn take_clean_rows(&self, window: &mut Window, out: &mut Collector) -> bool {
        let (fields, puzzle) = (&self.fields, self.puzzle);
        let solutions = (0..fields.len()).filter(|&at| fields[at].role == Role::Solution);
        let solution = solutions.min_by_key(|&at| !promises_solution(&fields[at].simple));
        let delimiter = self.heading.delimiter;
        let shape = RowShape { delimiter, puzzle, solution, fields: self.heading.names.len() };
        let is_harmless = |at: usize, text: &[u8]| match fields[at].role {
            Role::Setting => {
                let mut settings = Settings::default();
                !fields[at].state(&Content::Text(decode(text)), &mut settings)
                    || settings.is_empty()
            }
            _ if text.starts_with(RULES.as_bytes()) => false,
            _ => !fields::is_no_id(text) || !fields[at].may_rival(&fields[puzzle]),
        };
        fields.iter().all(|field| field.series.is_none())
            && out
                .take_clean_lines(window, Some(&self.heading), |rest| shape.row(rest, is_harmless))
    }

    fn read_row(&mut self, origin: Origin<'_>, is_closed: bool, out: &mut Collector) {
        let (text, row) = (decode(origin.text), contents(origin.text, self.heading.delimiter));
        let cell = fields::text(&row, self.fields[self.puzzle].at);
        let placeholder =
            cell.strip_prefix('#').or(text.strip_prefix('#')).and_then(read_placeholder);
        let draft = match placeholder {
            Some(placeholder) => Err(placeholder),
            None => {
                let draft =
                    if is_closed { self.draft(&row, &out.settings) } else { Err(Fault::OpenQuote) };
                // A spreadsheet puts a comment in quotes if it has a comma.
                let comment = prose::comment(text.trim().trim_start_matches('"'), &out.settings);
                if let Some(stated) =
                    comment.filter(|_| draft.is_err()).and_then(line::stated_in_comment)
                {
                    out.state(stated, origin.line, origin.text);
                    return self.restate(out);
                } else if self.is_commented_out(&text)
                    || draft.is_err() && self.is_not_data(&text, &row)
                {
                    return;
                }
                draft
            }
        };
        let row = CsvRow { heading: Arc::clone(&self.heading), text: origin.text.into() };
        out.add(draft, Origin { original: Original::Csv(row), ..origin });
    }

    /// An id may start with a comment's mark, but a puzzle cannot.
    fn is_commented_out(&self, row: &str) -> bool {
        let is_marked = !row.starts_with('%') && after_comment_mark(row).is_some();
        row.starts_with("# ") || is_marked && self.fields[self.puzzle].at == 0
    }

    /// Whether a row without a puzzle is a comment, a border, a remark or the same header again.
    fn is_not_data(&self, text: &str, row: &[Content<'_>]) -> bool {
        let fields = (0..row.len()).map(|at| fields::text(row, at));
        let filled = Vec::from_iter(fields.filter(|field| !field.trim().is_empty()));
        let is_remark = text.starts_with(['#', '%'])
            && filled.len() < self.heading.names.len().max(2)
            || matches!(&filled[..], [only] if only.contains(' ') && prose::is_remark(only));
        let names = || simplify(&decode(&self.heading.names.concat()));
        is_remark && !filled.iter().any(|it| damage::may_be_remains(it))
            || is_empty(text)
            || simplify(text) == names()
    }

    fn draft(&self, row: &[Content<'_>], around: &Settings) -> Parsed {
        let (first, expected) = (&self.fields[self.puzzle], self.heading.names.len());
        let is_filled = |&at: &usize| !fields::text(row, at).trim().is_empty();
        let found =
            (expected..row.len()).rfind(is_filled).map_or(row.len().min(expected), |last| last + 1);
        // A stray or a lost delimiter may have moved a grid, a cell or a rule to another column.
        let may_have_moved =
            first.at > 0 || self.fields.iter().any(|field| field.role == Role::Setting);
        let is_misaligned =
            found > expected && may_have_moved || found != expected && first.series.is_some();
        if is_misaligned && !self.header.is_empty() {
            return Err(Fault::FieldCount { found, expected });
        }
        let mut own = Settings::default();
        self.fields
            .iter()
            .for_each(|it| _ = row.get(it.at).map(|content| it.state(content, &mut own)));
        for at in 0..row.len() {
            if let Some(list) = fields::text(row, at).strip_prefix(RULES)
                && self.fields.iter().all(|it| it.at != at || it.role == Role::Other)
            {
                own.set("rules", list);
            }
        }
        let settings = own.clone().or(around);
        let empty = || Fault::EmptyColumn(decode(&self.heading.names[first.at]).into());
        let mut draft = first.grid(row, None, &settings).ok_or_else(empty)??.under(&own);
        let follows_grid =
            || (0..first.at).any(|at| fields::is_no_id(fields::text(row, at).as_bytes()));
        if found < expected && draft.is_full() && follows_grid() {
            return Err(Fault::FieldCount { found, expected });
        }
        draft = fields::only_puzzle(&self.fields, row, first, draft, &settings)?;
        if found > expected {
            let surplus = fields::fields(&vec!["".into(); found]).split_off(expected);
            draft = fields::only_puzzle(&surplus, row, first, draft, &settings)?;
        }
        fields::with_solution(&self.fields, row, draft, &settings)
    }
}

fn is_empty(row: &str) -> bool {
    !row.contains(|c: char| c.is_alphanumeric() || c == '.')
}
