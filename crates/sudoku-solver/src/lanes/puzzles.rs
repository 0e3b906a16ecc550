//! Batches of [`Puzzle`] values.

use std::ops::ControlFlow;

use sudoku_grid::{Grid, Puzzle};

use super::plane::Words;
use super::word::{self, Digits};
use super::{Batch, CELLS, Solution, Start};
use crate::Count;
use crate::vector::MAX_LANES;

/// Feeds the lanes those of its puzzles that have the classic rules.
pub(crate) struct Puzzles<'a> {
    puzzles: &'a [&'a Puzzle],
    /// A count for each puzzle, or none where it is left to another engine.
    counts: &'a mut [Option<Count>],
    /// Takes a puzzle's index and one of its solutions.
    visit: &'a mut dyn FnMut(usize, Grid) -> ControlFlow<()>,
    passed: usize,
    in_slot: [usize; MAX_LANES],
    text: [u8; CELLS],
    words: Words,
}

impl<'a> Puzzles<'a> {
    pub(crate) fn new(
        puzzles: &'a [&'a Puzzle],
        counts: &'a mut [Option<Count>],
        visit: &'a mut dyn FnMut(usize, Grid) -> ControlFlow<()>,
    ) -> Self {
        Self {
            puzzles,
            counts,
            visit,
            passed: 0,
            in_slot: [0; MAX_LANES],
            text: [0; _],
            words: [0; _],
        }
    }
}

impl Batch for Puzzles<'_> {
    fn next(&mut self, slot: usize) -> Option<Start<'_>> {
        let rest = &self.puzzles[self.passed..];
        let index = self.passed + rest.iter().position(|puzzle| puzzle.rules().is_classic())?;
        (self.in_slot[slot], self.passed) = (index, index + 1);

        let puzzle = self.puzzles[index];
        let givens = puzzle.givens().as_values();
        let Some(restrictions) = puzzle.restrictions() else {
            self.text.iter_mut().zip(givens).for_each(|(byte, value)| *byte = b'0' + value);
            return Some(Start::Text(&self.text));
        };
        for ((word, &value), allowed) in
            self.words.iter_mut().zip(givens).zip(restrictions.as_sets())
        {
            let given = (1 << (value % 16)) as u16 >> 1;
            *word = word::starting_with(if value == 0 {
                allowed.bits() as Digits
            } else {
                given as Digits
            });
        }
        Some(Start::Words(&self.words))
    }

    fn solution(&mut self, slot: usize, solution: &Solution) -> ControlFlow<()> {
        let grid = Grid::from_values(solution).expect("a lane holds only digits up to 9");
        (self.visit)(self.in_slot[slot], grid)
    }

    fn finish(&mut self, slot: usize, count: Option<Count>) {
        self.counts[self.in_slot[slot]] = count;
    }
}
