//! The classic way to enumerate 9x9 grids, band by band. Boxes count from 1 in reading order.
//!
//! 1. Fix box 1 as 123/456/789. Relabelling accounts for a factor of 9!.
//! 2. Choose the digits of each row of box 2, which decides those of box 3: a [`Pattern`].
//! 3. Put each of those six sets in order: a [`TopBand`].
//! 4. Do the same for the columns of boxes 4 and 7: a [`LeftStack`].
//! 5. Search for boxes 5, 6, 8 and 9, which complete the [`Frame`].
//!
//! ```
//! use sudoku_grid::Limits;
//! use sudoku_latin::bands::{Frame, LeftStack, Pattern, TopBand};
//!
//! assert_eq!((Pattern::first_rows().len(), Pattern::all().len()), (20, 56));
//! assert_eq!(TopBand::count(), 2_612_736);
//!
//! let frame = Frame::new(&TopBand::new(0)?, &LeftStack::new(0)?);
//! assert!(frame.puzzle().givens().to_string().starts_with("123456789456789123789123456"));
//! assert_eq!(frame.completions(&Limits::none())?.len() as u64, frame.count(&Limits::none())?);
//! # Ok::<(), sudoku_latin::Error>(())
//! ```
//!
//! There are 2,612,736² frames, far too many to complete one by one.
//! [`grids::count`](crate::grids::count) takes a shorter way to the total.

use std::array;
use std::ops::ControlFlow;

use sudoku_grid::{Digit, DigitSet, Grid, Limits, Puzzle, Rules, Size, Stopped};
use sudoku_solver::{Count, Solver};

use crate::Error;
use crate::grids::ORDERS;

/// The ways to order the six sets of a pattern.
const ORDERINGS: usize = ORDERS.len().pow(6);

/// The digit of box 1 in a row and column.
fn first_box(row: usize, column: usize) -> Digit {
    Digit::from_index(3 * row + column)
}

fn first_box_row(row: usize) -> DigitSet {
    (0..3).map(|column| first_box(row, column)).collect()
}

/// The sets of three among some digits, in lexicographic order.
fn triples(digits: DigitSet) -> Vec<DigitSet> {
    let above = |digit: Digit| digits.iter().filter(move |&other| other > digit);
    let pairs = digits.iter().flat_map(|low| above(low).map(move |mid| (low, mid)));
    let triples = pairs.flat_map(|(low, mid)| above(mid).map(move |high| [low, mid, high]));
    triples.map(DigitSet::from_iter).collect()
}

/// Which digits each row of boxes 2 and 3 holds, in no order yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    second_box: [DigitSet; 3],
}

impl Pattern {
    /// The 20 sets that the first row of box 2 can hold, in lexicographic order.
    pub fn first_rows() -> Vec<DigitSet> {
        triples(Size::NINE.digits() - first_box_row(0))
    }

    /// The 56 patterns, in lexicographic order. Two of the first rows leave one way to go on, and
    /// the other eighteen leave three.
    pub fn all() -> Vec<Self> {
        let mut patterns = Vec::new();
        for first in Self::first_rows() {
            let rest = Size::NINE.digits() - first;
            for second in triples(rest - first_box_row(1)) {
                let third = rest - second;
                if (third & first_box_row(2)).is_empty() {
                    patterns.push(Self { second_box: [first, second, third] });
                }
            }
        }
        patterns
    }

    /// The digits in the three rows of box 2, and then of box 3.
    pub fn rows(&self) -> [[DigitSet; 3]; 2] {
        let left_over = |row| Size::NINE.digits() - first_box_row(row) - self.second_box[row];
        [self.second_box, array::from_fn(left_over)]
    }

    /// The transposed pattern: the digits in the three columns of box 4, and then of box 7.
    pub fn columns(&self) -> [[DigitSet; 3]; 2] {
        // Transposing would spoil box 1, and this relabelling restores it.
        let mirrored = |digit: Digit| first_box(digit.index() % 3, digit.index() / 3);
        self.rows().map(|sets| sets.map(|set| set.iter().map(mirrored).collect()))
    }
}

