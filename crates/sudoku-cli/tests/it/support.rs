//! Runs `sudoku` in a folder of its own, and renders the run for a snapshot.

use std::fmt;
use std::fs;
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

/// Runs `sudoku` with these words, split at spaces, and nothing on standard input.
pub(crate) fn sudoku(words: &str) -> Run {
    Folder::new().sudoku(words)
}

/// Runs `sudoku` with this on standard input.
pub(crate) fn piped(input: &str, words: &str) -> Run {
    Folder::new().piped(input, words)
}

/// The words that start `sudoku`. `.ci/portability` puts an emulator first.
fn program() -> Vec<String> {
    let runner = std::env::var("SUDOKU_RUNNER").unwrap_or_default();
    runner.split_whitespace().chain([env!("CARGO_BIN_EXE_sudoku")]).map(String::from).collect()
}

/// A working directory that is removed after the test.
pub(crate) struct Folder(TempDir);

impl Folder {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Adds a file.
    pub(crate) fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn sudoku(&self, words: &str) -> Run {
        self.piped("", words)
    }

    pub(crate) fn piped(&self, input: &str, words: &str) -> Run {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input.as_bytes()).and_then(|()| stdin.rewind()).unwrap();
        Run::of(self.command(words).stdin(stdin))
    }

    /// The command, for a test that needs a word with a space, a variable or a live pipe.
    pub(crate) fn command(&self, words: &str) -> Command {
        let program = program();
        let mut command = self.start(&program[0]);
        command.args(&program[1..]).args(words.split_whitespace());
        command
    }

    /// Runs a line in a shell that has `sudoku`, as a terminal shows it: with the messages among
    /// the output. The code is the first failure of any `sudoku` in the line.
    #[cfg(unix)]
    pub(crate) fn shell(&self, line: &str) -> Run {
        let program = program().iter().map(|word| format!("'{word}' ")).collect::<String>();
        let script = format!(
            "sudoku() {{ {program} \"$@\" || echo $? >>.codes; }}
            less() {{ cat; }}
            : >.codes
            {{ {line}; }} 2>&1 || exit
            read -r code <.codes; exit ${{code:-0}}"
        );
        Run { words: line.to_owned(), ..Run::of(self.start("sh").arg("-c").arg(script)) }
    }

    fn start(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path());
        command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE").env_remove("COLUMNS");
        command
    }
}

/// A finished run. It displays as a transcript, for `insta::assert_snapshot!`.
pub(crate) struct Run {
    words: String,
    pub(crate) code: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Run {
    pub(crate) fn of(command: &mut Command) -> Self {
        let words = command.get_args().skip(program().len() - 1);
        let words: Vec<_> = words.map(|word| word.to_string_lossy()).collect();
        let words = format!("sudoku {}", words.join(" "));
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let code = output.status.code().expect("no signal ends the run");
        Self { words, code, stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    /// What a run that must succeed wrote.
    #[track_caller]
    pub(crate) fn success(self) -> String {
        assert_eq!(self.code, 0, "{self}");
        self.stdout
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "$ {}\n{}", self.words, self.stdout)?;
        self.stderr
            .lines()
            .try_for_each(|line| writeln!(f, "{}", format!("! {line}").trim_end()))?;
        writeln!(f, "[exit {}]", self.code)
    }
}

/// Runs each `$ command` of a transcript in one folder, and holds it to the lines under it.
#[cfg(unix)]
#[track_caller]
pub(crate) fn replay(transcript: &str, folder: &Folder) {
    for exchange in format!("\n{transcript}").split("\n$ ").skip(1) {
        let (line, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
        assert_eq!(folder.shell(line).stdout.trim_end(), shown.trim_end(), "{line}");
    }
}

/// The names of the commands that a help lists, other than `help`.
pub(crate) fn commands_in(help: &str) -> impl Iterator<Item = &str> {
    let rows = help.lines().skip_while(|&line| line != "Commands:");
    let rows = rows.take_while(|row| !row.is_empty()).filter_map(|row| row.strip_prefix("  "));
    rows.filter_map(|row| row.split(' ').next()).filter(|&name| !matches!(name, "" | "help"))
}

/// The transcripts of several runs, for one snapshot.
pub(crate) fn transcript(runs: impl IntoIterator<Item = Run>) -> String {
    runs.into_iter().map(|run| run.to_string()).collect::<Vec<_>>().join("\n")
}

/// Well-known 9x9 puzzles, one of each status.
pub(crate) mod puzzles {
    /// Arto Inkala's of 2012, and its solution.
    pub(crate) const HARD: &str =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    pub(crate) const SOLVED: &str =
        "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
    /// Singles finish it.
    pub(crate) const EASY: &str =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    pub(crate) const TWO_SOLUTIONS: &str =
        "349618572782359...651742389273895...195476238864231957527164893918523764436987125";
    pub(crate) const UNSOLVABLE: &str =
        "12345678.........9...............................................................";
    pub(crate) const CLASHING: &str =
        "11...............................................................................";
    pub(crate) const EMPTY: &str =
        ".................................................................................";

    /// A file with one of these on each line.
    pub(crate) fn lines(puzzles: &[&str]) -> String {
        puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect()
    }
}
