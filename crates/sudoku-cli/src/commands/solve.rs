//! `sudoku solve`

use anyhow::{Result, anyhow, ensure};
use sudoku_batch::{ListSolutions, Solve, SolveSingles, Verdict};
use sudoku_solver::Goal;
use sudoku_toolkit::{self as toolkit, Question, SolveOptions};

use crate::console::Console;
use crate::flags::{BatchArgs, Limit, SolverArgs};

const EXAMPLES: &str = "\
Examples:
  sudoku solve 8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
  sudoku solve puzzles.txt -o solutions.txt
  sudoku solve --all --limit 10 draft.sdk";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Stop at the first solution, with no proof that it is the only one
    #[arg(long, conflicts_with = "all")]
    first: bool,

    /// List every solution
    #[arg(long)]
    all: bool,

    /// List at most this many solutions of each puzzle [default: none]
    #[arg(long, value_name = "N", requires = "all", conflicts_with = "first")]
    limit: Option<Limit>,

    /// `singles` only fills cells with one candidate left, and says when it is stuck
    #[arg(long, value_enum, default_value_t = Method::Search)]
    method: Method,

    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    work: SolverArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Method {
    Search,
    Singles,
}

impl Args {
    pub(crate) fn run(mut self, console: &Console) -> Result<Verdict> {
        let solver = self.work.solver(console)?;
        if self.method == Method::Singles {
            ensure!(!self.all, "--all needs a search, which --method singles does not make");
            let options = SolveOptions::new().method(toolkit::Method::Singles).first(self.first);
            let refusal = "--first needs a search, which --method singles does not make";
            options.validate().map_err(|_| anyhow!(refusal))?;
            self.batch.run(&SolveSingles::new(), console)
        } else if self.all {
            let Limit(limit) = self.limit.unwrap_or_default();
            self.batch.run(&ListSolutions::new(solver).limit(limit), console)
        } else {
            // Counting the cores would take longer than the puzzle does.
            if self.batch.input.is_lone_puzzle() {
                self.batch.threads.default_to_one();
            }
            let goal = if self.first { Goal::First } else { Goal::Unique };
            self.batch.run(&Solve::new(solver).goal(goal), console)
        }
    }
}
