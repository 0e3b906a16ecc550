//! The project's chores, behind `cargo xtask`. A file to each.

#![forbid(unsafe_code)]

mod bench;
mod compare;
mod snapshots;
mod tidy;
mod totals;
mod web;
mod workspace;

use anyhow::Result;
use clap::Parser;

/// The project's chores
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Snapshots(snapshots::Args),
    Bench(bench::Args),
    Compare(compare::Args),
    Tidy(tidy::Args),
    Totals(totals::Args),
    Web(web::Args),
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Snapshots(args) => args.run(),
        Task::Bench(args) => args.run(),
        Task::Compare(args) => args.run(),
        Task::Tidy(args) => args.run(),
        Task::Totals(args) => args.run(),
        Task::Web(args) => args.run(),
    }
}
