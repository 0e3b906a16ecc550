//! Where chance comes from.

use std::hash::{BuildHasher, RandomState};

use sudoku_permutations::Seed;

use crate::console::Console;

#[derive(Debug, clap::Args)]
pub(crate) struct SeedArgs {
    /// A number or any text; the same seed gives the same output [default: a fresh one]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<Seed>,
}

impl SeedArgs {
    /// The seed that was given, if one was.
    pub(crate) fn given(&self) -> Option<Seed> {
        self.seed
    }

    /// The seed that was given, or else a fresh one, which is reported so that the run can be repeated.
    pub(crate) fn seed(&self, console: &Console) -> Seed {
        self.seed.unwrap_or_else(|| {
            // The standard library keys each hasher from the system's entropy.
            let seed = Seed::new(RandomState::new().hash_one(()));
            console.say(format_args!("seed: {seed}"));
            seed
        })
    }
}
