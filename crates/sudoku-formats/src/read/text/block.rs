//! Gathering rows into a grid.
//!
//! A block is delivered as soon as it has as many rows as columns, unless something casts doubt on
//! where it starts. Then it waits for one more line: a further row shows that it started later.

use std::cmp::Reverse;
use std::mem;

use sudoku_grid::{BoxShape, Size};

use super::{margins, prose};
use crate::fault::Fault;
use crate::read::draft::Draft;
use crate::read::line::WIDEST_ROW;
use crate::read::row::{Layout, Reading};
use crate::read::token::Token;

/// The most rows to keep: the largest grid, with a rule after each row.
const MOST_ROWS: usize = 2 * WIDEST_ROW + 8;
/// The most bytes of frame to keep between two rows.
const MOST_FRAME: usize = 1 << 16;

/// What follows the last row, from the weakest end to the strongest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Break {
    None,
    Rule,
    EmptyLine,
    End,
}

/// What the text around a block says about it.
#[derive(Clone, Copy)]
pub(super) struct Context {
    pub(super) last_size: Option<Size>,
    pub(super) is_in_list: bool,
    pub(super) has_titles: bool,
    pub(super) has_regions: bool,
}

/// A record that rows have turned out to be.
pub(super) struct Outcome {
    pub(super) line: u64,
    pub(super) text: Vec<u8>,
    pub(super) draft: Result<Draft, Fault>,
    pub(super) is_line: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Shape {
    layout: Layout,
    width: usize,
}

/// What stands between two rows.
#[derive(Clone, Default)]
struct Gap {
    empty_lines: usize,
    rules: usize,
    text: Vec<u8>,
}

pub(super) struct Row {
    line: u64,
    text: Vec<u8>,
    readings: Vec<Reading>,
    gap: Gap,
    /// The mark of a row such as `---------` or `,,,,,,,,`. It is a row of blanks if the others
    /// write their blanks that way, and otherwise a rule.
    hollow: Option<Token>,
    is_framed: bool,
    /// The small puzzle that it may be instead.
    as_puzzle: Option<Draft>,
}

impl Row {
    /// The row, unless the line is empty or surely a rule.
    pub(super) fn new(
        line: u64,
        text: &[u8],
        normal: &str,
        mut readings: Vec<Reading>,
    ) -> Option<Self> {
        let mut hollow = None;
        if prose::is_rule(normal) {
            let is_uniform = |reading: &Reading| {
                reading.cells.iter().all(|cell| *cell == reading.cells[0] && cell.is_blank_mark())
            };
            readings.retain(|reading| is_uniform(reading) && !normal.contains(['+', '=']));
            let mark = &readings.first()?.cells[0];
            hollow = (!matches!(mark, Token::Char('.' | '?'))).then(|| mark.clone());
        }
        let is_framed = normal.trim_start().starts_with(['|', '!']);
        let (text, gap) = (text.into(), Gap::default());
        (!readings.is_empty()).then_some(Self {
            line,
            text,
            readings,
            gap,
            hollow,
            is_framed,
            as_puzzle: None,
        })
    }

    pub(super) fn readings(&self) -> impl Iterator<Item = &Reading> {
        self.readings.iter()
    }

    pub(super) fn is_plausible(&self) -> bool {
        self.readings.iter().any(Reading::is_plausible)
    }

    pub(super) fn may_be(&mut self, puzzle: Draft) {
        self.as_puzzle = Some(puzzle);
    }

    /// The width that it has by itself.
    pub(super) fn width(&self) -> usize {
        self.likeliest().width()
    }

    fn likeliest(&self) -> &Reading {
        self.readings.iter().min_by_key(|reading| reading.strays).unwrap_or(&self.readings[0])
    }

    fn reading(&self, shape: Shape) -> Option<&Reading> {
        self.readings.iter().find(|reading| shape_of(reading) == shape)
    }

    /// Its width if it is read as the other rows are.
    fn width_as(&self, shape: Shape) -> usize {
        let alike = self.readings.iter().find(|reading| reading.layout == shape.layout);
        alike.unwrap_or(self.likeliest()).width()
    }

