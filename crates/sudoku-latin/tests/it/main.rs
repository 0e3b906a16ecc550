//! Tests of the public interface.

mod bands;
mod brute;
mod counts;
mod designs;
mod estimates;
mod numbering;
mod squares;

use proptest::test_runner::{Config, RngSeed};
use sudoku_grid::{Grid, Puzzle, Rules, Size};

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() }
}

fn size(side: usize) -> Size {
    Size::new(side).unwrap()
}

fn is_latin(square: &Grid) -> bool {
    Puzzle::empty(Rules::latin(square.size())).is_solved_by(square)
}
