//! `sudoku book`

use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use same_file::is_same_file;
use sudoku_batch::Verdict;
use sudoku_render::Language;
use sudoku_toolkit::batch::BatchOptions;
use sudoku_toolkit::{BookOptions, EXAMPLE_PLAN, Error, Published, Puzzle, book};

use crate::console::Console;
use crate::document::DocumentWriter;
use crate::escape::escape_path;
use crate::flags::{DestinationArgs, SolverArgs, ThreadArgs};
use crate::medium::Medium;
use crate::output::Output;
use crate::small_file;

const EXAMPLES: &str = "\
The plan is a short TOML file with the title, the size of the pages and the sections. Its comments
explain it. The same plan gives the same bytes, and a run that fails writes nothing.

Examples:
  sudoku book --example -o plan.toml
  sudoku book plan.toml -o book.pdf --cover cover.pdf --puzzles volume1.txt
  sudoku book --texts de";

const MM_TO_AN_INCH: f32 = 25.4;

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("time_limit", |flag| {
    flag.help("Give up on a puzzle after this long, or `none` [default: 10, and more above 9x9]")
}))]
pub(crate) struct Args {
    /// The plan; the files that it names are looked for beside it
    #[arg(value_name = "PLAN.toml", value_hint = clap::ValueHint::FilePath)]
    #[arg(required_unless_present_any = ["example", "texts"])]
    plan: Option<PathBuf>,

    /// Write a plan with comments, to start from
    #[arg(long, conflicts_with_all = ["plan", "cover", "puzzles", "texts"])]
    example: bool,

    /// Write all the texts of a language, to change or to translate
    #[arg(long, value_name = "CODE", conflicts_with_all = ["plan", "cover", "puzzles"])]
    texts: Option<Language>,

    #[command(flatten)]
    destination: DestinationArgs,

    /// Also make a cover, with its spine and bleed
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    cover: Option<PathBuf>,

    /// Also list the puzzles, for a later volume to exclude
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    puzzles: Option<PathBuf>,

    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    work: SolverArgs,
}

impl Args {
    pub(crate) fn run(self, console: &Console) -> Result<Verdict> {
        let Some(path) = &self.plan else {
            let text = self.texts.as_ref().map_or(EXAMPLE_PLAN.to_owned(), Language::to_toml);
            let is_drawing = self.destination.path().and_then(Medium::of).is_some();
            ensure!(!is_drawing, "this writes TOML, so name a .toml file with -o");
            self.destination.path().map_or(Ok(()), |path| refuse_edited(path, &text))?;
            return self.destination.open(console)?.finish_with(text);
        };
        let outputs = self.check_outputs()?;
        let name = escape_path(path);
        let plan = refuse_output(path, &outputs).and_then(|()| small_file::read_text(path));
        let plan = plan.with_context(|| format!("cannot read {name}"))?;

        let open = |path: &Option<PathBuf>| {
            path.as_deref().map(|it| Output::file(it, console)).transpose()
        };
        let interior = DocumentWriter::open_output(&self.destination, Medium::Pdf, console)?;
        let (cover, list) = (open(&self.cover)?, open(&self.puzzles)?);
        let made = match book(&plan, &self.options(path, outputs, console)?) {
            Err(error @ Error::PlanNotMet { .. }) => {
                console.say(format_args!("{name}: {error}"));
                return Ok(Verdict::Limited);
            }
            Err(Error::Plan { .. }) if holds_puzzles(&plan) => {
                bail!(
                    "{name} holds puzzles, not a plan: give it to `sudoku print`, or name it as a section's `file`"
                )
            }
            made => made.context(name.clone())?,
        };
        let cover = cover.map(|output| made.cover().map(|pdf| (output, pdf))).transpose();
        write_all(&made, interior, cover.context(name)?, list)?;
        made.warnings().iter().for_each(|warning| console.warn(warning));
        let (puzzles, pages, spine) = (made.puzzle_count(), made.pages(), made.spine_mm());
        console.say(format_args!(
            "puzzles: {puzzles}, pages: {pages}, spine: {spine:.1} mm ({:.3} in)",
            spine / MM_TO_AN_INCH
        ));
        Ok(Verdict::Fine)
    }

