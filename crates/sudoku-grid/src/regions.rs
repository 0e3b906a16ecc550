use std::fmt;
use std::str::FromStr;

use crate::{Cell, Error, Size};

/// One symbol for each region of the largest grid.
const LABELS: &[u8; 64] = b"123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0@$";

/// A division of a grid into as many regions as it has digits, all of one size: the pieces of a
/// jigsaw. A region need not be connected.
///
/// It reads from and displays as one symbol for each cell, in row order. Regions are numbered in
/// the order of their first cells, so two layouts are equal whatever labels they were given.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Regions {
    size: Size,
    numbers: Box<[u8]>,
}

impl Regions {
    /// The layout with one label for each cell, in row order. Equal labels share a region.
    pub fn from_labels<T: PartialEq>(labels: &[T]) -> Result<Self, Error> {
        let size = Size::from_cell_count(labels.len())?;
        let (mut seen, mut counts) = (Vec::with_capacity(size.get()), [0; Size::MAX.get() + 1]);
        let number = |label| {
            let number = seen.iter().position(|&known| known == label).unwrap_or(seen.len());
            // With more labels than that, one of these has too few cells.
            if number == seen.len() && number < size.get() {
                seen.push(label);
            }
            counts[number] += 1;
            number as u8
        };
        let numbers: Box<[u8]> = labels.iter().map(number).collect();
        let Some(at) = numbers.iter().position(|&it| counts[usize::from(it)] != size.get()) else {
            return Ok(Self { size, numbers });
        };
        let found = counts[usize::from(numbers[at])];
        Err(Error::RegionSize { cell: size.cell_at(at), found, size })
    }

    /// The size of the grid.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The region that holds a cell, from 0.
    ///
    /// # Panics
    /// If the cell lies outside the grid.
    #[track_caller]
    pub fn region_of(&self, cell: Cell) -> usize {
        self.numbers[self.size.index_of(cell)].into()
    }
}

impl FromStr for Regions {
    type Err = Error;

    /// Any characters serve as labels. White space between them is ignored.
    fn from_str(text: &str) -> Result<Self, Error> {
        let mut labels = Vec::with_capacity(text.len());
        labels.extend(text.chars().filter(|label| !label.is_whitespace()));
        Self::from_labels(&labels)
    }
}

impl fmt::Display for Regions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let label = |&number: &u8| LABELS[usize::from(number)];
        f.pad(str::from_utf8(&Vec::from_iter(self.numbers.iter().map(label))).or(Err(fmt::Error))?)
    }
}
