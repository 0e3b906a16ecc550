//! `sudoku candidates`

use anyhow::Result;
use sudoku_batch::{Verdict, candidates_of_each};
use sudoku_toolkit::CandidatesOptions;

use crate::console::Console;
use crate::flags::{Limit, SlowArgs};

const EXAMPLES: &str = "\
Each puzzle is written with pencil marks: the digits that each cell holds in some solution.
A candidate with a count of 1 would, as a given, leave just one solution.

Examples:
  sudoku candidates --to grid draft.sdk
  sudoku candidates --counts --to json 12343412........";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Also count the solutions that have each candidate
    #[arg(long)]
    counts: bool,

    /// Count no further than this for any one candidate, or `none`
    #[arg(long, value_name = "N", requires = "counts")]
    #[arg(default_value_t = Limit(Some(CandidatesOptions::DEFAULT_LIMIT)))]
    limit: Limit,

    #[command(flatten)]
    slow: SlowArgs,
}

impl Args {
    pub(crate) fn run(self, console: &Console) -> Result<Verdict> {
        let options = CandidatesOptions::new().counts(self.counts).limit(self.limit.0);
        // A count can reach its limit too, so the job says itself when time has run out.
        let SlowArgs { batch, search } = &self.slow;
        batch.run(&candidates_of_each(options.search(search.solver(console)?)), console)
    }
}
