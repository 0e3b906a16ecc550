//! A whole puzzle on one line, or in one field, among whatever else stands there.

mod run;
mod spaced;

use sudoku_grid::{Size, Symbols};

pub(super) use self::run::{is_dotted, is_in_ascii_run, may_rival_a_puzzle};
use super::clean::{CELLS, count_cells};
use super::draft::Draft;
use super::normal::normalize;
use super::number::without_exponents;
use super::token::Token;
use crate::fault::Fault;
use crate::settings::Settings;
use crate::solo;

/// The cells of a 4x4 grid. Anything shorter needs a setting to be taken for a puzzle.
pub(super) const FEWEST_CELLS: usize = 16;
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

    fn several() -> Self {
        Self::certain(Err(Fault::SeveralPuzzles))
    }

    fn has_blanks(&self) -> bool {
        self.draft.as_ref().is_ok_and(|draft| !draft.is_full())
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
            Some(draft) if has_further_field(&text, &draft, &settings) => {
                Err(Fault::SeveralPuzzles)
            }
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
    let symbols = own.symbols.clone().unwrap_or_else(Symbols::standard);
    // An id must not make up for the cells that a damaged puzzle lacks.
    let has_other_words = symbols.size().is_some() && first.contains(' ');
    if has_other_words || own.symbols.is_none() && first.len() >= FEWEST_CELLS {
        return None;
    }
    // CSV puts an apostrophe before what would be a formula.
    let grid =
        symbols.parse(first).ok().or_else(|| symbols.parse(first.strip_prefix('\'')?).ok())?;
    Some(Draft::from_values(grid.values()))
}

/// Whether a field after the first holds a puzzle too.
fn has_further_field(line: &str, first: &Draft, settings: &Settings) -> bool {
    let least = first.cells.len().clamp(4, FEWEST_CELLS);
    line.split('\t').skip(1).filter(|field| field.len() >= least).any(|field| {
        let grid = strictly(field, settings).filter(|grid| grid.cells.len() == first.cells.len());
        grid.map(Found::of)
            .or_else(|| find_cells(field, settings))
            .is_some_and(|it| it.has_blanks())
    })
}

/// Whether a line with a classic run of cells also has a puzzle that is written in another way.
fn has_other_notation(line: &str) -> bool {
    if line.len() < CELLS + FEWEST_CELLS {
        return false;
    }
    let is_game = |word: &str| {
        word.rsplit_once(':').is_some_and(|(_, cells)| {
            cells.bytes().all(is_in_ascii_run) && may_rival_a_puzzle(cells.as_bytes())
        }) && matches!(solo::parse(word), Some(Ok(_)))
    };
    let is_spaced = |text: &str| {
        count_cells(text.as_bytes()) >= CELLS
            && spaced::find(text, 4).is_some_and(|found| found.has_blanks())
    };
    let runs = line.split(|c: char| c.is_ascii() && !is_in_ascii_run(c as u8));
    let runs = runs.filter(|run| run.len() >= CELLS).take(2);
    let margins = runs.fold(line.to_owned(), |rest, run| rest.replacen(run, "\t", 1));
    line.split_whitespace().any(is_game) || margins.split('\t').any(is_spaced)
}

fn find_cells(text: &str, settings: &Settings) -> Option<Found> {
    let normal = normalize(text, &settings.masked_alphabet());
    let normal = without_exponents(&normal);
    let run = run::find(&normal);
    let is_classic =
        |found: &Found| found.draft.as_ref().is_ok_and(|draft| draft.cells.len() == 81);
    if run.as_ref().is_some_and(is_classic) {
        return if has_other_notation(&normal) { Some(Found::several()) } else { run };
    }
    // Both of these may pass for a run of cells.
    let mut games = text.split_whitespace().filter_map(solo::parse);
    if (text.contains(':') || text.contains('#'))
        && let Some(game) = games.next()
    {
        if games.any(|other| other.is_ok()) {
            return Some(Found::several());
        }
        let draft = game.and_then(|(values, settings)| Draft::from_values(values).under(&settings));
        return Some(Found::certain(draft));
    }
    if let Some(number) = rounded_number(&normal) {
        return Some(Found::certain(Err(Fault::Spreadsheet(number.to_owned()))));
    }
    if run.as_ref().is_some_and(|run| run.as_row.is_none()) {
        return run;
    }
    // A short run may be one row of a large puzzle.
    match spaced::find(&normal, settings.least_side()) {
        large @ Some(Found { draft: Ok(_), as_row: None }) => large,
        spaced => run.or(spaced),
    }
}

/// A number such as `4.30021E+78`, so large that it can only have been a line of cells.
pub(super) fn rounded_number(line: &str) -> Option<&str> {
    let is_digit = |c: char| c.is_ascii_digit();
    line.match_indices('+').find_map(|(plus, _)| {
        let mantissa = line[..plus].strip_suffix(['E', 'e'])?.trim_end_matches(is_digit);
        let exponent = line[plus + 1..].split(|c| !is_digit(c)).next()?;
        let before = mantissa.strip_suffix(['.', ',']).and_then(|rest| rest.strip_suffix(is_digit));
        let number = &line[before.unwrap_or(mantissa).len()..=plus + exponent.len()];
        matches!(exponent.parse(), Ok(30..=80_u8)).then_some(number)
    })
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
