//! `sudoku dedupe`

use anyhow::Result;
use sudoku_batch::{Dedupe, Verdict};

use crate::console::Console;
use crate::flags::BatchArgs;

const EXAMPLES: &str = "\
The first of each set of equivalent puzzles is kept. It stays as it was written, unless --to or the
extension of -o asks for a format.

Examples:
  sudoku dedupe old.txt new.txt -o all.txt
  sudoku dedupe --exact jigsaws.txt";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Drop only exact repeats, which works for every size and all rules
    #[arg(long)]
    exact: bool,

    #[command(flatten)]
    batch: BatchArgs,
}

impl Args {
    pub(crate) fn run(self, console: &Console) -> Result<Verdict> {
        let is_verbatim = self.batch.output.chosen_format().is_none();
        self.batch.run(&Dedupe::new().exact(self.exact).verbatim(is_verbatim), console)
    }
}
