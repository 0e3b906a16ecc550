//! The bivalue universal grave.
//!
//! If every empty cell has two candidates, and every digit two places in each house that lacks
//! it, then solutions come in pairs. So where a few *surplus* candidates are all that keep the
//! grid from that state, one of them is true.

use std::ops::ControlFlow;

use super::subsets::Subset;
use crate::Technique;
use crate::bits::{Bits, Pigeonholes};
use crate::board::{Board, Mark};
use crate::finding::{Finding, Reason};
use crate::layout::{CellId, HouseId};

const LARGEST_SUBSET: usize = 6;

pub(crate) struct Grave {
    pub(crate) surplus: Vec<Mark>,
    pub(crate) way_out: WayOut,
}

/// What follows from the need for a surplus candidate.
#[derive(Clone, Copy)]
pub(crate) enum WayOut {
    /// Type 1: the only cell with a surplus loses its other candidates.
    OneCell,
    /// Type 2: the only surplus digit leaves the cells that see all its places.
    OneDigit,
    /// Type 3: the surplus, counted as one cell, completes a naked subset with these cells.
    Naked(Subset),
    /// Type 4: of two cells, one takes its surplus and the other this digit.
    Locked { house: HouseId, digit: usize },
}

pub(crate) fn find(board: &Board) -> Option<Finding> {
    let surplus = Surplus::of(board).filter(Surplus::leaves_a_grave)?;
    if let [cell] = surplus.cells[..] {
        let marks = board.marks([cell], board.candidates(cell) - surplus.digits);
        return surplus.finding(WayOut::OneCell, marks);
    }
    if surplus.digits.is_single() {
        let marks = board.marks(board.layout().common_peers(&surplus.cells), surplus.digits);
        return surplus.finding(WayOut::OneDigit, marks).or_else(|| surplus.lock());
    }
    board.layout().common_peers(&surplus.cells).next()?;
    surplus.lock().or_else(|| surplus.subset())
}

struct Surplus<'a> {
    board: &'a Board,
    /// At least one, in the order in which they were met.
    cells: Vec<CellId>,
    digits: Bits,
    by_cell: Vec<Bits>,
}

impl<'a> Surplus<'a> {
    /// Blames each digit that does not have two places on the one larger cell among them.
    fn of(board: &'a Board) -> Option<Self> {
        let layout = board.layout();
        let (mut cells, mut by_cell) = (Vec::new(), vec![Bits::EMPTY; layout.cell_count()]);
        for house in layout.houses_in_link_order() {
            let summary = board.summary(house);
            let large = summary.open.filter(|at| !board.candidates_at(house, at).has_at_most(2));
            for digit in summary.present.filter(|digit| !board.positions(house, digit).is_pair()) {
                let suspects = board.positions(house, digit) & large;
                let cell = layout.cell_at(house, suspects.first()?);
                if suspects.is_single() {
                    cells.extend(Some(cell).filter(|_| by_cell[cell].is_empty()));
                    by_cell[cell] |= Bits::only(digit);
                }
            }
        }
        let digits = by_cell.iter().copied().collect();
        (!cells.is_empty()).then_some(Self { board, cells, digits, by_cell })
    }

    fn leaves_a_grave(&self) -> bool {
        let (board, layout) = (self.board, self.board.layout());
        let is_bivalue = |(cell, digits): (CellId, Bits)| {
            digits.is_empty() || (digits - self.by_cell[cell]).is_pair()
        };
        let has_two_places = |house, digit| {
            let is_kept = |place| !self.by_cell[layout.cell_at(house, place)].contains(digit);
            let kept = board.positions(house, digit).filter(is_kept);
            kept.is_empty() || kept.is_pair()
        };
        board.cells().all(is_bivalue)
            && board.houses().all(|(house, summary)| {
                summary.present.iter().all(|digit| has_two_places(house, digit))
            })
    }

    fn lock(&self) -> Option<Finding> {
        let board = self.board;
        let [first, second] = self.cells[..] else { return None };
        let (house, _) = board.layout().common_houses(&self.cells).next()?;
        let digit =
            ((board.candidates(first) & board.candidates(second)) - self.digits).single()?;
        let others =
            |cell| board.marks([cell], board.candidates(cell).without(digit) - self.by_cell[cell]);
        let marks = [first.min(second), first.max(second)].map(others).concat();
        self.finding(WayOut::Locked { house, digit }, marks)
    }

    fn subset(&self) -> Option<Finding> {
        let (board, layout) = (self.board, self.board.layout());
        layout.common_houses(&self.cells).find_map(|(house, own)| {
            let rest = board.summary(house).open - own;
            let options = |place| board.candidates_at(house, place);
            let items = rest.filter(|place| options(place).has_several());
            (2..=LARGEST_SUBSET).find_map(|size| {
                let search =
                    Pigeonholes { items, options, count: size - 1, room: size, given: self.digits };
                let flow = search.each(|places, digits| {
                    let is_held = digits == places.iter().map(options).collect();
                    let marks = board.marks(layout.cells_at(house, rest - places), digits);
                    let finding =
                        self.finding(WayOut::Naked(Subset { house, places, digits }), marks);
                    finding
                        .filter(|_| is_held)
                        .map_or(ControlFlow::Continue(()), ControlFlow::Break)
                });
                flow.break_value()
            })
        })
    }

    fn finding(&self, way_out: WayOut, marks: Vec<Mark>) -> Option<Finding> {
        let surcharge = match way_out {
            WayOut::OneCell => 0,
            WayOut::OneDigit | WayOut::Locked { .. } => 1,
            WayOut::Naked(subset) => subset.digits.len(),
        };
        let reason = || {
            let cells = self.by_cell.iter().enumerate();
            let surplus = cells.flat_map(|(cell, &digits)| self.board.marks([cell], digits));
            Reason::Grave(Box::new(Grave { surplus: surplus.collect(), way_out }))
        };
        let finding = Finding::removing(Technique::Bug, marks, reason)?;
        Some(finding.rated(Technique::Bug.lowest_rating().plus(surcharge)))
    }
}
