use proptest::prelude::*;
use sudoku_generator::{Error, Symmetry};
use sudoku_grid::{Cell, Puzzle};
use sudoku_logic::{Rater, Rating, Technique, Techniques};
use sudoku_permutations::Seed;
use sudoku_solver::Status;

use crate::{assert_unique, classic, config, make, recipe, status};

type Move = fn(usize, usize, usize) -> (usize, usize);

/// Where each symmetry takes a row and a column, given the number of the last.
const MOVES: [(&str, Move); 7] = [
    ("none", |row, column, _| (row, column)),
    ("rot180", |row, column, last| (last - row, last - column)),
    ("rot90", |row, column, last| (last - column, row)),
    ("mirror", |row, column, last| (row, last - column)),
    ("flip", |row, column, last| (last - row, column)),
    ("diagonal", |row, column, _| (column, row)),
    ("antidiagonal", |row, column, last| (last - column, last - row)),
];

const KINDS: [(usize, &str); 8] = [
    (1, ""),
    (4, "windoku"),
    (5, "latin"),
    (6, ""),
    (6, "diagonal"),
    (7, "jigsaw"),
    (9, ""),
    (9, ""),
];

fn without(puzzle: &Puzzle, cells: &[Cell]) -> Puzzle {
    let mut lighter = puzzle.clone();
    cells.iter().for_each(|&cell| lighter.set_given(cell, None));
    lighter
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn puzzles_are_unique_symmetric_and_minimal(
        seed in any::<u64>(),
        (side, variants) in prop::sample::select(&KINDS[..]),
        (symmetry, image) in prop::sample::select(&MOVES[..]),
    ) {
        let made = make(recipe(side, variants).symmetry(symmetry.parse().unwrap()), seed, 1);
        assert_unique(&made[0]);
        let puzzle = made[0].puzzle();
        for (cell, _) in puzzle.givens().filled() {
            let next = |cell: &Cell| {
                let (row, column) = image(cell.row(), cell.column(), side - 1);
                Some(Cell::new(row, column))
            };
            let orbit: Vec<Cell> = std::iter::successors(Some(cell), next).take(4).collect();
            prop_assert!(orbit.iter().all(|&cell| puzzle.givens().get(cell).is_some()));
            prop_assert_eq!(status(&without(puzzle, &orbit)), Status::Multiple);
        }
    }
}

#[test]
fn two_spellings_of_a_symmetry_give_the_same_puzzles() {
    let with = |symmetry| make(classic().symmetry(symmetry), 3, 4);
    assert_eq!(with(Symmetry::ROT90), with(Symmetry::ROT90 | Symmetry::ROT180));
    assert_eq!(with(Symmetry::MIRROR | Symmetry::FLIP), with(Symmetry::MIRROR | Symmetry::ROT180));
}

#[test]
fn a_large_puzzle_keeps_just_the_clues_that_basic_techniques_need() {
    use Technique::{Claiming, HiddenSingle, NakedSingle, Pointing};
    let mut rater =
        Rater::new().techniques(Techniques::of(&[HiddenSingle, NakedSingle, Pointing, Claiming]));
    let mut finishes = |puzzle: &Puzzle| rater.finishes(puzzle, Rating::UNSOLVED);
    let made = make(recipe(16, ""), 1, 1);
    let puzzle = made[0].puzzle();
    assert_unique(&made[0]);
    assert_eq!(finishes(puzzle), Ok(true));
    for (cell, _) in puzzle.givens().filled() {
        assert_eq!(finishes(&without(puzzle, &[cell])), Ok(false), "{cell}");
    }
}

#[test]
fn digs_from_given_grids() {
    let grids: Vec<_> = make(classic().full(), 1, 5).iter().map(|m| m.solution().clone()).collect();
    let generator = classic().build().unwrap();
    let dig = |first, grids: &[_]| -> Vec<_> {
        generator.dig(Seed::new(2), first, grids.to_vec()).unwrap().flatten().collect()
    };
    let made = dig(0, &grids);
    made.iter().for_each(assert_unique);
    assert!(made.iter().map(|made| made.solution()).eq(&grids));
    assert_eq!(dig(3, &grids[3..]), made[3..]);

    let unfinished = generator.dig(Seed::new(2), 0, [made[0].puzzle().givens().clone()]);
    assert_eq!(unfinished.unwrap_err(), Error::NotASolution);
}
