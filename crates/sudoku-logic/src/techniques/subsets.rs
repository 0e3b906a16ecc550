//! Pairs, triples and quads: as many digits as cells, in one house.
//!
//! The other empty cells of the house form a subset too, of the opposite sort. The scale takes
//! the smaller of the two, and the naked one in a tie.

use crate::Technique::{self, *};
use crate::bits::{Bits, SubsetSearch};
use crate::board::{Board, Mark};
use crate::finding::{Finding, Flow, Reason, Visit};
use crate::layout::HouseId;
use crate::pattern::Subset;

/// Cells that have no other digits.
pub(crate) fn naked(board: &Board, size: usize, visit: Visit) -> Flow {
    let technique = [NakedPair, NakedTriple, NakedQuad][size - 2];
    scan(board, technique, 2 * size, visit, |house, visit| {
        let open = board.summary(house).open;
        let digits_at = |place| board.candidates_at(house, place);
        let undecided = open.filter(|place| digits_at(place).has_several());
        SubsetSearch::exact(size, undecided, digits_at).each(|places, digits| {
            let holders: Bits = digits.iter().map(|digit| board.positions(house, digit)).collect();
            let marks = board.marks(board.layout().cells_at(house, holders - places), digits);
            let reason = || Reason::NakedSubset(Subset { house, places, digits });
            Finding::removing(technique, marks, reason).into_iter().try_for_each(&mut *visit)
        })
    })
}

/// Digits that have no other cells.
pub(crate) fn hidden(board: &Board, size: usize, visit: Visit) -> Flow {
    let technique = [HiddenPair, HiddenTriple, HiddenQuad][size - 2];
    scan(board, technique, 2 * size + 1, visit, |house, visit| {
        each_hidden(board, house, size, &mut |subset| {
            let others = board.summary(house).present - subset.digits;
            let marks = board.marks(board.layout().cells_at(house, subset.places), others);
            let finding = Finding::removing(technique, marks, || Reason::HiddenSubset(subset));
            finding.into_iter().try_for_each(&mut *visit)
        })
    })
}

/// A hidden subset that leaves another digit one place in the same house.
pub(crate) fn direct_hidden(board: &Board, size: usize, visit: Visit) -> Flow {
    let technique = [DirectHiddenPair, DirectHiddenTriple][size - 2];
    scan(board, technique, size + 1, visit, |house, visit| {
        let mut removes_any = false;
        each_hidden(board, house, size, &mut |subset| {
            let digits_at = subset.places.iter().map(|place| board.candidates_at(house, place));
            let removed = digits_at.collect::<Bits>() - subset.digits;
            removes_any |= !removed.is_empty();
            for digit in removed {
                if let Some(place) = (board.positions(house, digit) - subset.places).single() {
                    let mark = Mark::new(board.layout().cell_at(house, place), digit);
                    visit(Finding::placing(technique, mark, Reason::HiddenSubset(subset)))?;
                }
            }
            Flow::Continue(())
        })?;
        // The later stage would meet just the same subsets.
        if !removes_any {
            board.house_memo(house).mark_exhausted([HiddenPair, HiddenTriple][size - 2]);
        }
        Flow::Continue(())
    })
}

/// Searches each house that has enough empty cells, and has changed since it last had nothing.
fn scan(
    board: &Board,
    technique: Technique,
    fewest_empty: usize,
    visit: Visit,
    search: impl Fn(HouseId, Visit) -> Flow,
) -> Flow {
    for (house, summary) in board.houses() {
        let memo = board.house_memo(house);
        let mut is_exhausted = true;
        if !memo.is_exhausted(technique) && summary.open.len() >= fewest_empty {
            search(house, &mut |finding| {
                is_exhausted = false;
                visit(finding)
            })?;
        }
        if is_exhausted {
            memo.mark_exhausted(technique);
        }
    }
    Flow::Continue(())
}

fn each_hidden(
    board: &Board,
    house: HouseId,
    size: usize,
    visit: &mut dyn FnMut(Subset) -> Flow,
) -> Flow {
    SubsetSearch::exact(size, board.summary(house).repeated, |digit| board.positions(house, digit))
        .each(|digits, places| visit(Subset { house, places, digits }))
}
