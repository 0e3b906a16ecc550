//! `sudoku print`

use anyhow::{Context, Result};
use sudoku_batch::Verdict;
use sudoku_toolkit::Scale;

use crate::console::Console;
use crate::flags::{BookArgs, DestinationArgs, InputArgs, SolverArgs, ThreadArgs};
use crate::flags::{check_book_length, gather, one_of};
use crate::font;
use crate::medium::Medium;

// clap turns `{n}` into a line end, so an invisible reset of the style splits it.
const EXAMPLES: &str = "\
Each puzzle is first proved to have one solution. If any fails, its line is named and nothing is
written. A single puzzle in an SVG or a PNG is a bare picture, unless a flag asks for a page or a
key. With {\x1b[0mn} in its name, each puzzle gets a file. For a book to sell, see `sudoku book`.

Examples:
  sudoku print puzzles.txt -o book.pdf
  sudoku print puzzles.txt --title \"Class 4b\" --worksheet --no-solutions -o worksheet.pdf
  sudoku print puzzles.txt --paper 6x9 --gutter 10 --font Garamond.otf -o paperback.pdf
  sudoku print puzzles.txt --paper 8.5x11 --language de --key-size 16 -o gross.pdf
  sudoku print puzzles.txt --solutions --dpi 150 -o puzzle-{\x1b[0mn}.png
  sudoku print 1..43..2.1..43.. -o puzzle.svg";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Show the licence of the built-in font
    #[arg(long, exclusive = true)]
    font_license: bool,

    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    destination: DestinationArgs,

    /// The format [default: by the extension of -o]
    #[arg(long, value_name = "FORMAT", help_heading = "Output", ignore_case = true)]
    to: Option<Medium>,

    /// The scale of the levels [default: explainer, but players for a puzzle with constraints]
    #[arg(long, value_name = "NAME", ignore_case = true, conflicts_with = "no_levels")]
    #[arg(value_parser = one_of::<Scale>(Scale::all().map(Scale::name)))]
    scale: Option<Scale>,

    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    work: SolverArgs,
    #[command(flatten)]
    book: BookArgs,
}

impl Args {
    pub(crate) fn run(self, console: &Console) -> Result<Verdict> {
        if self.font_license {
            return self.destination.open_plain(console)?.finish_with(font::license()?);
        }
        let medium = self.to.or_else(|| Medium::of(self.destination.path()?));
        let medium =
            medium.context("name a .pdf, .svg or .png file with -o, or a format with --to")?;
        let writer = self.book.open(&self.destination, medium, console)?;
        let job = self.book.job(self.work.solver(console)?).scale(self.scale.unwrap_or_default());
        let sources = self.input.sources(console);
        check_book_length(&sources, &self.input.read_options())?;
        let verdict = gather(&job, &sources, self.input.read_options(), &self.threads, console)?;
        self.book.print(job, writer, verdict, &self.threads, console)
    }
}
