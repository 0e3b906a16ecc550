//! Data sets in CSV: a puzzle in each row, among other columns.

mod columns;
mod fields;

use std::borrow::Cow;
use std::iter;
use std::sync::Arc;

pub(crate) use self::columns::Columns;
pub(super) use self::columns::{names_a_puzzle, numbers_the_cells};
pub(crate) use self::fields::split_fields;
pub(crate) use self::fields::{Extent, extent};
use super::clean::CELLS;
use super::collector::{Collector, Origin};
use super::draft::Draft;
use super::line::WIDEST_ROW;
use super::text::prose;
use super::{NextLine, Parser, Step, Window, damage, decode, line, names};
use crate::fault::Fault;
use crate::record::Original;
use crate::settings::Settings;
use crate::{Error, Unreadable};

/// In order of preference.
const DELIMITERS: [u8; 4] = [b',', b'\t', b';', b'|'];

/// A row as it was written.
#[derive(Clone, Debug)]
pub(crate) struct CsvRow {
    pub(crate) columns: Arc<Columns>,
    pub(crate) text: Box<[u8]>,
}

impl CsvRow {
    pub(crate) fn fields(&self) -> Vec<Cow<'_, [u8]>> {
        split_fields(&self.text, self.columns.shape.delimiter)
    }
}

pub(super) struct Csv(Arc<Columns>);

impl Csv {
    /// Takes over if the window starts with the first row of a data set.
    pub(super) fn sniff(header: Option<&[u8]>, window: &Window, out: &Collector) -> Option<Step> {
        let (line, _) = window.line_at(0)?;
        let line = &window.rest()[..line];
        let count = |text: &[u8], delimiter: u8| memchr::memchr_iter(delimiter, text).count();
        // The header's commonest delimiter comes first.
        let rank = |&delimiter: &u8| count(header.unwrap_or(b""), delimiter);
        let likeliest = DELIMITERS.into_iter().rev().max_by_key(rank)?;
        let others = DELIMITERS.into_iter().filter(|&other| other != likeliest);
        for delimiter in iter::once(likeliest).chain(others) {
            let header =
                header.filter(|header| count(header, delimiter) > 0 || delimiter == likeliest);
            if header.is_none() && count(line, delimiter) == 0 {
                continue;
            }
            let first_row = match extent(window, delimiter) {
                Extent::Row { text, .. } => &window.rest()[..text],
                Extent::Unfinished if count(header.unwrap_or(line), delimiter) > 0 => {
                    return Some(Step::Hungry);
                }
                _ => continue,
            };
            if let Some(columns) = Columns::find(header, first_row, delimiter, out.settings()) {
                let columns = columns.under(out.stated(), out.settings());
                return Some(Step::HandOver(Parser::Csv(Self(Arc::new(columns)))));
            }
        }
        None
    }

    pub(super) fn step(&mut self, window: &mut Window, out: &mut Collector) -> Result<Step, Error> {
        let Self(columns) = self;
        let (first_line, total) = match window.next_line() {
            NextLine::Whole { text, total } => (text, total),
            NextLine::TooLong => return out.refuse_long_line(window).map(|()| Step::Advanced),
            NextLine::Missing => return Ok(Step::Hungry),
        };
        let shape = columns.shape;
        if columns.settings.is_empty()
            && columns.span == 1
            && out.take_clean_lines(window, Some(columns), |rest| shape.row(rest, &columns.rivals))
        {
            return Ok(Step::Advanced);
        }
        let line = &window.rest()[..first_line];
        if let Some(settings) = prose::comment(decode(line).trim()).and_then(Settings::alone) {
            out.state(settings, window.line(), line);
            *columns = Arc::new(Columns::clone(columns).under(out.stated(), out.settings()));
            window.consume_lines(total, 1);
            return Ok(Step::Advanced);
        }
        let (text, total, is_broken) = match extent(window, shape.delimiter) {
            Extent::Row { text, total } => (text, total, false),
            Extent::OpenQuote => (first_line, total, true),
            Extent::Unfinished => return Ok(Step::Hungry),
        };
        let text = &window.rest()[..text];
        let row = CsvRow { columns: Arc::clone(columns), text: text.into() };
        let origin = Origin { line: window.line(), text, original: Original::Csv(row) };
        if is_broken {
            out.add(Err(Fault::OpenQuote), origin);
        } else {
            self.read_row(origin, out);
        }
        window.consume(total - 1);
        window.consume_lines(1, 1);
        Ok(Step::Advanced)
    }

