//! Plain text: puzzles on lines and in blocks, with titles, comments and frames between them.

mod listed_rules;
mod passage;
mod rows;

use self::listed_rules::ListedRules;
use self::passage::{Form, Passage};
use super::collector::{Collector, Origin, Step};
use super::{clean, csv, stencil};
use crate::cells::cut::after_comment_mark;
use crate::cells::normal::without_styles;
use crate::error::Error;
use crate::fault::Fault;
use crate::format::Format;
use crate::freeform::block::{Block, Break, Context, Outcome};
use crate::freeform::line::{self, Found};
use crate::freeform::list::{self, List};
use crate::freeform::{damage, prose, run, typed};
use crate::input::{NextLine, Window, decode};
use crate::named;
use crate::puzzle::draft::Parsed;
use crate::record::Original;
use crate::settings::Settings;
use crate::unreadable::read_placeholder;

#[derive(Default)]
pub(super) struct Text {
    block: Block,
    list: List,
    context: Context,
    /// Whether a comment with settings is just above. They end with a block, if one starts here.
    is_under_heading: bool,
    /// Whether a caption has said that the next grid is a solution.
    expects_solution: bool,
    /// Whether this is a section of an `.sdk` file that only looks like a puzzle.
    is_in_other_section: bool,
    /// Whether a puzzle without constraints came last, and no title since.
    follows_plain_puzzle: bool,
    /// A header's column of rules, and its delimiter. Rows that are read as text would lose it.
    rules_column: Option<(String, char)>,
    /// The latest list of rules, and whether it follows a plain puzzle.
    listed_rules: Option<(ListedRules, bool)>,
}

/// One line of the input.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: u64,
    bytes: &'a [u8],
    text: &'a str,
}

impl Text {
    /// The parser for text that follows records in another syntax.
    pub(super) fn after_records() -> Self {
        Self { context: Context { is_in_list: true, ..Context::default() }, ..Self::default() }
    }

    /// Whether the next line may belong to the same puzzle as those before it.
    pub(super) fn is_in_record(&self, line: &[u8]) -> bool {
        self.block.has_values() || self.list.awaits(line)
    }

    pub(super) fn step(
        &mut self,
        next: NextLine,
        window: &mut Window,
        out: &mut Collector,
    ) -> Result<Step, Error> {
        let is_plain = self.block.is_empty()
            && !(self.list.is_open() || self.expects_solution || self.is_in_other_section)
            && self.rules_column.is_none()
            && out.format != Some(Format::Solo);
        if is_plain && out.take_clean_lines(window, None, clean::text_line) {
            (self.context.is_in_list, self.is_under_heading) = (true, false);
            self.follows_plain_puzzle = true;
            return Ok(Step::Advanced);
        }
        if is_plain
            && !self.block.has_frame()
            && let Some(form) = out.take_alike(window, &[stencil::Form::Line, stencil::Form::Block])
        {
            let is_line = form == stencil::Form::Line;
            (self.context.is_in_list, self.context.follows_grid) = (is_line, !is_line);
            (self.is_under_heading, self.follows_plain_puzzle) = (false, out.is_last_plain());
            return Ok(Step::Advanced);
        }
        let NextLine::Whole { text, total } = next else {
            if matches!(next, NextLine::Missing) && !window.has_ended() {
                return Ok(Step::NeedsInput);
            }
            self.with_list(out, |list, done| list.end(done));
            self.settle(Break::End, out);
            return if matches!(next, NextLine::TooLong) {
                out.refuse_long_line(window)
            } else {
                Ok(Step::NeedsInput)
            };
        };
        let bytes = &window.rest()[..text];
        let decoded = decode(bytes);
        let line = Line { number: window.line(), bytes, text: &without_styles(&decoded) };
        if self.list.has_ended_before(line.text) {
            self.with_list(out, |list, done| list.end(done));
            return Ok(Step::Advanced);
        }
        if !(run::starts(line.text)
            || wants_lines(out)
            || self.list.has_header()
            || self.is_in_other_section)
        {
            let Ok(found) = Passage::find(line.text, window, &out.settings) else {
                return Ok(Step::NeedsInput);
            };
            if let Some(passage) = found {
                self.read_passage(&passage, line.number, out);
                window.consume_lines(passage.bytes, passage.lines.len() as u64);
                return Ok(Step::Advanced);
            }
        }
        self.follows_plain_puzzle = self.follows_plain_puzzle && !typed::is_title(line.text.trim());
        let listed_rule = self.take_listed_rule(line);
        self.read(Line { text: listed_rule.as_deref().unwrap_or(line.text), ..line }, out);
        window.consume_lines(total, 1);
        Ok(Step::Advanced)
    }

    /// For an item of a list of rules, the line that it stands for.
    fn take_listed_rule(&mut self, line: Line<'_>) -> Option<String> {
        if let Some(list) = ListedRules::started_by(line.text, line.number) {
            self.listed_rules = Some((list, self.follows_plain_puzzle));
        }
        let (list, follows_plain_puzzle) =
            self.listed_rules.as_mut().filter(|(list, _)| list.reaches(line.number))?;
        let stated = list.take(after_comment_mark(line.text.trim()).unwrap_or(line.text))?;
        self.follows_plain_puzzle = *follows_plain_puzzle;
        Some(stated)
    }

