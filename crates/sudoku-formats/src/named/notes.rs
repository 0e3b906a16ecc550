//! The title, the author, the rule text and the solution that come with a setter's puzzle.

use crate::puzzle::draft::Draft;
use crate::settings::{self, Settings, rules};
use crate::syntax::json::{self, Value};

/// Takes a note such as `title: Monday`, as SudokuPad keeps them in cages, and says whether the text
/// is one.
pub(super) fn take_text(draft: &mut Draft, text: &str) -> bool {
    let note = text.split_once(": ").filter(|(name, _)| name.chars().all(char::is_alphabetic));
    let Some((name, text)) = note else { return false };
    Value::parse(&json::string(text)).into_iter().for_each(|value| take(draft, name, value));
    true
}

/// Takes the members of SudokuPad's `metadata`.
pub(super) fn take_all(draft: &mut Draft, metadata: Value<'_>) {
    metadata.members().unwrap_or_default().iter().for_each(|(name, it)| take(draft, name, *it));
}

pub(super) fn take(draft: &mut Draft, name: &str, value: Value<'_>) {
    let name = if name == "rules" { "ruleset" } else { name };
    match name {
        "solution" => take_solution(draft, value),
        "title" | "author" | "ruleset" => {
            if draft.members.iter().all(|(own, _)| own != name) {
                draft.members.push((name.into(), value.on_one_line()));
            }
        }
        _ => _ = settings::is_about_rules(name) && draft.settings.set_json(name, value),
    }
}

/// Takes a list of values, or a string of them.
pub(super) fn take_solution(draft: &mut Draft, stated: Value<'_>) {
    if rules::is_off(stated.text()) {
        return;
    }
    let text = stated.content();
    let solution = match stated.small_numbers() {
        Some(values) => Draft::from_values(&values),
        None => {
            let fields = match stated.flattened() {
                Some(values) => values.into_iter().map(Value::content).collect(),
                None if text.contains(',') => text.split(',').map(Into::into).collect(),
                None => Vec::from_iter(text.chars().map(|symbol| symbol.to_string().into())),
            };
            Draft { is_numeric: true, ..Draft::from_fields(&fields, &Settings::default()) }
        }
    };
    // The editor exports blanks where the setter has entered no solution.
    if solution.has_values() {
        draft.solution = Some(Box::new(Ok(solution)));
    }
}
