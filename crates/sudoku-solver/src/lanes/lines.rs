//! Batches that lie in a buffer of text, a puzzle every `stride` bytes.

use sudoku_grid::{Digit, Puzzle, Rules, Size};

use super::batch::{Batch, CELLS, Solution, Start};
use crate::{Count, Goal, Status};

/// Where the puzzles are, and which of them are yet to be answered.
pub(crate) struct Lines<T> {
    text: T,
    stride: usize,
    loaded: usize,
    /// Those before `loaded` that are to be loaded again.
    again: Vec<usize>,
    /// The puzzles that are left to another engine.
    given_up: Vec<usize>,
}

impl<T: AsRef<[u8]>> Lines<T> {
    #[track_caller]
    fn new(text: T, stride: usize) -> Self {
        assert!(stride >= CELLS, "a stride of {stride} is too short for {CELLS} cells");
        Self { text, stride, loaded: 0, again: Vec::new(), given_up: Vec::new() }
    }

    pub(crate) fn len(&self) -> usize {
        self.text.as_ref().len().checked_sub(CELLS).map_or(0, |rest| rest / self.stride + 1)
    }

    fn get(&self, index: usize) -> Option<&[u8; CELLS]> {
        self.text.as_ref().get(index * self.stride..)?.first_chunk()
    }

    /// Takes one of the puzzles that are left to another engine, with its index.
    pub(crate) fn pop_given_up(&mut self) -> Option<(usize, Puzzle)> {
        let index = self.given_up.pop()?;
        Some((index, self.puzzle(index)?))
    }

    pub(crate) fn puzzle(&self, index: usize) -> Option<Puzzle> {
        self.get(index).map(puzzle_of)
    }

    /// Offers the puzzles that were given up to the next engine.
    pub(crate) fn offer_again(&mut self) {
        self.again.append(&mut self.given_up);
    }

    fn next(&mut self) -> Option<Start<'_>> {
        let index = self.again.pop().unwrap_or(self.loaded);
        self.loaded = self.loaded.max(index + 1);
        Some(Start { index, cells: self.get(index)?, one: b'1', allowed: None, excluded: None })
    }
}

/// Overwrites each puzzle with its solution.
pub(crate) struct SolveLines<'a> {
    pub(crate) lines: Lines<&'a mut [u8]>,
    goal: Goal,
    statuses: &'a mut [Status],
}

impl<'a> SolveLines<'a> {
    #[track_caller]
    pub(crate) fn new(
        goal: Goal,
        text: &'a mut [u8],
        stride: usize,
        statuses: &'a mut Vec<Status>,
    ) -> Self {
        let lines = Lines::new(text, stride);
        statuses.clear();
        statuses.resize(lines.len(), Status::Stopped);
        Self { lines, goal, statuses }
    }

    /// A puzzle that is stopped keeps its text, even if it has a first solution.
    #[inline]
    pub(crate) fn answer(&mut self, index: usize, status: Status, solution: &[u8]) {
        self.statuses[index] = status;
        if let Some(solution) = solution.first_chunk::<CELLS>().filter(|_| status.has_solution()) {
            self.lines.text[index * self.lines.stride..][..CELLS]
                .copy_from_slice(&solution.map(|value| b'0' + value));
        }
    }
}

impl Batch for SolveLines<'_> {
    fn next(&mut self) -> Option<Start<'_>> {
        self.lines.next()
    }

    fn finish_with(&mut self, index: usize, solution: &Solution, count: Count) {
        self.answer(index, Status::of(count, self.goal), solution);
    }

    fn finish(&mut self, index: usize, count: Option<Count>) {
        let Some(count) = count else { return self.lines.given_up.push(index) };
        self.statuses[index] = match Status::of(count, self.goal) {
            Status::Unsolvable if self.lines.get(index).is_some_and(has_clash) => Status::Invalid,
            status => status,
        };
    }
}

/// Counts the solutions of each puzzle.
pub(crate) struct CountLines<'a> {
    pub(crate) lines: Lines<&'a [u8]>,
    pub(crate) counts: &'a mut [Count],
}

impl<'a> CountLines<'a> {
    #[track_caller]
    pub(crate) fn new(text: &'a [u8], stride: usize, counts: &'a mut Vec<Count>) -> Self {
        let lines = Lines::new(text, stride);
        counts.clear();
        counts.resize(lines.len(), Count::AtLeast(0));
        Self { lines, counts }
    }
}

impl Batch for CountLines<'_> {
    fn next(&mut self) -> Option<Start<'_>> {
        self.lines.next()
    }

    fn finish(&mut self, index: usize, count: Option<Count>) {
        match count {
            Some(count) => self.counts[index] = count,
            None => self.lines.given_up.push(index),
        }
    }
}

fn given(byte: u8) -> Option<Digit> {
    byte.is_ascii_digit().then(|| Digit::new(byte - b'0'))?
}

/// The puzzle that a line holds.
fn puzzle_of(line: &[u8; CELLS]) -> Puzzle {
    let mut puzzle = Puzzle::empty(Rules::classic());
    Size::NINE.cells().zip(line).for_each(|(cell, &byte)| puzzle.set_given(cell, given(byte)));
    puzzle
}

fn has_clash(line: &[u8; CELLS]) -> bool {
    // For each digit, a bit for each of the 27 houses that hold it.
    let mut held = [0_u32; 9];
    line.iter().enumerate().filter_map(|(cell, &byte)| Some((cell, given(byte)?))).any(
        |(cell, digit)| {
            let (row, column) = (cell / 9, cell % 9);
            let houses = 1 << row | 1 << (9 + column) | 1 << (18 + row / 3 * 3 + column / 3);
            let before = held[digit.index()];
            held[digit.index()] |= houses;
            before & houses != 0
        },
    )
}
