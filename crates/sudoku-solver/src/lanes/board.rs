//! The state of all lanes, and how one lane is read, written and rewound.

use std::ops::{Index, IndexMut};

use super::triads::{Square, Triads};
use super::word::{self, ALL_DIGITS, Digits, OPEN, Word};
use super::{CELLS, Solution, Start};
use crate::vector::Vector;

/// A box, by its band and its stack.
#[derive(Clone, Copy)]
pub(super) struct BoxAt {
    pub(super) band: usize,
    pub(super) stack: usize,
}

impl BoxAt {
    pub(super) const ALL: [Self; 9] = {
        let mut boxes = [Self { band: 0, stack: 0 }; 9];
        let mut index = 0;
        while index < 9 {
            boxes[index] = Self { band: index / 3, stack: index % 3 };
            index += 1;
        }
        boxes
    };
}

/// A vector for each cell, in row order: by band, row, stack and column.
pub(super) struct Plane<V>(Square<Square<V>>);

impl<V: Vector> Plane<V> {
    #[inline(always)]
    fn zeroed() -> Self {
        Self([[[[V::splat(0); 3]; 3]; 3]; 3])
    }

    #[inline(always)]
    pub(super) fn get(&self, at: BoxAt) -> Square<V> {
        three!(row => self.0[at.band][row][at.stack])
    }

    #[inline(always)]
    pub(super) fn set(&mut self, at: BoxAt, cells: Square<V>) {
        let _ = three!(row => self.0[at.band][row][at.stack] = cells[row]);
    }

    #[inline(always)]
    fn cells(&self) -> &[V] {
        self.0.as_flattened().as_flattened().as_flattened()
    }

    #[inline(always)]
    fn cells_mut(&mut self) -> &mut [V] {
        self.0.as_flattened_mut().as_flattened_mut().as_flattened_mut()
    }
}

/// One lane of one cell.
impl<V: Vector> Index<(usize, usize)> for Plane<V> {
    type Output = i16;

    #[inline(always)]
    fn index(&self, (lane, cell): (usize, usize)) -> &i16 {
        &self.cells()[cell].lanes()[lane]
    }
}

impl<V: Vector> IndexMut<(usize, usize)> for Plane<V> {
    #[inline(always)]
    fn index_mut(&mut self, (lane, cell): (usize, usize)) -> &mut i16 {
        &mut self.cells_mut()[cell].lanes_mut()[lane]
    }
}

pub(super) struct Board<V> {
    /// The words with which each lane's search began.
    start: Plane<V>,
    /// Those words, but for the cells that have been solved since.
    pub(super) words: Plane<V>,
    /// The candidates of each cell. Until a sweep has masked them, they may carry a level.
    pub(super) candidates: Plane<V>,
    /// The candidates of each box's triads, by band and stack.
    pub(super) triads: Square<Triads<V>>,
    /// The lowest word that the next [`rewind`](Self::rewind) forgets.
    cut: V,
}

impl<V: Vector> Board<V> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        let zero = V::splat(0);
        Self {
            start: Plane::zeroed(),
            words: Plane::zeroed(),
            candidates: Plane::zeroed(),
            triads: [[Triads { rows: [zero; 3], columns: [zero; 3] }; 3]; 3],
            cut: V::splat(OPEN),
        }
    }

    /// Puts a puzzle in a lane, as of the next rewind.
    #[inline(always)]
    pub(super) fn load(&mut self, lane: usize, puzzle: Start<'_>) {
        match puzzle {
            Start::Text(text) => {
                for (cell, &byte) in text.iter().enumerate() {
                    self.start[(lane, cell)] = word::OF_BYTE[usize::from(byte)];
                }
            }
            Start::Words(words) => {
                for (cell, &word) in words.iter().enumerate() {
                    self.start[(lane, cell)] = word;
                }
            }
        }
        self.forget_from(lane, 0);
    }

    /// The words of a lane as they were before its guess at this depth, as a puzzle of their own.
    #[inline(always)]
    pub(super) fn before_guess(&self, lane: usize, depth: u8) -> [Word; CELLS] {
        let mut words = [0; CELLS];
        for (cell, word) in words.iter_mut().enumerate() {
            let (now, start) = (self.words[(lane, cell)], self.start[(lane, cell)]);
            let given = word::level(0) | now & ALL_DIGITS;
            *word = std::hint::select_unpredictable(now < word::level(depth), given, start);
        }
        words
    }

    /// Solves a cell, as of the next rewind.
    #[inline(always)]
    pub(super) fn place(&mut self, lane: usize, cell: usize, digit: Digits, depth: u8) {
        self.words[(lane, cell)] = word::level(depth) | digit;
    }

    /// Reopens the cells that were solved at this depth or deeper, as of the next rewind.
    #[inline(always)]
    pub(super) fn forget_from(&mut self, lane: usize, depth: u8) {
        self.cut.lanes_mut()[lane] = word::level(depth);
    }

    /// The values of a lane in which every cell is solved.
    #[inline(always)]
    pub(super) fn solution(&self, lane: usize) -> Solution {
        let mut values = [0; CELLS];
        for (cell, value) in values.iter_mut().enumerate() {
            *value = (self.candidates[(lane, cell)] as u16 as u32).trailing_zeros() as u8 + 1;
        }
        values
    }

    /// Carries out what was asked since the last rewind, in all lanes at once.
    ///
    /// A lane that forgets cells also forgets every elimination. The next sweep finds nearly all
    /// of them again, and that is far cheaper than saving and restoring 81 words lane by lane.
    #[inline(always)]
    pub(super) fn rewind(&mut self) {
        let (open, all_digits) = (V::splat(OPEN), V::splat(ALL_DIGITS));
        let cut = std::mem::replace(&mut self.cut, open);
        let forgotten = all_digits.only_where(cut.is_below(open));
        for at in BoxAt::ALL {
            let (now, start) = (self.words.get(at), self.start.get(at));
            let words = three!(row => three!(column => {
                now[row][column].where_else(now[row][column].is_below(cut), start[row][column])
            }));
            self.words.set(at, words);
            self.candidates.set(at, words);

            let solved = three!(row => three!(column => {
                words[row][column].only_where(words[row][column].is_below(open))
            }));
            let (old, new) = (self.triads[at.band][at.stack], Triads::of(&words));
            let kept = Triads {
                rows: three!(row => (old.rows[row] | forgotten) & new.rows[row]),
                columns: three!(column => (old.columns[column] | forgotten) & new.columns[column]),
            };
            self.triads[at.band][at.stack] = kept.confined_by(Triads::of(&solved));
        }
    }
}
