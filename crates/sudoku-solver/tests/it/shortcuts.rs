//! Answers that skip a search, against the search.

use sudoku_generator::Recipe;
use sudoku_generator::sudoku_permutations::Seed;
use sudoku_grid::{Digit, Grid, Puzzle, Rules, Size};
use sudoku_solver::{Count, Engine, QuickProofs, Solver};

use crate::samples::{judge, rules};

fn generated(recipe: Recipe, count: u64) -> Vec<(Puzzle, Grid)> {
    let puzzles = recipe.build().unwrap().puzzles(Seed::new(81), 0..count);
    puzzles.map(|made| made.unwrap().into_parts()).collect()
}

fn without(puzzle: &Puzzle, index: usize) -> Puzzle {
    let mut rest = puzzle.clone();
    rest.set_given(puzzle.size().cell_at(index), None);
    rest
}

fn with_some_clues(clues: usize) -> Vec<(Puzzle, Grid)> {
    generated(Recipe::new(Rules::classic()).clues(clues..=40), 6)
}

#[test]
fn quick_proofs_agree_with_a_search() {
    let mut seen = Vec::new();
    for (puzzle, solution) in [0, 28, 36].into_iter().flat_map(with_some_clues) {
        let full = Puzzle::new(Rules::classic(), solution.clone()).unwrap();
        let mut dug = QuickProofs::new(&full, &solution).unwrap();
        let (givens, blanks): (Vec<_>, Vec<_>) =
            (0..81).partition(|&at| puzzle.givens().as_values()[at] > 0);
        blanks.into_iter().for_each(|cell| dug.toggle(cell));
        let fresh = QuickProofs::new(&puzzle, &solution).unwrap();
        for cell in givens {
            let is_needed = judge().count(&without(&puzzle, cell), Some(2)).found() == 2;
            assert_ne!(fresh.has_rival(cell), Some(!is_needed), "{}, cell {cell}", puzzle.givens());
            assert_eq!(dug.has_rival(cell), fresh.has_rival(cell));
            seen.push(fresh.has_rival(cell));
        }
    }
    assert!([Some(true), Some(false), None].iter().all(|kind| seen.contains(kind)));
}

#[test]
fn a_batch_is_as_minimal_as_its_puzzles() {
    let mut made = Vec::from_iter([0, 25, 26, 36].into_iter().flat_map(with_some_clues));
    made.extend(generated(Recipe::new(rules(6, "diagonal")).clues(7..=20), 8));
    let is_minimal = |puzzle: &Puzzle| {
        let givens = puzzle.givens().filled().map(|(cell, _)| puzzle.size().index_of(cell));
        Ok({ givens }.all(|at| judge().count(&without(puzzle, at), Some(2)).found() == 2))
    };
    let wanted = Vec::from_iter(made.iter().map(|(puzzle, _)| is_minimal(puzzle)));
    assert!(wanted.contains(&Ok(true)) && wanted.contains(&Ok(false)));
    let solved = Vec::from_iter(made.iter().map(|(puzzle, solution)| (puzzle, solution)));
    assert_eq!(Solver::new().are_minimal(&solved), wanted);
}

#[test]
fn a_count_with_absent_digits_is_that_of_a_plain_search() {
    let (_, solution) = &generated(Recipe::new(Rules::classic()), 1)[0];
    let is_kept = |digit: &Digit| digit.value() <= 4;
    let givens = Grid::from_fn(Size::NINE, |cell| solution.get(cell).filter(is_kept));
    let puzzle = Puzzle::new(Rules::classic(), givens).unwrap();
    // Restrictions that rule nothing out keep the count whole.
    let whole = puzzle.clone().restricted_to(puzzle.candidates()).unwrap();
    let all = Solver::new().count(&whole, None).found();
    assert!(all > 70_000, "{all} solutions are too few to be split");

    let (line, mut counts) = (puzzle.givens().to_string().repeat(2), Vec::new());
    for (limit, wanted) in
        [(all + 1, Count::Exact(all)), (all, Count::AtLeast(all)), (70_001, Count::AtLeast(70_001))]
    {
        assert_eq!(Solver::new().count(&puzzle, Some(limit)), wanted);
        Solver::new().count_lines(Some(limit), line.as_bytes(), 81, &mut counts);
        assert_eq!(counts, [wanted; 2]);
    }
}

#[test]
fn jigsaws_with_leftovers_have_the_counts_of_the_general_engine() {
    for side in [6, 7, 9] {
        let recipe = Recipe::jigsaw(Size::new(side).unwrap(), Default::default()).unwrap();
        for (puzzle, _) in generated(recipe.clues(2 * side + 3..=40), 8) {
            let first = puzzle.givens().values().position(|value| value > 0).unwrap();
            let puzzle = without(&puzzle, first);
            assert_eq!(Solver::new().count(&puzzle, Some(99)), judge().count(&puzzle, Some(99)));
        }
    }
}

#[test]
fn large_puzzles_get_the_answers_of_clause_learning() {
    for (puzzle, solution) in generated(Recipe::new(rules(16, "classic")).minimal(), 2) {
        assert_eq!(Solver::new().solve(&puzzle).solution(), Some(&solution));
        for cell in (0..256).filter(|&at| puzzle.givens().as_values()[at] > 0).take(4) {
            let rest = without(&puzzle, cell);
            let (ours, theirs) =
                (Solver::new().solve(&rest), Solver::new().engine(Engine::Learning).solve(&rest));
            assert_eq!(ours.status(), theirs.status());
            assert!(ours.solution().is_some_and(|grid| rest.is_solved_by(grid)));
        }
    }
}