    /// The files to be written, which must differ and have fitting names.
    fn check_outputs(&self) -> Result<Vec<PathBuf>> {
        let drawings = [self.destination.path(), self.cover.as_deref()];
        for path in drawings.into_iter().flatten() {
            let is_fit = path.extension().is_none() || Medium::of(path) == Some(Medium::Pdf);
            ensure!(
                is_fit,
                "a book and its cover are PDF, so {} must end in .pdf",
                escape_path(path)
            );
        }
        if let Some(path) = &self.puzzles {
            DestinationArgs::file(path).check_plain().context("--puzzles")?;
        }
        let mut outputs: Vec<PathBuf> = Vec::new();
        for path in drawings.into_iter().chain([self.puzzles.as_deref()]).flatten() {
            let whole = path::absolute(path)?;
            let is_new = !outputs.contains(&whole) && refuse_output(path, &outputs).is_ok();
            ensure!(is_new, "{} is named for two outputs", escape_path(path));
            outputs.push(whole);
        }
        Ok(outputs)
    }

    fn options(
        &self,
        plan: &Path,
        outputs: Vec<PathBuf>,
        console: &Console,
    ) -> Result<BookOptions> {
        let (folder, bar) = (plan.parent().unwrap_or(Path::new("")).to_owned(), console.clone());
        let batch = BatchOptions::new().threads(self.threads.count());
        Ok(BookOptions::new()
            .batch(batch.on_progress(move |so_far| bar.advance(so_far.done, so_far.total)))
            .search(self.work.search(console)?)
            .files(move |name| {
                let path = folder.join(name);
                refuse_output(&path, &outputs).and_then(|()| small_file::read(&path))
            }))
    }
}

/// Keeps a command that is run again from replacing a plan or a translation that took work.
fn refuse_edited(path: &Path, fresh: &str) -> Result<()> {
    let is_edited = |old: Vec<u8>| !old.is_empty() && old != fresh.as_bytes();
    ensure!(
        !(path.is_file() && small_file::read(path).is_ok_and(is_edited)),
        "{} may hold your edits: remove it first, or choose another name",
        escape_path(path)
    );
    Ok(())
}

/// Whether the first line is a puzzle, as that of no plan is.
fn holds_puzzles(text: &str) -> bool {
    text.lines()
        .next()
        .is_some_and(|line| line.split('\t').next().is_some_and(|it| it.parse::<Puzzle>().is_ok()))
}

/// Keeps a run from replacing what it is made from, such as the list of an earlier volume.
fn refuse_output(input: &Path, outputs: &[PathBuf]) -> io::Result<()> {
    let is_input =
        |output: &PathBuf| output.is_file() && is_same_file(input, output).unwrap_or(false);
    match outputs.iter().any(is_input) {
        true => Err(io::Error::other("this run would replace it: give the output another name")),
        false => Ok(()),
    }
}

/// No file appears until all are written.
fn write_all(
    made: &Published,
    mut interior: Output,
    mut cover: Option<(Output, Vec<u8>)>,
    mut list: Option<Output>,
) -> Result<()> {
    interior.write_all(made.pdf())?;
    if let Some((cover, pdf)) = &mut cover {
        cover.write_all(pdf)?;
    }
    if let Some(list) = &mut list {
        list.write_all(made.lines()?.as_bytes())?;
    }
    let cover = cover.map(|(output, _)| output);
    let mut outputs = Vec::from_iter([interior].into_iter().chain(cover).chain(list));
    outputs.iter_mut().try_for_each(Output::flush)?;
    outputs.into_iter().try_for_each(|output| output.finish(Verdict::Fine).map(drop))
}
