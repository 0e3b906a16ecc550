//! Tests of the public interface.

mod algebra;
mod listing;
mod natural;
mod random;
mod ranks;

use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
