/// Why a number or a permutation was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Error {
    #[error("{0:?} is not a whole number: write decimal digits only")]
    NotANumber(String),
}
