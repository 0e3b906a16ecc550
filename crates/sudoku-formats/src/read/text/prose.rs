//! The text between puzzles.

use crate::draw::NO_CANDIDATE;
use crate::read::normal::is_mask;
use crate::read::{damage, names};

/// Words with which the title of a puzzle or of a section begins.
const TITLES: &[&str] = &[
    "puzzle",
    "grid",
    "sudoku",
    "board",
    "game",
    "level",
    "set",
    "page",
    "part",
    "chapter",
    "very",
    "simple",
    "easy",
    "medium",
    "intermediate",
    "hard",
    "expert",
    "extreme",
    "total",
    "end",
];
/// How QQWing's sentences begin.
const QQWING: &[&str] = &["The solution to", "There are", "There is", "Puzzle is", "Puzzle has"];

/// The text of a comment. `#12` before a puzzle is its number, and does not hide it.
pub(in crate::read) fn comment(line: &str) -> Option<&str> {
    let text = ["#", "%", "//"].iter().find_map(|mark| line.strip_prefix(mark))?;
    let after_number = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered =
        (1..10).contains(&(text.len() - after_number.len())) && after_number.len() > 81;
    // A line that names its symbols may start with any of them.
    let is_cells = !line.starts_with('#') && line.contains("\tsymbols=");
    (!is_numbered && !is_cells && !damage::starts_with_spreadsheet_error(line)).then_some(text)
}

/// For the heading of a section of an `.sdk` file, whether it holds something else than a puzzle.
pub(super) fn section(line: &str) -> Option<bool> {
    let name = line.strip_prefix('[')?.strip_suffix(']')?;
    let is_word = name.starts_with(char::is_alphabetic) && !name.contains([',', '.', '"', '\'']);
    let others = ["state", "pencilmarks", "colours", "colors"];
    is_word.then(|| others.contains(&names::simplify(name).as_str()))
}

/// Whether a normalized line is a part of a frame.
pub(super) fn is_rule(line: &str) -> bool {
    let is_content = |c: char| c.is_alphanumeric() || is_mask(c) || c == NO_CANDIDATE;
    let mut commands = line.split('\\');
    let first = commands.next();
    let others = commands.map(|command| command.strip_prefix("hline").unwrap_or(command));
    !first.into_iter().chain(others).any(|text| text.contains(is_content))
}

/// Whether text has the form of a title or a remark.
pub(in crate::read) fn is_remark(line: &str) -> bool {
    let line = line.trim();
    let first_word = line.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
    let is_title = first_word.is_some_and(|word| {
        TITLES.contains(&word.to_ascii_lowercase().trim_end_matches('s'))
            || announces_solution(word)
    });
    // QQWing's numbered steps.
    let is_step = line.starts_with(|c: char| c.is_ascii_digit()) && line.contains(". Round: ");
    is_title
        || is_step
        || line.contains(": ") && line.starts_with(char::is_alphabetic)
        || line.ends_with(':')
        || line.starts_with(['=', '[', '*', '<', '`', '-'])
        || QQWING.iter().any(|start| line.starts_with(start))
}

pub(super) fn announces_solution(line: &str) -> bool {
    let mut words =
        line.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.next().is_some_and(|word| names::is_solution_caption(word.as_bytes()))
}
