//! The lanes that are [mirrored](crate::lanes::mirror), so that a count need search only one side of
//! a guess.

use super::board::Board;
use super::choice::Weights;
use super::number::Number;
use super::places::in_both;
use crate::lanes::mirror::FEW_OPEN;
use crate::lanes::plane::BoxAt;
use crate::lanes::triads::Square;
use crate::vector::{PuzzleLanes, Vector};

impl<V: PuzzleLanes> Board<V> {
    /// Which of these live, quiet lanes are mirrored, and which of those have just two solutions.
    ///
    /// With only pairs, the digits that a house lacks have two places on average. So it is enough that
    /// none has fewer. In a box, it would have been placed.
    #[inline(always)]
    pub(super) fn mirrored(&self, quiet: V, weights: &Weights<V>) -> [V; 2] {
        let (mut mirrored, mut open) = (quiet, Number::<V, 7>::zero());
        for at in BoxAt::all() {
            let cells = square!(row, column => weights[at.cell(row, column)].0);
            for &[low, high, _] in cells.as_flattened() {
                mirrored = mirrored & !(low | high);
            }
            let in_rows =
                three!(row => Number(V::add_bits(three!(column => cells[row][column][2]))));
            open = open.plus(Number::sum::<4>(in_rows));
        }
        for group in 0..3 {
            for digit in 0..9 {
                mirrored = mirrored
                    & is_in_each_line(
                        three!(stack => self.places[group][stack][digit].triads.rows),
                    )
                    & is_in_each_line(
                        three!(band => self.places[band][group][digit].triads.columns),
                    );
            }
        }
        [mirrored, mirrored & !open.is_above(Number::splat(FEW_OPEN as usize))]
    }
}

/// Whether each line of three boxes holds a digit or has two places for it, from the boxes' triads.
/// It does if two boxes allow the digit there, or one allows it nowhere else.
#[inline(always)]
fn is_in_each_line<V: Vector>(boxes: Square<V>) -> V {
    let is_confined = three!(at => !V::majority(boxes[at]));
    let [first, second, third] = three!(line => {
        let triads = three!(at => boxes[at][line]);
        V::majority(triads) | in_both(triads, is_confined)
    });
    first & second & third
}
