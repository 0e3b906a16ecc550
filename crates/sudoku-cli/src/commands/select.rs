//! `sudoku select`

use std::ops::RangeInclusive;

use anyhow::Result;
use sudoku_batch::{Select, Verdict};
use sudoku_toolkit::{Level, Question, Rating, Scale, SelectOptions, SortKey};

use crate::console::Console;
use crate::flags::{SlowArgs, clue_range, one_of, rating_range};

const HEADING: &str = "Puzzles";

const EXAMPLES: &str = "\
A puzzle must meet all that is asked. Its record stays as it was written, unless --to or the
extension of -o asks for another format. Without --sort, records are written as they come.

Examples:
  sudoku select --level easy,medium --clues ..30 puzzles.txt
  sudoku select --needs x-wing puzzles.txt
  sudoku select --sort rating --reverse puzzles.txt -o hardest-first.txt";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// This level, or any of several
    #[arg(long, value_name = "NAME", help_heading = HEADING, value_delimiter = ',')]
    #[arg(ignore_case = true, value_parser = one_of::<Level>(Level::all().map(Level::name)))]
    level: Vec<Level>,

    /// The range of the ER, as in 3.2..3.8; either end may be left out
    #[arg(long, value_name = "MIN..MAX", help_heading = HEADING)]
    #[arg(value_parser = rating_range)]
    rating: Option<RangeInclusive<Rating>>,

    /// The range of the number of givens
    #[arg(long, value_name = "MIN..MAX", help_heading = HEADING)]
    #[arg(value_parser = clue_range)]
    clues: Option<RangeInclusive<usize>>,

    /// Techniques that the solution must use, such as x-wing
    #[arg(long, value_name = "TECHNIQUE", help_heading = HEADING, value_delimiter = ',')]
    needs: Vec<String>,

    /// The scale of levels and techniques [default: explainer, but players for a puzzle with
    /// constraints]
    #[arg(long, value_name = "NAME", help_heading = HEADING, ignore_case = true)]
    #[arg(value_parser = one_of::<Scale>(Scale::all().map(Scale::name)))]
    scale: Option<Scale>,

    /// Sort from the lowest up; puzzles that are equal keep their order
    #[arg(long, value_name = "KEY", ignore_case = true)]
    #[arg(value_parser = one_of::<SortKey>(["rating", "clues"]))]
    sort: Option<SortKey>,

    /// Sort from the highest down
    #[arg(long, requires = "sort")]
    reverse: bool,

    #[command(flatten)]
    slow: SlowArgs,
}

impl Args {
    pub(crate) fn run(self, console: &Console) -> Result<Verdict> {
        let SlowArgs { batch, search } = &self.slow;
        search.run(console, |solver| {
            let options = self.options().search(solver);
            options.validate()?;
            batch.filter(|is_verbatim, keeps_rows| {
                let job = Select::new(options, is_verbatim);
                let (mut output, writing) = batch.output.open(console)?;
                // A puzzle without a rating is left out.
                output.loses_records_from = Verdict::Negative;
                batch.run_into(output, writing.keep_bad_rows(keeps_rows), &job, console)
            })
        })
    }

    fn options(&self) -> SelectOptions {
        let mut options = SelectOptions::new().reverse(self.reverse);
        options = self.level.iter().copied().fold(options, SelectOptions::level);
        options = self.rating.iter().cloned().fold(options, SelectOptions::rating);
        options = self.clues.iter().cloned().fold(options, SelectOptions::clues);
        options = self.needs.iter().fold(options, SelectOptions::needs);
        options = self.scale.into_iter().fold(options, SelectOptions::scale);
        self.sort.into_iter().fold(options, SelectOptions::sort)
    }
}
