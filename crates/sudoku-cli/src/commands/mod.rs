//! The commands, a file to each.

use anyhow::Result;
use clap::Subcommand;
use sudoku_batch::Verdict;

use crate::console::Console;

// Deferred, so that start-up builds the flags of one command only.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {}

impl Command {
    pub(crate) fn run(self, _console: &Console) -> Result<Verdict> {
        match self {}
    }
}
