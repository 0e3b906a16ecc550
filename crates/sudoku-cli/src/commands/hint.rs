//! `sudoku hint`

use std::ffi::OsString;

use anyhow::{Result, bail};
use sudoku_batch::{DrawHint, Hint, Verdict};
use sudoku_toolkit::Depth;

use crate::console::Console;
use crate::document::{Document, DocumentWriter, Renderer};
use crate::flags::{BatchArgs, DpiArgs, Prose, ReasoningArgs, gather, one_of};
use crate::medium::Medium;

const EXAMPLES: &str = "\
The input is your position: the puzzle with your entries and, if you keep them, your pencil marks.
If a hint only removes candidates and you keep none, try `sudoku explain --next-digit`.

Examples:
  sudoku hint 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  sudoku hint --depth where position.txt
  sudoku hint --scale players position.txt -o step.svg
  sudoku hint --original puzzle.txt position.txt";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("dpi", |flag| flag.help_heading("Output")))]
pub(crate) struct Args {
    /// How much to give away
    #[arg(long, default_value = "step", ignore_case = true)]
    #[arg(value_parser = one_of::<Depth>(Depth::all().map(Depth::name)))]
    depth: Depth,

    /// The puzzle as it was set, so that a wrong entry or a wrong removal is pointed out first
    #[arg(long, value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    original: Option<OsString>,

    #[command(flatten)]
    png: DpiArgs,
    #[command(flatten)]
    batch: BatchArgs<Prose>,
    #[command(flatten)]
    reasoning: ReasoningArgs,
}

impl Args {
    pub(crate) fn run(mut self, console: &Console) -> Result<Verdict> {
        let choice = self.reasoning.choice()?;
        let original = self.original.as_ref().map(|word| self.batch.input.read_original(word));
        let original = original.transpose()?;
        self.reasoning.run(console, |solver| {
            let job = Hint::new(solver).scale(choice).depth(self.depth);
            self.give(original.into_iter().fold(job, Hint::original), console)
        })
    }

    fn give(&self, job: Hint, console: &Console) -> Result<Verdict> {
        match self.batch.output.medium() {
            Some(medium) => self.draw(&DrawHint::new(job), medium, console),
            None if self.png.dpi.is_some() => bail!("--dpi needs a .png file after -o"),
            None => self.batch.run(&job, console),
        }
    }

    fn draw(&self, job: &DrawHint, medium: Medium, console: &Console) -> Result<Verdict> {
        let renderer = Renderer::new(medium, None, self.png.dpi)?;
        let writer = DocumentWriter::open(&self.batch.output.destination, renderer, console)?;
        let BatchArgs { input, threads, .. } = &self.batch;
        let verdict = gather(job, &input.sources(console), input.read_options(), threads, console)?;
        match job.picture() {
            Some(picture) if verdict <= Verdict::Negative => {
                writer.write(Document::Picture(picture), verdict)
            }
            None if verdict == Verdict::Fine => bail!("there is no position to draw"),
            _ => Ok(writer.abandon(verdict, console)),
        }
    }
}
