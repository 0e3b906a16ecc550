use crate::Simd;

/// Why a solver cannot be set up as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No [`Simd`] back end has this name.
    #[error("{0:?} is not a back end: choose from auto, avx512, avx2 and portable")]
    UnknownSimd(String),
    /// The CPU lacks a back end's instructions.
    #[error("this CPU cannot run the {0} back end")]
    UnsupportedSimd(Simd),
}
