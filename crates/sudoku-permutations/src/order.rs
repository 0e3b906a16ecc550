use std::convert::Infallible;
use std::fmt;
use std::ops::ControlFlow::{self, Continue};
use std::str::FromStr;

use crate::Error;
use crate::methods::backtrack::Backtrack;
use crate::methods::insertion::Insertion;
use crate::methods::plain::Plain;
use crate::methods::{Method, heap, lex, recursive};

/// A way to list all permutations. It goes by the items' positions in the list given, never by
/// their values. Reads from and displays as its name in lower case.
///
/// | Order | Listing of `abc` |
/// |---|---|
/// | `Lex`, `Recursive`, `Backtrack` | abc acb bac bca cab cba |
/// | `Insertion` | cba cab bca acb bac abc |
/// | `Heap` | abc bac cab acb bca cba |
/// | `Plain` | abc acb cab cba bca bac |
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Order {
    /// Find the last ascent, exchange it with the last larger item, and reverse the tail.
    #[default]
    Lex,
    /// Take each item in turn as the head, and permute the rest.
    Recursive,
    /// Advance the last position to its next unused item, and fall back when there is none.
    Backtrack,
    /// From an index t: for i = 1 to n, insert item i at position t mod i, then divide t by i.
    Insertion,
    /// Heap's order: one exchange a step. The fastest.
    Heap,
    /// Plain changes: one exchange of neighbours a step.
    Plain,
}

impl Order {
    /// Every order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Lex, Self::Recursive, Self::Backtrack, Self::Insertion, Self::Heap, Self::Plain]
            .into_iter()
    }

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Lex => "lex",
            Self::Recursive => "recursive",
            Self::Backtrack => "backtrack",
            Self::Insertion => "insertion",
            Self::Heap => "heap",
            Self::Plain => "plain",
        }
    }

    /// Shows `visit` every permutation, made in place. The items end in an unspecified order.
    /// No items have one permutation, the empty one.
    #[inline]
    pub fn for_each<T>(self, items: &mut [T], mut visit: impl FnMut(&[T])) {
        let Continue(()) = self.try_for_each::<T, Infallible>(items, |items| {
            visit(items);
            Continue(())
        });
    }

    /// As [`for_each`](Self::for_each), until `visit` breaks. The items then stay as it saw them.
    ///
    /// ```
    /// use std::ops::ControlFlow::{Break, Continue};
    /// use sudoku_permutations::Order;
    ///
    /// let mut digits = [1, 2, 3, 4];
    /// let adds_up = |d: &[u8]| if d[0] == d[1] + d[2] { Break(()) } else { Continue(()) };
    /// assert!(Order::Lex.try_for_each(&mut digits, adds_up).is_break());
    /// assert_eq!(digits, [3, 1, 2, 4]);
    /// ```
    #[inline]
    pub fn try_for_each<T, B>(
        self,
        items: &mut [T],
        mut visit: impl FnMut(&[T]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let len = items.len();
        match self {
            Self::Lex => lex::visit_all(items, visit),
            Self::Recursive => recursive::visit_all(items, 0, &mut visit),
            Self::Backtrack => Backtrack::at(&Vec::from_iter(0..len)).visit_rest(items, visit),
            Self::Insertion => {
                items.reverse();
                Insertion::first(len).visit_rest(items, visit)
            }
            Self::Heap => heap::visit_all(items, visit),
            Self::Plain => Plain::new(len).visit_rest(items, visit),
        }
    }
}

impl FromStr for Order {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let known = Self::all().find(|order| order.name().eq_ignore_ascii_case(name.trim()));
        known.ok_or_else(|| Error::UnknownOrder(name.to_owned()))
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
