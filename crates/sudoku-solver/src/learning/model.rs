//! A puzzle as groups of candidates, in each of which exactly one is placed.
//!
//! ```text
//!   groups 0 .. n²          one for each cell                 slot = digit
//!   groups n² + h·n ..      one for each digit of house h     slot = position in the house
//! ```
//!
//! A group has at most 64 slots, so any set of its members is one word.

use sudoku_grid::{Cell, Digit, Puzzle, Size};

use super::literal::Candidate;

/// The number of a group.
pub(super) type Group = u16;

/// A candidate's place in one of its groups.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    pub(super) group: Group,
    pub(super) slot: u8,
}

impl Seat {
    pub(super) fn bit(self) -> u64 {
        1 << self.slot
    }
}

/// What never changes during a search. Candidates that the givens rule out are not part of it.
pub(super) struct Model {
    size: Size,
    meanings: Vec<(Cell, Digit)>,
    /// The seats of each candidate in turn: in its cell, its row, then its other houses.
    seats: Vec<Seat>,
    /// Where each candidate's seats start, and lastly where they all end.
    seat_starts: Vec<u32>,
    /// For each group, the slots that have a member.
    occupied: Vec<u64>,
    /// For each group and then each slot, the member.
    members: Vec<Candidate>,
}

impl Model {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let (rules, size, candidates) = (puzzle.rules(), puzzle.size(), puzzle.candidates());
        let count: usize = candidates.as_sets().iter().map(|digits| digits.len()).sum();
        let groups = size.cell_count() + rules.houses().len() * size.get();
        let mut model = Self {
            size,
            meanings: Vec::with_capacity(count),
            seats: Vec::with_capacity(4 * count),
            seat_starts: Vec::with_capacity(count + 1),
            occupied: vec![0; groups],
            members: vec![Candidate::default(); groups * size.get()],
        };
        model.seat_starts.push(0);
        // Houses list their cells in row order, so a cell's position is the number met so far.
        let mut positions = vec![0; rules.houses().len()];
        for (index, (cell, digits)) in candidates.iter().enumerate() {
            let houses = rules.houses_of(cell).map(|house| house.index());
            for digit in digits {
                model.seat_newcomer(Seat { group: index as Group, slot: digit.index() as u8 });
                for house in houses.clone() {
                    let group = model.house_group(house, digit.index());
                    model.seat_newcomer(Seat { group, slot: positions[house] });
                }
                model.meanings.push((cell, digit));
                model.seat_starts.push(model.seats.len() as u32);
            }
            houses.for_each(|house| positions[house] += 1);
        }
        model
    }

    fn seat_newcomer(&mut self, seat: Seat) {
        let group = usize::from(seat.group);
        self.seats.push(seat);
        self.occupied[group] |= seat.bit();
        self.members[group * self.size.get() + usize::from(seat.slot)] =
            Candidate::new(self.meanings.len());
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    pub(super) fn candidate_count(&self) -> usize {
        self.meanings.len()
    }

    pub(super) fn house_count(&self) -> usize {
        self.occupied.len() / self.size.get() - self.size.get()
    }

    /// The places of a digit in a house, both given by their indices.
    pub(super) fn house_group(&self, house: usize, digit: usize) -> Group {
        (self.size.cell_count() + house * self.size.get() + digit) as Group
    }

    pub(super) fn meaning(&self, candidate: Candidate) -> (Cell, Digit) {
        self.meanings[candidate.index()]
    }

    pub(super) fn seats(&self, candidate: Candidate) -> &[Seat] {
        let index = candidate.index();
        &self.seats[self.seat_starts[index] as usize..self.seat_starts[index + 1] as usize]
    }

    pub(super) fn occupied(&self) -> &[u64] {
        &self.occupied
    }

    /// The members of a group that sit in these slots, all of which must be occupied.
    pub(super) fn members_in(&self, group: Group, set: u64) -> impl Iterator<Item = Candidate> {
        let first = usize::from(group) * self.size.get();
        slots(set).map(move |slot| self.members[first + slot])
    }

    pub(super) fn members(&self, group: Group) -> impl Iterator<Item = Candidate> {
        self.members_in(group, self.occupied[usize::from(group)])
    }
}

/// The slots of a set, in ascending order.
pub(super) fn slots(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let slot = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(slot)
    })
}
