//! Counts essentially different grids by Burnside's lemma, as Russell and Jarvis first did: their
//! number is the mean, over all moves of the cells, of the grids that a move only relabels.
//!
//! A *template* is a set of cells that one digit could fill. Up to relabelling, a grid is a
//! partition of the cells into templates, and a move fixes it if it permutes those. So the fixed
//! grids are the exact covers of the cells by *pieces*: cycles of templates that do not overlap.

use rustc_hash::FxHashMap;
use sudoku_grid::{BoxShape, Cell, Limits, Stopped};

use super::line_orders::{ConjugacyClass, LineOrder, conjugacy_classes};
use crate::support::{Job, bits, factorial, map_all};

/// A bit for each cell, in row order.
type Cells = u128;

/// Counts the classes among `grids` grids with these boxes, which must fit in 9x9.
pub(super) fn count(shape: BoxShape, grids: u128, limits: &Limits) -> Result<u128, Stopped> {
    let side = shape.size().get();
    let templates = templates(shape);
    let classes = move_classes(shape);
    let (unmoved, moved) = classes.split_first().expect("the first class moves nothing");
    let job = Job::new(limits, moved.len() as u64);
    let fixed = map_all(moved, 1, |class| {
        let fixed = class.fixed_grids(side, &templates, &job)?;
        job.advance(1);
        Ok(class.size * u128::from(fixed))
    })?;
    let sum = unmoved.size * grids / factorial(side) + fixed.into_iter().sum::<u128>();
    let moves: u128 = classes.iter().map(|class| class.size).sum();
    assert!(sum.is_multiple_of(moves), "Burnside's mean is a whole number");
    Ok(sum / moves)
}

/// Where each cell goes.
struct Move([Cells; 81]);

impl Move {
    fn new(side: usize, image: impl Fn(usize, usize) -> (usize, usize)) -> Self {
        let mut images = [0; 81];
        for (cell, slot) in images.iter_mut().enumerate().take(side * side) {
            let (row, column) = image(cell / side, cell % side);
            *slot = 1 << (row * side + column);
        }
        Self(images)
    }

    fn of_lines(side: usize, rows: LineOrder, columns: LineOrder) -> Self {
        Self::new(side, |row, column| (rows.image(row), columns.image(column)))
    }

    #[inline]
    fn apply(&self, cells: Cells) -> Cells {
        let low = bits(cells as u64).fold(0, |image, cell| image | self.0[cell]);
        bits((cells >> 64) as u64).fold(low, |image, cell| image | self.0[64 + cell])
    }
}

/// Conjugate moves, which fix equally many grids.
struct MoveClass {
    example: Move,
    size: u128,
    /// Moves that commute with the example, and so permute the grids that it fixes.
    symmetries: Vec<Move>,
}

fn move_classes(shape: BoxShape) -> Vec<MoveClass> {
    let side = shape.size().get();
    let of_rows = conjugacy_classes(side, shape.rows());
    let of_columns = conjugacy_classes(side, shape.columns());
    let is_square = shape.rows() == shape.columns();
    let mut classes = Vec::new();
    for (place, rows) in of_rows.iter().enumerate() {
        for (other, columns) in of_columns.iter().enumerate() {
            // Transposing merges a pair of classes with its reverse.
            if !is_square || place == other {
                classes.push(MoveClass::straight(side, rows, columns));
            } else if place < other {
                let class = MoveClass::straight(side, rows, columns);
                classes.push(MoveClass { size: 2 * class.size, ..class });
            }
        }
    }
    if is_square {
        let orders = of_rows.iter().map(|class| class.size).sum();
        classes.extend(of_rows.iter().map(|lines| MoveClass::transposing(side, lines, orders)));
    }
    classes
}

impl MoveClass {
    fn straight(side: usize, rows: &ConjugacyClass, columns: &ConjugacyClass) -> Self {
        let of_rows = rows.symmetries.iter().map(|&order| (order, LineOrder::UNCHANGED));
        let of_columns = columns.symmetries.iter().map(|&order| (LineOrder::UNCHANGED, order));
        let symmetries = of_rows.chain(of_columns);
        Self {
            example: Move::of_lines(side, rows.example, columns.example),
            size: rows.size * columns.size,
            symmetries: symmetries
                .map(|(rows, columns)| Move::of_lines(side, rows, columns))
                .collect(),
        }
    }

    /// The moves that transpose, and whose squares reorder the rows in one of these ways.
    fn transposing(side: usize, lines: &ConjugacyClass, orders: u128) -> Self {
        Self {
            example: Move::new(side, |row, column| (lines.example.image(column), row)),
            size: lines.size * orders,
            symmetries: lines
                .symmetries
                .iter()
                .map(|&both| Move::of_lines(side, both, both))
                .collect(),
        }
    }

