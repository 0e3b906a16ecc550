//! The second fast path: a record that differs from the one before it only in its cells.
//!
//! The general readers work out the first record of such a run. Its text then serves as a stencil,
//! with a hole for each cell, and a text that matches it everywhere else is the same record with
//! other givens. Only forms whose meaning does not depend on the givens make a stencil.

use std::ops::Range;

use sudoku_grid::{Grid, Puzzle, Regions, Rules, Size, Symbols};

use crate::limits::FEWEST_CELLS;
use crate::record::{Original, Record, SharedMembers};
use crate::settings::{SETTINGS, Settings};
use crate::syntax::json::{Value, member};

/// With larger ones, a run of cells may also be a Sukaku or the name of a cell.
const LARGEST_SIDE: usize = 25;
/// Fewer members than could be the cells of a grid.
const MOST_MEMBERS: usize = 12;
const REGIONS: &[u8] = b"\tregions=";
const NO_VALUE: u8 = u8::MAX;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    /// A run of cells, and then only our own settings.
    Line,
    /// Rows that have nothing but their cells, with or without one gap after each.
    Block,
    /// An object on one line, with a `puzzle`, settings and short data.
    Json,
}

pub(super) struct Stencil {
    pub(super) form: Form,
    rules: Rules,
    members: SharedMembers,
    text: Vec<u8>,
    /// All bits for a byte of the text that must match, and none for a hole.
    mask: Vec<u8>,
    holes: Vec<usize>,
    /// Where a line ends in the labels of its regions, which may differ too.
    regions: Option<usize>,
    /// What each byte means in a hole.
    values: [u8; 256],
}

impl Stencil {
    pub(super) fn of(record: &Record, form: Form, asked: &Settings) -> Option<Box<Self>> {
        let Original::Text(text) = &record.original else { return None };
        let (givens, side) = (record.puzzle.givens(), record.puzzle.size().get());
        let is_plain = (4..=LARGEST_SIDE).contains(&side)
            && record.symbols == Symbols::standard()
            && record.solution.is_none()
            && record.puzzle.restrictions().is_none();
        let span = match form {
            _ if !is_plain => None,
            Form::Line => cells_of_line(text, givens.size()),
            Form::Block => cells_of_block(text, side),
            Form::Json => cells_of_json(text),
        };
        let holes = Vec::from_iter(span?.filter(|&at| !b" ,\n[]".contains(&text[at])));
        // Above 9x9, a 0 may be a value.
        let mut marks = holes.iter().map(|&at| text[at]);
        let blank = marks.find(|&mark| mark == b'.' || mark == b'0' && side <= 9)?;
        let mut values = [NO_VALUE; 256];
        for (&mark, value) in [blank].iter().chain(b"123456789ABCDEFGHIJKLMNOP").zip(0..=side) {
            values[usize::from(mark)] = value as u8;
        }
        let mut mask = vec![u8::MAX; text.len()];
        holes.iter().for_each(|&at| mask[at] = 0);
        let regions = memchr::memmem::find(text, REGIONS).map(|at| at + REGIONS.len());
        let regions = regions.filter(|at| {
            at + side * side == text.len() && form == Form::Line && asked.regions.is_none()
        });

        let (rules, members) = (record.puzzle.rules().clone(), record.members.clone());
        let stencil =
            Self { form, rules, members, text: text.to_vec(), mask, holes, regions, values };
        (stencil.givens(text)? == *givens).then(|| Box::new(stencil))
    }

    /// How many lines a record takes.
    pub(super) fn lines(&self) -> u64 {
        if self.form == Form::Block { self.rules.size().get() as u64 } else { 1 }
    }

