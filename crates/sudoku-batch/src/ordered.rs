//! Threads that finish in any order, and results that leave in the right one.
//!
//! No thread only reads or only writes. Each takes the next task, works on it, and hands in the
//! result. A result that is early is parked, and whoever fills the gap before it delivers both.
//!
//! ```text
//!              ┌─ work on 7 ─┐   parked: 5 6
//! tasks ──9─8──┤             ├──────────────── 3─2─1─0──▶ deliver
//!              └─ work on 4 ─┘
//! ```

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope};

/// How many results may wait behind a slow task before the other threads pause.
const MAX_PARKED: usize = 32;

/// Unstable, for this project's command: does `work` for each task on up to `threads` threads, and
/// passes the results to `deliver` in the order of the tasks. It stops at the first error.
///
/// The calling thread works too. Others start one by one, and only while there is more to do, so a
/// single task starts none. Tasks are drawn as threads fall idle, and there may be no end of them.
///
/// ```
/// let (threads, mut squares) = (4.try_into()?, Vec::new());
/// sudoku_batch::in_order(threads, 1..=5, |n, _| n * n, |square| {
///     squares.push(square);
///     std::io::Result::Ok(())
/// })?;
/// assert_eq!(squares, [1, 4, 9, 16, 25]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(hidden)]
pub fn in_order<T, R: Send, E: Send>(
    threads: NonZeroUsize,
    tasks: impl Iterator<Item = T> + Send,
    work: impl Fn(T, &Turn<'_, R>) -> R + Sync,
    mut deliver: impl FnMut(R) -> Result<(), E> + Send,
) -> Result<(), E> {
    let mut outcome = Ok(());
    let deliver =
        Mutex::new(|result| deliver(result).map_err(|error| outcome = Err(error)).is_ok());
    let queue = Queue { due: 0, parked: Vec::new(), is_closed: false };
    let crew = Crew {
        supply: Mutex::new(Supply { tasks: tasks.fuse(), drawn: 0, vacancies: threads.get() - 1 }),
        work,
        exit: Exit {
            queue: Mutex::new(queue),
            moved: Condvar::new(),
            deliver: &|result| deliver.lock().is_ok_and(|mut deliver| deliver(result)),
        },
    };
    thread::scope(|scope| crew.serve(scope));
    outcome
}

/// Unstable, for this project's command: a task's place in the order of results.
#[doc(hidden)]
pub struct Turn<'a, R> {
    exit: &'a Exit<'a, R>,
    number: u64,
}

impl<R> Turn<'_, R> {
    /// Whether all earlier tasks are delivered.
    pub fn is_due(&self) -> bool {
        self.exit.queue.lock().is_ok_and(|queue| queue.due == self.number)
    }

    /// Waits until they are.
    pub fn wait(&self) -> Result<(), Closed> {
        self.exit.wait(|queue| queue.due == self.number).map(drop)
    }

    /// Waits until they are, then delivers one part of a result that is too large to hold whole.
    pub fn send(&self, part: R) -> Result<(), Closed> {
        let mut queue = self.exit.wait(|queue| queue.due == self.number)?;
        self.exit.deliver(&mut queue, part)
    }
}

impl<R> fmt::Debug for Turn<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Turn").field("number", &self.number).finish_non_exhaustive()
    }
}

/// Unstable, for this project's command: delivery has failed, so further work would be wasted.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Closed;

/// What the threads share.
struct Crew<'a, I, W, R> {
    supply: Mutex<Supply<I>>,
    work: W,
    exit: Exit<'a, R>,
}

struct Supply<I> {
    tasks: I,
    drawn: u64,
    /// The threads that may yet be started.
    vacancies: usize,
}

impl<I, W, R> Crew<'_, I, W, R>
where
    I: Iterator + Send,
    W: Fn(I::Item, &Turn<'_, R>) -> R + Sync,
    R: Send,
{
    fn serve<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        let _guard = CloseOnPanic(&self.exit);
        while let Some((number, task)) = self.draw(scope) {
            let result = (self.work)(task, &Turn { exit: &self.exit, number });
            if self.exit.hand_in(number, result).is_err() {
                break;
            }
        }
    }

    /// Takes the next task, and starts a thread for the one after it.
    fn draw<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) -> Option<(u64, I::Item)> {
        let mut supply = self.supply.lock().ok()?;
        let (number, task) = (supply.drawn, supply.tasks.next()?);
        supply.drawn += 1;
        let expects_more = number > 0 || supply.tasks.size_hint().0 > 0;
        if expects_more && supply.vacancies > 0 {
            // Where the system has no more threads to give, those that run do all the work.
            let started = thread::Builder::new().spawn_scoped(scope, || self.serve(scope));
            supply.vacancies = if started.is_ok() { supply.vacancies - 1 } else { 0 };
        }
        Some((number, task))
    }
}

/// Where results queue up to leave.
struct Exit<'a, R> {
    queue: Mutex<Queue<R>>,
    moved: Condvar,
    /// Says whether it succeeded. It is called only while the queue is locked.
    deliver: &'a (dyn Fn(R) -> bool + Sync),
}

struct Queue<R> {
    /// The number of the task whose result must leave next.
    due: u64,
    /// Early results, with the numbers of their tasks.
    parked: Vec<(u64, R)>,
    is_closed: bool,
}

impl<R> Exit<'_, R> {
    fn hand_in(&self, number: u64, result: R) -> Result<(), Closed> {
        let mut guard =
            self.wait(|queue| queue.due == number || queue.parked.len() < MAX_PARKED)?;
        let queue = &mut *guard;
        queue.parked.push((number, result));
        while let Some(at) = queue.parked.iter().position(|&(number, _)| number == queue.due) {
            let (_, result) = queue.parked.swap_remove(at);
            queue.due += 1;
            self.deliver(queue, result)?;
        }
        Ok(())
    }

    fn deliver(&self, queue: &mut Queue<R>, result: R) -> Result<(), Closed> {
        queue.is_closed = !(self.deliver)(result);
        self.moved.notify_all();
        if queue.is_closed { Err(Closed) } else { Ok(()) }
    }

    fn wait(
        &self,
        is_ready: impl Fn(&Queue<R>) -> bool,
    ) -> Result<MutexGuard<'_, Queue<R>>, Closed> {
        let queue = self.queue.lock().map_err(|_| Closed)?;
        let queue = self.moved.wait_while(queue, |queue| !queue.is_closed && !is_ready(queue));
        queue.ok().filter(|queue| !queue.is_closed).ok_or(Closed)
    }
}

/// Releases the threads that would wait for ever for the result of one that panicked.
struct CloseOnPanic<'a, 'b, R>(&'a Exit<'b, R>);

impl<R> Drop for CloseOnPanic<'_, '_, R> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.queue.lock().unwrap_or_else(PoisonError::into_inner).is_closed = true;
            self.0.moved.notify_all();
        }
    }
}
