//! Locked candidates between lines and boxes.
//!
//! A *segment* is the cells that a line shares with a box. A band has as many lines as boxes, so its
//! segments form a square. A digit that a line or a box has in only one segment is *locked* there,
//! and leaves the other segments of both.
//!
//! ```text
//!   a a a | b b b | c c c      a, b and c make up a row,
//!   d d d | . . . | . . .      and a, d and e a box
//!   e e e | . . . | . . .
//! ```

use std::ops::RangeInclusive;

use sudoku_grid::BoxShape;

use crate::variant::board::Board;
use crate::variant::cell_set::Index;
use crate::vector::PuzzleLanes;

/// Each number of lines has its own copy of the code, which a browser must download.
const LINES: RangeInclusive<usize> = if cfg!(target_family = "wasm") { 3..=3 } else { 2..=4 };

/// Those of the rows, or of the columns.
pub(in crate::variant) struct Segments {
    /// The lines of a band, and the cells of a segment.
    lines: usize,
    length: usize,
    /// How far the index of a cell moves to the next line, and along its line.
    across: usize,
    along: usize,
}

impl Segments {
    /// Longer or thinner boxes are rare, and are left to the overlaps.
    pub(in crate::variant) fn of(shape: BoxShape) -> Option<[Self; 2]> {
        let (rows, columns, side) = (shape.rows(), shape.columns(), shape.size().get());
        (LINES.contains(&rows) && LINES.contains(&columns)).then_some([
            Self { lines: rows, length: columns, across: side, along: 1 },
            Self { lines: columns, length: rows, across: 1, along: side },
        ])
    }

    #[inline(always)]
    pub(in crate::variant) fn apply<V: PuzzleLanes>(&self, board: &mut Board<V>) {
        for band in 0..self.length {
            match self.lines {
                2 if LINES.contains(&2) => self.apply_to::<V, 2>(board, band),
                4 if LINES.contains(&4) => self.apply_to::<V, 4>(board, band),
                _ => self.apply_to::<V, 3>(board, band),
            }
        }
    }

    /// With the number of lines a constant, the segments stay in registers.
    #[inline(always)]
    #[expect(clippy::needless_range_loop, reason = "the square is read both ways")]
    fn apply_to<V: PuzzleLanes, const N: usize>(&self, board: &mut Board<V>, band: usize) {
        let cell = |line: usize, block: usize, at: usize| {
            ((band * N + line) * self.across + (block * self.length + at) * self.along) as Index
        };
        let none = V::splat(0);
        let mut segments = [[none; N]; N];
        for at in 0..self.length {
            for line in 0..N {
                for block in 0..N {
                    segments[line][block] = segments[line][block] | board[cell(line, block, at)];
                }
            }
        }
        // Each of these is for the lines, and then for the boxes.
        let [mut once, mut twice, mut locked] = [[[none; N]; 2]; 3];
        for line in 0..N {
            for block in 0..N {
                for (way, house) in [(0, line), (1, block)] {
                    twice[way][house] =
                        twice[way][house] | once[way][house] & segments[line][block];
                    once[way][house] = once[way][house] | segments[line][block];
                }
            }
        }
        for line in 0..N {
            for block in 0..N {
                segments[line][block] = segments[line][block] & !(twice[0][line] & twice[1][block]);
                locked[0][line] = locked[0][line] | segments[line][block];
                locked[1][block] = locked[1][block] | segments[line][block];
            }
        }
        for at in 0..self.length {
            for line in 0..N {
                for block in 0..N {
                    let kept = segments[line][block] | !(locked[0][line] | locked[1][block]);
                    board[cell(line, block, at)] = board[cell(line, block, at)] & kept;
                }
            }
        }
    }
}
