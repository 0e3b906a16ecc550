//! The general engine, against plain backtracking and published counts.

use proptest::prelude::*;
use sudoku_grid::{BoxShape, Cell, Grid, Puzzle, Rules, Size, Variants};
use sudoku_solver::{Count, Solver, Status};

use crate::samples::{HARD, config, judge, puzzle, solutions};

/// Tries every candidate in the first blank.
fn backtrack(puzzle: &mut Puzzle, found: &mut Vec<Grid>) {
    let Some(cell) = puzzle.size().cells().find(|&cell| puzzle.givens().get(cell).is_none()) else {
        return found.extend(puzzle.clash().is_none().then(|| puzzle.givens().clone()));
    };
    for digit in puzzle.candidates().get(cell) {
        puzzle.set_given(cell, Some(digit));
        backtrack(puzzle, found);
    }
    puzzle.set_given(cell, None);
}

fn with_variants(side: usize, variants: Variants) -> Rules {
    Rules::builder(Size::new(side).unwrap()).variants(variants).build().unwrap()
}

fn small_puzzle() -> impl Strategy<Value = Puzzle> {
    let regions = "11122 11322 43332 44355 44555".parse().unwrap();
    let jigsaw = Rules::builder(Size::new(5).unwrap()).regions(regions).build().unwrap();
    prop_oneof![
        puzzle(with_variants(4, Variants::WINDOKU), 0..=6),
        puzzle(with_variants(5, Variants::LATIN), 6..=12),
        puzzle(jigsaw, 4..=9),
        puzzle(with_variants(6, Variants::DIAGONAL), 8..=14),
        puzzle(Rules::boxed(BoxShape::new(3, 2).unwrap()), 10..=18),
    ]
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn lists_what_backtracking_lists(puzzle in small_puzzle()) {
        let mut wanted = Vec::new();
        backtrack(&mut puzzle.clone(), &mut wanted);
        prop_assert_eq!(solutions(&mut judge(), &puzzle), wanted);
    }

    #[test]
    fn minimal_means_that_no_given_can_go(puzzle in small_puzzle()) {
        let status_without = |cell| {
            let mut lighter = puzzle.clone();
            lighter.set_given(cell, None);
            judge().solve(&lighter).status()
        };
        let wanted = judge().solve(&puzzle).status() == Status::Unique
            && puzzle.givens().filled().all(|(cell, _)| status_without(cell) == Status::Multiple);
        prop_assert_eq!(Solver::new().is_minimal(&puzzle), Ok(wanted));
    }
}

#[test]
fn empty_grids_have_the_published_counts() {
    for (rules, count) in [
        (with_variants(1, Variants::empty()), 1),
        (with_variants(4, Variants::empty()), 288),
        (with_variants(4, Variants::DIAGONAL), 48),
        (with_variants(4, Variants::LATIN), 576),
        (with_variants(3, Variants::LATIN | Variants::DIAGONAL), 0),
    ] {
        assert_eq!(judge().count(&Puzzle::empty(rules), None), Count::Exact(count));
    }
}

#[test]
fn fills_an_empty_16x16_grid() {
    let puzzle = Puzzle::empty(with_variants(16, Variants::empty()));
    assert!(puzzle.is_solved_by(judge().solve_first(&puzzle).solution().unwrap()));
}

#[test]
fn one_more_given_spoils_a_minimal_9x9_puzzle() {
    let (mut solver, mut puzzle) = (Solver::new(), HARD.parse::<Puzzle>().unwrap());
    assert_eq!(solver.is_minimal(&puzzle), Ok(true));
    let cell = Cell::new(0, 1);
    puzzle.set_given(cell, solver.solve(&puzzle).solution().unwrap().get(cell));
    assert_eq!(solver.is_minimal(&puzzle), Ok(false));
}
