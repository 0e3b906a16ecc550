use std::collections::HashSet;

use sudoku_grid::{BoxShape, Candidates, Digit, Grid, Puzzle, Rules, Size, Variants};
use sudoku_permutations::{Permutation, Seed};
use sudoku_symmetry::{Error, Transformation};

use crate::{boxed, puzzle, random_solution, thinned};

const JIGSAW: &str = "111222 113222 133344 533444 555664 556666";

fn with(variants: &str, side: usize) -> Rules {
    Rules::builder(Size::new(side).unwrap()).variants(variants.parse().unwrap()).build().unwrap()
}

fn jigsaw() -> Rules {
    Rules::builder(Size::new(6).unwrap()).regions(JIGSAW.parse().unwrap()).build().unwrap()
}

#[test]
fn solutions_follow_their_puzzles_under_all_rules() {
    let kinds = [("", 6), ("", 9), ("latin", 5), ("diagonal", 6), ("diagonal", 9), ("windoku", 9)];
    let more = [jigsaw(), with("latin,diagonal", 5), with("diagonal,windoku", 4), boxed("4x2")];
    for rules in kinds.map(|(variants, side)| with(variants, side)).into_iter().chain(more) {
        let random = &mut Seed::new(3).stream(0);
        let solution = random_solution(&rules, random);
        let marks = Candidates::from_fn(rules.size(), |cell| {
            solution.get(cell).into_iter().chain(Digit::new(1)).collect()
        });
        let original = puzzle(&rules, thinned(&solution, 40, random)).restricted_to(marks).unwrap();
        for _ in 0..50 {
            let [first, second] = [(); 2].map(|()| Transformation::random(&rules, random));
            let copy = first.apply(&original).unwrap();
            assert!(copy.is_solved_by(&first.apply_to_grid(&solution).unwrap()), "{copy:?}");
            assert_eq!(first.inverse().apply(&copy).as_ref(), Ok(&original));
            assert_eq!(first.then(&second).apply(&original), second.apply(&copy));
            assert_eq!(first.then(&first.inverse()), Transformation::identity(rules.size()));
        }
    }
}

#[test]
fn random_moves_keep_every_shape_and_variant() {
    let random = &mut Seed::new(4).stream(0);
    for side in (1..=25_usize).chain([36, 49, 63, 64]) {
        let heights = (1..=side).filter(|&height| side.is_multiple_of(height));
        let boxes = heights.map(|height| BoxShape::new(height, side / height).unwrap());
        let plain = Rules::builder(Size::new(side).unwrap());
        let bases = boxes.map(|shape| plain.clone().boxes(shape));
        for base in bases.chain([plain.clone().variants(Variants::LATIN)]) {
            for variants in ["", "diagonal", "windoku", "diagonal,windoku"] {
                let Ok(rules) = base.clone().variants(variants.parse().unwrap()).build() else {
                    continue;
                };
                let empty = Puzzle::empty(rules);
                for _ in 0..3 {
                    let moved = Transformation::random(empty.rules(), random).apply(&empty);
                    assert_eq!(moved.as_ref(), Ok(&empty));
                }
            }
        }
    }
}

#[test]
fn random_moves_reach_the_whole_group() {
    let groups = [
        (with("", 4), 128),
        (with("latin", 3), 72),
        (with("diagonal", 9), 96),
        (with("windoku", 9), 128),
        (jigsaw(), 8),
    ];
    for (rules, size) in groups {
        let random = &mut Seed::new(5).stream(0);
        let draws = (0..3000).map(|_| Transformation::random(&rules, random));
        let moves = draws.map(|t| (t.transposes(), t.rows().clone(), t.columns().clone()));
        assert_eq!(moves.collect::<HashSet<_>>().len(), size, "{rules:?}");
    }
}

#[test]
fn random_moves_are_pinned() {
    let pinned = [
        (with("", 9), "false (0 7 1 6)(2 8)(3 4 5) (0 7 5 1 6 3)(2 8 4) (0 4 3 1 5)(2 7 6 8)"),
        (with("", 6), "false (0 2 4 1 3 5) (0 3 2 4)(1 5) (0 3 5)(1 2)"),
        (with("latin", 5), "false (0 4 1) (0 4)(1 3) (0 4 1 3)"),
        (with("diagonal", 9), "false (0 7 2 8 1 6) (0 1 2)(3 5)(6 8 7) (0 4 6)(1 7 3)(5 8)"),
        (with("windoku", 9), "false () (1 2)(6 7) (0 3 7 5)(1 6 2)"),
        (jigsaw(), "false () (0 5)(1 4)(2 3) (0 3)(1 2 4)"),
    ];
    for (rules, expected) in pinned {
        let t = Transformation::random(&rules, &mut Seed::new(2026).stream(1));
        let found = format!("{} {} {} {}", t.transposes(), t.rows(), t.columns(), t.digits());
        assert_eq!(found, expected);
    }
}

#[test]
fn moves_that_break_the_rules_are_refused() {
    let exchange = |len, pair: [usize; 2]| Permutation::from_cycles(len, &[pair]).unwrap();
    let of_rows =
        |rules: &Rules, rows| Transformation::of_lines(rules, rows, Permutation::identity(9));
    let tears = |house: &str| Err(Error::TearsHouse { house: house.to_owned() });

    assert_eq!(Transformation::transposition(&boxed("2x3")), tears("box 1"));
    assert_eq!(of_rows(&Rules::classic(), exchange(9, [5, 6])), tears("box 4"));
    assert_eq!(of_rows(&with("diagonal", 9), exchange(9, [0, 1])), tears("diagonal 1"));
    assert_eq!(of_rows(&with("windoku", 9), exchange(9, [0, 1])), tears("window 1"));
    assert!(of_rows(&with("windoku", 9), exchange(9, [1, 2])).is_ok());

    let misfit = Error::LengthMismatch { len: 4, size: Size::NINE };
    assert_eq!(
        Transformation::of_digits(&Rules::classic(), exchange(4, [0, 1])),
        Err(misfit.clone())
    );
    let small = Transformation::transposition(&boxed("2x2")).unwrap();
    assert_eq!(small.apply_to_grid(&Grid::empty(Size::NINE)), Err(misfit));
    let for_latin = Transformation::transposition(&with("latin", 6)).unwrap();
    assert!(for_latin.apply(&Puzzle::empty(boxed("2x3"))).is_err());
}
