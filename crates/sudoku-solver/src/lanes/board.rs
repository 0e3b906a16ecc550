//! The state of all lanes, and how one lane is read, written and rewound.

use super::batch::{CELLS, Solution};
use super::plane::{BoxAt, Plane, TILES};
use super::triads::{Square, Triads};
use super::word::{self, OPEN, Word, Words};
use crate::vector::{ALL_DIGITS, COUNT_UNIT, LaneSet, PuzzleLanes, RUN, TILE, tile};

/// The [excess](super::choice) of a solved cell. Without its sign, it outweighs any points.
pub(super) const SOLVED: i16 = -COUNT_UNIT;

pub(super) struct Board<V> {
    /// The words with which each lane's search began.
    start: Plane<V>,
    /// Those words, but for the cells that were solved before this step.
    pub(super) words: Plane<V>,
    /// The candidates of each cell, as the sweeps of this step have narrowed them.
    pub(super) candidates: Plane<V>,
    /// The candidates of each box's triads, by band and stack.
    pub(super) triads: Square<Triads<V>>,
    /// The digits that are solved in each box, as of the last sweep.
    pub(super) solved: Square<V>,

    /// What each cell's part in dead ends adds to its [key](super::choice), and how many each lane
    /// has met, up to a few.
    pub(super) bonus: Plane<V>,
    pub(super) dead_ends: V,
    /// Each cell's [excess](super::choice), as of the last survey.
    pub(super) excess: Plane<V>,
    /// The weight of each triad's cells, as of the last survey.
    pub(super) weights: Square<Triads<V>>,

    /// The level of the cells that this step solves.
    level: V,
    /// Where puzzles are loaded, and the lanes whose puzzles `start` has yet to get.
    start_by_lane: [[V; TILE]; TILES],
    arrivals: LaneSet,
    /// Where solutions are read: the fingerprints of two cells to a word, but for the last cell.
    solutions: [[V; TILE]; CELLS / RUN],
}

impl<V: PuzzleLanes> Board<V> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        let no_triads = Triads { rows: [V::splat(0); 3], columns: [V::splat(0); 3] };
        Self {
            start: Plane::filled(0),
            words: Plane::filled(0),
            candidates: Plane::filled(0),
            triads: [[no_triads; 3]; 3],
            solved: [[V::splat(0); 3]; 3],
            bonus: Plane::filled(0),
            dead_ends: V::splat(0),
            excess: Plane::filled(0),
            weights: [[no_triads; 3]; 3],
            level: V::splat(0),
            start_by_lane: [[V::splat(0); TILE]; _],
            arrivals: LaneSet::default(),
            solutions: [[V::splat(0); TILE]; _],
        }
    }

    /// Puts a puzzle in a lane, as of the next rewind.
    #[inline(always)]
    pub(super) fn load(&mut self, lane: usize, puzzle: &Words) {
        for (cells, &run) in self.start_by_lane.iter_mut().zip(puzzle) {
            *tile::run_mut(cells, lane) = run;
        }
        self.arrivals |= LaneSet::only(lane);
    }

    /// Changes a cell of the puzzle that was just loaded.
    #[inline(always)]
    pub(super) fn load_cell(&mut self, lane: usize, cell: usize, word: Word) {
        tile::run_mut(&mut self.start_by_lane[cell / TILE], lane)[cell % TILE] = word;
    }

    /// Makes the solutions of this step ready to be [read](Self::solution).
    #[inline(always)]
    pub(super) fn turn_solutions(&mut self) {
        for (turned, cells) in self.solutions.iter_mut().zip(self.candidates.0.as_chunks::<RUN>().0)
        {
            let mut pairs = [V::splat(0); TILE];
            for (pair, &[first, second]) in pairs.iter_mut().zip(cells.as_chunks().0) {
                *pair = word::fingerprints(first) | (word::fingerprints(second) * V::splat(256));
            }
            *turned = tile::transposed(pairs);
        }
    }

    #[inline(always)]
    pub(super) fn solution(&self, lane: usize) -> Solution {
        let mut values =
            [self.candidates.0[CELLS - 1].lanes()[lane].trailing_zeros() as u8 + 1; CELLS];
        for (values, pairs) in values.as_chunks_mut().0.iter_mut().zip(&self.solutions) {
            let fingerprints = bytemuck::must_cast(tile::run(pairs, lane).map(i16::to_le));
            *values = V::look_up(word::VALUES, fingerprints);
        }
        values
    }

    /// A lane as it was before its guess at this depth, as a puzzle of its own.
    #[inline(always)]
    pub(super) fn before_guess(&self, lane: usize, depth: u8) -> Words {
        let mut words: Words = [[0; TILE]; _];
        for ((run, cells), start) in
            words.iter_mut().zip(self.words.0.as_chunks::<TILE>().0).zip(&self.start_by_lane)
        {
            for ((word, cell), &start) in run.iter_mut().zip(cells).zip(tile::run(start, lane)) {
                let now = cell.lanes()[lane % V::LANES];
                *word = if now < word::level(depth) {
                    word::level(0) | now & ALL_DIGITS
                } else {
                    start
                };
            }
        }
        words
    }

    /// Reopens the cells above each lane's last kept word, and loads the arrivals. Lanes that reopen
    /// nothing get words for the cells that the last step solved. Cells that later steps solve get
    /// these levels.
    ///
    /// A lane that forgets cells also forgets every elimination. The next sweep finds nearly all
    /// of them again, and that is far cheaper than saving and restoring 81 words lane by lane.
    #[inline(always)]
    pub(super) fn rewind(&mut self, last_kept: V, next_level: V) {
        let arrivals = std::mem::take(&mut self.arrivals);
        if !arrivals.is_empty() {
            self.reset_bonuses(arrivals);
            for (cells, &runs) in self.start.0.as_chunks_mut().0.iter_mut().zip(&self.start_by_lane)
            {
                *cells = tile::transposed(runs);
            }
        }
        let last_kept = V::splat(word::level(0) - 1).where_else(arrivals.mask::<V>(), last_kept);
        let restored = V::splat(ALL_DIGITS).only_where(last_kept.is_below(V::splat(OPEN - 1)));
        for at in BoxAt::all() {
            // No cell's excess has a digit's bits, so a lane that forgets stamps none.
            let words = self.next_words(at, last_kept, V::splat(SOLVED) | restored);
            self.words.set(at, words);
            let triads = &mut self.triads[at.band][at.stack];
            *triads = next_triads(*triads, &words, restored);
        }
        self.level = next_level;
    }

    #[inline(always)]
    fn next_words(&self, at: BoxAt, last_kept: V, excess_to_stamp: V) -> Square<V> {
        let (words, start) = (self.words.get(at), self.start.get(at));
        let (candidates, excess) = (self.candidates.get(at), self.excess.get(at));
        square!(row, column => {
            let stamped = self.level + candidates[row][column];
            let new = stamped.where_else(excess[row][column].equals(excess_to_stamp), start[row][column]);
            new.where_else(last_kept.is_below(words[row][column]), words[row][column])
        })
    }
}

/// The triads of a box with these words, less what the old ones had lost and is not `restored`.
#[inline(always)]
fn next_triads<V: PuzzleLanes>(old: Triads<V>, words: &Square<V>, restored: V) -> Triads<V> {
    // The least word of an open cell has no digit.
    let solved = square!(row, column => words[row][column].min(V::splat(OPEN)));
    let kept = Triads {
        rows: three!(row => old.rows[row] | restored),
        columns: three!(column => old.columns[column] | restored),
    };
    kept.confined_by(Triads::of(&solved))
}