    /// Whether it is likelier a title, such as a year, a date or the labels of the columns.
    fn is_title(&self) -> bool {
        let text = self.text.trim_ascii();
        let is_number = text.iter().all(u8::is_ascii_digit);
        let is_date = match text {
            [b'1', b'9', _, _, b'0' | b'1', _, _, _] | [b'2', b'0', _, _, b'0' | b'1', _, _, _] => {
                is_number
            }
            _ => {
                text.len() <= 10
                    && text
                        .split(|byte| b"-./".contains(byte))
                        .map(<[u8]>::len)
                        .filter(|&n| n > 0)
                        .eq([4, 2, 2])
                    || text.split(|byte| b"-./".contains(byte)).map(<[u8]>::len).eq([2, 2, 4])
            }
        };
        let has_cells = text.iter().any(|byte| byte.is_ascii_digit())
            || !text.iter().any(u8::is_ascii_alphabetic);
        is_date || !has_cells || is_number && text.len() < 8 || self.is_spaced_header()
    }

    fn is_spaced_header(&self) -> bool {
        self.readings.iter().any(|reading| {
            reading.layout != Layout::Characters && margins::is_header(&reading.cells)
        })
    }
}

fn shape_of(reading: &Reading) -> Shape {
    Shape { layout: reading.layout, width: reading.width() }
}

#[derive(Default)]
pub(super) struct Block {
    rows: Vec<Row>,
    /// What has come since the last row.
    gap: Gap,
}

impl Block {
    pub(super) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub(super) fn push(&mut self, mut row: Row) {
        row.gap = mem::take(&mut self.gap);
        self.rows.push(row);
    }

    pub(super) fn push_rule(&mut self, text: &[u8]) {
        self.gap.rules += 1;
        if self.gap.text.len() < MOST_FRAME {
            self.gap.text.extend([text, b"\n"].concat());
        }
    }

    pub(super) fn push_empty_line(&mut self) {
        if self.rows.is_empty() {
            return self.forget_frame();
        }
        self.gap.empty_lines += 1;
        if self.gap.text.len() < MOST_FRAME {
            self.gap.text.push(b'\n');
        }
    }

    pub(super) fn forget_frame(&mut self) {
        self.gap = Gap::default();
    }

    pub(super) fn has_shape_of(&self, row: &Row) -> bool {
        self.shape()
            .is_some_and(|shape| row.reading(shape).is_some_and(|r| 2 * r.strays < r.width()))
    }

    /// Whether every row so far may be a small puzzle instead.
    pub(super) fn may_be_lines(&self) -> bool {
        self.rows.iter().all(|row| row.as_puzzle.is_some() || row.hollow.is_some())
    }

    /// The shape that suits the most rows. A flawless reading counts double.
    fn shape(&self) -> Option<Shape> {
        let mut votes: Vec<(Shape, usize)> = Vec::new();
        for reading in self.rows.iter().filter(|row| row.hollow.is_none()).flat_map(Row::readings) {
            let is_flawless =
                reading.strays == 0 && (reading.bars.is_empty() || reading.bar_spacing().is_some());
            let weight =
                usize::from(2 * reading.strays < reading.width()) + usize::from(is_flawless);
            match votes.iter_mut().find(|(shape, _)| *shape == shape_of(reading)) {
                Some((_, count)) => *count += weight,
                None => votes.push((shape_of(reading), weight)),
            }
        }
        let best = votes.into_iter().max_by_key(|&(shape, count)| (count, Reverse(shape.layout)));
        best.map(|(shape, _)| shape)
    }

