use sudoku_grid::Grid;

/// The side of the largest grid that has a canonical form.
pub(super) const MAX_SIDE: usize = 9;

/// The values of a row. The spare room lets any four bits index it without a check.
pub(super) type Row = [u8; 16];

/// A set of rows or columns: bit `i` stands for line `i`.
pub(super) type Lines = u16;

/// The lines in a set, from the lowest.
#[inline]
pub(super) fn each(mut lines: Lines) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (lines != 0).then(|| lines.trailing_zeros() as usize)?;
        lines &= lines - 1;
        Some(lowest)
    })
}

/// The band or stack, of this many lines, that holds a line.
#[inline]
pub(super) const fn block_of(line: usize, length: usize) -> Lines {
    ((1 << length) - 1) << (line - line % length)
}

/// A sum of these counts each digit in four bits, and all of them from bit 40 on.
const TALLIES: [u64; 16] = {
    let (mut tallies, mut value) = ([0; 16], 1);
    while value <= MAX_SIDE {
        tallies[value] = 1 << 40 | 1 << (4 * value);
        value += 1;
    }
    tallies
};

/// The bits of a sum of [`TALLIES`] that show a digit twice or more.
const REPEATS: u64 = 0xEE_EEEE_EEE0;

/// A grid as given, or transposed.
#[derive(Default)]
pub(super) struct View {
    pub(super) rows: [Row; MAX_SIDE],
    /// For each row, the earlier rows of its band that equal it. Equal rows are only ever taken in
    /// their order, as any other gives the same grid.
    pub(super) earlier_equal_rows: [Lines; MAX_SIDE],
    /// For each row, a number that is the higher the better it begins a grid: the more empty stacks
    /// it has, then the more with one clue, and so on. This holds only without repeats.
    pub(super) emptiness: [u16; MAX_SIDE],
    pub(super) has_repeats: bool,
}

impl View {
    /// Fills an empty view.
    #[inline]
    pub(super) fn read<const HEIGHT: usize, const WIDTH: usize>(
        &mut self,
        grid: &Grid,
        turned: bool,
    ) {
        let side = HEIGHT * WIDTH;
        let values = &grid.as_values()[..side * side];
        let (row_stride, column_stride) = if turned { (1, side) } else { (side, 1) };
        let mut tallies = [0; MAX_SIDE];
        for row in 0..side {
            for stack in 0..HEIGHT {
                let mut tally = 0;
                for column in stack * WIDTH..(stack + 1) * WIDTH {
                    let value = values[row * row_stride + column * column_stride];
                    self.rows[row][column] = value;
                    tally += TALLIES[usize::from(value % 16)];
                }
                tallies[row] += tally;
                self.emptiness[row] +=
                    [0o10000, 0o1000, 0o100, 0o10, 1, 0, 0, 0][(tally >> 40) as usize % 8];
            }
        }
        self.has_repeats = tallies.iter().fold(0, |any, tally| any | tally) & REPEATS != 0;
        for band in (0..HEIGHT * WIDTH).step_by(HEIGHT) {
            for row in band + 1..band + HEIGHT {
                for earlier in band..row {
                    if tallies[earlier] == tallies[row] && self.rows[earlier] == self.rows[row] {
                        self.earlier_equal_rows[row] |= 1 << earlier;
                    }
                }
            }
        }
    }

    /// In how many ways the equal rows can be ordered.
    pub(super) fn equal_row_orders(&self) -> u64 {
        self.earlier_equal_rows
            .iter()
            .filter(|&&equal_rows| equal_rows != 0)
            .map(|equal_rows| u64::from(equal_rows.count_ones()) + 1)
            .product()
    }
}
