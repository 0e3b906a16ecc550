use anyhow::Result;

use crate::workspace::{self, cargo};

/// Run the criterion benchmarks, which make their own inputs
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  cargo xtask bench --package sudoku-batch -- --quick check")]
pub(crate) struct Args {
    /// Only those of this crate
    #[arg(short, long, value_name = "CRATE")]
    package: Vec<String>,

    /// For criterion: a filter, `--quick`, `--save-baseline NAME` and so on
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    criterion: Vec<String>,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        // The pattern leaves out the libraries' test harnesses, which refuse criterion's flags.
        let mut bench = cargo("bench --bench *");
        for package in &self.package {
            bench.args(["--package", package]);
        }
        workspace::run(bench.arg("--").args(self.criterion))
    }
}
