//! What `sudoku grids` and `sudoku latin` share: running a count, and writing many squares.

use std::io::Write;
use std::num::NonZeroUsize;

use anyhow::{Result, anyhow};
use sudoku_batch::Verdict;
use sudoku_formats::{Buffer, WriteOptions, Writer};
use sudoku_grid::{BoxShape, Limits};
use sudoku_latin::Error;
use sudoku_latin::grids::Estimate;

use crate::console::Console;
use crate::flags::{DestinationArgs, ThreadArgs, TimeArgs};
use crate::output::Output;

#[derive(Debug, clap::Args)]
pub(super) struct CountArgs {
    #[command(flatten)]
    pub(super) destination: DestinationArgs,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    time: TimeArgs,
}

impl CountArgs {
    /// Prints a count. If it is out of reach, `estimable` are the boxes of an estimate for it.
    pub(super) fn run(
        &self,
        console: &Console,
        estimable: Option<BoxShape>,
        count: impl FnOnce(&Limits) -> Result<u128, Error> + Send,
    ) -> Result<Verdict> {
        let mut output = self.destination.open(console)?;
        let limits = self.time.limits(console);
        match self.threads.install(|| count(&limits))? {
            Ok(total) => {
                writeln!(output, "{total}")?;
                output.finish(Verdict::Fine)
            }
            Err(Error::Stopped(_)) => Ok(out_of_time(console)),
            Err(error @ (Error::TooManySquares(_) | Error::TooManyGrids(_))) => {
                Err(with_way_out(&error, estimable))
            }
            Err(error) => Err(error.into()),
        }
    }
}

fn with_way_out(error: &Error, estimable: Option<BoxShape>) -> anyhow::Error {
    match estimable.filter(|shape| shape.size().get() <= Estimate::MAX_SIDE) {
        Some(shape) => {
            anyhow!("{error}\nFor an estimate, run: sudoku grids estimate --box {shape}")
        }
        None => anyhow!(
            "{error}\n`sudoku grids estimate` estimates all grids or all Latin squares up to {0}x{0}",
            Estimate::MAX_SIDE
        ),
    }
}

pub(super) fn out_of_time(console: &Console) -> Verdict {
    console.say("stopped at the time limit, before there was an answer");
    Verdict::Limited
}

/// Writes records number 0 to `count - 1` in order. They are made on several threads, `grain` at
/// a time.
pub(super) struct Series {
    pub(super) count: u64,
    pub(super) grain: u64,
    pub(super) threads: NonZeroUsize,
}

impl Series {
    pub(super) fn write(
        &self,
        (output, options): (Output, WriteOptions),
        console: &Console,
        make: impl Fn(u64, &mut Buffer) -> Result<()> + Sync,
    ) -> Result<Verdict> {
        let mut writer = Writer::new(output, &options);
        let make_run = |start: u64| {
            let end = start.saturating_add(self.grain).min(self.count);
            let mut buffer = Buffer::new(&options);
            (start..end).try_for_each(|number| make(number, &mut buffer)).map(|()| (end, buffer))
        };
        let starts = (0..self.count.div_ceil(self.grain)).map(|run| run * self.grain);
        sudoku_batch::in_order(
            self.threads,
            starts,
            |start, _| make_run(start),
            |run| {
                let (end, mut buffer) = run?;
                console.advance(end, self.count);
                anyhow::Ok(writer.append(&mut buffer)?)
            },
        )?;
        writer.finish()?.finish(Verdict::Fine)
    }
}
