//! `sudoku evolve`

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::sync::Mutex;

use anyhow::{Result, ensure};
use sudoku_batch::{Verdict, keep_records, write_evolved};
use sudoku_toolkit::{EvolveOptions, Find, GenerateOptions, Rating, RuleList, Size, evolve};

use crate::console::Console;
use crate::flags::{InputArgs, OutputArgs, RuleArgs, SeedArgs, SolverArgs, ThreadArgs};
use crate::flags::{clue_range, gather, rating_range, size};
use crate::source::Source;

const EXAMPLES: &str = "\
Each puzzle has one solution, and no two are equivalent. At the time limit or Ctrl-C it writes the
nearest that it has, from which another run can go on.

Examples:
  sudoku evolve --clues ..20
  sudoku evolve --rating 8.5.. -n 2 -o hard.txt
  sudoku evolve --size 6 --rules diagonal --clues ..6
  sudoku generate -n 10 | sudoku evolve - --clues ..21";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("time_limit", |flag| flag.help("Stop after this long, or `none` [default: 60]")))]
#[command(mut_arg("rules", |flag| flag.help("As for `generate`")))]
pub(crate) struct Args {
    /// Puzzles to start from: a file, `-`, or a puzzle written out [default: a generated one]
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    input: Option<OsString>,

    /// How many puzzles
    #[arg(short = 'n', long, value_name = "N", default_value = "1")]
    count: usize,

    /// The range of the number of clues, as in ..17
    #[arg(long, value_name = "MIN..MAX", value_parser = clue_range)]
    clues: Option<RangeInclusive<usize>>,

    /// The range of the rating, as in 10.0..
    #[arg(long, value_name = "MIN..MAX", value_parser = rating_range)]
    rating: Option<RangeInclusive<Rating>>,

    /// The number of cells to a side, up to 64 [default: 9]
    #[arg(long, value_name = "N", help_heading = "Grid", value_parser = size)]
    #[arg(conflicts_with = "input")]
    size: Option<Size>,

    #[command(flatten)]
    rules: RuleArgs<RuleList>,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    work: SolverArgs,
}

impl Args {
    pub(crate) fn run(mut self, console: &Console) -> Result<Verdict> {
        let input = self.input.take().map(|input| InputArgs::of(input, self.rules.houses()));
        let sources = input.map(|input| input.sources(console)).unwrap_or_default();
        let mut options = self.start(&sources, console)?.count(self.count);
        options = self.clues.iter().cloned().fold(options, EvolveOptions::clues);
        options = self.rating.iter().cloned().fold(options, EvolveOptions::rating);
        let bar = console.clone();
        options = options.threads(self.threads.count()).on_progress(move |finds| {
            finds.first().inspect(|best| bar.remark(summary(finds, best)));
        });

        let search = self.work.search(console)?;
        #[cfg(unix)]
        let search = search.stop_when(crate::signals::catch_interrupts()?);
        let (mut output, writing) = self.output.open(console)?;
        output.protect_inputs(&sources)?;
        let evolved = evolve(self.seed.seed(console)?, &options.search(search))?;
        write_evolved(&evolved, &mut output, writing)?;
        if !evolved.is_stopped() {
            return output.finish(Verdict::Fine);
        }
        let (finds, wanted) = (evolved.finds(), self.count);
        let found = finds.partition_point(Find::is_on_target);
        console.say(format_args!("stopped with {found} of {wanted} puzzles on target"));
        if let Some(nearest) = finds.get(found) {
            let nearest = describe(nearest);
            console.say(format_args!(
                "the others are the nearest so far ({nearest}): give the output as INPUT to go on"
            ));
        }
        output.finish(Verdict::Limited)
    }

    fn start(&self, sources: &[Source], console: &Console) -> Result<EvolveOptions> {
        let (houses, kinds) = (self.rules.houses(), self.rules.kinds());
        if sources.is_empty() {
            let first = houses.apply_to(GenerateOptions::new().kinds(kinds));
            let first = self.size.into_iter().fold(first, GenerateOptions::size);
            return Ok(EvolveOptions::new().generated(first));
        }
        ensure!(
            kinds.is_empty(),
            "the INPUT must state its own constraints: drop {kinds} from --rules"
        );
        let records = Mutex::default();
        let verdict = gather(
            &keep_records(&records),
            sources,
            houses.read_options(),
            &self.threads,
            console,
        )?;
        let records = records.into_inner()?;
        ensure!(verdict == Verdict::Fine, "nothing was searched, as the INPUT has a fault");
        ensure!(!records.is_empty(), "the INPUT has no puzzle to start from");
        Ok(records.iter().fold(EvolveOptions::new(), EvolveOptions::start))
    }
}

fn summary(finds: &[Find], best: &Find) -> String {
    match finds.partition_point(Find::is_on_target) {
        0 => format!("best so far: {}", describe(best)),
        found => format!("{found} found"),
    }
}

fn describe(find: &Find) -> String {
    let rating = find.rating().map(|rating| format!(", rated {rating}")).unwrap_or_default();
    format!("{} clues{rating}", find.puzzle().givens().filled_count())
}
