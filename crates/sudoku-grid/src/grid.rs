use crate::{Cell, Digit, Error, Size};

/// A square of cells, each blank or holding a digit. It has no rules, so it may break any.
///
/// It reads from and displays as one line in the [standard symbols](crate::Symbols::standard). Grids of
/// one size sort lexicographically, with a blank below 1.
///
/// ```
/// use sudoku_grid::{Cell, Digit, Grid};
///
/// let mut grid: Grid = "12..34..........".parse()?;
/// grid.set(Cell::new(3, 3), Digit::new(1));
/// assert_eq!(grid.to_string(), "12..34.........1");
/// # Ok::<(), sudoku_grid::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    size: Size,
    /// Row order; 0 is a blank, and no value exceeds the size.
    values: Box<[u8]>,
}

impl Grid {
    /// A grid of blanks.
    pub fn empty(size: Size) -> Self {
        Self { size, values: vec![0; size.cell_count()].into() }
    }

    /// The grid with these values in row order, 0 for a blank. Their number gives the size.
    pub fn from_values(values: &[u8]) -> Result<Self, Error> {
        let size = Size::from_cell_count(values.len())?;
        let fits = |value: u8| usize::from(value) <= size.get();
        // The maximum is found without branches; only a faulty grid pays to find the place.
        if !fits(values.iter().fold(0, |most, &value| value.max(most))) {
            let index = values.iter().take_while(|&&value| fits(value)).count();
            let value = values[index].into();
            return Err(Error::ValueTooLarge { cell: size.cell_at(index), value, size });
        }
        Ok(Self { size, values: values.into() })
    }

    /// Unstable, for this project's readers: as `from_values`, without a copy or a message.
    #[doc(hidden)]
    #[inline]
    pub fn of_size(size: Size, values: Box<[u8]>) -> Option<Self> {
        let most = values.iter().fold(0, |most, &value| value.max(most));
        let fits = values.len() == size.cell_count() && usize::from(most) <= size.get();
        fits.then_some(Self { size, values })
    }

    /// The grid with whatever `digit_at` gives for each cell, asked in row order.
    ///
    /// # Panics
    /// If a digit is too large for the size.
    pub fn from_fn(size: Size, mut digit_at: impl FnMut(Cell) -> Option<Digit>) -> Self {
        let mut grid = Self::empty(size);
        size.cells().for_each(|cell| grid.set(cell, digit_at(cell)));
        grid
    }

    /// The size.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The digit in a cell.
    ///
    /// # Panics
    /// If the cell lies outside the grid.
    #[inline]
    #[track_caller]
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.values[self.size.index_of(cell)])
    }

    /// Fills a cell, or blanks it.
    ///
    /// # Panics
    /// If the cell lies outside the grid, or the digit is too large for it.
    #[inline]
    #[track_caller]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        let value = digit.map_or(0, Digit::value);
        assert!(usize::from(value) <= self.size.get(), "a {} grid has no {value}", self.size);
        self.values[self.size.index_of(cell)] = value;
    }

    /// The values in row order, 0 for a blank.
    #[inline]
    pub fn values(&self) -> impl ExactSizeIterator<Item = u8> + Clone {
        self.values.iter().copied()
    }

    /// Unstable, for this project's engines: the stored values.
    #[doc(hidden)]
    #[inline]
    pub fn as_values(&self) -> &[u8] {
        &self.values
    }

    /// The filled cells and their digits, in row order.
    pub fn filled(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        let values = self.size.cells().zip(self.values());
        values.filter_map(|(cell, value)| Some((cell, Digit::new(value)?)))
    }

    /// The number of filled cells.
    pub fn filled_count(&self) -> usize {
        // A narrow sum takes few vector instructions.
        self.values().fold(0, |count, value| count + u16::from(value != 0)).into()
    }

    /// Whether no cell is blank.
    pub fn is_full(&self) -> bool {
        !self.values.contains(&0)
    }
}
