//! Givens that break a constraint.

use std::fmt;

use super::constraint::{Clue, Constraint};
use super::primitives::{Automaton, Group, Mask, Pair, Primitives, Sum};
use crate::{Cell, Grid};

/// Givens that break a constraint, whatever the blanks hold.
///
/// ```
/// use sudoku_grid::{Puzzle, Rules, Size};
///
/// let rules = Rules::builder(Size::new(4)?).constraints(["cage:4:r1c1,r1c2".parse()?]).build()?;
/// let puzzle = Puzzle::new(rules, "2... .... .... ....".parse()?)?;
/// let violation = puzzle.violation().expect("the cage holds 1 and 3");
/// assert_eq!(violation.to_string(), "r1c1 breaks cage:4:r1c1,r1c2");
/// # Ok::<(), sudoku_grid::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Violation {
    constraint: Constraint,
    cells: Vec<Cell>,
}

impl Violation {
    /// Looks at each primitive alone, so what needs reasoning across them is left to the solver.
    pub(crate) fn find(clue: &Clue<'_>, givens: &Grid) -> Option<Self> {
        let mut primitives = Primitives::new(clue.size);
        clue.lower(&mut primitives);
        let mut cells = Givens(givens).first_broken(&primitives)?;
        crate::sort::ascending(&mut cells);
        cells.dedup();
        Some(Self { constraint: clue.constraint.clone(), cells })
    }

    /// The constraint.
    pub fn constraint(&self) -> &Constraint {
        &self.constraint
    }

    /// The givens that break it, in row order. There is at least one.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<String> = self.cells.iter().map(Cell::to_string).collect();
        match names.split_last() {
            Some((last, rest @ [_, ..])) => write!(f, "{} and {last} break ", rest.join(", "))?,
            _ => write!(f, "{} breaks ", names.concat())?,
        }
        f.write_str(&self.constraint.brief())
    }
}

struct Givens<'a>(&'a Grid);

impl Givens<'_> {
    /// The givens of the first primitive that has some, and cannot hold with them.
    fn first_broken(&self, primitives: &Primitives) -> Option<Vec<Cell>> {
        let Primitives { masks, groups, sums, pairs, automata, .. } = primitives;
        let masks = masks.iter().filter(|&&(cell, digits)| self.digits(cell) & digits == 0);
        let sums = sums.iter().filter(|sum| !self.allow_sum(sum));
        masks
            .map(|&(cell, _)| vec![cell])
            .chain(pairs.iter().filter(|it| !self.allow_pair(it)).map(|it| it.cells.to_vec()))
            .chain(groups.iter().filter_map(|group| self.at_fault_in(group)))
            .chain(sums.map(|sum| sum.terms.iter().map(|&(cell, _)| cell).collect()))
            .chain(automata.iter().filter(|it| !self.allow_path(it)).map(|it| it.cells.clone()))
            .map(|cells| Vec::from_iter(cells.into_iter().filter(|&it| self.0.get(it).is_some())))
            .find(|givens| !givens.is_empty())
    }

    /// A given's own digit, and every digit for a blank.
    fn digits(&self, cell: Cell) -> Mask {
        self.0.get(cell).map_or(self.0.size().digits(), Into::into).bits() as Mask
    }

    fn allow_pair(&self, Pair { cells: [first, second], allowed }: &Pair) -> bool {
        let mut choices = (0..allowed.len()).filter(|at| self.digits(*first) >> at & 1 == 1);
        choices.any(|at| allowed[at] & self.digits(*second) != 0)
    }

    /// Two equal givens, or else the whole group if no set of digits that it may hold has them all.
    fn at_fault_in(&self, Group { cells, digits }: &Group) -> Option<Vec<Cell>> {
        let mut given = 0;
        for &cell in cells.iter().filter(|&&cell| self.0.get(cell).is_some()) {
            if given & self.digits(cell) != 0 {
                let is_equal = |other: &&Cell| self.0.get(**other) == self.0.get(cell);
                return Some(cells.iter().filter(is_equal).copied().collect());
            }
            given |= self.digits(cell);
        }
        let sets = digits.sets(self.0.size(), cells.len());
        (!sets.iter().any(|set| set & given == given)).then(|| cells.clone())
    }

    fn allow_sum(&self, Sum { terms, total }: &Sum) -> bool {
        let (mut least, mut most) = (0, 0);
        for &(cell, weight) in terms {
            let digits = self.digits(cell);
            let ends = [digits.trailing_zeros(), digits.ilog2()].map(|at| weight * (at as i32 + 1));
            least += ends[0].min(ends[1]);
            most += ends[0].max(ends[1]);
        }
        (least..=most).contains(total)
    }

    fn allow_path(&self, Automaton { cells, states }: &Automaton) -> bool {
        let mut reached = vec![0];
        for &cell in cells {
            let moves = reached.iter().flat_map(|&state: &usize| &states[state].moves);
            let moves = moves.filter(|(digits, _)| digits & self.digits(cell) != 0);
            reached = moves.map(|&(_, to)| to).collect();
            crate::sort::ascending(&mut reached);
            reached.dedup();
        }
        reached.iter().any(|&state| states[state].accepts)
    }
}
