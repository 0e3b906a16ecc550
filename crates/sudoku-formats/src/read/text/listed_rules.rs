//! Rules that are listed below their name, as in YAML, TOML or Markdown:
//!
//! ```text
//! rules:            rules = [           ## Rules
//!   - diagonal          "diagonal",
//!   - windoku       ]                   1. Diagonal
//! ```

use crate::names::simplify;
use crate::settings::rules;

/// A longer item is a sentence, and states nothing.
const MOST_WORDS: usize = 3;

pub(super) struct ListedRules {
    /// The first line up to the end of the name, with any indent or comment mark.
    heading: String,
    /// The number of its last line so far.
    line: u64,
    /// Under a colon and with no blank line since, even an unknown name must be a rule.
    is_certain: bool,
}

impl ListedRules {
    /// The list that this line starts, if it has a name for rules and no value.
    pub(super) fn started_by(text: &str, line: u64) -> Option<Self> {
        let text = text.trim_end_matches(|c: char| c.is_whitespace() || "[|>-*_".contains(c));
        let name = text.strip_suffix([':', '=']);
        let is_certain = name.is_some();
        let name = name.or_else(|| text.starts_with(['#', '*']).then_some(text))?;
        let is_name = name.split_whitespace().count() <= MOST_WORDS;
        (is_name && rules::lists_rules(&simplify(name))).then(|| Self {
            heading: name.trim_matches(['*', '_']).into(),
            line,
            is_certain,
        })
    }

    /// Whether the list goes on to this line.
    pub(super) fn reaches(&self, line: u64) -> bool {
        self.line + 1 == line
    }

    /// Takes the next line, without its comment mark. If that names rules, it gives a line that
    /// states them by itself.
    pub(super) fn take(&mut self, text: &str) -> Option<String> {
        let text = text.split(" #").next()?.trim();
        let after_bullet = after_bullet(text);
        let names = after_bullet.unwrap_or(text).split([',', ';', '(']);
        let names = names.map(|name| name.trim_matches(|c: char| !c.is_alphanumeric()));
        let names: Vec<_> = names.filter(|name| !name.is_empty()).collect();

        let is_certain = self.is_certain && after_bullet.is_some() && !text.ends_with(['.', '!']);
        let are_names = !names.is_empty() && names.iter().all(|name| is_name(name));
        let has_rule = names.iter().any(|name| is_name(name) && rules::is_rule_word(name));
        // A remark beside a rule may change it, so that is stated too, and refused if unknown.
        let are_rules =
            if are_names { has_rule || is_certain } else { has_rule && after_bullet.is_some() };
        self.line += u64::from(are_rules || after_bullet.is_some() || text.is_empty());
        self.is_certain &= !text.is_empty();
        are_rules.then(|| format!("{}: {}", self.heading, names.join(",")))
    }
}

/// An item of a list without its bullet, its number or its opening quote.
fn after_bullet(text: &str) -> Option<&str> {
    text.strip_prefix(['"', '\'']).or_else(|| {
        let (mark, rest) = text.split_once(char::is_whitespace)?;
        let is_number = mark.strip_suffix(['.', ')']).is_some_and(|it| it.parse::<u8>().is_ok());
        (is_number || ["-", "*", "+", "•", "–", "—"].contains(&mark)).then_some(rest)
    })
}

fn is_name(text: &str) -> bool {
    text.chars().all(|c| c.is_alphabetic() || " -_".contains(c))
        && text.split(' ').count() <= MOST_WORDS
}
