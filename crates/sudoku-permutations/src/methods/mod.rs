//! One file for each way of listing permutations. All of them move the items in place and never
//! look at them.

pub(crate) mod backtrack;
pub(crate) mod heap;
pub(crate) mod insertion;
pub(crate) mod lex;
pub(crate) mod plain;
pub(crate) mod recursive;

use std::ops::ControlFlow::{self, Continue};

/// Four consecutive positions, which the optimiser must not know to be neighbours. It would fuse
/// the exchange of two small items into one wide load, and that stalls behind the narrow stores of
/// the step before.
#[inline(always)]
fn four_positions(first: usize, len: usize) -> [usize; 4] {
    let positions = std::hint::black_box([first, first + 1, first + 2, first + 3]);
    assert!(positions.iter().all(|&position| position < len), "one check here spares the rest");
    positions
}

/// What a listing remembers between one permutation and the next.
pub(crate) trait Method: Sized {
    /// Moves the items on to the next permutation. Once that fails it must not be tried again.
    fn advance<T>(&mut self, items: &mut [T]) -> bool;

    /// Visits this permutation and all that follow.
    #[inline]
    fn visit_rest<T, B>(
        mut self,
        items: &mut [T],
        mut visit: impl FnMut(&[T]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        loop {
            visit(items)?;
            if !self.advance(items) {
                return Continue(());
            }
        }
    }
}
