//! Gathers puzzles for a book.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use sudoku_grid::{Grid, Puzzle, Size};
use sudoku_render::{Book, Diagram, Language};
use sudoku_solver::Solver;
use sudoku_toolkit::{CheckOptions, Checked, in_order, stopped_before_drawing, unique_solution};
use sudoku_toolkit::{Error, Generated, Pace, PuzzleRef, Question, RateOptions, ScaleChoice};

use crate::job::Job;
use crate::reply::Reply;

/// A book is laid out in memory, at about 6 kB for each 9x9 puzzle.
const MOST_CLASSIC_PUZZLES: u64 = 100_000;

/// Unstable, for this project's command: a book would be too large to lay out.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("a book holds at most {most} puzzles of {size}: make several, with --first-number")]
pub struct BookTooLong {
    most: u64,
    size: Size,
}

impl BookTooLong {
    /// Checks a book of this many puzzles. Above 9x9, the limit is one on their cells.
    pub fn check(puzzles: u64, size: Size) -> Result<(), Self> {
        let cells = |size: Size| size.cell_count() as u64;
        let most = MOST_CLASSIC_PUZZLES * cells(Size::NINE) / cells(size.max(Size::NINE));
        if puzzles <= most { Ok(()) } else { Err(Self { most, size }) }
    }
}

/// Proves each puzzle unique, finds its level, and keeps it for a [`Book`].
///
/// It writes nothing to the batch's output. Any other puzzle gets a message and a verdict, and is
/// left out. Clones share what is kept.
///
/// ```
/// use sudoku_batch::{Batch, Input, Print, Verdict};
/// use sudoku_formats::{Format, ReadOptions, WriteOptions};
/// use sudoku_render::Book;
/// use sudoku_solver::Solver;
///
/// let job = Print::new(Solver::new());
/// let input = Input::new("small.txt", "1..43..2.1..43..\n".as_bytes());
/// let batch = Batch::new(ReadOptions::new(), WriteOptions::new(Format::Line));
/// assert_eq!(batch.run(&job, [input], std::io::sink(), |_| ())?, Verdict::Fine);
///
/// let svg = job.into_book(Book::new().title("Friday"), true).svg()?;
/// assert!(svg.contains(">Easy</text>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Print {
    checking: CheckOptions,
    rating: RateOptions,
    is_bounded: bool,
    shows_levels: bool,
    shows_candidates: bool,
    language: Language,
    /// By their places in the run.
    kept: Arc<Mutex<BTreeMap<u64, Proved>>>,
}

#[derive(Debug)]
struct Proved {
    diagram: Diagram,
    label: String,
    solution: Grid,
}

impl Print {
    /// Labels the puzzles with their levels on this scale. Those with constraints are always on the
    /// players'.
    pub fn scale(self, scale: sudoku_logic::Scale) -> Self {
        let choice =
            if scale == Default::default() { ScaleChoice::default() } else { scale.into() };
        Self { rating: self.rating.scale(choice), ..self }
    }

    /// The solver's limits apply to each proof of uniqueness, and again to each level.
    pub fn new(solver: Solver) -> Self {
        Self {
            checking: CheckOptions::new().search(solver.clone()),
            rating: RateOptions::new().search(solver),
            is_bounded: false,
            shows_levels: true,
            shows_candidates: false,
            language: Language::default(),
            kept: Arc::default(),
        }
    }

    /// Whether each puzzle is labelled with its level, as it is at first.
    pub fn levels(self, shown: bool) -> Self {
        Self { shows_levels: shown, ..self }
    }

    /// Names the levels in this language.
    pub fn language(self, language: &Language) -> Self {
        Self { language: language.clone(), ..self }
    }

    /// Whether every puzzle shows its candidates. One that restricts them always does.
    pub fn candidates(self, shown: bool) -> Self {
        Self { shows_candidates: shown, ..self }
    }

    /// Unstable, for this project's command: ends the run where the book gets [too long](BookTooLong).
    #[doc(hidden)]
    pub fn bounded(self) -> Self {
        Self { is_bounded: true, ..self }
    }

