//! A linear equation: bounds while many cells are open, and the exact answer for the last two.
//!
//! It adds up positions, which are one less than digits. Upper bounds are found as the lower bounds
//! of the reversed sets, since a lowest bit is cheap to find and a highest is not.

use std::ops::Range;

use super::Filter;
use crate::variant::board::Board;
use crate::variant::cell_set::{CellSet, Index};
use crate::variant::digits::{DigitLanes, Shift, TOP};
use crate::vector::PuzzleLanes;

pub(in crate::variant) struct Sum {
    /// Part by part.
    cells: Box<[Index]>,
    parts: Box<[Part]>,
    total: i16,
    has_unit_weights: bool,
}

/// Cells of one weight that all differ, and so cannot all be low or all be high.
struct Part {
    cells: Range<usize>,
    weight: i16,
}

/// A cell's digits if it is open, and none if it is settled; and the same reversed.
type Open<V> = [V; 2];

/// How low the open cells of a part can be.
#[derive(Clone, Copy)]
struct Floor<V> {
    /// The least total.
    total: V,
    /// The highest position in that total.
    top: V,
    /// By how much that total exceeds the total of each cell's own lowest position.
    crowding: V,
}

/// What one application has found out about each cell and part.
pub(in crate::variant) struct Notes<V> {
    cells: Vec<Open<V>>,
    /// The floors of the digits and of their reverses, and the number of open cells.
    parts: Vec<([Floor<V>; 2], V)>,
}

impl<V> Default for Notes<V> {
    fn default() -> Self {
        Self { cells: Vec::new(), parts: Vec::new() }
    }
}

impl Sum {
    /// Each part has its weight.
    pub(in crate::variant) fn new(weighted: &[(CellSet, i32)], total: i32) -> Self {
        let (mut cells, mut parts, mut total) = (Vec::new(), Vec::new(), total);
        for &(part, weight) in weighted {
            let start = cells.len();
            cells.extend(part.iter());
            parts.push(Part { cells: start..cells.len(), weight: weight as i16 });
            total -= weight * part.len() as i32;
        }
        let has_unit_weights = parts.iter().all(|part| part.weight.abs() == 1);
        Self { cells: cells.into(), parts: parts.into(), total: total as i16, has_unit_weights }
    }

    /// In the lanes with two open cells, each digit of one needs its partner in the other.
    #[inline(always)]
    fn pair_up<V: PuzzleLanes>(&self, board: &mut Board<V>, notes: &Notes<V>, mut rest: V) {
        // Reversing the cells that are subtracted makes it a plain sum of two. The partners of a
        // cell's digits are then the other cell's digits, reversed and shifted.
        let (mut once, mut twice, mut open_count) = (V::splat(0), V::splat(0), V::splat(0));
        for (part, &(_, count)) in self.parts.iter().zip(&notes.parts) {
            open_count = open_count + count;
            if part.weight < 0 {
                rest = rest + count * V::splat(TOP);
            }
            for open in &notes.cells[part.cells.clone()] {
                let digits = open[usize::from(part.weight > 0)];
                twice = twice | once & digits;
                once = once | digits;
            }
        }
        let (two, shift) = (V::splat(2), Shift::by(rest - V::splat(TOP)));
        let exempt = !(open_count ^ two).if_empty();
        let half = V::at(rest.shifted_right(1)).only_where((rest & V::splat(1)).is_zero());
        for (part, &(_, count)) in self.parts.iter().zip(&notes.parts) {
            let repeated = half.only_where(count.equals(two));
            for at in part.cells.clone() {
                let digits = notes.cells[at][usize::from(part.weight > 0)];
                let mut kept = shift.of(twice | once & !digits) & !repeated;
                if part.weight < 0 {
                    kept = kept.reversed();
                }
                board[self.cells[at]] = board[self.cells[at]] & (kept | exempt | digits.if_empty());
            }
        }
    }
}

impl Filter for Sum {
    type Notes<V> = Notes<V>;

    fn cells(&self) -> &[Index] {
        &self.cells
    }

    #[inline(always)]
    fn apply<V: PuzzleLanes>(&self, board: &mut Board<V>, notes: &mut Notes<V>) -> V {
        notes.cells.clear();
        notes.parts.clear();
        let none = V::splat(0);
        // What the open cells must total, and the least and the most that they can.
        let (mut rest, mut least, mut most) = (V::splat(self.total), none, none);
        for part in &self.parts {
            let (mut settled_total, mut count) = (none, none);
            for &cell in &self.cells[part.cells.clone()] {
                let (digits, if_settled) = (board[cell], board[cell].if_settled());
                let open = digits & !if_settled;
                settled_total = settled_total + (digits & if_settled).position();
                // All bits are minus one.
                count = count - !if_settled;
                notes.cells.push([open, open.reversed()]);
            }
            let cells = &notes.cells[part.cells.clone()];
            let floors = [Floor::of(cells, 0), Floor::of(cells, 1)];
            let weight = V::splat(part.weight);
            let ends =
                [floors[0].total * weight, (count * V::splat(TOP) - floors[1].total) * weight];
            rest = rest - settled_total * weight;
            least = least + ends[usize::from(part.weight < 0)];
            most = most + ends[usize::from(part.weight > 0)];
            notes.parts.push((floors, count));
        }
        // How far the total may rise above the least, and fall below the most.
        let slack = [rest - least, most - rest];
        for (part, &([low, high], _)) in self.parts.iter().zip(&notes.parts) {
            let rise = divided(slack[usize::from(part.weight < 0)], part.weight.abs());
            let fall = divided(slack[usize::from(part.weight > 0)], part.weight.abs());
            for at in part.cells.clone() {
                let ([open, reversed], cell) = (notes.cells[at], self.cells[at]);
                let first = V::splat(TOP) - high.reach(reversed) - fall;
                let kept = V::between(first, low.reach(open) + rise);
                board[cell] = board[cell] & (kept | open.if_empty());
            }
        }
        if self.has_unit_weights {
            self.pair_up(board, notes, rest);
        }
        // Only the sign is left.
        (slack[0] | slack[1]).shifted_right(15)
    }
}

impl<V: PuzzleLanes> Floor<V> {
    /// Each cell takes the nearest digit, from its own lowest up, that no other has taken.
    #[inline(always)]
    fn of(cells: &[Open<V>], way: usize) -> Self {
        let [mut free, mut total, mut top, mut loose] = [V::splat(0); 4];
        if let [cell] = cells {
            let total = cell[way].lowest().position();
            return Self { total, top: total, crowding: loose };
        }
        for cell in cells {
            free = free | cell[way];
        }
        for cell in cells {
            let taken = (free & cell[way].lowest_and_above()).lowest();
            free = free ^ taken;
            total = total + taken.position();
            top = top.max(taken.position());
            loose = loose + cell[way].lowest().position();
        }
        Self { total, top, crowding: total - loose }
    }

    /// The highest position that one of the cells can take at no cost to the least total.
    #[inline(always)]
    fn reach(self, digits: V) -> V {
        self.top.min(digits.lowest().position() + self.crowding)
    }
}

/// Few sums have weights, so this is done lane by lane.
#[inline(always)]
fn divided<V: PuzzleLanes>(mut lanes: V, divisor: i16) -> V {
    if divisor > 1 {
        lanes.lanes_mut().iter_mut().for_each(|lane| *lane /= divisor);
    }
    lanes
}