/// Two boxes beside or below box 1, as three lines of three digits each.
type BoxPair = [[[Digit; 3]; 3]; 2];

/// The pair of boxes with this number: the pattern times 6⁶, plus a base-6 digit for the order of
/// each set.
fn box_pair(
    what: &'static str,
    index: usize,
    sets_of: fn(&Pattern) -> [[DigitSet; 3]; 2],
) -> Result<BoxPair, Error> {
    let Some(sets) = Pattern::all().get(index / ORDERINGS).map(sets_of) else {
        let (index, count) = (index as u128, TopBand::count() as u128);
        return Err(Error::IndexOutOfRange { what, index, count });
    };
    let mut unit = ORDERINGS;
    Ok(sets.map(|lines| {
        lines.map(|set| {
            unit /= ORDERS.len();
            let digits: Vec<Digit> = set.iter().collect();
            ORDERS[index / unit % ORDERS.len()].map(|place| digits[place])
        })
    }))
}

/// Boxes 2 and 3 of a grid whose box 1 is 123/456/789.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TopBand(BoxPair);

impl TopBand {
    /// The number of top bands: 56 × 6⁶.
    pub fn count() -> usize {
        Pattern::all().len() * ORDERINGS
    }

    /// The band with this number: its pattern's place times 6⁶, plus six digits in base 6. Those
    /// are the lexicographic ranks of the orders of the [rows](Pattern::rows), the first foremost.
    pub fn new(index: usize) -> Result<Self, Error> {
        box_pair("top band", index, Pattern::rows).map(Self)
    }
}

/// Boxes 4 and 7 of a grid whose box 1 is 123/456/789.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LeftStack(BoxPair);

impl LeftStack {
    /// The number of left stacks, which is that of top bands.
    pub fn count() -> usize {
        TopBand::count()
    }

    /// The stack with this number, read as for a [`TopBand`] but with the pattern's
    /// [columns](Pattern::columns).
    pub fn new(index: usize) -> Result<Self, Error> {
        box_pair("left stack", index, Pattern::columns).map(Self)
    }
}

/// A top band and a left stack. Any two fit together, as they share only box 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Frame(Puzzle);

impl Frame {
    /// Joins the two.
    pub fn new(TopBand(top): &TopBand, LeftStack(left): &LeftStack) -> Self {
        let givens = Grid::from_fn(Size::NINE, |cell| match (cell.row(), cell.column()) {
            (row @ 0..3, column @ 0..3) => Some(first_box(row, column)),
            (row @ 0..3, column) => Some(top[column / 3 - 1][row][column % 3]),
            (row, column @ 0..3) => Some(left[row / 3 - 1][column][row % 3]),
            _ => None,
        });
        Self(Puzzle::new(Rules::classic(), givens).expect("the frame is 9x9"))
    }

    /// The frame as a puzzle of 45 givens.
    pub fn puzzle(&self) -> &Puzzle {
        &self.0
    }

    /// The number of grids that complete the frame.
    pub fn count(&self, limits: &Limits) -> Result<u64, Stopped> {
        match Solver::new().limits(limits.clone()).count(&self.0, None) {
            Count::Exact(count) => Ok(count),
            _ => Err(Stopped),
        }
    }

    /// The grids that complete the frame, in lexicographic order. There are some thousands.
    pub fn completions(&self, limits: &Limits) -> Result<Vec<Grid>, Stopped> {
        let mut grids = Vec::new();
        let _: ControlFlow<()> =
            Solver::new().limits(limits.clone()).for_each_solution(&self.0, |grid| {
                grids.push(grid.clone());
                ControlFlow::Continue(())
            })?;
        sudoku_grid::sort::ascending(&mut grids);
        Ok(grids)
    }
}
