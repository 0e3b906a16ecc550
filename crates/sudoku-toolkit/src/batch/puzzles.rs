use std::ops::Range;

use sudoku_grid::{Grid, Puzzle, Rules};

use crate::error::Error;
use crate::puzzle_ref::PuzzleRef;
use crate::threads::Pace;

/// The puzzles of a batch. They convert from a reference to a slice, or from any other sequence of
/// things that make a [`PuzzleRef`].
#[derive(Clone, Debug)]
pub struct Puzzles<'a>(Source<'a>);

#[derive(Clone, Debug)]
enum Source<'a> {
    Listed(Vec<PuzzleRef<'a>>),
    /// Whole grids, with no value above their size.
    Values(&'a [u8], Rules),
}

impl<'a> Puzzles<'a> {
    /// Puzzles under these rules, one after another in a flat buffer: each has its values in row
    /// order, with 0 for a blank. A value that is too large is an error that names its puzzle.
    pub fn from_values(values: &'a [u8], rules: &Rules) -> Result<Self, Error> {
        let (size, cells) = (rules.size(), rules.size().cell_count());
        if !values.len().is_multiple_of(cells) {
            return Err(Error::BufferLength { found: values.len(), size });
        }
        // The maximum is found without branches; only a faulty buffer pays to find the place.
        if usize::from(values.iter().fold(0, |most, &value| value.max(most))) > size.get() {
            for (index, grid) in values.chunks(cells).enumerate() {
                Grid::from_values(grid).map_err(|cause| Error::BufferValue { index, cause })?;
            }
        }
        Ok(Self(Source::Values(values, rules.clone())))
    }

    /// The number of puzzles.
    pub fn len(&self) -> usize {
        match &self.0 {
            Source::Listed(puzzles) => puzzles.len(),
            Source::Values(values, rules) => values.len() / rules.size().cell_count(),
        }
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The pace of a question that has this one for plain puzzles.
    pub(super) fn pace(&self, if_plain: Pace) -> Pace {
        let is_plain = match &self.0 {
            Source::Listed(puzzles) => {
                puzzles.iter().all(|it| Pace::holds_for(it.puzzle().rules()))
            }
            Source::Values(_, rules) => Pace::holds_for(rules),
        };
        if is_plain { if_plain } else { Pace::Slow }
    }

    /// Lends some of the puzzles. Those of a buffer are built only for as long as that takes.
    pub(super) fn with<T>(
        &self,
        part: Range<usize>,
        work: impl FnOnce(&[PuzzleRef<'_>]) -> T,
    ) -> T {
        match &self.0 {
            Source::Listed(puzzles) => work(&puzzles[part]),
            Source::Values(values, rules) => {
                let cells = rules.size().cell_count();
                with_values(&values[part.start * cells..part.end * cells], rules, work)
            }
        }
    }
}

/// The same for values that have been checked.
pub(super) fn with_values<T>(
    values: &[u8],
    rules: &Rules,
    work: impl FnOnce(&[PuzzleRef<'_>]) -> T,
) -> T {
    let build = |values| Puzzle::new(rules.clone(), Grid::from_values(values)?);
    let puzzles: Result<Vec<Puzzle>, _> =
        values.chunks(rules.size().cell_count()).map(build).collect();
    work(&Vec::from_iter(puzzles.expect("the values were checked").iter().map(PuzzleRef::new)))
}

impl<'a, I: IntoIterator<Item: Into<PuzzleRef<'a>>>> From<I> for Puzzles<'a> {
    fn from(puzzles: I) -> Self {
        Self(Source::Listed(puzzles.into_iter().map(Into::into).collect()))
    }
}