    /// Takes out the first rows, if it is clear by now what they are. They may be no record at all.
    pub(super) fn settle(&mut self, at: Break, context: Context) -> Option<Vec<Outcome>> {
        let at = if self.rows.len() >= MOST_ROWS { Break::End } else { at };
        let Some(shape) = self.shape() else {
            return (at >= Break::EmptyLine).then(|| self.discard(self.rows.len(), context));
        };
        let view = View::new(&self.rows, shape);
        let verdict = if self.may_be_lines() { view.judge_small(at) } else { view.judge(at) }?;
        Some(match verdict {
            Verdict::Leftovers { end } => self.discard(end, context),
            Verdict::Grid { rows, cells } => {
                let (start, end) = (rows[0], rows[rows.len() - 1] + 1);
                let (line, draft) = view.draft(&rows, cells, context);
                let mut outcomes = self.discard(start, context);
                let text = self.take_text(end - start);
                outcomes.push(Outcome { line, text, draft, is_line: false });
                outcomes
            }
        })
    }

    /// The text of the first rows, with their frame.
    fn take_text(&mut self, count: usize) -> Vec<u8> {
        let mut text = Vec::new();
        for row in self.rows.drain(..count) {
            text.extend([&row.gap.text[..], &row.text, b"\n"].concat());
        }
        if self.rows.is_empty() {
            text.extend(mem::take(&mut self.gap).text);
        }
        let start = text.iter().take_while(|&&byte| byte == b'\n').count();
        text[start..].trim_ascii_end().into()
    }

    /// Takes out the first rows, which make no grid: small puzzles, bad records or titles.
    fn discard(&mut self, count: usize, context: Context) -> Vec<Outcome> {
        let mut rest = Self { rows: self.rows.drain(..count).collect(), gap: Gap::default() };
        rest.rows.retain(|row| row.hollow.is_none());
        let Some(shape) = rest.shape() else { return Vec::new() };
        let alike = rest.rows.iter().filter(|row| row.reading(shape).is_some()).count();
        if alike >= 3
            && !rest.rows.iter().any(|row| row.as_puzzle.is_some())
            && (shape.width <= 25 || !context.is_in_list)
        {
            let fault = Fault::RowCount { rows: rest.rows.len(), width: shape.width };
            let line = rest.rows[0].line;
            let text = rest.take_text(rest.rows.len());
            return vec![Outcome { line, text, draft: Err(fault), is_line: false }];
        }
        let outcome = |row: Row| {
            let width = row.width();
            let is_row = context.last_size.is_some_and(|size| size.get() == width)
                && !row.is_spaced_header();
            let is_ignored =
                row.is_title() && !is_row && (context.has_titles || !context.is_in_list);
            let draft = match row.as_puzzle {
                Some(draft) => Ok(draft),
                None if is_ignored => return None,
                None if is_row && !context.is_in_list => Err(Fault::RowCount { rows: 1, width }),
                None => Err(Fault::cell_count(width, context.last_size)),
            };
            let is_line = draft.is_ok() || context.is_in_list;
            Some(Outcome { line: row.line, text: row.text, draft, is_line })
        };
        rest.rows.into_iter().filter_map(outcome).collect()
    }
}

enum Verdict {
    /// The rows before `end` make no grid.
    Leftovers { end: usize },
    /// The rows with these indices were meant as a grid, and those before them make none.
    Grid { rows: Vec<usize>, cells: Result<Vec<Token>, Fault> },
}

/// The rows of a block, read in one shape.
struct View<'a> {
    all: &'a [Row],
    shape: Shape,
    /// The indices of the rows from the first that surely belongs to the grid, without rules.
    body: Vec<usize>,
    /// The rows of blanks just above those, which are part of the grid only if it needs them.
    above: Vec<usize>,
}

impl<'a> View<'a> {
    fn new(all: &'a [Row], shape: Shape) -> Self {
        let firm = all.iter().filter(|row| row.hollow.is_none());
        let cells = firm.filter_map(|row| row.reading(shape)).flat_map(|reading| &reading.cells);
        let counts = |row: &Row| match &row.hollow {
            Some(mark) => row.reading(shape).is_some() && cells.clone().any(|cell| cell == mark),
            None => true,
        };
        let belongs = |row: &Row| {
            let is_near = row.width_as(shape).abs_diff(shape.width) <= 1 && !row.is_title();
            row.hollow.is_none() && (row.reading(shape).is_some() || is_near)
        };
        let start = all.iter().position(belongs).unwrap_or(all.len());
        let body = (start..all.len()).filter(|&at| counts(&all[at])).collect();
        let hollow_above = (0..start).rev().take_while(|&at| all[at].hollow.is_some());
        let mut above: Vec<usize> = hollow_above.filter(|&at| counts(&all[at])).collect();
        above.reverse();
        Self { all, shape, body, above }
    }

