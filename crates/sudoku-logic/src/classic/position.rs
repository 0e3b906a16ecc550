//! A position, and the techniques up to the level `hard`. Each takes all the steps that it sees at
//! once, and says whether there was any.

use std::array;

use super::cells::Cells;
use super::table::{Table, Turn};
use crate::bits::Bits;
use crate::board::Board;
use crate::finding::Effect;
use crate::layout::CellId;

#[derive(Clone)]
pub(super) struct Position {
    /// For each digit, the cells that have it as a candidate.
    candidates: Table,
    /// For each digit, the cells that are filled with it.
    placed: Table,
    open: Cells,
}

impl Position {
    pub(super) fn new(values: &[u8]) -> Self {
        let bits = Cells::by_bit_of(values);
        let with_value = |value: usize| {
            let agreeing = |cells, bit| {
                if value >> bit & 1 == 1 { cells & bits[bit] } else { cells - bits[bit] }
            };
            (0..4).fold(Cells::ALL, agreeing)
        };
        let (open, placed) = (with_value(0), Table(array::from_fn(|digit| with_value(digit + 1))));
        let candidates = Table(array::from_fn(|digit| open - placed.0[digit].houses()));
        Self { candidates, placed, open }
    }

    pub(super) fn is_full(&self) -> bool {
        self.open.is_empty()
    }

    /// Digits are placed unchecked, so those of a puzzle without a solution may clash.
    pub(super) fn is_solved(&self) -> bool {
        self.is_full() && self.placed.0.iter().all(|cells| cells.is_one_per_house())
    }

    pub(super) fn ends_in_hidden_singles(&self) -> bool {
        let mut end = self.clone();
        end.fill_as_easy() && end.is_solved()
    }

    /// Takes hidden singles until none is left, and says whether the grid is full.
    pub(super) fn fill_as_easy(&mut self) -> bool {
        while self.place(|_, places| places.alone()) && !self.is_full() {}
        self.is_full()
    }

    /// The same with naked singles too.
    pub(super) fn fill_by_singles(&mut self) -> bool {
        while !self.is_full() {
            let [_, several] = self.with_more_candidates_than();
            if !self.place(|_, places| places.alone() | (places - several)) {
                return false;
            }
        }
        true
    }

    /// The same with the direct techniques too. Direct claiming finds nothing that these do not.
    pub(super) fn fill_as_medium(&mut self) -> bool {
        while !self.fill_by_singles() {
            if !(self.direct_pointing() || self.direct_subsets::<2>() || self.direct_subsets::<3>())
            {
                return false;
            }
        }
        true
    }

    /// The same with the techniques of the level `hard`, which do all that the direct ones do.
    pub(super) fn fill_as_hard(&mut self) -> bool {
        while !self.fill_by_singles() {
            if !(self.intersections() || self.subsets::<2>() || self.wings() || self.subsets::<3>())
            {
                return false;
            }
        }
        true
    }

    /// Copies this position to a board that has the classic rules.
    pub(super) fn copy_to(&self, board: &mut Board) {
        let (candidates, placed) = (self.candidates.flipped(), self.placed.flipped());
        let of_cell = |table: &Table, cell: CellId| table.0[cell % 9].row(cell / 9);
        let houses = Turn::HOUSES.map(|turn| self.candidates.turned(turn));
        let open = [self.open.boxes_as_rows(), self.open.columns_as_rows(), self.open];
        board.overwrite(
            |cell| (of_cell(&placed, cell).first(), of_cell(&candidates, cell)),
            |house| open[house / 9].row(house % 9),
            |house, digit| houses[house / 9].0[digit].row(house % 9),
        );
    }

    pub(super) fn apply(&mut self, effect: &Effect) {
        match effect {
            Effect::Place(mark) => {
                let cell = Cells::only(mark.cell());
                self.place(|digit, _| if digit == mark.digit() { cell } else { Cells::NONE });
            }
            Effect::Remove(marks) => {
                marks.iter().for_each(|it| self.candidates.0[it.digit()] -= Cells::only(it.cell()));
            }
        }
    }

