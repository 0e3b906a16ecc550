//! `sudoku latin williams` and `sudoku latin orthogonal`

use anyhow::{Context, Result};
use sudoku_batch::Verdict;
use sudoku_formats::Table;
use sudoku_grid::{Grid, Size};
use sudoku_latin::designs::{Design, labels};
use sudoku_latin::{Error, squares};
use sudoku_permutations::Seed;

use crate::console::Console;
use crate::flags::{OutputArgs, Tables, size};
use crate::tables;

const WILLIAMS_EXAMPLES: &str = "\
A row is a participant and a column is a period. N conditions need N rows, or 2N if N is odd.

Examples:
  sudoku latin williams --size 4
  sudoku latin williams --labels placebo,low,high --seed trial-7 --to csv
  sudoku latin williams --size 4 --participants 24 --seed 1";

#[derive(Debug, clap::Args)]
#[command(after_help = WILLIAMS_EXAMPLES)]
pub(super) struct Williams {
    /// The number of conditions [default: the number of labels]
    #[arg(long, value_name = "N", value_parser = size, required_unless_present = "labels")]
    size: Option<Size>,

    /// The names of the conditions, separated by commas
    #[arg(long, value_name = "LIST", value_delimiter = ',', allow_hyphen_values = true)]
    labels: Vec<String>,

    /// How many people to assign, in blocks that are each balanced [default: one block]
    #[arg(long, value_name = "N")]
    participants: Option<usize>,

    /// Shuffle the conditions and the rows, by a number or any text [default: the standard design]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<Seed>,

    #[command(flatten)]
    output: OutputArgs<Tables>,
}

impl Williams {
    pub(super) fn run(self, console: &Console) -> Result<Verdict> {
        let size = order(self.size, &self.labels)?;
        let (side, labels) = (size.get(), labels::checked(&self.labels, size).context("--labels")?);
        let mut design = match self.participants {
            Some(participants) => Design::williams_for(size, participants)?,
            None => Design::williams(size),
        };
        if let Some(imbalance) = design.imbalance() {
            console.warn(imbalance);
        }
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
}

/// That of `--size`, or else the number of `--labels`.
fn order(size: Option<Size>, labels: &[String]) -> Result<Size> {
    size.or(Size::new(labels.len()).ok()).context("--labels takes 64 names at most")
}

const ORTHOGONAL_EXAMPLES: &str = "\
A prime power N gets a full set of N - 1 squares, and other orders get two or more. Orders 2 and 6
have no pair (exit 1).

Examples:
  sudoku latin orthogonal --size 4
  sudoku latin orthogonal --size 10 --graeco
  sudoku latin orthogonal --graeco --labels oats,rye,wheat --greek-labels dry,damp,wet --to csv";

#[derive(Debug, clap::Args)]
#[command(after_help = ORTHOGONAL_EXAMPLES)]
pub(super) struct Orthogonal {
    /// The order: the number of rows, columns and symbols [default: the number of labels]
    #[arg(long, value_name = "N", value_parser = size, required_unless_present = "labels")]
    size: Option<Size>,

    /// Lay the first two squares on each other, as one Graeco-Latin square
    #[arg(long)]
    graeco: bool,

    /// The names of the first square's symbols, separated by commas [default: A, B, C...]
    #[arg(long, value_name = "LIST", value_delimiter = ',', allow_hyphen_values = true)]
    #[arg(requires = "graeco")]
    labels: Vec<String>,

    /// Those of the second square's [default: Greek letters]
    #[arg(long, value_name = "LIST", value_delimiter = ',', allow_hyphen_values = true)]
    #[arg(requires = "graeco")]
    greek_labels: Vec<String>,

    #[command(flatten)]
    output: OutputArgs<Tables>,
}

impl Orthogonal {
    pub(super) fn run(self, console: &Console) -> Result<Verdict> {
        let tables = match squares::orthogonal(order(self.size, &self.labels)?) {
            Err(none @ Error::NoOrthogonalPair(_)) => {
                console.say(none);
                return Ok(Verdict::Negative);
            }
            family if self.graeco => vec![self.superimpose(&family?)?],
            family => family?.iter().map(Table::from).collect(),
        };
        tables::write_all(tables, &self.output, console)
    }

    fn superimpose(&self, family: &[Grid]) -> Result<Table> {
        let size = family[0].size();
        let latin = labels::checked(&self.labels, size).context("--labels")?;
        let greek = labels::checked(&self.greek_labels, size).context("--greek-labels")?;
        let [latin, greek] = labels::graeco_latin(family, [latin, greek])
            .map(|(square, names)| Table::from(square).labelled(names));
        let pairs = latin.superimposed(&greek);
        pairs.context("a label may not have a slash, which divides each pair")
    }
}
