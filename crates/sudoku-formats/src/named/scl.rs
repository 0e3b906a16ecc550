//! SudokuPad's own JSON, which has `cells`, `regions`, `cages` and `metadata`.
//!
//! It knows no other constraint. Thermos, dots and lines are coloured shapes there, whose meaning is
//! only in the rule text.

use sudoku_grid::{Cell, Constraint, ConstraintKind as Kind, Size};

use super::{houses, notes, objects};
use crate::cells::number::count;
use crate::fault::{Fault, excerpt};
use crate::names::is_among;
use crate::puzzle::draft::{Draft, Parsed};
use crate::settings::rules;
use crate::syntax::json::{Members, Value, member};

/// The names that links abbreviate.
const SHORT_NAMES: [(&str, &str); 10] = [
    ("ce", "cells"),
    ("re", "regions"),
    ("ca", "cages"),
    ("v", "value"),
    ("t", "title"),
    ("l", "lines"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
    ("vd", "videos"),
];
const DRAWINGS: [&str; 4] = ["lines", "arrows", "overlays", "underlays"];

fn bad(part: &'static str) -> Fault {
    Fault::BadPart { part, format: "SudokuPad puzzle" }
}

pub(super) fn read(members: &Members<'_>) -> Parsed {
    let (size, mut draft) = givens(members).ok_or(bad("cells"))?;
    let labels = regions(members, size).ok_or(bad("regions"))?;
    houses::set_regions(&mut draft.settings, size, &labels)?;
    for (name, value) in members.iter().filter(|(_, value)| !rules::is_off(value.text())) {
        match (&**name, DRAWINGS.into_iter().find(|drawing| drawing == name)) {
            (_, Some(drawings)) => return Err(Fault::OnlyDrawn(drawings)),
            ("cages", _) => {
                for cage in value.objects().ok_or(bad("cages"))? {
                    read_cage(&mut draft, &cage)?;
                }
            }
            ("metadata" | "metaData", _) => notes::take_all(&mut draft, *value),
            ("global", _) => _ = draft.settings.set("rules", value.text()),
            _ if is_among(name, "cells regions settings videos") => {}
            _ if value.scalar().is_some() => notes::take(&mut draft, name, *value),
            _ => return Err(Fault::UnknownRule(excerpt(name))),
        }
    }
    houses::name_variants(&mut draft.settings, size);
    Ok(draft)
}

fn givens(members: &Members<'_>) -> Option<(Size, Draft)> {
    let cells = objects::square_of_objects(member(members, "cells")?)?;
    let size = Size::from_cell_count(cells.len()).ok()?;
    let values = cells.iter().map(|cell| objects::given(member(cell, "value"), size));
    Some((size, Draft::from_values(&values.collect::<Option<Vec<_>>>()?)))
}

fn regions(members: &Members<'_>, size: Size) -> Option<Vec<Option<usize>>> {
    let mut labels = vec![None; size.cell_count()];
    let regions = member(members, "regions").map_or(Some(Vec::new()), Value::elements)?;
    for (label, region) in regions.into_iter().enumerate() {
        for cell in cells(region)? {
            let slot = size.contains(cell).then(|| &mut labels[size.index_of(cell)])?;
            slot.replace(label).is_none().then_some(())?;
        }
    }
    Some(labels)
}

/// Pairs of a row and a column, from 0.
fn cells(list: Value<'_>) -> Option<Vec<Cell>> {
    let line = |value: Value<'_>| count(value.text()).filter(|&line| line < Size::MAX.get());
    let cell = |pair: Value<'_>| match pair.elements()?[..] {
        [row, column] => Some(Cell::new(line(row)?, line(column)?)),
        _ => None,
    };
    list.elements()?.into_iter().map(cell).collect()
}

fn read_cage(draft: &mut Draft, cage: &Members<'_>) -> Result<(), Fault> {
    let text = |name| member(cage, name).map(Value::content).filter(|it| !rules::is_off(it));
    let Some(list) = member(cage, "cells").filter(|list| !rules::is_off(list.text())) else {
        text("value").into_iter().for_each(|note| _ = notes::take_text(draft, &note));
        return Ok(());
    };
    let label = text("value").or_else(|| text("sum"));
    let total = label.as_deref().and_then(count).and_then(|total| i32::try_from(total).ok());
    let is_region = text("style").is_some_and(|it| it == "extraregion") || text("type").is_some();
    let (kind, total) = match member(cage, "unique").map(Value::text) {
        Some("true") if is_region => (Kind::EXTRA_REGION, None),
        Some("true") if label.is_some() == total.is_some() => (Kind::CAGE, total),
        Some("false") if text("sum").is_some() && total.is_some() => (Kind::SUM, total),
        // A cage with a colour of its own is one of f-puzzles' drawings.
        None if total.is_some() && text("outlineC").is_none() => (Kind::CAGE, total),
        _ if label.is_none() && text("hidden").is_some() => return Ok(()),
        _ => {
            draft.drawings.push(("cage", None));
            return Ok(());
        }
    };
    let cage = Constraint::new(kind, Vec::from_iter(total), cells(list).ok_or(bad("cages"))?);
    draft.settings.constraints.push(cage?);
    Ok(())
}

/// JSON from its abbreviation, in which names are short and bare, strings have single quotes, `t`
/// and `f` are truth values, and a list leaves out any `{}`.
pub(super) fn expand(short: &str) -> String {
    let (mut json, mut rest) = (String::new(), short);
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '\'' | '"' => push_string(&mut json, rest, first),
            '{' | '}' | '[' | ']' | ',' | ':' => {
                if matches!(first, ',' | ']') && json.ends_with(['[', ',']) {
                    json.push_str("{}");
                }
                json.push(first);
                1
            }
            _ => {
                let length = rest.find(['{', '}', '[', ']', ',', ':']).unwrap_or(rest.len());
                let (word, is_name) = (&rest[..length], rest[length..].starts_with(':'));
                let long = SHORT_NAMES.iter().find(|name| is_name && name.0 == word);
                match long.map_or(word, |name| name.1) {
                    "t" if !is_name => json.push_str("true"),
                    "f" if !is_name => json.push_str("false"),
                    word if !is_name && Value::parse(word).is_ok() => json.push_str(word),
                    word => json.extend(["\"", word, "\""]),
                }
                length
            }
        };
        rest = &rest[length..];
    }
    json
}

/// Copies the string at the start of the text, and returns its length there.
fn push_string(json: &mut String, text: &str, quote: char) -> usize {
    let mut chars = text[1..].chars();
    json.push('"');
    while let Some(c) = chars.next().filter(|&c| c != quote) {
        match (c == '\\').then(|| chars.next()).flatten() {
            Some('\'') => json.push('\''),
            escaped => json.extend([c].into_iter().chain(escaped)),
        }
    }
    json.push('"');
    text.len() - chars.as_str().len()
}
