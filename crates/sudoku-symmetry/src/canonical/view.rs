use std::array;

use sudoku_grid::Grid;
use wide::u8x16;

/// The side of the largest grid that has a canonical form.
pub(super) const MAX_SIDE: usize = 9;

/// The values of a row. The spare room lets any four bits index it without a check.
pub(super) type Row = [u8; 16];

/// The rows of a grid, or its columns.
type Vectors = [u8x16; MAX_SIDE];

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

/// Four perfect shuffles transpose sixteen lines.
#[inline(always)]
fn transposed(&[a, b, c, d, e, f, g, h, i]: &Vectors) -> Vectors {
    let z = u8x16::splat(0);
    let padded = [a, b, c, d, e, f, g, h, i, z, z, z, z, z, z, z];
    let [a, b, c, d, e, f, g, h, i, ..] = shuffled(shuffled(shuffled(shuffled(padded))));
    [a, b, c, d, e, f, g, h, i]
}

#[inline(always)]
fn shuffled(lines: [u8x16; 16]) -> [u8x16; 16] {
    let mut shuffled = lines;
    for at in 0..8 {
        shuffled[2 * at] = lines[at].interleave_low(lines[at + 8]);
        shuffled[2 * at + 1] = lines[at].interleave_high(lines[at + 8]);
    }
    shuffled
}

/// In each lane, the digits that come twice. Any two lines are at most four steps round apart.
#[inline(always)]
fn repeats(lines: &Vectors) -> u8x16 {
    let (mut repeated, mut rotated) = (u8x16::splat(0), *lines);
    for _ in 0..MAX_SIDE / 2 {
        let [a, b, c, d, e, f, g, h, i] = rotated;
        rotated = [b, c, d, e, f, g, h, i, a];
        for (&line, other) in lines.iter().zip(rotated) {
            repeated |= line & line.simd_eq(other);
        }
    }
    repeated
}

/// A grid as given, or transposed.
pub(super) struct View {
    pub(super) rows: [Row; MAX_SIDE],
    /// For each row, the earlier rows of its band that equal it. Equal rows are only ever taken in
    /// their order, as any other gives the same grid.
    pub(super) earlier_equal_rows: [Lines; MAX_SIDE],
    /// For each row, a number that is the higher the better it begins a grid: the more empty stacks
    /// it has, then the more with one clue, and so on. This holds only without repeats.
    pub(super) emptiness: Row,
    pub(super) has_repeats: bool,
}

impl View {
    /// The grid as given, and transposed.
    #[inline]
    pub(super) fn both<const HEIGHT: usize, const WIDTH: usize>(grid: &Grid) -> [Self; 2] {
        let side = HEIGHT * WIDTH;
        let mut padded = [0; MAX_SIDE * MAX_SIDE + 16];
        padded[..side * side].copy_from_slice(grid.as_values());
        let rows: Vectors = array::from_fn(|row| {
            let inside = array::from_fn(|at| if row < side && at < side { u8::MAX } else { 0 });
            u8x16::from_array(array::from_fn(|at| padded[row * side + at]))
                & u8x16::from_array(inside)
        });
        let columns = transposed(&rows);
        [Self::new::<HEIGHT, WIDTH>(&rows, &columns), Self::new::<HEIGHT, WIDTH>(&columns, &rows)]
    }

    /// Each vector of columns has a lane for each row, so all rows are examined at once.
    #[inline(always)]
    fn new<const HEIGHT: usize, const WIDTH: usize>(rows: &Vectors, columns: &Vectors) -> Self {
        let (side, zero) = (HEIGHT * WIDTH, u8x16::splat(0));
        let (mut emptiness, mut earlier_equal_rows) = (zero, [0; MAX_SIDE]);
        for stack in columns[..side].chunks_exact(WIDTH) {
            let blanks = stack.iter().fold(zero, |count, column| count - column.simd_eq(zero));
            let mut weight = 1;
            for count in 1..WIDTH as u8 + 1 {
                emptiness += blanks.simd_eq(u8x16::splat(count)) & u8x16::splat(weight);
                weight *= HEIGHT as u8 + 1;
            }
        }
        for distance in 1..HEIGHT {
            for row in 0..side {
                if row % HEIGHT >= distance && rows[row] == rows[row - distance] {
                    earlier_equal_rows[row] |= 1 << (row - distance);
                }
            }
        }
        let (rows, emptiness) = (rows.map(u8x16::to_array), emptiness.to_array());
        Self { rows, earlier_equal_rows, emptiness, has_repeats: repeats(columns) != zero }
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
