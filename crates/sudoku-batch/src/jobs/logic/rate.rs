use sudoku_formats::{Format, Report};
use sudoku_grid::{Puzzle, Stopped};
use sudoku_logic::{Rater, SCALE_VERSION, Techniques};
use sudoku_solver::{Goal, Outcome, Solver, Status};

use super::{Ending, HARDEST, LEVEL, RATINGS, SCALE, hardest_name, with_grade};
use crate::jobs::{STATUS, rater_beside};
use crate::{Job, Pace, Reply};

/// Writes each puzzle with its ratings, its level and its hardest technique, or else its status.
#[derive(Clone, Debug)]
#[must_use]
pub struct Rate {
    solver: Solver,
    rater: Rater,
    is_level_only: bool,
}

impl Rate {
    /// The solver's limits apply to each proof of uniqueness, and again to each rating.
    pub fn new(solver: Solver) -> Self {
        Self { rater: rater_beside(&solver), solver, is_level_only: false }
    }

    /// Uses only these techniques. A puzzle that they do not finish is `stuck`.
    pub fn techniques(self, techniques: Techniques) -> Self {
        Self { rater: self.rater.techniques(techniques), ..self }
    }

    /// Writes the level alone, which is quick however hard the puzzle is.
    pub fn level_only(self, is_level_only: bool) -> Self {
        Self { is_level_only, ..self }
    }

    fn rate<'a>(&mut self, reply: &mut Reply<'a, '_>) -> Result<Report<'a>, Ending> {
        let (puzzle, stopped) = (reply.record().puzzle(), |Stopped| Ending::Stopped);
        let report = Report::of(reply.record()).detail(STATUS, Ending::Answered.status());
        if self.is_level_only {
            let level = self.rater.level(puzzle).map_err(stopped)?;
            reply.remark_if_bare(level.name());
            return Ok(report.field(LEVEL, level.name()).detail(SCALE, SCALE_VERSION));
        }
        let grade = self.rater.rate(puzzle).map_err(stopped)?;
        let report = match reply.format() {
            _ if !grade.is_solved() => return Err(Ending::Stuck),
            Format::Grid => report.field("ER/EP/ED", grade.to_string()),
            _ => report.label(grade.to_string()),
        };
        let (level, hardest) = (grade.level().name(), hardest_name(&grade));
        reply.remark_if_bare(format_args!("{grade}, {level}, {hardest}"));
        Ok(with_grade(report, &grade))
    }
}

impl Job for Rate {
    type Finding = Outcome;

    fn columns(&self) -> &[&'static str] {
        const ALL: &[&str] = &[STATUS, RATINGS[0], RATINGS[1], RATINGS[2], LEVEL, HARDEST];
        if self.is_level_only { &[STATUS, LEVEL] } else { ALL }
    }

    fn pace(&self) -> Pace {
        if self.is_level_only { Pace::Uneven } else { Pace::Slow }
    }

    fn examine(&mut self, puzzles: &[&Puzzle]) -> Vec<Outcome> {
        self.solver.solve_batch(Goal::Unique, puzzles.iter().copied())
    }

    fn report(&mut self, outcome: Outcome, reply: &mut Reply<'_, '_>) {
        if outcome.status() != Status::Unique {
            return reply.write_status(&outcome);
        }
        match self.rate(reply) {
            Ok(report) => reply.write(&report),
            Err(ending) => {
                reply.write(&Report::of(reply.record()).field(STATUS, ending.status()));
                reply.judge_status(ending.status(), ending.verdict());
            }
        }
    }
}
