//! Digging: removing clues from a full grid, in a random order.

use sudoku_grid::{Cell, Digit, Grid, Puzzle, Rules, Size};
use sudoku_permutations::Random;
use sudoku_solver::QuickProofs;

use crate::Generated;
use crate::plan::{Method, Plan};
use crate::symmetry::Orbit;

/// Offers the orbits of clues one by one, in a random order that is drawn once.
pub(crate) struct Dig<'a> {
    pub(crate) made: Generated,
    pub(crate) clues: usize,
    least_clues: usize,
    orbits: &'a [Orbit],
    /// The orbits yet to be offered in this pass, last first; and those that it has kept. Small
    /// numbers keep a batch of digs in the CPU's cache.
    untried: Vec<u16>,
    kept: Vec<u16>,
    latest: u16,
    shortcut: Shortcut,
}

/// What settles some clues without a search.
enum Shortcut {
    /// A bit for each digit among each house's clues.
    NakedSingles(Vec<u64>),
    /// Each orbit is the one cell of its number.
    Proofs(Box<QuickProofs>),
}

impl<'a> Dig<'a> {
    pub(crate) fn new(plan: &'a Plan, rules: Rules, solution: Grid, random: &mut Random) -> Self {
        let mut untried = Vec::from_iter(0..plan.orbits.len() as u16);
        random.shuffle(&mut untried);
        let (size, houses) = (rules.size(), rules.houses().len());
        let puzzle = Puzzle::new(rules, solution.clone()).expect("the fill has the rules' size");
        let is_searched = matches!(plan.method, Method::Search) && plan.is_by_cell();
        let shortcut = match is_searched.then(|| QuickProofs::new(&puzzle, &solution)).flatten() {
            Some(proofs) => Shortcut::Proofs(proofs),
            None => Shortcut::NakedSingles(vec![size.digits().bits(); houses]),
        };
        Self {
            clues: size.cell_count(),
            least_clues: plan.least_clues,
            orbits: &plan.orbits,
            kept: Vec::with_capacity(untried.len()),
            untried,
            shortcut,
            ..Self::finished(puzzle, solution)
        }
    }

    /// A puzzle from which nothing is to be taken.
    pub(crate) fn finished(puzzle: Puzzle, solution: Grid) -> Self {
        let (clues, least_clues, orbits, untried, kept, latest) = Default::default();
        let (made, shortcut) = (Generated { puzzle, solution }, Shortcut::NakedSingles(Vec::new()));
        Self { made, clues, least_clues, orbits, untried, kept, latest, shortcut }
    }

    /// Takes out the next orbit, which stays out unless it is [put back](Self::put_back).
    #[inline]
    pub(crate) fn take_out(&mut self) -> Option<&'a [Cell]> {
        let (spare, orbits) = (self.clues - self.least_clues, self.orbits);
        let mut untried = std::iter::from_fn(|| self.untried.pop());
        self.latest = untried.find(|&orbit| orbits[usize::from(orbit)].len() <= spare)?;
        let orbit = &orbits[usize::from(self.latest)];
        self.toggle(orbit, false);
        self.clues -= orbit.len();
        Some(orbit)
    }

    /// Takes out orbits until one is neither plainly redundant nor plainly needed.
    pub(crate) fn take_out_until_unproven(&mut self) -> Option<&'a [Cell]> {
        let Shortcut::Proofs(proofs) = &mut self.shortcut else {
            loop {
                let orbit = self.take_out()?;
                if !orbit.iter().all(|&cell| self.is_naked_single(cell)) {
                    return Some(orbit);
                }
            }
        };
        while self.clues > self.least_clues {
            self.latest = self.untried.pop()?;
            let cell = usize::from(self.latest);
            let has_rival = proofs.has_rival(cell);
            if has_rival == Some(true) {
                self.kept.push(self.latest);
                continue;
            }
            proofs.toggle(cell);
            self.made.puzzle.set_given(Size::NINE.cell_at(cell), None);
            self.clues -= 1;
            if has_rival.is_none() {
                return Some(&self.orbits[cell]);
            }
        }
        None
    }

    /// Puts back the orbit that was last taken out.
    #[inline]
    pub(crate) fn put_back(&mut self) {
        let orbit = &self.orbits[usize::from(self.latest)];
        self.toggle(orbit, true);
        self.clues += orbit.len();
        self.kept.push(self.latest);
    }

    /// Offers the orbits that were put back once more, in the same order.
    pub(crate) fn start_over(&mut self) {
        self.untried.extend(self.kept.drain(..).rev());
    }

    /// The first cell of each orbit that is yet to be offered, in order.
    pub(crate) fn next_cells(&self) -> impl Iterator<Item = Cell> {
        self.untried.iter().rev().map(|&orbit| self.orbits[usize::from(orbit)][0])
    }

    /// The digit that a cell has in the solution.
    pub(crate) fn digit_of(&self, cell: Cell) -> Digit {
        self.made.solution.get(cell).expect("a solution has no blank")
    }

    #[inline(always)]
    fn toggle(&mut self, orbit: &[Cell], is_clue: bool) {
        for &cell in orbit {
            let (digit, puzzle) = (self.digit_of(cell), &mut self.made.puzzle);
            puzzle.set_given(cell, is_clue.then_some(digit));
            match &mut self.shortcut {
                Shortcut::Proofs(proofs) => proofs.toggle(puzzle.size().index_of(cell)),
                Shortcut::NakedSingles(held) => {
                    for &house in puzzle.rules().house_indices_of(cell) {
                        held[usize::from(house)] ^= 1 << digit.index();
                    }
                }
            }
        }
    }

    /// Whether a cell that is out still sees every other digit.
    fn is_naked_single(&self, cell: Cell) -> bool {
        let (rules, Shortcut::NakedSingles(held)) = (self.made.puzzle.rules(), &self.shortcut)
        else {
            return false;
        };
        let seen =
            rules.house_indices_of(cell).iter().fold(0, |all, &at| all | held[usize::from(at)]);
        seen | 1 << self.digit_of(cell).index() == rules.size().digits().bits()
    }
}
