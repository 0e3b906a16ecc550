//! Whether care pays. Where puzzles have many solutions almost any guess leads to one, so lanes
//! are done sooner with fewer sweeps, more guesses and a plain choice of cell.

use super::bits::{count, lane_count};
use crate::vector::Vector;

/// Haste needs more than this many guesses for each dead end. A proof of uniqueness has one.
const GUESSES_TO_A_DEAD_END: isize = 2;

/// The steps that count, roughly.
const MEMORY: isize = 8;

/// The recent guesses beyond those that the recent dead ends allow.
pub(super) struct Haste(isize);

impl Haste {
    /// It starts in debt, as a hard puzzle meets no dead end in its first steps either.
    #[inline(always)]
    pub(super) fn new<V: Vector>() -> Self {
        Self(-MEMORY * lane_count::<V>() as isize)
    }

    #[inline(always)]
    pub(super) fn pays(&self) -> bool {
        self.0 > 0
    }

    #[inline(always)]
    pub(super) fn note<V: Vector>(&mut self, guessing: V, dead: V) {
        let surplus = count(guessing) as isize - GUESSES_TO_A_DEAD_END * count(dead) as isize;
        self.0 += surplus - self.0 / MEMORY;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lanes::sliced::bits::{all, none};
    use crate::vector::{BackEnd, Kernel, PuzzleLanes};

    struct Test;

    impl Kernel for Test {
        fn run<V: PuzzleLanes>(self) {
            let mut haste = Haste::new::<V>();
            let mut pays_after = |steps, dead: V| {
                (0..steps).for_each(|_| haste.note(all(), dead));
                haste.pays()
            };
            assert!(!pays_after(4, none()));
            assert!(pays_after(4, none()));
            assert!(!pays_after(4, all()));
        }
    }

    #[test]
    fn it_pays_only_after_many_guesses_without_dead_ends() {
        BackEnd::default().run(Test);
    }
}
