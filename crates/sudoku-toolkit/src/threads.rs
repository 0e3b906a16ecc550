//! How many threads to start, and how many puzzles to give each at a time.

use std::num::NonZeroUsize;
use std::thread;

use sudoku_grid::Rules;

/// The most puzzles in a task: their text should stay in the second-level cache.
const LARGEST_TASK: usize = 4096;
/// With fewer, the lanes of the 9x9 engine would stand idle for much of a task.
const SMALLEST_QUICK_TASK: usize = 64;
/// With more, answers and progress would come in bursts.
const LARGEST_SLOW_TASK: usize = 32;
/// Tasks differ in cost, so each thread gets several.
const TASKS_PER_THREAD: usize = 4;

/// Unstable, for this project's command: the threads that were asked for, but no more than one for
/// each core. Further ones would only make the tasks smaller and take turns on the same cores.
#[doc(hidden)]
pub fn usable_threads(wanted: NonZeroUsize) -> NonZeroUsize {
    // Counting the cores takes longer than solving a puzzle.
    if wanted == NonZeroUsize::MIN {
        return wanted;
    }
    thread::available_parallelism().map_or(wanted, |cores| cores.min(wanted))
}

/// Unstable, for this project's jobs: how long a question takes for a puzzle with
/// [plain](Self::holds_for) rules. Any other may be slow.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Microseconds, whatever the puzzle.
    Quick,
    /// Mostly microseconds, but a few puzzles may be all the work.
    Uneven,
    /// Milliseconds.
    Slow,
}

impl Pace {
    /// Whether a puzzle with these rules is about as quick as a classic one.
    pub fn holds_for(rules: &Rules) -> bool {
        rules.size().get() <= 12 && rules.constraints().is_empty()
    }

    /// How many puzzles make a task, in a run of this many.
    pub fn task_size(self, puzzles: usize, threads: NonZeroUsize) -> usize {
        let share = puzzles / threads / TASKS_PER_THREAD;
        match self {
            Self::Quick if threads.get() == 1 => LARGEST_TASK,
            // These cost much alike, and the 9x9 engine gains from thousands at once.
            Self::Quick => (puzzles / threads).clamp(SMALLEST_QUICK_TASK, LARGEST_TASK),
            Self::Uneven => share.clamp(1, LARGEST_TASK),
            Self::Slow => share.clamp(1, LARGEST_SLOW_TASK),
        }
    }
}