    fn read_passage(&mut self, passage: &Passage, line: u64, out: &mut Collector) {
        let follows_list = self.list.is_open();
        self.with_list(out, |list, done| list.end(done));
        self.settle(Break::End, out);
        let is_late = (follows_list || self.follows_plain_puzzle) && passage.form != Form::Drawn;
        let (at, draft) = match passage.read(&out.settings) {
            Ok(_) if is_late => (0, Err(Fault::LateConstraints)),
            Ok(draft) => (0, Ok(draft)),
            Err((at, fault)) => (at, Err(fault)),
        };
        // Typed text has no end of its own, so it cannot be copied into a file of other puzzles.
        let origin = Origin::fragment(line + at as u64, passage.lines[at].as_bytes());
        out.first_text = None;
        out.add(draft, origin);
        (self.context.is_in_list, self.follows_plain_puzzle) = (false, false);
        self.end_record(false, out);
    }

    fn read(&mut self, line: Line<'_>, out: &mut Collector) {
        let trimmed = line.text.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
        let comment = prose::comment(trimmed, &out.settings);
        let may_start_list = || {
            !self.is_in_other_section && out.settings.least_side() > 3 && !run::starts(line.text)
        };
        let may_be_list = !self.block.has_values()
            && (self.list.is_open() || may_start_list())
            && out.format.is_none_or(|format| format.delimiter().is_some())
            && comment.is_none_or(|it| {
                read_placeholder(it).is_none() && list::header(line.text).is_some()
            });
        if may_be_list && self.with_list(out, |list, done| list.take(line.number, line.text, done))
        {
            return out.pass_over_text(line.number, line.bytes);
        }
        if let Some(is_other) = prose::section(trimmed) {
            self.is_in_other_section = is_other;
            return self.pass_over(line, out);
        }
        if let Some(comment) = comment {
            return self.read_comment(line, comment, out);
        }
        if self.is_in_other_section {
            return;
        }
        if !out.has_found && csv::numbers_the_cells(line.bytes) {
            return self.pass_over(line, out);
        }
        if let Some(name) = (!out.has_found).then(|| prose::spaced_rules_column(trimmed)).flatten()
        {
            let mut settings = Settings::default();
            settings.refuse(Fault::RuleInSpacedColumn(name.into()));
            return self.state(line, settings, out);
        }
        if let Some((name, delimiter)) = prose::rules_column(trimmed) {
            self.rules_column = Some((name.into(), delimiter));
        }
        let (own, rest) = Settings::extract(line.text);
        // We repeat the rules beside the first row of a drawing that cannot show them.
        if let Some(own) = own
            .as_ref()
            .filter(|own| rest.starts_with('│') && rest != line.text && !own.kinds.is_empty())
        {
            out.set_stated(own.clone().or(&out.stated));
            self.is_under_heading = true;
            return self.read(Line { text: rest.trim_end(), ..line }, out);
        }
        let found = line::find(&rest, own.as_ref(), &out.settings);
        if out.format == Some(Format::Solo) && !trimmed.is_empty() && !trimmed.contains([':', '#'])
        {
            return self.add_line(
                line,
                Err(Fault::BadPart { part: "ID", format: "Solo game" }),
                out,
            );
        }
        match (found, own) {
            (Some(Found { draft, as_row: None }), _) => self.add_line(line, draft, out),
            (None, Some(own)) => {
                // Beside our own fields, any other word was meant to be the puzzle.
                let is_other =
                    |word: &str| word.contains(char::is_alphanumeric) && !word.contains('=');
                if rest != line.text && rest.split_whitespace().any(is_other)
                    || damage::may_be_remains(&rest) && !rest.contains(['=', ':'])
                {
                    return self.add_line(line, Err(Fault::NotAPuzzle), out);
                }
                // As in YAML, where it belongs to the puzzle above.
                let is_indented = line.text.starts_with([' ', '\t']) && !trimmed.starts_with('-');
                if is_indented
                    && self.follows_plain_puzzle
                    && self.context.is_in_list
                    && !own.rule_names().is_empty()
                {
                    return self.add_line(line, Err(Fault::RuleBetween), out);
                }
                self.state(line, own, out);
            }
            (None, None) if typed::cells_named(trimmed) > 0 => {
                self.add_line(line, Err(Fault::NamesCells), out);
            }
            (found, _) => self.read_row(line, found, out),
        }
    }

