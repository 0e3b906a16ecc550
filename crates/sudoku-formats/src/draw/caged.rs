//! A grid with the walls and totals of its cages, drawn and read back.
//!
//! ```text
//! ┏3━━━━━━┳7━━┯4━━┓
//! ┃ ·   · ┃ · │ · ┃     heavy: the border of a box
//! ┠7──────┨   │   ┃     light: the wall of a cage
//! ┃ ·   · ┃ · │ · ┃     dashed: the border of a box within a cage
//! ┣6━━┯━━━╋━━━┷━━━┫
//! ```

use std::fmt::{self, Write};

use sudoku_grid::{Cell, Rules, Size};

use super::frame::{area, junction};
use super::style::Label;
use crate::cages::{self, CageMap};
use crate::cells::normal::normalize;
use crate::cells::token::Token;
use crate::fault::Fault;
use crate::puzzle::draft::{Draft, Parsed};
use crate::settings::Settings;

/// What stands between two cells.
#[derive(Clone, Copy)]
struct Edge {
    weight: usize,
    across: char,
    upright: char,
}

const OPEN: Edge = Edge { weight: 0, across: ' ', upright: ' ' };
const LIGHT: Edge = Edge { weight: 1, across: '─', upright: '│' };
const HEAVY: Edge = Edge { weight: 2, across: '━', upright: '┃' };
const DASHED: Edge = Edge { weight: 2, across: '╍', upright: '╏' };

/// Writes the labels of all cells, which are padded to this width.
pub(super) fn write(
    out: &mut impl Write,
    (rules, map): (&Rules, &CageMap<'_>),
    labels: &[Label],
    width: usize,
) -> fmt::Result {
    let side = rules.size().get();
    let edge = |places: [(usize, usize); 2]| {
        let areas = places.map(|(row, column)| area(rules, row, column));
        let cage =
            |at: usize| areas[at].and_then(|_| map.cage_of(Cell::new(places[at].0, places[at].1)));
        match (areas[0] == areas[1], cage(0) == cage(1)) {
            (true, true) => OPEN,
            (true, false) => LIGHT,
            (false, true) if cage(0).is_some() => DASHED,
            (false, _) => HEAVY,
        }
    };
    let left_of = |row, column: usize| edge([(row, column.wrapping_sub(1)), (row, column)]);
    let above = |row: usize, column| edge([(row.wrapping_sub(1), column), (row, column)]);
    for row in 0..=side {
        for column in 0..=side {
            let (up, down) = (left_of(row.wrapping_sub(1), column), left_of(row, column));
            let (left, right) = (above(row, column.wrapping_sub(1)), above(row, column));
            out.write_char(junction([up, down, left, right].map(|arm| arm.weight)))?;
            if column < side {
                let total = map.totals.get(row * side + column).copied().flatten();
                let total = total.map(|total| total.to_string()).unwrap_or_default();
                write!(out, "{total}{}", right.across.to_string().repeat(width + 2 - total.len()))?;
            }
        }
        writeln!(out)?;
        if let Some(labels) = labels.chunks(side).nth(row) {
            for (column, label) in labels.iter().enumerate() {
                write!(out, "{} {label} ", left_of(row, column).upright)?;
            }
            writeln!(out, "{}", HEAVY.upright)?;
        }
    }
    Ok(())
}

/// Whether a line is the top of such a drawing: only ours has a total there, or cages stated above.
pub(crate) fn starts(line: &str, around: &Settings) -> bool {
    let has_total = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit());
    line.strip_prefix('┏').is_some_and(|rest| has_total(rest) || !around.kinds.is_empty())
}

/// Reads the givens and the cages. The boxes are left to the settings.
pub(crate) fn read(lines: &[String], around: &Settings) -> Parsed {
    let bad = || Fault::BadPart { part: "frame", format: "drawing" };
    let size = Size::new(lines.len() / 2).ok().filter(|_| lines.len() % 2 == 1).ok_or_else(bad)?;
    let (side, alphabet) = (size.get(), around.masked_alphabet());
    let length = lines[2 * side].chars().count();
    let (mut draft, mut joined, mut totals) = (Draft::default(), Vec::new(), Vec::new());
    for (row, pair) in lines.chunks_exact(2).enumerate() {
        let border = Vec::from_iter(pair[0].chars());
        if border.len() != length || length % side != 1 % side || length < 4 * side {
            return Err(bad());
        }
        for (column, part) in border[1..].chunks((length - 1) / side).enumerate() {
            let total = String::from_iter(part.iter().filter(|c| c.is_ascii_digit()));
            totals.push(total.parse().ok());
            if row > 0 && [OPEN.across, DASHED.across].contains(&part[0]) {
                joined.push([Cell::new(row - 1, column), Cell::new(row, column)]);
            }
        }
        let (cells, note) = pair[1].rsplit_once(HEAVY.upright).ok_or_else(bad)?;
        draft.settings = draft.settings.or(&Settings::extract(note).0.unwrap_or_default());
        let (mut column, mut has_wall) = (0, true);
        for word in cells.split_whitespace().filter(|word| !word.starts_with(DASHED.upright)) {
            let is_wall = word.starts_with([LIGHT.upright, HEAVY.upright]);
            if !is_wall {
                let pair = || [Cell::new(row, column - 1), Cell::new(row, column)];
                joined.extend((!has_wall && column < side).then(pair));
                draft.cells.push(Token::new(&normalize(word, &alphabet)));
                column += 1;
            }
            has_wall = is_wall;
        }
        if column != side {
            return Err(Fault::RaggedRow { row: row + 1, found: column, expected: side });
        }
    }
    draft.settings.constraints = cages::from_patches(size, &joined, &totals, true)?;
    Ok(draft)
}
