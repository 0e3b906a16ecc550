//! JSON and JSON Lines.
//!
//! A value that fits the limit on a record is searched as a whole. A larger array or object is
//! opened, and its members are taken one by one, so a document of any length streams.

mod extent;
mod grid;
mod value;
mod walk;

pub(crate) use self::extent::{Extent, extent};
pub(crate) use self::value::{Value, describe};
use self::walk::{Content, Walk};
use super::collector::{Collector, Origin};
use super::input::count_line_ends;
use super::text::Text;
use super::{Parser, Step, Window, decode, names, row};
use crate::fault::Fault;
use crate::limits::{NESTING, RECORD_BYTES};
use crate::record::Original;
use crate::settings::Settings;
use crate::{Error, Unreadable};

/// Whether the window starts with JSON that should be read as such; `None` if it is too early to
/// say. A list in program source is left to the text parser, which is more lenient.
pub(super) fn sniff(
    window: &Window,
    out: &Collector,
    has_ruled_out_arrays: &mut bool,
) -> Result<Option<bool>, Error> {
    let text = window.rest().trim_ascii_start();
    let may_wait = !window.has_ended() && window.rest().len() <= RECORD_BYTES;
    let opening = text.iter().take(4096).take_while(|byte| b"[ \t\r\n".contains(byte)).count();
    if let Some(object) = text[opening..].strip_prefix(b"{") {
        let key = object.trim_ascii_start();
        let after_key = match extent(key, !may_wait, false) {
            _ if key.first().is_some_and(|&first| first != b'"') => return Ok(Some(false)),
            Extent::Bytes(length) => key[length..].trim_ascii_start().first(),
            _ => None,
        };
        return Ok(after_key.map(|&byte| byte == b':').or((!may_wait).then_some(false)));
    }
    if *has_ruled_out_arrays
        || text.get(opening).is_some_and(|first| first.is_ascii_alphabetic() && *first != b'n')
    {
        return Ok(Some(false));
    }
    let array = match extent(text, !may_wait, false) {
        Extent::Bytes(length) => decode(&text[..length]),
        Extent::TooLong => return Ok(Some(true)),
        Extent::TooDeep => return Err(Error::TooDeep { line: window.line() }),
        Extent::Unfinished => return Ok(None),
    };
    let spans_lines = array.contains('\n');
    let is_row = !spans_lines
        && array.len() < 512
        && row::readings(&array)
            .iter()
            .any(|reading| reading.strays == 0 && (4..=64).contains(&reading.width()))
        && !array[1..].contains('[');
    let is_json = !is_row
        && Value::parse(&array)
            .is_ok_and(|value| Walk::new(out.settings()).visit("", value, &Settings::default()));
    *has_ruled_out_arrays |= spans_lines && !is_json;
    Ok(Some(is_json))
}

#[derive(Default)]
pub(super) struct Json {
    opened: Vec<Container>,
    /// Whether the last record had a line to itself.
    is_in_lines: bool,
}

/// An array or object that is read member by member.
struct Container {
    is_object: bool,
    settings: Settings,
    has_records: bool,
    /// Whether nothing more in it is a puzzle: it has had its own, or it holds solutions.
    is_spent: bool,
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
            Some(_) if self.opened.is_empty() && out.format.is_none() => {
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
            Err(error) => {
                let (fault, offset) = describe(&error);
                out.push(Err(Unreadable::new(line + offset, fault, text.as_bytes())));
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
        let refusal = |fault| Err(Unreadable::new(line, fault, value.text()));
        let mut top = Container {
            is_object: false,
            settings: Settings::default(),
            has_records: true,
            is_spent: false,
        };
        let container = self.opened.last_mut().unwrap_or(&mut top);
        let before = container.settings.clone();
        match walk::set(&mut container.settings, name, value) {
            Ok(true) if container.has_records && container.settings != before => {
                return out.push(refusal(Fault::LateSetting(name.to_owned())));
            }
            Ok(false) if !container.is_spent && !names::is_solution(name) => {}
            Ok(_) => return,
            Err(fault) => {
                container.is_spent = true;
                return out.push(refusal(fault));
            }
        }

        let general = out.settings().clone();
        let mut walk = Walk::new(&general);
        let has_found = walk.visit(name, value, &container.settings);
        if !has_found && !container.is_object && container.has_records {
            out.push(refusal(Fault::EmptyRecord));
        }
        container.has_records |= has_found;
        container.is_spent |= has_found && name == "puzzle";

        let (mut line, mut counted) = (line, 0);
        for item in walk.items {
            let text = item.value.text();
            let offset = text.as_ptr().addr() - value.text().as_ptr().addr();
            line += count_line_ends(&value.text().as_bytes()[counted.min(offset)..offset]);
            counted = counted.max(offset);
            let original = if offset == 0 && self.opened.is_empty() {
                Original::Text(text.as_bytes().into())
            } else {
                Original::Fragment
            };
            match item.content {
                Content::Draft(draft) => {
                    out.add(*draft, Origin { line, text: text.as_bytes(), original })
                }
                Content::Placeholder { cause, text } => {
                    out.push_placeholder(Unreadable::new(line, cause, text))
                }
            }
        }
    }
}
