//! The pending guesses of all lanes. A guess whose last digit is being tried is not pending.
//!
//! Each lane's newest guess is in the first vector. Pushing or popping moves the lane's part of every
//! vector, which costs less than indexing each lane's own stack.
//!
//! ```text
//!    15           9 8               0
//!   +--------------+-----------------+
//!   |     cell     | untried digits  |    a guess
//!   +--------------+-----------------+
//! ```

use super::batch::CELLS;
use super::word::{self, OPEN};
use crate::vector::{ALL_DIGITS, Digits, LaneSet, PuzzleLanes};

const CELL_SHIFT: u16 = 9;

pub(super) struct Guesses<V> {
    stack: Stack<V>,
    /// The number of pending guesses.
    depth: V,
    /// The number of oldest ones whose untried digits went to other lanes.
    given_away: V,
    /// The [mirrored](super::mirror) guesses on the way here, of which only one side is searched.
    /// Each doubles what a solution counts for.
    mirrors: V,
    /// That number at each pending guess, if the search skips mirror images.
    mirror_stack: Option<Stack<V>>,
    /// Where the last digit was tried.
    newest_cell: V,
    /// No lane is deeper than this.
    deepest: usize,
}

struct Stack<V>([V; CELLS + 2]);

/// What each lane tries next.
pub(super) struct Trial<V> {
    /// The word of its newest cell. At the level before its guess it survives the rewind, and the next digit
    /// overwrites it in any case.
    pub(super) word: V,
    /// The highest word that the lane keeps.
    pub(super) last_kept: V,
}

/// A pending guess that another lane takes over.
pub(super) struct Gift {
    /// Its place among the lane's pending guesses, from 1.
    pub(super) depth: u8,
    pub(super) cell: usize,
    pub(super) untried: Digits,
    pub(super) mirrors: i16,
}

impl<V: PuzzleLanes> Guesses<V> {
    #[inline(always)]
    pub(super) fn new(skips_mirror_images: bool) -> Self {
        let none = V::splat(0);
        let mirror_stack = if skips_mirror_images { Some(Stack([none; _])) } else { None };
        Self {
            stack: Stack([none; _]),
            depth: none,
            given_away: none,
            mirrors: none,
            mirror_stack,
            newest_cell: none,
            deepest: 0,
        }
    }

    #[inline(always)]
    pub(super) fn begin(&mut self, lanes: LaneSet) {
        let others = (LaneSet::all::<V>() - lanes).mask::<V>();
        self.depth = self.depth.only_where(others);
        self.given_away = self.given_away.only_where(others);
        self.mirrors = self.mirrors.only_where(others);
    }

    /// The lanes that have a guess to come back to.
    #[inline(always)]
    pub(super) fn pending(&self) -> LaneSet {
        LaneSet::from_mask::<V>(self.given_away.is_below(self.depth))
    }

    #[inline(always)]
    pub(super) fn unmirrored(&self) -> LaneSet {
        LaneSet::from_mask::<V>(self.mirrors.is_zero())
    }

    #[inline(always)]
    pub(super) fn newest_cell(&self) -> &V {
        &self.newest_cell
    }

    #[inline(always)]
    pub(super) fn mirrors_mut(&mut self, lane: usize) -> &mut i16 {
        &mut self.mirrors.lanes_mut()[lane]
    }

    /// The level of the cells that each lane solves from now on.
    #[inline(always)]
    pub(super) fn level(&self) -> V {
        word::levels(self.depth)
    }

    /// The guessing lanes take the lowest digit of a cell, and the backtracking ones the next of their
    /// newest guess. Mirrored lanes take no other.
    #[inline(always)]
    pub(super) fn try_next(
        &mut self,
        [guessing, mirrored, backtracking]: [LaneSet; 3],
        cell: V,
        digits: V,
    ) -> Trial<V> {
        let (one, is_back) = (V::splat(1), backtracking.mask::<V>());
        let digits = lowest(digits).where_else(mirrored.mask::<V>(), digits);
        let guess =
            self.stack.0[0].where_else(is_back, (cell * V::splat(1 << CELL_SHIFT)) | digits);
        let (digit, last_level) = (lowest(guess), self.level());
        let is_spent = ((guess ^ digit) & V::splat(ALL_DIGITS)).is_zero();
        let staying = (guessing | backtracking) - LaneSet::from_mask::<V>(is_spent);
        let moves = [guessing & staying, backtracking - staying, staying];

        let outer_depth = self.depth - one.only_where(is_back);
        self.depth = outer_depth + one.only_where(staying.mask::<V>());
        self.deepest +=
            usize::from(V::bits(V::splat(self.deepest as i16).is_below(self.depth)) != 0);
        self.stack.shift(guess ^ digit, moves, self.deepest);
        if let Some(stack) = &mut self.mirror_stack {
            self.mirrors =
                stack.0[0].where_else(is_back, self.mirrors + one.only_where(mirrored.mask::<V>()));
            stack.shift(self.mirrors, moves, self.deepest);
        }
        let is_trying = (guessing | backtracking).mask::<V>();
        self.newest_cell = guess.shifted_right(CELL_SHIFT).where_else(is_trying, self.newest_cell);
        Trial {
            word: word::levels(outer_depth) | digit,
            last_kept: (last_level - one).where_else(is_back, V::splat(OPEN - 1)),
        }
    }

    /// Gives up a lane's oldest pending guess, which is its largest.
    #[inline(always)]
    pub(super) fn give_away(&mut self, lane: usize) -> Gift {
        self.given_away.lanes_mut()[lane] += 1;
        let depth = self.given_away.lanes()[lane];
        let at = (self.depth.lanes()[lane] - depth) as usize;
        let guess = self.stack.0[at].lanes()[lane];
        Gift {
            depth: depth as u8,
            cell: usize::from(guess as u16 >> CELL_SHIFT),
            untried: guess & ALL_DIGITS,
            mirrors: self.mirror_stack.as_ref().map_or(0, |stack| stack.0[at].lanes()[lane]),
        }
    }

    /// Forgets how deep lanes were before.
    pub(super) fn trim(&mut self) {
        self.deepest = self.depth.lanes().iter().copied().fold(0, i16::max) as usize;
    }
}

impl<V: PuzzleLanes> Stack<V> {
    /// Pushes in some lanes and pops in others, and then sets the top of those that have a new one.
    #[inline(always)]
    fn shift(&mut self, top: V, [pushing, popping, renewed]: [LaneSet; 3], deepest: usize) {
        let (is_pushing, is_popping) = (pushing.mask::<V>(), popping.mask::<V>());
        let (mut newer, mut own) = (top, self.0[0]);
        for at in 0..deepest.min(CELLS + 1) {
            let older = self.0[at + 1];
            self.0[at] = newer.where_else(is_pushing, older.where_else(is_popping, own));
            (newer, own) = (own, older);
        }
        self.0[0] = top.where_else(renewed.mask::<V>(), self.0[0]);
    }
}

#[inline(always)]
fn lowest<V: PuzzleLanes>(digits: V) -> V {
    digits & (V::splat(0) - digits)
}
