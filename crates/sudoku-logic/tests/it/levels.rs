//! The level and the grade of a classic puzzle are found by shortcuts, and must be those of its path.

use std::collections::HashSet;

use sudoku_grid::{Digit, Grid, Puzzle, Rules};
use sudoku_logic::{Level, Rater, Technique, Techniques};
use sudoku_permutations::Seed;

use crate::support::minimal_puzzle;

/// Checks each ceiling, and gives the hardest technique of the path if that is not a chain.
fn check(puzzle: &Puzzle, rater: &mut Rater, without_uniqueness: &mut Rater) -> Option<Technique> {
    let mut hardest = None;
    for level in Level::all().filter(|&level| level < Level::Extreme) {
        let ceiling = *level.ratings().end();
        let grade = rater.rate_up_to(puzzle, ceiling).unwrap();
        assert_eq!(rater.level_up_to(puzzle, level), Ok(grade.map(|it| it.level())), "{puzzle:?}");
        let finishes = without_uniqueness.rate_up_to(puzzle, ceiling).unwrap().is_some();
        assert_eq!(rater.finishes(puzzle, ceiling), Ok(finishes), "{puzzle:?} at {level}");
        hardest = grade.and_then(|grade| grade.hardest());
    }
    for allowed in [Techniques::ALL - Techniques::UNIQUENESS, Techniques::ALL] {
        let is_quick =
            |it: &Technique| it.lowest_rating() <= Technique::ForcingChain.lowest_rating();
        let mut rater = rater.clone().techniques(allowed.iter().filter(is_quick).collect());
        let mut path = rater.path(puzzle);
        path.by_ref().for_each(drop);
        assert_eq!(rater.rate(puzzle), Ok(path.grade()), "{puzzle:?}");
    }
    hardest
}

#[test]
fn the_level_and_the_grade_are_those_of_the_path() {
    let mut rater = Rater::new();
    let mut without_uniqueness = Rater::new().techniques(Techniques::ALL - Techniques::UNIQUENESS);
    let mut check = |puzzle: &Puzzle| check(puzzle, &mut rater, &mut without_uniqueness);
    let mut hardest = HashSet::new();
    for seed in 0..250 {
        let (minimal, solution) = minimal_puzzle(&Rules::classic(), seed);
        let (mut random, cells) =
            (Seed::new(seed).stream(1), Vec::from_iter(minimal.size().cells()));
        hardest.extend(check(&minimal));
        // One cell changed gives an easier puzzle, one with several solutions, or one with none.
        for round in 0..9 {
            let (mut puzzle, cell) = (minimal.clone(), cells[random.below(cells.len())]);
            let any = Digit::from_index(random.below(9));
            puzzle.set_given(cell, [solution.get(cell), None, Some(any)][round % 3]);
            hardest.extend(check(&puzzle));
        }
    }
    assert!(hardest.len() >= 15, "only {hardest:?}");
}

#[test]
fn a_full_grid_is_easy_unless_it_has_a_clash() {
    let (_, solution) = minimal_puzzle(&Rules::classic(), 0);
    let level = |values: &[u8]| {
        let grid = Grid::from_values(values).unwrap();
        Rater::new().level(&Puzzle::new(Rules::classic(), grid).unwrap())
    };
    assert_eq!(level(solution.as_values()), Ok(Level::Easy));
    // The first swap spoils only columns, and the second only rows. The last spoils only boxes.
    for (cell, other) in [(0, 1), (0, 9)] {
        let mut values = solution.as_values().to_vec();
        values.swap(cell, other);
        assert_eq!(level(&values), Ok(Level::Extreme));
    }
    let latin = Vec::from_iter((0..81).map(|cell| (cell / 9 + cell % 9) % 9 + 1));
    assert_eq!(level(&latin), Ok(Level::Extreme));
}
