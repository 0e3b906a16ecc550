//! What to read, and how to understand it.

use std::ffi::OsString;

use sudoku_formats::{Format, ReadOptions};

use super::{RuleArgs, one_of};
use crate::console::Console;
use crate::source::Source;

const HEADING: &str = "Input";

// The inputs and their format, which is all that a table needs.
#[derive(Debug, clap::Args)]
pub(crate) struct SourceArgs {
    /// A file, `-` for standard input, or the thing itself written out [default: -]
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    inputs: Vec<OsString>,

    /// The format of the input [default: detected]
    #[arg(long, value_name = "FORMAT", help_heading = HEADING, ignore_case = true)]
    #[arg(value_parser = one_of::<Format>(readable_formats()))]
    pub(crate) from: Option<Format>,
}

impl SourceArgs {
    pub(crate) fn sources(&self, console: &Console) -> Vec<Source> {
        self.sources_in("", console)
    }

    fn sources_in(&self, alphabet: &str, console: &Console) -> Vec<Source> {
        let sources = Source::all(&self.inputs, alphabet);
        if sources.iter().any(Source::is_terminal) {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            console.hide_bar();
            console.say(format_args!("Type or paste the input, and end it with {end}."));
        }
        sources
    }
}

// The inputs of a command that reads puzzles, and what a file may not say for itself.
#[derive(Debug, clap::Args)]
#[command(mut_arg("inputs", |arg| {
    arg.help("A file, `-` for standard input, or a puzzle written out [default: -]")
}))]
pub(crate) struct InputArgs {
    #[command(flatten)]
    sources: SourceArgs,

    #[command(flatten)]
    pub(super) rules: RuleArgs,
}

impl InputArgs {
    /// One input that a flag names.
    pub(crate) fn of(input: OsString, rules: RuleArgs) -> Self {
        Self { sources: SourceArgs { inputs: vec![input], from: None }, rules }
    }

    pub(crate) fn sources(&self, console: &Console) -> Vec<Source> {
        self.sources.sources_in(&self.alphabet(), console)
    }

    /// What the value of a flag that takes an `INPUT` stands for.
    pub(crate) fn source(&self, word: &OsString) -> Source {
        Source::all(std::slice::from_ref(word), &self.alphabet()).remove(0)
    }

    /// Whether all there is to read is one line on the command line.
    pub(crate) fn is_lone_puzzle(&self) -> bool {
        let [word] = &self.sources.inputs[..] else { return false };
        matches!(self.source(word), Source::Written(text, _) if text.lines().count() == 1)
    }

    fn alphabet(&self) -> String {
        self.rules.symbols().to_string()
    }

    pub(crate) fn read_options(&self) -> ReadOptions {
        self.sources.from.into_iter().fold(self.rules.read_options(), ReadOptions::format)
    }
}

fn readable_formats() -> impl Iterator<Item = &'static str> {
    Format::all().filter(|&format| format != Format::Dimacs).map(Format::name)
}
