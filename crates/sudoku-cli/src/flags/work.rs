//! How hard to work, and for how long.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use sudoku_grid::Limits;
use sudoku_solver::{Simd, Solver};
use sudoku_toolkit::{SearchOptions, usable_threads};

use super::one_of;
use crate::console::Console;

const HEADING: &str = "Work";
const MAX_THREADS: usize = 1024;

#[derive(Debug, clap::Args)]
pub(crate) struct ThreadArgs {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", help_heading = HEADING, value_parser = thread_count)]
    threads: Option<NonZeroUsize>,
}

impl ThreadArgs {
    pub(crate) fn count(&self) -> NonZeroUsize {
        let cores = || std::thread::available_parallelism().ok();
        self.threads.map(usable_threads).or_else(cores).unwrap_or(NonZeroUsize::MIN)
    }

    pub(crate) fn default_to_one(&mut self) {
        self.threads.get_or_insert(NonZeroUsize::MIN);
    }

    /// Runs a library call that spreads itself with `rayon`, on that many threads.
    pub(crate) fn install<T: Send>(&self, work: impl FnOnce() -> T + Send) -> Result<T> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.count().get());
        Ok(pool.use_current_thread().build().context("cannot start the threads")?.install(work))
    }
}

fn thread_count(text: &str) -> Result<NonZeroUsize, String> {
    let count = text.parse().ok().filter(|count: &NonZeroUsize| count.get() <= MAX_THREADS);
    count.ok_or_else(|| format!("give a whole number from 1 to {MAX_THREADS}"))
}

#[derive(Debug, clap::Args)]
pub(crate) struct TimeArgs {
    /// Give up on a puzzle, or on a count, after this long [default: none]
    #[arg(long, value_name = "SECONDS", help_heading = HEADING, value_parser = seconds)]
    #[arg(allow_negative_numbers = true)]
    time_limit: Option<Duration>,
}

impl TimeArgs {
    pub(crate) fn is_given(&self) -> bool {
        self.time_limit.is_some()
    }

    /// The limits for each search. They also keep the progress bar moving.
    pub(crate) fn limits(&self, console: &Console) -> Limits {
        self.limits_or(None, console)
    }

    /// The same, for a command whose time limit has a default.
    pub(crate) fn limits_or(&self, default: Option<Duration>, console: &Console) -> Limits {
        let mut limits = Limits::none();
        if let Some(limit) = self.time_limit.or(default) {
            let start = Instant::now();
            limits = limits.time(limit, move || start.elapsed());
        }
        if console.has_bar() {
            let advanced = console.clone();
            limits = limits.on_progress(move |so_far| advanced.advance(so_far.done, so_far.total));
            limits = limits.stop_when(keep_bar_moving(console));
        }
        limits
    }
}

/// A stop callback that never stops. A search asks it often, which makes it the place to redraw.
fn keep_bar_moving(console: &Console) -> impl Fn() -> bool + Send + Sync + use<> {
    let console = console.clone();
    move || {
        console.pulse();
        false
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    if text.eq_ignore_ascii_case("none") {
        return Ok(Duration::MAX);
    }
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let seconds = seconds.ok_or("give a number of seconds above 0, as in 10 or 0.5, or `none`")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

// The time limit, and the instructions to solve with.
#[derive(Debug, clap::Args)]
pub(crate) struct SolverArgs {
    #[command(flatten)]
    pub(super) time: TimeArgs,

    /// The solver's vector instructions
    #[arg(long, value_name = "KIND", help_heading = HEADING, default_value = "auto")]
    #[arg(ignore_case = true, value_parser = one_of::<Simd>(["auto", "avx512", "avx2", "portable"]))]
    simd: Simd,
}

impl SolverArgs {
    pub(crate) fn solver(&self, console: &Console) -> Result<Solver> {
        self.solver_or(None, console)
    }

    /// The same, for a command whose time limit has a default.
    pub(super) fn solver_or(&self, default: Option<Duration>, console: &Console) -> Result<Solver> {
        Ok(Solver::new().simd(self.simd)?.limits(self.time.limits_or(default, console)))
    }

    /// For a question of the toolkit, which knows its own default.
    pub(crate) fn search(&self, console: &Console) -> Result<SearchOptions> {
        let mut search = SearchOptions::new().simd(self.simd)?;
        if console.has_bar() {
            search = search.stop_when(keep_bar_moving(console));
        }
        Ok(self.time.time_limit.into_iter().fold(search, SearchOptions::time_limit))
    }
}
