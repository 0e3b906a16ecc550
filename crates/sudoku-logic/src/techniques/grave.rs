//! The bivalue universal grave.
//!
//! If every empty cell has two candidates, and every digit two places in each house that lacks
//! it, then solutions come in pairs. So where a few *surplus* candidates are all that keep the
//! grid from that state, one of them is true.

use std::ops::ControlFlow;

use crate::Technique;
use crate::bits::{Bits, SubsetSearch};
use crate::board::{Board, Mark};
use crate::finding::{Finding, Reason};
use crate::layout::CellId;
use crate::pattern::{Grave, GraveType, Subset};

const LARGEST_SUBSET: usize = 6;

pub(crate) fn find(board: &Board) -> Option<Finding> {
    let surplus = Surplus::of(board).filter(Surplus::leaves_a_grave)?;
    if let [cell] = surplus.cells[..] {
        let marks = board.marks([cell], board.candidates(cell) - surplus.digits);
        return surplus.finding(GraveType::OneCell, marks);
    }
    if surplus.digits.is_single() {
        let marks = board.marks(board.layout().common_peers(&surplus.cells), surplus.digits);
        return surplus.finding(GraveType::OneDigit, marks).or_else(|| surplus.lock());
    }
    board.layout().common_peers(&surplus.cells).next()?;
    surplus.lock().or_else(|| surplus.subset())
}

/// A digit that does not have two places in a house is surplus in the only one of them that has
/// more than two candidates. This cell has more.
fn surplus_in(board: &Board, cell: CellId) -> Bits {
    let by_house = board.layout().memberships(cell).iter().map(|membership| {
        let house = membership.house();
        let others = board.summary(house).open.without(membership.place());
        let candidates = others.iter().map(|place| board.candidates_at(house, place));
        let in_large_cells: Bits = candidates.filter(|digits| !digits.has_at_most(2)).collect();
        (board.candidates(cell) - in_large_cells).filter(|it| !board.positions(house, it).is_pair())
    });
    by_house.collect()
}

struct Surplus<'a> {
    board: &'a Board,
    /// At least one.
    cells: Vec<CellId>,
    digits: Bits,
    by_cell: Vec<Bits>,
}

impl<'a> Surplus<'a> {
    /// `None` unless every empty cell has two candidates besides its surplus.
    fn of(board: &'a Board) -> Option<Self> {
        let (mut cells, mut by_cell) = (Vec::new(), Vec::new());
        for (cell, digits) in board.cells() {
            let surplus = if digits.has_at_most(2) { Bits::EMPTY } else { surplus_in(board, cell) };
            if !digits.is_empty() && !(digits - surplus).is_pair() {
                return None;
            }
            cells.extend(Some(cell).filter(|_| !surplus.is_empty()));
            by_cell.push(surplus);
        }
        let digits = by_cell.iter().copied().collect();
        (!cells.is_empty()).then_some(Self { board, cells, digits, by_cell })
    }

    fn leaves_a_grave(&self) -> bool {
        let (board, layout) = (self.board, self.board.layout());
        let has_two_places = |house, digit| {
            let is_kept = |place| !self.by_cell[layout.cell_at(house, place)].contains(digit);
            let kept = board.positions(house, digit).filter(is_kept);
            kept.is_empty() || kept.is_pair()
        };
        board.houses().all(|(house, summary)| {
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
        self.finding(GraveType::Locked { house, digit }, marks)
    }

    fn subset(&self) -> Option<Finding> {
        let (board, layout) = (self.board, self.board.layout());
        layout.common_houses(&self.cells).find_map(|(house, own)| {
            let rest = board.summary(house).open - own;
            let options = |place| board.candidates_at(house, place);
            let items = rest.filter(|place| options(place).has_several());
            (2..=LARGEST_SUBSET).find_map(|size| {
                let search = SubsetSearch {
                    items,
                    options,
                    count: size - 1,
                    room: size,
                    given: self.digits,
                };
                let flow = search.each(|places, digits| {
                    let is_held = digits == places.iter().map(options).collect();
                    let marks = board.marks(layout.cells_at(house, rest - places), digits);
                    let finding =
                        self.finding(GraveType::Naked(Subset { house, places, digits }), marks);
                    finding
                        .filter(|_| is_held)
                        .map_or(ControlFlow::Continue(()), ControlFlow::Break)
                });
                flow.break_value()
            })
        })
    }

    fn finding(&self, grave_type: GraveType, marks: Vec<Mark>) -> Option<Finding> {
        let extra_rating = match grave_type {
            GraveType::OneCell => 0,
            GraveType::OneDigit | GraveType::Locked { .. } => 1,
            GraveType::Naked(subset) => subset.digits.len(),
        };
        let reason = || {
            let cells = self.by_cell.iter().enumerate();
            let surplus = cells.flat_map(|(cell, &digits)| self.board.marks([cell], digits));
            Reason::Grave(Box::new(Grave { surplus: surplus.collect(), grave_type }))
        };
        let finding = Finding::removing(Technique::Bug, marks, reason)?;
        Some(finding.rated(Technique::Bug.lowest_rating().plus(extra_rating)))
    }
}
