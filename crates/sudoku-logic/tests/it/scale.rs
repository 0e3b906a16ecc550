//! Ratings agree with the original, and paths never change within a version of the scale.

use sudoku_grid::{Grid, Puzzle, Rules};
use sudoku_logic::{Level, Rater, Rating, SCALE_VERSION, Technique, Techniques};
use sudoku_permutations::Seed;
use sudoku_solver::Solver;

use crate::soundness::assert_sound;

/// Generated puzzles with the ER, EP and ED that Sudoku Explainer 1.2.1 gave them.
const RATED: &str = include_str!("rated.tsv");

/// Generated puzzles with their variants, and the grade and fingerprint of their paths.
const PINNED: &str = include_str!("pinned.tsv");

pub(crate) struct Pin {
    pub(crate) puzzle: Puzzle,
    grade: &'static str,
    fingerprint: &'static str,
}

impl Pin {
    pub(crate) fn rating(&self) -> Rating {
        self.grade.split('/').next().unwrap().parse().unwrap()
    }
}

pub(crate) fn pinned() -> impl Iterator<Item = Pin> {
    PINNED.lines().map(|line| {
        let [grid, variants, grade, fingerprint] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("four fields in {line}")
        };
        let givens: Grid = grid.parse().unwrap();
        let rules = Rules::builder(givens.size()).variants(variants.parse().unwrap());
        Pin { puzzle: Puzzle::new(rules.build().unwrap(), givens).unwrap(), grade, fingerprint }
    })
}

#[test]
fn grades_are_those_of_sudoku_explainer() {
    let mut rater = Rater::new();
    for line in RATED.lines() {
        let (puzzle, expected) = line.split_once('\t').unwrap();
        let grade = rater.rate(&puzzle.parse().unwrap()).unwrap();
        assert_eq!(grade.to_string(), expected.replace('\t', "/"), "{puzzle}");
    }
}

#[test]
fn the_short_cuts_agree_with_the_whole_rating() {
    let mut rater = Rater::new();
    let rated = RATED.lines().map(|line| line[..81].parse().unwrap());
    for puzzle in
        rated.chain(pinned().filter(|pin| pin.rating().tenths() < 85).map(|pin| pin.puzzle))
    {
        let grade = rater.rate(&puzzle).unwrap();
        let just_below = Rating::from_tenths(grade.rating().tenths() - 1);
        assert_eq!(rater.level(&puzzle), Ok(grade.level()));
        assert_eq!(rater.rate_up_to(&puzzle, grade.rating()), Ok(Some(grade)));
        assert_eq!(rater.rate_up_to(&puzzle, just_below), Ok(None));
        if (grade.techniques() & Techniques::UNIQUENESS).is_empty() {
            assert_eq!(rater.finishes(&puzzle, grade.rating()), Ok(true));
            assert_eq!(rater.finishes(&puzzle, just_below), Ok(false));
        }
    }
}

/// A hash of what the steps do. Each is checked against the solution on the way.
fn fingerprint(puzzle: &Puzzle, techniques: Techniques) -> String {
    let solution = Solver::new().solve(puzzle).solution().unwrap().clone();
    let mut path = Rater::new().techniques(techniques).path(puzzle);
    let mut trace = String::new();
    while let (position, Some(step)) = (path.current(), path.next().map(Result::unwrap)) {
        assert_sound(&position, &step, &solution);
        trace += &format!("{} {}", step.technique(), step.rating());
        for mark in [step.placements(), step.removals()].concat() {
            trace += &format!(" {}={}", mark.cell(), mark.digit());
        }
    }
    assert!(path.grade().is_solved());
    format!("{:016x}", Seed::from_text(&trace).get())
}

/// Seeds of the generator depend on these paths. If one changes, the scale needs a new version.
#[test]
fn paths_are_pinned_and_sound() {
    assert_eq!(SCALE_VERSION, 1);
    let mut rater = Rater::new();
    for pin in pinned() {
        assert_eq!(fingerprint(&pin.puzzle, Techniques::ALL), pin.fingerprint, "{}", pin.grade);
        assert_eq!(rater.rate(&pin.puzzle).unwrap().to_string(), pin.grade);
    }
}

/// A puzzle that really needs the deepest chains takes too long, so here they are all that is left.
#[test]
fn inner_rules_are_pinned_and_sound() {
    let puzzle = pinned().last().unwrap().puzzle;
    let patterns: Techniques =
        Technique::all().filter(|it| it.lowest_rating().level() < Level::Extreme).collect();
    let fingerprints = [Technique::DynamicChainPlus, Technique::NestedChain]
        .map(|technique| fingerprint(&puzzle, patterns | technique.into()));
    assert_eq!(fingerprints, ["539609bb2af20167", "45dac1b852ea231e"]);
}
