use sudoku_formats::Report;
use sudoku_grid::Puzzle;
use sudoku_permutations::{Random, Seed};
use sudoku_symmetry::{Error, Transformation};

use super::SOLUTION;
use crate::{Job, Pace, Reply};

const SOURCE: &str = "source";

/// Writes random equivalents of each puzzle, with the stated solution moved to match.
///
/// Record `i` of a run draws from stream `i` of the seed, one copy after another.
#[derive(Clone, Debug)]
#[must_use]
pub struct Shuffle {
    seed: Seed,
    copies: u64,
}

impl Shuffle {
    /// One copy of each puzzle.
    pub fn new(seed: Seed) -> Self {
        Self { seed, copies: 1 }
    }

    /// This many copies of each.
    pub fn copies(self, copies: u64) -> Self {
        Self { copies, ..self }
    }
}

impl Job for Shuffle {
    type Finding = ();

    fn columns(&self) -> &[&'static str] {
        &[SOLUTION, SOURCE]
    }

    fn pace(&self) -> Pace {
        if self.copies < 100 { Pace::Uneven } else { Pace::Slow }
    }

    fn examine(&mut self, puzzles: &[&Puzzle]) -> Vec<()> {
        vec![(); puzzles.len()]
    }

    fn report(&mut self, (): (), reply: &mut Reply<'_, '_>) {
        let mut random = self.seed.stream(reply.index());
        for _ in 0..self.copies {
            write_copy(&mut random, reply).unwrap_or_else(|error| reply.refuse(error));
            if !reply.is_wanted() {
                break;
            }
        }
    }
}

/// A copy is a puzzle of its own: the other columns of a CSV row may not be true of it.
fn write_copy(random: &mut Random, reply: &mut Reply<'_, '_>) -> Result<(), Error> {
    let record = reply.record();
    let disguise = Transformation::random(record.puzzle().rules(), random);
    let copy = disguise.apply(record.puzzle())?;
    let solution = record.solution().map(|stated| disguise.apply_to_grid(stated)).transpose()?;
    let mut report = Report::new(&copy).symbols(record.symbols());
    if let Some(solution) = &solution {
        report = report.detail(SOLUTION, solution);
    }
    reply.write(&report.detail(SOURCE, reply.index() + 1));
    Ok(())
}
