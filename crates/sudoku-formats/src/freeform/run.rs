//! Cells that are written without a gap: `4...3.1`.

use crate::cells::normal::is_mask;
use crate::cells::token::{NO_CANDIDATE, Token, count_strays, is_blank_mark, may_be_damaged_grid};
use crate::limits::{FEWEST_CELLS, WIDEST_ROW};
use crate::named::without_struck;
use crate::puzzle::draft::Draft;

/// The longest id, a 128-bit number in hexadecimal.
const LONGEST_ID: usize = 32;

pub(crate) const fn is_in_ascii_run(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || is_blank_mark(byte as char)
}

/// Whether a short run beside a longer one may be a damaged puzzle, rather than an id.
#[inline]
pub(crate) fn may_rival_a_puzzle(run: &[u8]) -> bool {
    run.len() > LONGEST_ID || is_dotted(run)
}

/// Whether text has the length and the dots of a small puzzle.
#[inline]
pub(crate) fn is_dotted(text: &[u8]) -> bool {
    text.len() >= FEWEST_CELLS && text.iter().filter(|&&byte| byte == b'.').count() > 3
}

/// Whether a line starts as only a run does, which spares it a look for any other kind of line.
pub(crate) fn starts(line: &str) -> bool {
    let start = line.as_bytes().first_chunk::<FEWEST_CELLS>();
    start.is_some_and(|start| start.iter().all(|&byte| byte.is_ascii_digit() || byte == b'.'))
}

/// The runs that are not ids, and the rest of the line with a tab for each.
pub(super) fn find(line: &str) -> (Vec<Draft>, String) {
    let is_gap = |c: char| c.is_ascii() && c != '+' && !is_in_ascii_run(c as u8);
    let (mut runs, mut margins, mut end) = (Vec::new(), String::new(), 0);
    for piece in line.split_inclusive(is_gap) {
        let text = piece.trim_end_matches(is_gap);
        let Some(cells) = (text.len() >= FEWEST_CELLS).then(|| cells(text)).flatten() else {
            margins.push_str(piece);
            end += piece.len();
            continue;
        };
        let mut draft = Draft::new(cells);
        // A progress string ends in the candidates that were struck out.
        if let Some(tail) =
            line[end + text.len()..].strip_prefix(':').filter(|_| text.contains('+'))
        {
            let struck = without_struck(tail.split([':', '\t']).next().unwrap_or(tail));
            match struck {
                Ok(left) => draft.settings.candidates = left,
                Err(fault) => _ = draft.settings.refuse(fault),
            }
        }
        runs.push((may_rival_a_puzzle(text.as_bytes()), draft));
        margins.push('\t');
        end += piece.len();
    }
    let longest = runs.iter().map(|(_, run)| run.cells.len()).max();
    runs.retain(|(may_rival, run)| *may_rival || Some(run.cells.len()) == longest);
    (runs.into_iter().map(|(_, run)| run).collect(), margins)
}

/// The cells of a run that looks like a grid, whole or damaged. A `+` marks a player's entry.
fn cells(run: &str) -> Option<Vec<Token>> {
    let mut cells = Vec::with_capacity(run.len());
    cells.extend(run.chars().filter(|&c| c != '+').map(Token::Char));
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
