//! Primitives in a form that can be compared, whatever order their cells were listed in.

use std::collections::BTreeSet;
use std::hash::Hash;

use super::constraint::Clue;
use super::primitives::{Automaton, Group, GroupDigits, MAX_SIDE, Mask, Pair, Primitives, Sum};
use crate::{Cell, Rules, Size, sort};

impl Rules {
    /// Unstable, for this project's jobs: a key that is the same for rules that differ only in how
    /// their constraints are listed, such as in the order of the cages or of a cage's cells.
    #[doc(hidden)]
    pub fn unordered_key(&self) -> impl Hash + Eq + use<> {
        let mut all = BTreeSet::new();
        for clue in self.clues() {
            let demands = demands(&clue, &Mapping::identity(self.size()));
            all.extend(demands.into_iter().map(|demand| (clue.constraint.kind().name(), demand)));
        }
        (self.size(), self.box_shape(), self.regions().cloned(), self.variants(), all)
    }
}

/// One primitive. Two that are equal demand the same, though two that differ may as well.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Demand {
    form: Form,
    cells: Vec<Cell>,
    numbers: Vec<i32>,
}

/// What the numbers of a [`Demand`] are.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Form {
    /// The digits of the cell.
    Mask,
    /// None: the cells just differ.
    Different,
    /// The sets of digits that the cells may hold.
    Sets,
    /// The weight of each cell, the total, and the digit that counts as 1, as 2, and so on.
    Sum,
    /// For each digit of the first cell, those of the second.
    Pair,
    /// For each state whether it accepts, how many moves it has, and their digits and targets.
    Automaton,
}

/// What a constraint demands, said of the cells and digits that the mapping leads to.
/// The list is sorted, and has no repeats.
pub(super) fn demands(clue: &Clue<'_>, mapping: &Mapping<'_>) -> Vec<Demand> {
    let mut primitives = Primitives::new(clue.size);
    clue.lower(&mut primitives);
    let Primitives { masks, groups, sums, pairs, automata, .. } = &primitives;
    let mut all = Vec::new();
    all.extend(masks.iter().map(|&(cell, digits)| mapping.mask(cell, digits)));
    all.extend(groups.iter().map(|group| mapping.group(group, clue.size)));
    all.extend(sums.iter().map(|sum| mapping.sum(sum)));
    all.extend(pairs.iter().map(|pair| mapping.pair(pair)));
    all.extend(automata.iter().map(|automaton| mapping.automaton(automaton)));
    sort::ascending(&mut all);
    all.dedup();
    all
}

/// Where each cell goes, and the index that each digit's index becomes.
pub(super) struct Mapping<'a> {
    pub(super) move_cell: &'a dyn Fn(Cell) -> Cell,
    pub(super) digits: &'a [usize],
}

impl Mapping<'_> {
    pub(super) fn identity(size: Size) -> Self {
        const SAME: [usize; MAX_SIDE] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
        Self { move_cell: &|cell| cell, digits: &SAME[..size.get()] }
    }

    fn cells(&self, cells: &[Cell]) -> Vec<Cell> {
        cells.iter().copied().map(self.move_cell).collect()
    }

    fn set(&self, digits: Mask) -> i32 {
        let moves = self.digits.iter().enumerate();
        moves.map(|(from, to)| i32::from(digits >> from & 1) << to).sum()
    }

    fn mask(&self, cell: Cell, digits: Mask) -> Demand {
        Demand { form: Form::Mask, cells: self.cells(&[cell]), numbers: vec![self.set(digits)] }
    }

    fn group(&self, Group { cells, digits }: &Group, size: Size) -> Demand {
        let mut cells = self.cells(cells);
        crate::sort::ascending(&mut cells);
        if *digits == GroupDigits::Any {
            return Demand { form: Form::Different, cells, numbers: Vec::new() };
        }
        let sets = digits.sets(size, cells.len());
        let mut numbers: Vec<i32> = sets.into_iter().map(|set| self.set(set)).collect();
        crate::sort::ascending(&mut numbers);
        Demand { form: Form::Sets, cells, numbers }
    }

    fn sum(&self, Sum { terms, total }: &Sum) -> Demand {
        let mut cells: Vec<Cell> = terms.iter().map(|&(cell, _)| (self.move_cell)(cell)).collect();
        crate::sort::ascending(&mut cells);
        let mut numbers = vec![0; cells.len()];
        for &(cell, weight) in terms {
            numbers[cells.partition_point(|&other| other < (self.move_cell)(cell))] = weight;
        }
        numbers.push(*total);
        numbers.extend(self.digits.iter().map(|&index| index as i32));
        Demand { form: Form::Sum, cells, numbers }
    }

    fn pair(&self, Pair { cells, allowed }: &Pair) -> Demand {
        let (mut cells, mut numbers) = (self.cells(cells), vec![0; self.digits.len()]);
        for (&index, &seconds) in self.digits.iter().zip(allowed) {
            numbers[index] = self.set(seconds);
        }
        if cells[0] > cells[1] {
            cells.reverse();
            numbers = transposed(&numbers);
        }
        Demand { form: Form::Pair, cells, numbers }
    }

    fn automaton(&self, Automaton { cells, states }: &Automaton) -> Demand {
        let mut numbers = Vec::new();
        for state in states {
            numbers.extend([state.accepts.into(), state.moves.len() as i32]);
            for &(digits, target) in &state.moves {
                numbers.extend([self.set(digits), target as i32]);
            }
        }
        Demand { form: Form::Automaton, cells: self.cells(cells), numbers }
    }
}

/// A square matrix of bits, with rows for columns.
fn transposed(rows: &[i32]) -> Vec<i32> {
    let column = |at| rows.iter().enumerate().map(|(index, row)| (row >> at & 1) << index).sum();
    (0..rows.len()).map(column).collect()
}
