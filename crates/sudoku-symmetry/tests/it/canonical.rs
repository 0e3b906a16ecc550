use sudoku_grid::{Candidates, Cell, Digit, Grid, Puzzle, Rules, Size, Variants};
use sudoku_permutations::{Order, Random, Seed};
use sudoku_symmetry::{Error, Transformation, canonical_form};

use crate::{boxed, puzzle, random_solution, thinned};

/// Every order of the lines that keeps blocks of this length together.
fn line_orders(side: usize, block: usize) -> Vec<Vec<usize>> {
    let mut orders = Vec::new();
    Order::Heap.for_each(&mut Vec::from_iter(0..side), |lines| {
        if lines.chunks(block).all(|run| run.iter().all(|line| line / block == run[0] / block)) {
            orders.push(lines.to_vec());
        }
    });
    orders
}

/// The definition: every move of the group, each with its best relabelling.
struct BruteForce {
    rules: Rules,
    row_orders: Vec<Vec<usize>>,
    column_orders: Vec<Vec<usize>>,
    strides: Vec<(usize, usize)>,
}

impl BruteForce {
    fn new(shape: &str) -> Self {
        let rules = boxed(shape);
        let (shape, side) = (rules.box_shape().unwrap(), rules.size().get());
        let mut strides = vec![(side, 1)];
        strides.extend((shape.rows() == shape.columns()).then_some((1, side)));
        let [row_orders, column_orders] =
            [shape.rows(), shape.columns()].map(|block| line_orders(side, block));
        Self { rules, row_orders, column_orders, strides }
    }

    fn least(&self, grid: &Grid) -> (Grid, u64) {
        let values = Vec::from_iter(grid.values());
        let (mut least, mut ties) = (vec![u8::MAX; values.len()], 0);
        for &(row_stride, column_stride) in &self.strides {
            for rows in &self.row_orders {
                for columns in &self.column_orders {
                    let row =
                        |row| columns.iter().map(move |at| row * row_stride + at * column_stride);
                    let moved = rows.iter().flat_map(row).map(|index| values[index]);
                    match relabelled(moved.clone()).cmp(least.iter().copied()) {
                        std::cmp::Ordering::Less => {
                            (least, ties) = (relabelled(moved).collect(), 1)
                        }
                        std::cmp::Ordering::Equal => ties += 1,
                        std::cmp::Ordering::Greater => {}
                    }
                }
            }
        }
        (Grid::from_values(&least).unwrap(), ties)
    }

    fn check(&self, grid: Grid) {
        let puzzle = puzzle(&self.rules, grid);
        let form = canonical_form(&puzzle).unwrap();
        let found = (form.grid().clone(), form.automorphisms());
        assert_eq!(found, self.least(puzzle.givens()), "{puzzle:?}");
        assert_eq!(form.transformation().apply(&puzzle).unwrap().givens(), form.grid());
    }

    /// Full, dense and sparse grids, lawful or not.
    fn check_assorted(&self, rounds: u64) {
        for round in 0..rounds {
            let random = &mut Seed::new(round).stream(0);
            let solution = random_solution(&self.rules, random);
            let size = solution.size();
            let latin = random_solution(&Rules::latin(size), random);
            let rows = Vec::from_iter((0..size.get()).map(|_| random.below(2)));
            let echoes =
                Grid::from_fn(size, |at| latin.get(Cell::new(rows[at.row()], at.column())));
            let noises = [size.get(), 2].map(|digits| noise(size, digits, random));
            for grid in [solution, latin, echoes].into_iter().chain(noises) {
                for percent in [100, 85, 50, 25, 10] {
                    self.check(thinned(&grid, percent, random));
                }
            }
        }
    }
}

fn relabelled(values: impl Iterator<Item = u8>) -> impl Iterator<Item = u8> {
    let (mut labels, mut given) = ([0; 10], 0);
    values.map(usize::from).map(move |value| {
        if value != 0 && labels[value] == 0 {
            given += 1;
            labels[value] = given;
        }
        labels[value]
    })
}

fn noise(size: Size, digits: usize, random: &mut Random) -> Grid {
    Grid::from_fn(size, |_| Some(Digit::from_index(random.below(digits))))
}

#[test]
fn agrees_with_brute_force_at_4x4() {
    BruteForce::new("2x2").check_assorted(100);
}

#[test]
fn agrees_with_brute_force_at_6x6() {
    BruteForce::new("2x3").check_assorted(8);
    BruteForce::new("3x2").check_assorted(8);
}

#[test]
fn agrees_with_brute_force_at_8x8_and_9x9() {
    for shape in ["2x4", "4x2", "3x3"] {
        let (brute_force, random) = (BruteForce::new(shape), &mut Seed::new(1).stream(0));
        let solution = random_solution(&brute_force.rules, random);
        for percent in [100, 60, 28] {
            brute_force.check(thinned(&solution, percent, random));
        }
        brute_force.check(thinned(&noise(solution.size(), 8, random), 40, random));
    }
}

#[test]
fn equivalent_grids_share_a_form() {
    for shape in ["2x4", "4x2", "3x3"] {
        let (rules, random) = (boxed(shape), &mut Seed::new(2).stream(0));
        let solution = random_solution(&rules, random);
        for percent in (0..=100).chain(0..=40) {
            let original = puzzle(&rules, thinned(&solution, percent, random));
            let copy = Transformation::random(&rules, random).apply(&original).unwrap();
            let [form, again] = [&original, &copy].map(|puzzle| canonical_form(puzzle).unwrap());
            assert_eq!((form.grid(), form.automorphisms()), (again.grid(), again.automorphisms()));
            assert!(form.grid() <= copy.givens());
        }
    }
}

#[test]
fn the_most_symmetric_grids() {
    let most_canonical =
        "123456789456789123789123456231564897564897231897231564312645978645978312978312645";
    let cases = [
        (".".repeat(81), 3_359_232),
        ("5".repeat(81), 3_359_232),
        (format!("7{}", ".".repeat(80)), 3_359_232 / 81),
        ("123456789".repeat(9), 3_359_232 / 2),
        (most_canonical.to_owned(), 648),
        ("1".to_owned(), 1),
    ];
    for (line, automorphisms) in cases {
        let form = canonical_form(&line.parse().unwrap()).unwrap();
        assert_eq!(form.automorphisms(), automorphisms, "{line}");
    }
}

#[test]
fn other_puzzles_are_refused() {
    let refusal = |puzzle: Puzzle| canonical_form(&puzzle).unwrap_err();
    let diagonal = Rules::builder(Size::NINE).variants(Variants::DIAGONAL).build().unwrap();
    let marked = Puzzle::empty(Rules::classic()).restricted_to(Candidates::full(Size::NINE));
    assert_eq!(refusal(Puzzle::empty(boxed("3x4"))), Error::TooLarge(Size::new(12).unwrap()));
    assert_eq!(refusal(Puzzle::empty(diagonal)), Error::NotClassic(Variants::DIAGONAL));
    assert_eq!(refusal(Puzzle::empty(boxed("1x5"))), Error::FlatBoxes("1x5".parse().unwrap()));
    assert_eq!(refusal(marked.unwrap()), Error::HasRestrictions);
}
