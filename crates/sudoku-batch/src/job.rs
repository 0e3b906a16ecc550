use std::num::NonZeroUsize;
use std::ops::Range;

use sudoku_formats::{Chunk, Format};
use sudoku_toolkit::{Pace, PuzzleRef};

use crate::reply::Reply;
use crate::verdict::Verdict;

/// What a [`Batch`](crate::Batch) does with each puzzle. Its items are unstable, so only this
/// project implements it.
//
// Each thread has a clone. It examines a chunk of puzzles all together, which is what makes the
// 9x9 engine fast, and then reports on them one by one.
pub trait Job: Clone + Send + Sync {
    /// What is found out about one puzzle.
    #[doc(hidden)]
    type Finding;

    /// The names of the results, as the columns of a CSV.
    #[doc(hidden)]
    fn columns(&self) -> &[&'static str];

    #[doc(hidden)]
    fn pace(&self) -> Pace;

    /// The job of which each of this many threads gets a clone.
    #[doc(hidden)]
    fn for_threads(&self, _threads: NonZeroUsize) -> Self {
        self.clone()
    }

    /// Gives one finding for each puzzle, in order.
    #[doc(hidden)]
    fn examine(&mut self, puzzles: &[PuzzleRef<'_>]) -> Vec<Self::Finding>;

    #[doc(hidden)]
    fn report(&mut self, finding: Self::Finding, reply: &mut Reply<'_, '_>);

    /// Whether the answer to a puzzle is any number of lines, so that an empty one must follow it.
    #[doc(hidden)]
    fn answers_in_paragraphs(&self) -> bool {
        false
    }

    /// Whether it reports on stated solutions itself. Any other job would copy or drop one that
    /// cannot be read, so the record gets a warning.
    #[doc(hidden)]
    fn verifies_solutions(&self) -> bool {
        false
    }

    /// The text of the records that it has held back, to be written at the end of the run.
    #[doc(hidden)]
    fn take_held(&self) -> Vec<Vec<u8>> {
        Vec::new()
    }

    /// Its fast path to this format, if it has one.
    #[doc(hidden)]
    fn clean_path(&mut self, _format: Format) -> Option<&mut dyn CleanPath> {
        None
    }
}

/// Unstable, for this project's jobs: a fast path from clean 9x9 lines to `line` or `csv` output,
/// with no allocation. It must write just what [`Job::report`] would.
#[doc(hidden)]
pub trait CleanPath {
    /// Examines all the clean puzzles of the chunk.
    fn examine_lines(&mut self, chunk: &mut Chunk);

    /// How many of these, from the first, are fine and need nothing but their lines as they now are
    /// in the chunk. Those are copied in one piece.
    fn finished_lines(&self, _indices: Range<usize>) -> usize {
        0
    }

    /// Appends the line for one of the others. A puzzle that needs a message gets `None`, and
    /// is then answered like any other record.
    fn report_line(&self, chunk: &Chunk, index: usize, out: &mut Vec<u8>) -> Option<Verdict>;
}
