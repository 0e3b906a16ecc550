//! Batches of [`Puzzle`](sudoku_grid::Puzzle) values.

use std::ops::ControlFlow;

use sudoku_grid::{Grid, Size};

use super::batch::{Batch, Solution, Start};
use crate::Count;
use crate::question::Question;

/// Feeds the lanes those of its puzzles that have the classic rules and no count yet.
pub(crate) struct Puzzles<'a> {
    puzzles: &'a [Question<'a>],
    /// A count for each puzzle, or none where it is left to another engine.
    counts: &'a mut [Option<Count>],
    /// Takes a puzzle's index and one of its solutions.
    visit: &'a mut dyn FnMut(usize, Grid) -> ControlFlow<()>,
    passed: usize,
}

impl<'a> Puzzles<'a> {
    pub(crate) fn new(
        puzzles: &'a [Question<'a>],
        counts: &'a mut [Option<Count>],
        visit: &'a mut dyn FnMut(usize, Grid) -> ControlFlow<()>,
    ) -> Self {
        Self { puzzles, counts, visit, passed: 0 }
    }

    pub(crate) fn waiting(&self) -> impl Iterator<Item = usize> {
        let is_classic = |index: usize| self.puzzles[index].puzzle.rules().is_classic();
        (self.passed..self.puzzles.len())
            .filter(move |&index| self.counts[index].is_none() && is_classic(index))
    }
}

impl Batch for Puzzles<'_> {
    fn next(&mut self) -> Option<Start<'_>> {
        let index = self.waiting().next()?;
        self.passed = index + 1;

        let Question { puzzle, excluded } = self.puzzles[index];
        let cells = puzzle.givens().as_values().first_chunk()?;
        let excluded = excluded.map(|(cell, digit)| (Size::NINE.index_of(cell), digit));
        let allowed = puzzle.restrictions().and_then(|allowed| allowed.as_sets().first_chunk());
        Some(Start { index, cells, one: 1, allowed, excluded })
    }

    fn solution(&mut self, index: usize, solution: &Solution) -> ControlFlow<()> {
        let grid = Grid::from_values(solution).expect("a lane holds only digits up to 9");
        (self.visit)(index, grid)
    }

    fn finish(&mut self, index: usize, count: Option<Count>) {
        self.counts[index] = count;
    }
}
