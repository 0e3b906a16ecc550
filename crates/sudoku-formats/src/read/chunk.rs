use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use sudoku_grid::{Grid, Puzzle, Rules, Size, Symbols};

use super::clean::{self, CELLS, CleanLine};
use crate::record::{Original, Record};
use crate::syntax::csv::{CsvRow, Heading};
use crate::unreadable::Unreadable;

/// How many records that are not clean make a chunk. Clean ones are bounded by the size of a read.
const MOST_PARTS: usize = 1024;

/// Unstable, for this project's pipeline: a run of records from `Reader::read_chunk`.
///
/// A *clean* puzzle is a classic 9x9 one that was written as 81 digits and dots on a line or in a
/// CSV row. These lie side by side in one buffer, ready for a solver, and are known by their index
/// there. Other records keep their places among them.
///
/// The methods that take an index panic unless it is below [`clean_len`](Self::clean_len).
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct Chunk {
    parts: Vec<Part>,
    len: usize,
    /// How many records the caller asked for.
    wanted: usize,
    clean_lines: Vec<u8>,
    places: Vec<Place>,
    /// The input that the clean puzzles came from.
    source: Vec<u8>,
    /// What its rows share, if it is CSV.
    heading: Option<Arc<Heading>>,
}

#[derive(Clone, Debug)]
enum Part {
    Clean(Range<usize>),
    Record(Record),
    Unreadable(Unreadable),
}

/// Where a clean puzzle's line lies in the source.
#[derive(Clone, Debug)]
struct Place {
    number: u64,
    start: usize,
    line: CleanLine,
}