    /// Puts each digit in those of its places that are chosen.
    #[inline(always)]
    fn place(&mut self, choose: impl Fn(usize, Cells) -> Cells) -> bool {
        let mut open = self.open;
        for digit in 0..9 {
            let places = self.candidates.0[digit] & open;
            let chosen = choose(digit, places) & places;
            open -= chosen;
            self.placed.0[digit] |= chosen;
            self.candidates.0[digit] = places - chosen.houses();
        }
        self.candidates.0.iter_mut().for_each(|places| *places = *places & open);
        std::mem::replace(&mut self.open, open) != open
    }

    fn remove(&mut self, lost: &Table) {
        (0..9).for_each(|digit| self.candidates.0[digit] -= lost.0[digit]);
    }

    /// The cells with more than no candidate, more than one, and so on.
    #[inline(always)]
    fn with_more_candidates_than<const COUNTS: usize>(&self) -> [Cells; COUNTS] {
        let mut more = [Cells::NONE; COUNTS];
        for places in self.candidates.0 {
            (1..COUNTS).rev().for_each(|count| more[count] |= more[count - 1] & places);
            more[0] |= places;
        }
        more
    }

    fn direct_pointing(&mut self) -> bool {
        self.place(|_, places| {
            let [in_rows, in_columns] = places.pointed_at();
            (places - in_rows).alone_in_boxes() | (places - in_columns).alone_in_boxes()
        })
    }

    fn direct_subsets<const SIZE: usize>(&mut self) -> bool {
        Turn::HOUSES.into_iter().any(|turn| {
            let singles = self.candidates.turned(turn).singles_left::<SIZE>();
            singles.map(|it| it.turned(turn)).is_some_and(|it| self.place(|digit, _| it.0[digit]))
        })
    }

    pub(super) fn intersections(&mut self) -> bool {
        let mut changed = Cells::NONE;
        for places in &mut self.candidates.0 {
            let [in_rows, in_columns] = places.pointed_at();
            let lost = *places & (in_rows | in_columns | places.claimed());
            *places -= lost;
            changed |= lost;
        }
        !changed.is_empty()
    }

    /// Hidden and naked subsets, and fish.
    fn subsets<const SIZE: usize>(&mut self) -> bool {
        let mut is_changed = false;
        for turn in [Turn::Boxes, Turn::Columns, Turn::None, Turn::Digits] {
            let table = self.candidates.turned(turn);
            let flipped = || Some(table.flipped().eliminations::<SIZE>()?.flipped());
            if let Some(lost) = table.eliminations::<SIZE>().or_else(flipped) {
                self.remove(&lost.turned(turn));
                is_changed = true;
            }
        }
        is_changed
    }

    /// XY-Wings and XYZ-Wings: two wings {x, z} and {y, z} that see a pivot {x, y} or {x, y, z}.
    pub(super) fn wings(&mut self) -> bool {
        let [_, over_one, over_two, over_three] = self.with_more_candidates_than();
        let (places, bivalue) = (self.candidates.0, over_one - over_two);
        // For each two digits, the cells that have just those, and the cells that see one.
        let (mut wings, mut seen) = ([[Cells::NONE; 9]; 9], [[Cells::NONE; 9]; 9]);
        let mut partners = [Bits::EMPTY; 9];
        for z in 0..9 {
            for x in 0..z {
                let cells = bivalue & places[x] & places[z];
                (wings[z][x], wings[x][z]) = (cells, cells);
                (seen[z][x], seen[x][z]) = (cells.houses(), cells.houses());
                partners[z] |= Bits::only_if(x, !cells.is_empty());
                partners[x] |= Bits::only_if(z, !cells.is_empty());
            }
        }
        let mut changed = Cells::NONE;
        for z in 0..9 {
            let small = bivalue | (places[z] - over_three);
            for y in partners[z] {
                for x in partners[z] & Bits::below(y) {
                    for pivot in (small & places[x] & places[y] & seen[z][x] & seen[z][y]).iter() {
                        let pivot = Cells::only(pivot);
                        let near = pivot.houses();
                        let holders = [wings[z][x] & near, wings[z][y] & near, pivot & places[z]];
                        let lost = holders
                            .into_iter()
                            .filter(|cells| !cells.is_empty())
                            .fold(places[z], |lost, cells| (lost & cells.houses()) - cells);
                        self.candidates.0[z] -= lost;
                        changed |= lost;
                    }
                }
            }
        }
        !changed.is_empty()
    }
}