    /// The grids that the example fixes, up to relabelling.
    ///
    /// Every cover is met once for each of its pieces, and is credited with that piece's share of
    /// the cells. So any piece may come first, and of pieces that are symmetric, one will do.
    fn fixed_grids(&self, side: usize, templates: &[Cells], job: &Job) -> Result<u64, Stopped> {
        job.spend(templates.len() as u64 / 32)?;
        let mut pieces = self.pieces(templates);
        let mut covers = Covers {
            lists: pieces.iter().map(|(&cells, &ways)| Piece { cells, ways }).collect(),
            known: FxHashMap::from_iter([(0, 1)]),
            job,
        };
        let all_cells = Cells::MAX >> (Cells::BITS as usize - side * side);
        let mut credit = 0;
        for at in 0..covers.lists.len() {
            let first = covers.lists[at].cells;
            let ways = self.remove_orbit(first, &mut pieces);
            if ways > 0 {
                credit +=
                    ways * u64::from(first.count_ones()) * covers.count(all_cells ^ first, 0)?;
            }
        }
        Ok(credit / u64::from(all_cells.count_ones()))
    }

    /// The cells of each piece, and how many cycles of templates make it.
    fn pieces(&self, templates: &[Cells]) -> FxHashMap<Cells, u64> {
        let mut pieces = FxHashMap::default();
        for &start in templates {
            let (mut cells, mut image) = (start, self.example.apply(start));
            // A cycle is taken when it starts from its least template.
            while image > start && image & cells == 0 {
                (cells, image) = (cells | image, self.example.apply(image));
            }
            if image == start {
                *pieces.entry(cells).or_default() += 1;
            }
        }
        pieces
    }

    /// Takes out a piece and all that are symmetric to it, and adds up their ways.
    fn remove_orbit(&self, piece: Cells, pieces: &mut FxHashMap<Cells, u64>) -> u64 {
        let (mut total, mut waiting) = (0, vec![piece]);
        while let Some(piece) = waiting.pop() {
            if let Some(ways) = pieces.remove(&piece) {
                total += ways;
                waiting.extend(self.symmetries.iter().map(|symmetry| symmetry.apply(piece)));
            }
        }
        total
    }
}

#[derive(Clone, Copy)]
struct Piece {
    cells: Cells,
    ways: u64,
}

/// Counts exact covers, and remembers the answer for each set of free cells.
struct Covers<'a> {
    /// A stack of lists: all pieces, then those that still fit at each depth of the search.
    lists: Vec<Piece>,
    known: FxHashMap<Cells, u64>,
    job: &'a Job,
}

impl Covers<'_> {
    /// The covers of `free`, whose pieces are all in the top list, which begins at `start`.
    fn count(&mut self, free: Cells, start: usize) -> Result<u64, Stopped> {
        if let Some(&covers) = self.known.get(&free) {
            return Ok(covers);
        }
        let end = self.lists.len();
        self.job.spend(1 + (end - start) as u64 / 512)?;
        let lowest = free & free.wrapping_neg();
        let (mut reach, mut branches) = (0, Vec::new());
        for at in start..end {
            let piece = self.lists[at];
            if piece.cells & !free == 0 {
                reach |= piece.cells;
                if piece.cells & lowest == 0 { &mut self.lists } else { &mut branches }.push(piece);
            }
        }
        let mut covers = 0;
        if reach == free {
            for piece in branches {
                covers += piece.ways * self.count(free ^ piece.cells, end)?;
            }
        }
        self.lists.truncate(end);
        self.known.insert(free, covers);
        Ok(covers)
    }
}

/// Every way to place one digit in each row, column and box.
fn templates(shape: BoxShape) -> Vec<Cells> {
    let size = shape.size();
    let bit = |cell: Cell| 1 << size.index_of(cell);
    // Each partial template, with the cells that share a column or box with it.
    let mut partial: Vec<(Cells, Cells)> = vec![(0, 0)];
    for row in 0..size.get() {
        let mut longer = Vec::new();
        for cell in (0..size.get()).map(|column| Cell::new(row, column)) {
            let sees = |other: &Cell| {
                other.column() == cell.column() || shape.box_of(*other) == shape.box_of(cell)
            };
            let seen: Cells = size.cells().filter(sees).map(bit).sum();
            let open = partial.iter().filter(|(_, barred)| barred & bit(cell) == 0);
            longer.extend(open.map(|(cells, barred)| (cells | bit(cell), barred | seen)));
        }
        partial = longer;
    }
    partial.into_iter().map(|(cells, _)| cells).collect()
}
