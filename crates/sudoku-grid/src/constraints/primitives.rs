//! Unstable, for this project's engines: the five things that every constraint is made of.

use std::ops::RangeInclusive;

use crate::{Cell, Size};

/// The side of the largest grid that can have constraints.
pub const MAX_SIDE: usize = 16;

/// A set of digits, with bit 0 for the digit 1.
pub type Mask = u16;

/// What some constraints demand of a grid.
#[derive(Clone, Debug)]
pub struct Primitives {
    size: Size,
    /// Cells, and the digits that each may hold.
    pub masks: Vec<(Cell, Mask)>,
    /// Cells that hold different digits.
    pub groups: Vec<Group>,
    /// Linear equations.
    pub sums: Vec<Sum>,
    /// Relations of two cells.
    pub pairs: Vec<Pair>,
    /// Automata that must accept the digits along a line.
    pub automata: Vec<Automaton>,
}

/// Different cells that hold different digits.
#[derive(Clone, Debug)]
pub struct Group {
    /// The cells.
    pub cells: Vec<Cell>,
    /// Which sets of digits they may hold.
    pub digits: GroupDigits,
}

/// Which sets of digits a [`Group`] may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GroupDigits {
    /// Any.
    Any,
    /// Those with this total.
    Total(i32),
    /// Those without a gap.
    Run,
    /// Those in which no two digits are consecutive.
    Apart,
}

impl GroupDigits {
    /// The sets of `count` digits that are allowed in a grid of this size.
    pub fn sets(self, size: Size, count: usize) -> Vec<Mask> {
        let (side, count) = (size.get() as i32, count as i32);
        let all = (0..=size.digits().bits() as Mask).filter(|set| set.count_ones() as i32 == count);
        let mut sets = Vec::with_capacity(12);
        match self {
            Self::Any => sets.extend(all),
            Self::Total(total) => add_sets_with_total(&mut sets, 0, count, side, total),
            Self::Run => {
                sets.extend((0..=side - count).map(|low| (((1 << count) - 1) << low) as Mask))
            }
            Self::Apart => sets.extend(all.filter(|set| set & set >> 1 == 0)),
        }
        sets
    }
}

/// Adds `chosen` with each choice of `count` more digits up to `most` that make the total.
fn add_sets_with_total(sets: &mut Vec<Mask>, chosen: Mask, count: i32, most: i32, total: i32) {
    if !totals_of(count, most).contains(&total) {
        return;
    }
    match count {
        0 => sets.push(chosen),
        1 => sets.push(chosen | 1 << (total - 1)),
        // The highest digit is above the mean, and leaves room for the least that the others total.
        _ => {
            for digit in total / count + 1..=most.min(total - count * (count - 1) / 2) {
                let chosen = chosen | 1 << (digit - 1);
                add_sets_with_total(sets, chosen, count - 1, digit - 1, total - digit);
            }
        }
    }
}

/// The least and the greatest total of so many different digits up to `most`.
pub(super) fn totals_of(count: i32, most: i32) -> RangeInclusive<i32> {
    count * (count + 1) / 2..=count * (2 * most + 1 - count) / 2
}

/// The digits of some cells, each times its weight, make a total.
#[derive(Clone, Debug)]
pub struct Sum {
    /// Different cells, none with a weight of 0.
    pub terms: Vec<(Cell, i32)>,
    /// The total.
    pub total: i32,
}

/// The digits that two different cells may hold together.
#[derive(Clone, Debug)]
pub struct Pair {
    /// The cells.
    pub cells: [Cell; 2],
    /// For each digit of the first cell, those of the second.
    pub allowed: [Mask; MAX_SIDE],
}

/// An automaton that reads the digits of some cells, starting in state 0.
#[derive(Clone, Debug)]
pub struct Automaton {
    /// The cells, in order. One may come twice.
    pub cells: Vec<Cell>,
    /// The states.
    pub states: Vec<State>,
}

/// A state of an [`Automaton`].
#[derive(Clone, Debug, Default)]
pub struct State {
    /// Whether the line may end here.
    pub accepts: bool,
    /// Some digits, and the state that they lead to.
    pub moves: Vec<(Mask, usize)>,
}

impl Primitives {
    pub(crate) fn new(size: Size) -> Self {
        let (masks, groups, sums, pairs, automata) = Default::default();
        Self { size, masks, groups, sums, pairs, automata }
    }

