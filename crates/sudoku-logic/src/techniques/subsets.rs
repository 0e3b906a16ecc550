//! Pairs, triples and quads: as many digits as cells, in one house.
//!
//! The other empty cells of the house form a subset too, of the opposite sort. The scale takes
//! the smaller of the two, and the naked one in a tie.

use crate::Technique::{self, *};
use crate::bits::{Bits, Pigeonholes};
use crate::board::{Board, Mark};
use crate::finding::{Finding, Flow, Reason, Visit};
use crate::layout::HouseId;

/// These digits go in these places of the house, in some order.
#[derive(Clone, Copy)]
pub(crate) struct Subset {
    pub(crate) house: HouseId,
    pub(crate) places: Bits,
    pub(crate) digits: Bits,
}

/// Cells that have no other digits.
pub(crate) fn naked(board: &Board, size: usize, visit: Visit) -> Flow {
    let technique = [NakedPair, NakedTriple, NakedQuad][size - 2];
    for (house, summary) in board.houses().filter(|(_, house)| house.open.len() >= 2 * size) {
        let digits_at = |place| board.candidates_at(house, place);
        let undecided = summary.open.filter(|place| digits_at(place).has_several());
        Pigeonholes::exact(size, undecided, digits_at).each(|places, digits| {
            let marks = board.marks(board.layout().cells_at(house, summary.open - places), digits);
            let reason = || Reason::NakedSubset(Subset { house, places, digits });
            Finding::removing(technique, marks, reason).into_iter().try_for_each(&mut *visit)
        })?;
    }
    Flow::Continue(())
}

/// Digits that have no other cells.
pub(crate) fn hidden(board: &Board, size: usize, visit: Visit) -> Flow {
    let technique = [HiddenPair, HiddenTriple, HiddenQuad][size - 2];
    scan_hidden(board, size, 2 * size, &mut |subset| {
        let others = board.summary(subset.house).present - subset.digits;
        let marks = board.marks(board.layout().cells_at(subset.house, subset.places), others);
        let finding = Finding::removing(technique, marks, || Reason::HiddenSubset(subset));
        finding.into_iter().try_for_each(&mut *visit)
    })
}

/// A hidden subset that leaves another digit one place in the same house.
pub(crate) fn direct_hidden(board: &Board, size: usize) -> Option<Finding> {
    let technique: Technique = [DirectHiddenPair, DirectHiddenTriple][size - 2];
    let flow = scan_hidden(board, size, size, &mut |subset| {
        for digit in board.summary(subset.house).spread - subset.digits {
            if let Some(place) = (board.positions(subset.house, digit) - subset.places).single() {
                let mark = Mark::new(board.layout().cell_at(subset.house, place), digit);
                return Flow::Break(Finding::placing(
                    technique,
                    mark,
                    Reason::HiddenSubset(subset),
                ));
            }
        }
        Flow::Continue(())
    });
    flow.break_value()
}

/// Visits the hidden subsets of the houses with more than `empty_cells`.
fn scan_hidden(
    board: &Board,
    size: usize,
    empty_cells: usize,
    visit: &mut dyn FnMut(Subset) -> Flow,
) -> Flow {
    for (house, summary) in board.houses().filter(|(_, house)| house.open.len() > empty_cells) {
        Pigeonholes::exact(size, summary.spread, |digit| board.positions(house, digit))
            .each(|digits, places| visit(Subset { house, places, digits }))?;
    }
    Flow::Continue(())
}
