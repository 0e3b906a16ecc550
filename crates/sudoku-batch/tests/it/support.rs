use std::num::NonZeroUsize;

use sudoku_batch::{Batch, Event, Input, Job, Verdict};
use sudoku_formats::{Format, ReadOptions, WriteOptions};

pub(crate) const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub(crate) const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

pub(crate) fn threads(count: usize) -> NonZeroUsize {
    count.try_into().unwrap()
}

pub(crate) fn batch(format: Format, thread_count: usize) -> Batch {
    Batch::new(ReadOptions::new(), WriteOptions::new(format)).threads(threads(thread_count))
}

/// All that came of a run.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Answers {
    pub(crate) output: String,
    pub(crate) messages: Vec<String>,
    pub(crate) verdict: Verdict,
}

pub(crate) fn run(batch: &Batch, job: &impl Job, inputs: Vec<Input<'_>>) -> Answers {
    let (mut output, mut messages) = (Vec::new(), Vec::new());
    let verdict = batch.run(job, inputs, &mut output, |event| {
        if let Event::Message(message) = event {
            messages.push(message.to_string());
        }
    });
    Answers { output: String::from_utf8(output).unwrap(), messages, verdict: verdict.unwrap() }
}

pub(crate) fn input(text: &str) -> Vec<Input<'_>> {
    vec![Input::new("in", text.as_bytes())]
}
