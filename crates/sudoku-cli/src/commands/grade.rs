//! `sudoku grade`

use std::io::Write;

use anyhow::{Result, ensure};
use sudoku_batch::{Batch, Grade, Verdict};
use sudoku_formats::Format;

use crate::console::Console;
use crate::flags::{BatchArgs, Kind, SolverArgs, gather, run_batch};

const EXAMPLES: &str = "\
The input is CSV or JSON, with a puzzle and an answer in each record. An answer may be free text, in
which the last full grid counts. Any grid that completes the puzzle is correct. The exit status is 1
if any answer is not. A terminal gets the first wrong answers and the summary, unless --to is given.

Examples:
  sudoku grade --answer prediction answers.jsonl -o marked.jsonl
  sudoku grade --answer prediction --summary --to json answers.jsonl";

/// Puzzles with their marks.
#[derive(Debug)]
struct Marks;

impl Kind for Marks {
    fn fits(format: Format) -> bool {
        matches!(format, Format::Line | Format::Grid | Format::Json | Format::Csv | Format::Tsv)
    }
}

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The column or member that holds the answer
    #[arg(long, value_name = "NAME")]
    answer: String,

    /// Write only the summary, as a line or as JSON
    #[arg(long)]
    summary: bool,

    #[command(flatten)]
    batch: BatchArgs<Marks>,
    #[command(flatten)]
    work: SolverArgs,
}

impl Args {
    pub(crate) fn run(self, console: &Console) -> Result<Verdict> {
        let job = Grade::new(self.answer, self.work.solver(console)?);
        let BatchArgs { input, output: destination, threads } = &self.batch;
        let (mut output, writing) = destination.open(console)?;
        let (sources, reading) = (input.sources(console), job.reading(input.read_options()));
        output.protect_inputs(&sources)?;

        let format = writing.format();
        let is_brief = self.summary || output.is_terminal() && !destination.names_a_format();
        let verdict = if is_brief {
            ensure!(format != Format::Csv, "the summary is a line or JSON, not CSV");
            gather(&job, &sources, reading, threads, console)?
        } else {
            let batch = Batch::new(reading, writing).threads(threads.count());
            run_batch(&batch, &job, &sources, &mut output, console)?
        };

        let summary = job.summary()?;
        if verdict >= Verdict::Faulty {
            console.warn("the summary leaves out what could not be read");
        }
        match format {
            _ if !is_brief => console.say(summary),
            Format::Json => writeln!(output, "{}", serde_json::to_string(&summary)?)?,
            _ => writeln!(output, "{summary}")?,
        }
        output.finish(verdict)
    }
}
