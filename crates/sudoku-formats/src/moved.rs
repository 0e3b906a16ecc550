//! A record with an equivalent puzzle in the place of its own.

use std::ops::Range;

use sudoku_grid::{Grid, Puzzle, Symbols};

use crate::format::Format;
use crate::input::decode;
use crate::names::simplify;
use crate::read::{ReadOptions, Reader};
use crate::record::{Original, Record};
use crate::settings::{SETTINGS, Settings, is_name};
use crate::syntax::csv::{CsvRow, Field, escape_formula};
use crate::syntax::json::{KeptMembers, object};

/// What a record has in a form that cannot be rewritten.
#[doc(hidden)]
#[derive(Clone, Debug, thiserror::Error)]
#[error("the other columns cannot be kept, as the {0} cannot be rewritten in place")]
pub struct Unmovable(&'static str);

impl Record {
    /// Unstable, for this project's jobs: the format in which its columns or members are kept.
    #[doc(hidden)]
    pub fn format_of_fields(&self) -> Option<Format> {
        match &self.original {
            Original::Csv(_) => Some(Format::Csv),
            Original::Text(text) if text.starts_with(b"{") => Some(Format::Json),
            _ => (!self.members.is_empty()).then_some(Format::Json),
        }
    }

    /// Unstable, for this project's jobs: the record with another puzzle and solution, which are
    /// written where and how its own were.
    #[doc(hidden)]
    pub fn moved(&self, puzzle: &Puzzle, solution: Option<&Grid>) -> Result<Self, Unmovable> {
        if !self.drawings.is_empty() {
            return Err(Unmovable("drawings"));
        }
        let mut moved = Self::new(puzzle.clone(), self.symbols.clone(), solution.cloned());
        let mut change = Change::between(self, &moved);
        let (original, members) = match self.original.csv_row() {
            Some(row) => (Original::Csv(change.of_row(row)), Vec::new()),
            None => (Original::Fragment, change.of_members(&self.members)?),
        };
        if let Some(what) = change.missing.first() {
            return Err(Unmovable(what));
        }
        (moved.original, moved.members, moved.line) = (original, members.into(), self.line);
        Ok(moved)
    }
}

const PUZZLE: &str = "puzzle";
const SOLUTION: &str = "solution";

/// What differs between two records, each part by its name.
struct Change<'a> {
    symbols: &'a Symbols,
    grids: Vec<(&'static str, &'a Grid, &'a Grid)>,
    settings: Vec<(&'static str, String)>,
    /// The parts whose place has not been found yet.
    missing: Vec<&'static str>,
}

impl<'a> Change<'a> {
    fn between(old: &'a Record, new: &'a Record) -> Self {
        let mut grids = vec![(PUZZLE, old.puzzle.givens(), new.puzzle.givens())];
        grids.extend(old.solution().zip(new.solution()).map(|(old, new)| (SOLUTION, old, new)));
        let [before, after] = [old, new].map(|it| Settings::of(&it.puzzle, &it.symbols));
        let settings =
            Vec::from_iter(after.fields().filter(|new| before.fields().all(|it| it != *new)));

        let mut missing = vec![PUZZLE];
        missing.extend(old.solution().map(|_| SOLUTION));
        missing.extend(settings.iter().map(|&(name, _)| name));
        Self { symbols: &old.symbols, grids, settings, missing }
    }

    fn of_row(&mut self, row: &CsvRow) -> CsvRow {
        let mut fields = row.fields();
        for (name, field) in row.heading.names.iter().zip(&mut fields) {
            if let Some(text) = self.of_field(&simplify(&decode(name)), &decode(field)) {
                *field = Field::from(escape_formula(text.into()).into_owned());
            }
        }
        // The header would state the old value again.
        let is_stale = |&name: &&str| self.settings.iter().any(|(changed, _)| *changed == name);
        self.missing.extend(row.heading.added.iter().map(|&(name, _)| name).filter(is_stale));
        row.with_fields(fields)
    }

    fn of_field(&mut self, name: &str, text: &str) -> Option<String> {
        if SETTINGS.iter().any(|setting| setting.name == name) {
            let (name, value) = self.setting(name).filter(|_| !text.trim().is_empty())?;
            self.found(name);
            return Some(value);
        }
        let (own, cells) = Settings::extract(text);
        let Some(own) = own else { return self.grid_in(text) };
        let mut text = self.grid_in(cells.trim())?;
        for field in own.fields() {
            let (name, value) = self.setting(field.0).unwrap_or(field);
            self.found(name);
            text += &format!(" {name}={value}");
        }
        Some(text)
    }

    /// JSON is written with a `puzzle` and settings of its own, which replace members of those names.
    fn of_members(&mut self, members: &[(String, String)]) -> Result<KeptMembers, Unmovable> {
        self.missing.retain(|&part| part == SOLUTION);
        members.iter().map(|(name, json)| Ok((name.clone(), self.of_member(name, json)?))).collect()
    }

    fn of_member(&mut self, name: &str, json: &str) -> Result<String, Unmovable> {
        if SETTINGS.iter().any(|setting| setting.name.eq_ignore_ascii_case(name)) {
            return Ok(json.to_owned());
        }
        if let Some(json) = self.grid_in(json) {
            return Ok(json);
        }
        let (_, givens, _) = self.grids[0];
        let holds_the_puzzle = || {
            let record = object([(name, json)]);
            let mut found = Reader::new(record.as_bytes(), &ReadOptions::new()).flatten();
            found.any(|record| record.puzzle.givens() == givens)
        };
        if json.len() > givens.size().cell_count() && holds_the_puzzle() {
            Err(Unmovable(PUZZLE))
        } else if !self.settings.is_empty()
            && json.starts_with(['[', '{'])
            && is_name(&simplify(name))
        {
            Err(Unmovable("rules"))
        } else {
            Ok(json.to_owned())
        }
    }

    fn setting(&self, name: &str) -> Option<(&'static str, String)> {
        self.settings.iter().find(|(changed, _)| *changed == name).cloned()
    }

    fn found(&mut self, part: &str) {
        self.missing.retain(|&missing| missing != part);
    }

    /// The text with the new puzzle or solution, if it spells the old one.
    fn grid_in(&mut self, text: &str) -> Option<String> {
        let replace = |&(_, old, new): &(_, &'a Grid, &'a Grid)| {
            let in_numbers = || replace_cells(text, old, new, &Symbols::decimal());
            Some((old, replace_cells(text, old, new, self.symbols).or_else(in_numbers)?))
        };
        let (old, text) = self.grids.iter().find_map(replace)?;
        // A full grid is its own solution.
        self.missing.retain(|&part| !self.grids.iter().any(|it| it.0 == part && it.1 == old));
        Some(text)
    }
}

/// The text with each cell of the old grid replaced, and all that stands between them kept.
fn replace_cells(text: &str, old: &Grid, new: &Grid, symbols: &Symbols) -> Option<String> {
    let size = old.size();
    if text.len() < size.cell_count() {
        return None;
    }
    let words = Vec::from_iter(size.digits().iter().map(|it| symbols.spell(it, size).to_string()));
    let cells = cells_in(text, &words, symbols.is_decimal(size));
    cells.iter().map(|&(_, value)| value).eq(old.values()).then_some(())?;

    let blank = cells.iter().find(|(_, value)| *value == 0).map_or(".", |it| &text[it.0.clone()]);
    let (mut replaced, mut end) = (String::new(), 0);
    for ((place, _), value) in cells.iter().zip(new.values()) {
        replaced += &text[end..place.start];
        replaced += value.checked_sub(1).map_or(blank, |index| &words[usize::from(index)]);
        end = place.end;
    }
    Some(replaced + &text[end..])
}

/// The place and the value of each word for a digit, and of each blank.
fn cells_in(text: &str, words: &[String], is_decimal: bool) -> Vec<(Range<usize>, u8)> {
    let (mut cells, mut start) = (Vec::new(), 0);
    while let Some(first) = text[start..].chars().next() {
        let digits = text[start..].bytes().take_while(|it| is_decimal && it.is_ascii_digit());
        let place = start..start + digits.count().max(first.len_utf8());
        let word = &text[place.clone()];
        let digit = words.iter().zip(1..).find(|(own, _)| *own == word).map(|(_, value)| value);
        start = place.end;
        cells.extend(digit.or(matches!(word, "." | "0" | "_").then_some(0)).map(|it| (place, it)));
    }
    cells
}
