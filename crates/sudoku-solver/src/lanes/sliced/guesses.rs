//! The pending guesses of all lanes. A guess whose last digit is being tried is not pending.

use super::bits::{boxed, contains, count, none};
use super::number::Number;
use crate::lanes::plane::BoxAt;
use crate::lanes::triads::Triads;
use crate::vector::Vector;

const DEPTH_BITS: usize = 4;
const MAX_DEPTH: usize = (1 << DEPTH_BITS) - 1;

pub(super) type Depth<V> = Number<V, DEPTH_BITS>;

/// A cell for each lane: two bits each for its column and row in its box, its stack and its band.
pub(super) type CellNumber<V> = Number<V, 8>;

/// The same, as the lanes in each band and stack, and in each triad of their box.
#[derive(Clone, Copy)]
pub(super) struct Cells<V> {
    bands: [V; 3],
    stacks: [V; 3],
    pub(super) triads: Triads<V>,
}

impl<V: Vector> Cells<V> {
    /// The other lanes have none.
    #[inline(always)]
    pub(super) fn of(Number([a, b, c, d, e, f, g, h]): CellNumber<V>, lanes: V) -> Self {
        Self {
            triads: Triads { columns: [!(a | b), a, b], rows: [!(c | d), c, d] },
            stacks: [!(e | f), e, f],
            bands: [!(g | h) & lanes, g & lanes, h & lanes],
        }
    }

    #[inline(always)]
    pub(super) fn only_in(self, lanes: V) -> Self {
        Self { bands: three!(band => self.bands[band] & lanes), ..self }
    }

    #[inline(always)]
    pub(super) fn are_in(&self, at: BoxAt) -> V {
        self.bands[at.band] & self.stacks[at.stack]
    }
}

#[derive(Clone, Copy)]
pub(super) struct Guess<V> {
    pub(super) cell: CellNumber<V>,
    pub(super) digits: [V; 9],
}

impl<V: Vector> Guess<V> {
    #[inline(always)]
    pub(super) fn none() -> Self {
        Self { cell: Number::zero(), digits: [none(); 9] }
    }

    /// The lanes that have some digit.
    #[inline(always)]
    pub(super) fn lanes(&self) -> V {
        !Number(self.digits).is(0)
    }

    /// Keeps only the lowest digit, and returns the others.
    #[inline(always)]
    pub(super) fn split_off_higher(&mut self) -> Self {
        let (mut higher, mut has_lower) = (*self, none::<V>());
        for (lowest, other) in self.digits.iter_mut().zip(&mut higher.digits) {
            (*lowest, *other) = (*lowest & !has_lower, *lowest & has_lower);
            has_lower = has_lower | *lowest;
        }
        higher
    }

    /// The index in row order of one lane's cell, and the values of its digits.
    #[inline(always)]
    pub(super) fn of_lane(&self, lane: usize) -> (usize, impl Iterator<Item = u8>) {
        let number = self.cell.of_lane(lane);
        let [column, row, stack, band] = [0, 2, 4, 6].map(|shift| number >> shift & 0b11);
        let values = (1..).zip(&self.digits).filter(move |(_, lanes)| contains(*lanes, lane));
        (BoxAt { band, stack }.cell(row, column), values.map(|(value, _)| value))
    }

    /// Becomes the other in these lanes.
    #[inline(always)]
    pub(super) fn set(&mut self, lanes: V, other: &Self) {
        self.cell = other.cell.where_else(lanes, self.cell);
        self.digits = Number(other.digits).where_else(lanes, Number(self.digits)).0;
    }
}

/// What each lane does before its next step.
pub(super) struct Turn<V> {
    pub(super) arriving: V,
    pub(super) backtracking: V,
    pub(super) old_depth: Depth<V>,
    pub(super) depth: Depth<V>,
    /// Where it tries a digit, if it does, and which.
    pub(super) cells: Cells<V>,
    pub(super) digits: [V; 9],
}

pub(super) struct Guesses<V> {
    /// The oldest first, each with its untried digits.
    stack: Box<[Guess<V>; MAX_DEPTH]>,
    depth: Depth<V>,
}

impl<V: Vector> Guesses<V> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self { stack: boxed(Guess::none()), depth: Depth::zero() }
    }

    /// The lanes that have a guess to come back to.
    #[inline(always)]
    pub(super) fn pending(&self) -> V {
        !self.depth.is(0)
    }

    /// The lanes that have no room for another.
    #[inline(always)]
    pub(super) fn full(&self) -> V {
        self.depth.is(MAX_DEPTH)
    }

    /// The lanes that have used over half of their room.
    #[inline(always)]
    pub(super) fn deep(&self) -> V {
        self.depth.0[DEPTH_BITS - 1]
    }

    /// These lanes give up their oldest pending guesses, which are their largest.
    #[inline(always)]
    pub(super) fn give_away(&mut self, lanes: V) -> Guess<V> {
        let oldest = self.stack[0];
        for depth in 1..MAX_DEPTH {
            let newer = self.stack[depth];
            self.stack[depth - 1].set(lanes, &newer);
        }
        self.depth = self.depth.less_one_in(lanes);
        oldest
    }

    /// The guessing lanes take the lowest digit of the new guess, and the backtracking ones the next
    /// of their newest.
    #[inline(always)]
    pub(super) fn try_next(
        &mut self,
        [guessing, backtracking, arriving]: [V; 3],
        mut guess: Guess<V>,
    ) -> Turn<V> {
        let (old_depth, trying) = (self.depth, guessing | backtracking);
        let outer_depth = old_depth.less_one_in(backtracking) & !arriving;
        // Very easy puzzles never need the stack.
        let stack = if count(trying) > 0 { &mut self.stack[..] } else { &mut [] };
        for (depth, pending) in stack.iter().enumerate() {
            guess.set(backtracking & outer_depth.is(depth), pending);
        }
        let untried = guess.split_off_higher();
        let staying = trying & untried.lanes();
        for (depth, pending) in stack.iter_mut().enumerate() {
            pending.set(staying & outer_depth.is(depth), &untried);
        }
        self.depth = outer_depth.plus(Number([staying]));
        Turn {
            arriving,
            backtracking,
            old_depth,
            depth: self.depth,
            cells: Cells::of(guess.cell, trying),
            digits: guess.digits,
        }
    }
}
