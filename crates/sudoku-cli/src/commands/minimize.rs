//! `sudoku minimize`

use anyhow::Result;
use sudoku_batch::{Verdict, minimize_each};
use sudoku_toolkit::{Level, MinimizeOptions, Scale, Symmetry};

use crate::console::Console;
use crate::flags::{SeedArgs, SlowArgs, one_of};

const EXAMPLES: &str = "\
Givens go in a random order, so another seed may leave fewer. The solution stays the same.

Examples:
  sudoku minimize --seed 1 puzzles.txt
  sudoku minimize --symmetry rot180 --level medium solutions.txt";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Keep this symmetry: none, rot180, rot90, mirror, flip, diagonal or antidiagonal, or several
    #[arg(long, value_name = "LIST", default_value = "none")]
    symmetry: Symmetry,

    /// Let the puzzle get no harder than this
    #[arg(long, value_name = "NAME", ignore_case = true, group = "levels")]
    #[arg(value_parser = one_of::<Level>(Level::all().map(Level::name)))]
    level: Option<Level>,

    /// Keep the level that the puzzle has
    #[arg(long, group = "levels")]
    keep_level: bool,

    /// The scale of the level [default: explainer, but players for a puzzle with constraints]
    #[arg(long, value_name = "NAME", ignore_case = true, requires = "levels")]
    #[arg(value_parser = one_of::<Scale>(Scale::all().map(Scale::name)))]
    scale: Option<Scale>,

    /// Remove cages and other constraints too, after the givens
    #[arg(long)]
    remove_constraints: bool,

    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    slow: SlowArgs,
}

impl Args {
    pub(crate) fn run(self, console: &Console) -> Result<Verdict> {
        self.slow.run(console, |solver| {
            Ok(minimize_each(self.options().seed(self.seed.seed(console)?).search(solver)))
        })
    }

    fn options(&self) -> MinimizeOptions {
        let mut options = MinimizeOptions::new().symmetry(self.symmetry);
        options = self.level.into_iter().fold(options, MinimizeOptions::level);
        options = self.scale.into_iter().fold(options, MinimizeOptions::scale);
        options.keep_level(self.keep_level).remove_constraints(self.remove_constraints)
    }
}
