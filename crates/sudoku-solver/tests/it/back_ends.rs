//! The 9x9 engine, on every back end, against the general one.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use sudoku_grid::{Candidates, Cell, Puzzle, Rules, Size};
use sudoku_solver::{Count, Error, Goal, Outcome, Simd, Solver, Status};

use crate::samples::{
    HARD, announce, back_ends, classic, config, digits, judge, puzzle, solutions,
};

/// Empty, one, and either side of every vector width.
const AWKWARD_LENGTHS: [usize; 13] = [0, 1, 2, 7, 8, 9, 15, 16, 17, 31, 32, 33, 70];

fn batch<S: Strategy<Value = Puzzle>>(of: fn() -> S) -> impl Strategy<Value = Vec<Puzzle>> {
    prop::sample::select(&AWKWARD_LENGTHS[..])
        .prop_flat_map(move |len| prop::collection::vec(of(), len))
}

fn assert_sound(outcome: &Outcome, puzzle: &Puzzle) {
    assert!(outcome.solution().is_none_or(|grid| puzzle.is_solved_by(grid)), "{puzzle:?}");
    if let Outcome::Multiple(first, second) = outcome {
        assert!(first != second && puzzle.is_solved_by(second), "{puzzle:?}");
    }
}

fn statuses(outcomes: &[Outcome]) -> Vec<Status> {
    outcomes.iter().map(Outcome::status).collect()
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn batches_agree(puzzles in batch(|| classic(18..=50))) {
        for goal in [Goal::Unique, Goal::First] {
            let wanted = statuses(&judge().solve_batch(goal, &puzzles));
            for (simd, mut solver) in back_ends() {
                let outcomes = solver.solve_batch(goal, &puzzles);
                prop_assert_eq!(&statuses(&outcomes), &wanted, "{}", simd);
                outcomes.iter().zip(&puzzles).for_each(|(outcome, puzzle)| assert_sound(outcome, puzzle));
            }
        }
    }

    #[test]
    fn counts_agree(puzzles in batch(|| classic(24..=36)), limit in 0..300_u64) {
        let wanted = judge().count_batch(Some(limit), &puzzles);
        for (simd, mut solver) in back_ends() {
            prop_assert_eq!(&solver.count_batch(Some(limit), &puzzles), &wanted, "{}", simd);
        }
    }

    /// Counts skip mirror images, so this takes many puzzles that are not far from them. A shrunk one
    /// would have its givens in the first rows, and too many solutions to count.
    #[test]
    fn counts_of_nearly_full_grids_agree(
        puzzles in prop::collection::vec(classic(30..=45), 70).no_shrink(),
    ) {
        let wanted = judge().count_batch(None, &puzzles);
        for (simd, mut solver) in back_ends() {
            prop_assert_eq!(&solver.count_batch(None, &puzzles), &wanted, "{}", simd);
        }
    }

    #[test]
    fn listings_agree(puzzle in classic(27..=34)) {
        let wanted = solutions(&mut judge(), &puzzle);
        for (simd, mut solver) in back_ends() {
            prop_assert_eq!(&solutions(&mut solver, &puzzle), &wanted, "{}", simd);
        }
    }

    #[test]
    fn lines_are_solved_in_place(
        puzzles in batch(|| puzzle(Rules::classic(), 24..=50)),
        separator in prop::sample::select(&["", "\n", ",12\r\n"][..]),
    ) {
        let lines: Vec<String> = puzzles.iter().map(|puzzle| puzzle.givens().to_string()).collect();
        let (original, stride) = (lines.join(separator).into_bytes(), 81 + separator.len());
        let wanted = statuses(&judge().solve_batch(Goal::Unique, &puzzles));
        let wanted_counts = judge().count_batch(Some(20), &puzzles);
        for mut solver in back_ends().map(|(_, solver)| solver).chain([judge()]) {
            let (mut text, mut found, mut counts) = (original.clone(), vec![Status::Solved], vec![]);
            solver.count_lines(Some(20), &text, stride, &mut counts);
            prop_assert_eq!(&counts, &wanted_counts);
            solver.solve_lines(Goal::Unique, &mut text, stride, &mut found);
            prop_assert_eq!(&found, &wanted);
            for (index, (after, before)) in text.chunks(stride).zip(original.chunks(stride)).enumerate() {
                let changed = if found[index].has_solution() { 81 } else { 0 };
                prop_assert_eq!(&after[changed..], &before[changed..]);
                let grid = str::from_utf8(&after[..81]).unwrap().parse().unwrap();
                prop_assert_eq!(puzzles[index].is_solved_by(&grid), changed > 0);
            }
        }
    }
}

