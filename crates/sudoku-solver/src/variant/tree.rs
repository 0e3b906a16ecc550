//! The branches that wait for a lane, and how far the search of each puzzle has come.

use std::ops::ControlFlow;

use sudoku_grid::primitives::Mask;
use sudoku_grid::{Grid, Limits, Meter};

use super::cell_set::{Index, MAX_CELLS};
use super::model::Model;
use crate::question::{Question, Visit, Wanted};
use crate::vector::TILE;
use crate::{Count, learning};

/// The first guesses are made before anything is known of the failures, yet they shape the whole
/// tree. So a search is reviewed after this many dead ends, and each time that their number doubles.
const FIRST_REVIEW: u64 = 100;

/// It starts again, with its scores, if it has closed less than this share of its tree.
const POOR_PROGRESS: f32 = 0.125;

/// After this many dead ends, clause learning is likely to be the faster. It
/// knows no constraints, but it can show that the houses and givens alone have no solution.
const HAND_OVER: u64 = 64 * FIRST_REVIEW;

/// Room for so many branches spares most searches the time to make more.
const USUAL_WAITING: usize = 64;

pub(super) struct Tree<'a, 'b> {
    model: &'a Model,
    questions: &'a [Question<'a>],
    wanted: Wanted,
    limits: &'a Limits,
    visit: Visit<'b>,
    /// Those that have begun.
    puzzles: Vec<Progress>,
    /// A stack of branches, and one of their candidates.
    waiting: Vec<Branch>,
    waiting_cells: Vec<Mask>,
}

struct Progress {
    /// Started at the first guess, as most puzzles need none.
    meter: Option<Box<Meter>>,
    /// Goes up when the search ends or starts again, which drops the branches of before.
    round: u32,
    /// The branches of this round that are in a lane or waiting.
    open: u32,
    /// The shares of those that are closed.
    closed: f32,
    dead_ends: u64,
    next_review: u64,
    found: u64,
    /// The first solution, and the round that found it. A later round meets it again.
    first: Option<(Box<[Mask]>, u32)>,
    count: Option<Count>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Branch {
    puzzle: usize,
    round: u32,
    /// The cell of the latest guess.
    pub(super) guess: Index,
    /// Its candidates beyond one for each cell.
    pub(super) surplus: i16,
    /// Its part of the whole tree, if every choice were as large as its rivals.
    pub(super) share: f32,
}

impl<'a, 'b> Tree<'a, 'b> {
    pub(super) fn new(
        model: &'a Model,
        questions: &'a [Question<'a>],
        wanted: Wanted,
        limits: &'a Limits,
        visit: Visit<'b>,
    ) -> Self {
        let puzzles = Vec::with_capacity(questions.len());
        let waiting = Vec::with_capacity(USUAL_WAITING);
        let waiting_cells = Vec::with_capacity(USUAL_WAITING * model.start.len());
        Self { model, questions, wanted, limits, visit, puzzles, waiting, waiting_cells }
    }

    pub(super) fn counts(&self) -> impl Iterator<Item = Option<Count>> {
        self.puzzles.iter().map(|puzzle| puzzle.count)
    }

    pub(super) fn is_current(&self, branch: &Branch) -> bool {
        self.puzzles[branch.puzzle].round == branch.round
    }

    /// The cells of a branch, padded to whole tiles.
    pub(super) fn stride(&self) -> usize {
        self.model.start.len().next_multiple_of(TILE)
    }

    /// The latest branch that waits, or else the root of the next puzzle, with its candidates.
    #[inline]
    pub(super) fn take(&mut self) -> Option<(Branch, &[Mask])> {
        loop {
            match self.waiting.pop() {
                Some(branch) if self.is_current(&branch) => {
                    let (index, stride) = (self.waiting.len(), self.stride());
                    return Some((branch, &self.waiting_cells[index * stride..][..stride]));
                }
                Some(_) => {}
                None if self.puzzles.len() == self.questions.len() => return None,
                None => self.begin_next_puzzle(),
            }
        }
    }

    /// Takes the other side of a guess, and gives the room for its candidates if the search goes on.
    #[inline]
    pub(super) fn add(&mut self, branch: Branch) -> Option<&mut [Mask]> {
        let (is_current, puzzle) = (self.is_current(&branch), &mut self.puzzles[branch.puzzle]);
        if !is_current {
            return None;
        }
        puzzle.open += 1;
        if puzzle.meter.get_or_insert_with(|| self.limits.start().into()).spend(1).is_err() {
            self.end(branch.puzzle, Some(Count::AtLeast));
            return None;
        }
        Some(self.push(branch))
    }

    /// Notes that a branch has no more solutions.
    #[inline]
    pub(super) fn close(&mut self, branch: &Branch) {
        if !self.is_current(branch) {
            return;
        }
        let puzzle = &mut self.puzzles[branch.puzzle];
        puzzle.closed += branch.share;
        puzzle.open -= 1;
        puzzle.dead_ends += 1;
        if puzzle.open == 0 {
            self.end(branch.puzzle, Some(Count::Exact));
        } else if puzzle.dead_ends == puzzle.next_review {
            self.review(branch.puzzle);
        }
    }

