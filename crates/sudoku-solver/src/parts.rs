//! One large count in parts, which threads take from a queue.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use sudoku_grid::{Limits, Meter, Puzzle, Size};

use crate::lanes::sliced;
use crate::{Count, Engine, Singles, Solver, absent, singles};

/// A count that ends below this is over before threads or the bit-sliced engine would be of any help.
const SMALL: u64 = 1 << 15;

/// Parts differ a hundredfold in size, so it takes many to even out the threads' work.
const PARTS_PER_THREAD: usize = 48;

/// The bit-sliced engine takes long to fill its lanes, so a task of its own has many parts: a thread's
/// share of those that are left, over this.
const TASKS_PER_SHARE: usize = 3;

/// Some *parts*, each the puzzle with more givens, and how many of their solutions are in the total.
struct Task {
    parts: Vec<Puzzle>,
    counted: u64,
}

impl Solver {
    /// Counts as [`count`](Self::count) does, on up to this many threads, the calling one included. A small count starts none,
    /// and nor does one with a limit above 9x9.
    pub fn count_on_threads(
        &mut self,
        puzzle: &Puzzle,
        limit: Option<u64>,
        threads: NonZeroUsize,
    ) -> Count {
        let whole = limit.unwrap_or(u64::MAX);
        // In a large grid a first solution may cost more than a million others, and each part needs one.
        let starts_slowly = puzzle.size() > Size::NINE && whole < u64::MAX;
        if threads == NonZeroUsize::MIN || !is_large(whole) || starts_slowly {
            return self.count(puzzle, limit);
        }
        let meter = Arc::new(self.limits_in_force().start());
        let trial = self.clone().limits(Limits::within(&meter)).count(puzzle, Some(SMALL));
        if trial.found() < SMALL { trial } else { count(self, puzzle, whole, threads, &meter) }
    }

    /// The limit of a first count of classic givens, which tells whether they have many solutions.
    pub(crate) fn trial_limit(&self, limit: u64) -> u64 {
        if self.engine == Engine::Auto && is_large(limit) { SMALL } else { limit }
    }

    /// The same for any puzzle. Only some are counted faster in parts even on one thread: by the
    /// bit-sliced engine, or without the other orders of [`absent`] digits.
    pub(crate) fn trial_limit_for(&self, puzzle: &Puzzle, limit: u64) -> u64 {
        let gains = || sliced::takes(puzzle) || absent::digits(puzzle).is_some();
        if is_large(limit) && gains() { self.trial_limit(limit) } else { limit }
    }

    /// Counts a puzzle that has reached that limit.
    pub(crate) fn count_large(&self, puzzle: &Puzzle, limit: u64) -> Count {
        count(self, puzzle, limit, NonZeroUsize::MIN, &Arc::new(self.limits_in_force().start()))
    }
}

/// Whether a count with this limit may be large enough to split. A browser would have to download
/// the code for that.
fn is_large(limit: u64) -> bool {
    !cfg!(target_family = "wasm") && limit > 4 * SMALL
}

/// For a puzzle with at least [`SMALL`] solutions.
fn count(
    solver: &Solver,
    puzzle: &Puzzle,
    limit: u64,
    threads: NonZeroUsize,
    meter: &Arc<Meter>,
) -> Count {
    let absent = absent::digits(puzzle);
    // Each solution of a part stands for this many.
    let weight = absent.map_or(1, absent::orders);
    let (whole_limit, limit) = (limit, limit.div_ceil(weight));
    let total = Arc::new(AtomicU64::new(0));
    let so_far = Arc::clone(&total);
    let limits = Limits::within(meter).stop_when(move || so_far.load(Relaxed) >= limit);
    let solver = solver.clone().limits(limits);

    let first = absent.map_or_else(|| vec![puzzle.clone()], |it| absent::in_order(puzzle, it));
    let queue = Mutex::new(match threads.get() {
        1 => VecDeque::from([Task { parts: first, counted: 0 }]),
        threads => tasks(split(first, PARTS_PER_THREAD.saturating_mul(threads)), threads),
    });
    let work = || {
        while let wanted @ 1.. = limit.saturating_sub(total.load(Relaxed))
            && meter.spend(0).is_ok()
            && let Some(Task { parts, counted }) = { lock(&queue).pop_front() }
        {
            // A task's solutions join the total only at its end. Were each thread to go for the
            // whole limit, all but one would work in vain.
            let share = if counted == 0 { limit.div_ceil(threads.get() as u64) } else { limit };
            let count =
                solver.clone().count_parts(&parts, counted.saturating_add(wanted.min(share)));
            total.fetch_add(count.found().saturating_sub(counted), Relaxed);
            if !count.is_exact() {
                lock(&queue).push_back(Task { parts, counted: counted.max(count.found()) });
            }
        }
    };
    thread::scope(|scope| {
        // Where the system has no more threads to give, those that run do all the work.
        let start = |_: &usize| thread::Builder::new().spawn_scoped(scope, work).is_ok();
        (1..threads.get()).take_while(start).for_each(drop);
        work();
    });

    let total = total.load(Relaxed);
    if total < limit && lock(&queue).is_empty() {
        Count::Exact(total * weight)
    } else {
        Count::AtLeast(total.saturating_mul(weight).clamp(SMALL, whole_limit))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn tasks(mut parts: Vec<Puzzle>, threads: usize) -> VecDeque<Task> {
    let mut tasks = VecDeque::new();
    while let Some(next) = parts.first() {
        let size =
            if sliced::takes(next) { (parts.len() / threads).div_ceil(TASKS_PER_SHARE) } else { 1 };
        tasks.push_back(Task { parts: parts.drain(..size.max(1)).collect(), counted: 0 });
    }
    tasks
}

/// At least this many parts that share no solution and miss none, unless there are fewer solutions.
fn split(puzzles: Vec<Puzzle>, wanted: usize) -> Vec<Puzzle> {
    let (mut open, mut solved) = (VecDeque::from(puzzles), Vec::new());
    while open.len() < wanted
        && let Some(mut part) = open.pop_front()
    {
        match singles(&part) {
            Singles::Stuck(grid) => {
                grid.filled().for_each(|(cell, digit)| part.set_given(cell, Some(digit)));
                let candidates = part.candidates();
                let choices = candidates.iter().filter(|(_, digits)| digits.len() > 1);
                let (cell, digits) =
                    choices.min_by_key(|(_, digits)| digits.len()).expect("singles got stuck");
                for digit in digits {
                    part.set_given(cell, Some(digit));
                    open.push_back(part.clone());
                }
            }
            Singles::Solved(_) => solved.push(part),
            Singles::Unsolvable(_) | Singles::Invalid(_) | Singles::Violated(_) => {}
        }
    }
    open.into_iter().chain(solved).collect()
}
