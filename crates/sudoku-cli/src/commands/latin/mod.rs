//! `sudoku latin`

mod check;
mod designs;
mod squares;

use anyhow::Result;
use sudoku_batch::Verdict;

use crate::console::Console;

const EXAMPLES: &str = "\
Examples:
  sudoku latin count --size 9
  sudoku latin williams --labels placebo,low,high -o plan.csv
  sudoku latin check plan.csv";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Count the Latin squares or rectangles of an order
    Count(squares::Count),
    /// List the Latin squares of an order
    List(squares::List),
    /// Draw uniformly random Latin squares
    Sample(squares::Sample),
    /// Build Latin squares by shifting a random row, and shuffling
    Cyclic(squares::Cyclic),
    /// Build a design in which each condition follows each other one equally often
    Williams(designs::Williams),
    /// Build mutually orthogonal Latin squares
    Orthogonal(designs::Orthogonal),
    /// Say whether squares or designs are Latin, balanced or orthogonal
    Check(check::Check),
}

impl Args {
    pub(crate) fn run(self, console: &Console) -> Result<Verdict> {
        match self.command {
            Command::Count(args) => args.run(console),
            Command::List(args) => args.run(console),
            Command::Sample(args) => args.run(console),
            Command::Cyclic(args) => args.run(console),
            Command::Williams(args) => args.run(console),
            Command::Orthogonal(args) => args.run(console),
            Command::Check(args) => args.run(console),
        }
    }
}
