use sudoku_formats::Report;
use sudoku_grid::Puzzle;
use sudoku_symmetry::{CanonicalForm, Error, canonical_form};

use crate::{Job, Pace, Reply};

const CANONICAL: &str = "canonical";
const AUTOMORPHISMS: &str = "automorphisms";

/// Writes the canonical form of each puzzle, and the number of its automorphisms.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Canon;

impl Canon {
    /// The job.
    pub fn new() -> Self {
        Self
    }
}

impl Job for Canon {
    type Finding = Result<CanonicalForm, Error>;

    fn columns(&self) -> &[&'static str] {
        &[CANONICAL, AUTOMORPHISMS]
    }

    fn pace(&self) -> Pace {
        Pace::Uneven
    }

    fn examine(&mut self, puzzles: &[&Puzzle]) -> Vec<Self::Finding> {
        puzzles.iter().copied().map(canonical_form).collect()
    }

    fn report(&mut self, form: Self::Finding, reply: &mut Reply<'_, '_>) {
        match form {
            Ok(form) => {
                reply.remark_if_bare(format_args!("{AUTOMORPHISMS}: {}", form.automorphisms()));
                let report = Report::of(reply.record()).showing(form.grid());
                let report = report.detail(CANONICAL, form.grid());
                reply.write(&report.field(AUTOMORPHISMS, form.automorphisms()));
            }
            Err(error) => reply.refuse(error),
        }
    }
}
