//! A position as the players' techniques see it: houses, and cells that see each other.

use std::sync::Arc;

use sudoku_grid::{HouseKind, Puzzle};

use super::constraints::{Constraints, Demand, Memos};
use super::marks::Marks;
use super::set::Cells;
use crate::bits::Bits;
use crate::board::{Board, Mark};
use crate::finding::Group;
use crate::layout::{CellId, HouseId, Layout};

/// The rules as sets of cells.
struct Geometry {
    all: Cells,
    houses: Vec<Cells>,
    /// For each cell, those that cannot hold the same digit. No finder asks why they cannot.
    peers: Vec<Cells>,
    constraints: Constraints,
}

impl Geometry {
    fn new(layout: &Layout) -> Self {
        let (cells, places) = (0..layout.cell_count(), Bits::below(layout.side));
        let house = |house| layout.cells_at(house, places).collect();
        let mut peers = Vec::from_iter(cells.clone().map(|cell| layout.peers(cell).collect()));
        Self {
            all: cells.collect(),
            houses: (0..layout.house_count()).map(house).collect(),
            constraints: Constraints::new(layout, &mut peers),
            peers,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Position {
    pub(crate) board: Board,
    geometry: Arc<Geometry>,
    /// For each digit, the cells that have it as a candidate.
    places: Vec<Cells>,
    /// Each cell's candidates in the puzzle that is known to have one solution.
    original: Vec<Bits>,
    pub(crate) memos: Memos,
}

impl Position {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let board = Board::new(puzzle);
        let geometry = Arc::new(Geometry::new(board.layout()));
        let (places, original, memos) = Default::default();
        let mut position = Self { board, geometry, places, original, memos };
        position.read_board();
        position
    }

    /// Starts afresh, keeping the tables if the rules are the same.
    pub(crate) fn load(&mut self, puzzle: &Puzzle) {
        if self.layout().rules != *puzzle.rules() {
            *self = Self::new(puzzle);
        } else {
            self.board.load(puzzle);
            self.read_board();
        }
    }

    fn read_board(&mut self) {
        // The board has cleared only the givens' houses.
        let has_more_peers = !self.layout().is_houses_only();
        for cell in (0..self.layout().cell_count()).filter(|_| has_more_peers) {
            let Some(digit) = self.value(cell) else { continue };
            for peer in &self.geometry.peers[cell] {
                if self.board.candidates(peer).contains(digit) {
                    self.board.remove(Mark::new(peer, digit));
                }
            }
        }
        self.memos = Memos::default();
        self.places = vec![Cells::new(); self.side()];
        self.original.clear();
        for (cell, digits) in self.board.cells() {
            self.original.push(digits);
            digits.iter().for_each(|digit| self.places[digit].insert(cell));
        }
    }

    /// Takes this position as reached from a puzzle, if that has the same rules.
    pub(crate) fn set_original(&mut self, original: &Puzzle) {
        if self.layout().rules == *original.rules() {
            self.original = Self::new(original).original;
        }
    }

    pub(crate) fn layout(&self) -> &Layout {
        self.board.layout()
    }

    pub(crate) fn side(&self) -> usize {
        self.layout().side
    }

    pub(crate) fn every_digit(&self) -> Bits {
        Bits::below(self.side())
    }

    pub(crate) fn house(&self, house: HouseId) -> &Cells {
        &self.geometry.houses[house]
    }

    pub(crate) fn house_ids(&self) -> std::ops::Range<HouseId> {
        0..self.geometry.houses.len()
    }

    pub(crate) fn kind(&self, house: HouseId) -> HouseKind {
        self.layout().house(house).kind()
    }

    pub(crate) fn houses_of(&self, cell: CellId) -> impl Iterator<Item = HouseId> + Clone {
        self.layout().memberships(cell).iter().map(|membership| membership.house())
    }

    /// The houses that hold all these cells, boxes first.
    pub(crate) fn houses_around(&self, cells: &Cells) -> impl Iterator<Item = HouseId> {
        let houses = self.houses_of(cells.first().unwrap_or(0));
        houses.filter(|&house| cells.is_within(self.house(house)))
    }

    pub(crate) fn row_of(&self, cell: CellId) -> HouseId {
        self.layout().rows.start + cell / self.side()
    }

    pub(crate) fn column_of(&self, cell: CellId) -> HouseId {
        self.layout().columns.start + cell % self.side()
    }

    /// The cell in the row of one cell and the column of another.
    pub(crate) fn corner(&self, row_of: CellId, column_of: CellId) -> CellId {
        row_of - row_of % self.side() + column_of % self.side()
    }

    pub(crate) fn peers(&self, cell: CellId) -> &Cells {
        &self.geometry.peers[cell]
    }

    pub(crate) fn sees(&self, cell: CellId, other: CellId) -> bool {
        self.peers(cell).contains(other)
    }

    /// The cells that see all of these.
    pub(crate) fn seeing(&self, cells: &Cells) -> Cells {
        cells.iter().fold(self.geometry.all.clone(), |seeing, cell| seeing & self.peers(cell))
    }

    pub(crate) fn candidates(&self, cell: CellId) -> Bits {
        self.board.candidates(cell)
    }

    /// The cell's digit, or else its candidates.
    pub(crate) fn options(&self, cell: CellId) -> Bits {
        self.value(cell).map_or(self.candidates(cell), Bits::only)
    }

    pub(crate) fn stated_demands(&self) -> &[Demand] {
        &self.geometry.constraints.stated
    }

    pub(crate) fn derived_demands(&self) -> &[Demand] {
        self.geometry.constraints.derived(self.layout(), &self.geometry.peers)
    }

    pub(crate) fn is_solved(&self) -> bool {
        let rules = &self.layout().rules;
        let is_obeyed = || rules.constraint_broken_by(self.board.to_puzzle().givens()).is_none();
        self.board.is_full() && (rules.constraints().is_empty() || is_obeyed())
    }

    pub(crate) fn original(&self, cell: CellId) -> Bits {
        self.original[cell]
    }

    pub(crate) fn value(&self, cell: CellId) -> Option<usize> {
        self.board.value(cell).map(|digit| digit.index())
    }

    pub(crate) fn digits_in(&self, cells: &Cells) -> Bits {
        cells.iter().map(|cell| self.candidates(cell)).collect()
    }

    pub(crate) fn places(&self, digit: usize) -> &Cells {
        &self.places[digit]
    }

    pub(crate) fn places_in(&self, house: HouseId, digit: usize) -> Cells {
        self.places(digit) & self.house(house)
    }

    pub(crate) fn open_cells(&self, house: HouseId) -> Cells {
        self.layout().cells_at(house, self.board.summary(house).open).collect()
    }

    /// The cells whose candidates pass a test.
    pub(crate) fn cells_with(&self, test: impl Fn(Bits) -> bool) -> Cells {
        self.board.cells().filter(|&(_, digits)| test(digits)).map(|(cell, _)| cell).collect()
    }

    /// Each house in which a digit has two places, with those places.
    pub(crate) fn conjugate_pairs(&self, digit: usize) -> Vec<(HouseId, [CellId; 2])> {
        let pair = |house| {
            let places = Some(self.board.positions(house, digit)).filter(|it| it.is_pair())?;
            let mut cells = self.layout().cells_at(house, places);
            Some((house, [cells.next()?, cells.next()?]))
        };
        self.house_ids().filter_map(pair).collect()
    }

    /// The candidates of a cell, or those of a digit in a house.
    pub(crate) fn members(&self, group: Group) -> Vec<Mark> {
        self.candidates_among(&self.marks_of(group))
    }

    /// The same with those that are ruled out.
    pub(crate) fn marks_of(&self, group: Group) -> Marks {
        match group {
            Group::Cell(cell) => Marks::of(self.every_digit(), &Cells::of(&[cell])),
            Group::House { house, digit } => Marks::of_digit(digit, self.house(house).clone()),
        }
    }

    /// What is false if one of these cells holds the digit.
    pub(crate) fn conflicts(&self, digit: usize, cells: &Cells) -> Marks {
        let others = if cells.single().is_some() { self.every_digit() } else { Bits::EMPTY };
        let mut conflicts = Marks::of(others.without(digit), cells);
        conflicts.add(digit, &self.seeing(cells));
        conflicts
    }

    /// Those that are still candidates, in reading order.
    pub(crate) fn candidates_among(&self, marks: &Marks) -> Vec<Mark> {
        let mut found = Vec::new();
        for (digit, cells) in marks.iter() {
            found.extend((cells & self.places(digit)).iter().map(|cell| Mark::new(cell, digit)));
        }
        sudoku_grid::sort::ascending(&mut found);
        found
    }

    pub(crate) fn remove(&mut self, mark: Mark) {
        self.board.remove(mark);
        self.places[mark.digit()].remove(mark.cell());
    }

    pub(crate) fn place(&mut self, mark: Mark) {
        let (cell, digit) = (mark.cell(), mark.digit());
        for peer in &(self.places(digit) & self.peers(cell)) {
            self.remove(Mark::new(peer, digit));
        }
        self.candidates(cell).iter().for_each(|digit| self.places[digit].remove(cell));
        self.board.place(mark);
    }
}
