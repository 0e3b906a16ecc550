//! Killers, and puzzles with other constraints.

use sudoku_generator::{Error, Fill, Generated, Kinds, Recipe, Symmetry};
use sudoku_grid::{Cell, Constraint, Puzzle, Rules};
use sudoku_logic::players::{Rater, Technique};
use sudoku_logic::{Level, Scale};
use sudoku_permutations::Seed;
use sudoku_solver::{Simd, Solver, Status};

use crate::{assert_unique, classic, make, recipe, status};

const KINDS: &str = "killer thermo arrow kropki xv greater-than whispers renban sandwich \
                     anti-knight anti-king non-consecutive";

fn with(recipe: Recipe, kinds: &str) -> Recipe {
    recipe.kinds(kinds.parse().unwrap())
}

fn constraints(made: &Generated) -> &[Constraint] {
    made.puzzle().rules().constraints()
}

#[test]
fn every_kind_is_unique_meets_its_level_and_is_needed() {
    for kind in KINDS.split_whitespace() {
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            let made = &make(with(classic(), kind).level(level), 1, 1)[0];
            assert_unique(made);
            let grade = Rater::new().rate(made.puzzle()).unwrap();
            assert!(grade.is_solved() && grade.level() == level, "{made:?}");
            let without = Puzzle::new(Rules::classic(), made.puzzle().givens().clone()).unwrap();
            assert_eq!(status(&without), Status::Multiple, "{made:?}");
        }
    }
}

#[test]
fn kinds_combine_with_each_other_and_with_other_houses() {
    for (side, variants, kinds) in [
        (4, "", "killer"),
        (5, "latin", "greater-than"),
        (6, "jigsaw", "killer"),
        (6, "", "arrow,kropki,anti-king"),
        (8, "diagonal", "killer,thermo"),
        (9, "windoku", "renban,whispers,xv"),
    ] {
        for made in make(with(recipe(side, variants), kinds), 2, 2) {
            assert_unique(&made);
            assert!(!constraints(&made).is_empty());
        }
    }
}

#[test]
fn a_killer_is_connected_cages_of_two_to_five_cells_and_no_givens() {
    for level in Level::all() {
        let made = &make(with(classic(), "killer").level(level), 3, 1)[0];
        assert_eq!(Rater::new().rate(made.puzzle()).unwrap().level(), level);
        assert_eq!(made.puzzle().givens().filled_count(), 0);
        let cages = Vec::from_iter(constraints(made).iter().map(Constraint::cells));
        let mut cells = cages.concat();
        cells.sort_unstable();
        assert!(cells.into_iter().eq(made.puzzle().size().cells()));
        assert!(cages.iter().all(|cage| cage.len() <= 5 && is_connected(cage)));
        assert!(cages.iter().filter(|cage| cage.len() == 1).count() <= 1);
    }
}

fn is_connected(cells: &[Cell]) -> bool {
    let touch = |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) <= 1;
    let grow = |reached: Vec<Cell>, _| {
        Vec::from_iter(
            cells.iter().copied().filter(|&cell| reached.iter().any(|&it| touch(it, cell))),
        )
    };
    cells.iter().fold(vec![cells[0]], grow).len() == cells.len()
}

#[test]
fn cages_follow_a_symmetry() {
    let made = &make(with(classic(), "killer").symmetry(Symmetry::ROT180), 4, 1)[0];
    let cages = Vec::from_iter(constraints(made).iter().map(Constraint::cells));
    for cage in &cages {
        let turned = cage.iter().rev().map(|cell| Cell::new(8 - cell.row(), 8 - cell.column()));
        assert!(cages.contains(&&Vec::from_iter(turned)[..]), "{cage:?}");
    }
}

#[test]
fn lines_share_no_cell_and_never_cross() {
    for made in make(with(classic(), "thermo,arrow,whispers,renban"), 5, 5) {
        // A cell, or the middle of a step, in half cells.
        let mut points = Vec::new();
        for line in constraints(&made).iter().map(Constraint::cells) {
            let steps = line.iter().zip(line).chain(line.iter().zip(&line[1..]));
            points.extend(steps.map(|(a, b)| (a.row() + b.row(), a.column() + b.column())));
        }
        points.sort_unstable();
        assert!(points.is_sorted_by(|one, next| one < next), "{made:?}");
    }
}

#[test]
fn what_cannot_be_made_is_refused() {
    let refusal = |recipe: Recipe| recipe.build().unwrap_err();
    let killer = || with(classic(), "killer");
    assert_eq!(
        refusal(with(recipe(4, ""), "anti-king")).to_string(),
        "no 4x4 grid obeys all these rules"
    );
    assert!(matches!(refusal(with(recipe(25, ""), "xv")), Error::UnsuitableSize(_)));
    assert_eq!(refusal(killer().clues(3..=5)), Error::KillerWithClues);
    let rating = "3.0".parse().unwrap();
    assert_eq!(refusal(killer().rating(rating..=rating)), Error::RatingWithConstraints);
    assert_eq!(refusal(killer().full()), Error::FullWithTarget);
    assert!(matches!(refusal(killer().scale(Scale::Explainer)), Error::WrongScale { .. }));
    assert!(matches!(refusal(killer().needs_players(Technique::Bug)), Error::NeverNeeded { .. }));
    assert!(matches!(
        refusal(classic().needs_players(Technique::RuleOf45)),
        Error::NeverNeeded { .. }
    ));
    assert!(matches!(
        refusal(with(classic(), "anti-knight").fill(Fill::Pattern)),
        Error::UnsuitableFill(_)
    ));
    assert!(
        "killer,fog".parse::<Kinds>().unwrap_err().to_string().starts_with("\"fog\" is not a rule")
    );
}

/// A change here is a new version of the generator or of the scale.
#[test]
fn seeds_keep_their_puzzles_on_every_back_end() {
    for simd in [Simd::Auto, Simd::Portable] {
        let fingerprint = |kind| {
            let generator = with(classic(), kind).level(Level::Medium).build().unwrap();
            let generator = generator.solver(Solver::new().simd(simd).unwrap());
            let made = generator.puzzles(Seed::new(1), 0..1).next().unwrap().unwrap();
            let text = format!("{} {:?}", made.puzzle().givens(), constraints(&made));
            format!("{:04x}", Seed::from_text(&text).get() >> 48)
        };
        let all = Vec::from_iter(KINDS.split_whitespace().map(fingerprint)).join(" ");
        assert_eq!(all, "31f8 0fb1 3507 b896 ee69 7704 69b3 8209 3be1 6c3b 6f9f f191", "{simd}");
    }
}
