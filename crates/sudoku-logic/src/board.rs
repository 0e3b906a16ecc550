//! A position: the candidates, kept both by cell and by house.

use std::sync::Arc;

use sudoku_grid::{Candidates, Digit, DigitSet, Grid, Puzzle, Size};

use crate::Technique;
use crate::bits::Bits;
use crate::layout::{CellId, HouseId, Layout};
use crate::memo::Memo;

/// A digit, counted from 0, in a cell. Marks sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Mark {
    cell: u16,
    digit: u8,
}

impl Mark {
    pub(crate) fn new(cell: CellId, digit: usize) -> Self {
        Self { cell: cell as u16, digit: digit as u8 }
    }

    pub(crate) fn cell(self) -> CellId {
        self.cell.into()
    }

    pub(crate) fn digit(self) -> usize {
        self.digit.into()
    }
}

/// An overview of a house, which lets most scans skip its cells.
#[derive(Clone, Copy, Default)]
pub(crate) struct Summary {
    /// The places of the empty cells.
    pub(crate) open: Bits,
    /// The digits with a position.
    pub(crate) present: Bits,
    /// The digits with more than one.
    pub(crate) repeated: Bits,
}

#[derive(Clone)]
pub(crate) struct Board {
    layout: Arc<Layout>,
    /// For each cell its digit, if it is filled.
    values: Vec<Option<Digit>>,
    /// For each cell its candidates. A filled cell has none.
    candidates: Vec<Bits>,
    /// At `house * side + digit`, the places there that have the digit as a candidate.
    positions: Vec<Bits>,
    summaries: Vec<Summary>,
    house_memos: Vec<Memo>,
    digit_memos: Vec<Memo>,
    /// For each digit, how often it has yet to be placed.
    missing: Vec<usize>,
    empty_cells: usize,
    has_clash: bool,
}

