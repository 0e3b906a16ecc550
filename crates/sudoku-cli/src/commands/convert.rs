//! `sudoku convert`

use anyhow::Result;
use sudoku_batch::{Convert, Verdict};
use sudoku_grid::Symbols;

use crate::console::Console;
use crate::flags::BatchArgs;

const EXAMPLES: &str = "\
Examples:
  sudoku convert pasted.txt --to line
  sudoku convert set.csv -o phone.opensudoku
  sudoku convert large.txt --to-symbols 0123456789ABCDEF";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    batch: BatchArgs,

    /// The alphabet to write, or `decimal` [default: that of the input]
    #[arg(long, value_name = "STRING", help_heading = "Output")]
    to_symbols: Option<Symbols>,
}

impl Args {
    pub(crate) fn run(self, console: &Console) -> Result<Verdict> {
        self.batch.run_with(&Convert::new(), console, |writing| match self.to_symbols {
            Some(symbols) => writing.symbols(symbols),
            None => writing,
        })
    }
}
