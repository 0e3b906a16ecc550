//! A whole puzzle on one line, or in one field, among whatever else stands there.

use sudoku_grid::{Candidates, Cell, Digit, Size, Symbols};

use super::draft::Draft;
use super::normal::{is_mask, normalize};
use super::row::{self, Layout, Reading};
use super::token::{Token, count_strays, is_blank_mark};
use crate::draw::NO_CANDIDATE;
use crate::fault::Fault;
use crate::settings::Settings;
use crate::solo;

/// The cells of a 4x4 grid. Anything shorter needs a setting to be taken for a puzzle.
const FEWEST_CELLS: usize = 16;
/// The longest id, a 128-bit number in hexadecimal.
const LONGEST_ID: usize = 32;
/// The most cells that could also be one row of a grid.
pub(super) const WIDEST_ROW: usize = Size::MAX.get();

/// Something that is, or was meant to be, a puzzle.
pub(super) struct Found {
    pub(super) draft: Result<Draft, Fault>,
    /// Its number of cells, if that is so low that it may be a row of a larger grid.
    pub(super) as_row: Option<usize>,
}

impl Found {
    fn certain(draft: Result<Draft, Fault>) -> Self {
        Self { draft, as_row: None }
    }

    fn of(draft: Draft) -> Self {
        let count = draft.cells.len();
        let is_square = Size::from_cell_count(count).is_ok();
        Self {
            draft: if is_square { Ok(draft) } else { Err(Fault::cell_count(count, None)) },
            as_row: (count <= WIDEST_ROW).then_some(count),
        }
    }
}

/// The puzzle in a field of CSV, JSON or XML.
pub(super) fn in_field(text: &str, around: &Settings) -> Option<Result<Draft, Fault>> {
    let text = text.replace(['\n', '\r'], " ");
    Some(find(&text, around)?.draft)
}

/// The puzzle in a line, with the settings that the line itself states.
pub(super) fn find(line: &str, around: &Settings) -> Option<Found> {
    let (own, text) = match Settings::extract(line) {
        Ok(extracted) => extracted,
        Err(fault) => return Some(Found::certain(Err(fault))),
    };
    if own.is_empty() {
        return find_cells(&text, around);
    }
    let draft = match own.clone().or(around) {
        Ok(settings) => match strictly(&text, &own) {
            Some(draft) => Ok(draft),
            None => {
                find_cells(&text, &settings).map_or(Err(Fault::NotAPuzzle), |found| found.draft)
            }
        },
        Err(fault) => Err(fault),
    };
    Some(Found::certain(draft.and_then(|draft| draft.under(&own))))
}

/// A line as this crate writes it, in the cases where looking for cells could go wrong: any
/// character may be a symbol, and a grid may be as small as one cell.
fn strictly(text: &str, own: &Settings) -> Option<Draft> {
    let first = text.split('\t').next()?.trim();
    if own.symbols.is_none() && first.len() >= FEWEST_CELLS {
        return None;
    }
    let symbols = own.symbols.clone().unwrap_or_else(Symbols::standard);
    // CSV puts an apostrophe before what would be a formula.
    let grid =
        symbols.parse(first).ok().or_else(|| symbols.parse(first.strip_prefix('\'')?).ok())?;
    Some(Draft::from_values(grid.values()))
}

fn find_cells(text: &str, settings: &Settings) -> Option<Found> {
    let normal = normalize(text, &settings.masked_alphabet());
    let unbroken = unbroken(&normal);
    if unbroken.as_ref().is_some_and(|found| {
        found.draft.as_ref().is_ok_and(|d| d.cells.len() == 81 && !d.is_full())
    }) {
        return unbroken;
    }
    if let Some(game) = text.split_whitespace().find_map(solo::parse) {
        let draft = game.and_then(|(values, settings)| Draft::from_values(values).under(&settings));
        return Some(Found::certain(draft));
    }
    if let Some(number) = rounded_number(&normal) {
        return Some(Found::certain(Err(Fault::Spreadsheet(number.to_owned()))));
    }
    match unbroken {
        Some(found) if found.as_row.is_none() => Some(found),
        unbroken => {
            let spaced = spaced(&normal, settings.least_side());
            match spaced {
                Some(found) if found.as_row.is_none() && found.draft.is_ok() => Some(found),
                spaced => unbroken.or(spaced),
            }
        }
    }
}

