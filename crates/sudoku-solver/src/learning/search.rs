//! The loop of deciding, propagating and learning.

use std::ops::ControlFlow;

use sudoku_grid::{Grid, Meter, Stopped};

use super::analysis::Analysis;
use super::beliefs::BeliefPropagation;
use super::clauses::Clauses;
use super::literal::Candidate;
use super::matching::Matchings;
use super::order::Order;
use super::phase_saving::PhaseSaving;
use super::schedule::{Run, Schedule};
use super::trail::{Conflict, Level, Reason, Trail};
use super::walk::{self, Walk};

/// About this many literals are propagated in a unit of work.
const LITERALS_PER_UNIT: usize = 8;

/// Where there is a walk, it gets this many times the work of the search.
const WALK_SHARE: u64 = 8;

/// A dive begins with one guess by belief propagation for this many undecided cells. That takes a
/// hard puzzle to where a few hundred conflicts settle it.
const CELLS_PER_GUESS: usize = 16;

/// The sweeps that make the beliefs at first, and that update them before each such guess.
const FIRST_SWEEPS: u32 = 30;
const SWEEPS_PER_GUESS: u32 = 2;

pub(super) struct Search<'a> {
    meter: &'a Meter,
    trail: Trail<'a>,
    clauses: Clauses,
    matchings: Matchings,
    analysis: Analysis,
    order: Order,
    phase_saving: PhaseSaving,
    schedule: Schedule,
    walk: Option<Walk<'a>>,
    /// The placements of a solution that the walk has found, to be made from last to first.
    plan: Vec<Candidate>,
    /// The decisions of this dive that are still to be made by belief propagation alone.
    guesses_left: usize,
    work_since_restart: u64,
    /// The levels up to this one record which branches are finished, so no jump or restart may
    /// undo them. That lists each solution once, without a clause to forbid it afterwards.
    floor: Level,
    /// The last solution, and how much of the trail has stayed the same since.
    solution: Option<Grid>,
    written: usize,
}

impl<'a> Search<'a> {
    pub(super) fn new(trail: Trail<'a>, meter: &'a Meter) -> Self {
        Self {
            meter,
            clauses: Clauses::default(),
            matchings: Matchings::new(&trail),
            analysis: Analysis::default(),
            order: Order::new(trail.model),
            phase_saving: PhaseSaving::new(trail.model),
            schedule: Schedule::new(),
            walk: None,
            plan: Vec::new(),
            guesses_left: 0,
            work_since_restart: 0,
            floor: 0,
            solution: None,
            written: 0,
            trail,
        }
    }

    /// Calls `visit` with each solution, until it breaks.
    pub(super) fn run(
        mut self,
        visit: &mut dyn FnMut(&Grid) -> ControlFlow<()>,
    ) -> Result<(), Stopped> {
        loop {
            let before = self.trail.literals().len();
            let result = self.propagate();
            let work = 1 + ((self.trail.literals().len() - before) / LITERALS_PER_UNIT) as u64;
            self.work_since_restart += work;
            self.meter.spend(work)?;
            let goes_on = match result {
                Ok(()) if self.trail.is_complete() => {
                    self.order.weigh_last_decision(&self.trail);
                    visit(self.write_solution()).is_continue() && self.leave_branch()
                }
                Ok(()) => {
                    self.restart_or_forget()?;
                    self.decide()?;
                    true
                }
                Err(conflict) if self.trail.level() > self.floor => {
                    self.learn(&conflict);
                    true
                }
                Err(_) => self.leave_branch(),
            };
            if !goes_on {
                return Ok(());
            }
        }
    }

    fn propagate(&mut self) -> Result<(), Conflict> {
        self.clauses.propagate(&mut self.trail)?;
        if self.trail.is_complete() { Ok(()) } else { self.matchings.check(&self.trail) }
    }

    fn decide(&mut self) -> Result<(), Stopped> {
        if let (Some(beliefs), 1..) = (&mut self.phase_saving.beliefs, self.guesses_left) {
            self.guesses_left -= 1;
            beliefs.update(SWEEPS_PER_GUESS, &self.trail, self.meter)?;
            self.trail.decide(beliefs.likeliest(&self.trail));
            return Ok(());
        }
        let mut planned = std::iter::from_fn(|| self.plan.pop());
        let candidate = planned.find(|&next| self.trail.is_undecided(next)).unwrap_or_else(|| {
            self.phase_saving.choose(self.order.next_cell(&self.trail), &self.trail)
        });
        self.trail.decide(candidate);
        Ok(())
    }

    fn learn(&mut self, conflict: &Conflict) {
        self.schedule.count_conflict();
        self.phase_saving.review_attempt(&self.trail);
        let learned =
            self.analysis.learn(conflict, &self.trail, &mut self.clauses, &mut self.order);
        let (forced, level) = (learned.literals[0], learned.level.max(self.floor));
        let reason = match learned.literals {
            [_] => Reason::Assumed,
            literals => Reason::Clause(self.clauses.add(literals, learned.glue, &self.trail)),
        };
        self.undo_to(level);
        self.trail.assign(forced, reason);
    }

    /// Goes on without the last decision, whose branch is finished. Returns false if there is none.
    fn leave_branch(&mut self) -> bool {
        let Some(decision) = self.trail.last_decision() else { return false };
        self.floor = self.trail.level() - 1;
        self.undo_to(self.floor);
        self.trail.assign(!decision, Reason::Assumed);
        true
    }

    fn restart_or_forget(&mut self) -> Result<(), Stopped> {
        if self.schedule.take_forgetting() {
            self.clauses.forget_some(&self.trail);
        }
        let may_dive = self.solution.is_none() && self.phase_saving.beliefs.is_some();
        if let Some(run) = self.schedule.take_restart(may_dive) {
            self.undo_to(self.floor);
            self.phase_saving.restart();
            self.guesses_left = match run {
                Run::Dive => self.trail.undecided_cells().count() / CELLS_PER_GUESS,
                Run::Long => 0,
            };
            if self.solution.is_none() {
                self.start_heuristics()?;
            }
            self.work_since_restart = 0;
        }
        Ok(())
    }

    /// A first solution is proving hard to find: starts local search if the grid is open enough, or
    /// else belief propagation.
    fn start_heuristics(&mut self) -> Result<(), Stopped> {
        if self.walk.is_none() && self.phase_saving.beliefs.is_none() {
            if walk::is_open_enough(&self.trail) {
                self.walk = Some(Walk::new(&self.trail));
            } else {
                self.phase_saving.beliefs.insert(BeliefPropagation::new(&self.trail)).update(
                    FIRST_SWEEPS,
                    &self.trail,
                    self.meter,
                )?;
            }
        }
        if let Some(walk) = &mut self.walk
            && let Some(placements) =
                walk.advance(WALK_SHARE * self.work_since_restart, self.meter)?
        {
            // Digit by digit: the last few can usually trade places, so more solutions are near.
            self.plan = placements;
            sudoku_grid::sort::by_number(&mut self.plan, |&it| {
                self.trail.model.meaning(it).1.index()
            });
        }
        Ok(())
    }

    fn undo_to(&mut self, level: Level) {
        self.trail.undo_to(level);
        let len = self.trail.literals().len();
        self.order.rewind(level);
        self.clauses.rewind(len);
        self.matchings.rewind(len);
        self.written = self.written.min(len);
    }

    fn write_solution(&mut self) -> &Grid {
        let solution = self.solution.get_or_insert_with(|| Grid::empty(self.trail.model.size()));
        self.trail.write_from(self.written, solution);
        self.written = self.trail.literals().len();
        solution
    }
}
