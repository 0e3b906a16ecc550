//! Digging: removing clues from a full grid, in a random order.

use sudoku_grid::{Cell, Digit, Grid, Puzzle, Rules};
use sudoku_permutations::Random;

use crate::Generated;
use crate::generator::Plan;

/// Offers the orbits of clues one by one, in a random order that is drawn once.
pub(crate) struct Dig<'a> {
    pub(crate) made: Generated,
    pub(crate) clues: usize,
    least_clues: usize,
    /// The orbits yet to be offered in this pass, last first; and those that it has kept.
    untried: Vec<&'a [Cell]>,
    kept: Vec<&'a [Cell]>,
    /// A bit for each digit among each house's clues.
    held: Vec<u64>,
}

impl<'a> Dig<'a> {
    pub(crate) fn new(plan: &'a Plan, rules: Rules, solution: Grid, random: &mut Random) -> Self {
        let mut untried: Vec<&[Cell]> = plan.orbits.iter().map(Vec::as_slice).collect();
        random.shuffle(&mut untried);
        let (size, houses) = (rules.size(), rules.houses().len());
        let puzzle = Puzzle::new(rules, solution.clone()).expect("the fill has the rules' size");
        Self {
            made: Generated { puzzle, solution },
            clues: size.cell_count(),
            least_clues: plan.least_clues,
            kept: Vec::with_capacity(untried.len()),
            untried,
            held: vec![size.digits().bits(); houses],
        }
    }

    /// A puzzle from which nothing is to be taken.
    pub(crate) fn finished(puzzle: Puzzle, solution: Grid) -> Self {
        let (untried, kept, held) = Default::default();
        Self { made: Generated { puzzle, solution }, clues: 0, least_clues: 0, untried, kept, held }
    }

    /// Takes out the next orbit, which stays out unless it is [put back](Self::put_back).
    pub(crate) fn take_out(&mut self) -> Option<&'a [Cell]> {
        let spare = self.clues - self.least_clues;
        let orbit = std::iter::from_fn(|| self.untried.pop()).find(|orbit| orbit.len() <= spare)?;
        self.toggle(orbit);
        self.clues -= orbit.len();
        Some(orbit)
    }

    /// Takes out orbits until one is not plainly redundant, as it is if each of its cells still
    /// sees every other digit.
    pub(crate) fn take_out_until_unproven(&mut self) -> Option<&'a [Cell]> {
        loop {
            let orbit = self.take_out()?;
            if !orbit.iter().all(|&cell| self.is_naked_single(cell)) {
                return Some(orbit);
            }
        }
    }

    pub(crate) fn put_back(&mut self, orbit: &'a [Cell]) {
        self.toggle(orbit);
        self.clues += orbit.len();
        self.kept.push(orbit);
    }

    /// Offers the orbits that were put back once more, in the same order.
    pub(crate) fn start_over(&mut self) {
        self.untried.extend(self.kept.drain(..).rev());
    }

    /// The first cell of each orbit that is yet to be offered, in order.
    pub(crate) fn next_cells(&self) -> impl Iterator<Item = Cell> {
        self.untried.iter().rev().map(|orbit| orbit[0])
    }

    /// The digit that a cell has in the solution.
    pub(crate) fn digit_of(&self, cell: Cell) -> Digit {
        self.made.solution.get(cell).expect("a solution has no blank")
    }

    #[inline]
    fn toggle(&mut self, orbit: &[Cell]) {
        for &cell in orbit {
            let (digit, puzzle) = (self.digit_of(cell), &mut self.made.puzzle);
            let was_clue = puzzle.givens().get(cell).is_some();
            puzzle.set_given(cell, (!was_clue).then_some(digit));
            for &house in puzzle.rules().house_indices_of(cell) {
                self.held[usize::from(house)] ^= 1 << digit.index();
            }
        }
    }

    fn is_naked_single(&self, cell: Cell) -> bool {
        let rules = self.made.puzzle.rules();
        let seen = rules
            .house_indices_of(cell)
            .iter()
            .fold(0, |all, &at| all | self.held[usize::from(at)]);
        seen | 1 << self.digit_of(cell).index() == rules.size().digits().bits()
    }
}
