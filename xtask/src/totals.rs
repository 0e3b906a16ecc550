//! Runs the counts that are too slow for the tests, and holds them to the published values.

use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

use crate::workspace;

/// The words of a command, and its answer: from the OEIS, sequences A107739, A109741, A291187,
/// A291188, A002860, A000315, A000573 and A275921.
type Total = (&'static str, &'static str);

const TOTALS: &[Total] = &[
    ("grids count", "6670903752021072936960"),
    ("grids count --distinct", "5472730538"),
    ("grids count --box 2x4", "29136487207403520"),
    ("grids count --box 2x4 --distinct", "1673187"),
    ("grids count --box 2x5", "1903816047972624930994913280000"),
    ("latin count --size 8", "108776032459082956800"),
    ("latin count --size 9", "5524751496156892842531225600"),
    ("latin count --size 9 --reduced", "377597570964258816"),
    ("latin count --size 9 --rows 4 --reduced", "207624560256"),
    ("latin count --size 9 --rows 5 --reduced", "112681643083776"),
    ("latin count --size 10 --rows 4 --reduced", "147174521059584"),
];

const LONG_TOTALS: &[Total] = &[
    ("latin count --size 10", "9982437658213039871725064756920320000"),
    ("latin count --size 10 --rows 5 --reduced", "746988383076286464"),
];

/// Compute the famous totals, compare them with the published ones, and print their times
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  cargo xtask totals --threads 1")]
pub(crate) struct Args {
    /// Also the counts of order 10 that take minutes
    #[arg(long)]
    long: bool,

    /// How many threads each count may use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<String>,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let binary = workspace::release_binary()?;
        println!("| Command | Count | CPU time | Wall time | Peak memory |");
        println!("|---|--:|--:|--:|--:|");
        let long = if self.long { LONG_TOTALS } else { &[] };
        TOTALS.iter().chain(long).try_for_each(|&total| self.check(&binary, total))
    }

    fn check(&self, binary: &Path, (words, published): Total) -> Result<()> {
        let mut command = Command::new(binary);
        command.args(words.split(' ')).stdout(Stdio::piped());
        command.args(self.threads.iter().flat_map(|threads| ["--threads", threads]));

        let (start, mut answer) = (Instant::now(), String::new());
        let mut child = command.spawn().with_context(|| format!("cannot run {command:?}"))?;
        child.stdout.take().expect("the output is piped").read_to_string(&mut answer)?;
        let (ended, wall) = (child.wait4()?, start.elapsed());
        ensure!(ended.status.success(), "`sudoku {words}` ended with {}", ended.status);
        ensure!(
            answer.trim() == published,
            "`sudoku {words}` gave {}, not {published}",
            answer.trim()
        );

        let (cpu, megabytes) = (ended.rusage.utime + ended.rusage.stime, ended.rusage.maxrss >> 20);
        println!("| `{words}` | {published} | {cpu:.2?} | {wall:.2?} | {megabytes} MB |");
        Ok(())
    }
}
