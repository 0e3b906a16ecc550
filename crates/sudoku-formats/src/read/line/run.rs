//! Cells that are written without a gap: `4...3.1`.

use sudoku_grid::{Candidates, Cell, Digit, Size};

use super::{FEWEST_CELLS, Found, WIDEST_ROW};
use crate::draw::NO_CANDIDATE;
use crate::fault::Fault;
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
    run.len() > LONGEST_ID || is_dotted(run)
}

/// Whether text has the length and the dots of a small puzzle.
#[inline]
pub(in crate::read) fn is_dotted(text: &[u8]) -> bool {
    text.len() >= FEWEST_CELLS && text.iter().filter(|&&byte| byte == b'.').count() > 3
}

struct Run<'a> {
    text: &'a str,
    draft: Draft,
}

impl Run<'_> {
    /// Whether it is a puzzle, whole or damaged, rather than a solution, a number or a row of dots.
    fn is_puzzle(&self, longest: usize) -> bool {
        let cells = &self.draft.cells;
        let has_candidates = cells.iter().any(|cell| matches!(cell, Token::Word(_)));
        let is_no_number = cells.len() > WIDEST_ROW
            || Size::from_cell_count(cells.len()).is_ok()
            || cells.iter().any(Token::is_blank_mark);
        (has_candidates || !self.draft.is_full())
            && (cells.len() == longest || is_no_number && !cells.iter().all(Token::is_blank))
    }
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

    let at = runs.iter().position(|run| !run.draft.is_full()).unwrap_or(0);
    let Run { text, mut draft } = runs.remove(at);
    let is_list_of_solutions = draft.is_full() && runs.len() > 1;
    if is_list_of_solutions || runs.iter().any(|run| run.is_puzzle(longest)) {
        let as_row = (longest <= WIDEST_ROW).then_some(draft.cells.len());
        return Some(Found { draft: Err(Fault::SeveralPuzzles), as_row });
    }
    let other = runs.into_iter().next();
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
