//! The commands, a file to each.

#[cfg(feature = "pdf")]
mod book;
mod candidates;
mod canon;
mod check;
mod completions;
mod convert;
mod count;
mod dedupe;
mod evolve;
mod explain;
mod generate;
mod grade;
mod grids;
mod hint;
mod latin;
mod magic;
mod manual;
mod minimize;
mod perms;
mod print;
mod rate;
mod redundant;
mod repair;
mod select;
mod shuffle;
mod solve;
mod steps;
#[cfg(test)]
mod tests;

use anyhow::Result;
use clap::Subcommand;
use sudoku_batch::Verdict;

use crate::console::Console;
use crate::help::Group;

/// What people come to do. A group runs from its first command up to that of the next.
pub(crate) const GROUPS: &[Group] = &[
    ("Solve and check", "solve"),
    ("Play and learn", "hint"),
    ("Make and print", "generate"),
    ("Set a puzzle of your own", "candidates"),
    ("Build and grade data sets", "dedupe"),
    ("Count and construct", "grids"),
    ("Set up your shell", "completions"),
];

// Deferred, so that start-up builds the flags of one command only.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Solve puzzles, and prove each solution unique
    Solve(solve::Args),
    /// Say whether puzzles have exactly one solution
    Check(check::Args),
    /// Count the solutions of puzzles
    Count(count::Args),
    /// Write puzzles in another format
    Convert(convert::Args),

    /// Give the next step from a position
    Hint(hint::Args),
    /// Solve puzzles step by step, in words
    Explain(explain::Args),
    /// List every step that applies to a position
    Steps(steps::Args),
    /// Rate how hard puzzles are for a person
    Rate(rate::Args),

    /// Make puzzles, each with exactly one solution
    Generate(generate::Args),
    /// Filter and sort puzzles by level, rating, clues or technique
    Select(select::Args),
    /// Draw puzzles as pages or pictures: PDF, SVG or PNG
    Print(print::Args),
    /// Make a whole book for a print shop, from a plan
    #[cfg(feature = "pdf")]
    Book(book::Args),

    /// Show the digits that each cell holds in some solution
    Candidates(candidates::Args),
    /// Change puzzles as little as gives them exactly one solution
    Repair(repair::Args),
    /// Remove givens until none can go
    Minimize(minimize::Args),
    /// List the givens and constraints that a puzzle could do without
    Redundant(redundant::Args),
    /// Search for puzzles with very few clues or a very high rating
    Evolve(evolve::Args),

    /// Drop puzzles that are earlier ones in disguise
    Dedupe(dedupe::Args),
    /// Give the canonical form, which equivalent puzzles share
    Canon(canon::Args),
    /// Disguise puzzles as random equivalents
    Shuffle(shuffle::Args),
    /// Mark a model's answers to puzzles
    Grade(grade::Args),

    /// Count Sudoku grids, and give each 9x9 grid a number
    Grids(grids::Args),
    /// Count, list, draw and check Latin squares and designs
    Latin(latin::Args),
    /// Build, check, list and count magic squares
    Magic(magic::Args),
    /// List and number permutations
    Perms(perms::Args),

    /// Write the script that lets a shell complete commands and flags
    Completions(completions::Args),
    /// Write the manual pages
    Manual(manual::Args),
}

impl Command {
    /// `sudoku` defines the whole program, for the commands that describe it.
    pub(crate) fn run(self, sudoku: fn() -> clap::Command, console: &Console) -> Result<Verdict> {
        match self {
            Self::Solve(args) => args.run(console),
            Self::Check(args) => args.run(console),
            Self::Count(args) => args.run(console),
            Self::Convert(args) => args.run(console),
            Self::Hint(args) => args.run(console),
            Self::Explain(args) => args.run(console),
            Self::Steps(args) => args.run(console),
            Self::Rate(args) => args.run(console),
            Self::Generate(args) => args.run(console),
            Self::Select(args) => args.run(console),
            Self::Print(args) => args.run(console),
            #[cfg(feature = "pdf")]
            Self::Book(args) => args.run(console),
            Self::Candidates(args) => args.run(console),
            Self::Repair(args) => args.run(console),
            Self::Minimize(args) => args.run(console),
            Self::Redundant(args) => args.run(console),
            Self::Evolve(args) => args.run(console),
            Self::Dedupe(args) => args.run(console),
            Self::Canon(args) => args.run(console),
            Self::Shuffle(args) => args.run(console),
            Self::Grade(args) => args.run(console),
            Self::Grids(args) => args.run(console),
            Self::Latin(args) => args.run(console),
            Self::Magic(args) => args.run(console),
            Self::Perms(args) => args.run(console),
            Self::Completions(args) => args.run(sudoku(), console),
            Self::Manual(args) => args.run(sudoku(), console),
        }
    }
}
