use sudoku_grid::{BoxShape, Candidates, Cell, Digit, Grid, Puzzle, Rules, Size, Variants};

fn grid(rows: &str) -> Grid {
    rows.replace(' ', "").parse().unwrap()
}

/// A full grid that obeys these boxes.
fn pattern(shape: BoxShape) -> Grid {
    Grid::from_fn(shape.size(), |cell| {
        let shift = shape.columns() * (cell.row() % shape.rows()) + cell.row() / shape.rows();
        Some(Digit::from_index((cell.column() + shift) % shape.size().get()))
    })
}

#[test]
fn full_grids_solve_their_own_box_shape() {
    for shape in ["1x1", "2x3", "3x2", "4x4", "8x8"].map(|shape| shape.parse().unwrap()) {
        assert!(Puzzle::empty(Rules::boxed(shape)).is_solved_by(&pattern(shape)), "{shape}");
    }
    let tall = Puzzle::empty(Rules::boxed("3x2".parse().unwrap()));
    assert!(!tall.is_solved_by(&pattern("2x3".parse().unwrap())));
}

#[test]
fn a_6x6_puzzle_has_candidates_from_its_wide_boxes() {
    let puzzle: Puzzle = format!("1.......2.3.{}4.....", ".".repeat(18)).parse().unwrap();
    assert_eq!(puzzle.candidates().get(Cell::new(1, 0)).to_string(), "{5, 6}");
    assert_eq!(puzzle.candidates().get(Cell::new(0, 0)).to_string(), "{1}");
}

#[test]
fn a_16x16_clash_is_named_in_letters() {
    let mut puzzle = Puzzle::empty(Rules::boxed("4x4".parse().unwrap()));
    puzzle.set_given(Cell::new(12, 12), Digit::new(16));
    puzzle.set_given(Cell::new(15, 15), Digit::new(16));
    assert_eq!(puzzle.clash().unwrap().to_string(), "r13c13 and r16c16 both hold G in box 16");
}

#[test]
fn a_diagonal_puzzle_refuses_what_a_plain_one_takes() {
    let size = Size::new(4).unwrap();
    let diagonal = Rules::builder(size).variants(Variants::DIAGONAL).build().unwrap();
    let (plain_only, both) = (grid("1234 3412 2143 4321"), grid("1234 3412 4321 2143"));
    assert!(Puzzle::empty(Rules::builder(size).build().unwrap()).is_solved_by(&plain_only));
    assert!(!Puzzle::empty(diagonal.clone()).is_solved_by(&plain_only));
    assert!(Puzzle::empty(diagonal).is_solved_by(&both));
}

#[test]
fn a_jigsaw_puzzle_has_regions_in_place_of_boxes() {
    let regions = "1112 1222 3344 3344".parse().unwrap();
    let rules = Rules::builder(Size::new(4).unwrap()).regions(regions).build().unwrap();
    let with = |rows| Puzzle::new(rules.clone(), grid(rows)).unwrap();
    assert_eq!(with("1... .1.. .... ....").clash(), None);
    let clash = with("..1. 1... .... ....").clash().unwrap();
    assert_eq!(clash.to_string(), "r1c3 and r2c1 both hold 1 in region 1");
}

#[test]
fn a_solution_keeps_the_givens_and_the_restrictions() {
    let (solution, one) = (grid("1234 3412 2143 4321"), Digit::new(1).unwrap());
    let puzzle: Puzzle = "1...............".parse().unwrap();
    let without_one_in = |cell| {
        let mut allowed = Candidates::full(puzzle.size());
        allowed.remove(cell, one);
        puzzle.clone().restricted_to(allowed).unwrap()
    };
    assert!(puzzle.is_solved_by(&solution));
    assert!(!puzzle.is_solved_by(&grid("2134 3421 1243 4312")));
    assert!(!puzzle.is_solved_by(puzzle.givens()));
    assert!(!without_one_in(Cell::new(3, 3)).is_solved_by(&solution));
    assert!(without_one_in(Cell::new(0, 0)).is_solved_by(&solution), "the given overrides it");
}