pub(super) const fn is_in_ascii_run(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || is_blank_mark(byte as char)
}

/// Whether a run beside 81 clean cells might be taken for the puzzle, or for its solution.
#[inline]
pub(super) fn may_rival_a_puzzle(run: &[u8]) -> bool {
    run.len() > LONGEST_ID
        || run.len() >= FEWEST_CELLS && run.iter().filter(|&&b| b == b'.').count() > 3
}

/// Cells written without a gap: `4...3.1`. Of several such runs, the puzzle is the first that is
/// not an id, unless that is a full grid and the next is not.
fn unbroken(line: &str) -> Option<Found> {
    let is_in_run = |c: char| !c.is_ascii() || c == '+' || is_in_ascii_run(c as u8);
    let runs: Vec<(&str, Draft)> = line
        .split(|c| !is_in_run(c))
        .filter(|run| run.len() >= FEWEST_CELLS)
        .filter_map(|run| Some((run, cells_of_run(run)?)))
        .collect();
    let longest = runs.iter().map(|(_, draft)| draft.cells.len()).max()?;
    let is_id = |run: &str, draft: &Draft| {
        draft.cells.len() < longest && (!run.is_ascii() || !may_rival_a_puzzle(run.as_bytes()))
    };
    let mut runs = runs.into_iter().filter(|(run, draft)| !is_id(run, draft));
    let (mut puzzle, mut other) = (runs.next()?, runs.next());
    if let Some(second) = other.as_mut().filter(|second| puzzle.1.is_full() && !second.1.is_full())
    {
        std::mem::swap(&mut puzzle, second);
    }

    let (run, mut draft) = puzzle;
    if run.contains('+') {
        draft.settings.candidates = line.split_once(run).and_then(|(_, tail)| eliminations(tail));
    }
    let is_rivalled = draft.cells.len() < longest;
    draft.solution = other.map(|(_, other)| Box::new(other)).filter(|other| other.is_full());
    let found = Found::of(draft);
    Some(if is_rivalled && found.draft.is_err() { Found::certain(found.draft) } else { found })
}

