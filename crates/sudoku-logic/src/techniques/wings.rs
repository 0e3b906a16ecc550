//! XY-Wings and XYZ-Wings: whatever a pivot holds, one digit lands in a few known cells.

use super::pincers::Pincers;
use crate::Technique;
use crate::bits::Bits;
use crate::board::Board;
use crate::finding::{Finding, Reason};
use crate::layout::{CellId, cells_of};
use crate::pattern::Wing;

/// A pivot {x, y} with the wings {x, z} and {y, z}.
pub(crate) fn xy(board: &Board) -> Option<Finding> {
    scan(board, Technique::XyWing, board.cells_where(Bits::is_pair))
}

/// The same wings on a pivot {x, y, z}.
pub(crate) fn xyz(board: &Board) -> Option<Finding> {
    scan(
        board,
        Technique::XyzWing,
        board.cells_where(|digits| digits.has_at_most(3) & !digits.has_at_most(2)),
    )
}

fn scan(board: &Board, technique: Technique, pivots: Vec<Bits>) -> Option<Finding> {
    let mut pincers = Pincers::new(board);
    for (word, pivots) in pivots.into_iter().enumerate() {
        for pivot in cells_of(word, pivots).filter(|&it| board.has_changed_around(it, technique)) {
            let (own, digits) = (board.candidates(pivot), pincers.digits(pivot));
            let digits = if technique == Technique::XyWing { digits - own } else { digits & own };
            if let Some(finding) = digits.first().and_then(|_| first_at(board, technique, pivot)) {
                return Some(finding);
            }
        }
    }
    board.mark_houses_exhausted(technique);
    None
}

fn first_at(board: &Board, technique: Technique, pivot: CellId) -> Option<Finding> {
    let digits = board.candidates(pivot);
    let wings = Vec::from_iter(board.layout().peers(pivot).filter(|&peer| {
        let wing = board.candidates(peer);
        wing.is_pair() & (wing | digits).has_at_most(3) & (wing != digits)
    }));
    wings.iter().enumerate().find_map(|(index, &first)| {
        let wing = |&second| removals(board, technique, Wing { pivot, wings: [first, second] });
        wings[index + 1..].iter().find_map(wing)
    })
}

fn removals(board: &Board, technique: Technique, wing: Wing) -> Option<Finding> {
    let cells = [wing.wings[0], wing.wings[1], wing.pivot];
    let [first, second, pivot] = cells.map(|cell| board.candidates(cell));
    let shared = first & second;
    if !shared.is_single() || first | second != pivot | shared {
        return None;
    }
    let holders = if shared.is_within(pivot) { &cells[..] } else { &cells[..2] };
    let marks = board.marks(board.layout().common_peers(holders), shared);
    Finding::removing(technique, marks, || Reason::Wing(wing))
}
