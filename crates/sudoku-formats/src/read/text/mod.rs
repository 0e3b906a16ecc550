//! Plain text: puzzles on lines and in blocks, with titles, comments and frames between them.

mod block;
pub(super) mod prose;
mod sniff;

use self::block::{Block, Break, Outcome, Row};
use super::collector::{Collector, Origin};
use super::draft::Draft;
use super::line::{self, Found};
use super::normal::normalize;
use super::row::Reading;
use super::token::has_repeats;
use super::{NextLine, Step, Window, clean, csv, damage, decode};
use crate::fault::Fault;
use crate::record::Original;
use crate::settings::Settings;
use crate::{Error, Format, Unreadable};

#[derive(Default)]
pub(super) struct Text {
    block: Block,
    sniffer: sniff::Sniffer,
    /// Whether a comment with settings is just above. They end with a block, if one starts here.
    is_under_heading: bool,
    /// Whether the last record was on one line.
    is_in_list: bool,
    /// Whether text came before the first puzzle. If not, text among lines is a bad record.
    has_titles: bool,
    /// Whether a caption has said that the next grid is a solution.
    expects_solution: bool,
    /// Whether this is a section of an `.sdk` file that only looks like a puzzle.
    is_in_other_section: bool,
}

/// One line of the input.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: u64,
    bytes: &'a [u8],
    text: &'a str,
}

impl Text {
    /// The parser for text that follows JSON records.
    pub(super) fn after_records() -> Self {
        Self { is_in_list: true, ..Self::default() }
    }

    pub(super) fn step(&mut self, window: &mut Window, out: &mut Collector) -> Result<Step, Error> {
        let next = window.next_line();
        if self.block.is_empty() {
            if let Some(step) = self.sniffer.sniff(window, out)? {
                return Ok(step);
            }
            if self.is_plain(out) && out.take_clean_lines(window, None, clean::text_line) {
                self.is_in_list = true;
                return Ok(Step::Advanced);
            }
        }
        match next {
            NextLine::Whole { text, total } => {
                let bytes = &window.rest()[..text];
                self.read(Line { number: window.line(), bytes, text: &decode(bytes) }, out);
                window.consume_lines(total, 1);
            }
            NextLine::TooLong => {
                self.settle(Break::End, out);
                out.refuse_long_line(window)?;
            }
            NextLine::Missing => {
                if window.has_ended() {
                    self.settle(Break::End, out);
                }
                return Ok(Step::Hungry);
            }
        }
        Ok(Step::Advanced)
    }

    /// Whether nothing that went before bears on the next line.
    fn is_plain(&self, out: &Collector) -> bool {
        !self.expects_solution && !self.is_in_other_section && out.format != Some(Format::Solo)
    }

    fn read(&mut self, line: Line<'_>, out: &mut Collector) {
        let trimmed = line.text.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
        if let Some(is_other) = prose::section(trimmed) {
            self.is_in_other_section = is_other;
            return self.pass_over(line, out);
        }
        if let Some(comment) = prose::comment(trimmed) {
            return self.read_comment(line, comment, out);
        }
        if self.is_in_other_section || self.read_settings(line, trimmed, out) {
            return;
        }
        if !out.has_found() && csv::numbers_the_cells(line.text) {
            return self.pass_over(line, out);
        }

        let settings = out.settings().clone();
        let found = match line::find(line.text, &settings) {
            Some(Found { draft, as_row: None }) => return self.add_line(line, draft, out),
            found => found,
        };
        let normal = normalize(line.text, &settings.masked_alphabet());
        let row = Row::new(line.number, line.bytes, &normal, settings.least_side());
        match found.filter(|_| !row.as_ref().is_some_and(Row::has_long_groups)) {
            Some(found) => self.read_small_puzzle_or_row(line, found, row, &settings, out),
            None if normal.trim_matches(' ').is_empty() && row.is_none() => {
                self.read_empty_line(out)
            }
            None => self.read_row(line, row, prose::is_rule(&normal), out),
        }
    }

    fn read_row(&mut self, line: Line<'_>, row: Option<Row>, is_rule: bool, out: &mut Collector) {
        match row.filter(|row| row.is_plausible() || self.block.has_shape_of(row)) {
            Some(row) if out.format == Some(Format::Line) && !is_rule => {
                let fault = Fault::cell_count(row.width(), out.last_size());
                self.add_line(line, Err(fault), out);
            }
            Some(row) => {
                self.block.push(row);
                self.settle(Break::None, out);
            }
            None if is_rule => {
                self.block.push_rule(line.bytes);
                self.settle(Break::Rule, out);
            }
            None => self.read_prose(line, out),
        }
    }

