use sudoku_formats::Report;
use sudoku_grid::Puzzle;
use sudoku_solver::{Outcome, Singles, singles};

use super::{SOLUTION, STATUS};
use crate::{Job, Pace, Reply, Verdict};

const STUCK: &str = "stuck";
const PARTIAL: &str = "partial";

/// As [`Solve`](crate::Solve), by the method of [`singles`]. Where that is stuck, it writes how far
/// it got.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SolveSingles;

impl SolveSingles {
    /// The job. It never searches, so it needs no limits.
    pub fn new() -> Self {
        Self
    }
}

impl Job for SolveSingles {
    type Finding = Singles;

    fn columns(&self) -> &[&'static str] {
        &[SOLUTION, STATUS, PARTIAL]
    }

    fn pace(&self) -> Pace {
        Pace::Quick
    }

    fn examine(&mut self, puzzles: &[&Puzzle]) -> Vec<Singles> {
        puzzles.iter().copied().map(singles).collect()
    }

    fn report(&mut self, finding: Singles, reply: &mut Reply<'_, '_>) {
        match finding {
            Singles::Solved(solution) => reply.write_solution(&Outcome::Unique(solution)),
            Singles::Stuck(partial) => {
                let report = Report::of(reply.record()).showing(&partial);
                reply.write(&report.field(STATUS, STUCK).detail(PARTIAL, &partial));
                reply.judge_status(STUCK, Verdict::Negative);
            }
            Singles::Invalid(clash) => reply.write_status(&Outcome::Invalid(clash)),
            _ => reply.write_status(&Outcome::Unsolvable),
        }
    }
}
