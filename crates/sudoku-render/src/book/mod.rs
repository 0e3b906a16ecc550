//! Many puzzles on pages.

pub(crate) mod entry;
mod files;
pub(crate) mod frame;
mod head;
pub(crate) mod notes;
mod pages;
pub(crate) mod paper;
pub(crate) mod tiling;

use sudoku_grid::Grid;

use self::entry::Entry;
pub use self::paper::{PageSize, Paper, PerPage};
use crate::canvas::Finest;
use crate::{Diagram, Language};

/// Numbered puzzles on numbered pages, and then a key to those that came with a solution.
///
/// Each grid is scaled by itself, so sizes and rules can be mixed. Odd pages are right-hand ones.
/// Rules with constraints are stated in words, once for each run of puzzles that share them.
#[derive(Clone, Debug)]
#[must_use]
pub struct Book {
    title: String,
    key_title: Option<String>,
    language: Language,
    size: PageSize,
    per_page: Option<PerPage>,
    margin_mm: f32,
    gutter_mm: f32,
    finest: Finest,
    key_size: Option<f32>,
    is_worksheet: bool,
    has_rules: bool,
    first_number: u32,
    first_page: u32,
    puzzles: Vec<Entry>,
    answers: Vec<Entry>,
}

impl Default for Book {
    fn default() -> Self {
        Self::new()
    }
}

impl Book {
    /// An empty A4 book without a title.
    pub fn new() -> Self {
        Self {
            title: String::new(),
            key_title: None,
            language: Language::default(),
            size: Paper::default().into(),
            per_page: None,
            margin_mm: frame::MARGIN_MM,
            gutter_mm: 6.0,
            finest: Finest::USUAL,
            key_size: None,
            is_worksheet: false,
            has_rules: true,
            first_number: 1,
            first_page: 1,
            puzzles: Vec::new(),
            answers: Vec::new(),
        }
    }

    /// Sets the heading of every page.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// Sets the heading of the answer key, which is otherwise the language's word for "Solutions".
    pub fn key_title(self, title: impl Into<String>) -> Self {
        Self { key_title: Some(title.into()), ..self }
    }

    /// Sets the size of the pages.
    pub fn paper(self, paper: Paper) -> Self {
        self.page_size(paper.into())
    }

    /// The same, for any width and height.
    pub fn page_size(self, size: PageSize) -> Self {
        Self { size, ..self }
    }

    /// Sets the language of the headings and the rules.
    pub fn language(self, language: &Language) -> Self {
        Self { language: language.clone(), ..self }
    }

    /// Makes no line thinner than this, from 0.1 to 3 points.
    pub fn line_weight(self, points: f32) -> Self {
        Self { finest: Finest { line: points, ..self.finest }, ..self }
    }

    /// Puts as many solutions on a page as leaves their digits this large, from 4 points. They are
    /// then drawn without the marks of constraints.
    pub fn key_size(self, points: f32) -> Self {
        Self { key_size: Some(points), ..self }
    }

    /// Whether the rules of any constraints are stated, as they are at first.
    pub fn rules(self, shown: bool) -> Self {
        Self { has_rules: shown, ..self }
    }

    /// Whether each page of puzzles has lines for a name and a date.
    pub fn worksheet(self, is_worksheet: bool) -> Self {
        Self { is_worksheet, ..self }
    }

    /// Numbers the pages from this instead of from 1.
    pub fn first_page(self, number: u32) -> Self {
        Self { first_page: number, ..self }
    }

    /// Fixes the number of puzzles on a page. Otherwise each page takes up to four, as long as
    /// the cells are large enough to write in.
    pub fn per_page(self, per_page: PerPage) -> Self {
        Self { per_page: Some(per_page), ..self }
    }

    /// Sets the blank strip along each edge of a page, which is otherwise 14 mm.
    pub fn margin(self, millimetres: f32) -> Self {
        Self { margin_mm: millimetres, ..self }
    }

    /// Sets what the binding adds to the inner margin, which is otherwise 6 mm.
    pub fn gutter(self, millimetres: f32) -> Self {
        Self { gutter_mm: millimetres, ..self }
    }

    /// Numbers the puzzles from this instead of from 1.
    pub fn first_number(self, number: u32) -> Self {
        Self { first_number: number, ..self }
    }

    /// Appends a puzzle. The label, such as its level, stands under it beside its number. A
    /// solution goes into the answer key.
    pub fn add(&mut self, puzzle: Diagram, label: &str, solution: Option<&Grid>) {
        let index = self.puzzles.len();
        if let Some(solution) = solution {
            self.answers.push(Entry::new(puzzle.answer(solution), index, ""));
        }
        self.puzzles.push(Entry::new(puzzle, index, label));
    }
}
