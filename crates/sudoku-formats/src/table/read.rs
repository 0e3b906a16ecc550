use std::collections::VecDeque;
use std::io::Read;
use std::{fmt, mem};

use sudoku_grid::Variants;

use super::Table;
use super::layout::{self, Item, Row};
use crate::fault::Fault;
use crate::limits::TABLE_CELLS;
use crate::read::json::{self, Extent, Value};
use crate::read::normal::normalize;
use crate::read::{Input, NextLine, decode, names};
use crate::{Error, ReadOptions, Reader, Record, Unreadable};

/// Reads [`Table`]s: rows of numbers or labels, CSV, JSON, whole tables on one line, and the full
/// grids of any puzzle file.
///
/// An empty line ends a table. A header and a column of row labels are left out. Labels become the
/// values from 1 up, in sorted order.
///
/// ```
/// use sudoku_formats::TableReader;
///
/// let file = "Lo Shu\n4 9 2\n3 5 7\n8 1 6\n\n1 2 3\n2 3\n3 1 2\n";
/// let mut tables = TableReader::new(file.as_bytes());
/// assert_eq!(tables.next().unwrap()?.values(), [4, 9, 2, 3, 5, 7, 8, 1, 6]);
///
/// let ragged = tables.next().unwrap().unwrap_err();
/// assert_eq!(ragged.line(), Some(7));
/// assert_eq!(ragged.to_string(), "row 2 has 2 cells, but the others have 3");
/// # Ok::<(), sudoku_formats::Error>(())
/// ```
pub struct TableReader<R> {
    source: Source<R>,
    gatherer: Gatherer,
}

enum Source<R> {
    Tables(Input<R>),
    Puzzles(Box<Reader<R>>),
    Ended,
}

impl<R: Read> TableReader<R> {
    /// A reader that has read nothing yet.
    pub fn new(source: R) -> Self {
        Self { source: Source::Tables(Input::new(source)), gatherer: Gatherer::default() }
    }

    /// Reads one line or JSON record.
    fn step(&mut self, mut input: Input<R>) -> Result<Source<R>, Error> {
        let (gatherer, window) = (&mut self.gatherer, &mut input.window);
        let line = window.line();
        let (text, total) = match window.next_line() {
            NextLine::Whole { text, total } => (text, total),
            NextLine::TooLong => return Err(Error::TooLong { line }),
            NextLine::Missing if window.has_ended() => {
                gatherer.end_table();
                return Ok(Source::Ended);
            }
            NextLine::Missing => return Ok(input.fill().map(|()| Source::Tables(input))?),
        };
        let (rest, text) = (window.rest(), &window.rest()[..text]);
        if text.contains(&0) {
            return Err(Error::NoPuzzles {
                line: None,
                reason: "this is a binary file, not text".into(),
            });
        }
        if gatherer.rows.is_empty() && matches!(text.trim_ascii_start().first(), Some(b'{' | b'['))
        {
            let start = rest.len() - rest.trim_ascii_start().len();
            match json::extent(&rest[start..], window.has_ended(), true) {
                Extent::Bytes(length)
                    if gatherer.read_json(line, &decode(&rest[start..][..length])) =>
                {
                    window.consume(start + length);
                    return Ok(Source::Tables(input));
                }
                Extent::Bytes(_) => {}
                Extent::TooLong => return Err(Error::TooLong { line }),
                Extent::TooDeep => return Err(Error::TooDeep { line }),
                Extent::Unfinished => return Ok(input.fill().map(|()| Source::Tables(input))?),
            }
        }
        if !gatherer.read_line(line, &decode(text))? {
            let options = ReadOptions::new();
            return Ok(Source::Puzzles(Box::new(Reader::resume(input, &options))));
        }
        window.consume_lines(total, 1);
        Ok(Source::Tables(input))
    }
}

impl<R: Read> Iterator for TableReader<R> {
    type Item = Result<Table, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.gatherer.done.is_empty() {
            match mem::replace(&mut self.source, Source::Ended) {
                Source::Tables(input) => match self.step(input) {
                    Ok(source) => self.source = source,
                    Err(error) => return Some(Err(error)),
                },
                Source::Puzzles(mut reader) => {
                    let record = reader.next()?;
                    self.source = Source::Puzzles(reader);
                    return Some(record.and_then(|record| Ok(full_grid(&record, record.line())?)));
                }
                Source::Ended => return None,
            }
        }
        Some(self.gatherer.done.pop_front()?.map_err(Error::from))
    }
}