impl Board {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let layout = Layout::new(puzzle.rules());
        let mut board = Self {
            values: vec![None; layout.cell_count()],
            candidates: vec![Bits::EMPTY; layout.cell_count()],
            positions: vec![Bits::EMPTY; layout.house_count() * layout.side],
            summaries: vec![Summary::default(); layout.house_count()],
            house_memos: vec![Memo::default(); layout.house_count()],
            digit_memos: vec![Memo::default(); layout.side],
            missing: vec![0; layout.side],
            empty_cells: 0,
            has_clash: false,
            layout: Arc::new(layout),
        };
        board.load(puzzle);
        board
    }

    /// Starts afresh, keeping the tables if the rules are the same.
    pub(crate) fn load(&mut self, puzzle: &Puzzle) {
        if self.layout.rules != *puzzle.rules() {
            *self = Self::new(puzzle);
            return;
        }
        let taken = self.load_givens(puzzle);
        let (layout, size) = (&*self.layout, puzzle.size());
        self.candidates.fill(Bits::EMPTY);
        self.positions.fill(Bits::EMPTY);
        self.summaries.fill(Summary::default());
        self.house_memos.fill(Memo::default());
        self.digit_memos.fill(Memo::default());
        for cell in (0..layout.cell_count()).filter(|&cell| self.values[cell].is_none()) {
            let allowed =
                puzzle.restrictions().map_or(size.digits(), |only| only.get(size.cell_at(cell)));
            let memberships = layout.memberships(cell);
            let digits =
                Bits(allowed.bits()) - memberships.iter().map(|at| taken[at.house()]).collect();
            self.candidates[cell] = digits;
            for membership in memberships {
                let summary = &mut self.summaries[membership.house()];
                summary.open |= Bits::only(membership.place());
                summary.repeated |= summary.present & digits;
                summary.present |= digits;
            }
            for digit in digits {
                for membership in memberships {
                    self.positions[membership.house() * layout.side + digit] |=
                        Bits::only(membership.place());
                }
            }
        }
    }

    /// Fills in the givens, and returns the digits that they take in each house.
    fn load_givens(&mut self, puzzle: &Puzzle) -> Vec<Bits> {
        let mut taken = vec![Bits::EMPTY; self.layout.house_count()];
        self.missing.fill(self.layout.side);
        self.empty_cells = self.layout.cell_count();
        self.has_clash = false;
        for (cell, value) in puzzle.givens().values().enumerate() {
            self.values[cell] = Digit::new(value);
            let Some(digit) = self.values[cell].map(Digit::index) else { continue };
            for membership in self.layout.memberships(cell) {
                self.has_clash |= taken[membership.house()].contains(digit);
                taken[membership.house()] |= Bits::only(digit);
            }
            self.missing[digit] = self.missing[digit].saturating_sub(1);
            self.empty_cells -= 1;
        }
        taken
    }

    /// Takes over a position that is known from every side: each cell's digit or candidates, each
    /// house's empty places, and each digit's places in each house.
    pub(crate) fn overwrite(
        &mut self,
        content: impl Fn(CellId) -> (Option<usize>, Bits),
        open: impl Fn(HouseId) -> Bits,
        positions: impl Fn(HouseId, usize) -> Bits,
    ) {
        let side = self.layout.side;
        let mut counts = [0; Size::MAX.get() + 1];
        for (cell, (value, digits)) in self.values.iter_mut().zip(&mut self.candidates).enumerate()
        {
            let (digit, candidates) = content(cell);
            (*value, *digits) = (digit.map(Digit::from_index), candidates);
            counts[digit.map_or(0, |digit| digit + 1)] += 1;
        }
        for (house, by_digit) in self.positions.chunks_exact_mut(side).enumerate() {
            let mut summary = Summary { open: open(house), ..Summary::default() };
            for (digit, places) in by_digit.iter_mut().enumerate() {
                *places = positions(house, digit);
                summary.present |= Bits::only_if(digit, !places.is_empty());
                summary.repeated |= Bits::only_if(digit, places.has_several());
            }
            self.summaries[house] = summary;
        }
        for (missing, &count) in self.missing.iter_mut().zip(&counts[1..]) {
            *missing = side.saturating_sub(count);
        }
        (self.empty_cells, self.has_clash) = (counts[0], false);
        self.house_memos.fill(Memo::default());
        self.digit_memos.fill(Memo::default());
    }

    /// Undoes what was [removed](Self::remove) since this board was cloned from `original`.
    pub(crate) fn restore(&mut self, original: &Self) {
        self.candidates.copy_from_slice(&original.candidates);
        self.positions.copy_from_slice(&original.positions);
        self.summaries.copy_from_slice(&original.summaries);
        self.house_memos.clone_from_slice(&original.house_memos);
        self.digit_memos.clone_from_slice(&original.digit_memos);
    }

    /// The filled cells as givens, and the candidates of the others as restrictions.
    pub(crate) fn to_puzzle(&self) -> Puzzle {
        let rules = &self.layout().rules;
        let size = rules.size();
        let grid = Grid::from_fn(size, |cell| self.value(size.index_of(cell)));
        let candidates = Candidates::from_fn(size, |cell| match grid.get(cell) {
            Some(digit) => digit.into(),
            None => DigitSet::from_bits(self.candidates(size.index_of(cell)).0),
        });
        let position = Puzzle::new(rules.clone(), grid).and_then(|it| it.restricted_to(candidates));
        position.expect("all three have one size")
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    pub(crate) fn value(&self, cell: CellId) -> Option<Digit> {
        self.values[cell]
    }

    pub(crate) fn candidates(&self, cell: CellId) -> Bits {
        self.candidates[cell]
    }

    /// Every cell with its candidates, in reading order.
    pub(crate) fn cells(&self) -> impl Iterator<Item = (CellId, Bits)> + Clone {
        self.candidates.iter().copied().enumerate()
    }

    /// The cells whose candidates pass a test, 64 to a word.
    pub(crate) fn cells_where(&self, test: impl Fn(Bits) -> bool) -> Vec<Bits> {
        let word = |cells: &[Bits]| {
            Bits(cells.iter().rfold(0, |word, &digits| word << 1 | u64::from(test(digits))))
        };
        self.candidates.chunks(64).map(word).collect()
    }

    pub(crate) fn candidates_at(&self, house: HouseId, place: usize) -> Bits {
        self.candidates[self.layout.cell_at(house, place)]
    }

    pub(crate) fn positions(&self, house: HouseId, digit: usize) -> Bits {
        self.positions[house * self.layout.side + digit]
    }

    pub(crate) fn summary(&self, house: HouseId) -> Summary {
        self.summaries[house]
    }

    /// Every house with its summary, in scan order.
    pub(crate) fn houses(&self) -> impl Iterator<Item = (HouseId, &Summary)> {
        self.summaries.iter().enumerate()
    }

    pub(crate) fn has_hidden_single(&self) -> bool {
        self.summaries.iter().any(|house| house.present != house.repeated)
    }

    /// For the searches that can find more only once this house has changed.
    pub(crate) fn house_memo(&self, house: HouseId) -> &Memo {
        &self.house_memos[house]
    }

    /// Whether any of a cell's houses has changed since a search last found nothing there.
    pub(crate) fn has_changed_around(&self, cell: CellId, technique: Technique) -> bool {
        let memos = self.layout.memberships(cell).iter().map(|it| self.house_memo(it.house()));
        !memos.fold(true, |all, memo| all & memo.is_exhausted(technique))
    }

    pub(crate) fn mark_houses_exhausted(&self, technique: Technique) {
        self.house_memos.iter().for_each(|memo| memo.mark_exhausted(technique));
    }

    /// The digits that have lost a place since a search last found nothing for them.
    pub(crate) fn changed_digits(&self, technique: Technique) -> Bits {
        let memos = self.digit_memos.iter().enumerate();
        memos.map(|(digit, memo)| Bits::only_if(digit, !memo.is_exhausted(technique))).collect()
    }

    pub(crate) fn mark_digits_exhausted(&self, digits: Bits, technique: Technique) {
        digits.iter().for_each(|digit| self.digit_memos[digit].mark_exhausted(technique));
    }

    pub(crate) fn missing(&self, digit: usize) -> usize {
        self.missing[digit]
    }

    /// Whether every house holds every digit.
    pub(crate) fn is_full(&self) -> bool {
        self.empty_cells == 0 && !self.has_clash
    }

    /// A board knows no constraint, so under one it cannot tell.
    pub(crate) fn is_solved(&self) -> bool {
        self.is_full() && self.layout.is_houses_only()
    }

    /// Whether givens clash, or a cell or a house has run out of candidates.
    pub(crate) fn is_broken(&self) -> bool {
        self.has_clash
            || self.cells().any(|(cell, digits)| digits.is_empty() & self.values[cell].is_none())
            || self.summaries.iter().any(|house| house.present.len() < house.open.len())
    }

    /// Those of the digits that the cells have as candidates, in reading order.
    pub(crate) fn marks(&self, cells: impl IntoIterator<Item = CellId>, digits: Bits) -> Vec<Mark> {
        let mut marks = Vec::new();
        for cell in cells {
            for digit in self.candidates[cell] & digits {
                marks.push(Mark::new(cell, digit));
            }
        }
        sudoku_grid::sort::ascending(&mut marks);
        marks
    }

    #[inline]
    pub(crate) fn remove(&mut self, mark: Mark) {
        let digit = mark.digit();
        self.candidates[mark.cell()] -= Bits::only(digit);
        self.digit_memos[digit] = Memo::default();
        for membership in self.layout.memberships(mark.cell()) {
            self.house_memos[membership.house()] = Memo::default();
            let positions = &mut self.positions[membership.house() * self.layout.side + digit];
            *positions -= Bits::only(membership.place());
            let summary = &mut self.summaries[membership.house()];
            summary.repeated -= Bits::only_if(digit, !positions.has_several());
            summary.present -= Bits::only_if(digit, positions.is_empty());
        }
    }

    pub(crate) fn place(&mut self, mark: Mark) {
        let (cell, digit) = (mark.cell(), mark.digit());
        for candidate in self.candidates[cell] {
            self.remove(Mark::new(cell, candidate));
        }
        for index in 0..self.layout.memberships(cell).len() {
            let membership = self.layout.memberships(cell)[index];
            self.summaries[membership.house()].open -= Bits::only(membership.place());
            for place in self.positions(membership.house(), digit) {
                self.remove(Mark::new(self.layout.cell_at(membership.house(), place), digit));
            }
        }
        self.values[cell] = Some(Digit::from_index(digit));
        self.missing[digit] = self.missing[digit].saturating_sub(1);
        self.empty_cells -= 1;
    }
}
