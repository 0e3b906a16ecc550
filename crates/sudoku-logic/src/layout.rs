//! The rules as look-up tables, in the orders in which the scale scans them.

use std::ops::Range;

use sudoku_grid::{House, HouseKind, Rules, Variants};

use crate::bits::Bits;
use crate::lists::Lists;

/// A cell's number in reading order.
pub(crate) type CellId = usize;

/// A house's number in scan order: boxes or regions, windows, columns, rows, diagonals.
pub(crate) type HouseId = usize;

/// The cells in one word of a set of cells, which has 64 to a word.
pub(crate) fn cells_of(word: usize, cells: Bits) -> impl Iterator<Item = CellId> + Clone {
    cells.iter().map(move |bit| 64 * word + bit)
}

/// One of a cell's houses, and the cell's place in it.
#[derive(Clone, Copy)]
pub(crate) struct Membership {
    house: u8,
    place: u8,
}

impl Membership {
    pub(crate) fn house(self) -> HouseId {
        self.house.into()
    }

    pub(crate) fn place(self) -> usize {
        self.place.into()
    }
}

/// Two houses that share several cells, and the places of those cells in each.
#[derive(Clone, Copy)]
pub(crate) struct Crossing {
    pub(crate) base: HouseId,
    pub(crate) cover: HouseId,
    pub(crate) in_base: Bits,
    pub(crate) in_cover: Bits,
}

pub(crate) struct Layout {
    pub(crate) rules: Rules,
    pub(crate) side: usize,
    pub(crate) columns: Range<HouseId>,
    pub(crate) rows: Range<HouseId>,
    /// For each house, its index in the rules.
    houses: Vec<usize>,
    /// The cell at `house * side + place`.
    cells: Vec<u16>,
    memberships: Lists<Membership>,
    peers: Lists<u16>,
    /// For each cell, the set of its peers, 64 cells to a word.
    peer_bits: Vec<Bits>,
    words_of_a_set: usize,
    /// In order of their bases' kinds, so those that start from a line come last.
    crossings: Vec<Crossing>,
}

impl Layout {
    pub(crate) fn new(rules: &Rules) -> Self {
        let (size, side) = (rules.size(), rules.size().get());
        let of_rank = |rank| rules.houses().iter().filter(move |it| scan_rank(it.kind()) == rank);
        let houses: Vec<&House> = (0..SCAN_RANKS).flat_map(of_rank).collect();
        let columns = houses.iter().take_while(|house| house.kind() != HouseKind::Column).count();
        let cells = houses.iter().flat_map(|house| house.cells());
        let words_of_a_set = size.cell_count().div_ceil(64);
        let mut layout = Self {
            rules: rules.clone(),
            side,
            columns: columns..columns + side,
            rows: columns + side..columns + 2 * side,
            cells: cells.map(|&cell| size.index_of(cell) as u16).collect(),
            houses: houses.iter().map(|house| house.index()).collect(),
            memberships: Lists::new(),
            peers: Lists::new(),
            peer_bits: vec![Bits::EMPTY; size.cell_count() * words_of_a_set],
            words_of_a_set,
            crossings: Vec::new(),
        };
        layout.find_memberships();
        layout.find_peers();
        layout.find_crossings();
        layout
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.side * self.side
    }

    pub(crate) fn house_count(&self) -> usize {
        self.houses.len()
    }

    pub(crate) fn house(&self, house: HouseId) -> &House {
        &self.rules.houses()[self.houses[house]]
    }

    /// The houses in link order: boxes, rows, columns, then those that a variant adds.
    pub(crate) fn houses_in_link_order(&self) -> impl Iterator<Item = HouseId> {
        let of_rank = move |rank| {
            (0..self.house_count()).filter(move |&id| link_rank(self.house(id).kind()) == rank)
        };
        (0..=link_rank(HouseKind::Window)).flat_map(of_rank)
    }

    /// Whether it is a row, a column or a diagonal.
    pub(crate) fn is_line(&self, house: HouseId) -> bool {
        house >= self.columns.start
    }

    /// Whether every house is a row, a column, a box or a region.
    pub(crate) fn is_plain(&self) -> bool {
        !self.rules.variants().intersects(Variants::DIAGONAL | Variants::WINDOKU)
    }

    /// Whether the houses are all the rules that there are.
    pub(crate) fn is_houses_only(&self) -> bool {
        self.rules.constraints().is_empty()
    }

    pub(crate) fn cell_at(&self, house: HouseId, place: usize) -> CellId {
        self.cells[house * self.side + place].into()
    }

    pub(crate) fn cells_at(
        &self,
        house: HouseId,
        places: Bits,
    ) -> impl Iterator<Item = CellId> + Clone {
        places.iter().map(move |place| self.cell_at(house, place))
    }

    /// A cell's houses and its places in them, in link order.
    pub(crate) fn memberships(&self, cell: CellId) -> &[Membership] {
        &self.memberships[cell]
    }