impl<R> fmt::Debug for TableReader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TableReader").finish_non_exhaustive()
    }
}

/// The givens of a record if they are a full grid, or else its solution.
fn full_grid(record: &Record, line: u64) -> Item {
    let givens = record.puzzle().givens();
    let grid = record.solution().filter(|_| !givens.is_full()).unwrap_or(givens);
    match grid.size().cells().find(|&cell| grid.get(cell).is_none()) {
        None => Ok(Table { line, ..Table::from(grid) }),
        Some(cell) => {
            let fault = Fault::BlankInTable { row: cell.row(), column: cell.column() };
            Err(Unreadable::new(line, fault, givens.to_string()))
        }
    }
}

/// Adds the grids of a text that only the puzzle reader understands, and says if there were any.
fn read_as_puzzles(done: &mut VecDeque<Item>, line: u64, text: &str) -> bool {
    // Only the cells matter here, so any size will do; but stated boxes exclude Latin rules.
    let read = |options| Reader::new(text.as_bytes(), &options).collect::<Result<Vec<_>, _>>();
    let records =
        read(ReadOptions::new()).or_else(|_| read(ReadOptions::new().variants(Variants::LATIN)));
    let records = records.unwrap_or_default();
    done.extend(records.iter().map(|record| full_grid(record, line + record.line() - 1)));
    !records.is_empty()
}

/// Collects rows until it is clear which tables they make.
#[derive(Default)]
struct Gatherer {
    rows: Vec<Row>,
    cell_count: usize,
    is_after_gap: bool,
    done: VecDeque<Item>,
}

impl Gatherer {
    /// Takes a line, unless it starts a file that is made for puzzles.
    fn read_line(&mut self, line: u64, text: &str) -> Result<bool, Error> {
        let normal = normalize(text, &[]);
        let trimmed = normal.trim();
        if let Some(comment) = trimmed.strip_prefix(['#', '%']) {
            self.end_paragraph();
            if let Some(placeholder) = Unreadable::from_placeholder(line, comment) {
                self.end_table();
                self.done.push_back(Err(placeholder));
            }
        } else if trimmed.chars().all(|c| " \t,;".contains(c)) {
            self.end_paragraph();
        } else if trimmed.chars().all(|c| " -=+*|:[]{},;".contains(c)) {
            // A rule.
        } else if let Some((cells, columns)) = text.rsplit_once("\tcolumns=") {
            self.end_table();
            self.done.push_back(Row::new(line, cells).fold(columns.trim().parse().unwrap_or(0)));
        } else {
            let row = Row::new(line, text);
            let is_data_set = row.cells.len() > 1
                && row.cells.iter().any(|name| names::promises_puzzle(&names::simplify(name)))
                && text.contains([',', ';']);
            if self.rows.is_empty() && (trimmed.starts_with('<') || is_data_set) {
                return Ok(false);
            }
            let has_fields = text.contains("=")
                || text.split([' ', '\t', ',', ':']).any(|word| word.len() > 64)
                || text.contains(':') && !text.contains(' ');
            let mut grids = VecDeque::new();
            if has_fields && read_as_puzzles(&mut grids, line, text) {
                self.end_table();
                self.done.extend(grids);
            } else {
                self.push(row)?;
            }
        }
        Ok(true)
    }

    fn push(&mut self, mut row: Row) -> Result<(), Error> {
        // The header of the next table.
        if self.rows.len() > 1
            && self.rows[0].cells == row.cells
            && layout::is_header(&row, &self.rows[1..])
        {
            self.end_table();
        }
        if self.rows.is_empty() && row.cells.len() > 4 && row.has_repeats() && row.folds_evenly() {
            self.done.extend(row.folded_side().map(|side| row.fold(side)));
            return Ok(());
        }
        self.cell_count += row.cells.len().max(8);
        if self.cell_count > TABLE_CELLS {
            let fault = Fault::TableTooLarge;
            return Err(Error::NoPuzzles { line: Some(row.line), reason: fault.to_string() });
        }
        row.follows_gap = mem::take(&mut self.is_after_gap);
        let is_long_list = row.folded_side().is_some() && self.rows.len() > 2 * row.cells.len();
        self.rows.push(row);
        if is_long_list && are_whole_tables(&self.rows) {
            self.end_table();
        }
        Ok(())
    }

