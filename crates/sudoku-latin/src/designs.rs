//! Orders in which to give conditions to the participants of an experiment: a row for each
//! participant, and a column for each period.
//!
//! ```
//! use sudoku_grid::Size;
//! use sudoku_latin::designs::{self, Design};
//!
//! let design = Design::williams(Size::new(4)?);
//! let cells: Vec<u8> = design.rows().flatten().map(|condition| condition.value()).collect();
//! assert_eq!(cells[..8], [1, 2, 4, 3, 2, 3, 1, 4]);
//! assert!(designs::check(4, &cells)?.is_balanced());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;

use sudoku_grid::{Digit, Size};
use sudoku_permutations::Random;

pub use check::{Balance, Fault, check};

/// A design in which each condition follows each other one equally often.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Design {
    size: Size,
    rows: Vec<Vec<Digit>>,
}

impl Design {
    /// The standard design of E. J. Williams for n conditions.
    ///
    /// Its first row is 1, 2, n, 3, n - 1 and so on, and each next row adds 1. An odd n also needs
    /// these rows backwards, which makes 2n.
    pub fn williams(size: Size) -> Self {
        let side = size.get();
        let first =
            |period: usize| if period % 2 == 1 { period.div_ceil(2) } else { side - period / 2 };
        let row = |shift| (0..side).map(move |at| Digit::from_index((first(at) + shift) % side));
        let mut rows: Vec<Vec<Digit>> = (0..side).map(|shift| row(shift).collect()).collect();
        if side % 2 == 1 {
            rows.extend((0..side).map(|shift| row(shift).rev().collect()));
        }
        Self { size, rows }
    }

    /// Shuffles the names of the conditions, and then the rows. Periods must keep their order, or
    /// the balance would be lost.
    #[must_use]
    pub fn randomised(mut self, random: &mut Random) -> Self {
        let mut names: Vec<Digit> = self.size.digits().iter().collect();
        random.shuffle(&mut names);
        self.rows.iter_mut().flatten().for_each(|condition| *condition = names[condition.index()]);
        random.shuffle(&mut self.rows);
        self
    }

    /// The number of conditions, and so of periods.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Each participant's conditions, period by period.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = impl Iterator<Item = Digit>> {
        self.rows.iter().map(|row| row.iter().copied())
    }
}
