//! A partial grid without a clash, which knows what each placement would evict.
//!
//! Its *needs* are numbered: first the cells in row order, then each house's digits.

use std::ops::Range;

use sudoku_grid::{Digit, DigitSet, Grid, Size};

use super::houses::Cells;
use crate::is_large;

// What a placement costs is the number of others that it evicts, up to two.
pub(super) const LOSS: u8 = 2;
pub(super) const FORBIDDEN: u8 = 3;

/// Counts as this many rivals, which is more than any cell can have.
const NOT_ALLOWED: u8 = 64;

/// The cost for each number of rivals.
const COSTS: [u8; 256] = {
    let (mut costs, mut rivals) = ([FORBIDDEN; 256], 0);
    while rivals < NOT_ALLOWED {
        costs[rivals as usize] = if rivals < LOSS { rivals } else { LOSS };
        rivals += 1;
    }
    costs
};

/// A byte for each of some cells in row order. All are added in one vector instruction.
type Run = [u8; RUN];
const RUN: usize = 16;
const RUNS_OF_9X9: usize = Size::NINE.cell_count().div_ceil(RUN);

/// Room for a cell's own, and those of a row, a column, a box, two diagonals and a window.
const MOST_NEEDS: usize = 8;

/// A cell in the low two bytes, and the index of a digit above them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Placement(u32);

impl Placement {
    const NONE: Self = Self(u32::MAX);

    pub(super) fn new(cell: usize, digit: usize) -> Self {
        Self((digit << 16 | cell) as u32)
    }

    fn cell(self) -> usize {
        usize::from(self.0 as u16)
    }

    fn digit(self) -> usize {
        self.0 as usize >> 16
    }
}

pub(super) struct Partial {
    size: Size,
    seats: Vec<Seat>,
    /// For each cell in turn, the runs with its peers: their places, and a 1 for each peer.
    peers: Vec<(usize, Run)>,
    /// For each digit and then each cell, the number of the cell's peers that hold the digit.
    /// Lastly, a 1 for each cell that is filled.
    rivals: Vec<Run>,
    /// The runs of each digit.
    runs: usize,
    /// The placement that meets each need.
    holders: Vec<Placement>,
    open: OpenNeeds,
    /// Has one more rival, as a walk would mostly undo itself if it came straight back.
    last_evicted: Option<Placement>,
}

/// How a cell is tied to the others.
#[derive(Clone, Default)]
struct Seat {
    /// What its digit 1 would meet.
    needs: [u16; MOST_NEEDS],
    need_count: usize,
    peers: Range<usize>,
}

impl Seat {
    fn add_need(&mut self, need: usize) {
        self.needs[self.need_count] = need as u16;
        self.need_count += 1;
    }

    #[inline]
    fn needs(&self, digit: usize) -> impl Iterator<Item = usize> + use<> {
        let mut needs = self.needs.map(|first| first + digit as u16);
        needs[0] = self.needs[0];
        (0..self.need_count).map(move |at| usize::from(needs[at % MOST_NEEDS]))
    }
}

impl Partial {
    pub(super) fn new(size: Size, houses: &[Cells], allowed: &[DigitSet]) -> Self {
        let (side, cells) = (size.get(), size.cell_count());
        let (mut seats, runs) = (vec![Seat::default(); cells], cells.div_ceil(RUN));
        seats.iter_mut().enumerate().for_each(|(cell, seat)| seat.add_need(cell));
        let mut is_due: Vec<bool> = allowed.iter().map(|digits| !digits.is_empty()).collect();
        for members in houses {
            members.iter().for_each(|&cell| seats[cell].add_need(is_due.len()));
            let is_whole = members.iter().all(|&cell| is_due[cell]);
            is_due.resize(is_due.len() + side, is_whole);
        }
        let (mut peers, mut row) =
            (Vec::with_capacity(cells * runs.min(side)), vec![[0; RUN]; runs]);
        for (cell, seat) in seats.iter_mut().enumerate() {
            row.fill([0; RUN]);
            let others = seat.needs(0).skip(1).flat_map(|need| &houses[(need - cells) / side]);
            others.for_each(|&other| row.as_flattened_mut()[other] = u8::from(other != cell));
            // In a small grid, lists of one length are worth their empty runs.
            let is_kept = |(_, run): &(usize, Run)| !is_large(size) || *run != [0; RUN];
            seat.peers.start = peers.len();
            peers.extend(row.iter().copied().enumerate().filter(is_kept));
            seat.peers.end = peers.len();
        }
        let mut rivals = vec![[0; RUN]; (side + 1) * runs];
        for (digit, runs) in size.digits().iter().zip(rivals.chunks_mut(runs)) {
            for (rivals, allowed) in runs.as_flattened_mut().iter_mut().zip(allowed) {
                *rivals = NOT_ALLOWED * u8::from(!allowed.contains(digit));
            }
        }
        let (holders, open) = (vec![Placement::NONE; is_due.len()], OpenNeeds::new(is_due));
        Self { size, seats, peers, rivals, runs, holders, open, last_evicted: None }
    }

