//! Deciding which rows make a grid.

use std::cmp::Ordering;

use sudoku_grid::{BoxShape, Size};

use super::row::{Row, Shape};
use super::{Break, Context, margins};
use crate::fault::Fault;
use crate::read::draft::Draft;
use crate::read::row::{Layout, Reading};
use crate::read::token::Token;

/// The fewest rows of a spreadsheet that may be a grid inside margins, before they have ended.
pub(super) const SMALLEST_SHEET: usize = 9;

pub(super) enum Verdict {
    /// The rows before `end` make no grid.
    Leftovers { end: usize },
    /// The rows with these indices were meant as a grid, and those before them make none.
    Grid { rows: Vec<usize>, cells: Result<Vec<Token>, Fault> },
}

/// The rows of a block, read in one shape.
pub(super) struct View<'a> {
    all: &'a [Row],
    shape: Shape,
    /// The indices of the rows from the first that surely belongs to the grid, without rules.
    body: Vec<usize>,
    /// The rows of blanks just above those, which are part of the grid only if it needs them.
    above: Vec<usize>,
}

impl<'a> View<'a> {
    pub(super) fn new(all: &'a [Row], shape: Shape) -> Self {
        let firm = all.iter().filter(|row| row.hollow.is_none());
        let cells = firm.filter_map(|row| row.reading(shape)).flat_map(|reading| &reading.cells);
        let counts = |row: &Row| match &row.hollow {
            Some(mark) => row.reading(shape).is_some() && cells.clone().any(|cell| cell == mark),
            None => true,
        };
        let belongs = |row: &Row| {
            let is_near = || row.width_as(shape).abs_diff(shape.width) <= 1 && !row.is_title();
            row.hollow.is_none() && (row.reading(shape).is_some() || is_near())
        };
        let start = all.iter().position(belongs).unwrap_or(all.len());
        let body = (start..all.len()).filter(|&at| counts(&all[at])).collect();
        let hollow_above = (0..start).rev().take_while(|&at| all[at].hollow.is_some());
        let mut above: Vec<usize> = hollow_above.filter(|&at| counts(&all[at])).collect();
        above.reverse();
        Self { all, shape, body, above }
    }

    /// Rows that may each be a small puzzle wait for a row that cannot, or for the end.
    pub(super) fn judge_small(&self, at: Break) -> Option<Verdict> {
        let width = self.shape.width;
        match self.body.len().cmp(&width) {
            _ if at < Break::End && self.body.len() <= width => None,
            Ordering::Equal => Some(Verdict::Grid {
                rows: self.body.clone(),
                cells: Err(Fault::GridOrLines { width }),
            }),
            _ => Some(Verdict::Leftovers { end: self.all.len() }),
        }
    }

    pub(super) fn judge(&self, at: Break) -> Option<Verdict> {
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
        let is_sheet = self.shape.layout == Layout::Fields && self.body.len() >= SMALLEST_SHEET;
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
        let Some(labels) = self.cells(self.body[0]).filter(|first| margins::is_header(first))
        else {
            return false;
        };
        let below = self.body[1..].iter().filter_map(|&at| self.cells(at));
        let mut pairs = below.flat_map(|row| row.iter().zip(labels));
        let has_letters = |token: &Token| token.chars().any(char::is_alphabetic);
        let is_spaced = self.shape.layout != Layout::Characters;
        pairs.any(|(cell, label)| {
            if cell.is_blank() {
                is_spaced
            } else {
                cell == label || self.shape.width <= 9 && has_letters(label) != has_letters(cell)
            }
        })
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
    pub(super) fn draft(
        &self,
        rows: &[usize],
        cells: Result<Vec<Token>, Fault>,
        context: Context,
    ) -> (u64, Result<Draft, Fault>) {
        let at_fault = if let Err(Fault::RaggedRow { row, .. }) = cells { row - 1 } else { 0 };
        let readings: Vec<&Reading> =
            rows.iter().filter_map(|&at| self.all[at].reading(self.shape)).collect();
        let draft = cells.and_then(|cells| {
            if !context.has_regions && self.is_drawn_as_jigsaw(&readings) {
                return Err(Fault::IrregularBorders);
            }
            let fits = |shape: &BoxShape| shape.size().cell_count() == cells.len();
            Ok(Draft { drawn_boxes: self.drawn_boxes(&readings).filter(fits), ..Draft::new(cells) })
        });
        (self.all[rows[at_fault]].line, draft)
    }

    /// Whether the bars wander from row to row, with rules between most rows.
    fn is_drawn_as_jigsaw(&self, rows: &[&Reading]) -> bool {
        let changes = rows.windows(2).filter(|pair| pair[0].bars != pair[1].bars).count();
        changes > 2 && 2 * self.gaps().iter().filter(|&&(_, rules)| rules > 0).count() > rows.len()
    }

    /// The boxes that the bars and the gaps between bands show. One of the two is enough.
    fn drawn_boxes(&self, rows: &[&Reading]) -> Option<BoxShape> {
        let side = self.shape.width;
        let divides = |&count: &usize| count > 1 && count < side;
        let first = rows.first()?;
        let are_bars_straight = rows.iter().all(|row| row.bars == first.bars);
        let width = first.bar_spacing().filter(divides).filter(|_| are_bars_straight);
        let height = self.band_height().filter(divides);
        BoxShape::new(
            height.or(width.map(|width| side / width))?,
            width.or(height.map(|height| side / height))?,
        )
        .ok()
    }
}
