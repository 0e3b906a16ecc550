//! Jigsaws with random regions, and their solutions.
//!
//! Regions start as compact pieces, and exchange cells with their neighbours. Where it can be, a
//! layout is drawn freely, and discarded if it is not filled. In the largest grids nearly all would
//! be, so there the pieces are filled first, and exchange only cells that hold the same digit. That
//! leaves them less ragged.

use sudoku_grid::{
    BoxShape, Cell, Digit, DigitSet, Grid, Meter, Regions, Rules, Size, Stopped, Variants,
};
use sudoku_permutations::Random;

use crate::{Fill, is_large};

/// Free exchanges that are tried for each cell, and at most in all. More would give thinner pieces,
/// and layouts that the fill cannot finish.
const TRIES_PER_CELL: usize = 8;
const MOST_TRIES: usize = 1024;

/// Few exchanges of equal digits are possible, so more are tried.
const EQUAL_TRIES_PER_CELL: usize = 64;

/// Rules with connected regions and these further variants, and a grid that obeys them, unless the
/// attempt is discarded.
pub(crate) fn solved(
    size: Size,
    variants: Variants,
    random: &mut Random,
    meter: &Meter,
) -> Result<Option<(Rules, Grid)>, Stopped> {
    let start = Layout::compact(size);
    let mut layout = start.clone();
    let mut solution = None;
    if !is_drawn_freely(size, variants) {
        // Without this draw, the seed's puzzle with plain boxes would give the solution away.
        random.next_u64();
        solution = Fill::Search.grid(&start.compact_rules(variants), random, meter)?;
        let Some(grid) = &solution else { return Ok(None) };
        for _ in 0..EQUAL_TRIES_PER_CELL * size.cell_count() {
            layout.try_equal_exchange(grid, random);
        }
    } else {
        for _ in 0..MOST_TRIES.min(TRIES_PER_CELL * size.cell_count()) {
            layout.try_free_exchange(random);
        }
    }
    // The exchanges can cancel out. Below 4x4, no other layout has a solution.
    if layout.regions == start.regions && size.get() >= 4 {
        return Ok(None);
    }
    let rules = layout.rules(variants);
    if solution.is_none() {
        solution = Fill::Search.grid(&rules, random, meter)?;
    }
    Ok(solution.map(|grid| (rules, grid)))
}

/// Whether enough free layouts have a solution that the fill finds soon.
fn is_drawn_freely(size: Size, variants: Variants) -> bool {
    !is_large(size) || size.get() <= 25 && !variants.contains(Variants::WINDOKU)
}

/// The default boxes, unless they are too thin to make good pieces.
fn compact_boxes(size: Size) -> Option<BoxShape> {
    BoxShape::default_for(size).filter(|shape| shape.columns() <= 3 * shape.rows())
}

/// A cell's place on a path that snakes through the grid, down and up the columns of one band after
/// another. The bands are about as high as a square piece would be.
fn place_on_snake(cell: Cell, side: usize) -> usize {
    let bands = side / side.isqrt();
    let band = ((cell.row() + 1) * bands - 1) / side;
    let [top, bottom] = [band, band + 1].map(|band| band * side / bands);
    let across = if band.is_multiple_of(2) { cell.column() } else { side - 1 - cell.column() };
    let along = if across.is_multiple_of(2) { cell.row() - top } else { bottom - 1 - cell.row() };
    top * side + across * (bottom - top) + along
}

#[derive(Clone)]
struct Layout {
    size: Size,
    /// The region of each cell, in row order.
    regions: Vec<usize>,
    /// For each region, a word for each row with a bit for each column. An empty row is above and
    /// below them.
    shapes: Vec<u64>,
}

impl Layout {
    fn compact(size: Size) -> Self {
        let (boxes, side) = (compact_boxes(size), size.get());
        let region_of = |cell| match boxes {
            Some(shape) => shape.box_of(cell),
            None => place_on_snake(cell, side) / side,
        };
        let regions = size.cells().map(region_of).collect();
        let mut layout = Self { size, regions, shapes: vec![0; side * (side + 2)] };
        (0..size.cell_count()).for_each(|cell| layout.flip(cell));
        layout
    }

    fn rules(&self, variants: Variants) -> Rules {
        let regions = Regions::from_labels(&self.regions).expect("exchanges keep the sizes");
        let rules = Rules::builder(self.size).variants(variants).regions(regions);
        rules.build().expect("the recipe has checked the variants")
    }

