//! Aligned exclusion: try every way to fill two or three cells, and drop the ways that would leave
//! a common peer, an *excluder*, without a candidate.

use std::hint::select_unpredictable;

use sudoku_grid::{Meter, Stopped};

use super::pincers::Pincers;
use crate::Technique::{self, AlignedPair, AlignedTriple};
use crate::bits::Bits;
use crate::board::Board;
use crate::finding::{Finding, Reason};
use crate::layout::{CellId, Layout, cells_of};
use crate::pattern::Alignment;

/// One cell of the pair loses a digit just if the other is the pivot of [`Pincers`] for it.
pub(crate) fn pair(board: &Board, meter: &Meter) -> Result<Option<Finding>, Stopped> {
    let layout = board.layout();
    meter.spend(layout.cell_count() as u64 / 2)?;
    let (mut pincers, mut targets) = (Pincers::new(board), Vec::new());
    // The scale scans by the later cell, and then by the earlier.
    let mut first: Option<(CellId, CellId)> = None;
    for (word, undecided) in board.cells_where(Bits::has_several).into_iter().enumerate() {
        for pivot in
            cells_of(word, undecided).filter(|&it| board.has_changed_around(it, AlignedPair))
        {
            for digit in pincers.digits(pivot) {
                pincers.find_targets(pivot, digit, &mut targets);
            }
            for target in targets.drain(..) {
                let mut common = pincers.around(pivot).filter(|&it| layout.sees(target, it));
                if board.candidates(target).has_several() && common.nth(1).is_some() {
                    let pair = (pivot.max(target), pivot.min(target));
                    first = Some(first.map_or(pair, |first| first.min(pair)));
                }
            }
        }
    }
    let Some((later, earlier)) = first else {
        board.mark_houses_exhausted(AlignedPair);
        return Ok(None);
    };
    let common = Vec::from_iter(pincers.around(earlier).filter(|&it| layout.sees(later, it)));
    Ok(exclude(board, AlignedPair, &[earlier, later], &common))
}

pub(crate) fn triple(board: &Board, meter: &Meter) -> Result<Option<Finding>, Stopped> {
    let layout = board.layout();
    let mut of_all = Vec::new();
    Excluders::new(board).scan_pairs(meter, |excluders, [first, second], common| {
        let mut attempt = |third| {
            keep_peers(layout, third, common, &mut of_all);
            exclude(board, AlignedTriple, &[first, second, third], &of_all)
        };
        let has_changed = excluders.has_changed([first, second], common);
        let mut found = Vec::new();
        for (word, &changed) in excluders.changed.iter().enumerate() {
            let thirds = excluders.thirds([first, second], common, word);
            for third in cells_of(word, if has_changed { thirds } else { thirds & changed }) {
                found.extend(attempt(third).map(|finding| (third, finding)));
            }
        }
        // The scale tries the peers of the first cell, and then those of the second.
        let scan_order =
            |third| layout.peers(first).chain(layout.peers(second)).position(|it| it == third);
        found.into_iter().min_by_key(|&(third, _)| scan_order(third)).map(|(_, finding)| finding)
    })
}

struct Excluders<'a> {
    board: &'a Board,
    /// The undecided cells with few enough candidates to be emptied, 64 cells to a word.
    small: Vec<Bits>,
    /// The cells that may have changed since this search last found nothing.
    changed: Vec<Bits>,
}

impl<'a> Excluders<'a> {
    fn new(board: &'a Board) -> Self {
        let small = board.cells_where(|digits| digits.has_several() & digits.has_at_most(3));
        let mut changed = vec![Bits::EMPTY; small.len()];
        for (cell, _) in board.cells() {
            let mut memos =
                board.layout().memberships(cell).iter().map(|at| board.house_memo(at.house()));
            changed[cell / 64] |=
                Bits::only_if(cell % 64, !memos.any(|it| it.is_exhausted(AlignedTriple)));
        }
        Self { board, small, changed }
    }

    fn has_changed(&self, pair: [CellId; 2], common: &[CellId]) -> bool {
        pair.iter().chain(common).any(|&cell| self.changed[cell / 64].contains(cell % 64))
    }

    /// Tries each pair of undecided cells that has several excluders in common.
    fn scan_pairs(
        &self,
        meter: &Meter,
        mut attempt: impl FnMut(&Self, [CellId; 2], &[CellId]) -> Option<Finding>,
    ) -> Result<Option<Finding>, Stopped> {
        let layout = self.board.layout();
        let undecided = self.board.cells_where(Bits::has_several);
        let (mut own, mut common) = (Vec::new(), Vec::new());
        for second in (0..layout.cell_count()).filter(|it| undecided[it / 64].contains(it % 64)) {
            meter.spend(1 + (second * self.small.len()) as u64 / 128)?;
            own.clear();
            for (word, (&small, &peers)) in
                self.small.iter().zip(layout.peer_words(second)).enumerate()
            {
                own.extend(cells_of(word, small & peers));
            }
            for (word, &cells) in undecided[..=second / 64].iter().enumerate() {
                let earlier = cells & Bits::below(second - 64 * word);
                for first in cells_of(word, earlier & seeing_several(layout, &own, word)) {
                    keep_peers(layout, first, &own, &mut common);
                    if let Some(finding) = attempt(self, [first, second], &common) {
                        return Ok(Some(finding));
                    }
                }
            }
        }
        self.board.mark_houses_exhausted(AlignedTriple);
        Ok(None)
    }

