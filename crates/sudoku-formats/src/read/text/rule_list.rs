//! Rules that are listed below their name, as in YAML or TOML:
//!
//! ```text
//! rules:            rules = [
//!   - diagonal          "diagonal",
//!   - windoku       ]
//! ```

use crate::names::simplify;
use crate::settings::rules;

/// A longer item is a sentence, and states nothing.
const MOST_WORDS: usize = 3;

pub(super) struct RuleList {
    /// The first line, up to its colon or equals sign.
    heading: String,
    /// The number of its last line so far.
    line: u64,
}

impl RuleList {
    /// The list that this line starts, if it has a name for rules and no value.
    pub(super) fn started_by(text: &str, line: u64) -> Option<Self> {
        let heading = text.trim_end_matches([' ', '\t', '[', '|', '>', '-']);
        let name = heading.strip_suffix([':', '='])?;
        let is_name = name.split_whitespace().count() <= MOST_WORDS;
        (is_name && rules::lists_rules(&simplify(name)))
            .then(|| Self { heading: heading.into(), line })
    }

    /// Whether the list goes on to this line.
    pub(super) fn reaches(&self, line: u64) -> bool {
        self.line + 1 == line
    }

    /// Takes the next line, without its comment mark. If that names a rule, it gives a line that
    /// states it by itself.
    pub(super) fn take(&mut self, text: &str) -> Option<String> {
        let text = text.trim();
        let item = text.trim_matches([' ', '-', '*', '•', '"', '\'', ',', ']']);
        let has_bullet = text.starts_with(['-', '*', '•', '"', '\'']);
        let is_name = item.starts_with(char::is_alphabetic)
            && item.chars().all(|c| c.is_alphabetic() || " -_".contains(c))
            && item.split(' ').count() <= MOST_WORDS;
        let is_rule = is_name && (has_bullet || rules::is_rule_word(item));
        self.line += u64::from(has_bullet || is_rule);
        is_rule.then(|| format!("{} {item}", self.heading))
    }
}
