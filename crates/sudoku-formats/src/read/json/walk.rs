//! Finding the puzzles in a JSON value, wherever they lie.

use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::Rc;

use sudoku_grid::{Size, sort};

use crate::cells::number::count;
use crate::fault::Fault;
use crate::freeform::{damage, json};
use crate::limits::WIDEST_ROW;
use crate::puzzle::draft::{Draft, Parsed};
use crate::read::fields::{self, Content, Field, Role};
use crate::settings::Settings;
use crate::syntax::json::{KeptMembers, Members, Value, member};
use crate::{named, names};

/// A record, and the value that it came from.
pub(super) struct Item<'a> {
    pub(super) value: Value<'a>,
    pub(super) draft: Parsed,
}

/// The records in a value under this simplified name. A member with the `opaque` name is only kept.
pub(super) fn visit<'a>(
    name: &str,
    value: Value<'a>,
    around: &Settings,
    opaque: Option<&str>,
) -> Vec<Item<'a>> {
    if let Some(mut members) = value.members() {
        let at = opaque.and_then(|opaque| members.iter().position(|(name, _)| name == opaque));
        let set_aside = at.map(|at| members.remove(at));
        let mut items = visit_object(value, &members, around, opaque);
        if let (Some((name, value)), [Item { draft: Ok(draft), .. }]) = (set_aside, &mut items[..])
        {
            draft.members.push((name.into(), value.on_one_line()));
        }
        items
    } else if let Some(draft) = json::grid(name, value, None, around) {
        vec![Item { value, draft: draft.map(|draft| draft.under(around)) }]
    } else {
        value.elements().map_or_else(Vec::new, |elements| visit_list(&elements, around, opaque))
    }
}

/// In a list of puzzles, an element that is none keeps its place.
fn visit_list<'a>(
    elements: &[Value<'a>],
    around: &Settings,
    opaque: Option<&str>,
) -> Vec<Item<'a>> {
    let mut found = Vec::from_iter(elements.iter().map(|&it| visit("", it, around, opaque)));
    let mut holders = elements.iter().zip(&found).filter(|(_, items)| !items.is_empty());
    let is_list = 2 * holders.clone().count() >= elements.len();
    // A pair of a name and a puzzle is not such a list.
    if is_list && !(elements.len() == 2 && holders.all(|(element, _)| element.is_string())) {
        for (items, &value) in found.iter_mut().zip(elements).filter(|(items, _)| items.is_empty())
        {
            items.push(Item { value, draft: Err(Fault::EmptyRecord) });
        }
    }
    join_pair(found.into_iter().flatten().collect())
}

/// Makes one record of the only two grids, if they are a puzzle and a grid that completes it.
fn join_pair(mut items: Vec<Item<'_>>) -> Vec<Item<'_>> {
    let is_sound = |item: &&mut Item<'_>| item.draft.is_ok() && !item.value.is_object();
    let mut sound = Vec::from_iter(items.iter_mut().filter(is_sound).flat_map(|it| &mut it.draft));
    sort::by_number(&mut sound, |draft| draft.is_full().into());
    if let [puzzle, full] = &mut sound[..]
        && puzzle.is_completed_by(full)
    {
        puzzle.solution = Some(Box::new(Ok(full.clone())));
        items.retain(|it| {
            it.draft.as_ref().map_or_else(|it| *it != Fault::EmptyRecord, |it| !it.is_full())
        });
    }
    items
}

/// An object is a record if a member is named as its puzzle, or if it has just one puzzle anywhere
/// inside. Otherwise it is a collection.
fn visit_object<'a>(
    value: Value<'a>,
    members: &Members<'a>,
    around: &Settings,
    opaque: Option<&str>,
) -> Vec<Item<'a>> {
    if let Some(draft) = placeholder(members).map(Err).or_else(|| named::read_object(members)) {
        return vec![Item { value, draft: draft.map(|draft| draft.under(around)) }];
    }
    let (fields, mut settings) = (fields_of(members), Settings::default());
    let row = Vec::from_iter(members.iter().map(|&(_, value)| Content::Json(value)));
    // Beside our own list, a setter's rule text is text however short it is.
    let is_text = |it: &Field| it.simple == "ruleset" && member(members, "constraints").is_some();
    let is_other = |it: &&Field| {
        it.role != Role::Solution && !is_text(it) && !it.state(&row[it.at], &mut settings)
    };
    let others = Vec::from_iter(fields.iter().filter(is_other).map(|it| (it, members[it.at].1)));
    let mut settings = settings.or(around);
    let side = member(members, "size").and_then(|size| count(&size.content()));

    let mut kept = kept_members(members);
    let draft = if let Some((first, draft)) = named_grid(&fields, &row, side, &settings) {
        others.iter().for_each(|&(_, value)| settings.set_nested(value));
        draft.and_then(|draft| {
            fields::only_puzzle(&fields, &row, first, of_size(draft, side)?, &settings)
        })
    } else {
        let mut items = join_pair(visit_collection(&others, &mut settings, opaque));
        let holder =
            |item: &Item<'_>| others.iter().find(|it| std::ptr::eq(it.1.text(), item.value.text()));
        let mut solutions = fields.iter().filter(|field| field.role == Role::Solution);
        match (items.len(), items.first().and_then(holder)) {
            (0, _) => match solutions.find_map(|field| field.grid(&row, side, &settings)) {
                Some(draft) => lost_puzzle(&others).map_or(draft, Err),
                None => return items,
            },
            (1, Some((field, value))) => items.remove(0).draft.and_then(|mut inner| {
                // Our own `puzzle` will take that member's place.
                inner
                    .members
                    .retain(|it| field.simple == "puzzle" && member(members, &it.0).is_none());
                kept.append(&mut inner.members);
                of_size(inner, side.filter(|_| !value.is_object()))
            }),
            _ => {
                solutions
                    .for_each(|field| add_solutions(&mut items, members[field.at].1, &settings));
                return items;
            }
        }
    };
    let draft = draft.and_then(|draft| fields::with_solution(&fields, &row, draft, &settings));
    vec![Item {
        value,
        draft: draft.map(|draft| Draft { members: kept, ..draft.under(&settings) }),
    }]
}

