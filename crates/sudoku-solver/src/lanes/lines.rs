//! Batches that lie in a buffer of text, a puzzle every `stride` bytes.

use std::ops::ControlFlow;

use sudoku_grid::{Digit, Puzzle, Rules, Size};

use super::batch::{Batch, CELLS, Solution, Start};
use crate::vector::MAX_LANES;
use crate::{Count, Goal, Status, absent};

/// Where the puzzles are, and which of them each slot holds.
pub(crate) struct Lines<T> {
    text: T,
    stride: usize,
    loaded: usize,
    in_slot: [usize; MAX_LANES],
    /// The puzzles that are left to another engine.
    given_up: Vec<usize>,
}

impl<T: AsRef<[u8]>> Lines<T> {
    #[track_caller]
    fn new(text: T, stride: usize) -> Self {
        assert!(stride >= CELLS, "a stride of {stride} is too short for {CELLS} cells");
        Self { text, stride, loaded: 0, in_slot: [0; MAX_LANES], given_up: Vec::new() }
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
        Some((index, puzzle_of(self.get(index)?)))
    }

    fn next(&mut self, slot: usize) -> Option<Start<'_>> {
        self.in_slot[slot] = self.loaded;
        self.loaded += 1;
        self.get(self.in_slot[slot]).map(|cells| Start {
            cells,
            one: b'1',
            allowed: None,
            excluded: None,
        })
    }
}

/// Overwrites each puzzle with its solution.
pub(crate) struct SolveLines<'a> {
    pub(crate) lines: Lines<&'a mut [u8]>,
    goal: Goal,
    statuses: &'a mut [Status],
    /// Held back until the puzzle is finished, since one that is stopped must keep its text.
    solutions: [Solution; MAX_LANES],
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
        Self { lines, goal, statuses, solutions: [[0; CELLS]; MAX_LANES] }
    }

    pub(crate) fn answer(&mut self, index: usize, status: Status, solution: &[u8]) {
        self.statuses[index] = status;
        if let Some(solution) = solution.first_chunk().filter(|_| status.has_solution()) {
            self.lines.write(index, solution);
        }
    }
}

impl Lines<&mut [u8]> {
    #[inline]
    fn write(&mut self, index: usize, solution: &Solution) {
        self.text[index * self.stride..][..CELLS]
            .copy_from_slice(&solution.map(|value| b'0' + value));
    }
}

impl Batch for SolveLines<'_> {
    fn next(&mut self, slot: usize) -> Option<Start<'_>> {
        self.lines.next(slot)
    }

    fn solution(&mut self, slot: usize, solution: &Solution) -> ControlFlow<()> {
        self.solutions[slot] = *solution;
        ControlFlow::Continue(())
    }

    fn finish_with(&mut self, slot: usize, solution: &Solution, count: Count) {
        let (index, status) = (self.lines.in_slot[slot], Status::of(count, self.goal));
        self.lines.write(index, solution);
        self.statuses[index] = status;
    }

    fn finish(&mut self, slot: usize, count: Option<Count>) {
        let index = self.lines.in_slot[slot];
        let Some(count) = count else { return self.lines.given_up.push(index) };
        let mut status = Status::of(count, self.goal);
        if status == Status::Unsolvable && self.lines.get(index).is_some_and(has_clash) {
            status = Status::Invalid;
        }
        self.statuses[index] = status;
        if status.has_solution() {
            self.lines.write(index, &self.solutions[slot]);
        }
    }
}

/// Counts the solutions of each puzzle.
pub(crate) struct CountLines<'a> {
    pub(crate) lines: Lines<&'a [u8]>,
    pub(crate) counts: &'a mut [Count],
    /// Whether it gives up the puzzles with several [`absent`] digits.
    leaves_absent: bool,
}

impl<'a> CountLines<'a> {
    #[track_caller]
    pub(crate) fn new(
        text: &'a [u8],
        stride: usize,
        counts: &'a mut Vec<Count>,
        leaves_absent: bool,
    ) -> Self {
        let lines = Lines::new(text, stride);
        counts.clear();
        counts.resize(lines.len(), Count::AtLeast(0));
        Self { lines, counts, leaves_absent }
    }
}

impl Batch for CountLines<'_> {
    fn next(&mut self, slot: usize) -> Option<Start<'_>> {
        while self.leaves_absent
            && let Some(line) = self.lines.get(self.lines.loaded)
            && absent::among(Size::NINE, line.iter().map(|byte| byte.wrapping_sub(b'0'))).is_some()
        {
            self.lines.given_up.push(self.lines.loaded);
            self.lines.loaded += 1;
        }
        self.lines.next(slot)
    }

    fn solution(&mut self, _: usize, _: &Solution) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn finish(&mut self, slot: usize, count: Option<Count>) {
        let index = self.lines.in_slot[slot];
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
