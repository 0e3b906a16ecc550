//! Whether a line is the header of a data set, and which of its columns holds the puzzle.

use std::borrow::Cow;

use crate::cells::cut::after_comment_mark;
use crate::cells::number::rounded_number;
use crate::cells::reading::readings;
use crate::cells::series::series;
use crate::cells::token::has_repeats;
use crate::freeform::damage;
use crate::input::decode;
use crate::limits::WIDEST_ROW;
use crate::names;
use crate::puzzle::draft::{Draft, Parsed};
use crate::read::fields::{self, Content, Field, Role};
use crate::settings::Settings;
use crate::syntax::csv::split_fields;

/// In order of preference.
pub(super) const DELIMITERS: [u8; 4] = [b',', b'\t', b';', b'|'];

fn words(line: &[u8]) -> impl Iterator<Item = Cow<'_, str>> {
    line.split(|byte| DELIMITERS.contains(byte)).take(10_000).map(decode)
}

/// Whether a line names a column for each cell, as in `0,1,2` or `"V1","V2","V3"`.
pub(crate) fn numbers_the_cells(line: &[u8]) -> bool {
    // Our own list of constraints names cells too.
    words(line).nth(12).is_some()
        && !line.contains(&b'=')
        && !series(&Vec::from_iter(words(line))).is_empty()
}

pub(crate) fn is_known(line: &[u8]) -> bool {
    words(line).any(|word| names::promises_puzzle(&names::simplify(&word)))
        || numbers_the_cells(line)
}

/// Whether a line should replace the `earlier` one as what may be the header. Units, remarks or
/// empty rows may come between a header and its rows.
pub(crate) fn is_likelier_header(line: &[u8], earlier: Option<&[u8]>) -> bool {
    let (text, has_text) = (decode(line), line.iter().any(u8::is_ascii_alphanumeric));
    // `#` may be the name of the first column, and NumPy writes its header as a comment.
    match after_comment_mark(text.trim_start()) {
        Some(comment) if words(line).count() == 1 || comment.contains('=') => false,
        Some(comment) if comment.starts_with(' ') => is_known(line),
        _ => is_known(line) || has_text && !earlier.is_some_and(is_known),
    }
}

/// The names in a line that may head this row, without empty ones at its end.
pub(super) fn names(header: &[u8], delimiter: u8, row: &[Content<'_>]) -> Option<Vec<Vec<u8>>> {
    let mut names = Vec::from_iter(split_fields(header, delimiter).into_iter().map(Vec::from));
    let written = names.len();
    while names.pop_if(|name| name.trim_ascii().is_empty()).is_some() {}
    let is_empty = |at: usize| fields::text(row, at).trim().is_empty();
    let fits = match names.len() {
        0 => false,
        _ if header.starts_with(b"# ") => row.len() == written,
        // One name in a wider line is a title, unless the row is padded as well.
        1 => is_known(header) && (1..row.len()).all(is_empty) && (written > 1 || row.len() == 1),
        _ if is_known(header) => row.len() > 1,
        count => (count..=written + 1).contains(&row.len()),
    };
    // R writes row names below a header that has no field for them.
    if row.len() == written + 1 && !is_empty(written) && fields::text(row, 0).parse::<u32>().is_ok()
    {
        names.insert(0, Vec::new());
    }
    fits.then_some(names)
}

/// A column, and what the first row has in it.
pub(super) struct Sample<'a> {
    field: &'a Field,
    text: Cow<'a, str>,
    grid: Option<Parsed>,
}

