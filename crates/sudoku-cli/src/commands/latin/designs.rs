//! `sudoku latin williams` and `sudoku latin orthogonal`

use anyhow::{Context, Result, ensure};
use sudoku_batch::Verdict;
use sudoku_formats::Table;
use sudoku_grid::Size;
use sudoku_latin::designs::Design;
use sudoku_latin::{Error, squares};
use sudoku_permutations::Seed;

use super::OrderArgs;
use crate::console::Console;
use crate::flags::{OutputArgs, Tables, size};
use crate::tables;

const WILLIAMS_EXAMPLES: &str = "\
A row is a participant and a column is a period. N conditions need N rows, or 2N if N is odd.

Examples:
  sudoku latin williams --size 4
  sudoku latin williams --labels placebo,low,high --seed trial-7 --to csv";

#[derive(Debug, clap::Args)]
#[command(after_help = WILLIAMS_EXAMPLES)]
pub(super) struct Williams {
    /// The number of conditions [default: the number of labels]
    #[arg(long, value_name = "N", value_parser = size, required_unless_present = "labels")]
    size: Option<Size>,

    /// The names of the conditions, separated by commas
    #[arg(long, value_name = "LIST", value_delimiter = ',', allow_hyphen_values = true)]
    labels: Vec<String>,

    /// Shuffle the conditions and the rows, by a number or any text [default: the standard design]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<Seed>,

    #[command(flatten)]
    output: OutputArgs<Tables>,
}

impl Williams {
    pub(super) fn run(self, console: &Console) -> Result<Verdict> {
        let labels = self.labels()?;
        let size = match self.size {
            Some(size) => size,
            None => Size::new(labels.len()).ok().context("--labels takes 64 names at most")?,
        };
        let (side, named) = (size.get(), labels.len());
        ensure!(named == 0 || named == side, "--size is {side}, but --labels has {named}");

        let mut design = Design::williams(size);
        if let Some(seed) = self.seed {
            design = design.randomised(&mut seed.stream(0));
        }
        let table = Table::new(side, design.rows().flatten().map(|digit| digit.value().into()))?;
        tables::write_all(
            [table.labelled(labels).headed("participant", "period")],
            &self.output,
            console,
        )
    }

    fn labels(&self) -> Result<Vec<&str>> {
        let labels: Vec<&str> = self.labels.iter().map(|label| label.trim()).collect();
        for (at, label) in labels.iter().enumerate() {
            ensure!(!label.is_empty(), "name {} of --labels is empty", at + 1);
            ensure!(!labels[..at].contains(label), "--labels has {label:?} twice");
        }
        Ok(labels)
    }
}

const ORTHOGONAL_EXAMPLES: &str = "\
A prime power N gets a full set of N - 1 squares, and other orders get two or more. Orders 2 and 6
have no pair (exit 1). Orders 10, 14, 18 and so on have, but are not built (exit 2).

Examples:
  sudoku latin orthogonal --size 4
  sudoku latin orthogonal --size 12 --to json";

#[derive(Debug, clap::Args)]
#[command(after_help = ORTHOGONAL_EXAMPLES)]
pub(super) struct Orthogonal {
    #[command(flatten)]
    order: OrderArgs,
    #[command(flatten)]
    output: OutputArgs<Tables>,
}

impl Orthogonal {
    pub(super) fn run(self, console: &Console) -> Result<Verdict> {
        match squares::orthogonal(self.order.size) {
            Err(none @ Error::NoOrthogonalPair(_)) => {
                console.say(none);
                Ok(Verdict::Negative)
            }
            family => tables::write_all(family?.iter().map(Table::from), &self.output, console),
        }
    }
}
