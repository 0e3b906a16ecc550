//! How puzzles are set on pages.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use sudoku_batch::{BookTooLong, Print, Verdict};
use sudoku_formats::{ReadOptions, Reader};
use sudoku_grid::{Grid, Puzzle};
use sudoku_render::{Book, Diagram, Language, PageSize, PerPage, Picture};
use sudoku_solver::Solver;

use super::{DestinationArgs, DpiArgs, ThreadArgs, one_of};
use crate::console::Console;
use crate::document::{Document, DocumentWriter, Renderer};
use crate::medium::Medium;
use crate::source::Source;
use crate::{font, small_file};

#[derive(Debug, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Book (PDF, SVG or PNG)")]
pub(crate) struct BookArgs {
    /// The heading of every page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,

    /// Add an answer key, or to numbered files one for each solution [default: a key for several puzzles]
    #[arg(long, overrides_with = "no_solutions")]
    solutions: bool,

    /// Leave the answer key out
    #[arg(long)]
    no_solutions: bool,

    /// The heading of the answer key [default: Solutions, in the language]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    key_title: Option<String>,

    /// Of the levels, headings and rules: en, de, es, fr, it, nl, pt, or a .toml file [default: en]
    #[arg(long, value_name = "CODE", value_parser = language)]
    language: Option<Language>,

    /// Leave the levels out
    #[arg(long)]
    no_levels: bool,

    /// Leave out the rules in words, which killers and other puzzles with constraints get
    #[arg(long)]
    no_rules: bool,

    /// Show the candidates of each blank cell
    #[arg(long)]
    candidates: bool,

    /// The number of the first puzzle [default: 1]
    #[arg(long, value_name = "N")]
    first_number: Option<u32>,

    #[command(flatten)]
    page: PageArgs,

    /// The thinnest line, in points; print shops ask for 0.75 [default: 0.3]
    #[arg(long, value_name = "PT", allow_negative_numbers = true)]
    line_weight: Option<f32>,

    #[command(flatten)]
    png: DpiArgs,

    /// Set the text in this TrueType or OpenType font [default: DejaVu Sans]
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,

    /// And titles, numbers and the givens of the key in this one
    #[arg(long, value_name = "FILE", requires = "font")]
    bold_font: Option<PathBuf>,
}

#[derive(Debug, Default, PartialEq, clap::Args)]
struct PageArgs {
    /// The size of the pages: a4, a5, letter, inches as in 6x9, or as in 170x240mm [default: a4]
    #[arg(long)]
    paper: Option<PageSize>,

    /// How many puzzles share a page [default: up to 4, with room to write]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = one_of::<PerPage>(PerPage::all().map(PerPage::name)))]
    per_page: Option<PerPage>,

    /// The margin at each edge, in millimetres [default: 14]
    #[arg(long, value_name = "MM", allow_negative_numbers = true)]
    margin: Option<f32>,

    /// What the binding adds to the inner margin, in millimetres [default: 6]
    #[arg(long, value_name = "MM", allow_negative_numbers = true)]
    gutter: Option<f32>,

    /// The number of the first page; an odd one is on the right [default: 1]
    #[arg(long, value_name = "N")]
    first_page: Option<u32>,

    /// The least size of the digits in the answer key, in points [default: about 7]
    #[arg(long, value_name = "PT", allow_negative_numbers = true)]
    key_size: Option<f32>,

    /// Put lines for a name and a date on each page of puzzles
    #[arg(long)]
    worksheet: bool,
}

impl BookArgs {
    /// Whether any of the flags was given.
    pub(crate) fn is_given(&self) -> bool {
        *self != Self::default()
    }

    /// Opens the output, and draws a trial page, so that a bad title, font or margin fails at once.
    pub(crate) fn open(
        &self,
        destination: &DestinationArgs,
        medium: Medium,
        console: &Console,
    ) -> Result<DocumentWriter> {
        let font = self.font.as_deref().map(|path| font::read(path, self.bold_font.as_deref()));
        let renderer = Renderer::new(medium, font.transpose()?, self.png.dpi)?;
        let writer = DocumentWriter::open(destination, renderer, console)?;
        ensure!(
            !writer.is_numbered() || self.page == PageArgs::default() && self.key_title.is_none(),
            "with {{n}} each file is a bare picture, so leave out the flags for pages and the key"
        );
        let (mut trial, only_cell) = (self.book(), "1".parse::<Grid>()?);
        trial.add(Diagram::new(&".".parse::<Puzzle>()?), "", Some(&only_cell));
        writer.renderer.try_out(&trial)?;
        Ok(writer)
    }