    /// The groups and pairs of cells in which no digit can repeat.
    pub fn differing(&self) -> impl Iterator<Item = &[Cell]> {
        let never_equal =
            |pair: &&Pair| pair.allowed.iter().enumerate().all(|(at, it)| it >> at & 1 == 0);
        let pairs = self.pairs.iter().filter(never_equal).map(|pair| &pair.cells[..]);
        self.groups.iter().map(|group| &group.cells[..]).chain(pairs)
    }

    fn digits(&self) -> RangeInclusive<i32> {
        1..=self.size.get() as i32
    }

    fn mask_of(&self, is_allowed: impl Fn(i32) -> bool) -> Mask {
        self.digits().fold(0, |mask, digit| mask | Mask::from(is_allowed(digit)) << (digit - 1))
    }

    pub(super) fn restrict(&mut self, cell: Cell, is_allowed: impl Fn(i32) -> bool) {
        self.masks.push((cell, self.mask_of(is_allowed)));
    }

    pub(super) fn group(&mut self, cells: impl Into<Vec<Cell>>, digits: GroupDigits) {
        self.groups.push(Group { cells: cells.into(), digits });
    }

    /// A cell may come in several terms.
    pub(super) fn sum(&mut self, terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) {
        let mut weights: Vec<(Cell, i32)> = Vec::new();
        for (cell, weight) in terms {
            match weights.binary_search_by_key(&cell, |term| term.0) {
                Ok(at) => weights[at].1 += weight,
                Err(at) => weights.insert(at, (cell, weight)),
            }
        }
        weights.retain(|&(_, weight)| weight != 0);
        self.sums.push(Sum { terms: weights, total });
    }

    pub(super) fn equal_sums(&mut self, left: &[Cell], right: &[Cell]) {
        let left = left.iter().map(|&cell| (cell, 1));
        self.sum(left.chain(right.iter().map(|&cell| (cell, -1))), 0);
    }

    /// Relates each pair of cells, which may be one cell twice, in the same way.
    pub(super) fn relate(
        &mut self,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        is_allowed: impl Fn(i32, i32) -> bool,
    ) {
        self.relate_each(&mut pairs.into_iter(), &is_allowed);
    }

    /// One copy for all kinds, which keeps the web package small.
    fn relate_each(
        &mut self,
        pairs: &mut dyn Iterator<Item = [Cell; 2]>,
        is_allowed: &dyn Fn(i32, i32) -> bool,
    ) {
        let mut allowed = [0; MAX_SIDE];
        for (mask, first) in allowed.iter_mut().zip(self.digits()) {
            *mask = self.mask_of(|second| is_allowed(first, second));
        }
        for cells in pairs {
            if cells[0] == cells[1] {
                self.restrict(cells[0], |digit| is_allowed(digit, digit));
            } else {
                self.pairs.push(Pair { cells, allowed });
            }
        }
    }

    /// Adds the automaton of all states that `next` reaches from `start`.
    pub(super) fn automaton<S: Copy + Ord, Next: IntoIterator<Item = S>>(
        &mut self,
        cells: impl Into<Vec<Cell>>,
        start: S,
        next: impl Fn(S, i32) -> Next,
        accepts: impl Fn(S) -> bool,
    ) {
        // The states in the order of their numbers, and sorted with them.
        let (mut found, mut numbers) = (vec![start], vec![(start, 0)]);
        let mut states = Vec::new();
        while let Some(&state) = found.get(states.len()) {
            let mut moves: Vec<(Mask, usize)> = Vec::new();
            for digit in self.digits() {
                for target in next(state, digit) {
                    let at = numbers.partition_point(|&(state, _)| state < target);
                    if numbers.get(at).is_none_or(|&(state, _)| state != target) {
                        numbers.insert(at, (target, found.len()));
                        found.push(target);
                    }
                    let number = numbers[at].1;
                    match moves.iter_mut().find(|(_, to)| *to == number) {
                        Some((digits, _)) => *digits |= 1 << (digit - 1),
                        None => moves.push((1 << (digit - 1), number)),
                    }
                }
            }
            states.push(State { accepts: accepts(state), moves });
        }
        self.automata.push(Automaton { cells: cells.into(), states });
    }
}