    /// The record at the start of the input, and how many bytes it takes.
    #[inline]
    pub(super) fn read(&mut self, input: &[u8], line: u64) -> Option<(Record, usize)> {
        let (text, rest) = input.split_at_checked(self.text.len())?;
        let line_end = match rest {
            _ if self.form == Form::Block => 0,
            [b'\n', ..] => 1,
            [b'\r', b'\n', ..] => 2,
            _ => return None,
        };
        if let Some(start) = self.regions.filter(|&start| text[start..] != self.text[start..]) {
            self.rules = self.rules_with(&text[start..])?;
            self.text[start..].copy_from_slice(&text[start..]);
        }
        let puzzle = Puzzle::new(self.rules.clone(), self.givens(text)?).ok()?;
        let (original, members) = (Original::Text(text.into()), self.members.clone());
        let record = Record::new(puzzle, Symbols::standard(), None);
        Some((Record { line, original, members, ..record }, text.len() + line_end))
    }

    fn rules_with(&self, labels: &[u8]) -> Option<Rules> {
        labels.iter().all(u8::is_ascii_alphanumeric).then_some(())?;
        let builder = Rules::builder(self.rules.size()).variants(self.rules.variants());
        let builder = builder.constraints(self.rules.constraints().to_vec());
        builder.regions(Regions::from_labels(labels).ok()?).build().ok()
    }

    #[inline]
    fn givens(&self, text: &[u8]) -> Option<Grid> {
        let bytes = text.iter().zip(&self.text).zip(&self.mask);
        (bytes.fold(0, |all, ((new, old), mask)| all | (new ^ old) & mask) == 0).then_some(())?;
        let values = self.holes.iter().map(|&at| self.values[usize::from(text[at])]);
        let givens = Grid::of_size(self.rules.size(), values.collect())?;

        let (side, values) = (givens.size().get(), givens.as_values());
        // A line without a repeated digit may be a row of a larger grid, and a full one a solution.
        let is_puzzle = (side + 1..values.len()).contains(&givens.filled_count());
        let counts_up = |step| (1..4).all(|at| values[at * step] == values[0] + at as u8);
        let may_have_labels = self.form == Form::Block && (counts_up(1) || counts_up(side));
        (is_puzzle && !may_have_labels).then_some(givens)
    }
}

fn is_setting(name: &str) -> bool {
    SETTINGS.iter().any(|setting| setting.name == name)
}

fn cells_of_line(text: &[u8], size: Size) -> Option<Range<usize>> {
    let mut fields = str::from_utf8(text).ok().filter(|text| !text.contains(' '))?.split('\t');
    let is_own = |field: &str| field.split_once('=').is_some_and(|(name, _)| is_setting(name));
    (fields.next()?.len() == size.cell_count() && fields.all(is_own)).then(|| 0..size.cell_count())
}

fn cells_of_block(text: &[u8], side: usize) -> Option<Range<usize>> {
    let gap = text.get(1).filter(|gap| b" ,".contains(gap));
    let is_row = |row: &[u8]| match gap {
        Some(gap) => {
            row.len() == 2 * side && row[1..].iter().step_by(2).take(side - 1).all(|it| it == gap)
        }
        None => row.len() == side + 1,
    };
    // Longer rows may be small puzzles.
    (side <= 9 && text.split_inclusive(|&byte| byte == b'\n').all(is_row)).then_some(0..text.len())
}

fn cells_of_json(text: &[u8]) -> Option<Range<usize>> {
    let json = str::from_utf8(text).ok().filter(|json| !json.contains(['\n', '\r']))?;
    let members = Value::parse(json).ok()?.members().filter(|all| all.len() <= MOST_MEMBERS)?;
    let long = members.iter().filter(|it| it.1.text().len() >= FEWEST_CELLS && !is_setting(&it.0));
    let puzzle = member(&members, "puzzle").filter(|_| long.count() == 1)?;
    let cells = match puzzle.text().strip_prefix('"') {
        Some(run) if !run.contains([' ', ',', '[', ']']) => run.strip_suffix('"')?,
        // Each number must be one cell.
        _ => Some(puzzle.text()).filter(|list| {
            let mut numbers = list.split([' ', ',', '[', ']']);
            numbers.all(|number| number.len() <= 1)
        })?,
    };
    let start = cells.as_ptr().addr() - text.as_ptr().addr();
    Some(start..start + cells.len())
}
