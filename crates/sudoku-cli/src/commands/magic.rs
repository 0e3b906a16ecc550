//! `sudoku magic`

use std::io::Write;
use std::ops::ControlFlow::{Break, Continue};

use anyhow::Result;
use sudoku_batch::Verdict;
use sudoku_formats::{Format, Table, Writer};
use sudoku_magic::{Error, Square, Verdict as Finding};
use sudoku_permutations::Order;

use crate::console::Console;
use crate::flags::{
    DestinationArgs, OutputArgs, Prose, SourceArgs, Tables, ThreadArgs, TimeArgs, one_of,
};
use crate::tables;

const EXAMPLES: &str = "\
Examples:
  sudoku magic build --size 6
  sudoku magic count --size 5";

const SEARCH_EXAMPLES: &str = "\
Examples:
  sudoku magic search --order insertion
  sudoku magic search --all";

const LIST_EXAMPLES: &str = "\
Each is the least of its eight rotations and reflections. Order 5 makes 18 GB of lines.

Examples:
  sudoku magic list --size 4 -o order-4.json
  sudoku magic list --size 5 | head";

const COUNT_EXAMPLES: &str = "\
Example:
  sudoku magic count --size 5";

const BUILD_EXAMPLES: &str = "\
Example:
  sudoku magic build --size 10 -o square.csv";

const CHECK_EXAMPLES: &str = "\
A square is rows of whole numbers, or all of them on one line, or CSV or JSON. The exit status is 1
if any is not magic.

Examples:
  sudoku magic check '8 1 6 3 5 7 4 9 2'
  sudoku magic list --size 4 | sudoku magic check | grep -c pandiagonal";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(subcommand)]
    task: Task,
}

#[derive(Debug, clap::Subcommand)]
enum Task {
    /// Find a 3x3 magic square by trying every permutation of 1 to 9
    Search(Search),
    /// List the magic squares of an order, up to rotation and reflection
    List(List),
    /// Count the magic squares of an order, up to rotation and reflection
    Count(Count),
    /// Build a magic square of any order but 2
    Build(Build),
    /// Say what kind of magic a square has, or which line is off
    Check(Check),
}

impl Args {
    pub(crate) fn run(self, console: &Console) -> Result<Verdict> {
        match self.task {
            Task::Search(search) => search.run(console),
            Task::List(list) => list.run(console),
            Task::Count(count) => count.run(console),
            Task::Build(build) => build.run(console),
            Task::Check(check) => check.run(console),
        }
    }
}

#[derive(Debug, clap::Args)]
#[command(after_help = SEARCH_EXAMPLES)]
struct Search {
    /// The order in which to try the permutations
    #[arg(long, default_value = "lex", ignore_case = true)]
    #[arg(value_parser = one_of::<Order>(Order::ALL.iter().map(|order| order.name())))]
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
        write_all(found.map(|(_, square)| square), &self.output, console)
    }
}

#[derive(Debug, clap::Args)]
#[command(after_help = LIST_EXAMPLES)]
struct List {
    /// The order: the length of a side, up to 5
    #[arg(long, value_name = "N")]
    size: usize,

    #[command(flatten)]
    output: OutputArgs<Tables>,
    #[command(flatten)]
    time: TimeArgs,
}

impl List {
    fn run(self, console: &Console) -> Result<Verdict> {
        let (mut output, writing) = self.output.open(console)?;
        let mut writer = Writer::new(&mut output, &writing);
        let write = |square: &Square| write_one(&mut writer, square).map_or_else(Break, Continue);
        let verdict = match sudoku_magic::list(self.size, &self.time.limits(console), write) {
            Ok(Continue(())) => Verdict::Fine,
            Ok(Break(error)) => return Err(error),
            Err(error) => limited(error, "the list is not complete", console)?,
        };
        explain_order_two(self.size, console);
        output.finish(verdict)
    }
}

#[derive(Debug, clap::Args)]
#[command(after_help = COUNT_EXAMPLES)]
struct Count {
    /// The order: the length of a side, up to 5
    #[arg(long, value_name = "N")]
    size: usize,

