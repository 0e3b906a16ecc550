//! X-Wings, swordfish and jellyfish: parallel lines confine a digit to as many crossing lines.

use std::ops::ControlFlow;

use crate::Technique::{Jellyfish, Swordfish, XWing};
use crate::bits::{Bits, Pigeonholes};
use crate::board::Board;
use crate::finding::{Finding, Flow, Reason, Visit};
use crate::layout::HouseId;

/// Some rows, or some columns.
#[derive(Clone, Copy)]
pub(crate) struct Lines {
    /// The first row, or the first column, of the grid.
    origin: HouseId,
    pub(crate) numbers: Bits,
}

impl Lines {
    pub(crate) fn houses(self) -> impl Iterator<Item = HouseId> + Clone {
        self.numbers.iter().map(move |number| self.origin + number)
    }
}

/// In the bases, the digit fits only where the covers cross them.
#[derive(Clone, Copy)]
pub(crate) struct Fish {
    pub(crate) digit: usize,
    pub(crate) bases: Lines,
    pub(crate) covers: Lines,
}

pub(crate) fn scan(board: &Board, size: usize, visit: Visit) -> Flow {
    let technique = [XWing, Swordfish, Jellyfish][size - 2];
    let layout = board.layout();
    let (columns, rows) = (layout.columns.start, layout.rows.start);
    for (bases, covers) in [(columns, rows), (rows, columns)] {
        for fish in catch(board, size, bases, covers) {
            let outside = |cover| board.positions(cover, fish.digit) - fish.bases.numbers;
            let cells = fish.covers.houses().flat_map(|line| layout.cells_at(line, outside(line)));
            let marks = board.marks(cells, Bits::only(fish.digit));
            let finding = Finding::removing(technique, marks, || Reason::Fish(fish));
            finding.into_iter().try_for_each(&mut *visit)?;
        }
    }
    Flow::Continue(())
}

/// Every fish of one direction that removes something, in order of its bases and then its digit.
fn catch(board: &Board, size: usize, base_origin: HouseId, cover_origin: HouseId) -> Vec<Fish> {
    let side = board.layout().side;
    let mut caught: Vec<Fish> = Vec::new();
    for digit in (0..side).filter(|&digit| board.missing(digit) >= 2 * size) {
        let crossers = |line| board.positions(base_origin + line, digit);
        let lines = (0..side).map(|line| Bits::only_if(line, crossers(line).has_several()));
        let _ = Pigeonholes::exact(size, lines.collect(), crossers).each(|bases, covers| {
            let bases = Lines { origin: base_origin, numbers: bases };
            let covers = Lines { origin: cover_origin, numbers: covers };
            if !covers.houses().all(|line| board.positions(line, digit).is_within(bases.numbers)) {
                let at = caught.partition_point(|fish| fish.bases.numbers <= bases.numbers);
                caught.insert(at, Fish { digit, bases, covers });
            }
            ControlFlow::<()>::Continue(())
        });
    }
    caught
}
