//! A record of named fields: the columns of a CSV row, or the members of a JSON object.

use std::borrow::Cow;

use sudoku_grid::sort;

use crate::cells::number::padded_with_zeros;
use crate::cells::series::{Series, series};
use crate::cells::token::Token;
use crate::fault::Fault;
use crate::freeform::{field, json, run};
use crate::limits::{FEWEST_CELLS, WIDEST_ROW};
use crate::names;
use crate::puzzle::draft::{Draft, Parsed};
use crate::settings::{self, Settings, rules};
use crate::syntax::json::Value;

/// What one column or member holds.
#[derive(Clone)]
pub(super) enum Content<'a> {
    Text(Cow<'a, str>),
    Json(Value<'a>),
}

pub(super) fn text<'a>(row: &'a [Content<'_>], at: usize) -> Cow<'a, str> {
    match row.get(at) {
        Some(Content::Text(text)) => text.as_ref().into(),
        Some(Content::Json(value)) => value.content(),
        None => "".into(),
    }
}

/// One column or member, or those of a grid that has one for each cell.
pub(super) struct Field {
    pub(super) name: String,
    pub(super) simple: String,
    /// Its place in a row, or that of its first cell.
    pub(super) at: usize,
    pub(super) series: Option<Series>,
    pub(super) role: Role,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Setting,
    Solution,
    /// It is named as a puzzle, and the lowest rank is the likeliest.
    Puzzle {
        rank: usize,
    },
    /// It may hold anything, and says nothing about the puzzle.
    Opaque,
    Other,
}

pub(super) fn fields(names: &[Cow<'_, str>]) -> Vec<Field> {
    let field = |name: &str, at, series: Option<Series>| {
        let simple = names::simplify(name);
        let role = match names::puzzle_rank(&simple) {
            _ if settings::is_name(&simple) || series.is_some() && simple == "region" => {
                Role::Setting
            }
            Some(rank) => Role::Puzzle { rank },
            None if names::is_solution(&simple) => Role::Solution,
            None => Role::Other,
        };
        Field { name: name.trim().into(), simple, at, series, role }
    };
    let (mut fields, mut is_taken) = (Vec::new(), vec![false; names.len()]);
    for series in series(names) {
        series.members.iter().for_each(|&at| is_taken[at] = true);
        fields.push(field(&series.name.clone(), series.members[0], Some(series)));
    }
    let others = names.iter().enumerate().filter(|&(at, _)| !is_taken[at]);
    fields.extend(others.map(|(at, name)| field(name, at, None)));
    sort::by_number(&mut fields, |field| field.at);
    fields
}

impl Field {
    /// The grid that it holds. `side` is the size that the record states.
    pub(super) fn grid(
        &self,
        row: &[Content<'_>],
        side: Option<usize>,
        around: &Settings,
    ) -> Option<Parsed> {
        match (&self.series, row.get(self.at)?) {
            _ if self.role == Role::Opaque => None,
            (Some(series), first) => {
                let cell = |&at: &usize| text(row, at);
                series.members.iter().find(|at| !cell(at).trim().is_empty())?;
                let is_numeric = matches!(first, Content::Json(_));
                let grid = |cells: Vec<_>| {
                    Draft::from_fields(&Vec::from_iter(cells.iter().map(cell)), around)
                };
                Some(series.cells.clone().map(|cells| Draft { is_numeric, ..grid(cells) }))
            }
            (None, Content::Text(text)) => field::puzzle(text, around),
            (None, Content::Json(value)) => json::grid(&self.simple, *value, side, around),
        }
    }

    fn solution(&self, row: &[Content<'_>], around: &Settings) -> Option<Parsed> {
        // One that was found by its content has no name to go by.
        let is_promised =
            names::promises_solution(&self.simple) || !names::is_solution(&self.simple);
        match (&self.series, row.get(self.at)?) {
            (Some(_), _) => self.grid(row, None, around),
            (None, Content::Text(text)) => field::solution(text, is_promised, around),
            (None, Content::Json(value)) => json::solution(*value, is_promised, around),
        }
    }

    /// Takes its content if that is a setting, and says whether it was one.
    pub(super) fn state(&self, content: &Content<'_>, settings: &mut Settings) -> bool {
        match content {
            _ if self.role != Role::Setting => false,
            _ if self.series.is_some() => settings.refuse(rules::refusal(&self.simple)),
            Content::Text(text) => {
                // CSV puts an apostrophe before what would be a formula.
                let text = crate::cells::normal::without_styles(text);
                let text = text.trim();
                settings.set_unless_data(&self.name, text.strip_prefix('\'').unwrap_or(text))
            }
            Content::Json(value) => settings.set_json(&self.name, *value),
        }
    }

    /// Whether a grid with blanks in it would be a second puzzle, or an earlier stage of the first.
    pub(super) fn may_rival(&self, first: &Self) -> bool {
        let (first, own) = (&first.simple, &self.simple);
        self.role != Role::Setting
            && (names::may_be_second_puzzle(first, own) || names::may_have_begun_as(first, own))
    }
}

/// Whether text beside a classic puzzle is too long or too dotted for an id.
pub(super) fn is_no_id(text: &[u8]) -> bool {
    text.len() > WIDEST_ROW || run::is_dotted(text)
}

/// The grid of the `first` field, unless the record's one puzzle would lose another.
pub(super) fn only_puzzle(
    fields: &[Field],
    row: &[Content<'_>],
    first: &Field,
    mut draft: Draft,
    around: &Settings,
) -> Parsed {
    // A damaged solution has no blanks.
    let is_damaged_puzzle = |text: &str| {
        text.len() > WIDEST_ROW
            && text.matches(['.', '0']).count() > 9
            && !text.starts_with(['[', '{'])
    };
    for other in fields.iter().filter(|other| other.at != first.at) {
        let text = text(row, other.at);
        let is_no_id = is_no_id(text.as_bytes()) || other.series.is_some();
        let may_be_grid = is_no_id || text.len() >= FEWEST_CELLS && draft.cells.len() < 81;
        let second = || match other.name.as_str() {
            "" => Fault::SeveralPuzzles,
            name if name == first.name => Fault::RepeatedMember(name.into()),
            name => Fault::SecondPuzzle(name.into()),
        };
        match (may_be_grid && other.may_rival(first))
            .then(|| other.grid(row, None, around))
            .flatten()
        {
            Some(Ok(grid)) if is_no_id || grid.cells.len() == draft.cells.len() => {
                draft = draft.beside(&first.simple, grid, &other.simple).ok_or_else(second)?;
            }
            Some(Err(_)) if other.series.is_some() || is_damaged_puzzle(&text) => {
                return Err(second());
            }
            _ => {}
        }
    }
    Ok(draft)
}

/// The puzzle with the solution that its record states. Of several, one that can be read counts.
pub(super) fn with_solution(
    fields: &[Field],
    row: &[Content<'_>],
    mut draft: Draft,
    around: &Settings,
) -> Parsed {
    let settings = draft.settings.clone().or(around);
    let named = fields.iter().filter(|field| field.role == Role::Solution);
    let is_rounded = |draft: &Draft| {
        padded_with_zeros(&String::from_iter(draft.cells.iter().flat_map(Token::chars))).is_some()
    };
    match named.filter_map(|field| field.solution(row, &settings)).min_by_key(Result::is_err) {
        Some(Ok(stated)) if stated.is_completed_by(&draft) && stated.has_values() => {
            return Err(Fault::Swapped);
        }
        // A spreadsheet that has rounded the solution has rounded the puzzle too.
        Some(Err(fault @ Fault::Spreadsheet(_))) if is_rounded(&draft) => return Err(fault),
        stated => draft.solution = stated.map(Box::new).or(draft.solution),
    }
    Ok(draft)
}
