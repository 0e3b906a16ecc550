//! Which column is which.

use std::borrow::Cow;

use super::{DELIMITERS, split_fields};
use crate::fault::Fault;
use crate::read::clean::{CELLS, RowShape};
use crate::read::draft::Draft;
use crate::read::line::WIDEST_ROW;
use crate::read::token::has_repeats;
use crate::read::{decode, line, names, row};
use crate::settings::{self, Settings};

/// The columns of a CSV input.
#[derive(Clone, Debug)]
pub(crate) struct Columns {
    /// What must stand above the rows as they were written: any settings, and the header line.
    pub(crate) header: Vec<u8>,
    /// The header line with its line end, or nothing.
    pub(super) header_line: Vec<u8>,
    /// The names, made up if there is no header.
    pub(crate) names: Vec<Vec<u8>>,
    /// Columns for what the caller or a comment has stated, with their one value.
    pub(crate) added: Vec<(&'static str, String)>,
    pub(in crate::read) shape: RowShape,
    /// How many columns a grid takes: one, or one for each cell.
    pub(super) span: usize,
    /// The columns that hold settings.
    pub(super) settings: Vec<(&'static str, usize)>,
    /// For each column, whether a grid with blanks in it would be a second puzzle.
    pub(super) rivals: Vec<bool>,
    /// Whether the header has a usual name for the puzzle's column.
    pub(super) is_promised: bool,
}

/// Whether a line has a field that is a usual name for the puzzle's column.
pub(in crate::read) fn names_a_puzzle(line: &[u8]) -> bool {
    let mut fields = line.split(|byte| DELIMITERS.contains(byte));
    fields.any(|field| names::promises_puzzle(&names::simplify(&decode(field))))
}

/// Whether a line counts through a column for each cell, as in `0,1,2` or `"V1","V2","V3"`. No grid
/// has values that high.
pub(in crate::read) fn numbers_the_cells(line: &str) -> bool {
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
    let numbers: Vec<usize> = numbers.collect();
    numbers.chunk_by(|&one, &next| next.checked_sub(one) == Some(1)).any(|run| run.len() >= CELLS)
}

/// A field of the first row, and what stands above it.
struct Column {
    name: String,
    text: String,
    grid: Option<Result<Draft, Fault>>,
}

impl Column {
    fn is_full(&self) -> bool {
        self.grid.as_ref().is_some_and(|grid| grid.as_ref().is_ok_and(Draft::is_full))
    }

    /// A lone name is as likely the title of a large grid, whose rows look like small puzzles.
    fn is_whole_record(&self) -> bool {
        let is_whole = |draft: &Draft| {
            draft.cells.len() > WIDEST_ROW
                || !draft.settings.is_empty()
                || has_repeats(&draft.cells)
        };
        self.text.starts_with("# unreadable")
            || matches!(&self.grid, Some(Ok(draft)) if is_whole(draft))
    }

    fn cell_count(&self) -> usize {
        match &self.grid {
            Some(Ok(draft)) => draft.cells.len(),
            Some(Err(_)) if self.text.len() > WIDEST_ROW => CELLS,
            _ => 0,
        }
    }
}

impl Columns {
    /// The columns, if this is the first row of a data set.
    pub(super) fn find(
        header: Option<&[u8]>,
        first_row: &[u8],
        delimiter: u8,
        general: &Settings,
    ) -> Option<Self> {
        let text = decode(first_row);
        // Under a header, a placeholder is a row like any other.
        let is_placeholder = header.is_some() && text.starts_with("# unreadable");
        let is_comment = text.trim_start().starts_with("# ") && !is_placeholder;
        if is_comment || !text.contains(|c: char| c.is_alphanumeric() || c == '.') {
            return None;
        }
        let fields = split_fields(first_row, delimiter);
        let columns_under = |names: &[Vec<u8>]| -> Vec<Column> {
            let column = |at: usize| {
                let text = fields.get(at).map_or_else(String::new, |field| decode(field).into());
                let name = names::simplify(&decode(names.get(at).map_or(&[], Vec::as_slice)));
                Column { name, grid: line::in_field(&text, general), text }
            };
            (0..fields.len().max(names.len())).map(column).collect()
        };
        let with_header = |header: &[u8]| {
            let names = header_names(header, delimiter, &fields)?;
            let (columns, header) = (columns_under(&names), [header, b"\n"].concat());
            Some(match cell_columns(&columns)[..] {
                [] => Self::new(header, names, &columns, named_puzzle(&columns, &text)?, delimiter),
                [puzzle, ref others @ ..] => {
                    let found = Self::new(header, names, &columns, puzzle, delimiter);
                    let shape = RowShape { solution: others.first().copied(), ..found.shape };
                    Self { shape, span: CELLS, ..found }
                }
            })
        };
        header.and_then(with_header).or_else(|| {
            let columns = columns_under(&[]);
            let puzzle = unnamed_puzzle(&columns)
                .filter(|_| !is_placeholder && b",;".contains(&delimiter))?;
            Some(Self::new(Vec::new(), Vec::new(), &columns, puzzle, delimiter))
        })
    }

    /// The columns with what is stated outside them, so that rows which are written keep it.
    pub(super) fn under(mut self, stated: &Settings, all: &Settings) -> Self {
        let is_new = |name: &str| {
            stated.fields().any(|(other, _)| other == name)
                || self.settings.iter().all(|&(own, _)| own != name)
        };
        self.added = all.fields().filter(|(name, _)| is_new(name)).collect();
        let comment = (!stated.is_empty()).then(|| format!("#{}\n", stated.spell(' ')));
        self.header = [comment.unwrap_or_default().as_bytes(), &self.header_line].concat();
        self
    }

    /// The text of the grid that starts in this column.
    pub(super) fn grid_text<'a>(&self, fields: &'a [Cow<'a, str>], column: usize) -> Cow<'a, str> {
        match fields.get(column..fields.len().min(column + self.span)).unwrap_or_default() {
            [field] => field.as_ref().into(),
            cells => cells.join(",").into(),
        }
    }

    fn new(
        header: Vec<u8>,
        mut names: Vec<Vec<u8>>,
        columns: &[Column],
        puzzle: usize,
        delimiter: u8,
    ) -> Self {
        let solution = solution_column(columns, puzzle, !header.is_empty());
        let width =
            columns.iter().rposition(|column| !column.text.is_empty()).map_or(0, |last| last + 1);
        let width = if header.is_empty() { width } else { names.len() };
        for at in names.len()..width.max(puzzle + 1) {
            names.push(match at {
                _ if at == puzzle => "puzzle".into(),
                _ if Some(at) == solution => "solution".into(),
                _ => format!("column_{}", at + 1).into(),
            });
        }
        let setting = |(at, column): (usize, &Column)| {
            let name = if column.name == "variant" { "rules" } else { &column.name };
            let name = settings::NAMES.into_iter().find(|&known| known == name)?;
            // A data set may well count its candidates or name its boxes.
            let outcome =
                Settings::default().set(name, column.text.trim().trim_start_matches('\''));
            let is_setting = column.text.is_empty()
                || column.name == "rules"
                || matches!(outcome, Ok(()) | Err(Fault::Killer));
            is_setting.then_some((name, at))
        };
        let settings = columns.iter().enumerate().filter_map(setting).collect();
        let shape = RowShape { delimiter, puzzle, solution, fields: names.len() };
        let name = |at: usize| columns.get(at).map_or("", |column| &column.name);
        let is_rival = |at| at != puzzle && names::may_be_second_puzzle(name(puzzle), name(at));
        let rivals = (0..names.len()).map(is_rival).collect();
        let is_promised = names::promises_puzzle(name(puzzle));
        let (header_line, header, added) = (header, Vec::new(), Vec::new());
        Self { header, header_line, names, added, shape, span: 1, settings, rivals, is_promised }
    }
}

/// The names in a line that may head this row, without empty ones at its end.
fn header_names(header: &[u8], delimiter: u8, row: &[Cow<'_, [u8]>]) -> Option<Vec<Vec<u8>>> {
    let mut names: Vec<Vec<u8>> =
        split_fields(header, delimiter).into_iter().map(Into::into).collect();
    let written = names.len();
    while names.pop_if(|name| name.trim_ascii().is_empty()).is_some() {}
    let is_known = names_a_puzzle(header);
    let fits = match names.len() {
        0 => false,
        // One name in a wider line is a title.
        1 => is_known && written == 1 && row.len() == 1,
        _ if is_known => row.len() > 1,
        count => (count..=written + 1).contains(&row.len()),
    };
    // R writes row names below a header that has no field for them.
    if let [first, .., last] = row
        && row.len() == written + 1
        && first.iter().all(u8::is_ascii_digit)
        && first.len() < 16
        && !last.is_empty()
    {
        names.insert(0, Vec::new());
    }
    fits.then_some(names)
}

/// Where each run of 81 numbered columns starts, in a file that has a column for every cell.
fn cell_columns(columns: &[Column]) -> Vec<usize> {
    let is_cell = |column: &Column| {
        column.name.ends_with(|c: char| c.is_ascii_digit()) && column.text.trim().len() <= 3
    };
    let (mut starts, mut at) = (Vec::new(), 0);
    for run in columns.chunk_by(|left, right| is_cell(left) && is_cell(right)) {
        // Any columns to spare come first, as an index does.
        starts.extend((at + run.len() % CELLS..at + run.len()).step_by(CELLS));
        at += run.len();
    }
    // More than a puzzle and its solution is a larger grid.
    if starts.len() > 2 { Vec::new() } else { starts }
}

fn named_puzzle(columns: &[Column], row: &str) -> Option<usize> {
    let grids = || columns.iter().enumerate().filter(|(_, column)| column.grid.is_some());
    let ranked =
        grids().filter_map(|(at, column)| Some((names::puzzle_rank(&column.name)?, at))).min();
    let promised = columns.iter().position(|column| names::promises_puzzle(&column.name));
    let unnamed = grids().filter(|(_, column)| !names::is_solution(&column.name));
    let likeliest =
        unnamed.rev().max_by_key(|(_, column)| (column.cell_count(), !column.is_full()));
    match (ranked, likeliest, promised) {
        _ if columns.len() == 1 => columns[0].is_whole_record().then_some(0),
        (Some((_, at)), ..) => Some(at),
        (_, Some((at, column)), _) if promised.is_none() || !column.is_full() => Some(at),
        // The first row may be a bad one, but a row of cells shows that the header was a title.
        (.., Some(at)) => {
            let is_row = row::readings(row)
                .iter()
                .any(|reading| reading.width() >= 4 && reading.strays == 0);
            (!is_row).then_some(at)
        }
        _ => grids().map(|(at, _)| at).next(),
    }
}

/// Without a header, only a field that is nothing but a large grid shows a data set.
fn unnamed_puzzle(columns: &[Column]) -> Option<usize> {
    let is_bare = |column: &Column| {
        column.text.trim().chars().count() == column.cell_count()
            || line::rounded_number(&column.text).is_some()
    };
    let grids: Vec<usize> =
        (0..columns.len()).filter(|&at| columns[at].cell_count() > WIDEST_ROW).collect();
    let puzzle = *grids.iter().find(|&&at| !columns[at].is_full()).or(grids.first())?;
    let filled = columns.iter().filter(|column| !column.text.trim().is_empty()).count();
    let is_source =
        columns.iter().any(|column| column.text.trim_start().starts_with(['[', '(', '{', '/']));
    (filled > 1 && !is_source && is_bare(&columns[puzzle])).then_some(puzzle)
}

/// A column that is named for the solution, or else holds a full grid. Under another name, that
/// grid must also agree with the puzzle.
fn solution_column(columns: &[Column], puzzle: usize, has_header: bool) -> Option<usize> {
    let others = || (0..columns.len()).filter(|&at| at != puzzle);
    let named = || others().filter(|&at| names::is_solution(&columns[at].name));
    let agrees = |column: &Column| match (&columns[puzzle].grid, &column.grid) {
        (Some(Ok(puzzle)), Some(Ok(full))) if has_header => puzzle.is_completed_by(full),
        (Some(Ok(puzzle)), Some(Ok(full))) => puzzle.cells.len() == full.cells.len(),
        _ => false,
    };
    named()
        .find(|&at| columns[at].grid.is_some())
        .or_else(|| others().find(|&at| columns[at].is_full() && agrees(&columns[at])))
        .or_else(|| named().find(|&at| columns[at].text.trim().parse::<u64>().is_err()))
}
