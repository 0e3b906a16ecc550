use std::ops::ControlFlow;
use std::sync::Arc;

use sudoku_grid::primitives::MAX_SIDE;
use sudoku_grid::{Cell, Digit, Grid, Limits, Puzzle, Rules, Stopped};

use crate::lanes::{self, Batch, CountLines, Puzzles, SolveLines};
use crate::question::{Question, Visit, Wanted};
use crate::variant::{self, Model};
use crate::vector::BackEnd;
use crate::{Count, Error, Goal, Outcome, Simd, Status, general, learning};

/// Up to this many 9x9 puzzles are solved sooner one by one than side by side.
const FEW: usize = 16;

/// Above this size, a puzzle needs the variant engine's scores to itself, and without constraints
/// only a search for one or two solutions goes there.
const SMALL_SIDE: usize = 12;

/// Which search a [`Solver`] uses. Puzzles with constraints have one engine, whatever the choice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// The fastest for each puzzle's size and rules.
    #[default]
    Auto,
    /// Plain propagation and branching, whatever the puzzle: slower, and a second opinion.
    General,
    /// Clause learning, whatever the puzzle. It is the automatic choice for large grids.
    Learning,
}

/// A reusable solver. Give each thread a clone.
#[derive(Clone, Debug, Default)]
pub struct Solver {
    pub(crate) engine: Engine,
    back_end: BackEnd,
    limits: Limits,
    /// The latest that the variant engine needed, as the next puzzle often has the same rules.
    model: Option<Arc<Model>>,
}

