//! One machine's part of a run.

use std::ops::Range;
use std::str::FromStr;

/// The value of `--shard`: part K of N, from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shard {
    part: u64,
    parts: u64,
}

impl Shard {
    /// This part of `0..count`. The parts differ in length by at most one.
    pub(crate) fn of(self, count: u64) -> Range<u64> {
        let end_of = |part| (u128::from(count) * u128::from(part) / u128::from(self.parts)) as u64;
        end_of(self.part - 1)..end_of(self.part)
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split_once('/').and_then(|(k, n)| k.parse().ok().zip(n.parse().ok()));
        match numbers {
            Some((part @ 1.., parts)) if part <= parts => Ok(Self { part, parts }),
            _ => Err("write part K of N as K/N, with K from 1 to N"),
        }
    }
}
