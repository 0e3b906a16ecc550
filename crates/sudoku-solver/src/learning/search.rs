//! The loop of deciding, propagating and learning.

use sudoku_grid::{Grid, Meter, Stopped};

use super::analysis::Analysis;
use super::clauses::Clauses;
use super::locked::remove_locked_out;
use super::matching::Matchings;
use super::model::Model;
use super::order::Order;
use super::schedule::Schedule;
use super::trail::{Conflict, Level, Reason, Trail};

pub(super) struct Search<'a> {
    meter: &'a Meter,
    trail: Trail<'a>,
    clauses: Clauses,
    matchings: Matchings,
    analysis: Analysis,
    order: Order,
    schedule: Schedule,
    /// The levels up to this one record which branches are finished, so no jump or restart may
    /// undo them. That lists each solution once, without a clause to forbid it afterwards.
    floor: Level,
    /// The last solution, and how much of the trail has stayed the same since.
    solution: Grid,
    written: usize,
}

impl<'a> Search<'a> {
    /// There is nothing to search if singles and locked candidates refute the puzzle.
    pub(super) fn new(model: &'a Model, meter: &'a Meter) -> Option<Self> {
        let mut trail = Trail::new(model);
        trail.propagate().ok()?;
        while !trail.is_complete() && remove_locked_out(&mut trail) {
            trail.propagate().ok()?;
        }
        Some(Self {
            meter,
            clauses: Clauses::default(),
            matchings: Matchings::new(&trail),
            analysis: Analysis::default(),
            order: Order::new(&trail),
            schedule: Schedule::new(),
            floor: 0,
            solution: Grid::empty(model.size()),
            written: 0,
            trail,
        })
    }

    pub(super) fn next_solution(&mut self) -> Result<Option<&Grid>, Stopped> {
        loop {
            let before = self.trail.literals().len();
            let result = self.propagate();
            self.meter.spend(1 + (self.trail.literals().len() - before) as u64 / 8)?;
            match result {
                Ok(()) if self.trail.is_complete() => return Ok(Some(self.write_solution())),
                Ok(()) => self.decide(),
                Err(conflict) if self.trail.level() > self.floor => self.learn(&conflict),
                Err(_) if self.leave_branch() => {}
                Err(_) => return Ok(None),
            }
        }
    }

    /// Goes on with the opposite of the last decision. Returns false if there was none.
    pub(super) fn leave_branch(&mut self) -> bool {
        let Some(decision) = self.trail.last_decision() else { return false };
        self.floor = self.trail.level() - 1;
        self.undo_to(self.floor);
        self.trail.assign(!decision, Reason::Assumed);
        true
    }

    fn propagate(&mut self) -> Result<(), Conflict> {
        self.clauses.propagate(&mut self.trail)?;
        self.matchings.check(&self.trail)
    }

    fn decide(&mut self) {
        if self.schedule.take_restart() {
            self.undo_to(self.floor);
        }
        if self.schedule.take_forgetting() {
            self.clauses.forget_some(&self.trail);
        }
        let candidate = self.order.next(&self.trail).expect("some candidate is undecided");
        self.trail.decide(candidate.placed());
    }

    fn learn(&mut self, conflict: &Conflict) {
        self.schedule.count_conflict();
        let lesson = self.analysis.learn(conflict, &self.trail, &mut self.clauses, &mut self.order);
        let (forced, level) = (lesson.literals[0], lesson.level.max(self.floor));
        let reason = match lesson.literals {
            [_] => Reason::Assumed,
            literals => Reason::Clause(self.clauses.add(literals, lesson.glue, &self.trail)),
        };
        self.undo_to(level);
        self.trail.assign(forced, reason);
    }

    fn undo_to(&mut self, level: Level) {
        let len = self.trail.len_at(level);
        for literal in &self.trail.literals()[len..] {
            self.order.restore(literal.candidate());
        }
        self.trail.undo_to(level);
        self.clauses.rewind(len);
        self.matchings.rewind(len);
        self.written = self.written.min(len);
    }

    fn write_solution(&mut self) -> &Grid {
        let fresh = &self.trail.literals()[self.written..];
        for literal in fresh.iter().filter(|literal| literal.is_placement()) {
            let (cell, digit) = self.trail.model.meaning(literal.candidate());
            self.solution.set(cell, Some(digit));
        }
        self.written += fresh.len();
        &self.solution
    }
}