impl Solver {
    /// The fastest solver that this CPU can run, without limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Runs the 9x9 engine on these instructions.
    pub fn simd(self, simd: Simd) -> Result<Self, Error> {
        let back_end = BackEnd::detect(simd).ok_or(Error::UnsupportedSimd(simd))?;
        Ok(Self { back_end, ..self })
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

    /// Unstable, for this project's jobs: the limits, which hold for their other searches too.
    #[doc(hidden)]
    pub fn limits_in_force(&self) -> &Limits {
        &self.limits
    }

    /// Decides whether the puzzle has no solution, one or several.
    pub fn solve(&mut self, puzzle: &Puzzle) -> Outcome {
        self.solve_batch(Goal::Unique, [puzzle]).swap_remove(0)
    }

    /// Finds a solution, and does not look for another.
    pub fn solve_first(&mut self, puzzle: &Puzzle) -> Outcome {
        self.solve_batch(Goal::First, [puzzle]).swap_remove(0)
    }

    /// Counts solutions until `limit` are found.
    pub fn count(&mut self, puzzle: &Puzzle, limit: Option<u64>) -> Count {
        self.count_batch(limit, [puzzle])[0]
    }

    /// Calls `visit` with each solution, until it breaks. Returns that break, if there was one.
    pub fn for_each_solution<B>(
        &mut self,
        puzzle: &Puzzle,
        mut visit: impl FnMut(&Grid) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, Stopped> {
        let mut flow = ControlFlow::Continue(());
        let wanted = Wanted { limit: u64::MAX, shown: u64::MAX };
        let counts = self.search(&[puzzle.into()], wanted, &mut |_, grid| {
            visit(&grid).map_break(|reason| flow = ControlFlow::Break(reason))
        });
        if flow.is_break() || counts[0].is_exact() { Ok(flow) } else { Err(Stopped) }
    }

    /// Unstable, for our own crates: counts up to one solution of each puzzle in which the cell,
    /// given or not, holds another digit. A unique puzzle needs a given just if there is one.
    #[doc(hidden)]
    pub fn find_rivals<'a>(
        &mut self,
        questions: impl Iterator<Item = (&'a Puzzle, Cell, Digit)>,
    ) -> Vec<Count> {
        let ask = |(puzzle, cell, digit)| Question { puzzle, excluded: Some((cell, digit)) };
        let (questions, wanted) =
            (Vec::from_iter(questions.map(ask)), Wanted { limit: 1, shown: 0 });
        self.search(&questions, wanted, &mut |_, _| ControlFlow::Continue(()))
    }

    /// Unstable, for our own crates: counts as [`count_batch`](Self::count_batch) does, and shows
    /// each solution to `visit` with its puzzle's index.
    #[doc(hidden)]
    pub fn list_batch(
        &mut self,
        limit: u64,
        puzzles: &[Puzzle],
        visit: &mut dyn FnMut(usize, Grid),
    ) -> Vec<Count> {
        let puzzles: Vec<Question<'_>> = puzzles.iter().map(Question::from).collect();
        self.search(&puzzles, Wanted { limit, shown: limit }, &mut |index, grid| {
            visit(index, grid);
            ControlFlow::Continue(())
        })
    }

    /// Solves many puzzles together, which is several times faster for 9x9 ones.
    pub fn solve_batch<'a>(
        &mut self,
        goal: Goal,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
    ) -> Vec<Outcome> {
        let puzzles: Vec<Question<'_>> = puzzles.into_iter().map(Question::from).collect();
        let mut solutions = vec![[None, None]; puzzles.len()];
        let wanted = Wanted { limit: goal.enough(), shown: goal.enough() };
        let counts = self.search(&puzzles, wanted, &mut |index, grid| {
            let [first, second] = &mut solutions[index];
            *(if first.is_none() { first } else { second }) = Some(grid);
            ControlFlow::Continue(())
        });
        let answers = puzzles.iter().map(|question| question.puzzle).zip(counts).zip(solutions);
        answers
            .map(|((puzzle, count), solutions)| {
                Outcome::new(puzzle, Status::of(count, goal), solutions)
            })
            .collect()
    }

    /// Counts the solutions of many puzzles together, each until `limit` are found.
    pub fn count_batch<'a>(
        &mut self,
        limit: Option<u64>,
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
    ) -> Vec<Count> {
        let limit = limit.unwrap_or(u64::MAX);
        let puzzles: Vec<Question<'_>> = puzzles.into_iter().map(Question::from).collect();
        let mut counts = Vec::with_capacity(puzzles.len());
        let solver = self.clone();
        let limit_for = |it: &Question<'_>| solver.trial_limit_for(it.puzzle, limit);
        for run in puzzles.chunk_by(|one, next| limit_for(one) == limit_for(next)) {
            let wanted = Wanted { limit: limit_for(&run[0]), shown: 0 };
            let found = self.search(run, wanted, &mut |_, _| ControlFlow::Continue(()));
            counts.extend(found.into_iter().zip(run).map(|(count, question)| {
                let is_large = wanted.limit < limit && count.found() == wanted.limit;
                if is_large { self.count_large(question.puzzle, limit) } else { count }
            }));
        }
        counts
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
        let mut batch = SolveLines::new(goal, text, stride, statuses);
        let wanted = Wanted { limit: goal.enough(), shown: 1 };
        let uses_solo_engine = self.uses_solo_engine(batch.lines.len());
        if uses_solo_engine {
            lanes::run_solo(self.back_end, &mut batch, wanted);
        } else {
            let size = batch.lines.len();
            self.run_sliced(&mut batch, size, wanted);
            batch.lines.offer_again();
            self.run_lanes(&mut batch, wanted);
        }
        while let Some((index, puzzle)) = batch.lines.pop_given_up() {
            let mut next = if uses_solo_engine { self.clone() } else { self.after_lanes() };
            let outcome = next.solve_batch(goal, [&puzzle]).swap_remove(0);
            batch.answer(index, outcome.status(), outcome.solution().map_or(&[], Grid::as_values));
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
        let whole = limit.unwrap_or(u64::MAX);
        let wanted = Wanted { limit: self.trial_limit(whole), shown: 0 };
        let mut batch = CountLines::new(text, stride, counts);
        let size = batch.lines.len();
        self.run_sliced(&mut batch, size, wanted);
        batch.lines.offer_again();
        self.run_lanes(&mut batch, wanted);
        while let Some((index, puzzle)) = batch.lines.pop_given_up() {
            batch.counts[index] = self.after_lanes().count(&puzzle, Some(wanted.limit));
        }
        for (index, count) in batch.counts.iter_mut().enumerate() {
            if wanted.limit < whole
                && count.found() == wanted.limit
                && let Some(puzzle) = batch.lines.puzzle(index)
            {
                *count = self.count_large(&puzzle, whole);
            }
        }
    }

    /// Counts the solutions of some parts of a large count in all. They are not split again.
    pub(crate) fn count_parts(&mut self, parts: &[Puzzle], limit: u64) -> Count {
        if self.engine == Engine::Auto && parts.iter().all(lanes::sliced::takes) {
            let givens = Vec::from_iter(
                parts.iter().filter_map(|part| part.givens().as_values().first_chunk()),
            );
            if let Some(count) = lanes::sliced::count(self.back_end, &givens, limit, &self.limits) {
                return count;
            }
        }
        let mut found = 0;
        for part in parts {
            let wanted = Wanted { limit: limit - found, shown: 0 };
            let count =
                self.search(&[part.into()], wanted, &mut |_, _| ControlFlow::Continue(()))[0];
            found += count.found();
            if !count.is_exact() {
                return Count::AtLeast(found);
            }
        }
        Count::Exact(found)
    }

    /// The solver for a puzzle that the lanes have given up.
    fn after_lanes(&self) -> Self {
        let engine = if self.engine == Engine::Auto { Engine::Learning } else { self.engine };
        self.clone().engine(engine)
    }

    fn uses_solo_engine(&self, puzzles: usize) -> bool {
        puzzles <= FEW && self.engine == Engine::Auto
    }

    fn run_sliced(&self, batch: &mut dyn Batch, size: usize, wanted: Wanted) {
        if self.engine == Engine::Auto {
            lanes::sliced::run(self.back_end, batch, size, wanted, &self.limits);
        }
    }

    fn run_lanes(&self, batch: &mut dyn Batch, wanted: Wanted) {
        if self.engine == Engine::Auto && wanted.limit > 0 {
            lanes::run(self.back_end, batch, wanted, &self.limits);
        } else {
            batch.finish_rest(None);
        }
    }

    /// Counts the solutions of each puzzle, and shows some to `visit` with the puzzle's index.
    fn search(&mut self, puzzles: &[Question<'_>], wanted: Wanted, visit: Visit<'_>) -> Vec<Count> {
        let mut counts = vec![None; puzzles.len()];
        if self.uses_solo_engine(puzzles.len()) {
            lanes::run_solo(self.back_end, &mut Puzzles::new(puzzles, &mut counts, visit), wanted);
        } else {
            let mut batch = Puzzles::new(puzzles, &mut counts, visit);
            let size = batch.waiting().count();
            self.run_sliced(&mut batch, size, wanted);
        }
        let mut batch = Puzzles::new(puzzles, &mut counts, visit);
        if batch.waiting().next().is_some() {
            self.run_lanes(&mut batch, wanted);
        }
        if counts.contains(&None) {
            self.run_variants(puzzles, &mut counts, wanted, visit);
        }
        let alone = |(index, count): (usize, Option<Count>)| {
            count.unwrap_or_else(|| {
                self.search_alone(&puzzles[index].to_puzzle(), wanted, &mut |grid| {
                    visit(index, grid)
                })
            })
        };
        counts.into_iter().enumerate().map(alone).collect()
    }

    /// Gives the variant engine each run of puzzles that share rules for it.
    fn run_variants(
        &mut self,
        puzzles: &[Question<'_>],
        counts: &mut [Option<Count>],
        wanted: Wanted,
        visit: Visit<'_>,
    ) {
        let mut start = 0;
        let share_lanes = |one: &Question<'_>, next: &Question<'_>| {
            one.puzzle.rules() == next.puzzle.rules() && one.puzzle.size().get() <= SMALL_SIDE
        };
        for run in puzzles.chunk_by(share_lanes) {
            let rules = run[0].puzzle.rules();
            if wanted.limit > 0 && self.suits_variant_engine(rules, wanted) {
                let visit = &mut |index, grid| visit(start + index, grid);
                let kept = self.model.take().filter(|model| model.rules == *rules);
                let model = self.model.insert(kept.unwrap_or_else(|| Arc::new(Model::new(rules))));
                let found = variant::search(self.back_end, model, run, wanted, &self.limits, visit);
                counts[start..][..run.len()].copy_from_slice(&found);
            }
            start += run.len();
        }
    }

    fn suits_variant_engine(&self, rules: &Rules, wanted: Wanted) -> bool {
        let is_small = rules.size().get() <= if wanted.limit <= 2 { MAX_SIDE } else { SMALL_SIDE };
        !rules.constraints().is_empty()
            || self.engine == Engine::Auto && is_small && !rules.is_classic()
    }

    fn search_alone(
        &self,
        puzzle: &Puzzle,
        wanted: Wanted,
        visit: &mut dyn FnMut(Grid) -> ControlFlow<()>,
    ) -> Count {
        let mut found = 0;
        let mut is_cut_short = wanted.limit == 0;
        if !is_cut_short {
            let search = match self.engine {
                Engine::General => general::search,
                Engine::Auto | Engine::Learning => learning::search,
            };
            let result = search(puzzle, &self.limits.start(), &mut |grid| {
                found += 1;
                is_cut_short = found <= wanted.shown && visit(grid.clone()).is_break()
                    || found == wanted.limit;
                if is_cut_short { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            is_cut_short |= result.is_err();
        }
        if is_cut_short { Count::AtLeast(found) } else { Count::Exact(found) }
    }
}
