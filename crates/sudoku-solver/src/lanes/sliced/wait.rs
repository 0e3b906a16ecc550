//! When lanes have waited long enough for the [stage](super::stage).

use super::bits::{count, lane_count};
use crate::vector::Vector;

/// To load or read all lanes costs as much as a step of one in so many.
const COST: usize = 6;

/// The lane-steps that were lost in waiting.
#[derive(Default)]
pub(super) struct Wait(usize);

impl Wait {
    /// Whether these lanes and earlier ones have lost as much as it costs to serve them.
    #[inline(always)]
    pub(super) fn is_over<V: Vector>(&mut self, waiting: V) -> bool {
        let lost = self.0 + count(waiting);
        let is_over = lost >= lane_count::<V>() / COST;
        self.0 = if is_over { 0 } else { lost };
        is_over
    }
}
