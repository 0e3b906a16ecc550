//! All that a command needs to print one long-awaited number.

use std::fmt::Display;

use anyhow::Result;
use sudoku_batch::Verdict;
use sudoku_grid::Limits;

use super::{DestinationArgs, ThreadArgs, TimeArgs};
use crate::console::Console;
use crate::output::Output;

#[derive(Debug, clap::Args)]
pub(crate) struct CountArgs {
    #[command(flatten)]
    pub(crate) destination: DestinationArgs,
    #[command(flatten)]
    pub(crate) threads: ThreadArgs,
    #[command(flatten)]
    pub(crate) time: TimeArgs,
}

impl CountArgs {
    /// Prints a count, which is `None` if it was stopped.
    pub(crate) fn run<T: Display + Send>(
        &self,
        console: &Console,
        count: impl FnOnce(&Limits) -> Result<Option<T>> + Send,
    ) -> Result<Verdict> {
        let (output, limits) = (self.destination.open_plain(console)?, self.time.limits(console));
        match self.threads.install(|| count(&limits))?? {
            Some(total) => output.finish_with(format!("{total}\n")),
            None => Self::out_of_time(output, console),
        }
    }

    pub(crate) fn out_of_time(output: Output, console: &Console) -> Result<Verdict> {
        console.say("stopped at the time limit, before there was an answer");
        output.finish(Verdict::Limited)
    }
}