    /// Notes that a branch has come down to one solution, and closes it.
    pub(super) fn solved(&mut self, branch: &Branch, cells: &[Mask]) {
        let (is_current, puzzle) = (self.is_current(branch), &mut self.puzzles[branch.puzzle]);
        let cells = &cells[..self.model.start.len()];
        let is_known =
            |(first, round): &(Box<[Mask]>, u32)| *round < puzzle.round && **first == *cells;
        if !is_current || puzzle.first.as_ref().is_some_and(is_known) {
            return self.close(branch);
        }
        puzzle.found += 1;
        let is_last = puzzle.found == self.wanted.limit;
        if puzzle.found == 1 && puzzle.open > 1 && !is_last {
            puzzle.first = Some((cells.into(), puzzle.round));
            if self.holds_first_back() {
                return self.close(branch);
            }
        } else {
            self.show_held_back(branch.puzzle);
        }
        let is_shown = self.puzzles[branch.puzzle].found <= self.wanted.shown;
        if is_shown && self.show(branch.puzzle, cells).is_break() || is_last {
            self.end(branch.puzzle, Some(Count::AtLeast));
        } else {
            self.close(branch);
        }
    }

    /// A proof of uniqueness shows its first solution only at its end, so that another engine can
    /// still take it over.
    fn holds_first_back(&self) -> bool {
        self.wanted.limit == 2
    }

    fn show_held_back(&mut self, index: usize) {
        if self.holds_first_back()
            && let Some((cells, _)) = self.puzzles[index].first.take()
            && self.wanted.shown > 0
        {
            let _ = self.show(index, &cells);
        }
    }

    fn show(&mut self, index: usize, cells: &[Mask]) -> ControlFlow<()> {
        let mut values = [0; MAX_CELLS];
        values.iter_mut().zip(cells).for_each(|(value, it)| *value = it.trailing_zeros() as u8 + 1);
        (self.visit)(index, Grid::from_values(&values[..cells.len()]).expect("all are digits"))
    }

    #[inline]
    fn push(&mut self, branch: Branch) -> &mut [Mask] {
        let cells = self.waiting.len() * self.stride()..(self.waiting.len() + 1) * self.stride();
        self.waiting.push(branch);
        if self.waiting_cells.len() < cells.end {
            self.waiting_cells.resize(cells.end, 0);
        }
        &mut self.waiting_cells[cells]
    }

    fn begin_next_puzzle(&mut self) {
        self.puzzles.push(Progress {
            meter: None,
            round: 0,
            open: 0,
            closed: 0.0,
            dead_ends: 0,
            next_review: FIRST_REVIEW,
            found: 0,
            first: None,
            count: None,
        });
        self.begin_round(self.puzzles.len() - 1);
    }

    fn begin_round(&mut self, index: usize) {
        let (puzzle, start) = (&mut self.puzzles[index], &self.model.start);
        (puzzle.round, puzzle.open, puzzle.closed) = (puzzle.round + 1, 1, 0.0);
        let root =
            Branch { puzzle: index, round: puzzle.round, guess: 0, surplus: i16::MAX, share: 1.0 };
        write_start(self.questions[index], start, self.push(root));
    }

    fn review(&mut self, index: usize) {
        let (unshown, puzzle) = (u64::from(self.holds_first_back()), &mut self.puzzles[index]);
        puzzle.next_review *= 2;
        let is_long = puzzle.dead_ends == HAND_OVER;
        if is_long && puzzle.found <= unshown && self.model.rules.constraints().is_empty() {
            self.end(index, None);
        } else if is_long && puzzle.found == 0 && has_no_grid(self.questions[index]) {
            self.end(index, Some(Count::Exact));
        } else if puzzle.found < 2 && puzzle.closed < POOR_PROGRESS {
            self.begin_round(index);
        }
    }

    fn end(&mut self, index: usize, count: Option<fn(u64) -> Count>) {
        if count.is_some() {
            self.show_held_back(index);
        }
        let puzzle = &mut self.puzzles[index];
        puzzle.round += 1;
        (puzzle.first, puzzle.meter) = (None, None);
        puzzle.count = count.map(|count| count(puzzle.found));
    }
}

/// Whether a short search shows that there is no solution even without the constraints.
fn has_no_grid(question: Question<'_>) -> bool {
    let (meter, mut has_grid) = (Limits::none().work(4 * HAND_OVER).start(), false);
    let search = learning::search(&question.to_puzzle(), &meter, &mut |_| {
        has_grid = true;
        ControlFlow::Break(())
    });
    search.is_ok() && !has_grid
}

/// Writes what the rules' `start`, the givens and the restrictions allow in each cell by itself.
fn write_start(Question { puzzle, excluded }: Question<'_>, start: &[Mask], cells: &mut [Mask]) {
    let givens = puzzle.givens().as_values();
    let allowed = puzzle.restrictions().map(|allowed| allowed.as_sets());
    let blank = |index: usize| allowed.map_or(Mask::MAX, |allowed| allowed[index].bits() as Mask);
    for (index, ((cell, &given), start)) in cells.iter_mut().zip(givens).zip(start).enumerate() {
        let digit = (1_u32 << given >> 1) as Mask;
        *cell = start & std::hint::select_unpredictable(given == 0, blank(index), digit);
    }
    if let Some((cell, digit)) = excluded {
        let index = puzzle.size().index_of(cell);
        cells[index] = start[index] & blank(index) & !(1 << digit.index());
    }
}
