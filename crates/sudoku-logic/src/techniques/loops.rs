//! Unique rectangles and loops.
//!
//! Take a loop of cells that meets each of its houses twice. If all were left with the same two
//! digits, those could be swapped, and the puzzle would have a second solution. So one of the
//! *roof* cells, which have further candidates, must take one of those *extras*.

use std::ops::ControlFlow;

use sudoku_grid::{Meter, Stopped};

use super::loop_cells::{LoopCells, holders};
use crate::bits::{Bits, SubsetSearch};
use crate::board::{Board, Mark};
use crate::finding::{Finding, Reason};
use crate::layout::{CellId, HouseId, cells_of};
use crate::pattern::{Loop, LoopType, Subset};
use crate::{Rating, Technique, Techniques};

const LARGEST_SUBSET: usize = 4;

impl LoopType {
    pub(crate) fn type_number(self) -> u8 {
        match self {
            Self::OneRoof => 1,
            Self::OneExtra => 2,
            Self::Naked(_) | Self::Hidden(_) => 3,
            Self::Locked { .. } => 4,
        }
    }

    /// What a subset adds to the rating, in tenths.
    fn extra_rating(self) -> usize {
        match self {
            Self::Naked(subset) => subset.digits.len() - 1,
            Self::Hidden(subset) => subset.digits.len() - 2,
            _ => 0,
        }
    }
}

/// The step with the lowest rating, and then the lowest type.
pub(crate) fn best(
    board: &Board,
    allowed: Techniques,
    meter: &Meter,
) -> Result<Option<Finding>, Stopped> {
    let mut search = LoopSearch {
        board,
        allowed,
        meter,
        pair: Bits::EMPTY,
        cells: Vec::new(),
        path: Vec::new(),
        roofs: Vec::new(),
        visits: vec![[false; 2]; board.layout().house_count()],
        last_loop: Vec::new(),
        best: None,
    };
    let mut starts = Vec::with_capacity(board.layout().cell_count());
    for (word, cells) in board.cells_where(Bits::is_pair).into_iter().enumerate() {
        starts.extend(cells_of(word, cells).map(|cell| (cell, board.candidates(cell))));
    }
    let mut loop_cells = LoopCells::new(board, meter);
    for (index, &(start, pair)) in starts.iter().enumerate() {
        let has_same_pair_later = starts[index + 1..].iter().any(|&(_, later)| later == pair);
        search.cells = loop_cells.through(start, search.longest(), has_same_pair_later)?;
        search.pair = pair;
        search.enter(start, None, Bits::EMPTY)?;
    }
    Ok(search.best.map(|(_, finding)| finding))
}

fn base_rating(length: usize) -> Rating {
    Rating::from_tenths(match length {
        ..=4 => 45,
        5..=6 => 46,
        7..=8 => 47,
        _ => 50,
    })
}

/// The lower the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    rating: Rating,
    /// The scale compares floating-point sums, two of which fall just short of their tenth.
    is_whole: bool,
    type_number: u8,
}

/// A depth-first search for the loops through one cell.
struct LoopSearch<'a> {
    board: &'a Board,
    allowed: Techniques,
    meter: &'a Meter,
    pair: Bits,
    /// No loop that gives a step has any other.
    cells: Vec<CellId>,
    path: Vec<CellId>,
    roofs: Vec<CellId>,
    /// For each house, whether it holds a cell from an even, and from an odd, place of the path.
    visits: Vec<[bool; 2]>,
    /// The loop that was examined last. The search meets each in several ways, mostly in a row.
    last_loop: Vec<CellId>,
    best: Option<(Cost, Finding)>,
}