/// Unstable, for this project's pipeline: a part of a [`Chunk`].
#[doc(hidden)]
#[derive(Clone, Debug)]
pub enum Entry<'a> {
    /// The clean puzzles with these indices.
    Clean(Range<usize>),
    /// Any other puzzle.
    Record(&'a Record),
    /// A record that could not be read.
    Unreadable(&'a Unreadable),
}

impl Chunk {
    /// The bytes that each puzzle takes in [`clean_lines`](Self::clean_lines).
    pub const STRIDE: usize = CELLS + 1;

    /// The number of records of every kind.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no record.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The number of clean puzzles.
    pub fn clean_len(&self) -> usize {
        self.places.len()
    }

    /// Whether the clean puzzles are rows of a data set, whose columns CSV would keep.
    pub fn has_columns(&self) -> bool {
        self.heading.is_some()
    }

    /// Everything, in the order of the input.
    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        self.parts.iter().map(|part| match part {
            Part::Clean(indices) => Entry::Clean(indices.clone()),
            Part::Record(record) => Entry::Record(record),
            Part::Unreadable(unreadable) => Entry::Unreadable(unreadable),
        })
    }

    /// Every clean puzzle, as 81 bytes of `.` and `1` to `9`, and a line feed.
    pub fn clean_lines(&self) -> &[u8] {
        &self.clean_lines
    }

    /// The same, to be solved in place. That changes nothing else in the chunk.
    pub fn clean_lines_mut(&mut self) -> &mut [u8] {
        &mut self.clean_lines
    }

    /// Moves the clean lines to the end of some text, without a copy if that is empty.
    pub fn move_clean_lines(&mut self, to: &mut Vec<u8>) {
        if to.is_empty() {
            std::mem::swap(to, &mut self.clean_lines);
        }
        to.append(&mut self.clean_lines);
    }

    /// The cells of a clean puzzle as they were read, with `.` for a blank.
    #[inline]
    pub fn givens(&self, index: usize) -> [u8; 81] {
        clean::with_dots(self.cells_at(index, self.places[index].line.puzzle))
    }

    /// The solution that is stated beside a clean puzzle, in the digits `1` to `9`.
    #[inline]
    pub fn solution(&self, index: usize) -> Option<&[u8; 81]> {
        Some(self.cells_at(index, self.places[index].line.solution?))
    }

    /// The line of a clean puzzle, from 1.
    #[inline]
    pub fn line(&self, index: usize) -> u64 {
        self.places[index].number
    }

    /// The whole line of a clean puzzle, without its line end.
    #[inline]
    pub fn text(&self, index: usize) -> &[u8] {
        let Place { start, line, .. } = &self.places[index];
        &self.source[*start..][..line.text.into()]
    }

    /// A clean puzzle as a record of its own.
    pub fn record(&self, index: usize) -> Record {
        let text = self.text(index).into();
        let original = match &self.heading {
            Some(heading) => Original::Csv(CsvRow { heading: Arc::clone(heading), text }),
            None => Original::Text(text),
        };
        let puzzle = classic_puzzle(self.cells_at(index, self.places[index].line.puzzle));
        let solution = self.solution(index).map(grid);
        Record {
            line: self.line(index),
            original,
            ..Record::new(puzzle, Symbols::standard(), solution)
        }
    }

    #[inline]
    fn cells_at(&self, index: usize, offset: u16) -> &[u8; CELLS] {
        self.text(index)[offset.into()..].first_chunk().expect("a clean line holds its cells")
    }

    pub(super) fn clear(&mut self, wanted: usize) {
        self.parts.clear();
        self.clean_lines.clear();
        self.places.clear();
        self.source.clear();
        (self.len, self.wanted, self.heading) = (0, wanted.max(1), None);
    }

    pub(super) fn is_full(&self) -> bool {
        self.len >= self.wanted || self.parts.len() >= MOST_PARTS
    }

    pub(super) fn last_record(&self) -> Option<&Record> {
        if let Part::Record(record) = self.parts.last()? { Some(record) } else { None }
    }

    #[inline]
    pub(super) fn push(&mut self, item: Result<Record, Unreadable>) {
        self.parts.push(item.map_or_else(Part::Unreadable, Part::Record));
        self.len += 1;
    }

    /// Takes lines from the start of `input` for as long as `recognize` finds them clean. Returns
    /// how many bytes and lines that was.
    #[inline]
    pub(super) fn take_clean_lines(
        &mut self,
        input: &[u8],
        first_line: u64,
        heading: Option<&Arc<Heading>>,
        recognize: impl Fn(&[u8]) -> Option<CleanLine>,
    ) -> (usize, u64) {
        let (first, room) = (self.places.len(), self.wanted.saturating_sub(self.len).max(1));
        let bare =
            if heading.is_none() { self.take_bare_lines(input, first_line, room) } else { 0 };
        let (mut taken, mut number) = (bare * Self::STRIDE, first_line + bare as u64);
        while self.places.len() - first < room
            && let Some(line) = recognize(&input[taken..])
        {
            let cells = input[taken + usize::from(line.puzzle)..].first_chunk();
            self.clean_lines.extend(clean::with_dots(cells.expect("a clean line holds its cells")));
            self.clean_lines.push(b'\n');
            self.places.push(Place { number, start: self.source.len() + taken, line });
            (taken, number) = (taken + usize::from(line.total), number + 1);
        }
        if taken > 0 {
            self.source.extend_from_slice(&input[..taken]);
            self.heading = heading.cloned();
            self.len += self.places.len() - first;
            match self.parts.last_mut() {
                Some(Part::Clean(run)) => run.end = self.places.len(),
                _ => self.parts.push(Part::Clean(first..self.places.len())),
            }
        }
        (taken, number - first_line)
    }

    /// Most large files have only such lines, which are copied all at once. Returns how many
    /// it took.
    fn take_bare_lines(&mut self, input: &[u8], first_line: u64, room: usize) -> usize {
        let (lines, start) = (input.as_chunks().0, self.source.len());
        let lines = &lines[..clean::count_bare(&lines[..lines.len().min(room)])];
        self.clean_lines.extend(lines.as_flattened().iter().copied().map(clean::dot_for_zero));
        self.places.extend((0..lines.len()).map(|at| Place {
            number: first_line + at as u64,
            start: start + at * Self::STRIDE,
            line: CleanLine::BARE,
        }));
        lines.len()
    }

    pub(super) fn into_items(mut self) -> VecDeque<Result<Record, Unreadable>> {
        let mut items = VecDeque::with_capacity(self.len);
        for part in std::mem::take(&mut self.parts) {
            match part {
                Part::Clean(indices) => items.extend(indices.map(|index| Ok(self.record(index)))),
                Part::Record(record) => items.push_back(Ok(record)),
                Part::Unreadable(unreadable) => items.push_back(Err(unreadable)),
            }
        }
        items
    }
}

fn grid(cells: &[u8; CELLS]) -> Grid {
    let values = cells.iter().map(|cell| cell.saturating_sub(b'0'));
    Grid::of_size(Size::NINE, values.collect()).expect("the cells are clean")
}

pub(super) fn classic_puzzle(cells: &[u8; CELLS]) -> Puzzle {
    Puzzle::new(Rules::classic(), grid(cells)).expect("81 cells are a 9x9 grid")
}
