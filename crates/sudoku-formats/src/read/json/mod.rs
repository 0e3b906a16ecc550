//! JSON and JSON Lines.
//!
//! A value that fits the limit on a record is searched as a whole. A larger array or object is
//! opened, and its members are taken one by one, so a document of any length streams.

mod detect;
mod walk;

pub(super) use self::detect::{Verdict, detect};
use self::walk::Item;
use super::collector::{Collector, Origin, Step};
use super::stencil::Form;
use crate::error::Error;
use crate::fault::Fault;
use crate::input::{Window, count_line_ends, decode};
use crate::limits::{NESTING, RECORD_BYTES};
use crate::named::pandas;
use crate::names;
use crate::record::Original;
use crate::settings::Settings;
use crate::syntax::json::{Extent, Value, extent};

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
    is_finished: bool,
}

impl Container {
    fn skips(&self, name: &str) -> bool {
        self.is_finished
            || names::is_solution(name)
            || self.has_records && names::is_later_stage(name)
    }

    /// The records in one member. A member that is a setting holds for those after it.
    fn search<'a>(
        &mut self,
        name: &str,
        value: Value<'a>,
        out: &Collector,
    ) -> Result<Vec<Item<'a>>, Fault> {
        let (simple, before) = (names::simplify(name), self.settings.clone());
        let is_setting = self.is_object && self.settings.set_json(name, value);
        let is_skipped = is_setting || self.skips(&simple);
        let items = if is_skipped {
            Vec::new()
        } else {
            walk::visit(&simple, value, &before.clone().or(&out.settings), out.opaque.as_deref())
        };
        if !items.is_empty() {
            (self.has_records, self.is_finished) = (true, simple == "puzzle");
        } else if self.is_object && !is_setting {
            self.settings.set_nested(value);
        }
        match self.has_records {
            true if self.settings != before => Err(Fault::LateSetting(name.to_owned())),
            true if items.is_empty() && !is_skipped && !self.is_object => Err(Fault::EmptyRecord),
            _ => Ok(items),
        }
    }
}

impl Json {
    pub(super) fn step(&mut self, window: &mut Window, out: &mut Collector) -> Result<Step, Error> {
        if self.opened.is_empty() && out.take_alike(window, &[Form::Json]).is_some() {
            self.is_in_lines = true;
            return Ok(Step::Advanced);
        }
        let rest = window.rest();
        let gap =
            rest.iter().take_while(|&&byte| byte.is_ascii_whitespace() || byte == b',').count();
        match rest.first() {
            None => {
                if window.has_ended() && !std::mem::take(&mut self.opened).is_empty() {
                    out.add(Err(Fault::CutShort), Origin::fragment(window.line(), b""));
                }
                return Ok(Step::NeedsInput);
            }
            Some(_) if gap > 0 => window.consume(gap),
            Some(b']' | b'}') if self.opened.pop().is_some() => window.consume(1),
            Some(b'[' | b'{') => return self.read_member(window, out),
            Some(&first) if self.opened.is_empty() && (out.format.is_none() || first == b'#') => {
                return Ok(Step::MetText);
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
            name = decode(&rest[..length]).trim_matches('"').into();
            start = length
                + rest[length..].iter().take_while(|byte| b": \t\r\n".contains(byte)).count();
        }
        let length = match measure(&rest[start..]) {
            Extent::Bytes(length) => length,
            Extent::Unfinished if rest.len() > 2 * RECORD_BYTES => {
                return Err(Error::TooLong { line });
            }
            Extent::Unfinished if window.has_ended() => 0,
            Extent::Unfinished => return Ok(Step::NeedsInput),
            Extent::TooDeep => return Err(Error::TooDeep { line }),
            Extent::TooLong => return self.open(&name, start, window),
        };
        let line = line + count_line_ends(&rest[..start]);
        let text = decode(&rest[start..][..length]);
        match Value::parse(&text) {
            Ok(value) => match pandas::records(value).filter(|_| self.opened.is_empty()) {
                Some(records) => records
                    .iter()
                    .flat_map(|it| Value::parse(it))
                    .for_each(|it| self.read_value("", it, line, out)),
                None => self.read_value(&name, value, line, out),
            },
            // One bad record, or a comma too many, need not cost a whole list.
            Err(_)
                if text
                    .strip_prefix('[')
                    .is_some_and(|list| list.trim_start().starts_with('{')) =>
            {
                return self.open(&name, start, window);
            }
            Err((fault, lines_before)) => {
                out.add(Err(fault), Origin::fragment(line + lines_before, text.as_bytes()))
            }
        }
        self.is_in_lines = !text.contains('\n');
        window.consume(start + length);
        Ok(Step::Advanced)
    }

    fn open(&mut self, name: &str, start: usize, window: &mut Window) -> Result<Step, Error> {
        let (text, line) = (&window.rest()[start..], window.line());
        let is_object = match (text[0], text[1..].trim_ascii_start().first()) {
            (b'{', _) => true,
            (b'[', Some(b'[' | b'{' | b'"')) => false,
            _ => return Err(Error::TooLong { line }),
        };
        if self.opened.len() == NESTING {
            return Err(Error::TooDeep { line });
        }
        let mut opened = Container { is_object, ..Container::default() };
        if let Some(outer) = self.opened.last_mut() {
            opened.is_finished = outer.skips(&names::simplify(name));
            (opened.settings, outer.has_records) = (outer.settings.clone(), true);
        }
        // What a list this long says of the rules cannot be told before its end.
        opened.settings.set(name, "…");
        self.opened.push(opened);
        window.consume(start + 1);
        Ok(Step::Advanced)
    }

    fn read_value(&mut self, name: &str, value: Value<'_>, mut line: u64, out: &mut Collector) {
        let is_at_top = self.opened.is_empty();
        let mut top = Container { has_records: true, ..Container::default() };
        let items = self.opened.last_mut().unwrap_or(&mut top).search(name, value, out);
        let mut counted = 0;
        for Item { value: part, draft } in
            items.unwrap_or_else(|it| vec![Item { value, draft: Err(it) }])
        {
            let text = part.text().as_bytes();
            let offset = (text.as_ptr().addr() - value.text().as_ptr().addr()).max(counted);
            line += count_line_ends(&value.text().as_bytes()[counted..offset]);
            counted = offset;
            let is_whole = is_at_top && offset == 0;
            let mut origin = Origin::fragment(line, text);
            // A writer adds what else a comment states, but not its candidates.
            if (part.is_object() || is_whole) && out.stated.candidates.is_none() {
                origin.original = Original::Text(text.into());
            }
            let has_draft = draft.is_ok();
            let mut item = out.interpret(draft, origin);
            if let (Err(unreadable), false) = (&mut item, has_draft) {
                unreadable.members = walk::kept_members(&part.members().unwrap_or_default());
            }
            if is_whole { out.push_as(item, Form::Json) } else { out.push(item) }
        }
    }
}