    /// An empty line ends a table, unless what is there may be the first bands of a square.
    fn end_paragraph(&mut self) {
        let Some(last) = self.rows.last() else { return };
        let (count, width) = (self.rows.len(), last.cells.len());
        let band =
            self.rows.iter().skip(1).position(|row| row.follows_gap).map_or(count, |at| at + 1);
        let is_short = count < width && width.is_multiple_of(band) && count.is_multiple_of(band);
        if is_short && !(last.folds_evenly() && width > 4) || count == 1 {
            self.is_after_gap = true;
        } else {
            self.end_table();
        }
    }

    fn end_table(&mut self) {
        let rows = mem::take(&mut self.rows);
        (self.cell_count, self.is_after_gap) = (0, false);
        let titles =
            (0..rows.len()).take_while(|&at| layout::is_header(&rows[at], &rows[at + 1..]));
        let rows = &rows[titles.count()..];
        let is_square = rows.iter().all(|row| row.cells.len() == rows.len());
        for part in rows.chunk_by(|_, below| is_square || !below.follows_gap) {
            if are_whole_tables(part) {
                self.done.extend(part.iter().map(|row| row.fold(row.cells.len().isqrt())));
            } else {
                self.done.push_back(layout::from_rows(part));
            }
        }
    }

    /// Takes a JSON record, unless it is a list that is better read as rows.
    fn read_json(&mut self, line: u64, text: &str) -> bool {
        let refuse = |fault| Unreadable::new(line, fault, text);
        let value = match Value::parse(text) {
            Ok(value) => value,
            Err(error) if text.starts_with("{\"") => {
                self.done.push_back(Err(refuse(json::describe(&error).0)));
                return true;
            }
            Err(_) => return false,
        };
        let elements = value.elements().unwrap_or_default();
        if elements.first().is_some_and(|first| first.scalar().is_some()) {
            return read_as_puzzles(
                &mut self.done,
                line,
                if elements.len() > 64 || elements[0].text().len() > 64 { text } else { "" },
            );
        }
        let is_list = elements.iter().any(|element| {
            element.text().starts_with('{')
                || element
                    .elements()
                    .is_some_and(|inner| inner.iter().any(|cell| cell.scalar().is_none()))
        });
        for value in if is_list { elements } else { vec![value] } {
            match json_table(line, value) {
                Some(table) => self.done.push_back(table.map_err(refuse)),
                None if read_as_puzzles(&mut self.done, line, value.text()) => {}
                None => self.done.push_back(Err(refuse(Fault::EmptyRecord))),
            }
        }
        true
    }
}

/// Whether each line is a square by itself, rather than a row of one table.
fn are_whole_tables(rows: &[Row]) -> bool {
    let even = rows
        .iter()
        .filter(|row| {
            row.folds_evenly() && row.cells.len() > 4 || row.has_repeats() && row.folds_evenly()
        })
        .count();
    rows.iter().all(|row| row.folded_side().is_some())
        && (rows.len() == 1
            || 2 * even > rows.len()
            || rows.len() > 2 * rows[0].cells.len() && rows.iter().all(Row::has_repeats))
}

/// A list of rows, or a record with `cells`.
fn json_table(line: u64, value: Value<'_>) -> Option<Result<Table, Fault>> {
    let members = value.members().unwrap_or_default();
    let member = |keys: &[&str]| {
        members.iter().find(|(name, _)| keys.contains(&name.as_str())).map(|member| member.1)
    };
    let scalars = |list: &[Value<'_>]| {
        list.iter().map(|cell| cell.scalar().map(Into::into)).collect::<Option<Vec<String>>>()
    };
    let list =
        member(&["cells", "square", "table", "design", "grid"]).unwrap_or(value).elements()?;

    let (columns, cells) = match scalars(&list) {
        Some(cells) => (
            member(&["size"])
                .and_then(|size| size.text().parse().ok())
                .unwrap_or(cells.len().isqrt()),
            cells,
        ),
        None => {
            let rows: Vec<Vec<String>> =
                list.iter().map(|row| scalars(&row.elements()?)).collect::<Option<_>>()?;
            let expected = rows[0].len();
            if let Some(at) = rows.iter().position(|row| row.len() != expected) {
                return Some(Err(Fault::RaggedRow {
                    row: at + 1,
                    found: rows[at].len(),
                    expected,
                }));
            }
            (expected, rows.concat())
        }
    };
    let labels = member(&["labels"]).and_then(|labels| scalars(&labels.elements()?));
    Some(layout::table(line, columns, &cells).map(|table| match labels {
        Some(labels) if table.labels.is_empty() => table.labelled(labels),
        _ => table,
    }))
}
