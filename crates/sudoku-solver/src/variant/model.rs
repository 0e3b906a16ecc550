//! Turns rules into filters.

use std::fmt;
use std::sync::OnceLock;

use sudoku_grid::primitives::{GroupDigits, Mask, Pair, Primitives};
use sudoku_grid::{Cell, Rules};

use super::cell_set::{CellList, CellSet, Index};
use super::derived::{Equation, Piece, innies_and_outies};
use super::filters::{
    Automaton, Cage, Filter, House, Leftovers, NOTED_HOUSES, Overlaps, Relation, Segments, Sum,
    Table, Unequal, transposed,
};
use super::peers::Peers;

/// Rules as the engine sees them.
///
/// An easy puzzle is solved in less time than it takes to work out all that follows from its rules.
/// So a new model has little more than what they state, and its [thorough](Self::thorough) one the
/// rest.
pub(crate) struct Model {
    pub(crate) rules: Rules,
    /// The candidates of each cell, before any given.
    pub(super) start: Vec<Mask>,
    /// How constrained each cell is, which guides the first guesses.
    pub(super) scores: Vec<f32>,
    pub(super) houses: Vec<House>,
    /// Some houses of each cell, by their places in that list. One may come twice.
    pub(super) houses_of_cells: Vec<[u8; 4]>,
    pub(super) segments: Option<[Segments; 2]>,
    pub(super) leftovers: Vec<Leftovers>,
    pub(super) unequal: Vec<Unequal>,
    pub(super) relations: Vec<Relation>,
    pub(super) cages: Vec<Cage>,
    pub(super) sums: Vec<Sum>,
    pub(super) automata: Vec<Automaton>,
    /// Empty where there are only houses, and the model is not thorough.
    peers: Peers,
    /// Cells with a stated total.
    pieces: Vec<Piece>,
    thorough: OnceLock<Box<Model>>,
}

impl Model {
    pub(crate) fn new(rules: &Rules) -> Self {
        let size = rules.size();
        let mut model = Self {
            rules: rules.clone(),
            start: vec![size.digits().bits() as Mask; size.cell_count()],
            scores: Vec::new(),
            houses: Vec::with_capacity(rules.houses().len()),
            houses_of_cells: Vec::new(),
            segments: rules.box_shape().and_then(Segments::of),
            leftovers: Vec::new(),
            unequal: Vec::new(),
            relations: Vec::new(),
            cages: Vec::new(),
            sums: Vec::new(),
            automata: Vec::new(),
            peers: Peers::none(0),
            pieces: Vec::new(),
            thorough: OnceLock::new(),
        };
        rules.houses().iter().for_each(|house| model.add_house(house.cells()));
        rules.hidden_windows().iter().for_each(|cells| model.add_house(cells));
        if !rules.constraints().is_empty() {
            model.add_constraints(&rules.primitives());
        }
        model.find_houses_of_cells();
        model.add_leftovers();
        model.score_cells();
        model
    }

    /// The model with derived sums and overlaps, which is made when it is first asked for.
    pub(super) fn thorough(&self) -> &Self {
        self.thorough.get_or_init(|| {
            let mut model = Self::new(&self.rules);
            if self.rules.constraints().is_empty() {
                model.peers = model.peers_in(&model.houses);
            }
            model.add_derived_sums();
            model.add_overlaps();
            model.score_cells();
            model.into()
        })
    }

    /// The thorough model if it has been made, or else this one.
    pub(super) fn best_so_far(&self) -> &Self {
        self.thorough.get().map_or(self, Box::as_ref)
    }

    fn add_house(&mut self, cells: &[Cell]) {
        let cells = CellList::of(self.rules.size(), cells);
        self.houses.push(House { number: self.houses.len(), cells, overlaps: Overlaps::default() });
    }

    fn peers_in(&self, houses: &[House]) -> Peers {
        let mut peers = Peers::none(self.start.len());
        houses.iter().for_each(|house| peers.add_group(house.cells.into()));
        peers
    }

    fn find_houses_of_cells(&mut self) {
        let side = self.rules.size().get();
        let of_row = |row| std::iter::repeat_n([row as u8; 4], side);
        self.houses_of_cells = Vec::with_capacity(self.start.len());
        (0..side).for_each(|row| self.houses_of_cells.extend(of_row(row)));
        for House { number, cells, .. } in self.houses.iter().take(NOTED_HOUSES).skip(side) {
            let place = (number / side).min(3);
            for &cell in cells.iter() {
                self.houses_of_cells[usize::from(cell)][place] = *number as u8;
            }
        }
    }