    /// Whether a cell is at one of these places of a house.
    pub(crate) fn is_in(&self, house: HouseId, cell: CellId, places: Bits) -> bool {
        let is_there = |at: &Membership| (at.house() == house) & places.contains(at.place());
        self.memberships(cell).iter().fold(false, |any, at| any | is_there(at))
    }

    /// The places that these cells have in a house, if it holds them all.
    pub(crate) fn places_of(&self, house: HouseId, cells: &[CellId]) -> Option<Bits> {
        let membership_of =
            |cell| self.memberships(cell).iter().find(|membership| membership.house() == house);
        cells.iter().map(|&cell| Some(Bits::only(membership_of(cell)?.place()))).collect()
    }

    /// The houses that hold all these cells, in link order, with the cells' places there.
    pub(crate) fn common_houses(&self, cells: &[CellId]) -> impl Iterator<Item = (HouseId, Bits)> {
        let memberships = cells.first().map_or(&[][..], |&first| self.memberships(first));
        memberships.iter().filter_map(|membership| {
            Some((membership.house(), self.places_of(membership.house(), cells)?))
        })
    }

    /// The other cells of a cell's houses, house by house in link order.
    pub(crate) fn peers(&self, cell: CellId) -> impl Iterator<Item = CellId> + Clone {
        self.peers[cell].iter().map(|&peer| peer.into())
    }

    /// The cells that see all of these, in the peer order of the first.
    pub(crate) fn common_peers(&self, cells: &[CellId]) -> impl Iterator<Item = CellId> {
        self.peers(cells[0]).filter(|&peer| cells[1..].iter().all(|&cell| self.sees(cell, peer)))
    }

    /// Whether two different cells share a house.
    pub(crate) fn sees(&self, cell: CellId, other: CellId) -> bool {
        self.peer_bits(cell, other / 64).contains(other % 64)
    }

    /// A cell's peers among the 64 cells from `64 * word` on.
    pub(crate) fn peer_bits(&self, cell: CellId, word: usize) -> Bits {
        self.peer_bits[cell * self.words_of_a_set + word]
    }

    /// A cell's peers, 64 cells to a word.
    pub(crate) fn peer_words(&self, cell: CellId) -> &[Bits] {
        &self.peer_bits[cell * self.words_of_a_set..][..self.words_of_a_set]
    }

    /// The crossings whose base is a line, or those whose base is not.
    pub(crate) fn crossings(&self, from_lines: bool) -> &[Crossing] {
        let first_line = self.crossings.partition_point(|crossing| !self.is_line(crossing.base));
        if from_lines { &self.crossings[first_line..] } else { &self.crossings[..first_line] }
    }

    fn find_memberships(&mut self) {
        let mut memberships = vec![Vec::new(); self.cell_count()];
        for house in self.houses_in_link_order() {
            for place in 0..self.side {
                let membership = Membership { house: house as u8, place: place as u8 };
                memberships[self.cell_at(house, place)].push(membership);
            }
        }
        memberships.into_iter().for_each(|list| self.memberships.push(list));
    }

    fn find_peers(&mut self) {
        let (side, cell_count) = (self.side, self.cell_count());
        for cell in 0..cell_count {
            let houses = self.memberships[cell].iter().map(|membership| membership.house());
            let members = houses.flat_map(|house| &self.cells[house * side..][..side]).copied();
            self.peers.push(members.filter(|&peer| {
                let peer = usize::from(peer);
                let word = &mut self.peer_bits[cell * self.words_of_a_set + peer / 64];
                let is_new = peer != cell && !word.contains(peer % 64);
                *word |= Bits::only_if(peer % 64, is_new);
                is_new
            }));
        }
    }

    fn find_crossings(&mut self) {
        let rank = |house| scan_rank(self.house(house).kind());
        let mut by_ranks = vec![Vec::new(); SCAN_RANKS * SCAN_RANKS];
        for base in 0..self.house_count() {
            let mut shared = vec![(Bits::EMPTY, Bits::EMPTY); self.house_count()];
            for place in 0..self.side {
                for membership in self.memberships(self.cell_at(base, place)) {
                    shared[membership.house()].0 |= Bits::only(place);
                    shared[membership.house()].1 |= Bits::only(membership.place());
                }
            }
            for (cover, (in_base, in_cover)) in shared.into_iter().enumerate() {
                if cover != base && in_base.has_several() {
                    let crossing = Crossing { base, cover, in_base, in_cover };
                    by_ranks[rank(base) * SCAN_RANKS + rank(cover)].push(crossing);
                }
            }
        }
        self.crossings = by_ranks.concat();
    }
}

const SCAN_RANKS: usize = 5;

fn scan_rank(kind: HouseKind) -> usize {
    match kind {
        HouseKind::Box | HouseKind::Region => 0,
        HouseKind::Window => 1,
        HouseKind::Column => 2,
        HouseKind::Row => 3,
        _ => 4,
    }
}

fn link_rank(kind: HouseKind) -> u8 {
    match kind {
        HouseKind::Box | HouseKind::Region => 0,
        HouseKind::Row => 1,
        HouseKind::Column => 2,
        HouseKind::Diagonal => 3,
        _ => 4,
    }
}
