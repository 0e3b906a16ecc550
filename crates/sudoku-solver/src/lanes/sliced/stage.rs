//! Where puzzles become vectors of bits, and solutions come back.
//!
//! To move one lane's 324 bits would take longer than to solve an easy puzzle. So the values of all
//! lanes are transposed at once, in place:
//!
//! ```text
//!   by lane    a run of eight words holds 32 cells of one lane, four bits each
//!      |       tile::transposed
//!   by word    a vector holds the same four cells of every sixteenth lane
//!      |       transposed_bits
//!   by cell    a vector holds one bit of one cell of every lane
//! ```

use bytemuck::must_cast;
use wide::{u8x16, u16x8};

use super::bits::{WORD_BITS, boxed, none};
use super::guesses::{CellNumber, Guess};
use super::number::Number;
use crate::lanes::batch::{CELLS, Solution, Start};
use crate::vector::{PuzzleLanes, RUN, Run, TILE, tile};

const TILES: usize = CELLS.div_ceil(2 * RUN);

/// One lane's values. Byte `i` of a tile holds its cells `i` and `16 + i`.
pub(super) type Packed = [[i16; TILE]; TILES];

pub(super) type Value<V> = Number<V, 4>;

/// A digit goes in as its index, and a blank as this.
const BLANK: u8 = 9;

/// After the cells come the [number](CellNumber) of the cell that excludes a digit, in two halves,
/// and that digit.
const EXCLUDED: [usize; 3] = [CELLS, CELLS + 1, CELLS + 2];

#[inline(always)]
pub(super) fn pack(puzzle: &Start<'_>) -> Packed {
    let mut rest = [puzzle.cells[CELLS - 1].wrapping_sub(puzzle.one).min(BLANK), 0, 0, BLANK];
    let mut blanked = CELLS as u8;
    if let Some((cell, digit)) = puzzle.excluded {
        let (row, column) = (cell as u8 / 9, cell as u8 % 9);
        let last = if cell == CELLS - 1 { BLANK } else { rest[0] };
        rest = [last, column % 3 + row % 3 * 4, column / 3 + row / 3 * 4, digit.index() as u8];
        blanked = cell as u8;
    }
    let values = |at: usize| -> u16x8 {
        let Some(&run): Option<&Run> = puzzle.cells.as_chunks().0.get(at) else {
            return must_cast([u32::from_ne_bytes(rest), 0, 0, 0]);
        };
        let cells = u8x16::from(std::array::from_fn::<_, RUN, _>(|cell| (at * RUN + cell) as u8));
        let values =
            (u8x16::from(run) - u8x16::splat(puzzle.one)) | cells.simd_eq(u8x16::splat(blanked));
        must_cast(values.min(u8x16::splat(BLANK)))
    };
    three!(at => must_cast::<_, [i16; TILE]>(values(2 * at) | values(2 * at + 1) << 4_u32).map(i16::from_le))
}

#[inline(always)]
pub(super) fn unpack(packed: &Packed) -> Solution {
    let mut values = [packed[TILES - 1][0] as u8 >> 4; CELLS];
    for (at, values) in values.as_chunks_mut().0.iter_mut().enumerate() {
        let words = u16x8::from(packed[at / 2].map(|word| word.to_le() as u16));
        *values = must_cast::<_, Run>((words >> (at as u32 % 2 * 4)) & u16x8::splat(0x0f0f));
    }
    values
}

/// The values of every lane: by tile, by the lane's bit in its word, and by vector.
pub(super) struct Stage<V>(Box<[[[V; TILE]; WORD_BITS]; TILES]>);

/// The tile, the first bit and the word of a cell.
#[inline(always)]
fn place(cell: usize) -> [usize; 3] {
    [cell / (2 * RUN), cell % 2 * 8 + cell / RUN % 2 * 4, cell % RUN / 2]
}

