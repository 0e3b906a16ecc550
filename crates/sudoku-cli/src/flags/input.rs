//! What to read, and how to understand it.

use std::ffi::OsString;

use super::one_of;
use crate::console::Console;
use crate::source::Source;

const HEADING: &str = "Input";

// The inputs alone, for what is not a puzzle.
#[derive(Debug, clap::Args)]
pub(crate) struct SourceArgs {
    /// A file, `-` for standard input, or the thing itself written out [default: -]
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    inputs: Vec<OsString>,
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
