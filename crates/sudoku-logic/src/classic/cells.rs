//! A set of the 81 cells, in one vector.

use std::array;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use wide::{u8x16, u32x4};

use crate::bits::Bits;
use crate::layout::CellId;

/// A band to a lane, and ten bits to a row. The tenth is spare, and catches the carry of a sum.
///
/// ```text
///  29        20 19        10 9          0
/// +------------+------------+------------+
/// | .987654321 | .987654321 | .987654321 |   lane 0: rows 3, 2 and 1, by column
/// +------------+------------+------------+
/// ```
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Cells(u32x4);

/// The same bits in each band.
const fn in_bands(bits: u32) -> u32x4 {
    u32x4::from_array([bits, bits, bits, 0])
}

/// The same bits in each row.
const fn in_rows(bits: u32) -> u32x4 {
    in_bands(bits | bits << 10 | bits << 20)
}

const TOP_ROWS: u32x4 = in_bands(0o777);
const FIRST_COLUMN: u32x4 = in_rows(1);
const TRIAD_STARTS: u32x4 = in_rows(0o111);
const SPARE: u32x4 = in_rows(0o1000);

/// A way to cut the cells into thirds that lie a fixed number of bits apart.
#[derive(Clone, Copy)]
pub(super) struct Thirds {
    first: u32x4,
    stride: u32,
}

impl Thirds {
    pub(super) const COLUMNS_OF_A_STACK: Self = Self { first: TRIAD_STARTS, stride: 1 };
    pub(super) const STACKS: Self = Self { first: in_rows(0o7), stride: 3 };
    pub(super) const ROWS_OF_A_BAND: Self = Self { first: TOP_ROWS, stride: 10 };

    /// Exchanges third `i` of set `j` with third `j` of set `i`.
    #[inline(always)]
    pub(super) fn exchange(self, sets: [Cells; 3]) -> [Cells; 3] {
        let moved = |from: usize, to: usize| self.moved(sets[to].0, from, to);
        array::from_fn(|from| Cells(moved(from, 0) | moved(from, 1) | moved(from, 2)))
    }

    /// One third of the bits, in the place of another.
    #[inline(always)]
    fn moved(self, bits: u32x4, from: usize, to: usize) -> u32x4 {
        let [from, to] = [from, to].map(|third| third as u32 * self.stride);
        let third = bits & self.first << from;
        if to >= from { third << (to - from) } else { third >> (from - to) }
    }

    /// In each third, what the other two hold.
    #[inline(always)]
    fn others(self, bits: u32x4) -> u32x4 {
        let Self { first, stride } = self;
        let (second, third) = (first << stride, first << (2 * stride));
        bits >> stride & (first | second)
            | bits << stride & (second | third)
            | bits >> (2 * stride) & first
            | bits << (2 * stride) & third
    }

    /// The union of the thirds, in the place of the first.
    #[inline(always)]
    fn gather(self, bits: u32x4) -> u32x4 {
        (bits | bits >> self.stride | bits >> (2 * self.stride)) & self.first
    }

    /// The first third, in the place of each.
    #[inline(always)]
    fn spread(self, bits: u32x4) -> u32x4 {
        bits | bits << self.stride | bits << (2 * self.stride)
    }
}

const COLUMNS: Thirds = Thirds::COLUMNS_OF_A_STACK;
const STACKS: Thirds = Thirds::STACKS;
const ROWS: Thirds = Thirds::ROWS_OF_A_BAND;

/// In each band, what the other two hold.
#[inline(always)]
fn other_bands(bits: u32x4) -> u32x4 {
    bits.shuffle_consts::<1, 2, 0, 3>() | bits.shuffle_consts::<2, 0, 1, 3>()
}

impl Cells {
    pub(super) const NONE: Self = Self(u32x4::splat(0));
    pub(super) const ALL: Self = Self(in_rows(0o777));

    pub(super) fn only(cell: CellId) -> Self {
        Self::from_rows(|row| u32::from(row == cell / 9) << (cell % 9))
    }

    /// For each of the four bits of a value, the cells that have it set.
    pub(super) fn by_bit_of(values: &[u8]) -> [Self; 4] {
        let mut padded = [0; 88];
        padded[..81].copy_from_slice(values);
        let rows: [u8x16; 9] =
            array::from_fn(|row| u8x16::from_array(array::from_fn(|at| padded[9 * row + at])));
        array::from_fn(|bit| {
            Self::from_rows(|row| (rows[row] << (7 - bit as u32)).to_bitmask() & 0o777)
        })
    }

    #[inline(always)]
    fn from_rows(row: impl Fn(usize) -> u32) -> Self {
        let band = |top: usize| row(top) | row(top + 1) << 10 | row(top + 2) << 20;
        Self(u32x4::from_array([band(0), band(3), band(6), 0]))
    }

