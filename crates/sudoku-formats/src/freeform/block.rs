//! Gathering rows into a grid.
//!
//! A block is delivered as soon as it has as many rows as columns, unless something casts doubt on
//! where it starts. Then it waits for one more line: a further row shows that it started later.

use std::cmp::Reverse;
use std::mem;

use super::damage;
use super::row::{Gap, Row, Shape};
pub(crate) use super::view::{Break, Context};
use super::view::{Verdict, View};
use crate::fault::Fault;
use crate::input::decode;
use crate::limits::WIDEST_ROW;
use crate::puzzle::draft::Parsed;

/// The most rows to keep: the largest grid, with a border after each row.
const MOST_ROWS: usize = 2 * WIDEST_ROW + 8;
/// The most bytes of frame to keep between two rows.
const MOST_FRAME: usize = 1 << 16;

/// A record that rows have turned out to be.
pub(crate) struct Outcome {
    pub(crate) line: u64,
    pub(crate) text: Vec<u8>,
    pub(crate) draft: Parsed,
    pub(crate) is_line: bool,
}

#[derive(Default)]
pub(crate) struct Block {
    rows: Vec<Row>,
    /// What has come since the last row.
    gap: Gap,
}

impl Block {
    pub(crate) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Whether a border has come since the last row.
    pub(crate) fn has_frame(&self) -> bool {
        !self.gap.text.is_empty()
    }

    pub(crate) fn first_line(&self) -> u64 {
        self.rows.first().map_or(0, |row| row.line)
    }

    /// Whether it has more than rows without any value.
    pub(crate) fn has_values(&self) -> bool {
        self.rows.iter().any(|row| row.empty_mark.is_none())
    }

    pub(crate) fn push(&mut self, mut row: Row) {
        row.gap = mem::take(&mut self.gap);
        self.rows.push(row);
    }

    pub(crate) fn push_border(&mut self, text: &[u8]) {
        self.gap.borders += 1;
        if self.gap.text.len() < MOST_FRAME {
            self.gap.text.extend([text, b"\n"].concat());
        }
    }

    pub(crate) fn push_empty_line(&mut self) {
        if self.rows.is_empty() {
            return self.forget_frame();
        }
        self.gap.empty_lines += 1;
        if self.gap.text.len() < MOST_FRAME {
            self.gap.text.push(b'\n');
        }
    }

    pub(crate) fn forget_frame(&mut self) {
        self.gap = Gap::default();
    }

    pub(crate) fn has_shape_of(&self, row: &Row) -> bool {
        self.shape().and_then(|shape| row.reading(shape)).is_some_and(|it| it.is_mostly_cells())
    }

    /// Whether every row so far may be a small puzzle instead.
    pub(crate) fn may_be_lines(&self) -> bool {
        self.rows.iter().all(|row| row.as_puzzle.is_some() || row.empty_mark.is_some())
    }

    /// The shape that suits the most rows. A flawless reading counts double.
    fn shape(&self) -> Option<Shape> {
        let mut votes: Vec<(Shape, usize)> = Vec::new();
        for reading in
            self.rows.iter().filter(|row| row.empty_mark.is_none()).flat_map(Row::readings)
        {
            let is_flawless =
                reading.strays == 0 && (reading.bars.is_empty() || reading.bar_spacing().is_some());
            let weight = usize::from(reading.is_mostly_cells()) + usize::from(is_flawless);
            match votes.iter_mut().find(|(shape, _)| *shape == Shape::of(reading)) {
                Some((_, count)) => *count += weight,
                None => votes.push((Shape::of(reading), weight)),
            }
        }
        let best = votes.into_iter().max_by_key(|&(shape, count)| (count, Reverse(shape.layout)));
        best.map(|(shape, _)| shape)
    }

    /// Takes out the first rows, if it is clear by now what they are. They may be no record at all.
    pub(crate) fn settle(&mut self, at: Break, context: Context) -> Option<Vec<Outcome>> {
        let at = if self.rows.len() >= MOST_ROWS { Break::End } else { at };
        let Some(shape) = self.shape() else {
            return (at >= Break::EmptyLine).then(|| self.discard(self.rows.len(), context));
        };
        if at < Break::EmptyLine && self.rows.len() < shape.width {
            return None;
        }
        let view = View::new(&self.rows, shape);
        let verdict =
            if self.may_be_lines() { view.judge_small(at) } else { view.judge(at, context) }?;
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
            [&row.gap.text[..], &row.text, b"\n"].iter().for_each(|part| text.extend(*part));
        }
        if self.rows.is_empty() {
            text.extend(mem::take(&mut self.gap).text);
        }
        let start = text.iter().take_while(|&&byte| byte == b'\n').count();
        text[start..].trim_ascii_end().into()
    }

    /// Takes out the first rows, which make no grid: a grid with rows missing, or lone lines.
    fn discard(&mut self, count: usize, context: Context) -> Vec<Outcome> {
        let mut rest = Self { rows: self.rows.drain(..count).collect(), gap: Gap::default() };
        rest.rows.retain(|row| row.empty_mark.is_none());
        let Some(shape) = rest.shape() else { return Vec::new() };
        let (line, rows) = (rest.rows[0].line, rest.rows.len());
        // With spaces between its five grids, a samurai has six rows of 18 cells, and then of 21.
        let widths = rest.rows.iter().map(|row| row.width_as(shape));
        let is_samurai = widths.take(7).eq([18, 18, 18, 18, 18, 18, 21]);
        let is_one_grid = rest.rows.iter().filter(|row| row.reading(shape).is_some()).count() >= 3
            && rest.rows.iter().all(|row| row.as_puzzle.is_none())
            // In a list, long lines are likelier puzzles that were cut short.
            && (shape.width <= 25 || !context.is_in_list);
        if !is_one_grid && !is_samurai {
            return rest.rows.into_iter().filter_map(|row| lone_line(row, context)).collect();
        }
        let draft = Err(if is_samurai {
            Fault::Samurai
        } else {
            Fault::RowCount { rows, width: shape.width }
        });
        vec![Outcome { line, text: rest.take_text(rows), draft, is_line: false }]
    }
}

/// A row that belongs to no grid: a small puzzle, a bad record, or else a title.
fn lone_line(row: Row, context: Context) -> Option<Outcome> {
    let width = row.width();
    let is_spare_row =
        context.last_size.is_some_and(|size| size.get() == width) && !row.is_spaced_header();
    let is_title = row.is_title() && !is_spare_row && (context.has_titles || !context.is_in_list);
    let draft = match row.as_puzzle {
        Some(draft) => Ok(draft),
        None if is_title && !damage::may_be_remains(&decode(&row.text)) => return None,
        None if is_title => Err(Fault::Remains),
        None if is_spare_row && !context.is_in_list => Err(Fault::SpareRow(width)),
        None => Err(Fault::cell_count(width, context.last_size)),
    };
    let is_line = draft.is_ok() || context.is_in_list;
    Some(Outcome { line: row.line, text: row.text, draft, is_line })
}