/// The cells of a run that looks like a grid, whole or damaged. A `+` marks a player's entry.
fn cells_of_run(run: &str) -> Option<Draft> {
    let cells: Vec<Token> = run.chars().filter(|&c| c != '+').map(Token::Char).collect();
    let count = cells.len();
    if let Some(marks) = sukaku(&cells) {
        return Some(Draft::new(marks));
    }
    let is_rule = run.chars().all(|c| "-_*+".contains(c))
        && (run.contains('+') || !matches!(count, 81 | 256));
    let is_frame = run.contains("--")
        && run.contains('.')
        && !run.contains(char::is_alphanumeric)
        && !run.contains(is_mask);
    let side = count.isqrt();
    let is_grid = match count {
        _ if is_rule || is_frame || count < FEWEST_CELLS => false,
        ..=WIDEST_ROW if side * side == count && count_strays(&cells, side) == 0 => true,
        // What is left of a classic puzzle.
        ..=WIDEST_ROW => side * side != count && count_strays(&cells, 9) == 0,
        _ => count_strays(&cells, 9.max(side + 1)) <= count / 10,
    };
    is_grid.then(|| Draft::new(cells))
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

/// A number such as `4.30021E+78`, so large that it can only have been a row of cells.
pub(super) fn rounded_number(line: &str) -> Option<&str> {
    let (at, _) = line.match_indices('+').find(|&(at, _)| {
        let exponent = line[at + 1..].split(|c: char| !c.is_ascii_digit()).next();
        line[..at].ends_with(['E', 'e'])
            && exponent.and_then(|e| e.parse().ok()).is_some_and(|e: u8| (30..=80).contains(&e))
    })?;
    let whole = line[..at - 1].trim_end_matches(|c: char| c.is_ascii_digit());
    let start =
        whole.strip_suffix(['.', ',']).and_then(|w| w.strip_suffix(|c: char| c.is_ascii_digit()));
    line.get(start.unwrap_or(whole).len()..at + 3)
}

/// Cells with gaps or punctuation between them: in one tab-separated field, after a caption, or
/// over the whole line.
fn spaced(line: &str, least_side: usize) -> Option<Found> {
    let caption = line.split_once(": ").map(|(_, rest)| rest);
    let fields = line.split('\t').filter(|field| field.len() < line.len()).chain(caption);
    let mut parts = fields.filter(|part| part.len() >= FEWEST_CELLS);
    parts.find_map(|part| spaced_cells(part, 4)).or_else(|| spaced_cells(line, least_side))
}

fn spaced_cells(text: &str, least_side: usize) -> Option<Found> {
    if text.len() < least_side * least_side {
        return None;
    }
    let readings = row::readings(text);
    let is_row = |reading: &Reading| {
        let is_marks = reading
            .cells
            .iter()
            .all(|cell| !matches!(cell, Token::Word(_)) || cell.is_ascending_group());
        (4..=WIDEST_ROW).contains(&reading.width())
            && reading.strays == 0
            && (is_marks || reading.width() > 9)
    };
    // A row of pencil marks or decimal numbers may have any number of characters.
    let has_row =
        readings.iter().any(|reading| reading.layout != Layout::Characters && is_row(reading));
    if !has_row && let Some(cells) = space_blanks(text) {
        return Some(Found::of(Draft::new(cells)));
    }
    let is_rule = !text.contains(|c: char| c.is_alphanumeric() || is_mask(c))
        && text.contains(['-', '*', '_', '=']);
    let grids = readings.into_iter().filter(|reading| {
        let (count, side) = (reading.width(), reading.width().isqrt());
        let strays = |side| count_strays(&reading.cells, side);
        match count {
            _ if is_rule || has_row && reading.layout == Layout::Characters => false,
            ..=WIDEST_ROW => side * side == count && side >= least_side && strays(side) == 0,
            _ => strays(9.max(side + 1)) <= count / 20,
        }
    });
    let mut found: Vec<Found> = grids.map(|reading| Found::of(Draft::new(reading.cells))).collect();
    let best = found.iter().position(|found| found.draft.is_ok()).unwrap_or(0);
    (!found.is_empty()).then(|| found.swap_remove(best))
}

/// Exactly 81 digits and spaces, bare or in quotes.
fn space_blanks(text: &str) -> Option<Vec<Token>> {
    let cells = text.split(['"', '\'']).nth(1).unwrap_or(text);
    let is_grid = cells.len() == 81
        && cells.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
        && cells.bytes().filter(u8::is_ascii_digit).count() > 9;
    is_grid.then(|| cells.replace(' ', ".").chars().map(Token::Char).collect())
}

/// The solution in a field that is named for one. A damaged one has no cells; a short word, such as
/// `none`, states nothing.
pub(super) fn solution_in_field(text: &str, settings: &Settings) -> Option<Box<Draft>> {
    let strict = || strictly(text, settings).filter(|_| !settings.is_empty());
    match strict().map(Ok).or_else(|| in_field(text, settings)) {
        Some(draft) => Some(Box::new(draft.unwrap_or_default())),
        None => {
            // A full grid of letters has no blanks to tell it from a word.
            let cells = normalize(text.trim(), &[]).chars().map(Token::Char).collect::<Vec<_>>();
            (cells.len() >= FEWEST_CELLS && !text.trim().contains(' '))
                .then(|| Box::new(Draft::new(cells)))
        }
    }
}
