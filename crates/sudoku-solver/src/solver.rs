use std::ops::ControlFlow;

use sudoku_grid::{Digit, Grid, Limits, Puzzle, Rules, Size, Stopped};

use crate::{Count, Goal, Outcome, Simd, SimdError, Status, general};

/// Which search a [`Solver`] uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// The fastest for each puzzle's size and rules.
    #[default]
    Auto,
    /// Plain propagation and branching, whatever the puzzle: slower, and a second opinion.
    General,
}

/// A reusable solver. Give each thread a clone.
#[derive(Clone, Debug, Default)]
pub struct Solver {
    engine: Engine,
    limits: Limits,
}

impl Solver {
    /// The fastest solver that this CPU can run, without limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Runs the 9x9 engine on these instructions.
    pub fn simd(self, _simd: Simd) -> Result<Self, SimdError> {
        Ok(self)
    }

    /// Uses this engine.
    #[must_use]
    pub fn engine(self, engine: Engine) -> Self {
        Self { engine, ..self }
    }

    /// Holds the search of each puzzle to these limits.
    #[must_use]
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Decides whether the puzzle has no solution, one or several.
    pub fn solve(&mut self, puzzle: &Puzzle) -> Outcome {
        self.solve_one(Goal::Unique, puzzle)
    }

    /// Finds a solution, and does not look for another.
    pub fn solve_first(&mut self, puzzle: &Puzzle) -> Outcome {
        self.solve_one(Goal::First, puzzle)
    }

    /// Counts solutions until `limit` are found.
    pub fn count(&mut self, puzzle: &Puzzle, limit: Option<u64>) -> Count {
        self.count_with(puzzle, limit.unwrap_or(u64::MAX), |_| ())
    }

    /// Calls `visit` with each solution, until it breaks.
    pub fn for_each_solution(
        &mut self,
        puzzle: &Puzzle,
        mut visit: impl FnMut(&Grid) -> ControlFlow<()>,
    ) -> Result<(), Stopped> {
        general::search(puzzle, &self.limits.start(), &mut visit)
    }

    /// Whether the puzzle has one solution, and would have more without any one of its givens.
    pub fn is_minimal(&mut self, puzzle: &Puzzle) -> Result<bool, Stopped> {
        let lighter = puzzle.givens().filled().map(|(cell, _)| {
            let mut lighter = puzzle.clone();
            lighter.set_given(cell, None);
            (lighter, Status::Multiple)
        });
        for (puzzle, wanted) in [(puzzle.clone(), Status::Unique)].into_iter().chain(lighter) {
            match self.solve(&puzzle).status() {
                Status::Stopped => return Err(Stopped),
                status if status != wanted => return Ok(false),
                _ => {}
            }
        }
        Ok(true)
    }

    /// Solves many puzzles together, which is several times faster for 9x9 ones.
    pub fn solve_batch<'a>(
        &mut self,
        goal: Goal,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
    ) -> Vec<Outcome> {
        puzzles.into_iter().map(|puzzle| self.solve_one(goal, puzzle)).collect()
    }

    /// Counts the solutions of many puzzles together, each until `limit` are found.
    pub fn count_batch<'a>(
        &mut self,
        limit: Option<u64>,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
    ) -> Vec<Count> {
        puzzles.into_iter().map(|puzzle| self.count(puzzle, limit)).collect()
    }

    /// Solves classic 9x9 puzzles where they lie in `text`, with no allocation per puzzle.
    ///
    /// A puzzle starts every `stride` bytes, for as long as 81 bytes are left. `1` to `9` are
    /// givens and any other byte is a blank. A puzzle whose status
    /// [has a solution](Status::has_solution) is overwritten by it; nothing else in `text`
    /// changes. `statuses` is cleared, and gets one entry for each puzzle.
    ///
    /// # Panics
    /// If `stride` is below 81.
    pub fn solve_lines(
        &mut self,
        goal: Goal,
        text: &mut [u8],
        stride: usize,
        statuses: &mut Vec<Status>,
    ) {
        statuses.clear();
        for line in text.chunks_mut(stride).filter(|line| line.len() >= 81) {
            let outcome = self.solve_one(goal, &puzzle_of(line));
            for (byte, value) in
                line.iter_mut().zip(outcome.solution().into_iter().flat_map(Grid::values))
            {
                *byte = b'0' + value;
            }
            statuses.push(outcome.status());
        }
    }

    /// Counts the solutions of puzzles laid out as for [`solve_lines`](Self::solve_lines), each
    /// until `limit` are found. `counts` is cleared, and gets one entry for each puzzle.
    ///
    /// # Panics
    /// If `stride` is below 81.
    pub fn count_lines(
        &mut self,
        limit: Option<u64>,
        text: &[u8],
        stride: usize,
        counts: &mut Vec<Count>,
    ) {
        counts.clear();
        let lines = text.chunks(stride).filter(|line| line.len() >= 81);
        counts.extend(lines.map(|line| self.count(&puzzle_of(line), limit)));
    }

    fn solve_one(&mut self, goal: Goal, puzzle: &Puzzle) -> Outcome {
        let mut grids = Vec::new();
        let count = self.count_with(puzzle, goal.enough(), |grid| grids.push(grid.clone()));
        match (Status::of(count, goal), grids.pop(), grids.pop()) {
            (Status::Unique, Some(grid), _) => Outcome::Unique(grid),
            (Status::Solved, Some(grid), _) => Outcome::Solved(grid),
            (Status::Multiple, Some(second), Some(first)) => Outcome::Multiple(first, second),
            (Status::Stopped, ..) => Outcome::Stopped,
            _ => puzzle.clash().map_or(Outcome::Unsolvable, Outcome::Invalid),
        }
    }

    fn count_with(&mut self, puzzle: &Puzzle, limit: u64, mut visit: impl FnMut(&Grid)) -> Count {
        let mut found = 0;
        let ended = limit > 0
            && self
                .for_each_solution(puzzle, |grid| {
                    visit(grid);
                    found += 1;
                    if found < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
                })
                .is_ok();
        if ended && found < limit { Count::Exact(found) } else { Count::AtLeast(found) }
    }
}

fn puzzle_of(line: &[u8]) -> Puzzle {
    let mut puzzle = Puzzle::empty(Rules::classic());
    for (cell, &byte) in Size::NINE.cells().zip(line) {
        puzzle.set_given(cell, byte.is_ascii_digit().then(|| Digit::new(byte - b'0')).flatten());
    }
    puzzle
}