    /// Rows that may each be a small puzzle wait for a row that cannot, or for the end.
    fn judge_small(&self, at: Break) -> Option<Verdict> {
        let width = self.shape.width;
        match self.body.len().cmp(&width) {
            _ if at < Break::End && self.body.len() <= width => None,
            std::cmp::Ordering::Equal => Some(Verdict::Grid {
                rows: self.body.clone(),
                cells: Err(Fault::GridOrLines { width }),
            }),
            _ => Some(Verdict::Leftovers { end: self.all.len() }),
        }
    }

    fn judge(&self, at: Break) -> Option<Verdict> {
        let (body, side) = (&self.body[..], self.shape.width);
        if let Some(verdict) = self.without_margins(at) {
            return Some(verdict);
        }
        if body.len() > side {
            return Some(if self.may_have_header() {
                self.grid(&body[1..=side])
            } else if let Some(end) = self.odd_gap() {
                Verdict::Leftovers { end }
            } else {
                self.grid(&body[..side])
            });
        }
        if body.len() == side {
            let last = body[side - 1];
            if self.all[last].hollow.is_some() && self.has_spare_row_above() {
                return Some(Verdict::Grid {
                    rows: body.into(),
                    cells: Err(Fault::EmptyRowsAround),
                });
            }
            let is_doubtful =
                at < Break::EmptyLine && (self.may_have_header() || self.odd_gap().is_some());
            let awaits_frame =
                at < Break::Rule && self.all[last].is_framed && last + 1 == self.all.len();
            return (!is_doubtful && !awaits_frame).then(|| self.grid(body));
        }
        match self.above.len().checked_sub(side - body.len()) {
            Some(spare) if at >= Break::EmptyLine => {
                Some(self.grid(&[&self.above[spare..], body].concat()))
            }
            _ => (at == Break::End).then_some(Verdict::Leftovers { end: self.all.len() }),
        }
    }

    /// Whether a row of blanks above the grid is more than the gap after the grid before it.
    fn has_spare_row_above(&self) -> bool {
        self.above.iter().any(|&at| at > 0 || self.all[at].line == 1)
    }

