//! `sudoku steps`

use std::ffi::OsString;
use std::num::NonZeroU64;

use anyhow::Result;
use sudoku_batch::{ListSteps, Verdict};
use sudoku_toolkit::{Cell, Digit, StepsOptions};

use crate::console::Console;
use crate::flags::{BatchArgs, Limit, Prose, ReasoningArgs};

const EXAMPLES: &str = "\
The input is your position: the puzzle with your entries and, if you keep them, your pencil marks.
Steps come from the easiest. With --techniques it finds those patterns even where an easier step is
at hand.

Examples:
  sudoku steps --limit 10 position.txt
  sudoku steps --techniques w-wing,skyscraper position.txt
  sudoku steps --removes r1c3=2 position.txt";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("scale", |flag| {
    flag.help("The techniques that players learn, or Sudoku Explainer's [default: players]")
}))]
pub(crate) struct Args {
    /// List only what rules out this candidate: a cell and the digit's number, as in r4c5=7
    #[arg(long, value_name = "CELL=DIGIT", value_parser = candidate)]
    removes: Option<(Cell, Digit)>,

    /// List at most this many steps for a position, or `none`
    #[arg(long, value_name = "N")]
    #[arg(default_value_t = Limit(NonZeroU64::new(StepsOptions::DEFAULT_LIMIT as u64)))]
    limit: Limit,

    /// The puzzle as it was set, to point out mistakes first and to tell entries from givens
    #[arg(long, value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    original: Option<OsString>,

    #[command(flatten)]
    batch: BatchArgs<Prose>,
    #[command(flatten)]
    reasoning: ReasoningArgs,
}

impl Args {
    pub(crate) fn run(mut self, console: &Console) -> Result<Verdict> {
        let choice = self.reasoning.choice_or(StepsOptions::DEFAULT_SCALE.into())?;
        let most = self.limit.0.and_then(|most| most.get().try_into().ok());
        let mut options = StepsOptions::new().scale(choice).limit(most.unwrap_or(usize::MAX));
        if let Some((cell, digit)) = self.removes {
            options = options.removes(cell, digit);
        }
        if let Some(word) = &self.original {
            options = options.original(self.batch.input.read_original(word)?);
        }
        self.reasoning.run(console, |solver| {
            self.batch.run(&ListSteps::new(options.search(solver))?, console)
        })
    }
}

fn candidate(text: &str) -> Result<(Cell, Digit), &'static str> {
    let parts = text.split_once(['=', '-']);
    let read = |(cell, digit): (&str, &str)| {
        Some((cell.parse().ok()?, Digit::new(digit.trim().parse().ok()?)?))
    };
    parts.and_then(read).ok_or("write a cell and the digit's number, as in r4c5=7")
}
