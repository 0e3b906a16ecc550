use sudoku_grid::{ConstraintKind, Size, Variants};
use sudoku_logic::{Level, Rating, Scale, Technique, players};

use crate::{Fill, Symmetry};

/// Why no puzzle can meet a recipe, or why a name or a grid was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Error {
    #[error(transparent)]
    Rules(#[from] sudoku_grid::Error),
    #[error(
        "generating does not support {0} constraints that are given: ask for their kind instead"
    )]
    Constrained(ConstraintKind),
    #[error("{word:?} is not a rule: choose from diagonal, windoku, jigsaw, latin, {kinds}")]
    #[non_exhaustive]
    UnknownKind { word: String, kinds: String },
    #[error("puzzles with constraints are made from 4x4 to 16x16, not at {0}")]
    UnsuitableSize(Size),
    #[error("no {0} grid obeys all these rules")]
    NoGrid(Size),
    #[error("a killer has no givens, so it cannot be minimal or have a number of clues")]
    KillerWithClues,
    #[error("no {0} grid has every digit in each row, each column and both diagonals")]
    NoDiagonalGrid(Size),
    #[error("no grid obeys {variants} rules with these regions")]
    UnfillableRegions { variants: Variants },
    #[error("{0:?} is not a fill: choose from search, uniform and pattern")]
    UnknownFill(String),
    #[error("the {0} fill needs {needs}", needs = .0.requirement())]
    UnsuitableFill(Fill),
    #[error(
        "{0:?} is not a symmetry: choose from none, rot180, rot90, mirror, flip, diagonal and \
         antidiagonal"
    )]
    UnknownSymmetry(String),

    #[error("a range must not end below its start")]
    EmptyRange,
    #[error("no {size} puzzle with fewer than {least} clues has only one solution")]
    TooFewClues { size: Size, least: usize },
    #[error("a {0} grid has only {cells} cells for clues", cells = .0.cell_count())]
    TooManyClues(Size),
    #[error("no pattern with {symmetry} symmetry has between {least} and {most} clues")]
    AsymmetricClues { symmetry: Symmetry, least: usize, most: usize },
    #[error("the mask is {mask}, but the puzzles are {size}")]
    #[non_exhaustive]
    MaskSize { mask: Size, size: Size },
    #[error("a mask cannot be combined with {0}")]
    MaskWith(&'static str),
    #[error(
        "{lines} {first} and {second} of the mask are empty, so they could change places in any \
         solution: put a clue in one of them"
    )]
    #[non_exhaustive]
    EmptyLines { lines: &'static str, first: usize, second: usize },

    #[error("the level and the ratings that were asked for have nothing in common")]
    DisjointRatings,
    #[error("no puzzle rates below 1.0, unless it is full")]
    RatingTooLow,
    #[error("no puzzle rates above 20.0")]
    RatingOffScale,
    #[error("no such {size} puzzle is harder than easy, so none reaches a rating of {wanted}")]
    RatingTooHigh { size: Size, wanted: Rating },
    #[error("{technique} rates at least {}, above the ceiling of {ceiling}", technique.lowest_rating())]
    TechniqueTooHard { technique: Technique, ceiling: Rating },
    #[error("{technique} is never used under {variants} rules")]
    TechniqueUnused { technique: Technique, variants: Variants },
    #[error("{what} belongs to the {scale} scale, so choose that scale")]
    #[non_exhaustive]
    WrongScale { what: &'static str, scale: Scale },
    #[error(
        "the players' scale, which puzzles with constraints also need, is only in sudoku-wasm/full"
    )]
    #[doc(hidden)]
    PlayersNotBuilt,
    #[error("puzzles with constraints have no rating: ask for a level instead")]
    RatingWithConstraints,
    #[error("a position for practice needs a technique to practise")]
    NothingToPractise,
    #[error(
        "{size} puzzles under these rules are seldom or never {wanted}: choose {choices}, or a larger size"
    )]
    #[non_exhaustive]
    LevelOutOfReach { size: Size, wanted: Level, choices: String },
    #[error("{technique} is of the level {}, which is above {level}", technique.level())]
    #[non_exhaustive]
    AboveLevel { technique: players::Technique, level: Level },
    #[error("no puzzle needs {technique}, as {reason}")]
    #[non_exhaustive]
    NeverNeeded { technique: players::Technique, reason: &'static str },
    #[error(
        "a full grid cannot be minimal, or have a number of clues, a difficulty or constraints"
    )]
    FullWithTarget,

    #[error("this is not a full grid that obeys the rules")]
    NotASolution,
}