    fn read_row(&self, origin: Origin<'_>, out: &mut Collector) {
        let Self(columns) = self;
        let fields = split_fields(origin.text, columns.shape.delimiter);
        let fields: Vec<Cow<'_, str>> = fields.iter().map(|field| decode(field)).collect();
        let cell = columns.grid_text(&fields, columns.shape.puzzle);
        let text = decode(origin.text);
        let comment = cell.strip_prefix('#').or(text.strip_prefix('#'));
        if let Some(mut placeholder) =
            comment.and_then(|text| Unreadable::from_placeholder(origin.line, text))
        {
            placeholder.csv_row = origin.refuse(Fault::NotAPuzzle).csv_row;
            return out.push_placeholder(placeholder);
        }
        match self.draft(&fields, out.settings()) {
            _ if origin.text.starts_with(b"# ") => {}
            Err(_) if self.is_not_data(origin.text, &fields, &cell) => {}
            draft => out.add(draft, origin),
        }
    }

    /// Whether a row without a puzzle is a comment, a rule, a remark or the header again.
    fn is_not_data(&self, row: &[u8], fields: &[Cow<'_, str>], cell: &str) -> bool {
        let name = names::simplify(cell);
        let is_name = names::promises_puzzle(&name) || names::is_solution(&name);
        let filled: Vec<_> = fields.iter().filter(|field| !field.trim().is_empty()).collect();
        let is_remark = row.starts_with(b"#")
            || matches!(filled[..], [only] if only.contains(' ') && prose::is_remark(only));
        is_remark && !fields.iter().any(|field| damage::may_be_remains(field))
            || !decode(row).contains(|c: char| c.is_alphanumeric() || c == '.')
            || row == self.0.header_line.trim_ascii_end()
            || is_name && !damage::may_be_remains(&decode(row))
    }

    fn draft(&self, fields: &[Cow<'_, str>], general: &Settings) -> Result<Draft, Fault> {
        let Self(columns) = self;
        let shape = columns.shape;
        let field = |column: usize| fields.get(column).map_or("", |field| field);
        let found =
            fields.iter().rposition(|field| !field.trim().is_empty()).map_or(0, |last| last + 1);
        // A stray delimiter may have pushed another grid into the puzzle's column.
        if found > shape.fields && shape.puzzle > 0 && !columns.header_line.is_empty() {
            return Err(Fault::FieldCount { found, expected: shape.fields });
        }
        let mut own = Settings::default();
        for &(name, column) in
            columns.settings.iter().filter(|(_, column)| !field(*column).is_empty())
        {
            own.set(name, field(column).trim().trim_start_matches('\''))?;
        }
        let settings = own.clone().or(general)?;

        let cell = &*columns.grid_text(fields, shape.puzzle);
        let empty = || Fault::EmptyColumn(decode(&columns.names[shape.puzzle]).into_owned());
        let mut draft = line::in_field(cell, &settings).ok_or_else(empty)??.under(&own)?;
        if let Some(stated) = shape.solution.map(|at| columns.grid_text(fields, at)).as_deref() {
            if is_rounded(stated) && is_rounded(cell) {
                return Err(Fault::Spreadsheet(format!("{}…", &cell.trim()[..20])));
            }
            let settings = draft.settings.clone().or(&settings)?;
            draft.solution = line::solution_in_field(stated, &settings);
        }
        match self.second_puzzle(fields, &draft, &settings) {
            Some(at) if at < shape.fields && !columns.header_line.is_empty() => {
                Err(Fault::SecondPuzzle(decode(&columns.names[at]).into_owned()))
            }
            Some(_) => Err(Fault::SeveralPuzzles),
            None => Ok(draft),
        }
    }

    /// The column of a further puzzle, which the row's one record would lose.
    fn second_puzzle(
        &self,
        fields: &[Cow<'_, str>],
        first: &Draft,
        settings: &Settings,
    ) -> Option<usize> {
        let Self(columns) = self;
        let is_short = fields.get(columns.shape.puzzle)?.len() < CELLS;
        let is_puzzle = |field: &str| {
            let is_long = field.chars().count() > WIDEST_ROW;
            let is_no_id = is_long || line::is_dotted(field.as_bytes());
            match (is_no_id || is_short).then(|| line::in_field(field, settings)).flatten() {
                Some(Ok(other)) => {
                    let is_stage = columns.is_promised && first.is_same_game(&other);
                    let is_grid = is_no_id || other.cells.len() == first.cells.len();
                    is_grid && !other.is_full() && !is_stage
                }
                // A damaged solution has no blanks.
                Some(Err(_)) => is_long && field.matches(['.', '0']).count() > 9,
                None => false,
            }
        };
        let is_rival = |at: usize| {
            columns.rivals.get(at).is_none_or(|&is_rival| is_rival)
                && columns.settings.iter().all(|&(_, column)| column != at)
        };
        (0..fields.len()).find(|&at| columns.span == 1 && is_rival(at) && is_puzzle(&fields[at]))
    }
}

/// Whether these are the 15 to 17 digits that a spreadsheet keeps of a number, and then zeros.
fn is_rounded(cell: &str) -> bool {
    let cell = cell.trim();
    cell.len() > 60
        && cell.bytes().all(|byte| byte.is_ascii_digit())
        && (1..=17).contains(&cell.trim_end_matches('0').len())
}
