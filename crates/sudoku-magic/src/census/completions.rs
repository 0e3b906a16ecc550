use super::bits::{SWEEP_WIDTH, Set, Sweep};
use super::cross::Cross;
use super::pairing::{COLUMN_DIGITS, Pairings, ROW_PLACES};
use super::partition::{ByNumber, Holders, Labelled, Partitions};
use super::series::Series;
use crate::Square;
use crate::limits::MAX_ORDER;

/// All the rows, columns and diagonals that can complete one cross.
pub(super) struct CrossCompletions {
    pub(super) cross: Cross,
    /// The series that meet each arm once.
    pub(super) diagonals: Vec<Series>,
    /// Each partition into rows, which labels a number with the [place](ROW_PLACES) of its row.
    rows: Vec<Labelled>,
    /// Each partition into columns, which labels a number with its column.
    columns: Vec<Labelled>,
    /// For each batch of the columns and each of the rows, which make a semi-magic square together.
    orthogonal_pairs: Vec<Vec<Set>>,
}

impl CrossCompletions {
    pub(super) fn new(cross: Cross, all: &[Series]) -> Self {
        let fits = |series: &Series| series.crosses(cross.row) & series.crosses(cross.column);
        let diagonals: Vec<Series> = all.iter().copied().filter(fits).collect();
        let mut holders = Holders::default();
        for (member, diagonal) in diagonals.iter().enumerate() {
            diagonal.numbers().for_each(|number| holders[number].insert(member));
        }

        let rows = Partitions::new(cross.row, cross.column, all);
        let columns = Partitions::new(cross.column, cross.row, all);
        let batches = (0..columns.len()).step_by(Set::CAPACITY);
        Self {
            cross,
            diagonals,
            rows: rows.labelled(ROW_PLACES, &holders),
            columns: columns.labelled(COLUMN_DIGITS, &holders),
            orthogonal_pairs: batches.map(|first| rows.orthogonal(&columns, first)).collect(),
        }
    }

    /// Visits the rows and the columns of every semi-magic square.
    #[inline(always)]
    pub(super) fn for_each_semi_magic(&self, mut visit: impl FnMut(&Labelled, &Labelled)) {
        let mut sweep = Sweep::new();
        for (orthogonal_pairs, columns) in
            self.orthogonal_pairs.iter().zip(self.columns.chunks(Set::CAPACITY))
        {
            for (orthogonal_pairs, rows) in
                orthogonal_pairs.chunks(SWEEP_WIDTH).zip(self.rows.chunks(SWEEP_WIDTH))
            {
                sweep.run(orthogonal_pairs, columns.len(), |index, mate| {
                    visit(&rows[index], &columns[mate])
                });
            }
        }
    }

    /// The magic squares, in standard form.
    pub(super) fn squares(&self, pairings: &Pairings) -> Vec<Square> {
        let mut squares = Vec::new();
        self.for_each_semi_magic(|rows, columns| {
            let square = SemiMagic { place_of: &rows.labels, column_of: &columns.labels };
            let mut diagonals = rows.transversals;
            diagonals &= columns.transversals;
            let diagonals = diagonals.members().map(|member| self.diagonals[member]);
            let paths = Vec::from_iter(diagonals.map(|diagonal| square.path_of(diagonal)));
            for (later, main) in paths.iter().enumerate() {
                for anti in &paths[..later] {
                    let orders = pairings.row_orders([main, anti]);
                    squares.extend(orders.map(|rows| square.arranged(rows.as_slice(), main)));
                }
            }
        });
        squares
    }
}

/// A square whose rows and columns have the magic sum, but are in no order yet.
struct SemiMagic<'a> {
    place_of: &'a ByNumber,
    column_of: &'a ByNumber,
}

impl SemiMagic<'_> {
    fn cell_of(&self, number: usize) -> (usize, usize) {
        let row = ROW_PLACES.partition_point(|&place| place <= self.place_of[number]);
        (row, self.column_of[number].into())
    }

    fn path_of(&self, diagonal: Series) -> [usize; MAX_ORDER] {
        let mut path = [0; MAX_ORDER];
        for (row, column) in diagonal.numbers().map(|number| self.cell_of(number)) {
            path[row] = column;
        }
        path
    }

    /// The square with its rows in this order, and `main` for its main diagonal.
    fn arranged(&self, rows: &[usize], main: &[usize]) -> Square {
        let mut table = [[0; MAX_ORDER]; MAX_ORDER];
        for number in 1..=rows.len().pow(2) {
            let (row, column) = self.cell_of(number);
            table[row][column] = number as i64;
        }
        let number_at = |row: usize, column: usize| table[rows[row]][main[rows[column]]];
        Square::from_fn(rows.len(), number_at).standard_form()
    }
}
