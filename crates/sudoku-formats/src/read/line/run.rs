//! Cells that are written without a gap: `4...3.1`.

use std::mem;

use sudoku_grid::{Candidates, Cell, Digit, Size};

use super::{FEWEST_CELLS, Found, WIDEST_ROW};
use crate::draw::NO_CANDIDATE;
use crate::read::draft::Draft;
use crate::read::normal::is_mask;
use crate::read::token::{Token, count_strays, is_blank_mark, may_be_damaged_grid};

/// The longest id, a 128-bit number in hexadecimal.
const LONGEST_ID: usize = 32;

pub(in crate::read) const fn is_in_ascii_run(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || is_blank_mark(byte as char)
}

/// Whether a short run beside a longer one may be a damaged puzzle, rather than an id.
#[inline]
pub(in crate::read) fn may_rival_a_puzzle(run: &[u8]) -> bool {
    let dots = || run.iter().filter(|&&byte| byte == b'.').count();
    run.len() > LONGEST_ID || run.len() >= FEWEST_CELLS && dots() > 3
}

struct Run<'a> {
    text: &'a str,
    draft: Draft,
}

/// The puzzle is the first run that is not an id, and a full grid after it is its solution. A full
/// grid before a puzzle is a solution too.
pub(super) fn find(line: &str) -> Option<Found> {
    let is_in_run = |c: char| !c.is_ascii() || c == '+' || is_in_ascii_run(c as u8);
    let mut runs: Vec<Run<'_>> = line
        .split(|c| !is_in_run(c))
        .filter(|text| text.len() >= FEWEST_CELLS)
        .filter_map(|text| Some(Run { text, draft: Draft::new(cells(text)?) }))
        .collect();
    let longest = runs.iter().map(|run| run.draft.cells.len()).max()?;
    runs.retain(|run| run.draft.cells.len() == longest || may_rival_a_puzzle(run.text.as_bytes()));

    let mut runs = runs.into_iter();
    let (mut puzzle, mut other) = (runs.next()?, runs.next());
    if let Some(second) =
        other.as_mut().filter(|run| puzzle.draft.is_full() && !run.draft.is_full())
    {
        mem::swap(&mut puzzle, second);
    }
    let Run { text, mut draft } = puzzle;
    if text.contains('+') {
        draft.settings.candidates = line.split_once(text).and_then(|(_, tail)| eliminations(tail));
    }
    draft.solution = other.map(|run| Box::new(run.draft)).filter(|other| other.is_full());
    // Beside a whole grid, a short run is no row but a damaged puzzle.
    let is_beside_grid = longest > WIDEST_ROW;
    let found = Found::of(draft);
    Some(if is_beside_grid { Found::certain(found.draft) } else { found })
}

/// The cells of a run that looks like a grid, whole or damaged. A `+` marks a player's entry.
fn cells(run: &str) -> Option<Vec<Token>> {
    let cells: Vec<Token> = run.chars().filter(|&c| c != '+').map(Token::Char).collect();
    if let Some(marks) = sukaku(&cells) {
        return Some(marks);
    }
    let (count, side) = (cells.len(), cells.len().isqrt());
    let has_symbols = run.contains(|c: char| c.is_alphanumeric() || is_mask(c));
    let is_empty_grid = cells.iter().all(|cell| *cell == cells[0])
        && !run.contains('+')
        && (run.starts_with('.') || matches!(count, 81 | 256));
    let is_grid = match count {
        _ if count < FEWEST_CELLS || run.is_ascii() && !has_symbols && !is_empty_grid => false,
        // A small puzzle, or else what is left of a classic one.
        ..=WIDEST_ROW => count_strays(&cells, if side * side == count { side } else { 9 }) == 0,
        _ => may_be_damaged_grid(&cells),
    };
    is_grid.then_some(cells)
}

/// The candidates of a Sukaku: nine characters to a cell, each its own digit or a blank.
fn sukaku(cells: &[Token]) -> Option<Vec<Token>> {
    let is_in_place =
        |(cell, digit): (&Token, char)| cell.is_blank() || *cell == Token::Char(digit);
    let is_sukaku = cells.len() == 729
        && cells.iter().zip(('1'..='9').cycle()).all(is_in_place)
        // An empty or very sparse 27x27 grid passes that test too.
        && cells.iter().filter(|cell| !cell.is_blank()).count() > 27;
    let group = |marks: &[Token]| {
        let digits: String =
            marks.iter().filter(|mark| !mark.is_blank()).flat_map(Token::chars).collect();
        if digits.is_empty() { Token::Char(NO_CANDIDATE) } else { Token::new(&digits) }
    };
    is_sukaku.then(|| cells.chunks(9).map(group).collect())
}

/// The end of a progress string, such as `:512 734`: a digit, a row and a column each.
fn eliminations(tail: &str) -> Option<Candidates> {
    let list = tail.strip_prefix(':')?.split(':').next().filter(|list| !list.trim().is_empty())?;
    let mut candidates = Candidates::full(Size::NINE);
    for word in list.split_whitespace() {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = word.as_bytes()
        else {
            return None;
        };
        let [digit, row, column] = [digit, row, column].map(|byte| usize::from(byte - b'1'));
        candidates.remove(Cell::new(row, column), Digit::from_index(digit));
    }
    Some(candidates)
}
