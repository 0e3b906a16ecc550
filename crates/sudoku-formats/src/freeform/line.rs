//! A whole puzzle on one line, among whatever else stands there.

use sudoku_grid::Symbols;

use super::{damage, run, spaced};
use crate::cells::normal::normalize;
use crate::cells::number::{rounded_number, without_exponents};
use crate::cells::token::Token;
use crate::fault::Fault;
use crate::limits::{FEWEST_CELLS, WIDEST_ROW};
use crate::named;
use crate::puzzle::draft::{Draft, Parsed};
use crate::settings::Settings;

/// Something that is, or was meant to be, a puzzle.
pub(crate) struct Found {
    pub(crate) draft: Parsed,
    /// Its number of cells, if that is so low that it may be a row of a larger grid.
    pub(crate) as_row: Option<usize>,
}

impl Found {
    fn certain(draft: Parsed) -> Self {
        Self { draft, as_row: None }
    }
}

/// The puzzle in a line from which its `own` settings have been taken.
pub(crate) fn find(text: &str, own: Option<&Settings>, around: &Settings) -> Option<Found> {
    let Some(own) = own.filter(|own| !own.is_empty()) else { return find_cells(text, around) };
    let settings = own.clone().or(around);
    let draft = match as_we_write(text, own) {
        Some(draft) if has_further_field(text, &draft, &settings) => Err(Fault::SeveralPuzzles),
        Some(draft) => Ok(draft),
        None => find_cells(text, &settings)?.draft,
    };
    Some(Found::certain(draft.map(|draft| draft.under(own))))
}

/// A line as this crate writes it, in the cases where looking for cells could go wrong: any
/// character may be a symbol, and a grid may be as small as one cell.
pub(super) fn as_we_write(text: &str, own: &Settings) -> Option<Draft> {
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
    Some(Draft::from_values(grid.as_values()))
}

/// Whether a field after the first holds a puzzle too.
fn has_further_field(line: &str, first: &Draft, settings: &Settings) -> bool {
    let least = first.cells.len().clamp(4, FEWEST_CELLS);
    line.split('\t').skip(1).filter(|field| field.len() >= least).any(|field| {
        let grid = as_we_write(field, settings).filter(|it| it.cells.len() == first.cells.len());
        grid.or_else(|| find_cells(field, settings)?.draft.ok()).is_some_and(|it| !it.is_full())
    })
}

/// Gathers the grids of every notation, and picks the puzzle among them.
fn find_cells(text: &str, settings: &Settings) -> Option<Found> {
    let (mut named, rest) = named_games(text);
    let normal = normalize(rest.as_deref().unwrap_or(text), &settings.masked_alphabet());
    let normal = without_exponents(&normal);
    let (mut grids, margins) = run::find(&normal);
    let has_whole_run = grids.iter().any(|grid| grid.cells.len() > WIDEST_ROW);
    // A server's key beside a puzzle only says where that came from.
    named.retain(|game| !has_whole_run || !matches!(game, Err(Fault::ServerKey)));
    if let Some(game) = named.pop() {
        let is_alone = named.is_empty() && grids.iter().all(Draft::is_full);
        return Some(Found::certain(
            game.and_then(|it| is_alone.then_some(it).ok_or(Fault::SeveralPuzzles)),
        ));
    }
    let rounded = rounded_number(&normal).map(|number| Fault::Spreadsheet(number.to_owned()));
    if has_whole_run {
        let others = (margins.len() >= 81).then(|| spaced::find(&margins, 9)).into_iter().flatten();
        grids.extend(others.flatten().filter(|it| it.is_square() && !it.is_full()));
    } else if let Some(fault) = rounded {
        return Some(Found::certain(Err(fault)));
    } else {
        // A short run may be one row of a large puzzle.
        match spaced::find(&normal, settings.least_side())
            .into_iter()
            .collect::<Result<Vec<_>, _>>()
        {
            Ok(all)
                if grids.is_empty()
                    || all.iter().any(|it| it.is_square() && it.cells.len() > WIDEST_ROW) =>
            {
                grids = all;
            }
            Err(fault) => return Some(Found::certain(Err(fault))),
            Ok(_) => {}
        }
    }
    let mut found = choose(grids)?;
    found.draft = found.draft.and_then(|draft| match (draft.is_full(), rounded) {
        // What is left of its puzzle must not make a solution stand in for that.
        (true, Some(fault)) => Err(fault),
        (true, None) if has_whole_run && damage::has_damaged_puzzle(&margins) => {
            Err(Fault::Remains)
        }
        (false, Some(fault)) => Ok(Draft { solution: Some(Box::new(Err(fault))), ..draft }),
        _ => Ok(draft),
    });
    Some(found)
}

/// The games in the formats of other programs, and the text without them if there are any.
fn named_games(text: &str) -> (Vec<Parsed>, Option<String>) {
    let (mut games, mut rest, mut at) = (Vec::new(), String::new(), 0);
    if text.contains([':', '#', '/', '~', '=', '<', '>', '^']) {
        for word in text.split_inclusive([' ', '\t']) {
            // Two are enough to refuse the line.
            match (games.len() < 2).then(|| named::read_word(&text[at..])).flatten() {
                Some(game) => games.push(game),
                None => rest.push_str(word),
            }
            at += word.len();
        }
    }
    let rest = (!games.is_empty()).then_some(rest);
    (games, rest)
}

/// The puzzle is the first grid with blanks, and a full grid before or after it is its solution.
fn choose(mut grids: Vec<Draft>) -> Option<Found> {
    let longest = grids.iter().map(|grid| grid.cells.len()).max()?;
    let at = grids.iter().position(|grid| !grid.is_full()).unwrap_or(0);
    let mut draft = grids.remove(at);
    // A puzzle, whole or damaged, rather than a solution, a number or a row of dots.
    let is_puzzle = |grid: &Draft| {
        let cells = &grid.cells;
        let has_candidates =
            cells.iter().any(|cell| matches!(cell, Token::Word(_))) && cells.len() == 81;
        let is_no_number =
            cells.len() > WIDEST_ROW || grid.is_square() || cells.iter().any(Token::is_blank_mark);
        (has_candidates || !grid.is_full())
            && (cells.len() == longest || is_no_number && grid.has_values())
    };
    let count = draft.cells.len();
    let draft = if at > 1 || draft.is_full() && grids.len() > 1 || grids.iter().any(is_puzzle) {
        Err(Fault::SeveralPuzzles)
    } else if draft.is_square() {
        draft.solution = grids.into_iter().next().filter(Draft::is_full).map(|it| Box::new(Ok(it)));
        Ok(draft)
    } else {
        Err(Fault::cell_count(count, None))
    };
    // Beside a whole grid, a short run is no row but a damaged puzzle.
    Some(Found { draft, as_row: (longest <= WIDEST_ROW).then_some(count) })
}

/// The settings in a comment, unless they belong to a puzzle that was commented out.
pub(crate) fn stated_in_comment(comment: &str) -> Option<Settings> {
    let is_record = comment.trim_start().starts_with('{') && comment.contains("\"puzzle\":");
    if is_record || comment.starts_with(" # ") {
        return None;
    }
    let (stated, rest) = Settings::extract(comment);
    stated.filter(|own| {
        find(&rest, Some(own), &Settings::default()).is_none_or(|it| it.draft.is_err())
    })
}