#[test]
fn the_samples_cover_every_status() {
    let mut runner = proptest::test_runner::TestRunner::new(config(1));
    let puzzles = prop::collection::vec(classic(18..=50), 200).new_tree(&mut runner).unwrap();
    let found = statuses(&judge().solve_batch(Goal::Unique, &puzzles.current()));
    for status in [Status::Unique, Status::Multiple, Status::Unsolvable, Status::Invalid] {
        assert!(found.iter().filter(|&&other| other == status).count() >= 10, "{status}");
    }
}

#[test]
fn missing_back_ends_are_refused_and_reported() {
    for simd in Simd::back_ends() {
        let wanted = (!simd.is_supported()).then_some(Error::UnsupportedSimd(simd));
        assert_eq!(Solver::new().simd(simd).err(), wanted);
        if wanted.is_some() {
            announce(&format!("SKIPPED: the {simd} back end, which this CPU lacks"));
        }
    }
    assert!(Simd::Portable.is_supported());
}

#[test]
fn awkward_puzzles_get_their_answers() {
    let cases = [
        (
            ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
            Status::Unsolvable,
        ),
        (
            "..5..........4.7.9831.........2...4.......8.2..............5...........5......4..",
            Status::Unsolvable,
        ),
        (
            ".....6....59.....82....8....45........3........6..3.54...325..6..................",
            Status::Multiple,
        ),
        (
            "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9",
            Status::Unique,
        ),
        (
            "812753649943682175675491283154237896369845721287169534521974368438526917796318452",
            Status::Unique,
        ),
        (
            "812753649943682175675491283154237896369845721287169534521974368438526917796318425",
            Status::Invalid,
        ),
        (&".".repeat(81), Status::Multiple),
        (&"1".repeat(81), Status::Invalid),
        (HARD, Status::Unique),
    ];
    for (line, status) in cases {
        let puzzle: Puzzle = line.parse().unwrap();
        for (simd, mut solver) in back_ends() {
            let outcome = solver.solve(&puzzle);
            assert_eq!(outcome.status(), status, "{simd} on {line}");
            assert_sound(&outcome, &puzzle);
            let crowd = solver.solve_batch(Goal::Unique, [&puzzle; 17]);
            assert_eq!(statuses(&crowd), [status; 17], "{simd} on a batch of {line}");
        }
    }
}

#[test]
fn a_contradiction_that_the_lanes_never_guess_in_is_still_found() {
    // Four cells of the last row share three digits, while the rest of the grid is wide open.
    let mut allowed = Candidates::full(Size::NINE);
    for column in [0, 1, 4, 8] {
        allowed.set(Cell::new(8, column), digits(&[7, 8, 9]));
    }
    for cell in Size::NINE.cells().filter(|cell| cell.row() < 6) {
        allowed
            .set(cell, allowed.get(cell) - digits(&[1 + (cell.row() + cell.column()) as u8 % 9]));
    }
    let puzzle = Puzzle::empty(Rules::classic()).restricted_to(allowed).unwrap();
    for (simd, mut solver) in back_ends() {
        assert_eq!(solver.solve(&puzzle), Outcome::Unsolvable, "{simd}");
    }
}

#[test]
fn a_large_count_is_shared_between_lanes_without_loss() {
    let mut puzzle: Puzzle = HARD.parse().unwrap();
    puzzle.set_given(Cell::new(0, 0), None);
    puzzle.set_given(Cell::new(1, 2), None);
    let wanted = judge().count(&puzzle, None);
    assert!(matches!(wanted, Count::Exact(1000..)), "{wanted}");
    for (simd, mut solver) in back_ends() {
        assert_eq!(solver.count(&puzzle, None), wanted, "{simd}");
    }
}

#[test]
fn a_batch_may_mix_sizes() {
    let puzzles: Vec<Puzzle> = ["12..............", HARD, "11..............", HARD]
        .map(|line| line.parse().unwrap())
        .into();
    let found = statuses(&Solver::new().solve_batch(Goal::Unique, &puzzles));
    assert_eq!(found, [Status::Multiple, Status::Unique, Status::Invalid, Status::Unique]);
}
