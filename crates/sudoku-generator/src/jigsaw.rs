//! Random jigsaw layouts.

use sudoku_grid::{BoxShape, Cell, Regions, Size};
use sudoku_permutations::Random;

/// Exchanges that are tried for each cell, and at most in all. More would give spindlier pieces,
/// and in a large grid a layout that the fill cannot finish.
const TRIES_PER_CELL: usize = 8;
const MOST_TRIES: usize = 1024;

/// Connected regions, made by exchanging cells between neighbouring boxes. The layout may have no
/// solution. There is none if the exchanges happen to cancel out.
pub(crate) fn random_regions(size: Size, random: &mut Random) -> Option<Regions> {
    let start: Vec<usize> = size.cells().map(|cell| starting_region(cell, size)).collect();
    let mut layout = Layout { size, regions: start.clone() };
    for _ in 0..MOST_TRIES.min(TRIES_PER_CELL * size.cell_count()) {
        layout.try_exchange(random);
    }
    // Below 4x4, no other layout has a solution.
    let is_acceptable = layout.regions != start || size.get() < 4;
    Regions::from_labels(&layout.regions).ok().filter(|_| is_acceptable)
}

/// The default boxes. A size without them is cut from a path that snakes through the grid, down
/// and up the columns of one band after another.
fn starting_region(cell: Cell, size: Size) -> usize {
    if let Some(shape) = BoxShape::default_for(size) {
        return shape.box_of(cell);
    }
    let (side, full_height) = (size.get(), size.get().isqrt());
    let (band, row) = (cell.row() / full_height, cell.row() % full_height);
    let height = full_height.min(side - band * full_height);
    let across = if band % 2 == 0 { cell.column() } else { side - 1 - cell.column() };
    let along = if across % 2 == 0 { row } else { height - 1 - row };
    (band * full_height * side + across * height + along) / side
}

struct Layout {
    size: Size,
    /// The region of each cell, in row order.
    regions: Vec<usize>,
}

impl Layout {
    /// Gives a random cell to a neighbouring region in return for another, if both stay whole.
    fn try_exchange(&mut self, random: &mut Random) {
        let given = random.below(self.regions.len());
        let Some(neighbour) = self.neighbours(given)[random.below(4)] else { return };
        let (own, other) = (self.regions[given], self.regions[neighbour]);
        if own == other {
            return;
        }
        let touches_own = |&cell: &usize| {
            self.neighbours(cell).into_iter().flatten().any(|next| self.regions[next] == own)
        };
        let border: Vec<usize> = self.cells_of(other).filter(touches_own).collect();
        let taken = border[random.below(border.len())];
        self.regions.swap(given, taken);
        if !(self.is_connected(taken) && self.is_connected(given)) {
            self.regions.swap(given, taken);
        }
    }

    fn cells_of(&self, region: usize) -> impl Iterator<Item = usize> {
        (0..self.regions.len()).filter(move |&cell| self.regions[cell] == region)
    }

    /// Whether the whole of this cell's region can be reached from it.
    fn is_connected(&self, start: usize) -> bool {
        let (mut reached, mut visited) = (vec![start], 0);
        while let Some(&cell) = reached.get(visited) {
            visited += 1;
            for next in self.neighbours(cell).into_iter().flatten() {
                if self.regions[next] == self.regions[start] && !reached.contains(&next) {
                    reached.push(next);
                }
            }
        }
        reached.len() == self.size.get()
    }

    /// Above, left, right and below.
    fn neighbours(&self, cell: usize) -> [Option<usize>; 4] {
        let side = self.size.get();
        let (row, column) = (cell / side, cell % side);
        [
            (row > 0).then(|| cell - side),
            (column > 0).then(|| cell - 1),
            (column + 1 < side).then(|| cell + 1),
            (row + 1 < side).then(|| cell + side),
        ]
    }
}
