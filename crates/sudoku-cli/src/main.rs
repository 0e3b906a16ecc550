//! The `sudoku` command: flags, files, the clock and the terminal. The libraries do the work.
//!
//! Each file of [`commands`] picks the groups of [`flags`] that it needs, calls a library, writes to
//! an [`output::Output`] and returns a [`Verdict`]. Whatever else the user sees goes through the
//! [`Console`].

#![forbid(unsafe_code)]

mod commands;
mod console;
mod direct;
mod document;
mod escape;
mod flags;
mod font;
mod help;
mod medium;
mod numbered;
mod output;
mod series;
#[cfg(unix)]
mod signals;
mod small_file;
mod source;
mod staged;
mod tables;

use std::process::ExitCode;

use clap::builder::Styles;
use clap::{CommandFactory, FromArgMatches, Parser};
use sudoku_batch::Verdict;

use crate::commands::Command;
use crate::console::Console;
use crate::escape::needs_escape;

const AFTER_HELP: &str = "\
Examples:
  sudoku solve 8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
  sudoku generate -n 12 --level easy -o book.pdf
  sudoku check set.csv -o checked.csv
  sudoku help solve

Exit status:
  0  All is well
  1  The answer for some record is negative
  2  Bad usage, unreadable input, or a failure to read or write
  3  A limit was reached";

/// A fast toolkit for Sudoku, Latin squares and their relatives
#[derive(Debug, Parser)]
#[command(name = "sudoku", bin_name = "sudoku", version, after_help = AFTER_HELP)]
// On a narrower terminal, clap would break the examples, and they could not be copied.
#[command(term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

fn definition() -> clap::Command {
    help::in_groups(Cli::command(), commands::GROUPS)
}

fn main() -> ExitCode {
    let console = Console::new();
    let parsed =
        definition().try_get_matches().and_then(|mut it| Cli::from_arg_matches_mut(&mut it));
    let cli = parsed.unwrap_or_else(|error| exit_with_usage(&error, &console));
    let verdict = cli.command.run(definition, &console).unwrap_or_else(|error| {
        console.error(format_args!("{error:#}"));
        Verdict::Incomplete
    });
    console.hide_bar();
    ExitCode::from(match verdict {
        Verdict::Fine => 0,
        Verdict::Negative => 1,
        Verdict::Limited => 3,
        _ => 2,
    })
}

/// Prints help, the version or a usage error.
fn exit_with_usage(error: &clap::Error, console: &Console) -> ! {
    // clap quotes arguments as they are. Without its own styles, every escape code is the user's.
    let has_controls = std::env::args_os().any(|it| it.to_string_lossy().contains(needs_escape));
    if has_controls
        && error.use_stderr()
        && let Err(plain) = definition().styles(Styles::plain()).try_get_matches()
    {
        console.say(plain.render().ansi().to_string().trim_end());
        std::process::exit(error.exit_code());
    }
    error.exit()
}