    pub(super) fn need_count(&self) -> usize {
        self.holders.len()
    }

    /// The needs that must be met, and are not. Seeded fills depend on their order.
    #[inline]
    pub(super) fn open_needs(&self) -> &[u16] {
        &self.open.list[..self.open.len]
    }

    pub(super) fn finished(&self) -> Option<Grid> {
        let mut holders = self.holders.iter();
        let digit_at = |_| {
            let holder = holders.next().filter(|&&holder| holder != Placement::NONE)?;
            Some(Digit::from_index(holder.digit()))
        };
        self.open_needs().is_empty().then(|| Grid::from_fn(self.size, digit_at))
    }

    /// What a digit would cost in each of these cells.
    #[inline]
    pub(super) fn costs_of_digit(&self, digit: usize, cells: &[usize]) -> impl Iterator<Item = u8> {
        let [rivals, filled] = [digit, self.size.get()].map(|row| self.row(row));
        cells.iter().map(|&cell| COSTS[usize::from(rivals[cell] + filled[cell])])
    }

    /// What each digit would cost in a blank cell.
    #[inline]
    pub(super) fn costs_in_cell(&self, cell: usize) -> impl Iterator<Item = u8> {
        let (rivals, stride) = (&self.rivals.as_flattened()[cell..], self.runs * RUN);
        (0..self.size.get()).map(move |digit| COSTS[usize::from(rivals[digit * stride])])
    }

    fn row(&self, row: usize) -> &[u8] {
        self.rivals[row * self.runs..][..self.runs].as_flattened()
    }

    fn count_mut(&mut self, row: usize, cell: usize) -> &mut u8 {
        &mut self.rivals.as_flattened_mut()[row * self.runs * RUN + cell]
    }

    #[inline]
    pub(super) fn place(&mut self, placement: Placement) {
        let mut last_evicted = self.last_evicted;
        for need in self.seats[placement.cell()].needs(placement.digit()) {
            let evicted = self.holders[need];
            if evicted != Placement::NONE {
                last_evicted = Some(evicted);
                self.count_rival(evicted, u8::wrapping_sub);
                for reopened in self.seats[evicted.cell()].needs(evicted.digit()) {
                    self.holders[reopened] = Placement::NONE;
                    self.open.insert(reopened);
                }
            }
            self.holders[need] = placement;
            self.open.remove(need);
        }
        self.count_rival(placement, u8::wrapping_add);
        if let Some(earlier) = std::mem::replace(&mut self.last_evicted, last_evicted) {
            *self.count_mut(earlier.digit(), earlier.cell()) -= 1;
        }
        if let Some(latest) = last_evicted {
            *self.count_mut(latest.digit(), latest.cell()) += 1;
        }
    }

    #[inline]
    fn count_rival(&mut self, placement: Placement, change: impl Fn(u8, u8) -> u8) {
        let rivals = &mut self.rivals[placement.digit() * self.runs..];
        let peers = &self.peers[self.seats[placement.cell()].peers.clone()];
        let changed = |run: Run, ones: &Run| std::array::from_fn(|at| change(run[at], ones[at]));
        // The usual size gets a copy without a loop.
        if let (Some(rivals), Some(peers), RUNS_OF_9X9) =
            (rivals.first_chunk_mut::<RUNS_OF_9X9>(), peers.as_array::<RUNS_OF_9X9>(), self.runs)
        {
            rivals.iter_mut().zip(peers).for_each(|(run, (_, ones))| *run = changed(*run, ones));
        } else {
            peers.iter().for_each(|(at, ones)| rivals[*at] = changed(rivals[*at], ones));
        }
        let filled = self.count_mut(self.size.get(), placement.cell());
        *filled = change(*filled, 1);
    }
}

struct OpenNeeds {
    is_due: Vec<bool>,
    /// Its first `len` needs.
    list: Vec<u16>,
    len: usize,
    /// Where each need stands in the list.
    places: Vec<u16>,
}

impl OpenNeeds {
    fn new(is_due: Vec<bool>) -> Self {
        let count = is_due.len();
        let mut open = Self { places: vec![0; count], list: vec![0; count], len: 0, is_due };
        (0..count).for_each(|need| open.insert(need));
        open
    }

    #[inline]
    fn insert(&mut self, need: usize) {
        if self.is_due[need] {
            (self.places[need], self.list[self.len]) = (self.len as u16, need as u16);
            self.len += 1;
        }
    }

    /// The last one takes its place.
    #[inline]
    fn remove(&mut self, need: usize) {
        if self.is_due[need] {
            self.len -= 1;
            let (place, last) = (self.places[need], self.list[self.len]);
            (self.list[usize::from(place)], self.places[usize::from(last)]) = (last, place);
        }
    }
}
