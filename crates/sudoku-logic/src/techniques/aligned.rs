//! Aligned exclusion: try every way to fill two or three cells, and drop the ways that would leave
//! a common peer, an *excluder*, without a candidate.

use sudoku_grid::{Meter, Stopped};

use crate::Technique;
use crate::bits::Bits;
use crate::board::Board;
use crate::finding::{Finding, Reason};
use crate::layout::CellId;
use crate::lists::Lists;

pub(crate) struct Alignment {
    pub(crate) cells: Vec<CellId>,
    pub(crate) excluders: Vec<CellId>,
}

pub(crate) fn pair(board: &Board, meter: &Meter) -> Result<Option<Finding>, Stopped> {
    Excluders::new(board, 2).scan_pairs(meter, |_, cells, common| {
        exclude(board, Technique::AlignedPair, &cells, common)
    })
}

pub(crate) fn triple(board: &Board, meter: &Meter) -> Result<Option<Finding>, Stopped> {
    let layout = board.layout();
    let mut of_all = Vec::new();
    Excluders::new(board, 3).scan_pairs(meter, |excluders, [first, second], common| {
        let of_second = excluders.of[second].iter().filter(|&&cell| !layout.sees(first, cell));
        excluders.of[first].iter().chain(of_second).find_map(|&third| {
            if third == first || third == second || excluders.met_before(first, second, third) {
                return None;
            }
            of_all.clear();
            of_all.extend(common.iter().filter(|&&cell| layout.sees(third, cell)));
            exclude(board, Technique::AlignedTriple, &[first, second, third], &of_all)
        })
    })
}

/// For each undecided cell, its peers that have few enough candidates to be emptied.
struct Excluders<'a> {
    board: &'a Board,
    size: usize,
    of: Lists<CellId>,
}

impl<'a> Excluders<'a> {
    fn new(board: &'a Board, size: usize) -> Self {
        let mut of = Lists::new();
        let is_small = |digits: Bits| digits.has_several() & digits.has_at_most(size);
        for (cell, digits) in board.cells() {
            let peers = board.layout().peers(cell).take_while(|_| digits.has_several());
            of.push(peers.filter(|&peer| is_small(board.candidates(peer))));
        }
        Self { board, size, of }
    }

    /// Tries each pair of cells that has several excluders in common.
    fn scan_pairs(
        &self,
        meter: &Meter,
        mut attempt: impl FnMut(&Self, [CellId; 2], &[CellId]) -> Option<Finding>,
    ) -> Result<Option<Finding>, Stopped> {
        let layout = self.board.layout();
        let cells: Vec<CellId> =
            (0..layout.cell_count()).filter(|&cell| self.of[cell].len() >= 2).collect();
        let mut common = Vec::new();
        for (index, &second) in cells.iter().enumerate() {
            meter.spend(1 + index as u64 / 8)?;
            for &first in &cells[..index] {
                common.clear();
                common.extend(self.of[first].iter().filter(|&&cell| layout.sees(second, cell)));
                if common.len() >= 2
                    && let Some(finding) = attempt(self, [first, second], &common)
                {
                    return Ok(Some(finding));
                }
            }
        }
        Ok(None)
    }

    /// Whether the scan has already tried these three cells, from an earlier pair of them.
    fn met_before(&self, first: CellId, second: CellId, third: CellId) -> bool {
        let joins = |cell, pair: [CellId; 2]| {
            self.board.candidates(cell).has_at_most(self.size)
                && pair.iter().any(|&other| self.board.layout().sees(cell, other))
        };
        third < second && joins(second, [first, third])
            || third < first && joins(first, [third, second])
    }
}

fn exclude(
    board: &Board,
    technique: Technique,
    cells: &[CellId],
    excluders: &[CellId],
) -> Option<Finding> {
    let digits: Bits = cells.iter().map(|&cell| board.candidates(cell)).collect();
    let can_be_emptied = |cell: &CellId| board.candidates(*cell).is_within(digits);
    if excluders.len() < 2 || !excluders.iter().any(can_be_emptied) {
        return None;
    }
    let viable = viable_digits(board, cells, excluders);
    let doomed = |index: usize| board.candidates(cells[index]) - viable[index];
    if (0..cells.len()).all(|index| doomed(index).is_empty()) {
        return None;
    }
    let mut marks: Vec<_> =
        (0..cells.len()).flat_map(|index| board.marks([cells[index]], doomed(index))).collect();
    marks.sort_unstable();
    Finding::removing(technique, marks, || {
        let excluders = excluders.iter().copied().filter(can_be_emptied).collect();
        Reason::Alignment(Box::new(Alignment { cells: cells.to_vec(), excluders }))
    })
}

/// For each of two or three cells, the digits that it has in some way to fill them all.
fn viable_digits(board: &Board, cells: &[CellId], excluders: &[CellId]) -> [Bits; 3] {
    // What a digit in one cell denies to another.
    let denied = |from: usize, to: usize, digit: usize| {
        Bits::only_if(digit, board.layout().sees(cells[from], cells[to]))
    };
    // The last cell must leave each excluder a candidate that the others have not taken.
    let spare = |choices: Bits, taken: Bits| {
        excluders.iter().fold(choices, |choices, &excluder| {
            let left = board.candidates(excluder) - taken;
            let needed = if left.is_empty() { choices } else { left };
            if left.has_several() { choices } else { choices - needed }
        })
    };
    let mut viable = [Bits::EMPTY; 3];
    for first in board.candidates(cells[0]) {
        let mut seconds = board.candidates(cells[1]) - denied(0, 1, first);
        seconds = match cells.get(2) {
            None => spare(seconds, Bits::only(first)),
            Some(&last) => seconds.iter().fold(Bits::EMPTY, |kept, second| {
                let thirds = board.candidates(last) - denied(0, 2, first) - denied(1, 2, second);
                let thirds = spare(thirds, Bits::only(first) | Bits::only(second));
                viable[2] |= thirds;
                kept | Bits::only_if(second, !thirds.is_empty())
            }),
        };
        viable[1] |= seconds;
        viable[0] |= Bits::only_if(first, !seconds.is_empty());
    }
    viable
}