    #[command(flatten)]
    destination: DestinationArgs,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    time: TimeArgs,
}

impl Count {
    fn run(self, console: &Console) -> Result<Verdict> {
        let (mut output, limits) = (self.destination.open(console)?, self.time.limits(console));
        match self.threads.install(|| sudoku_magic::count(self.size, &limits))? {
            Ok(count) => writeln!(output, "{count}")?,
            Err(error) => return limited(error, "there is no count", console),
        }
        explain_order_two(self.size, console);
        output.finish(Verdict::Fine)
    }
}

#[derive(Debug, clap::Args)]
#[command(after_help = BUILD_EXAMPLES)]
struct Build {
    /// The order: the length of a side
    #[arg(long, value_name = "N")]
    size: usize,

    #[command(flatten)]
    output: OutputArgs<Tables>,
}

impl Build {
    fn run(self, console: &Console) -> Result<Verdict> {
        write_all([sudoku_magic::build(self.size)?], &self.output, console)
    }
}

#[derive(Debug, clap::Args)]
#[command(after_help = CHECK_EXAMPLES)]
struct Check {
    #[command(flatten)]
    input: SourceArgs,
    #[command(flatten)]
    output: OutputArgs<Prose>,
}

impl Check {
    fn run(self, console: &Console) -> Result<Verdict> {
        tables::answer_each(&self.input, &self.output, console, |table, format| {
            let square = square_of(table)?;
            let finding = square.check();
            let record = match format {
                Format::Json => as_json(&square, &finding),
                Format::Grid => format!("{square}\n{finding}\n"),
                _ => finding.to_string(),
            };
            Ok((record, Verdict::of(matches!(finding, Finding::Magic(_)))))
        })
    }
}

fn square_of(table: &Table) -> Result<Square, String> {
    if let Some(word) = table.labels().iter().find(|label| label.parse::<i64>().is_err()) {
        return Err(format!("{word:?} is not a whole number"));
    }
    let (rows, columns) = (table.rows(), table.columns());
    Square::from_rows(table.values().chunks(columns))
        .map_err(|_| format!("a table of {rows} by {columns} is not a square"))
}

/// The record of a table, and what was found. No text in it needs escaping.
fn as_json(square: &Square, finding: &Finding) -> String {
    let cells = serde_json::Value::from_iter(square.cells());
    let details = match finding {
        // The sum is a string, since a JSON number may be rounded beyond 2^53.
        Finding::Magic(magic) => format!(
            r#","sum":"{}","normal":{},"associative":{},"pandiagonal":{}"#,
            magic.sum(),
            magic.is_normal(),
            magic.is_associative(),
            magic.is_pandiagonal()
        ),
        Finding::SemiMagic(flaw) | Finding::NotMagic(flaw) => format!(r#","reason":"{flaw}""#),
        _ => String::new(),
    };
    let (size, status) = (square.order(), finding.name());
    format!(r#"{{"size":{size},"cells":{cells},"status":"{status}"{details}}}"#)
}

fn write_all(
    squares: impl IntoIterator<Item = Square>,
    output: &OutputArgs<Tables>,
    console: &Console,
) -> Result<Verdict> {
    let (mut output, writing) = output.open(console)?;
    let mut writer = Writer::new(&mut output, &writing);
    squares.into_iter().try_for_each(|square| write_one(&mut writer, &square))?;
    output.finish(Verdict::Fine)
}

fn write_one(writer: &mut Writer<impl Write>, square: &Square) -> Result<()> {
    Ok(writer.write_table(&Table::new(square.order(), square.cells())?)?)
}

/// Running out of time is a verdict; anything else is an error.
fn limited(error: Error, consequence: &str, console: &Console) -> Result<Verdict> {
    let Error::Stopped(_) = error else { return Err(error.into()) };
    console.say(format_args!("time ran out, so {consequence}"));
    Ok(Verdict::Limited)
}

fn explain_order_two(order: usize, console: &Console) {
    if order == 2 {
        console.say(Error::OrderTwo);
    }
}
