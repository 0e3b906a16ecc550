//! Permutations, and a seeded random stream that is the same everywhere.

#![forbid(unsafe_code)]

mod error;
mod natural;
mod random;

pub use error::Error;
pub use natural::Natural;
pub use random::{Random, Seed};
