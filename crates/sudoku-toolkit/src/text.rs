//! Puzzles from text, and to text.

use std::io::{Read, Write};
use std::num::NonZeroUsize;

use sudoku_formats::Writer;
use sudoku_formats::{Format, ReadOptions, Reader, Record, Report, Unreadable, WriteOptions};
use sudoku_grid::Grid;

use crate::error::Error;
use crate::puzzle_ref::PuzzleRef;

/// Finds the puzzles in a text of any format. It is an error if none can be read.
///
/// ```
/// use sudoku_toolkit::{ReadOptions, read};
///
/// let reading = read("1..43..2.1..43..\n1..4.4....4.4..1\n", &ReadOptions::new())?;
/// assert_eq!(reading.puzzles().len(), 2);
/// # Ok::<(), sudoku_toolkit::Error>(())
/// ```
///
/// For a file that is too large to hold, use [`sudoku_formats::Reader`].
pub fn read(text: impl AsRef<[u8]>, options: &ReadOptions) -> Result<Reading, Error> {
    read_up_to(text, options, NonZeroUsize::MAX)
}

/// Unstable, for this project's bindings: as [`read`], but stops after this many puzzles.
#[doc(hidden)]
pub fn read_up_to(
    text: impl AsRef<[u8]>,
    options: &ReadOptions,
    limit: NonZeroUsize,
) -> Result<Reading, Error> {
    let (mut puzzles, mut unreadable) = (Vec::new(), Vec::new());
    let mut records = records_in(text.as_ref(), options)?;
    while puzzles.len() < limit.get()
        && let Some(record) = records.next()
    {
        match record {
            Ok(record) => puzzles.push(record),
            Err(sudoku_formats::Error::Unreadable(record)) => unreadable.push(record),
            Err(error) => return Err(error.into()),
        }
    }
    if puzzles.is_empty() {
        let first = unreadable.into_iter().next().map(sudoku_formats::Error::from);
        return Err(first.map_or(Error::NoPuzzle, Error::from));
    }
    Ok(Reading { puzzles, unreadable })
}

/// Reads a text that holds one puzzle and no other record.
pub fn read_one(text: impl AsRef<[u8]>, options: &ReadOptions) -> Result<Record, Error> {
    let mut records = records_in(text.as_ref(), options)?;
    let first = records.next().ok_or(Error::NoPuzzle)??;
    records.next().transpose()?.map_or(Ok(first), |_| Err(Error::SeveralPuzzles))
}

fn records_in<'a>(
    text: &'a [u8],
    options: &ReadOptions,
) -> Result<Reader<impl Read + use<'a>>, Error> {
    #[cfg(feature = "gzip")]
    let text = crate::gzip::Decoder::new(text).map_err(sudoku_formats::Error::from)?;
    Ok(Reader::new(text, options))
}

/// Reads a pattern of clues, as a grid whose filled cells are the clues. The text is any puzzle, or
/// has an `x` for each clue and a `.` for each blank.
pub fn read_mask(text: impl AsRef<[u8]>, options: &ReadOptions) -> Result<Grid, Error> {
    let (mut text, is_cross) =
        (text.as_ref().to_vec(), |byte: &u8| byte.eq_ignore_ascii_case(&b'x'));
    let is_filled = |byte: &u8| byte.is_ascii_alphanumeric() && !is_cross(byte) && *byte != b'0';
    let mut options = options.clone();
    // Beside digits, an `x` is a blank.
    let lines = text.split(|&byte| byte == b'\n');
    if !lines.filter(|line| !line.starts_with(b"#")).flatten().any(is_filled) {
        text.iter_mut().filter(|byte| is_cross(byte)).for_each(|byte| *byte = b'1');
        options = ReadOptions::new();
    }
    Ok(read_one(text, &options)?.puzzle().givens().clone())
}

/// The answer of [`read`].
#[derive(Clone, Debug)]
pub struct Reading {
    puzzles: Vec<Record>,
    unreadable: Vec<Unreadable>,
}

impl Reading {
    /// The puzzles, in order. There is at least one.
    pub fn puzzles(&self) -> &[Record] {
        &self.puzzles
    }

    /// The same, by value.
    pub fn into_puzzles(self) -> Vec<Record> {
        self.puzzles
    }

    /// The records between them that could not be read.
    pub fn unreadable(&self) -> &[Unreadable] {
        &self.unreadable
    }
}

/// Writes a puzzle as a whole file of some format. JSON also gets the solution that came with it.
///
/// ```
/// use sudoku_toolkit::{Format, Puzzle, WriteOptions, write};
///
/// let puzzle: Puzzle = "1..43..2.1..43..".parse()?;
/// assert_eq!(write(&puzzle, &WriteOptions::new(Format::Csv))?, "puzzle\n1..43..2.1..43..\n");
/// # Ok::<(), sudoku_toolkit::Error>(())
/// ```
pub fn write<'a>(
    puzzle: impl Into<PuzzleRef<'a>>,
    options: &WriteOptions,
) -> Result<String, Error> {
    let mut writer = Writer::new(Vec::new(), options);
    write_record(puzzle.into(), options.format(), &mut writer)?;
    Ok(String::from_utf8_lossy(&writer.finish()?).into_owned())
}

pub(crate) fn write_record(
    puzzle: PuzzleRef<'_>,
    format: Format,
    writer: &mut Writer<impl Write>,
) -> Result<(), Error> {
    let report = puzzle.record.map_or_else(|| Report::new(puzzle.puzzle()), Report::of);
    let mut report = report.symbols(puzzle.symbols());
    let has_room = matches!(format, Format::Json | Format::FPuzzles | Format::SudokuPad);
    if let Some(solution) = puzzle.readable_solution().filter(|_| has_room) {
        report = report.detail("solution", solution);
    }
    Ok(writer.write(&report)?)
}
