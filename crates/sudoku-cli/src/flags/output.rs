//! Where to write, and in which format.

use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::one_of;
use crate::console::Console;
use crate::output::Output;

const HEADING: &str = "Output";

// `-o` alone, for a command with one form of output.
#[derive(Debug, clap::Args)]
pub(crate) struct DestinationArgs {
    /// Write to this file, which appears whole or not at all
    #[arg(short, long, value_name = "FILE", help_heading = HEADING)]
    output: Option<PathBuf>,
}

impl DestinationArgs {
    pub(crate) fn open(&self, console: &Console) -> Result<Output> {
        match self.path() {
            Some(path) => Output::file(path, console),
            None => Ok(Output::stdout(console)),
        }
    }

    fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != "-")
    }
}
