//! `sudoku redundant`

use anyhow::Result;
use sudoku_batch::{Verdict, redundant_of_each};
use sudoku_toolkit::RedundantOptions;

use crate::console::Console;
use crate::flags::SlowArgs;

const EXAMPLES: &str = "\
Any one of them can go, but perhaps not two. `sudoku minimize` removes as many as it can.

Examples:
  sudoku redundant puzzle.txt
  sudoku redundant --to json puzzles.txt";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    slow: SlowArgs,
}

impl Args {
    pub(crate) fn run(self, console: &Console) -> Result<Verdict> {
        self.slow
            .run(console, |solver| Ok(redundant_of_each(RedundantOptions::new().search(solver))))
    }
}