    /// The rules of the compact layout, with boxes where those are its pieces: they fill faster.
    fn compact_rules(&self, variants: Variants) -> Rules {
        let boxed = |shape| Rules::builder(self.size).variants(variants).boxes(shape).build().ok();
        compact_boxes(self.size).and_then(boxed).unwrap_or_else(|| self.rules(variants))
    }

    /// Gives a random cell to a neighbouring region, in return for any on their border.
    fn try_free_exchange(&mut self, random: &mut Random) {
        let Some((given, other)) = self.pick_border(random) else { return };
        let (mut border, mut count) = ([0; Size::MAX.get()], 0);
        self.border(other, self.regions[given]).for_each(|cell| {
            border[count] = cell as u16;
            count += 1;
        });
        self.exchange_if_whole(given, border[random.below(count)].into());
    }

    /// The same in return for the cell with its digit, so that the grid stays a solution.
    fn try_equal_exchange(&mut self, grid: &Grid, random: &mut Random) {
        let Some((given, other)) = self.pick_border(random) else { return };
        let values = grid.as_values();
        let taken = self.border(other, self.regions[given]).find(|&at| values[at] == values[given]);
        if let Some(taken) = taken {
            self.exchange_if_whole(given, taken);
        }
    }

    /// A random cell, and the region on a random side of it if that is another.
    fn pick_border(&self, random: &mut Random) -> Option<(usize, usize)> {
        let (index, side) = (random.below(self.regions.len()), self.size.get());
        let cell = self.size.cell_at(index);
        let (down, right) = [(-1, 0), (0, -1), (0, 1), (1, 0)][random.below(4)];
        let row = cell.row().checked_add_signed(down).filter(|&row| row < side)?;
        let column = cell.column().checked_add_signed(right).filter(|&column| column < side)?;
        let other = self.regions[row * side + column];
        (other != self.regions[index]).then_some((index, other))
    }

    fn exchange_if_whole(&mut self, given: usize, taken: usize) {
        self.exchange(given, taken);
        if !(self.is_connected(taken) && self.is_connected(given)) {
            self.exchange(given, taken);
        }
    }

    fn exchange(&mut self, one: usize, other: usize) {
        [one, other].into_iter().for_each(|cell| self.flip(cell));
        self.regions.swap(one, other);
        [one, other].into_iter().for_each(|cell| self.flip(cell));
    }

    /// Adds a cell to the shape of its region, or takes it out.
    fn flip(&mut self, index: usize) {
        let (cell, first) = (self.size.cell_at(index), self.regions[index] * (self.size.get() + 2));
        self.shapes[first + 1 + cell.row()] ^= 1 << cell.column();
    }

    fn shape(&self, region: usize) -> &[u64] {
        &self.shapes[region * (self.size.get() + 2)..][..self.size.get() + 2]
    }

    /// The cells of a region that touch another, in row order.
    fn border(&self, region: usize, other: usize) -> impl Iterator<Item = usize> {
        let (rows, side) = (self.shape(region)[1..].iter(), self.size.get());
        let rows = rows.zip(self.shape(other).windows(3)).map(|(own, near)| own & spread(near));
        let columns = |bits| DigitSet::from_bits(bits).iter().map(Digit::index);
        rows.enumerate().flat_map(move |(row, bits)| columns(bits).map(move |at| row * side + at))
    }

    /// Whether the whole of this cell's region can be reached from it.
    fn is_connected(&self, start: usize) -> bool {
        let (shape, start) = (self.shape(self.regions[start]), self.size.cell_at(start));
        let first = 1 + start.row();
        let top = shape[..first].iter().rposition(|&row| row == 0).unwrap_or(0);
        let bottom = first + shape[first..].iter().take_while(|&&row| row != 0).count();
        let mut reached = [0; Size::MAX.get() + 2];
        reached[first] = 1 << start.column();
        loop {
            let mut gained = 0;
            for row in top + 1..bottom {
                let now = shape[row] & spread(&reached[row - 1..=row + 1]);
                gained |= now ^ std::mem::replace(&mut reached[row], now);
            }
            if gained == 0 {
                return *shape == reached[..shape.len()];
            }
        }
    }
}

/// The cells of the middle one of three rows, and those in it that are next to any of their cells.
#[inline]
fn spread(rows: &[u64]) -> u64 {
    rows[0] | rows[1] << 1 | rows[1] | rows[1] >> 1 | rows[2]
}
