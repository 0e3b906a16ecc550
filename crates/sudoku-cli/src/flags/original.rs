//! A flag whose value is one puzzle.

use std::ffi::OsString;

use anyhow::{Context, Result, anyhow, bail};
use sudoku_formats::{Reader, Record};
use sudoku_grid::Puzzle;

use super::InputArgs;

impl InputArgs {
    /// Reads a puzzle as it was set. Its positions are then read in its terms.
    pub(crate) fn read_original(&mut self, word: &OsString) -> Result<Puzzle> {
        let original = self.read_one(word).context("--original")?;
        self.rules.fill_in_from(&original);
        Ok(original.into_puzzle())
    }

    /// Reads it as the main input is read.
    fn read_one(&self, word: &OsString) -> Result<Record> {
        let source = self.source(word);
        let stream = source.open().with_context(|| source.to_string())?;
        let mut records = Reader::new(stream, &self.read_options());
        match (records.next(), records.next()) {
            (Some(Ok(record)), None) => Ok(record),
            (Some(Err(error)), _) | (_, Some(Err(error))) => {
                Err(anyhow!("{}: {error}", source.at(error.line())))
            }
            (None, _) => bail!("{source} holds no puzzle"),
            _ => bail!("{source} holds more than one puzzle"),
        }
    }
}