    /// The columns of the cells in a row.
    #[inline(always)]
    pub(super) fn row(&self, row: usize) -> Bits {
        Bits((self.0.as_array()[row / 3] >> (row % 3 * 10) & 0o777).into())
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// The cells in reading order.
    pub(super) fn iter(self) -> impl Iterator<Item = CellId> {
        let [top, middle, bottom, _] = self.0.to_array().map(u128::from);
        let mut bits = top | middle << 30 | bottom << 60;
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(bit - bit / 10)
        })
    }

    /// The whole of each row that has any of these.
    #[inline(always)]
    pub(super) fn rows(self) -> Self {
        let carries = (self.0 + Self::ALL.0) & SPARE;
        Self(carries - (carries >> 9))
    }

    /// The whole of each house that has any of these.
    #[inline(always)]
    pub(super) fn houses(self) -> Self {
        let triads = ROWS.gather(self.0);
        self.rows() | Self(ROWS.spread(triads | other_bands(triads) | COLUMNS.others(triads)))
    }

    /// All but the first of each row.
    #[inline(always)]
    pub(super) fn later_in_rows(self) -> Self {
        Self(self.0 & ((self.0 | SPARE) - FIRST_COLUMN))
    }

    /// The same in one step fewer, if no row is empty.
    #[inline(always)]
    pub(super) fn later_in_filled_rows(self) -> Self {
        Self(self.0 & (self.0 - FIRST_COLUMN))
    }

    /// Those that are alone in their row.
    #[inline(always)]
    pub(super) fn alone_in_rows(self) -> Self {
        self - self.later_in_rows().rows()
    }

    /// Those that are alone in their box.
    #[inline(always)]
    pub(super) fn alone_in_boxes(self) -> Self {
        self.alone_unless(|triads| COLUMNS.others(triads))
    }

    /// Those that are alone in any of their houses.
    #[inline(always)]
    pub(super) fn alone(self) -> Self {
        self.alone_in_rows() | self.alone_unless(|it| COLUMNS.others(it) & other_bands(it))
    }

    /// Whether there is exactly one in each row, and none sees another.
    pub(super) fn is_one_per_house(self) -> bool {
        let alone = self.alone_unless(|it| COLUMNS.others(it) | other_bands(it));
        (alone & self.alone_in_rows()).rows() == Self::ALL
    }

    /// Those that are alone in their upright triad, unless the other such triads rule it out.
    #[inline(always)]
    fn alone_unless(self, crowded: impl Fn(u32x4) -> u32x4) -> Self {
        let (top, middle, bottom) = (self.0, self.0 >> 10, self.0 >> 20);
        let twice = (top & middle | (top | middle) & bottom) & TOP_ROWS;
        self - Self(ROWS.spread(twice | crowded(ROWS.gather(self.0))))
    }

    /// If these are a digit's places, what pointing rules out along rows, and along columns.
    #[inline(always)]
    pub(super) fn pointed_at(self) -> [Self; 2] {
        let (flat, upright) = (COLUMNS.gather(self.0), ROWS.gather(self.0));
        [
            Self(COLUMNS.spread(STACKS.others(flat & !ROWS.others(flat)))),
            Self(ROWS.spread(other_bands(upright & !COLUMNS.others(upright)))),
        ]
    }

    /// If these are a digit's places, what claiming rules out.
    #[inline(always)]
    pub(super) fn claimed(self) -> Self {
        let (flat, upright) = (COLUMNS.gather(self.0), ROWS.gather(self.0));
        Self(COLUMNS.spread(ROWS.others(flat & !STACKS.others(flat))))
            | Self(ROWS.spread(COLUMNS.others(upright & !other_bands(upright))))
    }

    /// Exchanges each box with the row of its number.
    #[inline(always)]
    pub(super) fn boxes_as_rows(self) -> Self {
        self.exchange_rows_with(STACKS)
    }

    /// Exchanges each column with the row of its number.
    #[inline(always)]
    pub(super) fn columns_as_rows(self) -> Self {
        let bits = self.exchange_rows_with(COLUMNS).0;
        let stack = |stack| Self(STACKS.moved(bits, stack, 0));
        let bands = Self::exchange_bands(array::from_fn(stack));
        Self(bands[0].0 | bands[1].0 << 3 | bands[2].0 << 6)
    }

    /// Exchanges band `i` of set `j` with band `j` of set `i`.
    #[inline(always)]
    pub(super) fn exchange_bands([first, second, third]: [Self; 3]) -> [Self; 3] {
        let [first, second, third, _] =
            u32x4::transpose([first.0, second.0, third.0, Self::NONE.0]);
        [first, second, third].map(Self)
    }

    /// In each band, exchanges third `i` of row `j` with third `j` of row `i`.
    #[inline(always)]
    fn exchange_rows_with(self, thirds: Thirds) -> Self {
        let part =
            |row: u32, third: u32| (thirds.first & TOP_ROWS) << (10 * row + thirds.stride * third);
        let swap = |bits: u32x4, lower: u32x4, distance: u32| {
            let difference = (bits ^ bits >> distance) & lower;
            bits ^ difference ^ difference << distance
        };
        let step = 10 - thirds.stride;
        Self(swap(swap(self.0, part(0, 1) | part(1, 2), step), part(0, 2), 2 * step))
    }
}

/// The rows that were empty in any of some sets. Adding a set is quicker than finding its rows.
#[derive(Clone, Copy)]
pub(super) struct EmptyRows {
    carries: u32x4,
}

impl EmptyRows {
    pub(super) const NONE: Self = Self { carries: SPARE };

    #[inline(always)]
    pub(super) fn of(cells: Cells) -> Self {
        Self { carries: cells.0 + Cells::ALL.0 }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, other: Self) {
        self.carries &= other.carries;
    }

    #[inline(always)]
    pub(super) fn cells(self) -> Cells {
        let empty = SPARE & !self.carries;
        Cells(empty - (empty >> 9))
    }
}

impl BitOr for Cells {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Cells {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for Cells {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for Cells {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl FromIterator<Cells> for Cells {
    /// The union.
    #[inline(always)]
    fn from_iter<I: IntoIterator<Item = Cells>>(sets: I) -> Self {
        sets.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}
