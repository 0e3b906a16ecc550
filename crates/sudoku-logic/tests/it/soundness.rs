//! No step of any technique contradicts the solution, at any size and under any rules.

use proptest::prelude::*;
use sudoku_grid::{Cell, Digit, Grid, Limits, Puzzle, Rules, Variants};
use sudoku_logic::{Candidate, Level, Rater, Rating, Step, Technique, Techniques};
use sudoku_permutations::Seed;

use crate::support::{cases, jigsaw, minimal_puzzle, rules, walk};

pub(crate) fn assert_sound(position: &Puzzle, step: &Step, solution: &Grid) {
    let context = format!("{step} in {}", position.givens());
    let candidates = position.candidates();
    assert_ne!(step.placements().is_empty(), step.removals().is_empty(), "{context}");
    assert!(step.rating() >= step.technique().lowest_rating(), "{context}");
    for (marks, is_true) in [(step.placements(), true), (step.removals(), false)] {
        for mark in marks {
            assert_eq!(solution.get(mark.cell()) == Some(mark.digit()), is_true, "{context}");
        }
    }
    for mark in [step.placements(), step.removals(), step.candidates()].concat() {
        assert_eq!(position.givens().get(mark.cell()), None, "{context}");
        assert!(candidates.get(mark.cell()).contains(mark.digit()), "{context}");
    }
    for (from, to) in step.links().iter().map(|link| (link.from(), link.to())) {
        let are_peers = position.rules().peers(from.cell()).any(|peer| peer == to.cell());
        let is_link = if from.digit() == to.digit() { are_peers } else { from.cell() == to.cell() };
        assert!(is_link, "{context}");
    }
}

/// Checks the path. Wherever that needs more than a single, checks each technique's step too.
fn assert_all_sound(puzzle: &Puzzle, solution: &Grid) {
    let steps = walk(puzzle);
    let placed = steps.iter().map(|(_, step)| step.placements().len()).sum::<usize>();
    assert_eq!(placed + puzzle.givens().filled_count(), puzzle.size().cell_count());
    for (position, step) in &steps {
        assert_sound(position, step, solution);
    }
    let harder = steps.iter().filter(|(_, step)| step.rating().level() > Level::Easy);
    for (position, _) in harder.step_by(3).take(2) {
        for technique in Technique::all() {
            let mut path = Rater::new()
                .techniques(technique.into())
                .limits(Limits::none().work(30_000))
                .path(position);
            if let Some(Ok(step)) = path.next() {
                assert_eq!(step.technique(), technique);
                assert_sound(position, &step, solution);
            }
        }
    }
}

fn assert_sound_under(rules: &Rules, seed: u64) {
    let (puzzle, solution) = minimal_puzzle(rules, seed);
    assert_all_sound(&puzzle, &solution);
}

proptest! {
    #![proptest_config(cases(8))]

    #[test]
    fn with_boxes(seed: u64) {
        for side in [4, 6, 8, 9, 10] {
            assert_sound_under(&rules(side, Variants::empty()), seed);
        }
    }

    #[test]
    fn in_latin_squares(seed: u64) {
        for side in [1, 2, 5, 7] {
            assert_sound_under(&rules(side, Variants::LATIN), seed);
        }
    }

    #[test]
    fn in_jigsaws(seed: u64) {
        assert_sound_under(&jigsaw("aaabbb aacbbb accddd cccddd eeefff eeefff"), seed);
    }

    #[test]
    fn with_diagonals(seed: u64) {
        assert_sound_under(&rules(6, Variants::DIAGONAL), seed);
        assert_sound_under(&rules(5, Variants::DIAGONAL | Variants::LATIN), seed);
    }
}

proptest! {
    #![proptest_config(cases(2))]

    #[test]
    fn with_extra_houses_at_9x9(seed: u64) {
        for variants in [Variants::DIAGONAL, Variants::WINDOKU] {
            let (puzzle, solution) = minimal_puzzle(&rules(9, variants), seed);
            assert_all_sound(&puzzle, &solution);
            let used = Rater::new().rate(&puzzle).unwrap().techniques();
            prop_assert!((used & Techniques::UNIQUENESS).is_empty());
        }
    }

    /// A puzzle that only pencil marks make unique.
    #[test]
    fn with_restrictions(seed: u64) {
        let (puzzle, solution) = minimal_puzzle(&Rules::classic(), seed);
        let marks = Puzzle::empty(Rules::classic()).restricted_to(puzzle.candidates()).unwrap();
        assert_all_sound(&marks, &solution);
    }
}

/// Too large to dig, so these have many solutions, of which the pattern is one. Only the
/// uniqueness techniques may rule it out.
#[test]
fn on_large_grids() {
    for (root, percent_blank) in [(4, 62), (5, 52), (8, 34)] {
        let side = root * root;
        let rules = rules(side, Variants::empty());
        let pattern = |cell: Cell| (cell.row() * root + cell.row() / root + cell.column()) % side;
        let solution = Grid::from_fn(rules.size(), |cell| Some(Digit::from_index(pattern(cell))));
        let mut random = Seed::new(1).stream(0);
        let keep = |cell| solution.get(cell).filter(|_| random.below(100) >= percent_blank);
        let puzzle = Puzzle::new(rules.clone(), Grid::from_fn(rules.size(), keep)).unwrap();

        let mut steps = 0;
        let floor = |technique: &Technique| technique.lowest_rating() <= Rating::from_tenths(85);
        for technique in Technique::all().filter(floor) {
            let rater =
                Rater::new().techniques(Techniques::from(technique) - Techniques::UNIQUENESS);
            for step in rater.limits(Limits::none().work(20_000)).path(&puzzle).take(2).flatten() {
                let is_true = |mark: &Candidate| solution.get(mark.cell()) == Some(mark.digit());
                assert!(step.placements().iter().all(is_true), "{step}");
                assert!(!step.removals().iter().any(is_true), "{step}");
                steps += 1;
            }
            if side > 25 && technique == Technique::XyzWing {
                break;
            }
        }
        assert!(steps >= 15, "only {steps} steps at {side}x{side}");
    }
}
