//! Finds the cells that may lie on a unique loop through a given one.
//!
//! The scale's own search follows paths, and meets each dead end in many ways. This one only gives
//! each cell a partner in each of its houses, and so it meets each set of cells once.

use sudoku_grid::{Meter, Stopped};

use crate::bits::Bits;
use crate::board::Board;
use crate::layout::{CellId, HouseId};

/// The places of a house that have both digits.
pub(super) fn holders(board: &Board, house: HouseId, pair: Bits) -> Bits {
    let [low, high] = pair.first_two();
    board.positions(house, low) & board.positions(house, high)
}

/// The cells so far that have more than the pair.
#[derive(Clone, Copy, Default)]
struct Roofs {
    count: usize,
    last: CellId,
    extras: Bits,
}

pub(super) struct LoopCells<'a> {
    board: &'a Board,
    meter: &'a Meter,
    pair: Bits,
    longest: usize,
    allows_several_extras: bool,
    /// The cells so far, each with the parity of its place in the loop.
    cells: Vec<(CellId, usize)>,
    /// For each house, whether it holds a cell from an even, and from an odd, place.
    visits: Vec<[bool; 2]>,
    found: Vec<CellId>,
}

impl<'a> LoopCells<'a> {
    pub(super) fn new(board: &'a Board, meter: &'a Meter) -> Self {
        Self {
            board,
            meter,
            pair: Bits::EMPTY,
            longest: 0,
            allows_several_extras: false,
            cells: Vec::with_capacity(2 * board.layout().side),
            visits: vec![[false; 2]; board.layout().house_count()],
            found: Vec::new(),
        }
    }

    /// The cells of all the loops through a bivalue cell that are no longer than this, and whose
    /// roofs could give a step.
    ///
    /// Roofs with several extras give one only if they are at most two, in one house. The loop
    /// then has another cell with just the pair, and was met before unless that cell comes later.
    pub(super) fn through(
        &mut self,
        start: CellId,
        longest: usize,
        has_same_pair_later: bool,
    ) -> Result<Vec<CellId>, Stopped> {
        (self.pair, self.longest) = (self.board.candidates(start), longest);
        self.allows_several_extras = has_same_pair_later;
        self.add(start, 0, 0, Roofs::default())?;
        Ok(std::mem::take(&mut self.found))
    }

    /// The first `complete` cells have all their partners.
    fn add(
        &mut self,
        cell: CellId,
        parity: usize,
        complete: usize,
        roofs: Roofs,
    ) -> Result<(), Stopped> {
        let houses = self.board.layout().memberships(cell).iter().map(|it| it.house());
        let is_blocked = |house: HouseId| {
            self.visits[house][parity] | !holders(self.board, house, self.pair).has_several()
        };
        if houses.clone().fold(false, |any, house| any | is_blocked(house))
            || self.cells.len() == self.longest
        {
            return Ok(());
        }
        if self.cells.len() > 4 {
            self.meter.spend(1)?;
        }
        self.cells.push((cell, parity));
        houses.clone().for_each(|house| self.visits[house][parity] = true);
        self.add_partner(complete, roofs)?;
        houses.for_each(|house| self.visits[house][parity] = false);
        self.cells.pop();
        Ok(())
    }

    fn add_partner(&mut self, complete: usize, roofs: Roofs) -> Result<(), Stopped> {
        let (board, layout) = (self.board, self.board.layout());
        for index in complete..self.cells.len() {
            let (cell, parity) = (self.cells[index].0, 1 - self.cells[index].1);
            let mut memberships = layout.memberships(cell).iter();
            let Some(lone) = memberships.find(|it| !self.visits[it.house()][parity]) else {
                continue;
            };
            let places = holders(board, lone.house(), self.pair).without(lone.place());
            for partner in layout.cells_at(lone.house(), places) {
                if let Some(roofs) = self.roofs_with(partner, roofs) {
                    self.add(partner, parity, index, roofs)?;
                }
            }
            return Ok(());
        }
        for &(cell, _) in &self.cells {
            if !self.found.contains(&cell) {
                self.found.push(cell);
            }
        }
        Ok(())
    }

    /// `None` if they could then give no step.
    fn roofs_with(&self, cell: CellId, roofs: Roofs) -> Option<Roofs> {
        let own = self.board.candidates(cell) - self.pair;
        if own.is_empty() {
            return Some(roofs);
        }
        let extras = roofs.extras | own;
        let are_few =
            || roofs.count == 0 || roofs.count == 1 && self.board.layout().sees(cell, roofs.last);
        let can_give_a_step = extras.is_single() || self.allows_several_extras && are_few();
        can_give_a_step.then_some(Roofs { count: roofs.count + 1, last: cell, extras })
    }
}
