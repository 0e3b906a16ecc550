//! The choice of instruction set.

use std::fmt;
use std::str::FromStr;

use crate::Error;

/// The vector instructions on which the 9x9 engine runs. Reads from and displays as its name in
/// lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Simd {
    /// The widest that this CPU has.
    #[default]
    Auto,
    /// AVX-512 F and BW: 32 puzzles to a vector.
    Avx512,
    /// AVX2 with BMI2: 16 puzzles to a vector.
    Avx2,
    /// Whatever every CPU of the build's target has: 8 puzzles to a vector.
    Portable,
}

impl Simd {
    const ALL: [Self; 4] = [Self::Auto, Self::Avx512, Self::Avx2, Self::Portable];

    /// Every back end, widest first, whether or not this CPU can run it.
    pub fn back_ends() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|&simd| simd != Self::Auto)
    }

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Portable => "portable",
        }
    }
}

impl FromStr for Simd {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let known = Self::ALL.into_iter().find(|simd| simd.name().eq_ignore_ascii_case(name));
        known.ok_or_else(|| Error::UnknownSimd(name.to_owned()))
    }
}

impl fmt::Display for Simd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
