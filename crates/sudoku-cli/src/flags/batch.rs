//! All that a command needs to answer each puzzle of its inputs.

use std::io::{self, Write};

use anyhow::{Result, anyhow};
use sudoku_batch::{Batch, Event, Input, Job, Verdict};
use sudoku_formats::{Error, Format, ReadOptions, WriteOptions};

use super::output::Kind;
use super::{InputArgs, OutputArgs, Puzzles, ThreadArgs};
use crate::console::Console;
use crate::output::Output;
use crate::source::Source;

#[derive(Debug, clap::Args)]
pub(crate) struct BatchArgs<K: Kind = Puzzles> {
    #[command(flatten)]
    pub(crate) input: InputArgs,
    #[command(flatten)]
    pub(crate) output: OutputArgs<K>,
    #[command(flatten)]
    pub(crate) threads: ThreadArgs,
}

impl<K: Kind> BatchArgs<K> {
    /// Runs a job from the inputs to the output.
    pub(crate) fn run(&self, job: &impl Job, console: &Console) -> Result<Verdict> {
        self.run_with(job, console, |writing| writing)
    }

    /// Runs a command that drops some records. `run` is told whether the others are to stay as they
    /// were written, and whether bad CSV rows are too.
    pub(crate) fn filter(
        &self,
        run: impl FnOnce(bool, bool) -> Result<Verdict>,
    ) -> Result<Verdict> {
        let chosen = self.output.chosen_format();
        // CSV keeps a row's columns in any case.
        let is_verbatim =
            !self.output.names_a_format() && matches!(chosen, None | Some(Format::Json));
        let ended = run(is_verbatim, is_verbatim && chosen.is_none());
        ended.map_err(|error| match error.downcast_ref() {
            Some(Error::MixedColumns | Error::CannotCarry { .. }) if is_verbatim => anyhow!(
                "the inputs differ in format or columns, so their records cannot share a file as \
                 they were written: add --to line or --to json"
            ),
            _ => error,
        })
    }

    /// Runs a job, for a command that has a say in how records are written.
    pub(crate) fn run_with(
        &self,
        job: &impl Job,
        console: &Console,
        adjust: impl FnOnce(WriteOptions) -> WriteOptions,
    ) -> Result<Verdict> {
        let (output, writing) = self.output.open(console)?;
        self.run_into(output, adjust(writing), job, console)
    }

    /// Runs a job into an output that is open.
    pub(crate) fn run_into(
        &self,
        mut output: Output,
        writing: WriteOptions,
        job: &impl Job,
        console: &Console,
    ) -> Result<Verdict> {
        let sources = self.input.sources(console);
        output.protect_inputs(&sources)?;
        let batch = Batch::new(self.input.read_options(), writing);
        let batch = batch.threads(self.threads.count());
        let verdict = run_batch(&batch, job, &sources, &mut output, console)?;
        output.finish(verdict)
    }
}

/// Runs a job that keeps its results, and writes none.
pub(crate) fn gather(
    job: &impl Job,
    sources: &[Source],
    reading: ReadOptions,
    threads: &ThreadArgs,
    console: &Console,
) -> Result<Verdict> {
    let batch = Batch::new(reading, WriteOptions::new(Format::Line));
    run_batch(&batch.threads(threads.count()), job, sources, io::sink(), console)
}

/// Runs a job from the sources to a writer, with messages and a progress bar.
pub(crate) fn run_batch(
    batch: &Batch,
    job: &impl Job,
    sources: &[Source],
    output: impl Write + Send,
    console: &Console,
) -> Result<Verdict> {
    let total: Option<u64> = sources.iter().map(Source::len).sum();
    Ok(batch.run(job, sources.iter().map(open), output, |event| match event {
        Event::Message(message) => console.say(message),
        Event::Progress { records, bytes, .. } => {
            total.inspect(|&total| console.advance(bytes, total));
            console.tally(records, "puzzles");
        }
        _ => {}
    })?)
}

fn open(source: &Source) -> Input<'static> {
    match source.open() {
        Ok(stream) if *source == Source::Stdin => Input::new(source, stream).may_be_empty(),
        Ok(stream) => Input::new(source, stream),
        Err(error) => Input::failed(source, error),
    }
}
