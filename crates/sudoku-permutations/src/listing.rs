use std::iter::FusedIterator;

use crate::methods::Method;
use crate::methods::backtrack::Backtrack;
use crate::methods::heap::Heap;
use crate::methods::insertion::Insertion;
use crate::methods::lex::Lex;
use crate::methods::plain::Plain;
use crate::methods::recursive::Recursive;
use crate::{Error, Natural, Order, Permutation};

/// A listing of permutations, made one at a time.
///
/// As an [`Iterator`] it clones each into a `Vec`. [`next_slice`](Self::next_slice) lends it
/// instead, which allocates nothing and needs no `Clone`.
///
/// ```
/// use sudoku_permutations::{Natural, Order, Permutations};
///
/// let index = Natural::from(13_u8);
/// let mut listing = Permutations::starting_at(Order::Insertion, "abcd".chars(), &index)?;
/// assert_eq!(listing.next(), Some(vec!['c', 'a', 'd', 'b']));
/// assert_eq!(listing.next_slice(), Some(&['b', 'c', 'd', 'a'][..]));
/// # Ok::<(), sudoku_permutations::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Permutations<T> {
    items: Vec<T>,
    /// How many of the items each permutation shows.
    length: usize,
    method: AnyMethod,
    stage: Stage,
}

#[derive(Clone, Debug)]
enum AnyMethod {
    Lex(Lex),
    Partial(Lex),
    Recursive(Recursive),
    Backtrack(Backtrack),
    Insertion(Insertion),
    Heap(Heap),
    Plain(Plain),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    Fresh,
    Running,
    Finished,
}

impl<T> Permutations<T> {
    /// All permutations of the items, in this order.
    pub fn new(order: Order, items: impl IntoIterator<Item = T>) -> Self {
        let mut items = Vec::from_iter(items);
        let len = items.len();
        let origins: Vec<usize> = (0..len).collect();
        let method = match order {
            Order::Lex => AnyMethod::Lex(Lex::new(origins)),
            Order::Recursive => AnyMethod::Recursive(Recursive::new(len)),
            Order::Backtrack => AnyMethod::Backtrack(Backtrack::at(&origins)),
            Order::Insertion => {
                items.reverse();
                AnyMethod::Insertion(Insertion::first(len))
            }
            Order::Heap => AnyMethod::Heap(Heap::new(len)),
            Order::Plain => AnyMethod::Plain(Plain::new(len)),
        };
        Self { items, length: len, method, stage: Stage::Fresh }
    }

    /// The same listing from number `index` on, without going through those before it.
    /// [`Order::Heap`] and [`Order::Plain`] are not numbered.
    pub fn starting_at(
        order: Order,
        items: impl IntoIterator<Item = T>,
        index: &Natural,
    ) -> Result<Self, Error> {
        let mut items = Vec::from_iter(items);
        let first = Permutation::unrank(order, items.len(), index)?;
        first.apply(&mut items);
        let origins = first.as_slice();
        let method = match order {
            Order::Lex => AnyMethod::Lex(Lex::new(origins.to_vec())),
            Order::Recursive => AnyMethod::Recursive(Recursive::at(origins)),
            Order::Backtrack => AnyMethod::Backtrack(Backtrack::at(origins)),
            Order::Insertion => AnyMethod::Insertion(Insertion::at(origins)),
            Order::Heap | Order::Plain => return Err(Error::Unnumbered(order)),
        };
        Ok(Self { length: items.len(), items, method, stage: Stage::Fresh })
    }

    /// The k-permutations: every sequence of `length` of the items, in lexicographic order. There
    /// is none if the items are too few.
    pub fn partial(items: impl IntoIterator<Item = T>, length: usize) -> Self {
        Self::new(Order::Lex, items).shortened(length)
    }

    /// Each arrangement of a multiset once, in lexicographic order. Items rank by where the first
    /// of their equals stands, so `baba` begins with `bbaa`.
    pub fn distinct(items: impl IntoIterator<Item = T>) -> Self
    where
        T: PartialEq,
    {
        let items = Vec::from_iter(items);
        let first_equal = |at: usize| items[..at].iter().take_while(|&i| *i != items[at]).count();
        let keys: Vec<usize> = (0..items.len()).map(first_equal).collect();
        let mut keyed: Vec<(usize, T)> = keys.into_iter().zip(items).collect();
        keyed.sort_by_key(|&(key, _)| key);
        let (keys, items): (Vec<usize>, Vec<T>) = keyed.into_iter().unzip();
        let method = AnyMethod::Lex(Lex::new(keys));
        Self { length: items.len(), items, method, stage: Stage::Fresh }
    }

    /// Both [`distinct`](Self::distinct) and [`partial`](Self::partial): the words of this length
    /// that a rack of letters can spell.
    pub fn distinct_partial(items: impl IntoIterator<Item = T>, length: usize) -> Self
    where
        T: PartialEq,
    {
        Self::distinct(items).shortened(length)
    }

    fn shortened(mut self, length: usize) -> Self {
        if let AnyMethod::Lex(lex) = self.method {
            self.method = AnyMethod::Partial(lex);
        }
        if length > self.items.len() {
            self.stage = Stage::Finished;
        }
        Self { length, ..self }
    }

    /// Lends the next permutation.
    #[inline]
    pub fn next_slice(&mut self) -> Option<&[T]> {
        let has_next = match self.stage {
            Stage::Fresh => true,
            Stage::Running => self.advance(),
            Stage::Finished => false,
        };
        self.stage = if has_next { Stage::Running } else { Stage::Finished };
        has_next.then(|| &self.items[..self.length])
    }

    /// The two fastest orders are too quick to pay for a call and a jump table.
    #[inline]
    fn advance(&mut self) -> bool {
        match &mut self.method {
            AnyMethod::Lex(lex) => lex.advance(&mut self.items),
            AnyMethod::Heap(heap) => heap.advance(&mut self.items),
            _ => self.advance_any(),
        }
    }

    #[inline(never)]
    fn advance_any(&mut self) -> bool {
        let items = &mut self.items[..];
        match &mut self.method {
            AnyMethod::Lex(lex) => lex.advance(items),
            AnyMethod::Partial(lex) => {
                lex.skip_tail(items, self.length);
                lex.advance(items)
            }
            AnyMethod::Recursive(recursive) => recursive.advance(items),
            AnyMethod::Backtrack(backtrack) => backtrack.advance(items),
            AnyMethod::Insertion(insertion) => insertion.advance(items),
            AnyMethod::Heap(heap) => heap.advance(items),
            AnyMethod::Plain(plain) => plain.advance(items),
        }
    }
}

impl<T: Clone> Iterator for Permutations<T> {
    type Item = Vec<T>;

    #[inline]
    fn next(&mut self) -> Option<Vec<T>> {
        self.next_slice().map(<[T]>::to_vec)
    }

    fn nth(&mut self, skipped: usize) -> Option<Vec<T>> {
        for _ in 0..skipped {
            self.next_slice()?;
        }
        self.next()
    }

    fn count(mut self) -> usize {
        std::iter::from_fn(|| self.next_slice().map(|_| ())).count()
    }
}

impl<T: Clone> FusedIterator for Permutations<T> {}
