//! The state of all lanes, and how one lane is read, written and rewound.

use super::plane::{BoxAt, Plane, Tiles, Words};
use super::triads::{Square, Triads};
use super::word::{self, ALL_DIGITS, Digits, OPEN};
use crate::vector::PuzzleLanes;

pub(super) struct Board<V> {
    /// The words with which each lane's search began.
    start: Plane<V>,
    /// Those words, but for the cells that have been solved since.
    pub(super) words: Plane<V>,
    /// The candidates of each cell, as the sweeps of this step have narrowed them.
    pub(super) candidates: Plane<V>,
    /// The candidates of each box's triads, by band and stack.
    pub(super) triads: Square<Triads<V>>,
    /// The digits that are solved in each box, as of the last sweep.
    pub(super) solved: Square<V>,
    /// What each cell's part in dead ends adds to its [key](super::choice).
    pub(super) blame: Plane<V>,
    /// The open cells of each triad, as the last survey counted them.
    pub(super) open: Square<Triads<V>>,
    /// The lowest word that the next [`rewind`](Self::rewind) forgets.
    cut: V,

    /// Where puzzles are loaded, and whether `start` has yet to get some of them.
    start_by_lane: Tiles<V>,
    has_arrivals: bool,
    /// Where words are read, and whether they are those of this step.
    words_by_lane: Tiles<V>,
    has_turned_words: bool,
}

impl<V: PuzzleLanes> Board<V> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        let no_triads = Triads { rows: [V::splat(0); 3], columns: [V::splat(0); 3] };
        Self {
            start: Plane::zeroed(),
            words: Plane::zeroed(),
            candidates: Plane::zeroed(),
            triads: [[no_triads; 3]; 3],
            solved: [[V::splat(0); 3]; 3],
            blame: Plane::zeroed(),
            open: [[no_triads; 3]; 3],
            cut: V::splat(OPEN),
            start_by_lane: Tiles::zeroed(),
            has_arrivals: false,
            words_by_lane: Tiles::zeroed(),
            has_turned_words: false,
        }
    }

    /// Puts a puzzle in a lane, as of the next rewind.
    #[inline(always)]
    pub(super) fn load(&mut self, lane: usize, puzzle: &Words) {
        self.start_by_lane.write(lane, puzzle);
        self.has_arrivals = true;
        self.forget_from(lane, 0);
    }

    /// The words of a lane. Cells that were [placed](Self::place) in this step may be missing.
    #[inline(always)]
    pub(super) fn read(&mut self, lane: usize) -> Words {
        if !std::mem::replace(&mut self.has_turned_words, true) {
            self.words.turn_into(&mut self.words_by_lane);
        }
        self.words_by_lane.read(lane)
    }

    /// A lane as it was before its guess at this depth, as a puzzle of its own.
    #[inline(always)]
    pub(super) fn before_guess(&mut self, lane: usize, depth: u8) -> Words {
        let (mut words, start) = (self.read(lane), self.start_by_lane.read(lane));
        for (word, start) in words.iter_mut().zip(start) {
            let given = word::level(0) | *word & ALL_DIGITS;
            *word = if *word < word::level(depth) { given } else { start };
        }
        words
    }

    /// Solves a cell, as of the next rewind.
    #[inline(always)]
    pub(super) fn place(&mut self, lane: usize, cell: usize, digit: Digits, depth: u8) {
        *self.words.word(lane, cell) = word::level(depth) | digit;
    }

    /// Reopens the cells that were solved at this depth or deeper, as of the next rewind.
    #[inline(always)]
    pub(super) fn forget_from(&mut self, lane: usize, depth: u8) {
        self.cut.lanes_mut()[lane] = word::level(depth);
    }

    /// Carries out what was asked since the last rewind, in all lanes at once.
    ///
    /// A lane that forgets cells also forgets every elimination. The next sweep finds nearly all
    /// of them again, and that is far cheaper than saving and restoring 81 words lane by lane.
    #[inline(always)]
    pub(super) fn rewind(&mut self) {
        if std::mem::take(&mut self.has_arrivals) {
            self.start_by_lane.turn_into(&mut self.start);
        }
        self.has_turned_words = false;
        let cut = std::mem::replace(&mut self.cut, V::splat(OPEN));
        for_each_box!(at => self.rewind_box(at, cut));
    }

    #[inline(always)]
    fn rewind_box(&mut self, at: BoxAt, cut: V) {
        let (now, start, open) = (self.words.get(at), self.start.get(at), V::splat(OPEN));
        let words = square!(row, column => {
            let word = now[row][column];
            word.where_else(word.is_below(cut), start[row][column])
        });
        self.words.set(at, words);

        let solved = square!(row, column => {
            let word = words[row][column];
            word.only_where(word.is_below(open))
        });
        let forgotten = V::splat(ALL_DIGITS).only_where(cut.is_below(open));
        let (old, new) = (self.triads[at.band][at.stack], Triads::of(&words));
        let kept = Triads {
            rows: three!(row => (old.rows[row] | forgotten) & new.rows[row]),
            columns: three!(column => (old.columns[column] | forgotten) & new.columns[column]),
        };
        self.triads[at.band][at.stack] = kept.confined_by(Triads::of(&solved));
    }
}
