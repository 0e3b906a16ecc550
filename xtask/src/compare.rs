//! Times `sudoku solve` beside other solvers.
//!
//! The figure is the CPU time of a whole process, start-up and I/O included. The solvers take turns,
//! so that a slow spell of the machine falls on all of them, and each keeps its best round.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use sudoku_grid::Puzzle;
use sudoku_permutations::Seed;
use sudoku_symmetry::Transformation;
use tempfile::NamedTempFile;
use wait4::Wait4;

use crate::workspace;

/// Stands for the file of puzzles in a command.
const FILE: &str = "{}";
/// How many puzzles show how hard a set is.
const TRIAL: usize = 5_000;
/// A set is scaled up until `sudoku` needs about this long, which dwarfs its start-up.
const OUR_TIME: Duration = Duration::from_millis(150);

const EXAMPLE: &str = "\
Example:
  cargo xtask compare --data ../sets --peer 'qqwing=qqwing --solve --count-solutions --one-line'";

/// Time `sudoku solve` on one thread beside other solvers, and print a table
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLE)]
pub(crate) struct Args {
    /// A folder of sets: .txt files with one puzzle a line
    #[arg(long, value_name = "DIR")]
    data: PathBuf,

    /// Another solver. `{}` stands for the file; without it, the file is standard input
    #[arg(long, value_name = "NAME=COMMAND")]
    peer: Vec<Solver>,

    /// Our back ends to time. The lead is that of the first
    #[arg(long, value_name = "LIST", value_delimiter = ',', default_value = "auto")]
    simd: Vec<String>,

    /// How many puzzles to time [default: as many as take us 0.15 s]
    #[arg(long, value_name = "N")]
    puzzles: Option<NonZeroUsize>,

    /// How many times to run each solver on each set
    #[arg(long, value_name = "N", default_value = "3")]
    rounds: NonZeroUsize,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let (sets, binary) = (sets_in(&self.data)?, workspace::release_binary()?);
        let ours = self.simd.iter().map(|simd| Solver::ours(&binary, simd));
        let solvers: Vec<Solver> = ours.chain(self.peer.iter().cloned()).collect();

        println!("Nanoseconds of CPU time a puzzle, the best of {} rounds.\n", self.rounds);
        let names: Vec<&str> = solvers.iter().map(|solver| solver.name.as_str()).collect();
        println!("| Set | {} | Lead |", names.join(" | "));
        println!("|---|{}--:|", "--:|".repeat(names.len()));
        for set in sets {
            let (count, times) = self.race(&read_set(&set)?, &solvers)?;
            let name = set.file_stem().unwrap_or_default().to_string_lossy();
            println!("| {name} | {} |", cells(&times, self.simd.len(), count).join(" | "));
        }
        Ok(())
    }

    /// How many puzzles were timed, and the best time of each solver.
    fn race(&self, set: &[Puzzle], solvers: &[Solver]) -> Result<(usize, Vec<Duration>)> {
        let count = match self.puzzles {
            Some(count) => count.get(),
            None => {
                let trial = solvers[0].time(scaled(set, TRIAL)?.path())?;
                TRIAL
                    * OUR_TIME.div_duration_f64(trial.max(Duration::from_millis(1))).ceil() as usize
            }
        };
        let (file, mut best) = (scaled(set, count)?, vec![Duration::MAX; solvers.len()]);
        for _ in 0..self.rounds.get() {
            for (solver, best) in solvers.iter().zip(&mut best) {
                *best = solver.time(file.path())?.min(*best);
            }
        }
        Ok((count, best))
    }
}

/// Each solver's time a puzzle, and then the fastest peer's over the first's. The peers follow
/// `ours` solvers.
fn cells(times: &[Duration], ours: usize, count: usize) -> Vec<String> {
    let lead = times[ours..].iter().min().map(|best| best.div_duration_f64(times[0]));
    let each = times.iter().map(|time| (time.as_nanos() / count as u128).to_string());
    each.chain([lead.map_or_else(String::new, |lead| format!("{lead:.1}x"))]).collect()
}

fn sets_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = folder.read_dir().with_context(|| format!("cannot read {}", folder.display()))?;
    let mut sets = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    sets.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    sets.sort();
    ensure!(!sets.is_empty(), "{} holds no .txt file", folder.display());
    Ok(sets)
}

