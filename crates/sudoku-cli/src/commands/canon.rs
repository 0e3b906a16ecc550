//! `sudoku canon`

use anyhow::Result;
use sudoku_batch::{Canon, Verdict};

use crate::console::Console;
use crate::flags::BatchArgs;

const EXAMPLES: &str = "\
The canonical form is the least grid that relabelling, transposing and reordering rows and columns
can reach, with a blank below 1. After it comes the number of the puzzle's automorphisms. Classic
puzzles up to 9x9 have one, whether or not they can be solved.

Examples:
  sudoku canon 1.....2..3.....4
  sudoku canon set.csv -o with-forms.csv";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    batch: BatchArgs,
}

impl Args {
    pub(crate) fn run(self, console: &Console) -> Result<Verdict> {
        self.batch.run(&Canon::new(), console)
    }
}