fn placeholder(members: &Members<'_>) -> Option<Fault> {
    member(members, "status").filter(|status| status.text() == "\"unreadable\"")?;
    let text = |name| member(members, name).map(|value| value.content().into_owned());
    let cause = text("cause").unwrap_or_else(|| Fault::NotAPuzzle.to_string());
    Some(Fault::Placeholder { cause, text: text("text").unwrap_or_default() })
}

/// To classify the names takes longer than to read a record, and most have those of the last one.
fn fields_of(members: &Members<'_>) -> Rc<[Field]> {
    type Names = Vec<Cow<'static, str>>;
    thread_local!(static LAST: RefCell<(Names, Rc<[Field]>)> = RefCell::default());
    LAST.with_borrow_mut(|(names, fields)| {
        if !names.iter().eq(members.iter().map(|(name, _)| name)) {
            *names = members.iter().map(|(name, _)| name.to_string().into()).collect();
            *fields = fields::fields(names).into();
        }
        Rc::clone(fields)
    })
}

/// What a record has besides the members that we always write ourselves.
pub(super) fn kept_members(members: &Members<'_>) -> KeptMembers {
    let own = members.iter().filter(|(name, _)| !names::is_among(name, "puzzle size"));
    own.map(|(name, value)| (name.to_string(), value.on_one_line())).collect()
}

/// The grid under the likeliest name for a puzzle, or in a member for each cell.
fn named_grid<'f>(
    fields: &'f [Field],
    row: &[Content<'_>],
    side: Option<usize>,
    around: &Settings,
) -> Option<(&'f Field, Parsed)> {
    let rank = |field: &Field| match (field.role, &field.series) {
        // `puzzle1` and `puzzle2` are a collection.
        (_, Some(series)) if series.members.iter().any(|&at| fields::text(row, at).len() > 5) => {
            None
        }
        (_, None) if field.simple.ends_with(|c: char| c.is_ascii_digit()) => None,
        (Role::Puzzle { rank }, _) => Some(rank),
        (role, series) => (role == Role::Other && series.is_some()).then_some(usize::MAX),
    };
    let mut ranked = Vec::from_iter(fields.iter().filter_map(|field| Some((rank(field)?, field))));
    sort::by_number(&mut ranked, |&(rank, _)| rank);
    ranked.into_iter().find_map(|(_, field)| Some((field, field.grid(row, side, around)?)))
}

/// Saved games count only where there is no other puzzle, and the rules in any member that holds
/// none hold for all.
fn visit_collection<'a>(
    members: &[(&Field, Value<'a>)],
    settings: &mut Settings,
    opaque: Option<&str>,
) -> Vec<Item<'a>> {
    let (mut puzzles, mut saved_games, around) = (Vec::new(), Vec::new(), settings.clone());
    for &(field, value) in members {
        match visit(&field.simple, value, &around, opaque) {
            items if items.is_empty() => settings.set_nested(value),
            items if names::is_later_stage(&field.simple) => saved_games.extend(items),
            items => puzzles.extend(items),
        }
    }
    let under = |item: Item<'a>| Item { draft: item.draft.map(|it| it.under(settings)), ..item };
    if puzzles.is_empty() { saved_games } else { puzzles }.into_iter().map(under).collect()
}

/// Gives the puzzles of a collection their solutions, if this list has one for each.
fn add_solutions(items: &mut [Item<'_>], list: Value<'_>, around: &Settings) {
    let list = list.elements().filter(|list| list.len() == items.len()).unwrap_or_default();
    for (item, stated) in items.iter_mut().zip(list) {
        if let Ok(Draft { solution: solution @ None, .. }) = &mut item.draft {
            *solution = json::solution(stated, true, around).map(Box::new);
        }
    }
}

/// A solution by itself is a record, but it never stands in for a puzzle that cannot be read.
fn lost_puzzle(members: &[(&Field, Value<'_>)]) -> Option<Fault> {
    let (field, _) = members.iter().find(|(field, value)| {
        let is_plain = field.role == Role::Other
            && value.scalar().is_some_and(|it| !damage::may_be_remains(&it));
        names::promises_puzzle(&field.simple) || value.text().len() > WIDEST_ROW && !is_plain
    })?;
    Some(Fault::NoGridIn(field.name.clone()))
}

/// The draft, unless its record states another size. A number too large for a side may count cells.
fn of_size(draft: Draft, stated: Option<usize>) -> Parsed {
    let count = draft.cells.len();
    match (stated, Size::from_cell_count(count).map(Size::get)) {
        (Some(stated), _) if stated == count && count > WIDEST_ROW => Ok(draft),
        (Some(stated), Ok(side)) if stated != side => {
            Err(Fault::OtherSize { stated, rows: side, columns: side })
        }
        _ => Ok(draft),
    }
}