fn read_set(path: &Path) -> Result<Vec<Puzzle>> {
    let name = path.display();
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
    let words = (1..).zip(text.lines()).filter_map(|(number, line)| {
        Some((number, line.split_whitespace().next().filter(|word| !word.starts_with('#'))?))
    });
    let set = words.map(|(number, word)| word.parse().with_context(|| format!("{name}:{number}")));
    let set = set.collect::<Result<Vec<Puzzle>>>()?;
    ensure!(!set.is_empty(), "{name} holds no puzzle");
    Ok(set)
}

/// A file of `count` puzzles, drawn evenly from the set. Each is in a random disguise, so that no
/// solver profits from the orientation of a set, and no branch predictor from repeats.
fn scaled(set: &[Puzzle], count: usize) -> Result<NamedTempFile> {
    let (mut random, mut order) = (Seed::new(1).stream(0), set.iter().collect::<Vec<_>>());
    random.shuffle(&mut order);
    let mut file = BufWriter::new(NamedTempFile::new()?);
    for puzzle in order.into_iter().cycle().take(count) {
        let disguise = Transformation::random(puzzle.rules(), &mut random);
        writeln!(file, "{}", disguise.apply_to_grid(puzzle.givens())?)?;
    }
    Ok(file.into_inner()?)
}

/// A command line that solves a file.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Solver {
    name: String,
    program: PathBuf,
    words: Vec<String>,
}

impl Solver {
    fn ours(binary: &Path, simd: &str) -> Self {
        let name = if simd == "auto" { "Ours".to_owned() } else { format!("Ours, {simd}") };
        let words = ["solve", "--threads", "1", "--simd", simd, FILE].map(String::from).into();
        Self { name, program: binary.to_owned(), words }
    }

    fn time(&self, file: &Path) -> Result<Duration> {
        let mut command = Command::new(&self.program);
        command.args(self.words.iter().map(|word| word.replace(FILE, &file.to_string_lossy())));
        let names_the_file = self.words.iter().any(|word| word.contains(FILE));
        command.stdin(if names_the_file { Stdio::null() } else { File::open(file)?.into() });
        let messages = NamedTempFile::new()?;
        command.stdout(Stdio::null()).stderr(messages.reopen()?);

        let ended = command.spawn().with_context(|| format!("cannot run {command:?}"))?.wait4()?;
        let messages = String::from_utf8_lossy(&fs::read(messages)?).into_owned();
        // Status 1 without a message is a negative answer, such as "several solutions".
        let has_answered =
            ended.status.success() || ended.status.code() == Some(1) && messages.is_empty();
        let last_words = messages.lines().last().unwrap_or_default();
        ensure!(has_answered, "{} ended with {}: {last_words}", self.name, ended.status);
        Ok(ended.rusage.utime + ended.rusage.stime)
    }
}

impl FromStr for Solver {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, command) = text.split_once('=').ok_or("write it as NAME=COMMAND")?;
        let mut words = shlex::split(command).ok_or("the command has an open quote")?.into_iter();
        let program = words.next().ok_or("the command is empty")?.into();
        Ok(Self { name: name.to_owned(), program, words: words.collect() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_peer_is_split_as_a_shell_would() {
        let peer: Solver = "old='my solver' --limit=2 {}".parse().unwrap();
        assert_eq!((peer.name.as_str(), peer.program.to_str()), ("old", Some("my solver")));
        assert_eq!(peer.words, ["--limit=2", "{}"]);
        assert!(["solver", "old=", "old='solver"].iter().all(|it| it.parse::<Solver>().is_err()));
    }

    #[test]
    fn a_set_is_scaled_up_with_different_copies() {
        let puzzle: Puzzle = format!("{:.<81}", "12.3.....4...5..6").parse().unwrap();
        let text = fs::read_to_string(scaled(&[puzzle], 50).unwrap()).unwrap();
        let copies: std::collections::HashSet<Puzzle> =
            text.lines().map(|line| line.parse().unwrap()).collect();
        assert_eq!(copies.len(), 50);
        assert!(copies.iter().all(|it| it.givens().filled_count() == 6 && it.clash().is_none()));
    }

    #[test]
    fn the_lead_is_over_the_fastest_peer() {
        let times = [2, 3, 12, 9].map(Duration::from_millis);
        assert_eq!(cells(&times, 2, 1000), ["2000", "3000", "12000", "9000", "4.5x"]);
    }
}
