//! Times a whole run of `sudoku` on one puzzle, beside a Rust program that does nothing.
//!
//! The two take turns, so that a slow spell of the machine falls on both.

use std::fs;
use std::num::NonZeroUsize;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::Result;
use tempfile::TempDir;

use crate::workspace;

const PUZZLE: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// Time starting, solving one puzzle and exiting, beside an empty Rust program
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  cargo xtask startup --runs 5000")]
pub(crate) struct Args {
    /// How many times to run each
    #[arg(long, value_name = "N", default_value = "1000")]
    runs: NonZeroUsize,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let folder = TempDir::new()?;
        let (source, program) = (folder.path().join("empty.rs"), folder.path().join("empty"));
        fs::write(&source, "fn main() {}")?;
        workspace::run(workspace::rustc("-O -o").args([&program, &source]))?;

        let mut empty = Command::new(program);
        let mut sudoku = Command::new(workspace::release_binary()?);
        sudoku.args(["solve", PUZZLE]);
        let rounds = (0..self.runs.get()).map(|_| Ok((time(&mut empty)?, time(&mut sudoku)?)));
        let (empty, sudoku) = rounds.collect::<Result<(Vec<_>, Vec<_>)>>()?;

        let (empty, sudoku) = (median(empty), median(sudoku));
        println!("The median wall time of {} runs.\n", self.runs);
        println!("| An empty program | `sudoku solve PUZZLE` | Ratio |\n|--:|--:|--:|");
        println!("| {empty:.2?} | {sudoku:.2?} | {:.2} |", sudoku.div_duration_f64(empty));
        Ok(())
    }
}

fn time(command: &mut Command) -> Result<Duration> {
    // Cargo's folders of libraries would slow the loader of both, and so flatter the ratio.
    command.env_remove("LD_LIBRARY_PATH").stdout(Stdio::null());
    let start = Instant::now();
    workspace::run(command)?;
    Ok(start.elapsed())
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
