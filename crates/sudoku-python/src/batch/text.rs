//! Many puzzles as text.

use std::path::{Path, PathBuf};

use pyo3::prelude::*;
use sudoku_toolkit::{Format, WriteOptions, batch, gzip};

use super::input::{Column, Input};
use crate::arrays::{self, Array};
use crate::call::Call;
use crate::error::{Error, Result, blame, in_row};
use crate::source::line;

#[pyfunction]
pub(crate) fn batch_lines<'py>(puzzles: Column<'py>, call: Call<'py>) -> Result<Array<'py>> {
    let input = Input::read(&puzzles, &call)?;
    let lines = call.run(|| {
        let mut lines = Vec::new();
        for (row, source) in input.into_rows()?.into_iter().enumerate() {
            let source = source.map_err(|fault| in_row(row)(fault.message))?;
            lines.push(line(source.borrow()).map_err(in_row(row))?);
        }
        Ok::<_, Error>(lines)
    })?;
    Ok(arrays::texts(call.py, lines.into_iter().map(Some)))
}

/// The bytes for a file of this name.
#[pyfunction]
pub(crate) fn batch_write(puzzles: Column<'_>, name: PathBuf, call: Call<'_>) -> Result<Vec<u8>> {
    let format = call.parse("format")?.or_else(|| format_of(&name));
    let format = format.ok_or_else(|| blame("format")("give one, as the extension names none"))?;
    let (options, input) = (WriteOptions::new(format), Input::read(&puzzles, &call)?);
    if let Some((row, fault)) = (0..input.len()).find_map(|row| Some((row, input.fault(row)?))) {
        return Err(in_row(row)(&fault.message));
    }
    call.run(|| {
        let puzzles = input.puzzles(0..input.len())?;
        if !gzip::is_named(&name) {
            return Ok(batch::write(puzzles, &options, Vec::new())?);
        }
        let archive = batch::write(puzzles, &options, gzip::Encoder::new(Vec::new()))?;
        archive.finish().map_err(Error::value)
    })
}

/// That of `set.csv.gz` is CSV.
fn format_of(name: &Path) -> Option<Format> {
    let inner = if gzip::is_named(name) { Path::new(name.file_stem()?) } else { name };
    let extension = inner.extension()?.to_str()?;
    let is_plain = extension.eq_ignore_ascii_case("txt");
    Format::from_extension(extension).or(is_plain.then_some(Format::Line))
}