    fn add_leftovers(&mut self) {
        if self.rules.regions().is_some() {
            // The rows, the columns and the regions come first.
            let side = self.rules.size().get();
            let sets =
                Vec::from_iter(self.houses[..3 * side].iter().map(|it| CellSet::from(it.cells)));
            for way in [0, 1] {
                let numbers = |of: &[u8; 4]| [of[way], of[2]].map(usize::from);
                let places = self
                    .houses_of_cells
                    .iter()
                    .map(numbers)
                    .map(|[line, region]| [line - way * side, region - 2 * side]);
                self.leftovers.extend(Leftovers::all(
                    &sets[way * side..][..side],
                    &sets[2 * side..],
                    places,
                ));
            }
        }
    }

    fn add_constraints(&mut self, primitives: &Primitives) {
        let size = self.rules.size();
        for &(cell, digits) in &primitives.masks {
            self.start[size.index_of(cell)] &= digits;
        }
        self.peers = self.peers_in(&self.houses);
        let (plain, cages): (Vec<_>, Vec<_>) = primitives
            .groups
            .iter()
            .partition(|it| it.digits == GroupDigits::Any && it.cells.len() != size.get());
        for group in cages {
            self.peers.add_group(CellSet::of(size, &group.cells));
            if group.cells.len() == size.get() {
                self.add_house(&group.cells);
            }
        }
        // Houses and cages keep their own cells apart, and other peers need a filter for that.
        let kept_apart = self.peers.clone();
        plain.iter().for_each(|group| self.peers.add_group(CellSet::of(size, &group.cells)));
        self.add_relations(&primitives.pairs);
        self.add_sums(primitives);
        for automaton in &primitives.automata {
            let cells = automaton.cells.iter().map(|&cell| self.index(cell)).collect();
            self.automata.push(Automaton::new(cells, &automaton.states));
        }
        for cell in size.cells().map(|cell| size.index_of(cell) as Index) {
            let others = self.peers[cell] - kept_apart[cell];
            self.unequal.extend((!others.is_empty()).then(|| Unequal::new(cell, others)));
        }
    }

    fn add_derived_sums(&mut self) {
        if !self.pieces.is_empty() {
            for Equation { added, subtracted, total } in
                innies_and_outies(&self.rules, &self.pieces)
            {
                self.add_sum(&[(added, 1), (subtracted, -1)], total);
            }
        }
    }

    fn add_overlaps(&mut self) {
        // The rows, columns and boxes come first, and their segments know of their own peers.
        let main = if self.segments.is_some() { 3 * self.rules.size().get() } else { 0 };
        let (by_segments, peers) = (self.peers_in(&self.houses[..main]), &self.peers);
        for House { number, cells, overlaps } in &mut self.houses {
            let beyond_segments = |all, &cell| all | (peers[cell] - by_segments[cell]);
            let among = match *number < main {
                // What they would add for diagonals and windows is not worth its time.
                true if self.rules.constraints().is_empty() => CellSet::default(),
                true => cells.iter().fold(CellSet::default(), beyond_segments),
                false => CellSet::ALL,
            };
            *overlaps = Overlaps::of((*cells).into(), true, peers, among);
        }
        for Cage { cells, overlaps, .. } in &mut self.cages {
            *overlaps = Overlaps::of((*cells).into(), false, peers, CellSet::ALL);
        }
    }

    fn index(&self, cell: Cell) -> Index {
        self.rules.size().index_of(cell) as Index
    }