impl LoopSearch<'_> {
    /// The most cells that a loop can have and still win.
    fn longest(&self) -> usize {
        let can_win =
            |length| self.best.as_ref().is_none_or(|it| base_rating(length) <= it.0.rating);
        [usize::MAX, 8, 6].into_iter().find(|&length| can_win(length)).unwrap_or(4)
    }

    fn enter(&mut self, cell: CellId, by: Option<HouseId>, extras: Bits) -> Result<(), Stopped> {
        let memberships = self.board.layout().memberships(cell);
        let parity = self.path.len() % 2;
        // A loop has two cells in each of its houses, one at an odd place and one at an even.
        if !self.cells.contains(&cell)
            || memberships.iter().any(|membership| self.visits[membership.house()][parity])
            || self.path.len() >= self.longest()
        {
            return Ok(());
        }
        if self.path.len() > 4 {
            self.meter.spend(1)?;
        }
        let roof_count = self.roofs.len();
        self.roofs.extend(Some(cell).filter(|_| self.board.candidates(cell) != self.pair));
        self.path.push(cell);
        memberships.iter().for_each(|membership| self.visits[membership.house()][parity] = true);
        self.leave(cell, by, extras)?;
        memberships.iter().for_each(|membership| self.visits[membership.house()][parity] = false);
        self.path.pop();
        self.roofs.truncate(roof_count);
        Ok(())
    }

    fn leave(
        &mut self,
        cell: CellId,
        by: Option<HouseId>,
        mut extras: Bits,
    ) -> Result<(), Stopped> {
        let (board, layout) = (self.board, self.board.layout());
        let houses = layout.memberships(cell).iter().map(|membership| membership.house());
        for house in houses.filter(|&house| Some(house) != by) {
            for next in layout.cells_at(house, holders(board, house, self.pair)) {
                if next == self.path[0] && self.path.len() >= 4 {
                    self.close();
                } else if !self.path.contains(&next) {
                    // The scale keeps the extras even of cells that it refuses or backs out of.
                    let own = board.candidates(next) - self.pair;
                    extras |= own;
                    if own.is_empty() || self.roofs.len() < 2 || extras.is_single() {
                        self.enter(next, Some(house), extras)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn close(&mut self) {
        let (board, layout) = (self.board, self.board.layout());
        let is_last = self.last_loop.len() == self.path.len()
            && self.last_loop.iter().all(|cell| self.path.contains(cell));
        let mut memberships = self.path.iter().flat_map(|&cell| layout.memberships(cell));
        if is_last || !memberships.all(|membership| self.visits[membership.house()] == [true; 2]) {
            return;
        }
        self.last_loop.clone_from(&self.path);
        let roofs = self.roofs.clone();
        let extras = roofs.iter().map(|&roof| board.candidates(roof) - self.pair).collect::<Bits>();
        if let [roof] = roofs[..] {
            self.offer(LoopType::OneRoof, board.marks([roof], self.pair));
        } else if extras.is_single() {
            self.offer(LoopType::OneExtra, board.marks(layout.common_peers(&roofs), extras));
        }
        if roofs.len() == 2 {
            if extras.has_several() {
                self.offer_subsets(&roofs, extras);
            }
            self.offer_lock(&roofs);
        }
    }

    fn offer_subsets(&mut self, roofs: &[CellId], extras: Bits) {
        let board = self.board;
        for size in extras.len()..=LARGEST_SUBSET {
            for (house, places) in board.layout().common_houses(roofs) {
                let roof = Roof { board, house, places, pair: self.pair, extras };
                for (loop_type, marks) in roof.naked(size).into_iter().chain(roof.hidden(size)) {
                    self.offer(loop_type, marks);
                }
            }
        }
    }

    fn offer_lock(&mut self, roofs: &[CellId]) {
        let board = self.board;
        let lock = self.pair.iter().find_map(|digit| {
            let mut houses = board.layout().common_houses(roofs);
            Some((
                houses.find(|&(house, places)| board.positions(house, digit) == places)?.0,
                digit,
            ))
        });
        if let Some((house, digit)) = lock {
            let marks = board.marks(roofs.iter().copied(), self.pair.without(digit));
            self.offer(LoopType::Locked { house, digit }, marks);
        }
    }

    fn offer(&mut self, loop_type: LoopType, marks: Vec<Mark>) {
        let length = self.path.len();
        let technique =
            if length == 4 { Technique::UniqueRectangle } else { Technique::UniqueLoop };
        let rating = base_rating(length).plus(loop_type.extra_rating());
        let is_whole = !(length == 6 && matches!(rating.tenths(), 47 | 49));
        let cost = Cost { rating, is_whole, type_number: loop_type.type_number() };
        if !self.allowed.contains(technique) || self.best.as_ref().is_some_and(|b| b.0 <= cost) {
            return;
        }
        let reason = || {
            let (cells, roofs) = (self.path.clone(), self.roofs.clone());
            Reason::Loop(Box::new(Loop { cells, pair: self.pair, roofs, loop_type }))
        };
        if let Some(finding) = Finding::removing(technique, marks, reason) {
            self.best = Some((cost, finding.rated(rating)));
        }
    }
}

/// Two roof cells in one house, taken as a single cell.
struct Roof<'a> {
    board: &'a Board,
    house: HouseId,
    places: Bits,
    pair: Bits,
    extras: Bits,
}

impl Roof<'_> {
    fn naked(&self, size: usize) -> Option<(LoopType, Vec<Mark>)> {
        let Self { board, house, .. } = *self;
        let open = Some(board.summary(house).open).filter(|open| open.len() >= 2 * size)?;
        let options = |place| board.candidates_at(house, place);
        let in_both_roofs = self.places.iter().fold(self.extras, |both, at| both & options(at));
        let items = (open - self.places).filter(|place| options(place).has_several());
        let search =
            SubsetSearch { items, options, count: size - 1, room: size, given: self.extras };
        let flow = search.each(|places, digits| {
            let rest = board.layout().cells_at(house, open - self.places - places);
            let marks = board.marks(rest, digits);
            if marks.is_empty() || digits != in_both_roofs | places.iter().map(options).collect() {
                return ControlFlow::Continue(());
            }
            ControlFlow::Break((LoopType::Naked(Subset { house, places, digits }), marks))
        });
        flow.break_value()
    }

    fn hidden(&self, size: usize) -> Option<(LoopType, Vec<Mark>)> {
        let Self { board, house, .. } = *self;
        let summary = Some(board.summary(house)).filter(|house| house.open.len() > 2 * size)?;
        let options = |digit| board.positions(house, digit) - self.places;
        let items = summary.present - self.pair - self.extras;
        let given = self.pair.iter().map(options).collect();
        let search = SubsetSearch { items, options, count: size - 2, room: size - 1, given };
        let flow = search.each(|others, places| {
            let digits = others | self.pair;
            let marks =
                board.marks(board.layout().cells_at(house, places), summary.present - digits);
            if marks.is_empty() {
                return ControlFlow::Continue(());
            }
            ControlFlow::Break((LoopType::Hidden(Subset { house, places, digits }), marks))
        });
        flow.break_value()
    }
}
