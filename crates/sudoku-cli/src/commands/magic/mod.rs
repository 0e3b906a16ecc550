//! `sudoku magic`

mod check;

use std::ops::ControlFlow::{Break, Continue};

use anyhow::Result;
use sudoku_batch::Verdict;
use sudoku_formats::{Table, Writer};
use sudoku_magic::{Error, Square};
use sudoku_permutations::Order;

use crate::console::Console;
use crate::flags::{CountArgs, ListArgs, OutputArgs, Tables, TimeArgs, one_of};
use crate::tables;

const EXAMPLES: &str = "\
Examples:
  sudoku magic build --size 6
  sudoku magic count --size 5";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Find a 3x3 magic square by trying every permutation of 1 to 9
    Search(Search),
    /// List the magic squares of an order, up to rotation and reflection
    List(List),
    /// Count the magic squares of an order, up to rotation and reflection
    Count(Count),
    /// Build a magic square of any order but 2
    Build(Build),
    /// Say what kind of magic a square has, or which line is off
    Check(check::Check),
}

impl Args {
    pub(crate) fn run(self, console: &Console) -> Result<Verdict> {
        match self.command {
            Command::Search(args) => args.run(console),
            Command::List(args) => args.run(console),
            Command::Count(args) => args.run(console),
            Command::Build(args) => args.run(console),
            Command::Check(args) => args.run(console),
        }
    }
}

const SEARCH_EXAMPLES: &str = "\
Examples:
  sudoku magic search --order insertion
  sudoku magic search --all";

#[derive(Debug, clap::Args)]
#[command(after_help = SEARCH_EXAMPLES)]
struct Search {
    /// The order in which to try the permutations
    #[arg(long, default_value = "lex", ignore_case = true)]
    #[arg(value_parser = one_of::<Order>(Order::all().map(Order::name)))]
    order: Order,

    /// Go on to find all eight
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    output: OutputArgs<Tables>,
}

impl Search {
    fn run(self, console: &Console) -> Result<Verdict> {
        let found = sudoku_magic::search(self.order).take(if self.all { usize::MAX } else { 1 });
        let found = found.map(|(_, square)| table_of(&square)).collect::<Result<Vec<_>>>()?;
        tables::write_all(found, &self.output, console)
    }
}

const LIST_EXAMPLES: &str = "\
Each is the least of its eight rotations and reflections. Order 5 makes 18 GB of lines.

Examples:
  sudoku magic list --size 4 -o order-4.json
  sudoku magic list --size 5 --limit 10";

#[derive(Debug, clap::Args)]
#[command(after_help = LIST_EXAMPLES)]
struct List {
    /// The order: the length of a side, up to 5
    #[arg(long, value_name = "N")]
    size: usize,

    #[command(flatten)]
    list: ListArgs,
    #[command(flatten)]
    output: OutputArgs<Tables>,
    #[command(flatten)]
    time: TimeArgs,
}

impl List {
    fn run(self, console: &Console) -> Result<Verdict> {
        let (output, writing) = self.output.open(console)?;
        let (mut writer, mut room) = (Writer::new(output, &writing), 0..self.list.most());
        let ended =
            sudoku_magic::for_each_square(self.size, &self.time.limits(console), |square| {
                if room.next().is_none() {
                    return Break(Ok(()));
                }
                let written = table_of(square).and_then(|table| Ok(writer.write_table(&table)?));
                if written.is_ok() { Continue(()) } else { Break(written) }
            });
        let verdict = match ended {
            Ok(Continue(())) => Verdict::Fine,
            Ok(Break(written)) => written.map(|()| self.list.verdict(true, console))?,
            Err(Error::Stopped(_)) => {
                console.say("stopped at the time limit; there are more");
                Verdict::Limited
            }
            Err(error) => return Err(error.into()),
        };
        explain_order_two(self.size, console);
        writer.finish()?.finish(verdict)
    }
}

const COUNT_EXAMPLES: &str = "\
Examples:
  sudoku magic count --size 5";

#[derive(Debug, clap::Args)]
#[command(after_help = COUNT_EXAMPLES)]
struct Count {
    /// The order: the length of a side, up to 5
    #[arg(long, value_name = "N")]
    size: usize,

    #[command(flatten)]
    count: CountArgs,
}

impl Count {
    fn run(self, console: &Console) -> Result<Verdict> {
        explain_order_two(self.size, console);
        self.count.run(console, |limits| match sudoku_magic::count(self.size, limits) {
            Err(Error::Stopped(_)) => Ok(None),
            count => Ok(Some(count?)),
        })
    }
}

const BUILD_EXAMPLES: &str = "\
Order 2 has no magic square (exit 1). `magic check` reads back orders up to 500 in any format, and up
to 1000 as CSV or a grid.

Examples:
  sudoku magic build --size 10 -o square.csv";

#[derive(Debug, clap::Args)]
#[command(after_help = BUILD_EXAMPLES)]
struct Build {
    /// The order: the length of a side, up to 5000
    #[arg(long, value_name = "N")]
    size: usize,

    #[command(flatten)]
    output: OutputArgs<Tables>,
}

impl Build {
    fn run(self, console: &Console) -> Result<Verdict> {
        match sudoku_magic::build_cells(self.size) {
            Err(none @ Error::OrderTwo) => {
                console.say(none);
                Ok(Verdict::Negative)
            }
            cells => tables::write_all([Table::new(self.size, cells?)?], &self.output, console),
        }
    }
}

fn table_of(square: &Square) -> Result<Table> {
    Ok(Table::new(square.order(), square.cells())?)
}

fn explain_order_two(order: usize, console: &Console) {
    if order == 2 {
        console.say(Error::OrderTwo);
    }
}