    fn cells(&self, at: usize) -> Option<&'a [Token]> {
        Some(&self.all[at].reading(self.shape)?.cells)
    }

    fn grid(&self, rows: &[usize]) -> Verdict {
        let expected = self.shape.width;
        let cells = rows.iter().zip(1..).map(|(&at, row)| {
            let ragged =
                || Fault::RaggedRow { row, found: self.all[at].width_as(self.shape), expected };
            self.cells(at).ok_or_else(ragged)
        });
        let cells = cells.collect::<Result<Vec<_>, _>>().map(|rows| rows.concat());
        Verdict::Grid { rows: rows.into(), cells }
    }

    /// The grid inside labels or empty columns. In a spreadsheet's rows, whose margins look like
    /// blanks, that must be tried before the margins add up to a larger square.
    fn without_margins(&self, at: Break) -> Option<Verdict> {
        let is_sheet = self.shape.layout == Layout::Fields && self.body.len() >= 9;
        if at < Break::EmptyLine && !is_sheet && self.body.len() != self.shape.width {
            return None;
        }
        let rows: Vec<&[Token]> =
            self.body.iter().map(|&at| self.cells(at)).collect::<Option<_>>()?;
        let square = margins::trim(&rows)?;
        let has_boxes =
            Size::new(square.len()).is_ok_and(|size| BoxShape::default_for(size).is_some());
        let is_early = at < Break::EmptyLine && square.len() == rows.len() && square.len() != 9;
        (has_boxes && !is_early)
            .then(|| Verdict::Grid { rows: self.body.clone(), cells: Ok(square.concat()) })
    }

    /// Whether the first row may be the labels of the columns. As cells, those nearly always clash.
    fn may_have_header(&self) -> bool {
        let Some(first) = self.cells(self.body[0]).filter(|first| margins::is_header(first)) else {
            return false;
        };
        let mut others = self.body[1..].iter().filter_map(|&at| self.cells(at));
        let clashes = |row: &[Token]| {
            row.iter().zip(first).any(|(cell, label)| cell == label && !cell.is_blank())
        };
        let is_spaced = self.shape.layout != Layout::Characters;
        others.any(|row| clashes(row) || is_spaced && row.iter().any(Token::is_blank))
            || first.iter().any(|label| label.chars().any(char::is_alphabetic))
                && self.shape.width <= 9
    }

    /// For each row of the body after the first, the empty lines and rules above it.
    fn gaps(&self) -> Vec<(usize, usize)> {
        let gap = |pair: &[usize]| {
            let between = &self.all[pair[0] + 1..=pair[1]];
            let rules = between.iter().map(|row| row.gap.rules).sum::<usize>() + between.len() - 1;
            (between.iter().map(|row| row.gap.empty_lines).sum(), rules)
        };
        self.body.windows(2).map(gap).collect()
    }

    /// The rows in a band, if equal gaps divide the grid evenly.
    fn band_height(&self) -> Option<usize> {
        let (gaps, side) = (self.gaps(), self.shape.width);
        let gaps = &gaps[..gaps.len().min(side - 1)];
        let least = gaps.iter().min()?;
        let height = gaps.iter().position(|gap| gap != least).map_or(side, |at| at + 1);
        let is_even = (1..).zip(gaps).all(|(row, gap): (usize, _)| {
            gap == if row.is_multiple_of(height) { &gaps[height - 1] } else { least }
        });
        (is_even && side.is_multiple_of(height)).then_some(height)
    }

    /// The row below the widest gap, unless the gaps are those between bands.
    fn odd_gap(&self) -> Option<usize> {
        let gaps = self.gaps().into_iter().take(self.shape.width - 1);
        let widest = gaps.zip(&self.body[1..]).max_by_key(|&(gap, _)| gap);
        widest.filter(|_| self.band_height().is_none()).map(|(_, &row)| row)
    }

    /// The draft, and the line to name for it.
    fn draft(
        &self,
        rows: &[usize],
        cells: Result<Vec<Token>, Fault>,
        context: Context,
    ) -> (u64, Result<Draft, Fault>) {
        let line = match cells {
            Err(Fault::RaggedRow { row, .. }) => self.all[rows[row - 1]].line,
            _ => self.all[rows[0]].line,
        };
        let readings: Vec<&Reading> =
            rows.iter().filter_map(|&at| self.all[at].reading(self.shape)).collect();
        let mut bars: Vec<&[usize]> = readings.iter().map(|reading| &reading.bars[..]).collect();
        bars.sort_unstable();
        bars.dedup();
        let has_many_rules =
            2 * self.gaps().iter().filter(|&&(_, rules)| rules > 0).count() > rows.len();
        if cells.is_ok() && bars.len() > 2 && has_many_rules && !context.has_regions {
            return (line, Err(Fault::IrregularBorders));
        }

        let side = self.shape.width;
        let is_inner = |&count: &usize| count > 1 && count < side;
        let columns =
            readings.first().and_then(|reading| reading.bar_spacing()).filter(|_| bars.len() == 1);
        let boxes = match (self.band_height().filter(is_inner), columns.filter(is_inner)) {
            (Some(rows), Some(columns)) => Some((rows, columns)),
            (Some(rows), None) => Some((rows, side / rows)),
            (None, columns) => columns.map(|columns| (side / columns, columns)),
        };
        let drawn_boxes = boxes.and_then(|(rows, columns)| BoxShape::new(rows, columns).ok());
        let draft = cells.map(|cells| {
            let drawn_boxes = drawn_boxes.filter(|shape| shape.size().cell_count() == cells.len());
            Draft { drawn_boxes, ..Draft::new(cells) }
        });
        (line, draft)
    }
}
