//! JSON and JSON Lines.
//!
//! A value that fits the limit on a record is searched as a whole. A larger array or object is
//! opened, and its members are taken one by one, so a document of any length streams.

mod extent;
mod grid;
mod sniff;
mod value;
mod walk;

pub(crate) use self::extent::{Extent, extent};
pub(super) use self::sniff::{Sniff, sniff};
pub(crate) use self::value::{Invalid, Value};
use self::walk::{Content, Item, Walk};
use super::collector::{Collector, Origin};
use super::input::count_line_ends;
use super::text::Text;
use super::{Parser, Step, Window, decode, names};
use crate::fault::Fault;
use crate::limits::{NESTING, RECORD_BYTES};
use crate::record::Original;
use crate::settings::Settings;
use crate::{Error, Unreadable};

#[derive(Default)]
pub(super) struct Json {
    opened: Vec<Container>,
    /// Whether the last record had a line to itself.
    is_in_lines: bool,
}

/// An array or object that is read member by member.
#[derive(Default)]
struct Container {
    is_object: bool,
    settings: Settings,
    has_records: bool,
    /// Whether nothing more in it is a puzzle: it has had its own, or it holds solutions.
    is_spent: bool,
}

impl Container {
    /// The records in one member. A member that is a setting holds for those after it.
    fn search<'a>(
        &mut self,
        name: &str,
        value: Value<'a>,
        general: &Settings,
    ) -> Result<Vec<Item<'a>>, Fault> {
        if self.is_spent && !self.is_object || names::is_solution(name) {
            return Ok(Vec::new());
        }
        let before = self.settings.clone();
        let is_setting =
            walk::set(&mut self.settings, name, value).inspect_err(|_| self.is_spent = true)?;
        if self.has_records && self.settings != before {
            return Err(Fault::LateSetting(name.to_owned()));
        }
        if is_setting || self.is_spent {
            return Ok(Vec::new());
        }
        let mut walk = Walk::new(general);
        if walk.visit(name, value, &self.settings) {
            (self.has_records, self.is_spent) = (true, name == "puzzle");
        } else if self.has_records && !self.is_object {
            return Err(Fault::EmptyRecord);
        }
        Ok(walk.items)
    }
}

impl Json {
    pub(super) fn step(&mut self, window: &mut Window, out: &mut Collector) -> Result<Step, Error> {
        let rest = window.rest();
        let gap =
            rest.iter().take_while(|&&byte| byte.is_ascii_whitespace() || byte == b',').count();
        match rest.first() {
            None => {
                if window.has_ended() && !std::mem::take(&mut self.opened).is_empty() {
                    out.push(Err(Unreadable::new(window.line(), Fault::CutShort, "")));
                }
                return Ok(Step::Hungry);
            }
            Some(_) if gap > 0 => window.consume(gap),
            Some(b']' | b'}') if self.opened.pop().is_some() => window.consume(1),
            Some(b'[' | b'{') => return self.read_member(window, out),
            Some(&first) if self.opened.is_empty() && (out.format.is_none() || first == b'#') => {
                return Ok(Step::HandOver(Parser::Text(Box::new(Text::after_records()))));
            }
            Some(_) => return self.read_member(window, out),
        }
        Ok(Step::Advanced)
    }

    fn read_member(&mut self, window: &mut Window, out: &mut Collector) -> Result<Step, Error> {
        let (rest, line) = (window.rest(), window.line());
        let measure =
            |text| extent(text, window.has_ended(), self.is_in_lines && self.opened.is_empty());
        let (mut name, mut start) = (String::new(), 0);
        if self.opened.last().is_some_and(|container| container.is_object)
            && let (b'"', Extent::Bytes(length)) = (rest[0], measure(rest))
        {
            name = names::simplify(&decode(&rest[..length]));
            start = length
                + rest[length..].iter().take_while(|byte| b": \t\r\n".contains(byte)).count();
        }
        let text = &rest[start..];
        let length = match measure(text) {
            Extent::Bytes(length) => length,
            Extent::Unfinished if rest.len() > 2 * RECORD_BYTES => {
                return Err(Error::TooLong { line });
            }
            Extent::Unfinished if window.has_ended() => 0,
            Extent::Unfinished => return Ok(Step::Hungry),
            Extent::TooDeep => return Err(Error::TooDeep { line }),
            Extent::TooLong => return self.open(&name, start, window),
        };
        let line = line + count_line_ends(&rest[..start]);
        let text = decode(&text[..length]);
        match Value::parse(&text) {
            Ok(value) => self.read_value(&name, value, line, out),
            // One bad record, or a comma too many, need not cost a whole list.
            Err(_)
                if text
                    .strip_prefix('[')
                    .is_some_and(|list| list.trim_start().starts_with('{')) =>
            {
                return self.open(&name, start, window);
            }
            Err(Invalid { fault, lines_before }) => {
                out.push(Err(Unreadable::new(line + lines_before, fault, text.as_bytes())));
            }
        }
        self.is_in_lines = !text.contains('\n');
        window.consume(start + length);
        Ok(Step::Advanced)
    }

    fn open(&mut self, name: &str, start: usize, window: &mut Window) -> Result<Step, Error> {
        let (text, line) = (&window.rest()[start..], window.line());
        let first = text[1..].trim_ascii_start().first();
        let is_object = match (text[0], first) {
            (b'{', _) => true,
            (b'[', Some(b'[' | b'{' | b'"')) => false,
            _ => return Err(Error::TooLong { line }),
        };
        if self.opened.len() == NESTING {
            return Err(Error::TooDeep { line });
        }
        let outer = self.opened.last_mut();
        let is_spent =
            outer.as_ref().is_some_and(|outer| outer.is_spent) || names::is_solution(name);
        let settings = outer.map_or_else(Settings::default, |outer| {
            outer.has_records = true;
            outer.settings.clone()
        });
        self.opened.push(Container { is_object, settings, has_records: false, is_spent });
        window.consume(start + 1);
        Ok(Step::Advanced)
    }

    fn read_value(&mut self, name: &str, value: Value<'_>, line: u64, out: &mut Collector) {
        let is_at_top = self.opened.is_empty();
        let mut top = Container { has_records: true, ..Container::default() };
        let items =
            match self.opened.last_mut().unwrap_or(&mut top).search(name, value, out.settings()) {
                Ok(items) => items,
                Err(fault) => return out.push(Err(Unreadable::new(line, fault, value.text()))),
            };
        let (mut line, mut counted) = (line, 0);
        for Item { value: part, content } in items {
            let (text, offset) = (part.text().as_bytes(), part.offset_in(value).max(counted));
            line += count_line_ends(&value.text().as_bytes()[counted..offset]);
            counted = offset;
            let is_whole = text.starts_with(b"{") || is_at_top && offset == 0;
            // A writer adds what else a comment states, but not its candidates.
            let original = if is_whole && out.stated().candidates.is_none() {
                Original::Text(text.into())
            } else {
                Original::Fragment
            };
            match content {
                Content::Draft(draft) => out.add(*draft, Origin { line, text, original }),
                Content::Placeholder { cause, text } => {
                    out.push_placeholder(Unreadable::new(line, cause, text))
                }
            }
        }
    }
}
