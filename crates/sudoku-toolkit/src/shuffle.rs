use std::iter;

use sudoku_grid::{Grid, Puzzle, Symbols};
use sudoku_permutations::{Random, Seed};
use sudoku_symmetry::Transformation;

use crate::error::Error;
use crate::puzzle_ref::PuzzleRef;

/// Makes a random equivalent of a puzzle, with any solution that came with it moved to match. The
/// copy looks new, but has as many solutions and needs the same logic. Constraints move with
/// their cells, by a turn or a reflection that keeps them.
///
/// ```
/// use sudoku_toolkit::{Puzzle, Seed, ShuffleOptions, shuffle};
///
/// let puzzle: Puzzle = "1..43..2.1..43..".parse()?;
/// let copy = shuffle(&puzzle, Seed::new(7), &ShuffleOptions::new())?;
/// assert_eq!(copy.puzzle().givens().filled_count(), 7);
/// # Ok::<(), sudoku_toolkit::Error>(())
/// ```
pub fn shuffle<'a>(
    puzzle: impl Into<PuzzleRef<'a>>,
    seed: Seed,
    options: &ShuffleOptions,
) -> Result<Shuffled, Error> {
    next_copy(puzzle.into(), &mut seed.stream(options.index))
}

/// Unstable, for this project's jobs: any number of such copies, of which the first is that of [`shuffle`].
#[doc(hidden)]
pub fn shuffles<'a, P: Into<PuzzleRef<'a>>>(
    puzzle: P,
    seed: Seed,
    options: &ShuffleOptions,
) -> impl Iterator<Item = Result<Shuffled, Error>> + use<'a, P> {
    let (puzzle, mut random) = (puzzle.into(), seed.stream(options.index));
    iter::repeat_with(move || next_copy(puzzle, &mut random))
}

fn next_copy(source: PuzzleRef<'_>, random: &mut Random) -> Result<Shuffled, Error> {
    let transformation = Transformation::random(source.puzzle().rules(), random);
    Ok(Shuffled {
        puzzle: transformation.apply(source.puzzle())?,
        solution: source
            .readable_solution()
            .map(|grid| transformation.apply_to_grid(grid))
            .transpose()?,
        symbols: source.symbols().clone(),
        transformation,
    })
}

/// The options of [`shuffle`].
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ShuffleOptions {
    pub(crate) index: u64,
}

impl ShuffleOptions {
    /// For the first puzzle of a run.
    pub fn new() -> Self {
        Self::default()
    }

    /// For the puzzle at this place in a run, from 0. Each place has its own stream of the seed.
    pub fn index(self, index: u64) -> Self {
        Self { index }
    }
}

/// The answer of [`shuffle`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shuffled {
    puzzle: Puzzle,
    solution: Option<Grid>,
    symbols: Symbols,
    transformation: Transformation,
}

impl Shuffled {
    /// The copy.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The solution that came with the original, moved to match.
    pub fn solution(&self) -> Option<&Grid> {
        self.solution.as_ref()
    }

    /// What took the original to the copy.
    pub fn transformation(&self) -> &Transformation {
        &self.transformation
    }
}

impl<'a> From<&'a Shuffled> for PuzzleRef<'a> {
    fn from(copy: &'a Shuffled) -> Self {
        Self::new(&copy.puzzle).with_symbols(&copy.symbols).with_solution(copy.solution())
    }
}
