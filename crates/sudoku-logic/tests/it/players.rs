//! The players' scale.

use proptest::prelude::*;
use sudoku_grid::{Cell, Digit, Grid, Limits, Puzzle, Rules, Stopped, Symbols, Variants};
use sudoku_logic::players::{Query, Rater, Step, Technique, Techniques};
use sudoku_logic::{Depth, Level, Role};
use sudoku_permutations::Seed;

use crate::support::{cases, jigsaw, minimal_puzzle, rules};

/// Each step of a path, with the position that it was taken from.
fn walk(puzzle: &Puzzle, techniques: Techniques) -> Vec<(Puzzle, Step)> {
    let mut path = Rater::new().techniques(techniques).path(puzzle);
    std::iter::from_fn(|| Some((path.current(), path.next()?.unwrap()))).collect()
}

fn list(position: &Puzzle, technique: Technique, query: &Query, work: u64) -> Vec<Step> {
    let rater = Rater::new().techniques(technique.into());
    rater.limits(Limits::none().work(work)).steps(position, query).steps
}

fn assert_sound(position: &Puzzle, step: &Step, solution: &Grid) {
    let context = || format!("{step} in {}", position.givens());
    assert_ne!(step.placements().is_empty(), step.removals().is_empty(), "{}", context());
    for (marks, is_true) in [(step.placements(), true), (step.removals(), false)] {
        for mark in marks {
            assert_eq!(solution.get(mark.cell()) == Some(mark.digit()), is_true, "{}", context());
        }
    }
    let candidates = position.candidates();
    for mark in [step.placements(), step.removals(), step.candidates()].concat() {
        let is_empty = position.givens().get(mark.cell()).is_none();
        assert!(is_empty && candidates.get(mark.cell()).contains(mark.digit()), "{}", context());
    }
    // A strong link has a true end.
    let nodes = Vec::from_iter(step.parts().iter().filter(|part| part.role() == Role::Node));
    for link in nodes.chunks(2) {
        let mut ends = link.iter().flat_map(|node| node.candidates());
        assert!(ends.any(|it| solution.get(it.cell()) == Some(it.digit())), "{}", context());
    }
}

