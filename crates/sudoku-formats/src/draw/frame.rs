use std::fmt::{self, Write};

use sudoku_grid::{Cell, Rules};

use super::style::Label;

/// The character where lines meet, from their weights up, down, left and right: none, light or heavy.
pub(super) fn junction(weights: [usize; 4]) -> char {
    const JUNCTIONS: &str = concat!(
        " ╶╺╴─╼╸╾━╷┌┍┐┬┮┑┭┯╻┎┏┒┰┲┓┱┳",
        "╵└┕┘┴┶┙┵┷│├┝┤┼┾┥┽┿╽┟┢┧╁╆┪╅╈",
        "╹┖┗┚┸┺┛┹┻╿┞┡┦╀╄┩╃╇┃┠┣┨╂╊┫╉╋",
    );
    let index = weights.iter().fold(0, |index, weight| 3 * index + weight);
    JUNCTIONS.chars().nth(index).unwrap_or(' ')
}

/// The walls between boxes or regions.
///
/// Grid line `k` runs before row or column `k`, and takes room only if a wall stands somewhere on
/// it. So boxes are drawn compactly and a jigsaw gets a gap around every cell, by the same code.
pub(super) struct Frame<'a> {
    rules: &'a Rules,
    widths: &'a [usize],
    has_upright: Vec<bool>,
}

impl<'a> Frame<'a> {
    pub(super) fn new(rules: &'a Rules, widths: &'a [usize]) -> Self {
        let mut frame = Self { rules, widths, has_upright: Vec::new() };
        let side = widths.len();
        let has_wall = |column| (0..side).any(|row| frame.is_wall_left_of(row, column));
        frame.has_upright = (0..=side).map(has_wall).collect();
        frame
    }

    /// Writes the frame around the labels of all cells, which are padded to their columns' widths.
    pub(super) fn write(&self, out: &mut impl Write, labels: &[Label]) -> fmt::Result {
        let side = self.widths.len();
        for (row, labels) in labels.chunks(side).enumerate() {
            if (0..side).any(|column| self.is_wall_above(row, column)) {
                self.write_rule(out, row)?;
            }
            for (column, label) in labels.iter().enumerate() {
                if self.has_upright[column] {
                    out.write_str(if self.is_wall_left_of(row, column) { "│ " } else { "  " })?;
                }
                write!(out, "{label} ")?;
            }
            out.write_str("│\n")?;
        }
        self.write_rule(out, side)
    }

    fn write_rule(&self, out: &mut impl Write, row: usize) -> fmt::Result {
        for (column, width) in self.widths.iter().enumerate() {
            let stroke = if self.is_wall_above(row, column) { "─" } else { " " };
            if self.has_upright[column] {
                write!(out, "{}{stroke}", self.junction(row, column))?;
            }
            out.write_str(&stroke.repeat(width + 1))?;
        }
        writeln!(out, "{}", self.junction(row, self.widths.len()))
    }

    /// What stands at the top left corner of a cell.
    fn junction(&self, row: usize, column: usize) -> char {
        let arms = [
            self.is_wall_left_of(row.wrapping_sub(1), column),
            self.is_wall_left_of(row, column),
            self.is_wall_above(row, column.wrapping_sub(1)),
            self.is_wall_above(row, column),
        ];
        junction(arms.map(usize::from))
    }

    fn is_wall_left_of(&self, row: usize, column: usize) -> bool {
        area(self.rules, row, column.wrapping_sub(1)) != area(self.rules, row, column)
    }

    fn is_wall_above(&self, row: usize, column: usize) -> bool {
        area(self.rules, row.wrapping_sub(1), column) != area(self.rules, row, column)
    }
}

/// The box or region at a place; `None` outside the grid.
pub(super) fn area(rules: &Rules, row: usize, column: usize) -> Option<usize> {
    let cell = (row.max(column) < rules.size().get()).then(|| Cell::new(row, column))?;
    let region = rules.regions().map(|regions| regions.region_of(cell));
    region.or(rules.box_shape().map(|shape| shape.box_of(cell))).or(Some(0))
}