    pub(crate) fn job(&self, solver: Solver) -> Print {
        let job = Print::new(solver).bounded().levels(!self.no_levels).candidates(self.candidates);
        self.language.iter().fold(job, Print::language)
    }

    /// Prints what the job has gathered, unless a puzzle is missing from it.
    pub(crate) fn print(
        &self,
        job: Print,
        writer: DocumentWriter,
        verdict: Verdict,
        threads: &ThreadArgs,
        console: &Console,
    ) -> Result<Verdict> {
        if verdict != Verdict::Fine {
            return Ok(writer.abandon(verdict, console));
        }
        if writer.is_numbered() {
            return writer.write_each(&self.pictures(job), threads.count(), console);
        }
        let needs_paper = writer.renderer.medium == Medium::Pdf
            || self.solutions
            || self.page != PageArgs::default();
        match job.lone_diagram() {
            Some(diagram) if !needs_paper => {
                writer.write(Document::Picture(&self.picture(diagram)), verdict)
            }
            lone => {
                let with_key = self.solutions || lone.is_none() && !self.no_solutions;
                writer.write(Document::Book(&job.into_book(self.book(), with_key)), verdict)
            }
        }
    }

    /// Each with what stands for the `{n}` in its file's name.
    fn pictures(&self, job: Print) -> Vec<(String, Picture)> {
        let mut pictures = Vec::new();
        for (index, diagram, solution) in job.into_diagrams() {
            let number = u128::from(self.first_number.unwrap_or(1)) + u128::from(index);
            if self.solutions {
                let solved = diagram.clone().solution(&solution);
                pictures.push((format!("{number}-solution"), self.picture(solved)));
            }
            pictures.push((number.to_string(), self.picture(diagram)));
        }
        pictures
    }

    fn picture(&self, diagram: Diagram) -> Picture {
        let picture = Picture::new(diagram).title(self.title.as_deref().unwrap_or_default());
        let picture = self.language.iter().fold(picture.rules(!self.no_rules), Picture::language);
        self.line_weight.into_iter().fold(picture, Picture::line_weight)
    }

    fn book(&self) -> Book {
        fn set<T>(book: Book, flag: Option<T>, setter: fn(Book, T) -> Book) -> Book {
            flag.into_iter().fold(book, setter)
        }
        let book = set(Book::new(), self.title.clone(), Book::title);
        let book = set(book, self.key_title.clone(), Book::key_title);
        let book = set(book, self.first_number, Book::first_number);
        let book = self.language.iter().fold(book.worksheet(self.page.worksheet), Book::language);
        let book = set(book.rules(!self.no_rules), self.line_weight, Book::line_weight);
        let book = set(book, self.page.first_page, Book::first_page);
        let book = set(book, self.page.key_size, Book::key_size);
        let book = set(book, self.page.paper, Book::page_size);
        let book = set(book, self.page.per_page, Book::per_page);
        let book = set(book, self.page.margin, Book::margin);
        set(book, self.page.gutter, Book::gutter)
    }
}

fn language(name: &str) -> Result<Language> {
    if name.ends_with(".toml") {
        return Ok(Language::from_toml(&small_file::read_text(Path::new(name))?)?);
    }
    Ok(name.parse()?)
}

/// Refuses files of too many puzzles before any is solved. A pipe can be read only once, so it is
/// refused when the limit is reached.
pub(crate) fn check_book_length(sources: &[Source], options: &ReadOptions) -> Result<()> {
    let files = sources.iter().filter(|it| matches!(it, Source::File(_)) && it.len().is_some());
    // The run itself reports whatever cannot be read.
    let records = files.flat_map(Source::open).flat_map(|file| Reader::new(file, options));
    for (count, record) in (1..).zip(records.flatten()) {
        BookTooLong::check(count, record.puzzle().size())?;
    }
    Ok(())
}