/// Checks the path, and all the steps of every technique at two of its harder positions.
fn assert_all_sound(puzzle: &Puzzle, solution: &Grid) {
    let steps = walk(puzzle, Techniques::STANDARD);
    let placed = steps.iter().map(|(_, step)| step.placements().len()).sum::<usize>();
    assert_eq!(placed + puzzle.givens().filled_count(), puzzle.size().cell_count());
    for (position, step) in &steps {
        assert_sound(position, step, solution);
    }
    let query = Query::new().original(puzzle.clone()).limit(40);
    let harder = steps.iter().filter(|(_, step)| step.technique().level() > Level::Easy);
    for (position, _) in harder.rev().step_by(3).take(2) {
        for technique in Technique::all() {
            for step in list(position, technique, &query, 5_000) {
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
    #![proptest_config(cases(6))]

    #[test]
    fn steps_are_sound_with_boxes(seed: u64) {
        for side in [4, 6, 8, 9, 10] {
            assert_sound_under(&rules(side, Variants::empty()), seed);
        }
    }

    #[test]
    fn steps_are_sound_under_other_rules(seed: u64) {
        for side in [1, 2, 5, 7] {
            assert_sound_under(&rules(side, Variants::LATIN), seed);
        }
        assert_sound_under(&jigsaw("aaabbb aacbbb accddd cccddd eeefff eeefff"), seed);
        assert_sound_under(&rules(6, Variants::DIAGONAL), seed);
        assert_sound_under(&rules(5, Variants::DIAGONAL | Variants::LATIN), seed);
    }
}

proptest! {
    #![proptest_config(cases(2))]

    #[test]
    fn steps_are_sound_with_extra_houses_at_9x9(seed: u64) {
        assert_sound_under(&rules(9, Variants::DIAGONAL), seed);
        assert_sound_under(&rules(9, Variants::WINDOKU), seed);
    }

    /// A puzzle that only pencil marks make unique.
    #[test]
    fn steps_are_sound_with_restrictions(seed: u64) {
        let (puzzle, solution) = minimal_puzzle(&Rules::classic(), seed);
        let marks = Puzzle::empty(Rules::classic()).restricted_to(puzzle.candidates()).unwrap();
        assert_all_sound(&marks, &solution);
    }
}

/// Too large to dig, so these have many solutions, of which the pattern is one.
#[test]
fn steps_are_sound_on_large_grids() {
    for (root, percent_blank) in [(4, 62), (5, 52)] {
        let side = root * root;
        let rules = rules(side, Variants::empty());
        let pattern = |cell: Cell| (cell.row() * root + cell.row() / root + cell.column()) % side;
        let solution = Grid::from_fn(rules.size(), |cell| Some(Digit::from_index(pattern(cell))));
        let mut random = Seed::new(1).stream(0);
        let keep = |cell| solution.get(cell).filter(|_| random.below(100) >= percent_blank);
        let puzzle = Puzzle::new(rules.clone(), Grid::from_fn(rules.size(), keep)).unwrap();
        let mut kinds = 0;
        for technique in (Techniques::ALL - Techniques::UNIQUENESS).iter() {
            let steps = list(&puzzle, technique, &Query::new().limit(5), 10_000);
            steps.iter().for_each(|step| assert_sound(&puzzle, step, &solution));
            kinds += usize::from(!steps.is_empty());
        }
        assert!(kinds >= 15, "only {kinds} techniques at {side}x{side}");
    }
}

/// The generated puzzles of the other scale's tests, of every level.
fn samples() -> impl Iterator<Item = Puzzle> {
    include_str!("rated.tsv").lines().filter_map(|line| line.get(..81)?.parse().ok())
}

/// If a step relied on one that was dropped, it would not be there to find.
#[test]
fn each_step_of_a_path_applies_where_it_stands() {
    let mut checked = 0;
    for puzzle in samples().step_by(4) {
        let query = Query::new().original(puzzle.clone());
        for (position, step) in walk(&puzzle, Techniques::STANDARD - Techniques::FORCING) {
            let technique = match step.technique() {
                // With more candidates about, a subset may go by another name.
                Technique::LockedPair => Technique::NakedPair,
                Technique::LockedTriple => Technique::NakedTriple,
                Technique::FullHouse => continue,
                technique => technique,
            };
            let is_like = |other: &Step| match step.removals() {
                [] => other.placements() == step.placements(),
                removals => removals.iter().any(|it| other.removals().contains(it)),
            };
            let found = list(&position, technique, &query, u64::MAX);
            assert!(found.iter().any(is_like), "{step} in {}", puzzle.givens());
            checked += 1;
        }
    }
    assert!(checked > 2000, "{checked}");
}

#[test]
fn grades_agree_with_paths_and_never_change() {
    let (mut rater, mut total, mut levels) = (Rater::new(), 0, [0; 5]);
    for puzzle in samples() {
        let grade = rater.rate(&puzzle).unwrap();
        let steps = Vec::from_iter(rater.path(&puzzle).map(Result::unwrap));
        assert!(grade.is_solved());
        assert_eq!(grade.score(), steps.iter().map(Step::score).sum::<u32>());
        assert_eq!(grade.techniques(), steps.iter().map(Step::technique).collect());
        assert_eq!(Ok(grade.level()), rater.level(&puzzle));
        assert_eq!(grade.level(), grade.hardest().unwrap().level());
        total += grade.score();
        levels[grade.level() as usize] += 1;
    }
    // A change here is a new version of the scale.
    assert_eq!((sudoku_logic::players::VERSION, total, levels), (1, 46936, [32, 85, 55, 112, 4]));
}

/// Where a pair is needed, some pointing that would have come first is often not.
#[test]
fn needless_steps_are_left_out() {
    let mut passed_over = 0;
    for puzzle in samples().step_by(4) {
        for (position, step) in walk(&puzzle, Techniques::up_to(Level::Hard)) {
            if step.technique().level() == Level::Hard {
                passed_over += list(&position, Technique::Pointing, &Query::new(), u64::MAX).len();
            }
        }
    }
    assert!(passed_over > 0);
}

#[test]
fn the_last_resort_finishes_without_help() {
    let singles = Techniques::up_to(Level::Easy) | Technique::NakedSingle.into();
    let (puzzle, solution) = (1..)
        .map(|seed| minimal_puzzle(&Rules::classic(), seed))
        .find(|(puzzle, _)| Rater::new().level(puzzle) == Ok(Level::Extreme))
        .unwrap();
    let steps = walk(&puzzle, singles | Technique::NestedForcingNet.into());
    steps.iter().for_each(|(position, step)| assert_sound(position, step, &solution));
    assert_eq!(steps.last().unwrap().0.givens().filled_count(), 80);
}

#[test]
fn a_list_is_bounded_filtered_and_stopped() {
    let puzzle = samples().find(|it| Rater::new().level(it) == Ok(Level::Extreme)).unwrap();
    let all = Rater::new().steps(&puzzle, &Query::new().limit(usize::MAX));
    assert!(!all.is_cut && !all.is_stopped && all.steps.iter().map(Step::score).is_sorted());
    assert!(all.steps.iter().all(|step| !Techniques::FORCING.contains(step.technique())));

    let few = Rater::new().steps(&puzzle, &Query::new().limit(3));
    assert!(few.is_cut && few.steps.len() == 3);
    assert!(Rater::new().limits(Limits::none().work(50)).steps(&puzzle, &Query::new()).is_stopped);

    let target = all.steps.last().unwrap().removals()[0];
    let reasons = Rater::new().steps(&puzzle, &Query::new().removes(target.cell(), target.digit()));
    let removes_it = |step: &&Step| step.removals().contains(&target);
    assert!(reasons.steps.iter().filter(removes_it).eq(all.steps.iter().filter(removes_it)));
    assert!(reasons.steps.iter().all(|step| removes_it(&step) || step.removals().is_empty()));
}

#[test]
fn limits_end_a_path_after_the_steps_that_were_found() {
    let puzzle = samples().find(|it| Rater::new().level(it) == Ok(Level::Extreme)).unwrap();
    let steps = Vec::from_iter(Rater::new().limits(Limits::none().work(300)).path(&puzzle));
    let (last, others) = steps.split_last().unwrap();
    assert!(*last == Err(Stopped) && !others.is_empty() && others.iter().all(Result::is_ok));
}

fn constrained(givens: &str, constraints: &str) -> Puzzle {
    let givens: Grid = givens.parse().unwrap();
    let constraints = constraints.split(' ').map(|it| it.parse().unwrap());
    Puzzle::new(Rules::builder(givens.size()).constraints(constraints).build().unwrap(), givens)
        .unwrap()
}

/// The solver's tests hold the steps of every kind to all the solutions.
#[test]
fn a_grid_that_breaks_a_constraint_is_not_finished() {
    let cage = "cage:3:r3c1,r3c2";
    assert_eq!(Rater::new().finishes(&constrained("1234 3412 .... ....", cage)), Ok(true));
    assert_eq!(Rater::new().finishes(&constrained("1234 3412 ..21 2143", cage)), Ok(false));
}

#[test]
fn constraints_explain_their_removals() {
    let first = |constraints, technique| {
        let puzzle = constrained(&".".repeat(81), constraints);
        list(&puzzle, technique, &Query::new(), u64::MAX)[0].to_string()
    };
    assert_eq!(
        first("cage:4:r1c1,r1c2", Technique::CageCombination),
        "Cage combination: the cage at r1c1 totals 4. The only combination that fits is {1,3}. \
         Remove 2, 4, 5, 6, 7, 8 and 9 from r1c1 and r1c2."
    );
    assert_eq!(
        first("cage:10:r1c1,r1c2,r1c3,r1c4 cage:30:r1c5,r1c6,r1c7,r1c8", Technique::RuleOf45),
        "Rule of 45: row 1 totals 45 and the cages that lie wholly there total 40, so r1c9 is 5."
    );
    assert_eq!(
        first("greater-than:r1c1,r1c2", Technique::ConstraintLimit),
        "Constraint limit: r1c1 is greater than r1c2. So r1c1 is at least 2, and r1c2 is at most 8. \
         Remove 1 from r1c1, and 9 from r1c2."
    );
}

#[test]
fn cells_that_must_differ_see_each_other() {
    let puzzle = constrained(&format!("{:.<81}", "..5"), "anti-knight");
    let candidates = Rater::new().path(&puzzle).current().candidates();
    assert_eq!([Cell::new(1, 4), Cell::new(1, 5)].map(|it| candidates.get(it).len()), [8, 9]);
}

#[test]
fn techniques_read_from_their_names_and_titles() {
    for technique in Technique::all() {
        assert_eq!(
            (technique.name().parse(), technique.title().parse()),
            (Ok(technique), Ok(technique))
        );
        assert_eq!(technique.name().contains("forcing"), Techniques::FORCING.contains(technique));
    }
    assert_eq!("Color Trap".parse(), Ok(Technique::ColourTrap));
}

#[test]
fn a_chain_is_told_from_its_ends() {
    let position =
        "...512483324978615158463279..582.9318..73.5.2.3..5.7.8....8539.6832971545.934.82.";
    let step = &list(&position.parse().unwrap(), Technique::Aic, &Query::new(), u64::MAX)[0];
    let lines = [
        "Alternating inference chain: look for either-or pairs in a sequence, each in conflict with the \
         next. One end of such a chain is true:",
        "- If r4c1 is not 4, then r4c1 is 7 (its other candidate).",
        "- Then r1c1 is not 7, so r1c1 is 9 (its other candidate).",
        "- Then r1c2 is not 9, so r5c2 is 9 (the only other place in column 2).",
        "So r4c1 is 4, or r5c2 is 9. A candidate that conflicts with both is false. Remove 4 from r5c2.",
        "Eureka: (4=7)r4c1 - (7=9)r1c1 - (9)r1c2 = (9)r5c2",
    ];
    assert_eq!(step.describe(Depth::Step, &Symbols::standard()), lines.join("\n"));
}
