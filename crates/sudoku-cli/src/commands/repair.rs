//! `sudoku repair`

use anyhow::Result;
use sudoku_batch::{Verdict, repair_each};
use sudoku_toolkit::RepairOptions;

use crate::console::Console;
use crate::flags::SlowArgs;

const EXAMPLES: &str = "\
A puzzle with several solutions gets more givens, from the solution that the input states if it
states one. In a puzzle with none, givens are replaced, and a smallest set that conflicts is named.
Where one or two changes are enough, they are the fewest, and every single one that would do is listed.

Examples:
  sudoku repair draft.sdk
  sudoku repair --to grid 1..43..2.1..44..";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    slow: SlowArgs,
}

impl Args {
    pub(crate) fn run(self, console: &Console) -> Result<Verdict> {
        self.slow.run(console, |solver| Ok(repair_each(RepairOptions::new().search(solver))))
    }
}
