//! Many puzzles as one file.

use std::io::Write;

use sudoku_formats::{WriteOptions, Writer};

use super::puzzles::Puzzles;
use crate::error::Error;
use crate::text::write_record;

/// So many of a flat buffer's puzzles are built at a time.
const TOGETHER: usize = 1024;

/// [`write`](crate::write()) for all the puzzles as one file. It returns the stream, and fails at
/// the first puzzle that the format cannot carry.
pub fn write<'a, W: Write>(
    puzzles: impl Into<Puzzles<'a>>,
    options: &WriteOptions,
    stream: W,
) -> Result<W, Error> {
    let (puzzles, mut writer) = (puzzles.into(), Writer::new(stream, options));
    for start in (0..puzzles.len()).step_by(TOGETHER) {
        puzzles.with(start..puzzles.len().min(start + TOGETHER), |some| {
            (start..).zip(some).try_for_each(|(index, &puzzle)| {
                let written = write_record(puzzle, options.format(), &mut writer);
                written.map_err(|cause| Error::NotWritten { index, cause: Box::new(cause) })
            })
        })?;
    }
    Ok(writer.finish()?)
}
