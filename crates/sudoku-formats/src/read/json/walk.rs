//! Finding the puzzles in a JSON value, wherever they lie.

use std::borrow::Cow;

use sudoku_grid::{Candidates, Digit, DigitSet, Regions, Size};

use super::Value;
use super::grid::grid;
use crate::fault::Fault;
use crate::read::draft::Draft;
use crate::read::{line, names};
use crate::settings::Settings;

/// A record, and the value that it came from.
pub(super) struct Item<'a> {
    pub(super) value: Value<'a>,
    pub(super) content: Content,
}

pub(super) enum Content {
    Draft(Box<Result<Draft, Fault>>),
    Placeholder { cause: String, text: String },
}

pub(super) struct Walk<'a, 'b> {
    /// What the caller states. It guides the reading of cells, and is applied later.
    general: &'b Settings,
    pub(super) items: Vec<Item<'a>>,
}

impl<'a, 'b> Walk<'a, 'b> {
    pub(super) fn new(general: &'b Settings) -> Self {
        Self { general, items: Vec::new() }
    }

    /// Looks in a value under this simplified name, and says whether there was anything.
    pub(super) fn visit(&mut self, name: &str, value: Value<'a>, around: &Settings) -> bool {
        let before = self.items.len();
        if let Some(members) = value.members() {
            let members: Vec<_> =
                members.into_iter().map(|(name, value)| (names::simplify(&name), value)).collect();
            self.visit_object(value, &members, around);
        } else if let Some(draft) = self.grid(name, value, around) {
            self.add(value, draft);
        } else if let Some(elements) = value.elements() {
            self.visit_list(&elements, around);
        }
        self.items.len() > before
    }

