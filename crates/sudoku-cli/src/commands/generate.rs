//! `sudoku generate`

use std::ffi::OsString;
use std::io::{Read, Write};
use std::ops::Range;

use anyhow::{Context, Result, bail, ensure};
use sudoku_batch::{Batch, BookTooLong, Description, Print, Verdict, dig_each};
use sudoku_formats::{Format, ReadOptions, WriteOptions, Writer};
use sudoku_toolkit::batch::{BatchOptions, Generation};
use sudoku_toolkit::{Error, GenerateOptions, Generated, Grid, RuleList, Seed, Size, read_mask};

use crate::console::Console;
use crate::flags::{BookArgs, InputArgs, OutputArgs, RuleArgs, SeedArgs, Shard, SolverArgs};
use crate::flags::{TargetArgs, ThreadArgs, check_book_length, gather, run_batch, size};
use crate::medium::Medium;
use crate::source::Source;

const EXAMPLES: &str = "\
Each puzzle is proved to have one solution. The same seed and flags give the same puzzles on every
machine.

Examples:
  sudoku generate
  sudoku generate -n 100 --level hard --symmetry rot180 -o book.pdf
  sudoku generate --seed 2026-01-31 --needs x-wing
  sudoku generate --scale players --needs w-wing --practice
  sudoku generate --size 16 --level easy --symbols 0123456789ABCDEF
  sudoku generate --mask x..x.xx..xx.x..x
  sudoku generate --rules killer --level hard
  sudoku generate -n 20 --clues 24..33 --even-clues --with-rating --with-clues -o set.csv
  sudoku generate --rules jigsaw | sudoku solve";

/// In bytes.
const LONGEST_MASK: u64 = 1 << 20;

const RULES: &str = "Any of diagonal, windoku, jigsaw and latin, and of killer, thermo, arrow, kropki, xv, \
greater-than, whispers, renban, sandwich, anti-knight, anti-king and non-consecutive, with commas between them";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("time_limit", |flag| {
    flag.help("Give up on a puzzle after this long, or `none` [default: 10, and more above 9x9]")
}))]
#[command(mut_arg("rules", |flag| flag.help(RULES)))]
pub(crate) struct Args {
    /// How many puzzles
    #[arg(short = 'n', long, value_name = "N", default_value = "1")]
    count: u64,

    /// Make only part K of N; the parts in order are the whole run
    #[arg(long, value_name = "K/N", default_value = "1/1", hide_default_value = true)]
    shard: Shard,

    /// Dig one puzzle from each full grid of a file, `-`, or a grid written out
    #[arg(long, value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    #[arg(conflicts_with_all = ["count", "shard", "size", "fill"])]
    from_grid: Option<OsString>,

    /// Put clues in just these cells: any puzzle, or an x for each clue and a . for each blank
    #[arg(long, value_name = "INPUT", help_heading = "Puzzles", value_hint = clap::ValueHint::FilePath)]
    #[arg(conflicts_with = "from_grid")]
    mask: Option<OsString>,

    /// The number of cells to a side, up to 64 [default: 9]
    #[arg(long, value_name = "N", help_heading = "Grid", value_parser = size)]
    size: Option<Size>,

    /// Also write each puzzle's rating, as `rate` does
    #[arg(long, help_heading = "Output")]
    with_rating: bool,

    /// Also write each puzzle's number of clues
    #[arg(long, help_heading = "Output")]
    with_clues: bool,

    #[command(flatten)]
    rules: RuleArgs<RuleList>,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    targets: TargetArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    work: SolverArgs,
    #[command(flatten)]
    book: BookArgs,
}

impl Args {
    pub(crate) fn run(mut self, console: &Console) -> Result<Verdict> {
        let input = self.from_grid.take().map(|input| InputArgs::of(input, self.rules.houses()));
        let grids = input.map(|input| input.sources(console)).unwrap_or_default();
        if let Some(medium) = self.output.medium() {
            self.check_has_room(None)?;
            return self.print(&grids, medium, console);
        }
        ensure!(
            !self.book.is_given(),
            "the flags of a book need a .pdf, .svg or .png file after -o"
        );
        let (mut output, writing) = self.output.open(console)?;
        self.check_has_room(Some(writing.format()))?;
        output.protect_inputs(&grids)?;
        let verdict = if grids.is_empty() {
            self.write_fresh(&mut output, writing, console)?
        } else {
            self.write_dug(&grids, &mut output, writing, console)?
        };
        output.finish(verdict)
    }

    fn write_fresh(
        &self,
        output: impl Write + Send,
        writing: WriteOptions,
        console: &Console,
    ) -> Result<Verdict> {
        let (generation, indices) = (self.generation(console)?, self.shard.of(self.count));
        let (description, format) = (self.description(console)?, writing.format());
        let mut writer = Writer::new(output, &writing.columns(description.columns()));
        let mut verdict = Verdict::Fine;
        let end = self.generate(
            &generation,
            console,
            |made| description.of(made),
            |puzzles| {
                for described in puzzles {
                    let described = described?;
                    writer.write(&described.report(format))?;
                    verdict = verdict.max(described.verdict());
                }
                Ok(writer.flush()?)
            },
        )?;
        // A run that fails to make any puzzle must not leave even the frame of a document.
        if end > indices.start || indices.is_empty() {
            writer.finish()?;
        }
        Ok(self.verdict(&indices, end, console).max(verdict))
    }

    fn write_dug(
        &self,
        grids: &[Source],
        output: impl Write + Send,
        writing: WriteOptions,
        console: &Console,
    ) -> Result<Verdict> {
        let (options, seed) = (self.options(console)?, self.seed.seed(console)?);
        let description = self.description(console)?;
        let columns = description.columns();
        let job = dig_each(seed, options, &columns, |made, reply| description.write(made, reply));
        let batch =
            Batch::new(self.rules.houses().read_options(), writing).threads(self.threads.count());
        run_batch(&batch, &job, grids, output, console)
    }