    /// Sixteen cells are a 4x4 puzzle or a row of a 16x16 one, and so on up to 64.
    fn read_small_puzzle_or_row(
        &mut self,
        line: Line<'_>,
        found: Found,
        row: Option<Row>,
        settings: &Settings,
        out: &mut Collector,
    ) {
        let count = found.as_row.unwrap_or_default();
        let is_whole_line = |reading: &Reading| reading.width() == count;
        let row =
            row.filter(|row| self.block.has_shape_of(row) || row.readings().any(is_whole_line));
        let Some(mut row) = row.filter(|_| out.format != Some(Format::Line)) else {
            return self.add_line(line, found.draft, out);
        };
        let is_surely_a_row = row.is_framed
            || self.block.has_shape_of(&row) && !self.block.may_be_lines()
            || matches!(out.format, Some(Format::Grid | Format::Sdk | Format::Candidates))
            || settings.size().is_some_and(|size| size.get() == count && count > 1);
        if let (Ok(draft), false) = (found.draft, is_surely_a_row) {
            let expected = settings.size().or(out.last_size().filter(|_| self.is_in_list));
            let is_expected = expected.is_some_and(|size| size.cell_count() == count);
            if is_expected || count == 1 || has_repeats(&draft.cells) {
                return self.add_line(line, Ok(draft), out);
            }
            row.may_be(draft);
        }
        self.block.push(row);
        self.settle(Break::None, out);
    }

    fn read_empty_line(&mut self, out: &mut Collector) {
        self.is_under_heading &= !self.block.is_empty();
        self.block.push_empty_line();
        self.settle(Break::EmptyLine, out);
    }

    fn read_comment(&mut self, line: Line<'_>, comment: &str, out: &mut Collector) {
        if let Some(placeholder) = Unreadable::from_placeholder(line.number, comment) {
            self.settle(Break::End, out);
            out.push_placeholder(placeholder);
        } else if !self.read_settings(line, comment, out) {
            self.block.push_empty_line();
            self.settle(Break::EmptyLine, out);
            self.expects_solution = prose::announces_solution(comment) && !comment.contains(':');
            out.pass_over_text();
        }
    }

    /// Takes a line that is nothing but settings.
    fn read_settings(&mut self, line: Line<'_>, text: &str, out: &mut Collector) -> bool {
        let Some(settings) = Settings::alone(text) else { return false };
        self.settle(Break::End, out);
        self.is_under_heading |= settings.is_ok();
        out.state(settings, line.number, line.bytes);
        true
    }

    fn read_prose(&mut self, line: Line<'_>, out: &mut Collector) {
        self.settle(Break::End, out);
        let is_stray = self.is_in_list && !self.has_titles && !prose::is_remark(line.text);
        let fault = if damage::may_be_remains(line.text) {
            Fault::Remains
        } else if is_stray {
            Fault::NotAPuzzle
        } else {
            return self.pass_over(line, out);
        };
        out.push(Err(Unreadable::new(line.number, fault, line.bytes)));
    }

    fn pass_over(&mut self, line: Line<'_>, out: &mut Collector) {
        self.settle(Break::End, out);
        self.is_under_heading = false;
        self.has_titles |= !out.has_found();
        self.expects_solution = prose::announces_solution(line.text);
        self.sniffer.note_possible_header(line.bytes);
        out.pass_over_text();
    }

    fn add_line(&mut self, line: Line<'_>, draft: Result<Draft, Fault>, out: &mut Collector) {
        self.settle(Break::End, out);
        self.expects_solution |= prose::announces_solution(line.text);
        self.add(Outcome { line: line.number, text: line.bytes.into(), draft, is_line: true }, out);
    }

    /// Delivers whatever the rows so far amount to.
    fn settle(&mut self, at: Break, out: &mut Collector) {
        while !self.block.is_empty() {
            let context = block::Context {
                last_size: out.last_size(),
                is_in_list: self.is_in_list,
                has_titles: self.has_titles,
                has_regions: out.settings().regions.is_some(),
            };
            let Some(outcomes) = self.block.settle(at, context) else { break };
            if outcomes.is_empty() {
                out.pass_over_text();
            }
            outcomes.into_iter().for_each(|outcome| self.add(outcome, out));
        }
        if at == Break::End {
            self.block.forget_frame();
        }
    }

    fn add(&mut self, outcome: Outcome, out: &mut Collector) {
        let Outcome { line, text, draft, is_line } = outcome;
        let stated = out.stated();
        let whole = match (is_line, stated.is_empty()) {
            (true, _) => [&text, stated.spell('\t').as_bytes()].concat(),
            (false, true) => [&text[..], b"\n"].concat(),
            (false, false) => {
                [format!("#{}\n", stated.spell(' ')).as_bytes(), &text, b"\n"].concat()
            }
        };
        let origin = Origin { line, text: &text, original: Original::Text(whole.into()) };
        let item = out.interpret(draft, origin);

        // A captioned grid that does solve the puzzle before it is not a further puzzle.
        let is_answer = item
            .as_ref()
            .is_ok_and(|record| self.expects_solution && out.solves_last(record.puzzle.givens()));
        self.is_in_list = is_line && (item.is_ok() || self.is_in_list);
        if self.is_under_heading && !is_line {
            out.forget_stated();
        }
        (self.is_under_heading, self.expects_solution) = (false, false);
        if !is_answer {
            out.push(item);
        }
    }
}