    /// One word of the cells that may join a pair: excluders of either that see several of the
    /// common excluders, unless the scan has met the same three from an earlier pair of them.
    fn thirds(&self, [first, second]: [CellId; 2], common: &[CellId], word: usize) -> Bits {
        let layout = self.board.layout();
        let below = |cell: CellId| Bits::below(cell.saturating_sub(64 * word));
        let are_peers = layout.sees(first, second);
        let already_tried = [first, second].map(|cell| {
            let joins = if are_peers { Bits(u64::MAX) } else { layout.peer_bits(cell, word) };
            let is_small = self.small[cell / 64].contains(cell % 64);
            (below(cell + 1) - below(cell))
                | if is_small { joins & below(cell) } else { Bits::EMPTY }
        });
        let excluders =
            self.small[word] & (layout.peer_bits(first, word) | layout.peer_bits(second, word));
        (excluders & seeing_several(layout, common, word)) - already_tried[0] - already_tried[1]
    }
}

/// One word of the cells that see more than one of these.
fn seeing_several(layout: &Layout, cells: &[CellId], word: usize) -> Bits {
    let (mut once, mut twice) = (Bits::EMPTY, Bits::EMPTY);
    for &cell in cells {
        twice |= once & layout.peer_bits(cell, word);
        once |= layout.peer_bits(cell, word);
    }
    twice
}

/// Lists those of the cells that see this one, without a branch to mispredict.
fn keep_peers(layout: &Layout, cell: CellId, cells: &[CellId], peers: &mut Vec<CellId>) {
    peers.resize(cells.len(), 0);
    let (words, mut count) = (layout.peer_words(cell), 0);
    for &other in cells {
        peers[count] = other;
        count += usize::from(words[other / 64].contains(other % 64));
    }
    peers.truncate(count);
}

fn exclude(
    board: &Board,
    technique: Technique,
    cells: &[CellId],
    excluders: &[CellId],
) -> Option<Finding> {
    let digits: Bits = cells.iter().map(|&cell| board.candidates(cell)).collect();
    let can_be_emptied = |cell: &CellId| board.candidates(*cell).is_within(digits);
    if !excluders.iter().fold(false, |any, cell| any | can_be_emptied(cell)) {
        return None;
    }
    let viable = viable_digits(board, cells, excluders);
    let eliminated = |index: usize| board.candidates(cells[index]) - viable[index];
    if (0..cells.len()).all(|index| eliminated(index).is_empty()) {
        return None;
    }
    let mut marks: Vec<_> =
        (0..cells.len()).flat_map(|index| board.marks([cells[index]], eliminated(index))).collect();
    sudoku_grid::sort::ascending(&mut marks);
    Finding::removing(technique, marks, || {
        let excluders = excluders.iter().copied().filter(can_be_emptied).collect();
        Reason::Alignment(Box::new(Alignment { cells: cells.to_vec(), excluders }))
    })
}

/// For each of two or three cells, the digits that it has in some way to fill them all.
fn viable_digits(board: &Board, cells: &[CellId], excluders: &[CellId]) -> [Bits; 3] {
    let sees = |a: usize, b: usize| b < cells.len() && board.layout().sees(cells[a], cells[b]);
    let [first_sees_second, first_sees_third, second_sees_third] =
        [sees(0, 1), sees(0, 2), sees(1, 2)];
    // The last cell must leave each excluder a candidate that the others have not taken.
    let allowed_last = |choices: Bits, taken: Bits| {
        excluders.iter().fold(choices, |choices, &excluder| {
            let left = board.candidates(excluder) - taken;
            let needed = select_unpredictable(left.is_empty(), choices, left);
            select_unpredictable(left.has_several(), choices, choices - needed)
        })
    };
    let mut viable = [Bits::EMPTY; 3];
    for first in board.candidates(cells[0]) {
        let mut seconds = board.candidates(cells[1]) - Bits::only_if(first, first_sees_second);
        seconds = match cells.get(2) {
            None => allowed_last(seconds, Bits::only(first)),
            Some(&last) => seconds.iter().fold(Bits::EMPTY, |kept, second| {
                let seen = Bits::only_if(first, first_sees_third)
                    | Bits::only_if(second, second_sees_third);
                let thirds = allowed_last(
                    board.candidates(last) - seen,
                    Bits::only(first) | Bits::only(second),
                );
                viable[2] |= thirds;
                kept | Bits::only_if(second, !thirds.is_empty())
            }),
        };
        viable[1] |= seconds;
        viable[0] |= Bits::only_if(first, !seconds.is_empty());
    }
    viable
}