    /// Unstable, for this project's command: keeps generated puzzles, which need no proof.
    #[doc(hidden)]
    pub fn keep_all(&self, puzzles: &[Generated], threads: NonZeroUsize) -> Result<(), Error> {
        let keep_some = |some: &[Generated]| {
            let mut job = self.clone();
            some.iter().try_for_each(|made| job.keep(made.index(), made.into(), made.solution()))
        };
        let tasks = puzzles.chunks(Pace::Slow.task_size(puzzles.len(), threads));
        in_order(threads, tasks, |some, _| keep_some(some), |kept| kept)
    }

    /// Unstable, for this project's command: keeps a puzzle that was dug from a record.
    #[doc(hidden)]
    pub fn keep_dug(&mut self, made: &Generated, reply: &mut Reply<'_, '_>) {
        self.keep_for(made.into(), Ok(made.solution()), reply);
    }

    /// Unstable, for this project's command: the puzzle, if exactly one was kept.
    #[doc(hidden)]
    pub fn lone_diagram(&self) -> Option<Diagram> {
        let kept = self.kept();
        kept.values().next().filter(|_| kept.len() == 1).map(|proved| proved.diagram.clone())
    }

    /// Unstable, for this project's command: each puzzle with its index in the whole run, and its solution.
    #[doc(hidden)]
    pub fn into_diagrams(self) -> Vec<(u64, Diagram, Grid)> {
        let kept = std::mem::take(&mut *self.kept());
        kept.into_iter().map(|(index, proved)| (index, proved.diagram, proved.solution)).collect()
    }

    /// Moves the puzzles into a book, in the order of the input, with an answer key or without.
    pub fn into_book(self, mut book: Book, with_key: bool) -> Book {
        for proved in std::mem::take(&mut *self.kept()).into_values() {
            book.add(proved.diagram, &proved.label, with_key.then_some(&proved.solution));
        }
        book
    }

    fn kept(&self) -> MutexGuard<'_, BTreeMap<u64, Proved>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn keep_for(
        &mut self,
        puzzle: PuzzleRef<'_>,
        solution: Result<&Grid, Error>,
        reply: &mut Reply<'_, '_>,
    ) {
        let index = reply.index();
        if self.is_bounded
            && let Err(error) = BookTooLong::check(index + 1, puzzle.puzzle().size())
        {
            return reply.refuse_the_rest(error);
        }
        if let Err(error) = solution.and_then(|solution| self.keep(index, puzzle, solution)) {
            reply.refuse_to_draw("the puzzle", error);
        }
    }

    fn keep(&mut self, index: u64, puzzle: PuzzleRef<'_>, solution: &Grid) -> Result<(), Error> {
        let mut diagram = Diagram::new(puzzle.puzzle()).symbols(puzzle.symbols());
        let label = self.label(puzzle.puzzle(), &diagram)?;
        if self.shows_candidates {
            diagram = diagram.candidates(true);
        }
        diagram.check()?;
        self.kept().insert(index, Proved { diagram, label, solution: solution.clone() });
        Ok(())
    }

    /// Any alphabet of the puzzle's own, and its level.
    fn label(&mut self, puzzle: &Puzzle, diagram: &Diagram) -> Result<String, Error> {
        let mut parts = Vec::from_iter(diagram.own_alphabet());
        if self.shows_levels && !puzzle.givens().is_full() {
            let level = self.rating.level_of_unique(puzzle).map_err(|_| stopped_before_drawing());
            parts.push(self.language.level(level?.name()));
        }
        Ok(parts.join(" · "))
    }
}

impl Job for Print {
    type Finding = Result<Checked, Error>;

    fn columns(&self) -> &[&'static str] {
        &[]
    }

    fn pace(&self) -> Pace {
        Pace::Uneven
    }

    fn examine(&mut self, puzzles: &[PuzzleRef<'_>]) -> Vec<Self::Finding> {
        self.checking.answer_all(puzzles)
    }

    fn report(&mut self, answer: Self::Finding, reply: &mut Reply<'_, '_>) {
        let Some(checked) = reply.or_refuse(answer) else { return };
        let solution = unique_solution(checked.outcome(), reply.record().symbols());
        self.keep_for(reply.record().into(), solution, reply);
    }
}
