//! X-Wings, swordfish and jellyfish: parallel lines confine a digit to as many crossing lines.

use std::ops::ControlFlow;

use crate::Technique::{Jellyfish, Swordfish, XWing};
use crate::bits::{Bits, SubsetSearch};
use crate::board::Board;
use crate::finding::{Finding, Flow, Reason, Visit};
use crate::layout::HouseId;
use crate::pattern::{Fish, Lines};

pub(crate) fn scan(board: &Board, size: usize, visit: Visit) -> Flow {
    let technique = [XWing, Swordfish, Jellyfish][size - 2];
    let layout = board.layout();
    let (columns, rows) = (layout.columns.start, layout.rows.start);
    let digits = board.changed_digits(technique).filter(|digit| board.missing(digit) >= 2 * size);
    let mut exhausted = digits;
    for (bases, covers) in [(columns, rows), (rows, columns)] {
        for fish in find_all(board, size, digits, [bases, covers]) {
            exhausted -= Bits::only(fish.digit);
            let outside = |cover| board.positions(cover, fish.digit) - fish.bases.numbers;
            let cells = fish.covers.houses().flat_map(|line| layout.cells_at(line, outside(line)));
            let marks = board.marks(cells, Bits::only(fish.digit));
            let finding = Finding::removing(technique, marks, || Reason::Fish(fish));
            finding.into_iter().try_for_each(&mut *visit)?;
        }
    }
    board.mark_digits_exhausted(exhausted, technique);
    Flow::Continue(())
}

/// Every fish of one direction that removes something, in order of its bases and then its digit.
fn find_all(board: &Board, size: usize, digits: Bits, origins: [HouseId; 2]) -> Vec<Fish> {
    let [base_origin, cover_origin] = origins;
    let mut found: Vec<Fish> = Vec::new();
    for digit in digits {
        let crossers = |line| board.positions(base_origin + line, digit);
        let lines = Bits::below(board.layout().side).filter(|line| crossers(line).has_several());
        let _ = SubsetSearch::exact(size, lines, crossers).each(|bases, covers| {
            let bases = Lines { origin: base_origin, numbers: bases };
            let covers = Lines { origin: cover_origin, numbers: covers };
            if !covers.houses().all(|line| board.positions(line, digit).is_within(bases.numbers)) {
                let at = found.partition_point(|fish| fish.bases.numbers <= bases.numbers);
                found.insert(at, Fish { digit, bases, covers });
            }
            ControlFlow::<()>::Continue(())
        });
    }
    found
}
