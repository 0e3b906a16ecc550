//! `sudoku dedupe`

use anyhow::{Result, anyhow};
use sudoku_batch::{Dedupe, Verdict};
use sudoku_formats::{Error, Format};

use crate::console::Console;
use crate::flags::BatchArgs;

const EXAMPLES: &str = "\
The first of each set of equivalent puzzles is kept. It stays as it was written, unless --to or the
extension of -o asks for another format. CSV files with different columns, or mixed with other
formats, need one of those.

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
        let output = &self.batch.output;
        // CSV keeps a row's columns in any case.
        let is_verbatim =
            !output.names_a_format() && matches!(output.chosen_format(), None | Some(Format::Json));
        let job = Dedupe::new().exact(self.exact).verbatim(is_verbatim);
        let keeps_rows = is_verbatim && output.chosen_format().is_none();
        let ended = self.batch.run_with(&job, console, |writing| writing.keep_bad_rows(keeps_rows));
        ended.map_err(|error| match error.downcast_ref() {
            Some(Error::MixedColumns | Error::CannotCarry { .. }) if is_verbatim => anyhow!(
                "the inputs differ in format or columns, so their records cannot share a file as \
                 they were written: add --to line or --to json"
            ),
            _ => error,
        })
    }
}
