//! `sudoku check`

use anyhow::Result;
use sudoku_batch::{Check, Verdict};

use crate::console::Console;
use crate::flags::{BatchArgs, SolverArgs};

const EXAMPLES: &str = "\
A solution that the input states, as a data set does, is verified too.

Examples:
  sudoku check --minimal puzzles.txt
  sudoku check set.csv -o checked.csv";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Also say whether every given is needed
    #[arg(long)]
    minimal: bool,

    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    work: SolverArgs,
}

impl Args {
    pub(crate) fn run(self, console: &Console) -> Result<Verdict> {
        let solver = self.work.solver(console)?;
        self.batch.run(&Check::new(solver).minimal(self.minimal), console)
    }
}
