//! `sudoku grids`

mod bands;
mod count;
mod numbers;

use anyhow::Result;
use sudoku_batch::Verdict;

pub(super) use self::count::in_reach;
use crate::console::Console;

const EXAMPLES: &str = "\
Examples:
  sudoku grids count
  sudoku grids sample -n 5 | sudoku grids rank";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Count all grids, or the essentially different ones
    Count(count::Count),
    /// Estimate the number of grids that are too many to count
    Estimate(count::Estimate),
    /// List the 56 patterns of the band-by-band method
    Bands(bands::Bands),
    /// Count or list the grids with a chosen top band and left stack
    Complete(bands::Complete),
    /// Give the number of each full 9x9 grid
    Rank(numbers::Rank),
    /// Give the 9x9 grid with each number
    Unrank(numbers::Unrank),
    /// Draw 9x9 grids, each exactly as likely as any other
    Sample(numbers::Sample),
}

impl Args {
    pub(crate) fn run(self, console: &Console) -> Result<Verdict> {
        match self.command {
            Command::Count(args) => args.run(console),
            Command::Estimate(args) => args.run(console),
            Command::Bands(args) => args.run(console),
            Command::Complete(args) => args.run(console),
            Command::Rank(args) => args.run(console),
            Command::Unrank(args) => args.run(console),
            Command::Sample(args) => args.run(console),
        }
    }
}
