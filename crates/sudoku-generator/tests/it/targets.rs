use sudoku_generator::{Generated, Recipe, Symmetry};
use sudoku_grid::{Grid, Limits, Puzzle, Rules, Stopped};
use sudoku_logic::{Grade, Level, Rater, Rating, Technique};
use sudoku_permutations::Seed;
use sudoku_solver::{Solver, Status};

use crate::{assert_unique, classic, make, recipe};

fn grade(made: &Generated) -> Grade {
    assert_unique(made);
    Rater::new().rate(made.puzzle()).unwrap()
}

fn clues(made: &Generated) -> usize {
    made.puzzle().givens().filled_count()
}

#[test]
fn a_level_has_a_floor_and_a_ceiling() {
    for level in Level::all() {
        for made in make(classic().level(level).symmetry(Symmetry::ROT180), 1, 4) {
            assert_eq!(grade(&made).level(), level);
            assert_eq!(clues(&made) >= 36, level == Level::Easy, "only easy ones are generous");
        }
    }
}

#[test]
fn levels_work_at_other_sizes_and_under_other_rules() {
    for (side, variants, level) in [
        (4, "", Level::Easy),
        (6, "jigsaw", Level::Medium),
        (9, "diagonal", Level::Hard),
        (14, "", Level::Medium),
        (14, "", Level::Extreme),
        (16, "", Level::Easy),
    ] {
        let made = make(recipe(side, variants).level(level), 1, 1).remove(0);
        assert_unique(&made);
        assert_eq!(Rater::new().level(made.puzzle()), Ok(level));
    }
}

#[test]
fn ratings_and_techniques_are_met() {
    let range = Rating::from_tenths(30)..=Rating::from_tenths(38);
    for made in make(classic().rating(range.clone()), 1, 3) {
        assert!(range.contains(&grade(&made).rating()));
    }
    for made in make(classic().needs(Technique::XyWing).needs(Technique::Pointing), 1, 3) {
        let (grade, path) = (grade(&made), grade(&made).techniques());
        assert!(path.contains(Technique::XyWing) && path.contains(Technique::Pointing));
        assert_eq!(grade.level(), Level::Hard);
    }
}

#[test]
fn numbers_of_clues_are_met() {
    for (range, symmetry) in
        [(21..=22, "none"), (36..=36, "none"), (33..=33, "rot90"), (81..=99, "flip")]
    {
        for made in make(classic().clues(range.clone()).symmetry(symmetry.parse().unwrap()), 1, 3) {
            assert_unique(&made);
            assert!(range.contains(&clues(&made)), "{made:?}");
        }
    }
    for made in make(classic().clues(26..=30).minimal(), 1, 3) {
        assert!(clues(&made) >= 26 && Solver::new().is_minimal(made.puzzle()).unwrap());
    }
}

#[test]
fn a_target_that_is_too_hard_ends_the_run_at_the_limit() {
    let hopeless: [Recipe; 3] = [
        classic().clues(17..=17),
        classic().level(Level::Hard).clues(78..=81),
        recipe(6, "jigsaw").clues(35..=36).needs(Technique::XWing),
    ];
    for recipe in hopeless {
        let generator = recipe.build().unwrap().limits(Limits::none().work(20_000));
        assert_eq!(generator.puzzles(Seed::new(1), 0..5).collect::<Vec<_>>(), [Err(Stopped)]);
    }
}

/// This is why harder levels are refused at 4x4.
#[test]
fn hidden_singles_finish_every_4x4_puzzle() {
    let (mut solver, mut rater) = (Solver::new(), Rater::new());
    let (rules, easy) = (Rules::boxed("2x2".parse().unwrap()), *Level::Easy.ratings().end());
    // Every 4x4 grid is one of these two in disguise.
    for grid in ["1234341221434321", "1234341223414123"].map(|line| line.parse::<Grid>().unwrap()) {
        for clues in 0..=u16::MAX {
            let is_clue = |cell| clues >> grid.size().index_of(cell) & 1 == 1;
            let givens =
                Grid::from_fn(grid.size(), |cell| grid.get(cell).filter(|_| is_clue(cell)));
            let puzzle = Puzzle::new(rules.clone(), givens).unwrap();
            let is_finished = rater.finishes(&puzzle, easy).unwrap();
            assert!(
                is_finished || solver.solve(&puzzle).status() == Status::Multiple,
                "{puzzle:?}"
            );
        }
    }
}