impl<V: PuzzleLanes> Stage<V> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self(boxed([[none(); TILE]; WORD_BITS]))
    }

    #[inline(always)]
    pub(super) fn lane(&self, lane: usize) -> Packed {
        three!(at => *tile::run(&self.0[at][lane % WORD_BITS], lane / WORD_BITS))
    }

    #[inline(always)]
    pub(super) fn set_lane(&mut self, lane: usize, packed: Packed) {
        let _ = three!(at => *tile::run_mut(&mut self.0[at][lane % WORD_BITS], lane / WORD_BITS) = packed[at]);
    }

    #[inline(always)]
    pub(super) fn cell(&self, cell: usize) -> Value<V> {
        let [tile, bit, word] = place(cell);
        let bits = &self.0[tile][bit..][..4];
        Number([bits[0][word], bits[1][word], bits[2][word], bits[3][word]])
    }

    /// The cell and the digit that each lane excludes, if it has a digit.
    #[inline(always)]
    pub(super) fn excluded(&self) -> Guess<V> {
        let [Number([a, b, c, d]), Number([e, f, g, h]), digit] =
            three!(at => self.cell(EXCLUDED[at]));
        let cell: CellNumber<V> = Number([a, b, c, d, e, f, g, h]);
        let mut digits = [none(); 9];
        for (index, lanes) in digits.iter_mut().enumerate() {
            *lanes = digit.is(index);
        }
        Guess { cell, digits }
    }

    #[inline(always)]
    pub(super) fn set_cell(&mut self, cell: usize, value: Value<V>) {
        let [tile, bit, word] = place(cell);
        for (words, lanes) in self.0[tile][bit..][..4].iter_mut().zip(value.0) {
            words[word] = lanes;
        }
    }

    /// Makes what was set by lane ready to be read by cell.
    #[inline(always)]
    pub(super) fn turn_to_cells(&mut self) {
        for tiles in &mut *self.0 {
            transpose_words(tiles);
            transpose_bits(tiles);
        }
    }

    /// And the reverse.
    #[inline(always)]
    pub(super) fn turn_to_lanes(&mut self) {
        for tiles in &mut *self.0 {
            transpose_bits(tiles);
            transpose_words(tiles);
        }
    }
}

#[inline(always)]
fn transpose_words<V: PuzzleLanes>(tiles: &mut [[V; TILE]; WORD_BITS]) {
    for tile in tiles {
        *tile = tile::transposed(*tile);
    }
}

/// In each word, exchanges bit `i` of tile `j` with bit `j` of tile `i`.
#[inline(always)]
fn transpose_bits<V: PuzzleLanes>(tiles: &mut [[V; TILE]; WORD_BITS]) {
    for at in 0..TILE {
        let mut rows = [none::<V>(); WORD_BITS];
        for (row, tile) in rows.iter_mut().zip(&*tiles) {
            *row = tile[at];
        }
        let rows = swap_blocks::<V, 4>(swap_blocks::<V, 8>(rows, 0x00ff), 0x0f0f);
        let rows = swap_blocks::<V, 1>(swap_blocks::<V, 2>(rows, 0x3333), 0x5555);
        for (row, tile) in rows.iter().zip(&mut *tiles) {
            tile[at] = *row;
        }
    }
}

/// Of each four square blocks of bits with this side, swaps the two that are off the diagonal. The
/// mask has the bits of the lower blocks.
#[inline(always)]
fn swap_blocks<V: PuzzleLanes, const SIDE: usize>(
    mut rows: [V; WORD_BITS],
    lower: i16,
) -> [V; WORD_BITS] {
    for pair in 0..WORD_BITS / 2 {
        let at = pair / SIDE * 2 * SIDE + pair % SIDE;
        let (first, second, lower) = (rows[at], rows[at + SIDE], V::splat(lower));
        rows[at] = first.in_bits_else(lower, second * V::splat(1 << SIDE));
        rows[at + SIDE] = first.shifted_right(SIDE as u16).in_bits_else(lower, second);
    }
    rows
}
