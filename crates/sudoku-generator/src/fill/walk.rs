//! Fills a grid under any rules, by a random walk over partial grids.
//!
//! A *need* is a cell that wants a digit, or a house that wants some digit. Each step meets an open
//! need by the placement that evicts the fewest others. Evicting one loses nothing, and moves the
//! gap elsewhere until it meets another that closes it. Backtracking gets lost in grids above
//! 16x16; this does not.

use sudoku_grid::{Digit, Grid, House, Meter, Rules, Stopped, Variants};
use sudoku_permutations::Random;

/// Steps between two bookings with the meter.
const STEPS_PER_BOOKING: usize = 64;

/// Gives up after a number of steps that depends only on the size.
pub(super) fn fill(
    rules: &Rules,
    random: &mut Random,
    meter: &Meter,
) -> Result<Option<Grid>, Stopped> {
    let cells = rules.size().cell_count();
    let mut walk = Walk::new(rules);
    for step in 0..4 * cells * cells {
        if step % STEPS_PER_BOOKING == 0 {
            meter.spend(STEPS_PER_BOOKING as u64)?;
        }
        let need = walk.open[random.below(walk.open.len())];
        // Now and then a step loses ground, as some partial grids cannot be finished.
        let (placement, cost) = walk.gentlest_for(need, random);
        if cost < Cost::Loss || random.below(cells) == 0 {
            walk.place(placement);
        }
        if walk.open.is_empty() {
            let mut holders = walk.holders.into_iter();
            return Ok(Some(Grid::from_fn(rules.size(), |_| Some(holders.next()??.digit))));
        }
    }
    Ok(None)
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Placement {
    cell: u16,
    digit: Digit,
}

/// What a placement does to the number of filled cells.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cost {
    Gain,
    Even,
    Loss,
}

/// Needs are numbered: first the cells in row order, then each house's digits.
struct Walk {
    side: usize,
    /// The cells of each house.
    houses: Vec<Vec<usize>>,
    /// For each cell, the need for the digit 1 in each of its houses.
    house_needs: Vec<Vec<usize>>,
    /// The placement that meets each need.
    holders: Vec<Option<Placement>>,
    /// The needs without one, and where each need stands in that list.
    open: Vec<usize>,
    places_in_open: Vec<usize>,
    /// Must not come straight back, or the walk would mostly undo itself.
    last_evicted: Option<Placement>,
}

impl Walk {
    fn new(rules: &Rules) -> Self {
        let (size, houses) = (rules.size(), houses(rules));
        let first_need = |house: usize| size.cell_count() + house * size.get();
        let mut house_needs = vec![Vec::new(); size.cell_count()];
        for (house, cells) in houses.iter().enumerate() {
            cells.iter().for_each(|&cell| house_needs[cell].push(first_need(house)));
        }
        let needs = first_need(houses.len());
        Self {
            side: size.get(),
            houses,
            house_needs,
            holders: vec![None; needs],
            open: (0..needs).collect(),
            places_in_open: (0..needs).collect(),
            last_evicted: None,
        }
    }

    /// A way to meet the need that evicts nothing, or failing that one other, or failing that any:
    /// the first from a random start.
    fn gentlest_for(&self, need: usize, random: &mut Random) -> (Placement, Cost) {
        let of_house = need.checked_sub(self.house_needs.len());
        let of_house = of_house.map(|at| (&self.houses[at / self.side], at % self.side));
        let weigh = |way: usize| {
            let (cell, digit) = of_house.map_or((need, way), |(cells, digit)| (cells[way], digit));
            let placement = Placement { cell: cell as u16, digit: Digit::from_index(digit) };
            (placement, self.cost(placement))
        };
        let start = random.below(self.side);
        let others = (start + 1..self.side).chain(0..start).map(weigh);
        others.fold(weigh(start), |best, other| if other.1 < best.1 { other } else { best })
    }

    fn cost(&self, placement: Placement) -> Cost {
        let mut rivals = needs(&self.house_needs, placement).filter_map(|need| self.holders[need]);
        match rivals.next() {
            None => Cost::Gain,
            Some(first)
                if rivals.all(|rival| rival == first) && self.last_evicted != Some(placement) =>
            {
                Cost::Even
            }
            Some(_) => Cost::Loss,
        }
    }

    fn place(&mut self, placement: Placement) {
        for need in needs(&self.house_needs, placement) {
            if let Some(rival) = self.holders[need] {
                self.last_evicted = Some(rival);
                for reopened in needs(&self.house_needs, rival) {
                    self.holders[reopened] = None;
                    self.places_in_open[reopened] = self.open.len();
                    self.open.push(reopened);
                }
            }
            self.holders[need] = Some(placement);
            let place = self.places_in_open[need];
            self.open.swap_remove(place);
            if let Some(&moved) = self.open.get(place) {
                self.places_in_open[moved] = place;
            }
        }
    }
}

fn needs(house_needs: &[Vec<usize>], placement: Placement) -> impl Iterator<Item = usize> {
    let cell = usize::from(placement.cell);
    let of_houses = house_needs[cell].iter().map(move |first| first + placement.digit.index());
    std::iter::once(cell).chain(of_houses)
}

/// The houses of the rules, and those that windoku implies: the gaps beside each line of windows
/// hold every digit too, and so do the crossings of the gaps. Without them, the walk wanders among
/// grids that are nearly full but hopeless.
fn houses(rules: &Rules) -> Vec<Vec<usize>> {
    let size = rules.size();
    let indices = |house: &House| house.cells().iter().map(|&cell| size.index_of(cell)).collect();
    let mut houses: Vec<Vec<usize>> = rules.houses().iter().map(indices).collect();
    if rules.variants().contains(Variants::WINDOKU) {
        let window = size.get().isqrt();
        // The gaps are group 0, and each line of windows is another.
        let group = |line: usize| line.div_ceil(window + 1) * (line % (window + 1)).min(1);
        let mut implied = vec![Vec::new(); size.get()];
        for (index, cell) in size.cells().enumerate() {
            if let groups @ ((0, _) | (_, 0)) = (group(cell.row()), group(cell.column())) {
                implied[groups.0 * window + groups.1].push(index);
            }
        }
        houses.extend(implied.into_iter().filter(|cells| !cells.is_empty()));
    }
    houses
}
