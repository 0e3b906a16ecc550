//! The fast path: lines that plainly hold one classic puzzle.
//!
//! It only ever says yes where the general readers would find the same puzzle and solution, and
//! leaves every other line to them. The loops over 81 bytes have no branches, so that the compiler
//! turns each into a few vector instructions.

use crate::freeform::run::{is_in_ascii_run, may_rival_a_puzzle};
use crate::{names, settings};

/// The web package reads few puzzles at a time and must be small, so it has one for bare lines only.
pub(super) const HAS_EVERY_FAST_PATH: bool = !cfg!(target_family = "wasm");

pub(super) const CELLS: usize = 81;
/// The longest line that is worth a look.
const LONGEST: usize = 1024;

/// Where things lie in a clean line, in bytes from its start.
#[derive(Clone, Copy, Debug)]
pub(super) struct CleanLine {
    pub(super) puzzle: u16,
    pub(super) solution: Option<u16>,
    /// The length without the line end, and with it.
    pub(super) text: u16,
    pub(super) total: u16,
}

impl CleanLine {
    /// One that is [bare](count_bare).
    pub(super) const BARE: Self =
        Self { puzzle: 0, solution: None, text: CELLS as u16, total: CELLS as u16 + 1 };

    /// The line, if a line end follows its `text` bytes.
    #[inline]
    fn ending(input: &[u8], text: usize, puzzle: usize, solution: Option<usize>) -> Option<Self> {
        let total = match input.get(text..)? {
            [b'\n', ..] => text + 1,
            [b'\r', b'\n', ..] => text + 2,
            _ => return None,
        };
        let solution = solution.map(|offset| offset as u16);
        Some(Self { puzzle: puzzle as u16, solution, text: text as u16, total: total as u16 })
    }
}

/// Whether the test holds for all of the first 81 bytes: 80 in vectors, and one more.
#[inline(always)]
fn all_cells(input: &[u8], test: impl Fn(u8) -> bool) -> bool {
    input.first_chunk::<CELLS>().is_some_and(|cells| {
        cells[..CELLS - 1].iter().fold(true, |all, &cell| all & test(cell)) & test(cells[CELLS - 1])
    })
}

#[inline(always)]
fn is_value(cell: u8) -> bool {
    cell.wrapping_sub(b'1') < 9
}

/// Dots and zeros together are left to the general reader, for which a zero may then be a value.
#[inline(always)]
fn starts_with_puzzle(input: &[u8]) -> bool {
    all_cells(input, |cell| is_value(cell) | (cell == b'.'))
        || all_cells(input, |cell| cell.is_ascii_digit())
}

#[inline]
fn starts_with_solution(input: &[u8]) -> bool {
    all_cells(input, is_value)
}

#[inline]
pub(super) fn with_dots(cells: &[u8; CELLS]) -> [u8; CELLS] {
    let mut dotted = *cells;
    dotted.iter_mut().for_each(|cell| *cell = dot_for_zero(*cell));
    dotted
}

#[inline(always)]
pub(super) fn dot_for_zero(cell: u8) -> u8 {
    cell - u8::from(cell == b'0') * (b'0' - b'.')
}

/// A line of text with one puzzle, perhaps a solution after it, and short words around them.
#[inline]
pub(super) fn text_line(input: &[u8]) -> Option<CleanLine> {
    match CleanLine::ending(input, CELLS, 0, None) {
        Some(bare) if starts_with_puzzle(input) => Some(bare),
        _ if HAS_EVERY_FAST_PATH => line_with_margins(input),
        _ => None,
    }
}

/// How many of these lines in a row are *bare*, with only a puzzle and a line feed.
pub(super) fn count_bare(lines: &[[u8; CELLS + 1]]) -> usize {
    lines.iter().take_while(|line| line[CELLS] == b'\n' && starts_with_puzzle(*line)).count()
}

