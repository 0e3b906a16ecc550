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
#[doc(hidden)]
pub mod labels;
mod orthogonal;

use sudoku_grid::{Digit, Size};
use sudoku_permutations::Random;

pub use check::{Balance, Fault, check};
pub use orthogonal::{SetFault, check_orthogonal};

use crate::Error;

const MOST_PARTICIPANTS: usize = 100_000;
/// As numbers, so many still fit in a line that our readers take.
const MOST_CELLS: usize = 640_000;

/// A design in which each condition follows each other one equally often, as far as its number of
/// participants allows.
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

    /// The standard design's rows in turn, for up to 100,000 participants and 640,000 cells.
    ///
    /// It is balanced if that is a multiple of the [block size](Self::block_size). Otherwise the
    /// uses of any two conditions in a period differ by one at most. So do the times that one follows
    /// another for an even n; for an odd n they may differ by two.
    pub fn williams_for(size: Size, participants: usize) -> Result<Self, Error> {
        let most = MOST_PARTICIPANTS.min(MOST_CELLS / size.get());
        if !(1..=most).contains(&participants) {
            return Err(Error::Participants { participants, most });
        }
        let rows = Self::williams(size).rows.into_iter().cycle().take(participants).collect();
        Ok(Self { size, rows })
    }

    /// The fewest participants that balance it: n, or 2n for an odd n.
    pub fn block_size(&self) -> usize {
        self.size.get() * (1 + self.size.get() % 2)
    }

    /// Whether its participants make whole blocks, or there is only one condition.
    pub fn is_balanced(&self) -> bool {
        self.size.get() == 1 || self.rows.len().is_multiple_of(self.block_size())
    }

    /// Unstable, for this project's command and bindings: a warning, unless it is balanced.
    #[doc(hidden)]
    pub fn imbalance(&self) -> Option<String> {
        let (people, block, conditions) = (self.rows.len(), self.block_size(), self.size.get());
        let nearest = match people / block * block {
            _ if self.is_balanced() => return None,
            0 => block.to_string(),
            fewer => format!("{fewer} or {}", fewer + block),
        };
        Some(format!(
            "the design is not balanced: {conditions} conditions take {nearest} participants, not {people}"
        ))
    }

    /// Shuffles the names of the conditions, and then the rows of each block, so that a trial that
    /// ends after any block is balanced. Periods must keep their order, or the balance would be lost.
    #[must_use]
    pub fn randomised(mut self, random: &mut Random) -> Self {
        let mut names: Vec<Digit> = self.size.digits().iter().collect();
        random.shuffle(&mut names);
        self.rows.iter_mut().flatten().for_each(|condition| *condition = names[condition.index()]);
        let block_size = self.block_size();
        self.rows.chunks_mut(block_size).for_each(|block| random.shuffle(block));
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
