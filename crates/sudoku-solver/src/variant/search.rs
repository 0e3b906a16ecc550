//! Sweeps, and then splits or frees each lane.

use sudoku_grid::Limits;
use sudoku_grid::primitives::Mask;

use super::board::Board;
use super::cell_set::{Index, MAX_CELLS};
use super::choice::{Scores, Survey};
use super::filters::{Automaton, Filter, HouseNotes, Sum};
use super::model::Model;
use super::tree::{Branch, Tree};
use crate::Count;
use crate::question::{Question, Visit, Wanted};
use crate::vector::{BackEnd, Kernel, LaneSet, MAX_LANES, PuzzleLanes};

/// A lane guesses once a sweep removes no more candidates than this. Waiting until it removes none
/// would take more sweeps than the needless guesses do.
const NEARLY_AT_REST: i16 = 12;

/// While half the lanes are idle, a needless guess costs little.
const SLOW_WITH_IDLE_LANES: i16 = 60;

/// The sweeps that take about as long as making the thorough model, after which it is made.
const SWEEPS_BEFORE_THOROUGH: u32 = 48;

/// Counts the solutions of puzzles that all have the model's rules, and shows some to `visit`.
///
/// A puzzle without constraints has another engine to go to. It gets no count if its search is long
/// and has shown no solution yet.
pub(crate) fn search(
    back_end: BackEnd,
    model: &Model,
    questions: &[Question<'_>],
    wanted: Wanted,
    limits: &Limits,
    visit: Visit<'_>,
) -> Vec<Option<Count>> {
    let mut tree = Tree::new(model, questions, wanted, limits, visit);
    back_end.run(Search { model, tree: &mut tree });
    tree.counts().collect()
}

struct Search<'a, 'b, 'c> {
    model: &'a Model,
    tree: &'a mut Tree<'b, 'c>,
}

/// What the filters work in.
struct Notes<V> {
    houses: HouseNotes<V>,
    sums: <Sum as Filter>::Notes<V>,
    automata: <Automaton as Filter>::Notes<V>,
}

struct Lanes<V> {
    board: Board<V>,
    scores: Scores,
    branches: [Branch; MAX_LANES],
    /// The candidates beyond one for each cell, before this sweep.
    surplus: V,
    /// Those that have a branch.
    busy: LaneSet,
    /// Those of them in which no contradiction has been met.
    alive: LaneSet,
}

impl Kernel for Search<'_, '_, '_> {
    #[inline(always)]
    fn run<V: PuzzleLanes>(self) {
        let (mut model, tree) = (self.model.best_so_far(), self.tree);
        let mut lanes = Lanes::<V> {
            board: Board::new(model.start.len()),
            scores: Scores::new(&model.scores),
            branches: [Branch::default(); MAX_LANES],
            surplus: V::splat(0),
            busy: LaneSet::default(),
            alive: LaneSet::default(),
        };
        let houses = HouseNotes::new(model.rules.constraints().is_empty());
        let mut notes = Notes { houses, sums: Default::default(), automata: Vec::new() };
        let mut sweeps = 0_u32;
        while lanes.fill(tree) {
            lanes.board.turn();
            let (survey, solved, guessing) = loop {
                sweeps = sweeps.saturating_add(1);
                if sweeps == SWEEPS_BEFORE_THOROUGH && std::ptr::eq(model, self.model) {
                    model = model.thorough();
                    lanes.scores = Scores::new(&model.scores);
                }
                lanes.sweep(model, &mut notes);
                let survey = lanes.scores.survey(model, &lanes.board, &notes.houses.pairs);
                let (solved, guessing) = lanes.sort_out(&survey);
                if lanes.alive != lanes.busy || !(solved | guessing).is_empty() {
                    break (survey, solved, guessing);
                }
            };
            lanes.board.turn();
            lanes.close(solved, tree);
            for lane in guessing {
                lanes.guess(lane, &survey, tree);
            }
            lanes.drop_ended(tree);
        }
    }
}

impl<V: PuzzleLanes> Lanes<V> {
    /// Gives the idle lanes a branch each, and tells whether any lane is busy.
    #[inline(always)]
    fn fill(&mut self, tree: &mut Tree<'_, '_>) -> bool {
        for lane in LaneSet::all::<V>() - self.busy {
            let Some((branch, cells)) = tree.take() else { break };
            self.board.write(lane, cells);
            self.branches[lane] = branch;
            self.surplus.lanes_mut()[lane] = branch.surplus;
            self.busy |= LaneSet::only(lane);
        }
        self.alive = self.busy;
        !self.busy.is_empty()
    }

