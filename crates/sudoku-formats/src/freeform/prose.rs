//! The text between puzzles.

use crate::cells::cut::after_comment_mark;
use crate::cells::margins;
use crate::names::{self, is_among};
use crate::settings::{Settings, rules};

/// Words with which the title of a puzzle or of a section begins.
const TITLES: &str = "puzzle grid sudoku board game level set page part chapter very simple easy \
    medium intermediate hard expert extreme total end";
/// How QQWing's sentences begin.
const QQWING: &[&str] = &["The solution to", "There are", "There is", "Puzzle is", "Puzzle has"];

/// The text of a comment. `#12` before a puzzle is its number, and does not hide it.
pub(crate) fn comment<'a>(line: &'a str, around: &Settings) -> Option<&'a str> {
    let text = after_comment_mark(line)?;
    let after_number = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = (1..10).contains(&(text.len() - after_number.len()))
        && after_number.len() > 81
        && text.find([' ', '\t', ',', ';', ':']).is_some_and(|gap| gap < 12)
        && !line.starts_with("//");
    // A line may start with any symbol of a stated alphabet, and `#` is never one.
    let is_cells = !line.starts_with('#') && line.contains("symbols=") && line.contains('\t')
        || line.starts_with(&around.alphabet()[..]);
    (!is_numbered && !is_cells).then_some(text)
}

/// For the heading of a section of an `.sdk` file, whether it holds something else than a puzzle.
pub(crate) fn section(line: &str) -> Option<bool> {
    let name = line.strip_prefix('[')?.strip_suffix(']')?;
    let is_word = name.starts_with(char::is_alphabetic) && !name.contains([',', '.', '"', '\'']);
    is_word.then(|| is_among(&names::simplify(name), "state pencilmarks colours colors"))
}

/// Whether text starts as the title of a puzzle or of its solution does.
pub(crate) fn is_title(line: &str) -> bool {
    let first_word = line.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
    first_word.is_some_and(|word| {
        is_among(word.trim_end_matches(['s', 'S']), TITLES) || announces_solution(word)
    })
}

/// Whether text has the form of a title or a remark.
pub(crate) fn is_remark(line: &str) -> bool {
    let line = line.trim();
    // QQWing's numbered steps.
    let is_step = line.starts_with(|c: char| c.is_ascii_digit()) && line.contains(". Round: ");
    is_title(line)
        || is_step
        || line.contains(": ") && line.starts_with(char::is_alphabetic)
        || line.ends_with(':')
        || line.starts_with(['=', '[', '*', '<', '`', '-'])
        || QQWING.iter().any(|start| line.starts_with(start))
}

/// The name of the rules' column, in a header such as `id puzzle variant`.
pub(crate) fn spaced_rules_column(line: &str) -> Option<&str> {
    let names = || line.split_whitespace();
    let is_name = |name: &str| name.bytes().all(|it| it.is_ascii_lowercase() || it == b'_');
    let is_header =
        !line.contains('\t') && names().all(is_name) && names().any(names::promises_puzzle);
    names().find(|name| is_header && rules::lists_rules(name))
}

/// The same in the header of a data set, with what divides its columns.
pub(crate) fn rules_column(line: &str) -> Option<(&str, char)> {
    let delimiter = line.chars().find(|c| ",;\t".contains(*c)).filter(|_| line.len() < 200)?;
    let columns = || line.split(delimiter).map(|name| (name, names::simplify(name)));
    columns().find(|(_, simple)| names::promises_puzzle(simple))?;
    let is_rule = |(name, simple): &(&str, String)| {
        !name.trim().contains([' ', '='])
            && (rules::lists_rules(simple) || rules::is_rule_word(simple))
    };
    columns().find(is_rule).map(|(name, _)| (name, delimiter))
}

pub(crate) fn announces_solution(line: &str) -> bool {
    let mut words =
        line.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.next().is_some_and(|word| names::is_solution_caption(word.as_bytes()))
}

/// Whether a line is labels such as `V1 V2 V3 V4`.
pub(crate) fn labels_columns(line: &str) -> bool {
    let labels = line.split(|c: char| !c.is_alphanumeric()).filter(|label| !label.is_empty());
    labels.clone().count() >= 4 && margins::count_up(labels)
}
