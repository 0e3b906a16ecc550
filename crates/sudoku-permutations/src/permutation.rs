use std::fmt;
use std::mem::replace;
use std::ops::Index;

use crate::methods::insertion::Insertion;
use crate::{Error, Natural, Order, Random, lex_rank, lex_unrank};

/// A rearrangement of the positions `0..len`, held as what it makes of the list `0, 1, 2, ...`.
///
/// So `p[i]` is where the item that ends at position `i` comes from. It displays as its cycles.
/// Permutations sort by their entries, lexicographically.
///
/// ```
/// use sudoku_permutations::Permutation;
///
/// let p = Permutation::new([2, 0, 1, 3])?;
/// let mut letters = ['a', 'b', 'c', 'd'];
/// p.apply(&mut letters);
/// assert_eq!(letters, ['c', 'a', 'b', 'd']);
/// assert_eq!(p.to_string(), "(0 2 1)");
/// assert!(p.is_even());
/// assert_eq!(p.compose(&p), p.inverse());
/// # Ok::<(), sudoku_permutations::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Permutation(Box<[usize]>);

impl Permutation {
    /// The permutation with these entries, which must be `0..len` in some order.
    pub fn new(origins: impl IntoIterator<Item = usize>) -> Result<Self, Error> {
        let origins: Box<[usize]> = origins.into_iter().collect();
        check_positions(origins.iter().copied(), origins.len())?;
        Ok(Self(origins))
    }

    /// The permutation that moves nothing.
    pub fn identity(len: usize) -> Self {
        Self((0..len).collect())
    }

    /// The permutation with these disjoint [cycles](Self::cycles). Other positions stay fixed.
    pub fn from_cycles(len: usize, cycles: &[impl AsRef<[usize]>]) -> Result<Self, Error> {
        check_positions(cycles.iter().flat_map(AsRef::as_ref).copied(), len)?;
        let mut permutation = Self::identity(len);
        for cycle in cycles.iter().map(AsRef::as_ref) {
            for (&position, &next) in cycle.iter().zip(cycle.iter().cycle().skip(1)) {
                permutation.0[position] = next;
            }
        }
        Ok(permutation)
    }

    /// An exactly uniform permutation: the identity, [shuffled](Random::shuffle).
    pub fn random(len: usize, random: &mut Random) -> Self {
        let mut permutation = Self::identity(len);
        random.shuffle(&mut permutation.0);
        permutation
    }

    /// The permutation that would sort these items, keeping equal ones in their order.
    pub fn sorting<T: Ord>(items: &[T]) -> Self {
        let mut permutation = Self::identity(items.len());
        permutation.0.sort_by_key(|&origin| &items[origin]);
        permutation
    }

    /// Number `index` of a listing, counted from 0. [`Order::Heap`] and [`Order::Plain`] are not
    /// numbered.
    pub fn unrank(order: Order, len: usize, index: &Natural) -> Result<Self, Error> {
        let mut permutation = Self::identity(len);
        match order {
            Order::Lex | Order::Recursive | Order::Backtrack => {
                lex_unrank(&mut permutation.0, index)?;
            }
            Order::Insertion => {
                Error::check_index(index, &Natural::factorial(len))?;
                Insertion::numbered(len, index).insert_all(&mut permutation.0);
            }
            Order::Heap | Order::Plain => return Err(Error::Unnumbered(order)),
        }
        Ok(permutation)
    }

    /// The index from which [`unrank`](Self::unrank) makes this permutation.
    pub fn rank(&self, order: Order) -> Result<Natural, Error> {
        match order {
            Order::Lex | Order::Recursive | Order::Backtrack => Ok(lex_rank(&self.0)),
            Order::Insertion => Ok(Insertion::at(&self.0).index()),
            Order::Heap | Order::Plain => Err(Error::Unnumbered(order)),
        }
    }

    /// The number of positions.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are no positions.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The entries.
    #[inline]
    pub fn as_slice(&self) -> &[usize] {
        &self.0
    }

    /// Rearranges the items, so that position `i` gets the one that was at `self[i]`.
    ///
    /// # Panics
    /// If the lengths differ.
    #[track_caller]
    pub fn apply<T>(&self, items: &mut [T]) {
        assert_eq!(self.len(), items.len(), "a permutation needs one item for each position");
        self.for_each_exchange(|position, origin| items.swap(position, origin));
    }

    /// The function `i -> self[other[i]]`. To apply it is to apply `self` and then `other`.
    ///
    /// # Panics
    /// If the lengths differ.
    #[must_use]
    #[track_caller]
    pub fn compose(&self, other: &Self) -> Self {
        assert_eq!(self.len(), other.len(), "only permutations of one length compose");
        Self(other.0.iter().map(|&origin| self[origin]).collect())
    }

    /// The permutation that undoes this one.
    #[must_use]
    pub fn inverse(&self) -> Self {
        let mut inverse = vec![0; self.len()];
        for (position, &origin) in self.0.iter().enumerate() {
            inverse[origin] = position;
        }
        Self(inverse.into())
    }

    /// The cycles `i, self[i], self[self[i]], ...`, fixed positions included. Each begins with its
    /// least position, and they come in the order of those.
    pub fn cycles(&self) -> impl Iterator<Item = Vec<usize>> + '_ {
        let mut seen = vec![false; self.len()];
        (0..self.len()).filter_map(move |start| {
            let orbit = std::iter::successors(Some(start), |&position| Some(self[position]));
            let cycle: Vec<_> = orbit.take_while(|&at| !replace(&mut seen[at], true)).collect();
            (!cycle.is_empty()).then_some(cycle)
        })
    }

    /// The parity: whether an even number of exchanges makes this permutation.
    pub fn is_even(&self) -> bool {
        let mut is_even = true;
        self.for_each_exchange(|_, _| is_even = !is_even);
        is_even
    }

    /// Breaks the permutation into the fewest exchanges, by following each cycle.
    fn for_each_exchange(&self, mut exchange: impl FnMut(usize, usize)) {
        let mut settled = vec![false; self.len()];
        for start in 0..self.len() {
            let mut position = start;
            while !replace(&mut settled[position], true) && self[position] != start {
                exchange(position, self[position]);
                position = self[position];
            }
        }
    }
}

fn check_positions(positions: impl Iterator<Item = usize>, len: usize) -> Result<(), Error> {
    let mut seen = vec![false; len];
    for position in positions {
        let seen = seen.get_mut(position).ok_or(Error::PositionOutOfRange { position, len })?;
        if replace(seen, true) {
            return Err(Error::RepeatedPosition(position));
        }
    }
    Ok(())
}

impl Index<usize> for Permutation {
    type Output = usize;

    #[inline]
    fn index(&self, position: usize) -> &usize {
        &self.0[position]
    }
}

impl fmt::Display for Permutation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spell =
            |cycle: Vec<usize>| Vec::from_iter(cycle.iter().map(usize::to_string)).join(" ");
        let cycles: Vec<String> =
            self.cycles().filter(|cycle| cycle.len() > 1).map(spell).collect();
        f.pad(&format!("({})", cycles.join(")(")))
    }
}
