//! A puzzle that has been read or made.

use std::sync::Arc;

use sudoku_toolkit::{self as toolkit, Format, Grid, Puzzle, PuzzleRef, Record};
use sudoku_toolkit::{Size, Symbols, WriteOptions};

/// Exactly one puzzle, with its symbols and any solution that came with it.
#[derive(Clone)]
pub(crate) enum Source {
    Made { puzzle: Puzzle, symbols: Symbols, solution: Option<Grid> },
    Read(Arc<Record>),
}

impl Source {
    pub(crate) fn new(puzzle: Puzzle, symbols: &Symbols) -> Self {
        Self::Made { puzzle, symbols: symbols.clone(), solution: None }
    }

    pub(crate) fn borrow(&self) -> PuzzleRef<'_> {
        match self {
            Self::Made { puzzle, symbols, solution } => {
                PuzzleRef::new(puzzle).with_symbols(symbols).with_solution(solution.as_ref())
            }
            Self::Read(record) => record.as_ref().into(),
        }
    }

    /// The record that reads back as this.
    pub(crate) fn json(&self) -> Result<String, toolkit::Error> {
        toolkit::write(self.borrow(), &WriteOptions::new(Format::Json))
    }

    /// What the reader had to leave out, such as a drawing that may stand for a rule.
    pub(crate) fn warning(&self) -> Option<String> {
        if let Self::Read(record) = self { record.warning() } else { None }
    }
}

impl From<PuzzleRef<'_>> for Source {
    fn from(it: PuzzleRef<'_>) -> Self {
        let (puzzle, symbols) = (it.puzzle().clone(), it.symbols().clone());
        Self::Made { puzzle, symbols, solution: it.solution().cloned() }
    }
}

/// The cells and then any settings, without a line end.
pub(crate) fn line(source: PuzzleRef<'_>) -> Result<String, toolkit::Error> {
    let (puzzle, symbols) = (source.puzzle(), source.symbols());
    if puzzle.rules().is_classic()
        && puzzle.restrictions().is_none()
        && symbols.is_standard(Size::NINE)
    {
        return Ok(puzzle.givens().to_string());
    }
    let text = toolkit::write(source.with_solution(None), &WriteOptions::new(Format::Line))?;
    Ok(text.trim_end_matches('\n').to_owned())
}