    /// In a list of puzzles, an element that is none keeps its place.
    fn visit_list(&mut self, elements: &[Value<'a>], around: &Settings) {
        let before = self.items.len();
        let visit = |&element: &Value<'a>| {
            let before = self.items.len();
            self.visit("", element, around);
            (element, self.items.len() - before)
        };
        let harvest: Vec<(Value<'a>, usize)> = elements.iter().map(visit).collect();
        let mut fruitful = harvest.iter().filter(|&&(_, count)| count > 0);
        let is_list = 2 * fruitful.clone().count() >= elements.len();
        // A pair of a name and a puzzle is not such a list.
        let is_pair = elements.len() == 2 && fruitful.all(|(element, _)| element.is_string());
        if self.join_pair(before) || !is_list || is_pair {
            return;
        }
        let mut found = self.items.split_off(before).into_iter();
        for (element, count) in harvest {
            match count {
                0 => self.add(element, Err(Fault::EmptyRecord)),
                _ => self.items.extend(found.by_ref().take(count)),
            }
        }
    }

    /// Makes one record of a list's only two, if they are a puzzle and a grid that completes it.
    fn join_pair(&mut self, first: usize) -> bool {
        let [
            Item { content: Content::Draft(puzzle), value },
            Item { content: Content::Draft(full), .. },
        ] = &mut self.items[first..]
        else {
            return false;
        };
        match (&mut **puzzle, &**full) {
            (Ok(puzzle), Ok(full))
                if !value.text().starts_with('{') && puzzle.is_completed_by(full) =>
            {
                puzzle.solution = Some(Box::new(full.clone()));
                self.items.pop().is_some()
            }
            _ => false,
        }
    }

    fn visit_object(
        &mut self,
        object: Value<'a>,
        members: &[(String, Value<'a>)],
        around: &Settings,
    ) {
        let text = |key: &str| members.iter().find(|(name, _)| name == key)?.1.scalar();
        if text("status").is_some_and(|status| status == "unreadable") {
            let cause = text("cause").map_or_else(|| Fault::NotAPuzzle.to_string(), Into::into);
            let content =
                Content::Placeholder { cause, text: text("text").unwrap_or_default().into() };
            return self.items.push(Item { value: object, content });
        }
        let mut own = Settings::default();
        let mut content = Vec::new();
        for member @ (name, value) in members {
            match set(&mut own, name, *value) {
                Ok(true) => {}
                Ok(false) => content.push(member),
                Err(fault) => return self.add(object, Err(fault)),
            }
        }
        match own.or(around) {
            Ok(settings) => self.visit_content(object, &content, &settings),
            Err(fault) => self.add(object, Err(fault)),
        }
    }

    /// An object is a record if a member is named as its puzzle, or if it has just one grid besides
    /// any solution. Otherwise it is a collection.
    fn visit_content(
        &mut self,
        object: Value<'a>,
        members: &[&(String, Value<'a>)],
        settings: &Settings,
    ) {
        let (solutions, others): (Vec<_>, Vec<_>) =
            members.iter().copied().partition(|(name, _)| names::is_solution(name));
        let mut record = self.named_grid(&others, settings);

        if record.is_none() {
            let before = self.items.len();
            others.iter().for_each(|(name, value)| _ = self.visit(name, *value, settings));
            let is_member = |item: &Item<'_>| {
                !item.value.text().starts_with('{')
                    && others.iter().any(|(_, value)| std::ptr::eq(value.text(), item.value.text()))
            };
            match &self.items[before..] {
                [] => {
                    record =
                        solutions.iter().find_map(|(name, value)| self.grid(name, *value, settings))
                }
                [only] if is_member(only) => {
                    if let Some(Content::Draft(draft)) = self.items.pop().map(|item| item.content) {
                        record = Some(*draft);
                    }
                }
                _ => {}
            }
        }
        if let Some(draft) = record {
            let solution = solutions.iter().find_map(|(_, value)| self.solution(*value, settings));
            let size = others.iter().find(|(name, _)| name == "size");
            let draft = draft.and_then(|draft| of_size(draft, size.and_then(|(_, it)| it.count())));
            self.add(object, draft.map(|draft| Draft { solution, ..draft }));
        }
    }

    /// The grid under the likeliest name for a puzzle.
    fn named_grid(
        &self,
        members: &[&(String, Value<'a>)],
        settings: &Settings,
    ) -> Option<Result<Draft, Fault>> {
        let mut best: Option<(usize, &str, Result<Draft, Fault>)> = None;
        // `puzzle1` and `puzzle2` are a collection.
        let is_numbered = |name: &str| name.ends_with(|c: char| c.is_ascii_digit());
        for (name, value) in members.iter().filter(|(name, _)| !is_numbered(name)) {
            if let Some(rank) = names::puzzle_rank(name)
                && best.as_ref().is_none_or(|&(lowest, ..)| rank <= lowest)
                && let Some(draft) = self.grid(name, *value, settings)
            {
                match &mut best {
                    Some((_, same, first)) if same == name => {
                        *first = Err(Fault::RepeatedMember(name.clone()));
                    }
                    Some((lowest, ..)) if *lowest == rank => {}
                    _ => best = Some((rank, name, draft)),
                }
            }
        }
        let (_, name, draft) = best?;
        Some(draft.and_then(|draft| match self.second_puzzle(members, name, &draft, settings) {
            Some(other) => Err(Fault::SecondPuzzle(other.to_owned())),
            None => Ok(draft),
        }))
    }

    /// The name of a further puzzle beside the first, which the object's one record would lose.
    fn second_puzzle<'m>(
        &self,
        members: &[&'m (String, Value<'a>)],
        first_name: &str,
        first: &Draft,
        settings: &Settings,
    ) -> Option<&'m str> {
        let is_puzzle = |other: Draft| {
            let is_stage = names::promises_puzzle(first_name) && first.is_same_game(&other);
            other.cells.len() >= line::FEWEST_CELLS && !other.is_full() && !is_stage
        };
        let (name, _) = members.iter().find(|(name, value)| {
            name != first_name
                && value.text().len() > line::FEWEST_CELLS
                && names::may_be_second_puzzle(first_name, name)
                && self.grid("", *value, settings).is_some_and(|grid| grid.is_ok_and(is_puzzle))
        })?;
        Some(name)
    }

    fn grid(
        &self,
        name: &str,
        value: Value<'_>,
        around: &Settings,
    ) -> Option<Result<Draft, Fault>> {
        let settings = around.clone().or(self.general).unwrap_or_else(|_| around.clone());
        let is_promised = names::promises_puzzle(name) && !name.ends_with('s')
            || matches!(name, "givens" | "cells");
        Some(grid(value, is_promised, &settings)?.and_then(|draft| draft.under(around)))
    }

    /// A grid, or the first of a list of them.
    fn solution(&self, value: Value<'_>, around: &Settings) -> Option<Box<Draft>> {
        if value.is_string() {
            let settings = around.clone().or(self.general).ok()?;
            return line::solution_in_field(&value.scalar()?, &settings);
        }
        match self.grid("", value, around) {
            Some(draft) => Some(Box::new(draft.unwrap_or_default())),
            None => {
                let first = *value.elements()?.first()?;
                match first.text().len() {
                    ..=2 => Some(Box::new(self.grid("grid", value, around)?.unwrap_or_default())),
                    _ => self.solution(first, around),
                }
            }
        }
    }

    fn add(&mut self, value: Value<'a>, draft: Result<Draft, Fault>) {
        self.items.push(Item { value, content: Content::Draft(Box::new(draft)) });
    }
}

/// The draft, unless its record states another size. A number too large for a side may count cells.
fn of_size(draft: Draft, stated: Option<usize>) -> Result<Draft, Fault> {
    let count = draft.cells.len();
    match (stated, Size::from_cell_count(count).map(Size::get)) {
        (Some(stated), _) if stated == count && count > Size::MAX.get() => Ok(draft),
        (Some(stated), Ok(side)) if stated != side => {
            Err(Fault::OtherSize { stated, rows: side, columns: side })
        }
        _ => Ok(draft),
    }
}

/// Takes a member that is a setting, and says whether it was one.
pub(super) fn set(settings: &mut Settings, name: &str, value: Value<'_>) -> Result<bool, Fault> {
    if matches!(value.text(), "null" | "[]" | "\"\"") {
        return Ok(false);
    }
    let spell = |value: Value<'_>| match value.count() {
        Some(count) if !value.is_string() => Some(count.to_string()),
        _ => value.scalar().map(Cow::into_owned),
    };
    let joined = |between: &str| match value.elements() {
        Some(elements) => {
            Some(elements.into_iter().map(spell).collect::<Option<Vec<_>>>()?.join(between))
        }
        None => spell(value),
    };
    match name {
        "cages" => return Err(Fault::Killer),
        "box" => settings.set(name, &joined("x").ok_or(Fault::BadSetting("box shape"))?)?,
        "rules" => settings.set(name, &joined(",").ok_or(Fault::BadSetting("rules"))?)?,
        "symbols" => settings.set(name, &joined("").ok_or(Fault::BadSetting("symbols"))?)?,
        // These may as well name a level or anything else.
        "variant" | "type" => match settings.set("rules", &joined(",").unwrap_or_default()) {
            Err(Fault::Killer) => return Err(Fault::Killer),
            outcome => return Ok(outcome.is_ok() && value.is_string()),
        },
        "regions" if value.is_string() => settings.set(name, &joined("").unwrap_or_default())?,
        "regions" => settings.regions = Some(regions(value)?),
        "candidates" if value.text().starts_with('[') => {
            settings.candidates = Some(candidates(value).ok_or(Fault::BadSetting("candidates"))?);
        }
        _ => return Ok(false),
    }
    Ok(true)
}

/// A label for each cell, in one list or in rows.
fn regions(value: Value<'_>) -> Result<Regions, Fault> {
    let elements = value.elements().ok_or(Fault::BadSetting("regions"))?;
    let labels =
        elements.into_iter().flat_map(|element| element.elements().unwrap_or(vec![element]));
    Ok(Regions::from_labels(&labels.map(Value::text).collect::<Vec<_>>())?)
}

/// A list of values for each cell, in one list or in rows.
fn candidates(value: Value<'_>) -> Option<Candidates> {
    let mut lists = value.elements()?;
    if lists.first()?.text().matches('[').count() > 1 {
        lists = lists.into_iter().map(Value::elements).collect::<Option<Vec<_>>>()?.concat();
    }
    let size = Size::from_cell_count(lists.len()).ok()?;
    let digit = |value: Value<'_>| {
        Digit::new(value.count()?.try_into().ok()?).filter(|&digit| size.digits().contains(digit))
    };
    let set = |list: Value<'_>| list.elements()?.into_iter().map(digit).collect();
    let sets: Vec<DigitSet> = lists.into_iter().map(set).collect::<Option<_>>()?;
    Some(Candidates::from_fn(size, |cell| sets[size.index_of(cell)]))
}
