//! `sudoku latin count`, `list`, `sample` and `cyclic`

use anyhow::Result;
use sudoku_batch::Verdict;
use sudoku_formats::{Table, Writer};
use sudoku_grid::{BoxShape, Grid, Limits, Size};
use sudoku_latin::squares::{self, Kind};
use sudoku_permutations::Random;

use crate::commands::grids::in_reach;
use crate::console::Console;
use crate::flags::{CountArgs, ListArgs, OutputArgs, SeedArgs, Tables, ThreadArgs, size};
use crate::series::Series;

#[derive(Debug, clap::Args)]
struct OrderArgs {
    /// The order: the number of rows, columns and symbols
    #[arg(long, value_name = "N", value_parser = size)]
    size: Size,
}

// Which squares are meant.
#[derive(Debug, clap::Args)]
struct Family {
    #[command(flatten)]
    order: OrderArgs,

    /// Only those whose first row and first column read 1, 2, 3 and so on
    #[arg(long)]
    reduced: bool,
}

impl Family {
    fn kind(&self) -> Kind {
        if self.reduced { Kind::Reduced } else { Kind::All }
    }
}

const COUNT_EXAMPLES: &str = "\
Every count is computed afresh. Order 9 takes under a second, and order 10 a minute or two.

Examples:
  sudoku latin count --size 9
  sudoku latin count --size 8 --rows 3 --reduced";

#[derive(Debug, clap::Args)]
#[command(after_help = COUNT_EXAMPLES)]
pub(super) struct Count {
    #[command(flatten)]
    family: Family,

    /// Count rectangles of only this many rows
    #[arg(long, value_name = "K")]
    rows: Option<usize>,

    #[command(flatten)]
    count: CountArgs,
}

impl Count {
    pub(super) fn run(self, console: &Console) -> Result<Verdict> {
        let (size, kind) = (self.family.order.size, self.family.kind());
        let rows = self.rows.unwrap_or(size.get());
        let estimable = BoxShape::new(1, size.get()).ok();
        let estimable = estimable.filter(|_| rows == size.get() && kind == Kind::All);
        self.count.run(console, |limits| {
            in_reach(squares::count_rectangles(rows, size, kind, limits), estimable)
        })
    }
}

const LIST_EXAMPLES: &str = "\
The order is lexicographic. There are 161280 squares of order 5, and 812851200 of order 6.

Examples:
  sudoku latin list --size 4 --reduced
  sudoku latin list --size 12 --limit 3 --to json";

#[derive(Debug, clap::Args)]
#[command(after_help = LIST_EXAMPLES)]
pub(super) struct List {
    #[command(flatten)]
    family: Family,
    #[command(flatten)]
    list: ListArgs,
    #[command(flatten)]
    output: OutputArgs<Tables>,
}

impl List {
    pub(super) fn run(self, console: &Console) -> Result<Verdict> {
        let (output, options) = self.output.open(console)?;
        let mut writer = Writer::new(output, &options);
        let mut squares = squares::list(self.family.order.size, self.family.kind());
        for (written, square) in (1..=self.list.most()).zip(&mut squares) {
            writer.write_table(&Table::from(&square))?;
            console.tally(written, "squares");
        }
        writer.finish()?.finish(self.list.verdict(squares.next().is_some(), console))
    }
}

// Squares that depend on chance.
#[derive(Debug, clap::Args)]
struct Draws {
    #[command(flatten)]
    order: OrderArgs,

    /// How many squares; square i depends only on the seed and i
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    count: u64,

    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    output: OutputArgs<Tables>,
    #[command(flatten)]
    threads: ThreadArgs,
}

impl Draws {
    fn run(
        &self,
        console: &Console,
        draw: impl Fn(&mut Random) -> Result<Grid> + Sync,
    ) -> Result<Verdict> {
        let (output, seed) = (self.output.open(console)?, self.seed.seed(console)?);
        // A sample's cost grows with the fourth power of its order.
        let grain = (100_000 / self.order.size.get().pow(4) as u64).clamp(1, 512);
        let series = Series { count: self.count, grain, threads: self.threads.count() };
        series.write(output, console, |number, buffer| {
            Ok(buffer.write_table(&Table::from(&draw(&mut seed.stream(number))?))?)
        })
    }
}

const SAMPLE_EXAMPLES: &str = "\
Each square is the end of its own walk of Jacobson and Matthews, which is uniform in the limit.

Examples:
  sudoku latin sample --size 6
  sudoku latin sample --size 12 -n 100 --seed 7 -o squares.json";

#[derive(Debug, clap::Args)]
#[command(after_help = SAMPLE_EXAMPLES)]
pub(super) struct Sample {
    #[command(flatten)]
    draws: Draws,
}

impl Sample {
    pub(super) fn run(self, console: &Console) -> Result<Verdict> {
        let size = self.draws.order.size;
        self.draws.run(console, |random| Ok(squares::sample(size, random, &Limits::none())?))
    }
}

const CYCLIC_EXAMPLES: &str = "\
These squares are all reorderings of one square. For uniform ones, use `sudoku latin sample`.

Examples:
  sudoku latin cyclic --size 9 --seed 1";

#[derive(Debug, clap::Args)]
#[command(after_help = CYCLIC_EXAMPLES)]
pub(super) struct Cyclic {
    #[command(flatten)]
    draws: Draws,
}

impl Cyclic {
    pub(super) fn run(self, console: &Console) -> Result<Verdict> {
        self.draws.run(console, |random| Ok(squares::cyclic(self.draws.order.size, random)))
    }
}
