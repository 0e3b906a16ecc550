//! The strings in which killer players pass on 9x9 puzzles.

use sudoku_grid::{Constraint, Size, Variants};

use crate::cages::{cage, from_patches};
use crate::fault::Fault;
use crate::geometry::{edges, groups, straight_line};
use crate::puzzle::draft::{Draft, Parsed};

const SIZE: Size = Size::NINE;
const CELLS: usize = SIZE.cell_count();

/// The marks that point to another cell of the cage, in reading order around their own cell.
const ARROWS: &str = "`^'< >,v.";
/// The characters for the totals from 0 to 45.
const TOTALS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

pub(super) fn read(word: &str) -> Option<Parsed> {
    jsudoku(word).or_else(|| sumocue(word)).or_else(|| arrow_string(word))
}

fn killer(cages: Result<Vec<Constraint>, Fault>) -> Parsed {
    let mut draft = Draft::from_values(&[0; CELLS]);
    draft.settings.constraints = cages?;
    Ok(draft)
}

/// `3x3::k:`, or `3x3:d:k:` with diagonals, and then 256 × total + id for each cell.
fn jsudoku(word: &str) -> Option<Parsed> {
    let (head, numbers) = word.split_once(":k:").filter(|(head, _)| head.contains('x'))?;
    let bad = |part| Fault::BadPart { part, format: "JSudoku killer" };
    let read = || {
        let variants = match head {
            "3x3:" => Variants::empty(),
            "3x3:d" => Variants::DIAGONAL,
            _ => return Err(bad("size or kind")),
        };
        let numbers = numbers.split_terminator(':').map(|number| number.parse::<u16>().ok());
        let numbers = numbers.collect::<Option<Vec<_>>>().ok_or(bad("cages"))?;
        if numbers.len() != CELLS {
            return Err(Fault::cell_count(numbers.len(), Some(SIZE)));
        }
        let mut cages = groups(SIZE, &numbers);
        cages.retain(|&(number, _)| number / 256 > 0);
        for (number, cells) in &cages {
            let count = cages.iter().filter(|other| other.0 % 256 == *number % 256).count();
            if count > 1 {
                return Err(Fault::CageTotals { cell: cells[0], count });
            }
        }
        let cages = cages.into_iter().map(|(number, cells)| cage((number / 256).into(), cells));
        let mut draft = killer(cages.collect())?;
        draft.settings.variants = variants;
        Ok(draft)
    };
    Some(read())
}

/// `SumoCueV1`, `D` for diagonals, and `=5J0` for each cell's given and region. What the `+` in a
/// killer refers to is not documented.
fn sumocue(word: &str) -> Option<Parsed> {
    let body = word.strip_prefix("SumoCueV1")?;
    let read = || {
        let (flag, cells) = body.split_once('=').filter(|(flag, _)| matches!(*flag, "" | "D"))?;
        let cells = cells.split('=').map(|cell| cell.split_once('J').unwrap_or((cell, "")));
        let values: Option<Vec<u8>> = cells.clone().map(|(given, _)| given.parse().ok()).collect();
        let mut draft = Draft::from_values(&values.filter(|values| values.len() == CELLS)?);
        draft.settings.variants.set(Variants::DIAGONAL, flag == "D");
        if body.contains('J') {
            draft.settings.set_regions(&Vec::from_iter(cells.map(|(_, region)| region))).ok()?;
        }
        Some(draft)
    };
    let part = if body.contains('+') { "cages" } else { "cells" };
    Some(
        read().filter(|_| part == "cells").ok_or(Fault::BadPart { part, format: "SumoCue string" }),
    )
}

/// A character for each cell: an arrow, or the total of its cage.
fn arrow_string(word: &str) -> Option<Parsed> {
    let is_known = |c: char| ARROWS.contains(c) || TOTALS.contains(c);
    if word.matches(['<', '>', '^']).count() < SIZE.get() || !word.chars().all(is_known) {
        return None;
    }
    if word.len() != CELLS {
        return (word.len() > CELLS / 2).then(|| Err(Fault::cell_count(word.len(), Some(SIZE))));
    }
    let mut joined = Vec::new();
    for (cell, mark) in SIZE.cells().zip(word.chars()) {
        let Some(at) = ARROWS.find(mark).map(|at| at as isize) else { continue };
        let start = [cell.row(), cell.column()].map(|line| line as isize);
        match straight_line(SIZE, start, [at / 3 - 1, at % 3 - 1]).get(1) {
            Some(&next) => joined.push([cell, next]),
            None => return Some(Err(Fault::BadPart { part: "arrows", format: "killer string" })),
        }
    }
    let totals = Vec::from_iter(word.chars().map(|mark| TOTALS.find(mark).map(|it| it as i32)));
    Some(killer(from_patches(SIZE, &joined, &totals, false)))
}

/// SudokuWiki's board: a colour for each cell, a comma, and two digits for each cell's total. A cage
/// is a patch of one colour.
pub(super) fn sudokuwiki(board: &str) -> Option<Parsed> {
    let (colours, totals) =
        board.split_once(',').filter(|(colours, _)| colours.len() > CELLS / 2)?;
    let total = |at: usize| totals.get(2 * at..2 * at + 2)?.parse::<u8>().ok();
    let found: Option<Vec<_>> = (0..CELLS).map(|at| Some(i32::from(total(at)?))).collect();
    let Some(found) = found.filter(|_| colours.len() == CELLS && totals.len() == 2 * CELLS) else {
        return Some(Err(Fault::BadPart { part: "cages", format: "link" }));
    };
    let totals = Vec::from_iter(found.into_iter().map(|total| (total > 0).then_some(total)));
    let colour = |cell| colours.as_bytes()[SIZE.index_of(cell)];
    let joined = Vec::from_iter(edges(SIZE).filter(|&[one, other]| colour(one) == colour(other)));
    Some(killer(from_patches(SIZE, &joined, &totals, false)))
}
