//! What cannot be drawn.

use sudoku_grid::{ConstraintKind, Rules};

use super::Diagram;
use crate::Error;
use crate::text::check_printable;

/// Nobody could follow a longer list of moves on paper.
const MOST_MOVES: usize = 100;

impl Diagram {
    /// Unstable, for this project's jobs: must pass before the diagram is drawn.
    #[doc(hidden)]
    pub fn check(&self) -> Result<(), Error> {
        check_rules(self.puzzle.rules())?;
        let size = self.size();
        let marked = self.marks.keys().map(|(cell, _)| cell);
        let mut cells = self
            .tinted
            .keys()
            .chain(self.covered.keys())
            .chain(self.highlighted.keys())
            .chain(marked);
        if let Some(&cell) = cells.find(|&&cell| !size.contains(cell)) {
            return Err(Error::NoSuchCell(cell, size));
        }
        let mut digits = self.marks.keys().map(|&(_, digit)| digit);
        if let Some(digit) = digits.find(|&digit| !size.digits().contains(digit)) {
            return Err(Error::NoSuchDigit(digit, size));
        }
        if self.solution.as_ref().is_some_and(|grid| !self.puzzle.is_solved_by(grid)) {
            return Err(Error::WrongSolution);
        }
        self.symbols.check_fits(size)?;
        check_printable(&self.symbols.to_string())
    }
}

/// Refuses a rule that can be neither drawn nor stated.
fn check_rules(rules: &Rules) -> Result<(), Error> {
    let mut automata =
        rules.constraints().iter().filter(|it| it.kind() == ConstraintKind::AUTOMATON);
    match automata.find(|automaton| automaton.numbers().len() > 3 * MOST_MOVES) {
        Some(long) => Err(Error::LongAutomaton { constraint: long.brief(), most: MOST_MOVES }),
        None => Ok(()),
    }
}
