//! How to solve as a person does: with which techniques, and for how long.

use anyhow::{Context, Result};
use sudoku_batch::Verdict;
use sudoku_solver::Solver;
use sudoku_toolkit::{Scale, ScaleChoice};

use super::{SearchArgs, one_of};
use crate::console::Console;

const HEADING: &str = "Techniques";

#[derive(Debug, clap::Args)]
pub(crate) struct ReasoningArgs {
    /// Sudoku Explainer's scale, or the techniques that players learn [default: explainer, but
    /// players for a puzzle with constraints]
    #[arg(long, value_name = "NAME", help_heading = HEADING, ignore_case = true)]
    #[arg(value_parser = one_of::<Scale>(Scale::all().map(Scale::name)))]
    scale: Option<Scale>,

    /// Use only these: names such as x-wing, or a level for all its techniques and easier ones
    #[arg(long, value_name = "LIST", help_heading = HEADING)]
    techniques: Option<String>,

    /// Do without these: names, or `uniqueness` for all that assume a single solution
    #[arg(long, value_name = "LIST", help_heading = HEADING)]
    without: Option<String>,

    #[command(flatten)]
    search: SearchArgs,
}

impl ReasoningArgs {
    /// Runs a job, given a solver that carries the time limit.
    pub(crate) fn run(
        &self,
        console: &Console,
        job: impl FnOnce(Solver) -> Result<Verdict>,
    ) -> Result<Verdict> {
        self.search.run(console, job)
    }

    pub(crate) fn choice(&self) -> Result<ScaleChoice> {
        self.choice_or(ScaleChoice::default())
    }

    pub(crate) fn choice_or(&self, default: ScaleChoice) -> Result<ScaleChoice> {
        let all = self.scale.map_or(default, ScaleChoice::from);
        let only = self.techniques.as_deref().map_or(Ok(all), |list| all.techniques(list));
        let only = only.context("--techniques")?;
        self.without.as_deref().map_or(Ok(only), |list| only.without(list)).context("--without")
    }
}
