//! Pointing and claiming: one house confines a digit to the cells that it shares with another.

use crate::Technique::{self, Claiming, DirectClaiming, DirectPointing, Pointing};
use crate::bits::Bits;
use crate::board::{Board, Mark};
use crate::finding::{Finding, Flow, Reason, Visit};
use crate::layout::{CellId, Crossing, HouseId};
use crate::pattern::Intersection;

pub(crate) fn pointing(board: &Board, visit: Visit) -> Flow {
    removals(board, Pointing, visit)
}

pub(crate) fn claiming(board: &Board, visit: Visit) -> Flow {
    removals(board, Claiming, visit)
}

pub(crate) fn direct_pointing(board: &Board) -> Option<Finding> {
    direct(board, DirectPointing, Pointing)
}

pub(crate) fn direct_claiming(board: &Board) -> Option<Finding> {
    direct(board, DirectClaiming, Claiming)
}

/// Visits each intersection of these digits that has something to remove, with those places of its
/// cover.
fn scan(
    board: &Board,
    technique: Technique,
    digits: Bits,
    mut visit: impl FnMut(Intersection, Bits) -> Flow,
) -> Flow {
    let crossings = board.layout().crossings(technique == Claiming);
    let mut exhausted = digits;
    for &Crossing { base, cover, in_base, in_cover } in crossings {
        for digit in digits & board.summary(base).repeated & board.summary(cover).repeated {
            let eliminations = board.positions(cover, digit) - in_cover;
            if board.positions(base, digit).is_within(in_base) & !eliminations.is_empty() {
                visit(Intersection { base, cover, digit }, eliminations)?;
                exhausted -= Bits::only(digit);
            }
        }
    }
    board.mark_digits_exhausted(exhausted, technique);
    Flow::Continue(())
}

fn removals(board: &Board, technique: Technique, visit: Visit) -> Flow {
    scan(board, technique, board.changed_digits(technique), |found, eliminations| {
        let cells = board.layout().cells_at(found.cover, eliminations);
        let marks = cells.map(|cell| Mark::new(cell, found.digit)).collect();
        let finding = Finding::removing(technique, marks, || Reason::Intersection(found));
        finding.into_iter().try_for_each(&mut *visit)
    })
}

fn direct(board: &Board, technique: Technique, pattern: Technique) -> Option<Finding> {
    let digits = board.changed_digits(technique);
    let flow = scan(board, pattern, digits, |found, eliminations| {
        match single_left(board, found, eliminations) {
            Some((house, cell)) => {
                let reason = Reason::DirectIntersection(found, house);
                Flow::Break(Finding::placing(technique, Mark::new(cell, found.digit), reason))
            }
            None => Flow::Continue(()),
        }
    });
    if flow.is_continue() {
        board.mark_digits_exhausted(digits, technique);
    }
    flow.break_value()
}

/// The first house of the base's kind in which the removals would leave the digit one cell.
fn single_left(
    board: &Board,
    found: Intersection,
    eliminations: Bits,
) -> Option<(HouseId, CellId)> {
    let layout = board.layout();
    let kind = layout.house(found.base).kind();
    let mut first: Option<(HouseId, CellId)> = None;
    for cell in layout.cells_at(found.cover, eliminations) {
        for house in layout.memberships(cell).iter().map(|membership| membership.house()) {
            if house == found.cover || layout.house(house).kind() != kind {
                continue;
            }
            let lost =
                |place| layout.is_in(found.cover, layout.cell_at(house, place), eliminations);
            let places = board.positions(house, found.digit);
            if let Some(place) = (places - places.filter(lost)).single() {
                let single = (house, layout.cell_at(house, place));
                first = Some(first.map_or(single, |first| first.min(single)));
            }
        }
    }
    first
}