    /// Merges all that is said of two cells into one table, which rules out more than its parts.
    fn add_relations(&mut self, pairs: &[Pair]) {
        let all = self.rules.size().digits().bits() as Mask;
        let equal: Table = std::array::from_fn(|at| all & 1 << at);
        let unequal: Table = equal.map(|digit| if digit == 0 { 0 } else { all ^ digit });
        let mut tables: Vec<([Index; 2], Table)> = Vec::new();
        // For each cell, the later cells that it has a table with, and the places of those tables.
        let mut places: Vec<Vec<(Index, usize)>> = vec![Vec::new(); self.start.len()];
        for &Pair { cells, allowed } in pairs {
            let [a, b] = cells.map(|cell| self.index(cell));
            if intersection(&allowed, &equal) == Table::default() {
                self.peers.add_pair(a, b);
            }
            if allowed == unequal {
                continue;
            }
            let places = &mut places[usize::from(a.min(b))];
            match places.iter().find(|place| place.0 == a.max(b)).map(|place| &mut tables[place.1])
            {
                Some((cells, table)) if *cells == [a, b] => *table = intersection(table, &allowed),
                Some((_, table)) => *table = intersection(table, &transposed(&allowed)),
                None => {
                    places.push((a.max(b), tables.len()));
                    tables.push(([a, b], allowed));
                }
            }
        }
        for &([a, b], _) in tables.iter().filter(|(_, table)| *table == equal) {
            self.peers.add_equal(a, b);
        }
        for (_, table) in tables.iter_mut().filter(|([a, b], _)| self.peers[*a].contains(*b)) {
            *table = intersection(table, &unequal);
        }
        // There and back, so that one sweep carries a change along a whole line.
        let there = tables.iter().map(|(cells, table)| Relation::new(*cells, table));
        let back = tables.iter().rev().map(|&([a, b], it)| Relation::new([b, a], &transposed(&it)));
        self.relations = there.chain(back).collect();
    }

    fn add_sums(&mut self, primitives: &Primitives) {
        let size = self.rules.size();
        for group in primitives.groups.iter().filter(|group| group.digits != GroupDigits::Any) {
            let cells = CellSet::of(size, &group.cells);
            self.add_cage(cells, group.digits);
            if let GroupDigits::Total(total) = group.digits {
                self.pieces.push((cells, total));
            }
        }
        for sum in &primitives.sums {
            let mut terms: Vec<(CellSet, i32)> = Vec::new();
            for &(cell, weight) in &sum.terms {
                match terms.iter_mut().find(|term| term.1 == weight) {
                    Some((cells, _)) => cells.insert(self.index(cell)),
                    None => terms.push((CellSet::only(self.index(cell)), weight)),
                }
            }
            self.add_sum(&terms, sum.total);
            if let [(cells, 1)] = terms[..] {
                self.pieces.push((cells, sum.total));
            }
        }
    }

    fn add_cage(&mut self, cells: CellSet, digits: GroupDigits) {
        let sets = digits.sets(self.rules.size(), cells.len());
        if sets.is_empty() {
            self.rule_out_every_grid();
        } else {
            let cells = CellList::from_iter(cells.iter());
            self.cages.push(Cage { cells, sets, overlaps: Overlaps::default() });
        }
    }

    /// By a cage that no set of digits fits.
    fn rule_out_every_grid(&mut self) {
        let cells = CellList::from_iter([0]);
        self.cages.push(Cage { cells, sets: Vec::new(), overlaps: Overlaps::default() });
    }

    /// Each of the terms is some cells and their weight.
    fn add_sum(&mut self, terms: &[(CellSet, i32)], total: i32) {
        let mut parts = Vec::new();
        for &(cells, weight) in terms {
            parts.extend(self.peers.split(cells).into_iter().map(|part| (part, weight)));
        }
        match parts[..] {
            [(cells, 1)] => self.add_cage(cells, GroupDigits::Total(total)),
            [] if total == 0 => {}
            [] => self.rule_out_every_grid(),
            _ => self.sums.push(Sum::new(&parts, total)),
        }
    }

    /// Each filter shares a weight among its cells. A relation rules out less than the others.
    fn score_cells(&mut self) {
        let peers = (0..self.start.len()).map(|cell| self.peers.count(cell as Index).unwrap_or(20));
        self.scores = peers.map(|peers| (peers + 1) as f32 / 20.0).collect();
        let relations = self.relations.iter().map(|it| (it.cells(), 1.0));
        let others =
            self.cages.iter().map(Filter::cells).chain(self.sums.iter().map(Filter::cells));
        let others = others.chain(self.automata.iter().map(Filter::cells));
        for (cells, weight) in relations.chain(others.map(|cells| (cells, 8.0))) {
            let share = weight / cells.len() as f32;
            cells.iter().for_each(|&cell| self.scores[usize::from(cell)] += share);
        }
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Model").field("rules", &self.rules).finish_non_exhaustive()
    }
}

fn intersection(one: &Table, other: &Table) -> Table {
    std::array::from_fn(|at| one[at] & other[at])
}
