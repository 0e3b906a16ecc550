//! `sudoku count`

use anyhow::Result;
use sudoku_batch::{CountSolutions, Verdict};
use sudoku_toolkit::CountOptions;

use crate::console::Console;
use crate::flags::{BatchArgs, Limit, SolverArgs};

const EXAMPLES: &str = "\
A count that a limit cut short ends in a plus, as in 1000+.

Examples:
  sudoku count ................
  sudoku count --limit none --time-limit 60 puzzles.txt";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Stop once this many solutions of a puzzle are found, or `none`
    #[arg(long, value_name = "N", default_value_t = Limit(Some(CountOptions::DEFAULT_LIMIT)))]
    limit: Limit,

    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    work: SolverArgs,
}

impl Args {
    pub(crate) fn run(self, console: &Console) -> Result<Verdict> {
        let solver = self.work.solver(console)?;
        self.batch.run(&CountSolutions::new(solver).limit(self.limit.0), console)
    }
}