    fn read_comment(&mut self, line: Line<'_>, comment: &str, out: &mut Collector) {
        let (placeholder, settings) = (read_placeholder(comment), line::stated_in_comment(comment));
        let is_remark = placeholder.is_none() && settings.is_none() && !prose::is_title(comment);
        self.with_list(out, |list, done| match is_remark {
            true => list.pause(line.number, done),
            false => list.end(done),
        });
        if let Some(placeholder) = placeholder {
            self.settle(Break::End, out);
            out.add(Err(placeholder), Origin::fragment(line.number, line.bytes));
        } else if let Some(settings) = settings {
            self.state(line, settings, out);
        } else {
            self.block.push_empty_line();
            self.settle(Break::EmptyLine, out);
            self.expects_solution = prose::announces_solution(comment) && !comment.contains(':');
            out.pass_over_text(line.number, line.bytes);
        }
    }

    fn state(&mut self, line: Line<'_>, settings: Settings, out: &mut Collector) {
        self.settle(Break::End, out);
        self.is_under_heading = true;
        out.state(settings, line.number, line.bytes);
    }

    fn read_prose(&mut self, line: Line<'_>, out: &mut Collector) {
        self.settle(Break::End, out);
        let Context { is_in_list, has_titles, .. } = self.context;
        let is_stray = is_in_list && !has_titles && !prose::is_remark(line.text);
        let fault = match is_stray {
            _ if prose::labels_columns(line.text) => return self.pass_over(line, out),
            _ if damage::may_be_remains(line.text) => Fault::Remains,
            true if named::is_link(line.text.trim()) => Fault::ServerKey,
            true => Fault::NotAPuzzle,
            false => return self.pass_over(line, out),
        };
        out.add(Err(fault), Origin::fragment(line.number, line.bytes));
    }

    fn pass_over(&mut self, line: Line<'_>, out: &mut Collector) {
        self.settle(Break::End, out);
        (self.is_under_heading, self.context.follows_grid) = (false, false);
        self.context.has_titles |= !out.has_found;
        self.follows_plain_puzzle = false;
        self.expects_solution = prose::announces_solution(line.text);
        out.pass_over_text(line.number, line.bytes);
    }

    fn add_line(&mut self, line: Line<'_>, draft: Parsed, out: &mut Collector) {
        self.settle(Break::End, out);
        self.expects_solution |= prose::announces_solution(line.text);
        let draft = match &self.rules_column {
            Some((name, delimiter))
                if draft.is_ok() && line.text.contains(*delimiter) && !line.text.contains('=') =>
            {
                Err(Fault::HeaderTooLate(name.clone()))
            }
            _ => draft,
        };
        self.add(Outcome { line: line.number, text: line.bytes.into(), draft, is_line: true }, out);
    }

    /// Delivers whatever the rows so far amount to.
    fn settle(&mut self, at: Break, out: &mut Collector) {
        while !self.block.is_empty() {
            self.context.last_size = out.last_size();
            self.context.has_regions = out.settings.regions.is_some();
            let line = self.block.first_line();
            let Some(outcomes) = self.block.settle(at, self.context) else { break };
            if outcomes.is_empty() {
                out.pass_over_text(line, b"");
            }
            outcomes.into_iter().for_each(|outcome| self.add(outcome, out));
        }
        if at == Break::End {
            self.block.forget_frame();
        }
    }

    fn with_list<T>(
        &mut self,
        out: &mut Collector,
        act: impl FnOnce(&mut List, &mut Vec<Outcome>) -> T,
    ) -> T {
        let mut done = Vec::new();
        let result = act(&mut self.list, &mut done);
        for Outcome { line, text, draft, .. } in done {
            out.first_text = None;
            out.add(draft, Origin::fragment(line, &text));
        }
        result
    }

    fn add(&mut self, outcome: Outcome, out: &mut Collector) {
        let Outcome { line, text, draft, is_line } = outcome;
        let whole = match is_line {
            true => [&text, out.stated.spell('\t').as_bytes()].concat(),
            false => [out.stated.comment().as_bytes(), &text, b"\n"].concat(),
        };
        let origin =
            Origin { original: Original::Text(whole.into()), ..Origin::fragment(line, &text) };
        let item = out.interpret(draft, origin);

        // A captioned grid that does solve the puzzle before it is not a further puzzle.
        let is_answer = self.expects_solution
            && item.as_ref().is_ok_and(|it| out.solves_last(it.puzzle.givens()));
        self.context.is_in_list = is_line && (item.is_ok() || self.context.is_in_list);
        self.context.follows_grid = !is_line;
        self.follows_plain_puzzle =
            item.as_ref().is_ok_and(|it| it.puzzle.rules().constraints().is_empty());
        if !is_answer {
            out.push_as(item, if is_line { stencil::Form::Line } else { stencil::Form::Block });
        }
        self.end_record(is_line, out);
    }

    fn end_record(&mut self, is_line: bool, out: &mut Collector) {
        if self.is_under_heading && !is_line {
            out.set_stated(Settings::default());
        }
        (self.is_under_heading, self.expects_solution) = (false, false);
    }
}

/// Whether the caller has named a format that has no blocks.
fn wants_lines(out: &Collector) -> bool {
    matches!(out.format, Some(Format::Line | Format::Sdm | Format::Solo | Format::SudokuPad))
}
