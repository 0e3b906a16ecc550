//! The JSON of f-puzzles: `size`, a `grid` of objects in rows, and a member for each kind of rule.

mod drawings;
mod entries;
mod keys;
mod spelling;
pub(crate) mod write;

use sudoku_grid::{DigitSet, Size};

use self::entries::bad;
use self::keys::{DRAWINGS, Key, NEGATIVES};
use super::objects::{self, square_of_objects};
use super::{houses, notes};
use crate::cells::number::{count, digit};
use crate::fault::{Fault, excerpt};
use crate::names::is_among;
use crate::puzzle::draft::{Draft, Parsed};
use crate::settings::rules::{self, Rule};
use crate::syntax::json::{Members, Value, member};

const CELL_MEMBERS: &str = "value given region givenPencilMarks centerPencilMarks \
    cornerPencilMarks candidates c cArray highlight";
/// The members that are neither the puzzle nor one of its rules.
const DATA: &str = "size title author ruleset solution disabledlogic truecandidatesoptions \
    highlightConflicts tags metadata";
/// A drawing with one of these members only shows a constraint that has its own key.
const TWIN_MEMBERS: &str = "fromConstraint isNewConstraint isLLConstraint";

/// There are about fifty keys.
const MOST_MEMBERS: usize = 256;

/// Other JSON has objects for cells too, but gives them all the same members.
pub(super) fn read(members: &Members<'_>) -> Option<Parsed> {
    let grid = member(members, "grid").filter(|grid| grid.text().contains('{'))?;
    let cells = square_of_objects(grid)?;
    let is_own = cells.iter().flatten().all(|(name, _)| is_among(name, CELL_MEMBERS));
    let is_telling = |cell: &Members<'_>| {
        cell.is_empty()
            || cell.len() != cells[0].len()
            || member(cell, "givenPencilMarks").is_some()
            || member(cell, "region").is_some_and(|region| region.text() == "null")
    };
    let has_key = || members.iter().any(|it| it.0 == "negative" || Key::named(&it.0).is_some());
    (is_own && (cells.iter().any(is_telling) || has_key())).then(|| puzzle(members, &cells))
}

pub(super) fn read_known(members: &Members<'_>) -> Parsed {
    puzzle(members, &member(members, "grid").and_then(square_of_objects).ok_or(bad("grid"))?)
}

fn puzzle(members: &Members<'_>, cells: &[Members<'_>]) -> Parsed {
    let size = Size::from_cell_count(cells.len())?;
    if let Some(stated) = member(members, "size").and_then(|size| count(&size.content()))
        && stated != size.get()
    {
        return Err(Fault::OtherSize { stated, rows: size.get(), columns: size.get() });
    }
    if members.len() > MOST_MEMBERS {
        return Err(bad("members, which are over 256,"));
    }
    let mut draft = read_grid(cells, size)?;
    for (name, value) in members.iter().filter(|(name, _)| name != "grid") {
        read_member(&mut draft, name, *value, size)?;
    }
    houses::name_variants(&mut draft.settings, size);
    draft.settings.fault.take().map_or(Ok(draft), |fault| Err(*fault))
}

fn read_grid(cells: &[Members<'_>], size: Size) -> Parsed {
    let on = |cell, name| member(cell, name).filter(|value| !rules::is_off(value.text()));
    let given = |cell| objects::given(on(cell, "given").and(member(cell, "value")), size);
    let givens: Option<Vec<_>> = cells.iter().map(given).collect();
    let mut draft = Draft::from_values(&givens.ok_or(bad("givens"))?);

    let usual = houses::usual_region(size);
    let label = |(cell, own)| match member(own, "region") {
        Some(region) if region.text() == "null" => Some(None),
        Some(region) => count(&region.content()).map(Some),
        None => Some(Some(usual(cell))),
    };
    let labels: Option<Vec<_>> = size.cells().zip(cells).map(label).collect();
    houses::set_regions(&mut draft.settings, size, &labels.ok_or(bad("regions"))?)?;

    let digit = |value: &Value<'_>| digit(count(&value.content())?, size);
    let marks = |cell| match on(cell, "givenPencilMarks") {
        Some(marks) => marks.elements()?.iter().map(digit).collect(),
        None => Some(size.digits()),
    };
    let sets: Option<Vec<DigitSet>> = cells.iter().map(marks).collect();
    draft.settings.restrict(size, &sets.ok_or(bad("pencil marks"))?);
    if cells.iter().any(|cell| on(cell, "c").or(on(cell, "cArray")).is_some()) {
        draft.drawings.push(("colour", None));
    }
    Ok(draft)
}

fn read_member(draft: &mut Draft, name: &str, value: Value<'_>, size: Size) -> Result<(), Fault> {
    let is_data = is_among(name, DATA);
    let is_scalar = !value.text().starts_with(['[', '{', 't', 'f']);
    if is_data || is_scalar {
        draft.members.retain(|(own, _)| own != name);
        draft.members.push((name.into(), value.on_one_line()));
    }
    match (name, Key::named(name), DRAWINGS.into_iter().find(|&key| key == name)) {
        ("solution", ..) => notes::take_solution(draft, value),
        ("metadata", ..) => notes::take_all(draft, value),
        _ if is_data || rules::is_off(value.text()) => {}
        (_, Some(key), _) => entries::read(key, value, size, &mut draft.settings.constraints)?,
        (.., Some(key)) => read_drawings(draft, key, value).ok_or(bad(key))?,
        ("negative", ..) => {
            for word in value.elements().ok_or(bad("negative"))?.into_iter().map(Value::content) {
                let unknown = || Fault::UnknownRule(format!("negative {word:.40}"));
                let known = NEGATIVES.iter().find(|it| it.0 == word).ok_or_else(unknown)?;
                draft.settings.add_rule(Rule::Kind(known.1));
            }
        }
        _ if is_scalar || rules::lists_rules(name) => _ = draft.settings.set_json(name, value),
        // Any list or flag that is not known as data is a rule.
        _ => return Err(Fault::UnknownRule(excerpt(name))),
    }
    Ok(())
}

fn read_drawings(draft: &mut Draft, key: &'static str, list: Value<'_>) -> Option<()> {
    for drawing in list.elements()? {
        let members = drawing.members()?;
        let is_twin = members.iter().any(|(name, _)| is_among(name, TWIN_MEMBERS));
        let text = member(&members, "value").filter(|_| key == "cage");
        if !is_twin && !text.is_some_and(|text| notes::take_text(draft, &text.content())) {
            draft.drawings.push((key, Some(drawing.on_one_line())));
        }
    }
    Some(())
}
