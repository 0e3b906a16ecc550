use anyhow::{Context, Result};

use crate::workspace::{self, cargo};

/// Compare what the real binary says with the recorded snapshots
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  cargo xtask snapshots --accept solve")]
pub(crate) struct Args {
    /// Record what it says now; `git diff` then shows the change
    #[arg(long)]
    accept: bool,

    /// Only the tests whose names hold this
    filter: Option<String>,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let mut test = cargo("test --tests");
        for package in workspace::metadata()?.packages {
            if package.dependencies.iter().any(|dependency| dependency.name == "insta") {
                test.args(["--package", &package.name]);
            }
        }
        test.args(self.filter).env("INSTA_UPDATE", if self.accept { "always" } else { "no" });
        workspace::run(&mut test).context("a test failed; --accept records a change that is meant")
    }
}
