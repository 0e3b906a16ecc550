//! `sudoku perms`

use std::io::Write;

use anyhow::Result;
use sudoku_batch::{ItemLines, Verdict};
use sudoku_formats::Format;
use sudoku_permutations::{Natural, Order, SortKey, next_permutation, positions};

use crate::console::Console;
use crate::flags::{DestinationArgs, Kind, ListArgs, OutputArgs, one_of};

const EXAMPLES: &str = "\
Examples:
  sudoku perms list a b c
  sudoku perms unrank --index 999999 0 1 2 3 4 5 6 7 8 9";

const NUMBERED_ORDERS: [&str; 2] = [Order::Lex.name(), Order::Insertion.name()];

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// List the permutations of some items
    List(List),
    /// Give the permutation that has an index
    Unrank(Unrank),
    /// Give the index of a permutation
    Rank(Rank),
    /// Give the next permutation in lexicographic order
    Next(Next),
}

impl Args {
    pub(crate) fn run(self, console: &Console) -> Result<Verdict> {
        match self.command {
            Command::List(args) => args.run(console),
            Command::Unrank(args) => args.run(console),
            Command::Rank(args) => args.run(console),
            Command::Next(args) => args.run(console),
        }
    }
}

/// Lists of items, one to a line.
#[derive(Debug)]
struct Lists;

impl Kind for Lists {
    fn fits(format: Format) -> bool {
        matches!(format, Format::Line | Format::Json | Format::Csv | Format::Tsv)
    }
}

#[derive(Debug, clap::Args)]
struct Items {
    /// Any words or numbers
    #[arg(value_name = "ITEM", required = true, allow_negative_numbers = true)]
    words: Vec<String>,
}

impl Items {
    /// Each item as the position of the first that is spelled the same.
    fn identities(&self) -> Vec<usize> {
        let first = |word| self.words.iter().take_while(|&other| other != word).count();
        self.words.iter().map(first).collect()
    }

    fn sort_keys(&self) -> Vec<SortKey<'_>> {
        self.words.iter().map(|word| SortKey::of(word)).collect()
    }
}

const LIST_EXAMPLES: &str = "\
An order goes by the items' positions in the list given, never by their values.

Examples:
  sudoku perms list --order plain 1 2 3 4
  sudoku perms list --distinct b a n a n a
  sudoku perms list --length 2 red green blue
  sudoku perms list --start 1000000 --limit 10 a b c d e f g h i j";

#[derive(Debug, clap::Args)]
#[command(after_help = LIST_EXAMPLES)]
struct List {
    #[command(flatten)]
    items: Items,

    /// The order of the listing
    #[arg(long, default_value = "lex", ignore_case = true)]
    #[arg(value_parser = one_of::<Order>(Order::all().map(Order::name)))]
    order: Order,

    /// List each arrangement once, though items repeat
    #[arg(long)]
    distinct: bool,

    /// Take only this many items at a time
    #[arg(long, value_name = "K")]
    length: Option<usize>,

    /// Begin at this index, counted from 0
    #[arg(long, value_name = "INDEX", allow_negative_numbers = true)]
    #[arg(conflicts_with_all = ["distinct", "length"])]
    start: Option<Natural>,

    #[command(flatten)]
    list: ListArgs,
    #[command(flatten)]
    output: OutputArgs<Lists>,
}

impl List {
    fn run(self, console: &Console) -> Result<Verdict> {
        let (items, start) = (self.items.identities(), self.start.as_ref());
        let mut listing = positions::list(items, self.order, self.distinct, self.length, start)?;
        let (mut output, writing) = self.output.open(console)?;
        let mut lines = ItemLines::new(&self.items.words, writing.format())?;
        for _ in 0..self.list.most() {
            let Some(positions) = listing.next_slice() else { break };
            output.write_all(lines.line(positions))?;
        }
        output.finish(self.list.verdict(listing.next_slice().is_some(), console))
    }
}

const UNRANK_EXAMPLES: &str = "\
Examples:
  sudoku perms unrank --order insertion --index 13 a b c d
  sudoku perms unrank --distinct --index 34 a a a b n n";

#[derive(Debug, clap::Args)]
#[command(after_help = UNRANK_EXAMPLES)]
struct Unrank {
    #[command(flatten)]
    items: Items,

    /// The index, counted from 0; it may have any number of digits
    #[arg(long, allow_negative_numbers = true)]
    index: Natural,

    /// The order of the listing
    #[arg(long, default_value = "lex", ignore_case = true)]
    #[arg(value_parser = one_of::<Order>(NUMBERED_ORDERS))]
    order: Order,

    /// Count each arrangement once, though items repeat
    #[arg(long)]
    distinct: bool,

    #[command(flatten)]
    output: OutputArgs<Lists>,
}

impl Unrank {
    fn run(self, console: &Console) -> Result<Verdict> {
        let items = self.items.identities();
        let positions = positions::unrank(items, self.order, self.distinct, &self.index)?;
        write_one(&self.items, &positions, &self.output, console)
    }
}

const RANK_EXAMPLES: &str = "\
The listing is that of the sorted items, in which numbers compare as numbers and come before other
text. Where items repeat, each distinct arrangement counts once.

Examples:
  sudoku perms rank 2 10 9
  sudoku perms rank --order insertion c a d b";

#[derive(Debug, clap::Args)]
#[command(after_help = RANK_EXAMPLES)]
struct Rank {
    #[command(flatten)]
    items: Items,

    /// The order of the listing
    #[arg(long, default_value = "lex", ignore_case = true)]
    #[arg(value_parser = one_of::<Order>(NUMBERED_ORDERS))]
    order: Order,

    #[command(flatten)]
    destination: DestinationArgs,
}

impl Rank {
    fn run(self, console: &Console) -> Result<Verdict> {
        let output = self.destination.open_plain(console)?;
        let rank = positions::rank(&self.items.sort_keys(), self.order)?;
        output.finish_with(format!("{rank}\n"))
    }
}

const NEXT_EXAMPLES: &str = "\
Numbers compare as numbers, and come before other text. After the last arrangement the exit status
is 1.

Examples:
  sudoku perms next 2 4 3 1 0";

#[derive(Debug, clap::Args)]
#[command(after_help = NEXT_EXAMPLES)]
struct Next {
    #[command(flatten)]
    items: Items,
    #[command(flatten)]
    output: OutputArgs<Lists>,
}

impl Next {
    fn run(self, console: &Console) -> Result<Verdict> {
        let mut items =
            Vec::from_iter(self.items.sort_keys().into_iter().zip(self.items.identities()));
        if !next_permutation(&mut items) {
            console.say("that is the last permutation");
            return Ok(Verdict::Negative);
        }
        let positions = Vec::from_iter(items.into_iter().map(|(_, position)| position));
        write_one(&self.items, &positions, &self.output, console)
    }
}

fn write_one(
    items: &Items,
    positions: &[usize],
    output: &OutputArgs<Lists>,
    console: &Console,
) -> Result<Verdict> {
    let (output, writing) = output.open(console)?;
    output.finish_with(ItemLines::new(&items.words, writing.format())?.line(positions))
}