    /// Makes the book that a pipe into `sudoku print` would.
    fn print(&self, grids: &[Source], medium: Medium, console: &Console) -> Result<Verdict> {
        let writer = self.book.open(&self.output.destination, medium, console)?;
        let job = self.book.job(self.work.solver(console)?);
        let job = self.targets.scale.into_iter().fold(job, Print::scale);
        let verdict = if grids.is_empty() {
            self.gather_fresh(&job, console)?
        } else {
            self.gather_dug(grids, job.clone(), console)?
        };
        self.book.print(job, writer, verdict, &self.threads, console)
    }

    fn gather_fresh(&self, book: &Print, console: &Console) -> Result<Verdict> {
        let (generation, indices) = (self.generation(console)?, self.shard.of(self.count));
        BookTooLong::check(indices.end - indices.start, generation.size())?;
        let mut puzzles = Vec::new();
        let end = self.generate(
            &generation,
            console,
            |made| made,
            |made| {
                puzzles.extend(made);
                Ok(())
            },
        )?;
        let verdict = self.verdict(&indices, end, console);
        if verdict == Verdict::Fine
            && let Err(stopped) = book.keep_all(&puzzles, self.threads.count())
        {
            console.say(stopped);
            return Ok(Verdict::Limited);
        }
        Ok(verdict)
    }

    fn gather_dug(&self, grids: &[Source], mut book: Print, console: &Console) -> Result<Verdict> {
        check_book_length(grids, &self.rules.houses().read_options())?;
        let (options, seed) = (self.options(console)?, self.seed.seed(console)?);
        let job = dig_each(seed, options, &[], move |made, reply| book.keep_dug(&made, reply));
        gather(&job, grids, self.rules.houses().read_options(), &self.threads, console)
    }

    /// All but the kind of grid.
    fn options(&self, console: &Console) -> Result<GenerateOptions> {
        let options = self.targets.options(self.rules.kinds());
        options.check_needs().context("--needs")?;
        Ok(options.search(self.work.search(console)?))
    }

    fn generation(&self, console: &Console) -> Result<Generation> {
        let mut options = self.rules.houses().apply_to(self.options(console)?);
        if let Some(word) = &self.mask {
            options = options.mask(self.read_mask(word, console).context("--mask")?);
        }
        Ok(Generation::new(&self.size.into_iter().fold(options, GenerateOptions::size))?)
    }

    fn read_mask(&self, word: &OsString, console: &Console) -> Result<Grid> {
        let source = InputArgs::of(word.clone(), self.rules.houses()).sources(console).remove(0);
        let (mut text, symbols) = (Vec::new(), self.rules.houses().symbols());
        let read = source.open().and_then(|it| it.take(LONGEST_MASK + 1).read_to_end(&mut text));
        let length = read.with_context(|| format!("cannot read {source}"))?;
        ensure!(length as u64 <= LONGEST_MASK, "{source} is too long to be one pattern");
        match read_mask(text, &ReadOptions::new().symbols(symbols)) {
            Err(Error::SeveralPuzzles) => bail!("{source} holds more than one pattern"),
            mask => Ok(mask?),
        }
    }

    fn description(&self, console: &Console) -> Result<Description> {
        let description = Description::default().clues(self.with_clues);
        if !self.with_rating {
            return Ok(description);
        }
        let scale = self.options(console)?.scale_in_force();
        Ok(description.rating(scale, self.work.search(console)?))
    }

    /// Refuses results for a book, or for a format that holds nothing but the grid.
    fn check_has_room(&self, format: Option<Format>) -> Result<()> {
        use Format::{Candidates, Csv, Grid, Json, Line, Tsv};
        let has_room = matches!(format, Some(Line | Grid | Candidates | Json | Csv | Tsv));
        ensure!(
            has_room || !(self.with_rating || self.with_clues),
            "this output has no place for --with-rating or --with-clues: write line, json or csv"
        );
        Ok(())
    }

    /// Delivers this shard's puzzles, and returns the index at which they ended.
    fn generate<T: Send>(
        &self,
        generation: &Generation,
        console: &Console,
        finish: impl Fn(Generated) -> T + Sync,
        deliver: impl FnMut(Vec<T>) -> Result<()> + Send,
    ) -> Result<u64> {
        let (indices, bar) = (self.shard.of(self.count), console.clone());
        let batch = BatchOptions::new().threads(self.threads.count()).on_progress(move |so_far| {
            bar.advance(so_far.done, so_far.total);
            bar.tally(so_far.done, "puzzles");
        });
        generation.run_with(self.seed_for(&indices, console)?, indices, &batch, finish, deliver)
    }

    fn seed_for(&self, indices: &Range<u64>, console: &Console) -> Result<Seed> {
        if *indices == (0..self.count) {
            return self.seed.seed(console);
        }
        self.seed.given(console).context("--shard needs a --seed, which all the parts share")
    }

    /// Explains a run that ended before its last index.
    fn verdict(&self, indices: &Range<u64>, end: u64, console: &Console) -> Verdict {
        if end == indices.end {
            return Verdict::Fine;
        }
        let (made, wanted) = (end - indices.start, indices.end - indices.start);
        let mask = self.mask.as_ref().map(|_| "add cells to --mask");
        let ways: Vec<&str> =
            self.targets.relaxations().chain(mask).chain(["raise --time-limit"]).collect();
        console.say(format_args!(
            "stopped after {made} of {wanted} puzzles, as the next was not found in time: {}",
            ways.join(", or ")
        ));
        Verdict::Limited
    }
}
