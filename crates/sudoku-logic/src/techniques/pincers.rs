//! The shape behind wings and aligned pairs: whatever a cell holds, one digit lands in it or in one
//! of its peers that have two candidates. So that digit leaves the cells that see all of those.

use std::hint::select_unpredictable;

use crate::bits::Bits;
use crate::board::Board;
use crate::layout::{CellId, cells_of};

pub(super) struct Pincers<'a> {
    board: &'a Board,
    /// The cells with two candidates, 64 to a word.
    bivalue: Vec<Bits>,
    /// Room to note what follows from each digit of a pivot.
    by_digit: [Bits; 64],
}

impl<'a> Pincers<'a> {
    pub(super) fn new(board: &'a Board) -> Self {
        Self { board, bivalue: board.cells_where(Bits::is_pair), by_digit: [Bits::EMPTY; 64] }
    }

    /// The peers of a cell that have two candidates, in reading order.
    pub(super) fn around(&self, cell: CellId) -> impl Iterator<Item = CellId> + Clone {
        words_around(self.board, &self.bivalue, cell)
            .flat_map(|(word, cells)| cells_of(word, cells))
    }

    /// The digits that land in or around an undecided cell, whatever it holds.
    pub(super) fn digits(&mut self, pivot: CellId) -> Bits {
        let (board, own) = (self.board, self.board.candidates(pivot));
        own.iter().for_each(|digit| self.by_digit[digit] = Bits::only(digit));
        for (word, wings) in words_around(board, &self.bivalue, pivot) {
            for pair in cells_of(word, wings).map(|peer| board.candidates(peer)) {
                pair.first_two().into_iter().for_each(|digit| self.by_digit[digit] |= pair);
            }
        }
        self.in_every_case(own)
    }

    /// Adds the other cells that lose one of those [digits](Self::digits).
    pub(super) fn find_targets(&mut self, pivot: CellId, digit: usize, targets: &mut Vec<CellId>) {
        let (board, layout) = (self.board, self.board.layout());
        let own = board.candidates(pivot);
        for word in 0..self.bivalue.len() {
            own.iter().for_each(|held| self.by_digit[held] = Bits::EMPTY);
            for (wing_word, wings) in words_around(board, &self.bivalue, pivot) {
                for wing in cells_of(wing_word, wings) {
                    let held = board.candidates(wing).without(digit);
                    let seen = layout.peer_bits(wing, word);
                    self.by_digit[held.first_two()[0]] |=
                        select_unpredictable(held.is_single(), seen, Bits::EMPTY);
                }
            }
            self.by_digit[digit] = layout.peer_bits(pivot, word);
            let cells = cells_of(word, self.in_every_case(own));
            targets
                .extend(cells.filter(|&it| (it != pivot) & board.candidates(it).contains(digit)));
        }
    }

    fn in_every_case(&self, digits: Bits) -> Bits {
        digits.iter().fold(Bits(u64::MAX), |common, digit| common & self.by_digit[digit])
    }
}

fn words_around<'a>(
    board: &'a Board,
    bivalue: &'a [Bits],
    cell: CellId,
) -> impl Iterator<Item = (usize, Bits)> + Clone {
    let words = bivalue.iter().zip(board.layout().peer_words(cell));
    words.map(|(&bivalue, &peers)| bivalue & peers).enumerate()
}
