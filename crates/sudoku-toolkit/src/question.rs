//! What the questions about a puzzle have in common, so that one batch can ask any of them.

use std::num::NonZeroUsize;

use crate::error::Error;
use crate::puzzle_ref::PuzzleRef;
use crate::search::SearchOptions;
use crate::threads::Pace;

/// Unstable, for this project's jobs: a question's options, as something that can be asked of many
/// puzzles. Each thread asks through a clone, which keeps its tables from one call to the next.
#[doc(hidden)]
pub trait Question: Clone + Send + Sync {
    type Answer: Send;

    fn pace(&self) -> Pace;

    /// `None` if the question takes no search.
    fn search_mut(&mut self) -> Option<&mut SearchOptions>;

    /// Refuses options that contradict each other.
    fn validate(&self) -> Result<(), Error>;

    /// Lets the clones that are made from now on split one long search among this many threads.
    fn share_among(&mut self, _threads: NonZeroUsize) {}

    /// One answer for each puzzle, in order. Asking together is what makes the 9x9 engine fast.
    fn answer_all(&mut self, puzzles: &[PuzzleRef<'_>]) -> Vec<Result<Self::Answer, Error>>;
}

pub(crate) fn ask<Q: Question>(question: &Q, puzzle: PuzzleRef<'_>) -> Result<Q::Answer, Error> {
    question.validate()?;
    question.clone().answer_all(&[puzzle]).swap_remove(0)
}

/// Implements [`Question`] for options with a field `search` and a method `answer` that cannot fail.
macro_rules! slow_question {
    ($options:ident -> $answer:ty) => {
        impl $crate::question::Question for $options {
            type Answer = $answer;

            fn pace(&self) -> $crate::threads::Pace {
                $crate::threads::Pace::Slow
            }

            fn search_mut(&mut self) -> Option<&mut SearchOptions> {
                Some(&mut self.search)
            }

            fn validate(&self) -> Result<(), Error> {
                self.search.validate()
            }

            fn answer_all(&mut self, puzzles: &[PuzzleRef<'_>]) -> Vec<Result<$answer, Error>> {
                puzzles.iter().map(|&puzzle| Ok(self.answer(puzzle))).collect()
            }
        }
    };
}
pub(crate) use slow_question;