impl<'a> Sample<'a> {
    pub(super) fn new(field: &'a Field, row: &'a [Content<'_>], around: &Settings) -> Self {
        Self { field, text: fields::text(row, field.at), grid: field.grid(row, None, around) }
    }

    fn draft(&self) -> Option<&Draft> {
        self.grid.as_ref()?.as_ref().ok()
    }

    fn is_full(&self) -> bool {
        self.draft().is_some_and(Draft::is_full)
    }

    /// A damaged grid counts as a classic one.
    fn cell_count(&self) -> usize {
        let is_long = self.text.len() > WIDEST_ROW || rounded_number(&self.text).is_some();
        let was_grid = self.grid.is_some() && is_long || self.field.series.is_some();
        self.draft().map_or(if was_grid { 81 } else { 0 }, |draft| draft.cells.len())
    }
}

/// The index of the puzzle's column under a header. `row` is the first row's text.
pub(super) fn named_puzzle(samples: &[Sample<'_>], row: &str) -> Option<usize> {
    let all = || samples.iter().enumerate();
    let grids = || all().filter(|(_, it)| it.grid.is_some() || it.field.series.is_some());
    if samples[0].field.series.is_none()
        && samples[1..].iter().all(|it| it.field.name.is_empty() && it.text.is_empty())
    {
        // A lone name is as likely the title of a large grid, whose rows look like small puzzles.
        let is_whole = |it: &Draft| {
            it.cells.len() > WIDEST_ROW || !it.settings.is_empty() || has_repeats(&it.cells)
        };
        return (row.contains("# unreadable") || samples[0].draft().is_some_and(is_whole))
            .then_some(0);
    }
    let rank =
        |it: &Sample<'_>| if let Role::Puzzle { rank } = it.field.role { Some(rank) } else { None };
    let ranked = grids().filter_map(|(at, it)| Some((rank(it)?, at))).min();
    let unnamed = grids().filter(|(_, it)| it.field.role == Role::Other).rev();
    let unnamed = unnamed.max_by_key(|(_, it)| (it.cell_count(), !it.is_full()));
    match (ranked, unnamed, all().position(|(_, it)| names::promises_puzzle(&it.field.simple))) {
        (Some((_, at)), ..) | (_, Some((at, _)), None) => Some(at),
        (_, Some((at, sample)), _) if !sample.is_full() => Some(at),
        // The first row may be a bad one, but a row of cells shows that the header was a title.
        (.., Some(at)) => (!readings(row)
            .iter()
            .any(|it| (4..=WIDEST_ROW).contains(&it.width()) && it.strays == 0))
        .then_some(at),
        _ => grids().next().map(|(at, _)| unless_damaged(samples, at)),
    }
}

/// Without a header, only a field that is nothing but a large grid shows a data set.
pub(super) fn unnamed_puzzle(samples: &[Sample<'_>]) -> Option<usize> {
    let grids = samples.iter().enumerate().filter(|(_, it)| it.cell_count() > WIDEST_ROW);
    let (at, found) = grids.min_by_key(|(_, it)| it.is_full())?;
    let is_bare = found.text.trim().chars().count() == found.cell_count()
        || rounded_number(&found.text).is_some();
    let is_other_text = |it: &Sample<'_>| {
        it.text.trim_start().starts_with(['[', '(', '{', '/'])
            || it.grid.is_none() && Settings::extract(&it.text).0.is_some()
    };
    let filled = samples.iter().filter(|it| !it.text.trim().is_empty()).count();
    (filled > 1 && is_bare && !samples.iter().any(is_other_text))
        .then(|| unless_damaged(samples, at))
}

/// A full grid is the record only if nothing is left of a puzzle beside it.
fn unless_damaged(samples: &[Sample<'_>], at: usize) -> usize {
    let damaged =
        samples.iter().position(|it| it.grid.is_none() && damage::has_damaged_puzzle(&it.text));
    damaged.filter(|_| samples[at].is_full()).unwrap_or(at)
}

/// A column that holds the solution without being named for it. Under a header, it must agree with
/// the puzzle. Without one, it may be damaged.
pub(super) fn unnamed_solution(
    samples: &[Sample<'_>],
    puzzle: usize,
    has_header: bool,
) -> Option<usize> {
    let is_solution = |it: &Sample<'_>| match (samples[puzzle].draft(), it.draft()) {
        (Some(puzzle), Some(full)) if has_header => puzzle.is_completed_by(full),
        (_, draft) => {
            !has_header
                && it.cell_count() > WIDEST_ROW
                && draft.map_or(!it.text.contains(".."), Draft::is_full)
        }
    };
    let is_named = samples.iter().any(|it| it.field.role == Role::Solution && it.grid.is_some());
    (0..samples.len()).find(|&at| !is_named && at != puzzle && is_solution(&samples[at]))
}
