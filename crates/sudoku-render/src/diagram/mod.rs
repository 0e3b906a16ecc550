//! One grid, and what is marked on it.

mod borders;
mod check;
mod constraints;
mod digits;
mod lattice;
mod layers;
mod links;
mod mark;
mod rules_text;
mod sorted;
mod space;

use sudoku_grid::marks::Sheet;
use sudoku_grid::{Cell, Digit, Grid, Puzzle, Size, Symbols};

use self::mark::Candidate;
pub use self::mark::{Link, Mark};
use self::sorted::Sorted;

/// A grid to be drawn, at whatever scale its place gives it.
///
/// Constraints are drawn in black ink, and a picture or a book states them in words. A cell or digit
/// that the grid lacks is an error when it is drawn.
///
/// ```
/// use sudoku_render::sudoku_grid::{Cell, Digit};
/// use sudoku_render::{Diagram, Mark, Picture};
///
/// let cell = Cell::new(0, 3);
/// let hint = Diagram::new(&"123.............".parse()?)
///     .highlight([cell])
///     .mark((cell, Digit::from_index(3)), Mark::Place);
/// assert!(Picture::new(hint).svg()?.contains(">4</text>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Diagram {
    puzzle: Puzzle,
    sheet: Sheet,
    symbols: Symbols,
    solution: Option<Grid>,
    shows_candidates: bool,
    tinted: Sorted<Cell>,
    covered: Sorted<Cell>,
    highlighted: Sorted<Cell>,
    groups: Vec<Vec<Candidate>>,
    marks: Sorted<Candidate, Mark>,
    links: Sorted<(Candidate, Candidate, Link)>,
}

impl Diagram {
    /// The puzzle's givens. If it restricts its candidates they are shown too, as it may have no
    /// single solution without them.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: puzzle.clone(),
            sheet: Sheet::new(puzzle.rules()),
            symbols: Symbols::standard(),
            solution: None,
            shows_candidates: puzzle.restrictions().is_some(),
            tinted: Sorted::new(),
            covered: Sorted::new(),
            highlighted: Sorted::new(),
            groups: Vec::new(),
            marks: Sorted::new(),
            links: Sorted::new(),
        }
    }

    /// Unstable, for our own crates: an alphabet that must be listed, as the givens may not show all
    /// of it.
    #[doc(hidden)]
    pub fn own_alphabet(&self) -> Option<String> {
        let (symbols, size) = (&self.symbols, self.size());
        (!symbols.is_standard(size) && !symbols.is_decimal(size)).then(|| symbols.to_string())
    }

    /// Spells the digits in these symbols.
    pub fn symbols(self, symbols: &Symbols) -> Self {
        Self { symbols: symbols.clone(), ..self }
    }

    /// Whether each blank cell shows its [candidates](Puzzle::candidates).
    pub fn candidates(self, shown: bool) -> Self {
        Self { shows_candidates: shown, ..self }
    }

    /// Fills the blank cells from this solution. The givens stand out, in bold on grey.
    pub fn solution(self, solution: &Grid) -> Self {
        Self { solution: Some(solution.clone()), ..self }
    }

    /// Gives these cells a pale background, as suits the houses of an argument.
    pub fn tint(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.tinted.extend(cells);
        self
    }

    /// Gives these cells a pale green background, as suits the houses that a pattern clears.
    pub fn cover(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.covered.extend(cells);
        self
    }

    /// Joins candidates that count as one with a band. One without a mark becomes evidence.
    pub fn group(mut self, candidates: impl IntoIterator<Item = (Cell, Digit)>) -> Self {
        let group = Vec::from_iter(candidates);
        for &member in &group {
            self.marks.entry(member, Mark::Evidence);
        }
        self.groups.push(group);
        self
    }

    /// Gives these cells a bright background, as suits the cells of a pattern.
    pub fn highlight(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.highlighted.extend(cells);
        self
    }

    /// Marks a candidate of a blank cell, in place of any mark that it had. Where candidates are
    /// not shown, a placed digit fills its cell.
    pub fn mark(mut self, candidate: (Cell, Digit), mark: Mark) -> Self {
        *self.marks.entry(candidate, mark) = mark;
        self
    }

    /// Draws an arrow between two candidates. An end without a mark becomes evidence.
    pub fn link(mut self, from: (Cell, Digit), to: (Cell, Digit), link: Link) -> Self {
        for end in [from, to] {
            self.marks.entry(end, Mark::Evidence);
        }
        if from != to {
            self.links.extend([(from, to, link)]);
        }
        self
    }

    /// The same puzzle as an answer key shows it.
    pub(crate) fn answer(&self, solution: &Grid) -> Self {
        Self::new(&self.puzzle).symbols(&self.symbols).solution(solution)
    }

    /// The same without the marks of constraints, whose numbers would be too small in a key.
    pub(crate) fn unmarked(&self) -> Self {
        Self { sheet: Sheet::default(), ..self.clone() }
    }

    pub(crate) fn size(&self) -> Size {
        self.puzzle.size()
    }

    /// Whether the cells hold small digits, and so need more room.
    pub(crate) fn has_candidates(&self) -> bool {
        self.shows_candidates && self.solution.is_none()
    }

    pub(crate) fn has_constraints(&self) -> bool {
        !self.puzzle.rules().constraints().is_empty()
    }
}
