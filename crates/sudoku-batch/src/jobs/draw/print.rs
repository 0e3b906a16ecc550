//! Gathers puzzles for a book.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use sudoku_formats::Record;
use sudoku_grid::{Grid, Puzzle, Stopped};
use sudoku_logic::Rater;
use sudoku_render::{Book, Diagram};
use sudoku_solver::{Goal, Outcome, Solver};

use super::refuse_to_draw;
use crate::jobs::rater_beside;
use crate::{Job, Pace, Reply};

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
    solver: Solver,
    rater: Rater,
    shows_levels: bool,
    shows_candidates: bool,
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
    /// The solver's limits apply to each proof of uniqueness, and again to each level.
    pub fn new(solver: Solver) -> Self {
        Self {
            rater: rater_beside(&solver),
            solver,
            shows_levels: true,
            shows_candidates: false,
            kept: Arc::default(),
        }
    }

    /// Whether each puzzle is labelled with its level, as it is at first.
    pub fn levels(self, shown: bool) -> Self {
        Self { shows_levels: shown, ..self }
    }

    /// Whether every puzzle shows its candidates. One that restricts them always does.
    pub fn candidates(self, shown: bool) -> Self {
        Self { shows_candidates: shown, ..self }
    }

    /// Unstable, for this project's command: the puzzle, if exactly one was kept.
    #[doc(hidden)]
    pub fn lone_diagram(&self) -> Option<Diagram> {
        let kept = self.kept();
        kept.values().next().filter(|_| kept.len() == 1).map(|proved| proved.diagram.clone())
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

    /// An alphabet of the puzzle's own, which its givens may not show in full, and its level.
    fn label(&mut self, record: &Record) -> Result<String, Stopped> {
        let (puzzle, symbols) = (record.puzzle(), record.symbols());
        let mut parts = Vec::new();
        if !symbols.is_standard(puzzle.size()) && !symbols.is_decimal(puzzle.size()) {
            parts.push(symbols.to_string());
        }
        if self.shows_levels && !puzzle.givens().is_full() {
            let mut level = self.rater.level(puzzle)?.to_string();
            level[..1].make_ascii_uppercase();
            parts.push(level);
        }
        Ok(parts.join(" · "))
    }
}

impl Job for Print {
    type Finding = Outcome;

    fn columns(&self) -> &[&'static str] {
        &[]
    }

    fn pace(&self) -> Pace {
        Pace::Uneven
    }

    fn examine(&mut self, puzzles: &[&Puzzle]) -> Vec<Outcome> {
        self.solver.solve_batch(Goal::Unique, puzzles.iter().copied())
    }

    fn report(&mut self, outcome: Outcome, reply: &mut Reply<'_, '_>) {
        let record = reply.record();
        let Outcome::Unique(solution) = outcome else {
            return refuse_to_draw("the puzzle", &outcome, reply);
        };
        let Ok(label) = self.label(record) else {
            return refuse_to_draw("the puzzle", &Outcome::Stopped, reply);
        };
        let mut diagram = Diagram::new(record.puzzle()).symbols(record.symbols());
        if self.shows_candidates {
            diagram = diagram.candidates(true);
        }
        self.kept().insert(reply.index(), Proved { diagram, label, solution });
    }
}
