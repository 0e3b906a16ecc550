//! Settings in a line of text.

use std::borrow::Cow;

use sudoku_grid::{Cell, ConstraintKind};

use super::rules;
use super::table::{SETTINGS, Settings};
use crate::names::simplify;

impl Settings {
    /// The settings in a line, if it states any, and the line without our own `name=value` words.
    pub(crate) fn extract(line: &str) -> (Option<Self>, Cow<'_, str>) {
        if memchr::memchr2(b'=', b':', line.as_bytes()).is_none() {
            return (None, line.into());
        }
        let (mut settings, mut is_stated, mut rest) = (Self::default(), false, String::new());
        // The last word, while the list of a `rules=` may go on after a space.
        let mut in_list: Option<&str> = None;
        let has_tabs = line.contains('\t');
        let mut words = line.split_inclusive([' ', '\t']).peekable();
        while let Some(word) = words.next() {
            if let Some(start) = word.strip_prefix("constraints=") {
                let mut list = start.to_owned();
                while let Some(next) = words.next_if(|next| continues_constraints(&list, next)) {
                    list.push_str(next);
                }
                is_stated |= settings.set("constraints", list.trim());
                in_list = None;
                continue;
            }
            // A spreadsheet may have put each field in quotes.
            let unquoted = word.trim_end().strip_prefix('"').and_then(|it| it.strip_suffix('"'));
            let field = unquoted.filter(|_| has_tabs).unwrap_or(word.trim_end()).split_once('=');
            let goes_on = |last: &str| last.ends_with([',', '=']) || rules::is_rule_word(word);
            match field {
                Some((name, value)) if SETTINGS.iter().any(|setting| setting.name == name) => {
                    is_stated |= settings.set(name, value);
                }
                None if in_list.is_some_and(goes_on) => _ = settings.set("rules", word),
                _ => rest.push_str(word),
            }
            let is_in_list = field.map_or(in_list.is_some(), |(name, _)| name == "rules");
            in_list = (is_in_list && !word.ends_with('\t')).then(|| word.trim_end());
        }
        // In a stated alphabet, any character may be a cell.
        let cells = if settings.symbols.is_some() { rest.find([' ', '\t']) } else { None };
        for (name, sign, value) in fields(&rest[cells.unwrap_or(0)..]) {
            let is_sentence = sign == ':' && value.contains(' ');
            is_stated |= match simplify(name).as_str() {
                "symbols" if sign == ':' => false,
                "candidates" | "box" | "regions" if is_sentence => false,
                simple if is_sentence && rules::lists_rules(simple) => settings.set("type", value),
                _ => settings.set_unless_data(name, value),
            };
        }
        (is_stated.then_some(settings), rest.into())
    }
}

/// Whether a word belongs to the list before it, which someone has typed with spaces.
fn continues_constraints(list: &str, word: &str) -> bool {
    let first = word.split([':', ',', ';']).next().unwrap_or_default().trim();
    let is_part = first.is_empty()
        || first.parse::<Cell>().is_ok()
        || first.parse::<ConstraintKind>().is_ok();
    let is_open = list.trim_end().ends_with([':', ',', ';']) || list.trim().is_empty();
    !list.ends_with('\t') && !word.contains('=') && (is_open || is_part)
}

/// The name, the sign and the value of each `name=value` and `name: value` in free text, with any
/// quotes left out. A colon at the end of a longer phrase is punctuation.
pub(crate) fn fields(text: &str) -> impl Iterator<Item = (&str, char, &str)> {
    let is_in_name = |c: char| c.is_alphanumeric() || matches!(c, '_' | '-' | '+');
    // Each sign sees only the text up to its neighbours, so that the whole takes linear time.
    let pieces = text.split_inclusive(['=', ':']);
    pieces.clone().zip(pieces.skip(1).chain([""])).filter_map(move |(before, after)| {
        let sign = before.chars().next_back().filter(|sign| matches!(sign, '=' | ':'))?;
        let before = before[..before.len() - 1].trim_end().trim_end_matches(['"', '\'']);
        let phrase = before.rsplit(|c: char| !is_in_name(c) && c != ' ').next()?;
        let words =
            phrase.split(' ').rev().take_while(|word| word.starts_with(char::is_alphabetic));
        let name = words.clone().next().filter(|_| sign == '=' || words.count() <= 2)?;

        let is_followed = after.ends_with(['=', ':']);
        let after = after.trim_start_matches(' ');
        let value = match after.chars().next() {
            Some(quote @ ('"' | '\'')) => after[1..].split(quote).next()?,
            Some('[') => after.split_inclusive(']').next()?,
            _ if sign == '=' => {
                first_word_or_rules(after.split(['\t', '&', ';', '>', ')']).next()?)
            }
            _ if is_followed => after.rsplit_once([',', ';', ' ', '\t']).map_or(after, |it| it.0),
            _ => after.split(['\t', '}']).next()?,
        };
        // As in YAML, a list may follow on the next lines.
        let opens_list = matches!(value.trim(), "" | "[" | "{") && after.trim().len() <= 1;
        let is_rule = opens_list && rules::is_rule_word(name) && simplify(name).ends_with('s');
        Some((name, sign, if is_rule { "…" } else { value.trim().trim_end_matches(',') }))
    })
}

/// The first word, and any rules that follow it after commas.
fn first_word_or_rules(text: &str) -> &str {
    let mut words = text.split(' ');
    let mut end = words.next().map_or(0, str::len);
    for word in words.take_while(|word| !word.ends_with(['=', ':']) && rules::is_rule_word(word)) {
        if !text[..end].ends_with(',') {
            break;
        }
        end += 1 + word.len();
    }
    &text[..end]
}
