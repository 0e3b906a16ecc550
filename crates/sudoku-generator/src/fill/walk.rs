//! Fills a grid under any rules, by a random walk over partial grids.
//!
//! A *need* is a cell that wants a digit, or a house that wants some digit. Each step meets an open
//! need by the placement that evicts the fewest others. Evicting one loses nothing, and moves the
//! gap elsewhere until it meets another that closes it. Backtracking gets lost in grids above
//! 16x16; this does not.

use sudoku_grid::{DigitSet, Grid, Meter, Rules, Size, Stopped};
use sudoku_permutations::Random;

use super::houses::{self, Cells};
use super::partial::{FORBIDDEN, LOSS, Partial, Placement};
use crate::is_large;

/// Steps between two checks of the limits.
const STEPS_PER_POLL: usize = 64;

/// A walk that takes longer is stuck, or its regions have no solution.
const MOST_STEPS_PER_CELL: usize = 1024;

/// In a large grid, one in this many steps that would lose ground is taken. Far fewer would leave
/// the walk stuck for most of its time.
const LARGE_LOSS_ONE_IN: usize = 24;

/// One walk over the whole grid. It gives up after a number of steps that depends only on the size.
pub(super) fn fill(
    rules: &Rules,
    random: &mut Random,
    meter: &Meter,
) -> Result<Option<Grid>, Stopped> {
    let (size, cells) = (rules.size(), rules.size().cell_count());
    let (houses, allowed) = (houses::all(rules), vec![size.digits(); cells]);
    let steps = cells * MOST_STEPS_PER_CELL.min(4 * cells);
    Walk::new(size, &houses, &allowed).run(steps, random, meter)
}

pub(super) struct Walk<'a> {
    size: Size,
    /// The cells and the digit of each need of a house. To work them out would take a division.
    house_needs: Vec<(&'a [usize], usize)>,
    partial: Partial,
}

impl<'a> Walk<'a> {
    /// A cell that is allowed no digit stays blank, and its houses need only avoid repeats.
    pub(super) fn new(size: Size, houses: &'a [Cells], allowed: &[DigitSet]) -> Self {
        let needs_of = |cells: &'a Cells| (0..size.get()).map(|digit| (&cells[..], digit));
        let house_needs = houses.iter().flat_map(needs_of).collect();
        Self { size, house_needs, partial: Partial::new(size, houses, allowed) }
    }

    /// The grid, if it takes no more than these steps.
    pub(super) fn run(
        mut self,
        steps: usize,
        random: &mut Random,
        meter: &Meter,
    ) -> Result<Option<Grid>, Stopped> {
        let loss_odds =
            if is_large(self.size) { LARGE_LOSS_ONE_IN } else { self.size.cell_count() };
        // Most steps change nothing, so a need is marked with the number of placements when it is
        // found to have only losses.
        let (mut placements, mut loses_at) = (1_u32, vec![0; self.partial.need_count()]);
        for step in 0..steps {
            let open = self.partial.open_needs();
            if open.is_empty() {
                break;
            }
            if step % STEPS_PER_POLL == 0 {
                meter.spend(STEPS_PER_POLL as u64)?;
            }
            let need = usize::from(open[random.below(open.len())]);
            let start = random.below(self.size.get());
            let found = (loses_at[need] != placements).then(|| self.cheapest_for(need, start));
            match found.map_or(LOSS, |(_, cost)| cost) {
                FORBIDDEN => return Ok(None),
                // Now and then a step loses ground, as some partial grids cannot be finished.
                LOSS if random.below(loss_odds) > 0 => loses_at[need] = placements,
                _ => {
                    self.partial.place(found.unwrap_or_else(|| self.cheapest_for(need, start)).0);
                    placements += 1;
                }
            }
        }
        Ok(self.partial.finished())
    }

    /// A way to meet the need that evicts nothing, or failing that one other, or failing that any:
    /// the first from a start. It comes with its cost.
    fn cheapest_for(&self, need: usize, start: usize) -> (Placement, u8) {
        let Some(at) = need.checked_sub(self.size.cell_count()) else {
            let (digit, cost) = cheapest(self.partial.costs_in_cell(need), start);
            return (Placement::new(need, digit), cost);
        };
        let (cells, digit) = self.house_needs[at];
        let (way, cost) = match cells.as_array::<9>() {
            // The usual size gets a copy without a loop.
            Some(nine) => cheapest(self.partial.costs_of_digit(digit, nine), start),
            None => cheapest(self.partial.costs_of_digit(digit, cells), start),
        };
        (Placement::new(cells[way], digit), cost)
    }
}

/// The place of the least cost, and that cost. It is found as the least key, without a branch.
#[inline]
fn cheapest(costs: impl Iterator<Item = u8>, start: usize) -> (usize, u8) {
    let key = |(at, cost): (usize, u8)| usize::from(cost) << 8 | at.wrapping_sub(start) & 0xff;
    let least = costs.enumerate().map(key).fold(usize::MAX, usize::min);
    (least.wrapping_add(start) & 0xff, (least >> 8) as u8)
}
