//! The clause-learning engine, against the general one and on grids that are too hard for that.

use proptest::prelude::*;
use sudoku_grid::{Candidates, Cell, Digit, Puzzle, Rules, Size, Variants};
use sudoku_solver::{Count, Engine, Outcome, Solver};

use crate::samples::{HARD, classic, config, judge, puzzle, solutions};

fn learner() -> Solver {
    Solver::new().engine(Engine::Learning)
}

fn rules(side: usize, variants: &str) -> Rules {
    let variants: Variants = variants.parse().unwrap();
    Rules::builder(Size::new(side).unwrap()).variants(variants).build().unwrap()
}

fn jigsaw(side: usize, regions: &str) -> Rules {
    Rules::builder(Size::new(side).unwrap()).regions(regions.parse().unwrap()).build().unwrap()
}

fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    prop_oneof![
        puzzle(rules(4, "windoku"), 0..=6),
        puzzle(jigsaw(5, "11122 11322 43332 44355 44555"), 0..=9),
        puzzle(rules(6, "diagonal"), 3..=12),
        puzzle(rules(7, "latin"), 15..=24),
        puzzle(rules(9, "diagonal"), 19..=30),
        puzzle(rules(9, "windoku"), 18..=30),
        classic(26..=34),
        puzzle(rules(12, "classic"), 56..=70),
    ]
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn lists_what_the_general_engine_lists(puzzle in any_puzzle()) {
        prop_assert_eq!(solutions(&mut learner(), &puzzle), solutions(&mut judge(), &puzzle));
    }
}

#[test]
fn a_long_listing_outlasts_restarts_and_forgetting() {
    let mut puzzle: Puzzle = HARD.parse().unwrap();
    puzzle.set_given(Cell::new(0, 0), None);
    puzzle.set_given(Cell::new(1, 2), None);
    assert_eq!(solutions(&mut learner(), &puzzle), solutions(&mut judge(), &puzzle));
}

#[test]
fn empty_grids_have_the_published_counts() {
    for (rules, count) in [
        (rules(1, "classic"), 1),
        (rules(4, "classic"), 288),
        (rules(5, "latin"), 161_280),
        (rules(5, "latin,diagonal"), 960),
        (rules(3, "latin,diagonal"), 0),
    ] {
        assert_eq!(learner().count(&Puzzle::empty(rules), None), Count::Exact(count));
    }
}

#[test]
fn pigeonholes_are_refuted() {
    for side in [9, 16, 36] {
        let rules = rules(side, "classic");
        let (size, half) = (rules.size(), side / 2);
        // The last cells of a row have too few digits, or the last rows too few columns for a 1.
        let too_few_digits = Candidates::from_fn(size, |cell| {
            let is_pigeon = cell.row() == side - 1 && cell.column() >= side - half - 1;
            size.digits().iter().take(if is_pigeon { half } else { side }).collect()
        });
        let mut too_few_columns = Candidates::full(size);
        for cell in size.cells().filter(|cell| cell.row() >= half - 1 && cell.column() % 2 == 0) {
            too_few_columns.remove(cell, Digit::from_index(0));
        }
        for allowed in [too_few_digits, too_few_columns] {
            let puzzle = Puzzle::empty(rules.clone()).restricted_to(allowed).unwrap();
            assert_eq!(learner().solve(&puzzle), Outcome::Unsolvable);
        }
    }
}