fn line_with_margins(input: &[u8]) -> Option<CleanLine> {
    let input = &input[..input.len().min(LONGEST)];
    let (mut puzzle, mut solution, mut at) = (None, None, 0);
    loop {
        let rest = &input[at..];
        at += match *rest.first()? {
            b'\n' | b'\r' => {
                // Short words may add up to a further grid.
                let too_many = CELLS * (2 + usize::from(solution.is_some()));
                let is_cell = |byte: &&u8| byte.is_ascii_digit() || **byte == b'.';
                // And they may be what is left of the puzzle that a full grid solves.
                if at >= too_many && input[..at].iter().filter(is_cell).count() >= too_many
                    || at > CELLS + 16 && starts_with_solution(&input[puzzle?..])
                {
                    return None;
                }
                return CleanLine::ending(input, at, puzzle?, solution);
            }
            // These may start a comment, JSON, XML, another program's line or a player's entry.
            b':' if puzzle.is_none() && rest.get(1) != Some(&b' ') => return None,
            b'#' | b'%' | b'/' | b'{' | b'[' | b'<' if puzzle.is_none() => return None,
            b'+' | b'~' => return None,
            byte if is_in_word(byte) => {
                let fills_a_word = || rest.get(CELLS).is_some_and(|&next| !is_in_word(next));
                if puzzle.is_none() && fills_a_word() && starts_with_puzzle(rest) {
                    puzzle = Some(at);
                    CELLS
                } else if solution.is_none() && fills_a_word() && starts_with_solution(rest) {
                    solution = Some(at);
                    CELLS
                } else {
                    harmless_word(rest, puzzle.is_none())?
                }
            }
            b' '..=b'~' | b'\t' => 1,
            _ => return None,
        };
    }
}

#[inline]
fn is_in_word(byte: u8) -> bool {
    static TABLE: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0);
        while byte < 128 {
            table[byte] = is_in_ascii_run(byte as u8);
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

/// The length of the word that starts here, unless it might be a grid, a setting, a caption, or
/// the start of a link or a game ID.
#[inline]
fn harmless_word(input: &[u8], is_before_puzzle: bool) -> Option<usize> {
    let length = input.iter().position(|&byte| !is_in_word(byte))?;
    let word = &input[..length];
    let next = input[length..].iter().find(|byte| !matches!(byte, b' ' | b'"' | b'\''));
    let is_setting = match (next?, &input[length..]) {
        (_, [b':' | b'#', next, ..])
            if next.is_ascii_alphanumeric() && word[0].is_ascii_digit() =>
        {
            !word.iter().all(u8::is_ascii_digit)
        }
        (_, [b'/', ..] | [b':', b'/', ..]) => word.iter().any(u8::is_ascii_alphabetic),
        (b'=' | b':', _) => {
            let name = word.rsplit(|byte| b".*?".contains(byte)).next()?;
            settings::is_name(&names::simplify(str::from_utf8(name).ok()?))
        }
        _ => false,
    };
    let is_caption = is_before_puzzle && names::is_solution_caption(word);
    (!is_setting && !is_caption && !may_rival_a_puzzle(word)).then_some(length)
}

/// Where the puzzle and the solution stand in the rows of a CSV file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct RowShape {
    pub(super) delimiter: u8,
    pub(super) puzzle: usize,
    pub(super) solution: Option<usize>,
    pub(super) fields: usize,
}

impl RowShape {
    /// A row on one line, with no more fields than the header but for an empty one at its end.
    /// `is_harmless` says whether any other field, in its column, leaves the puzzle as it is.
    #[inline]
    pub(super) fn row(
        self,
        input: &[u8],
        is_harmless: impl Fn(usize, &[u8]) -> bool,
    ) -> Option<CleanLine> {
        let input = &input[..input.len().min(LONGEST)];
        if matches!(input.first()?, b'#' | b' ') {
            return None;
        }
        let (mut puzzle, mut solution, mut at) = (None, None, 0);
        for column in 0..self.fields {
            let is_quoted = *input.get(at)? == b'"';
            at += usize::from(is_quoted);
            let rest = &input[at..];
            at += if column == self.puzzle {
                puzzle = Some(at);
                starts_with_puzzle(rest).then_some(CELLS)?
            } else if Some(column) == self.solution {
                solution = Some(at);
                starts_with_solution(rest).then_some(CELLS)?
            } else {
                let end = if is_quoted { b'"' } else { self.delimiter };
                let length =
                    rest.iter().position(|&byte| byte == end || byte == b'\n' || byte == b'\r')?;
                is_harmless(column, &rest[..length]).then_some(length)?
            };
            if is_quoted {
                at += (*input.get(at)? == b'"').then_some(1)?;
            }
            if *input.get(at)? != self.delimiter {
                break;
            }
            at += 1;
        }
        let has_all = solution.is_some() == self.solution.is_some();
        CleanLine::ending(input, at, puzzle?, solution).filter(|_| has_all)
    }
}
