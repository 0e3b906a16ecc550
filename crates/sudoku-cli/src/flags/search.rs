//! The searches of a command that gives each puzzle a minute.

use std::time::Duration;

use anyhow::Result;
use sudoku_batch::{Job, Verdict};
use sudoku_solver::Solver;
use sudoku_toolkit::RateOptions;

use super::{BatchArgs, SolverArgs};
use crate::console::Console;

const DEFAULT: Duration = RateOptions::DEFAULT_TIME_LIMIT;

#[derive(Debug, clap::Args)]
#[command(mut_arg("time_limit", |flag| {
    flag.help("Give up on a puzzle after this long, or `none` [default: 60]")
}))]
pub(crate) struct SearchArgs {
    #[command(flatten)]
    work: SolverArgs,
}

impl SearchArgs {
    /// A solver that carries the time limit.
    pub(crate) fn solver(&self, console: &Console) -> Result<Solver> {
        self.work.solver_or(Some(DEFAULT), console)
    }

    /// Runs a job with that solver, and says so if the default limit stopped a puzzle.
    pub(crate) fn run(
        &self,
        console: &Console,
        job: impl FnOnce(Solver) -> Result<Verdict>,
    ) -> Result<Verdict> {
        let verdict = job(self.solver(console)?)?;
        if verdict == Verdict::Limited && !self.work.time.is_given() {
            console.say(format_args!(
                "a puzzle was stopped after {DEFAULT:?}: raise --time-limit, or give it `none`"
            ));
        }
        Ok(verdict)
    }
}

// All the shared flags of such a command, if it writes puzzles.
#[derive(Debug, clap::Args)]
pub(crate) struct SlowArgs {
    #[command(flatten)]
    pub(crate) batch: BatchArgs,
    #[command(flatten)]
    pub(crate) search: SearchArgs,
}

impl SlowArgs {
    /// Runs the job that is made from a solver with the time limit.
    pub(crate) fn run<J: Job>(
        &self,
        console: &Console,
        job: impl FnOnce(Solver) -> Result<J>,
    ) -> Result<Verdict> {
        self.search.run(console, |solver| self.batch.run(&job(solver)?, console))
    }
}
