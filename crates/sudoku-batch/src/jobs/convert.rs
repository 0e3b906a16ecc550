use std::ops::Range;

use sudoku_formats::{Chunk, Format, Report};
use sudoku_toolkit::{Pace, PuzzleRef};

use crate::job::{CleanPath, Job};
use crate::reply::Reply;
use crate::verdict::Verdict;

/// Writes each puzzle as it is, in the format of the output.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Convert;

impl Convert {
    /// The job.
    pub fn new() -> Self {
        Self
    }
}

impl Job for Convert {
    type Finding = ();

    fn columns(&self) -> &[&'static str] {
        &[]
    }

    fn pace(&self) -> Pace {
        Pace::Quick
    }

    fn examine(&mut self, puzzles: &[PuzzleRef<'_>]) -> Vec<()> {
        vec![(); puzzles.len()]
    }

    fn report(&mut self, (): (), reply: &mut Reply<'_, '_>) {
        reply.write(&Report::whole(reply.record(), reply.format()));
    }

    fn clean_path(&mut self, format: Format) -> Option<&mut dyn CleanPath> {
        if format == Format::Line { Some(self) } else { None }
    }
}

impl CleanPath for Convert {
    fn examine_lines(&mut self, _: &mut Chunk) {}

    fn finished_lines(&self, indices: Range<usize>) -> usize {
        indices.len()
    }

    fn report_line(&self, _: &Chunk, _: usize, _: &mut Vec<u8>) -> Option<Verdict> {
        None
    }
}
