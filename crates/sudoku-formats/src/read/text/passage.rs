//! Puzzles with constraints that take several lines, and are read all at once.

use crate::cells::cut::after_comment_mark;
use crate::cells::normal::without_styles;
use crate::draw::caged;
use crate::fault::Fault;
use crate::freeform::typed::{self, Mistake};
use crate::input::{TooEarly, Window, decode};
use crate::limits::RECORD_BYTES;
use crate::named::iss;
use crate::puzzle::draft::Draft;
use crate::settings::Settings;

/// The most lines, such as `diagonal` or `size 6`, above the first that shows a typed puzzle.
const MOST_LEADING_LINES: usize = 16;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Iss,
    Typed,
    Drawn,
}

pub(super) struct Passage {
    pub(super) form: Form,
    pub(super) lines: Vec<String>,
    /// What they take of the input.
    pub(super) bytes: usize,
}

impl Passage {
    /// The passage at the start of the window, whose first line is this.
    pub(super) fn find(
        first: &str,
        window: &Window,
        around: &Settings,
    ) -> Result<Option<Self>, TooEarly> {
        let first = trimmed(first);
        let is_telling = may_be_typed(first) && typed::is_telling(first);
        let form = match () {
            _ if is_telling || may_be_typed(first) && typed::may_lead(first) => Form::Typed,
            _ if iss::starts(first) && around.symbols.is_none() && !first.contains(['\t', ',']) => {
                Form::Iss
            }
            _ if caged::starts(first, around) => Form::Drawn,
            _ => return Ok(None),
        };
        let mut passage = Self { form, lines: Vec::new(), bytes: 0 };
        let mut is_sure = is_telling || form != Form::Typed;
        // Its lines and bytes, without any comments at their end.
        let mut above_comments = (0, 0);
        while passage.bytes <= RECORD_BYTES {
            let next =
                window.line_at(passage.bytes).filter(|_| passage.bytes < window.rest().len());
            let Some((end, total)) = next else {
                if window.has_ended() || window.rest().len() > 2 * RECORD_BYTES {
                    break;
                }
                return Err(TooEarly);
            };
            let line =
                trimmed(&without_styles(&decode(&window.rest()[passage.bytes..end]))).to_owned();
            if passage.bytes > 0 && !form.goes_on_with(&line) {
                // Comments just above a title are about the next puzzle.
                if form == Form::Typed {
                    passage.lines.truncate(above_comments.0);
                    passage.bytes = above_comments.1;
                }
                break;
            }
            let has_size = || passage.lines.iter().any(|line| typed::is_size(line));
            is_sure =
                is_sure || typed::is_telling(&line) || typed::cells_named(&line) > 0 && has_size();
            let leads =
                || is_remark(&line) || typed::may_lead(&line) || Settings::extract(&line).1 != line;
            if !is_sure && (!leads() && !has_size() || passage.lines.len() == MOST_LEADING_LINES) {
                break;
            }
            let is_last = form == Form::Drawn && line.starts_with('┗');
            if after_comment_mark(&line).is_none() {
                above_comments = (passage.lines.len() + 1, total);
            }
            passage.lines.push(line);
            passage.bytes = total;
            if is_last {
                break;
            }
        }
        Ok(is_sure.then_some(passage))
    }

    pub(super) fn read(&self, around: &Settings) -> Result<Draft, Mistake> {
        let draft = match self.form {
            _ if self.bytes > RECORD_BYTES => Err(Fault::TooLong),
            Form::Typed => return typed::read(&self.lines, around),
            Form::Drawn => caged::read(&self.lines, around),
            Form::Iss => {
                let items = self.lines.iter().filter(|line| !is_remark(line));
                iss::read(&String::from_iter(items.map(String::as_str)))
            }
        };
        draft.map_err(|fault| (0, fault))
    }
}

impl Form {
    fn goes_on_with(self, line: &str) -> bool {
        match self {
            // A comment with settings is meant for the next puzzle.
            Self::Iss if is_remark(line) => Settings::extract(line).1 == line,
            Self::Iss => {
                iss::starts(line)
                    || line.contains('~')
                    || line.starts_with(['.', 'R']) && !line.contains(' ') && line.len() < 9
            }
            Self::Typed => !typed::is_title(line),
            Self::Drawn => line.starts_with(['┃', '┠', '┣', '┗']),
        }
    }
}

fn trimmed(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}')
}

fn is_remark(line: &str) -> bool {
    line.is_empty() || after_comment_mark(line).is_some()
}

/// A quick test, which spares the rows of a grid and our own lines a closer look.
fn may_be_typed(line: &str) -> bool {
    let line = line.strip_prefix("- ").or(line.strip_prefix("* ")).unwrap_or(line);
    line.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '"')
        && line.bytes().any(|byte| byte.is_ascii_alphabetic())
        && !line.contains("constraints=")
}