    #[inline(always)]
    fn sweep(&mut self, model: &Model, notes: &mut Notes<V>) {
        self.apply(&model.houses, &mut notes.houses);
        for segments in model.segments.iter().flatten() {
            segments.apply(&mut self.board);
        }
        self.apply(&model.leftovers, &mut ());
        self.apply(&model.unequal, &mut ());
        self.apply(&model.relations, &mut ());
        self.apply(&model.cages, &mut ());
        self.apply(&model.sums, &mut notes.sums);
        self.apply(&model.automata, &mut notes.automata);
    }

    #[inline(always)]
    fn apply<F: Filter>(&mut self, filters: &[F], notes: &mut F::Notes<V>) {
        for filter in filters {
            let faults = filter.apply(&mut self.board, notes);
            for lane in self.alive - LaneSet::from_mask::<V>(faults.is_zero()) {
                let digits = if F::FAULTS_ARE_DIGITS { faults.lanes()[lane] as Mask } else { 0 };
                self.scores.blame_filter(filter.cells(), digits);
                self.alive -= LaneSet::only(lane);
            }
        }
    }

    /// The lanes that hold a solution, and those that should guess.
    #[inline(always)]
    fn sort_out(&mut self, survey: &Survey<V>) -> (LaneSet, LaneSet) {
        let before = std::mem::replace(&mut self.surplus, survey.surplus);
        self.alive = self.alive & LaneSet::from_mask::<V>(survey.faults.is_zero());
        let has_room = 2 * self.busy.len() <= V::LANES as u32;
        let slow = if has_room { SLOW_WITH_IDLE_LANES } else { NEARLY_AT_REST };
        let is_slow = (before - survey.surplus).is_below(V::splat(slow + 1));
        let open = self.alive - LaneSet::from_mask::<V>(survey.surplus.is_zero());
        // A grid that was full before the sweep has been seen by every filter.
        let solved = self.alive & LaneSet::from_mask::<V>(before.is_zero());
        (solved, open & LaneSet::from_mask::<V>(is_slow))
    }

    /// Frees the lanes that are dead or solved.
    #[inline(always)]
    fn close(&mut self, solved: LaneSet, tree: &mut Tree<'_, '_>) {
        for lane in solved {
            let mut cells = [0; MAX_CELLS];
            self.board.read(lane, &mut cells[..tree.stride()]);
            tree.solved(&self.branches[lane], &cells);
        }
        for lane in self.busy - self.alive {
            self.scores.blame_guess(self.branches[lane].guess);
            tree.close(&self.branches[lane]);
        }
        self.busy = self.alive - solved;
    }

    /// Places a digit in the lane, and leaves the branch without that digit to the tree.
    #[inline(always)]
    fn guess(&mut self, lane: usize, survey: &Survey<V>, tree: &mut Tree<'_, '_>) {
        let (cell, choices) =
            (survey.cell.lanes()[lane] as Index, survey.digits.lanes()[lane] as Mask);
        let (digits, digit) = (*self.board.cell_mut(lane, cell), self.scores.best_of(choices));
        let (branch, surplus) = (&mut self.branches[lane], &mut self.surplus.lanes_mut()[lane]);
        branch.guess = cell;
        let mut other = *branch;
        other.surplus = *surplus - 1;
        branch.share /= if choices == digits { digits.count_ones() as f32 } else { 2.0 };
        *surplus -= digits.count_ones() as i16 - 1;
        other.share -= branch.share;
        if let Some(cells) = tree.add(other) {
            self.board.read(lane, cells);
            cells[usize::from(cell)] = digits ^ digit;
        }
        *self.board.cell_mut(lane, cell) = digit;
    }

    /// Frees the lanes whose search has ended, or started again.
    #[inline(always)]
    fn drop_ended(&mut self, tree: &Tree<'_, '_>) {
        for lane in self.busy {
            if !tree.is_current(&self.branches[lane]) {
                self.busy -= LaneSet::only(lane);
            }
        }
    }
}
