use std::convert::Infallible;

use sudoku_grid::{ConstraintKind, Size};
use sudoku_solver::Outcome;

use crate::status::Status;

/// Why a question could not be asked. The errors of the single crates all convert to it.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Error {
    #[error(transparent)]
    Grid(#[from] sudoku_grid::Error),
    #[error(transparent)]
    Solver(#[from] sudoku_solver::Error),
    #[cfg(feature = "formats")]
    #[error("{}{}", .0.line().map_or(String::new(), |line| format!("line {line}: ")), .0)]
    Format(Box<sudoku_formats::Error>),
    #[cfg(feature = "logic")]
    #[error(transparent)]
    Logic(#[from] sudoku_logic::Error),
    #[cfg(feature = "generate")]
    #[error(transparent)]
    Generator(#[from] sudoku_generator::Error),
    #[cfg(feature = "symmetry")]
    #[error(transparent)]
    Symmetry(#[from] sudoku_symmetry::Error),
    #[cfg(feature = "draw")]
    #[error(transparent)]
    Render(#[from] sudoku_render::Error),

    #[error("{0:?} is not search or singles")]
    UnknownMethod(String),
    #[error("{option} cannot be combined with {other}")]
    #[non_exhaustive]
    Conflict { option: &'static str, other: &'static str },
    #[error("{task} does not support {kind} constraints")]
    #[non_exhaustive]
    Constrained { task: &'static str, kind: ConstraintKind },
    #[error(
        "the Explainer's scale has no technique for {0} constraints: choose the players' scale"
    )]
    NeedsPlayersScale(ConstraintKind),
    #[error(
        "the players' scale, which puzzles with constraints also need, is only in sudoku-wasm/full"
    )]
    #[doc(hidden)]
    PlayersNotBuilt,
    #[error("a time limit needs a clock: give one, or turn on the `clock` feature")]
    NoClock,

    #[error("no puzzle found: the text is empty")]
    NoPuzzle,
    #[error("the text has several puzzles: take them apart with read()")]
    SeveralPuzzles,

    /// The puzzle to be drawn was not proved to have one solution.
    #[error("the puzzle {fault}")]
    #[non_exhaustive]
    NotUnique { status: Status, fault: String },
    #[error("the original puzzle is {}", fault_of_original(.outcome))]
    #[non_exhaustive]
    OriginalNotUnique { outcome: Outcome },
    #[error("the position is {position}, but the original is {original}")]
    #[non_exhaustive]
    PositionSize { position: Size, original: Size },
    #[error("the position has other rules than the original")]
    PositionRules,
    #[error("{cell} does not have {digit} as a candidate")]
    #[non_exhaustive]
    NoSuchCandidate { cell: sudoku_grid::Cell, digit: String },
    #[error("there is no step {index}: the {steps} steps count from 0")]
    #[non_exhaustive]
    NoSuchStep { index: usize, steps: usize },

    #[cfg(feature = "generate")]
    #[error("the givens lack the symmetry {symmetry}: {given} is given, and {blank} is not")]
    #[non_exhaustive]
    NotSymmetric {
        symmetry: sudoku_generator::Symmetry,
        given: sudoku_grid::Cell,
        blank: sudoku_grid::Cell,
    },
    #[cfg(feature = "generate")]
    #[error("the puzzle is {level} already, which is harder than {most}")]
    #[non_exhaustive]
    AboveLevel { level: sudoku_logic::Level, most: sudoku_logic::Level },
    #[error("{0:?} is not rating or clues")]
    UnknownSortKey(String),

    /// A limit was reached before a puzzle met the targets.
    #[error("no such puzzle was found in time: relax the level, the clues or the symmetry")]
    NotFound,
    #[error("even clues need a range of clues, with {most} numbers in it at most")]
    #[non_exhaustive]
    EvenClues { most: usize },
    #[error("the index of a puzzle must be below {}", u64::MAX)]
    LastIndex,
    #[error("the search needs a target: give a range of clues or of ratings")]
    NoTarget,
    #[error("one search can find at most {most} puzzles")]
    #[non_exhaustive]
    TooManyToEvolve { most: usize },
    #[error("puzzle {number} to start from is {}", fault_of_original(.outcome))]
    #[non_exhaustive]
    StartNotUnique { number: usize, outcome: Outcome },
    #[error("puzzle {number} to start from has another size or other rules than the first")]
    #[non_exhaustive]
    StartRules { number: usize },

    /// A mistake in the plan of a book. The key is empty if the line has none.
    #[cfg(feature = "book")]
    #[error("line {line}: {}{cause}", if key.is_empty() { String::new() } else { format!("`{key}`: ") })]
    #[non_exhaustive]
    Plan { line: usize, key: String, cause: String },
    #[cfg(feature = "book")]
    #[error(
        "line {line}: a puzzle of this section was not made and rated in time: relax its level, \
         clues or symmetry, or raise the time limit"
    )]
    #[non_exhaustive]
    PlanNotMet { line: usize },

    #[error("{found} values do not make whole {size} grids, which have {} each", size.cell_count())]
    #[non_exhaustive]
    BufferLength { found: usize, size: Size },
    /// The index counts from 0.
    #[error("the puzzle at index {index}: {cause}")]
    #[non_exhaustive]
    BufferValue { index: usize, cause: sudoku_grid::Error },
    /// The index counts from 0.
    #[error("the puzzle at index {index}: {cause}")]
    #[non_exhaustive]
    NotWritten { index: usize, cause: Box<Self> },
    #[error("there are {puzzles} puzzles, but {answers} answers")]
    #[non_exhaustive]
    AnswerCount { puzzles: usize, answers: usize },
    #[error("the batch was cancelled")]
    Cancelled,
}

fn fault_of_original(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Multiple(..) => "not unique: it has several solutions".to_owned(),
        Outcome::Invalid(clash) => format!("invalid: {clash}"),
        Outcome::Violated(violation) => format!("invalid: {violation}"),
        _ => outcome.status().to_string(),
    }
}

#[cfg(feature = "formats")]
impl From<sudoku_formats::Error> for Error {
    fn from(error: sudoku_formats::Error) -> Self {
        Self::Format(Box::new(error))
    }
}

impl From<Infallible> for Error {
    fn from(never: Infallible) -> Self {
        match never {}
    }
}
