//! The largest orders.

/// The cells of such a square take 200 MB.
pub(crate) const MAX_BUILT_ORDER: usize = 5000;

/// Of the squares that are listed and counted. Order 6 has some 10^19.
pub(crate) const MAX_ORDER: usize = 5;
