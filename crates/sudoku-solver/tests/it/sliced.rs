//! The bit-sliced engine, which only large batches and counts reach, against the others.

use std::ops::ControlFlow;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use sudoku_grid::{Candidates, Cell, Digit, Limits, Puzzle, Rules, Size};
use sudoku_solver::{Count, Goal, Outcome, Solver, Status};

use crate::samples::{HARD, back_ends, classic, config, judge, puzzle};

/// Over three to a lane of the widest back end, and no multiple of any width.
const LARGE: usize = 2001;

fn sample(of: impl Strategy<Value = Puzzle>, length: usize) -> Vec<Puzzle> {
    let mut runner = TestRunner::new(config(1));
    (0..length).map(|_| of.new_tree(&mut runner).unwrap().current()).collect()
}

/// With a few more copies of one digit, whose clashes must not cancel out.
fn with_strays(of: impl Strategy<Value = Puzzle>) -> impl Strategy<Value = Puzzle> {
    (of, prop::collection::vec(0..81_usize, 1..4), 0..9_usize).prop_map(
        |(mut puzzle, cells, digit)| {
            for cell in cells {
                puzzle.set_given(Size::NINE.cell_at(cell), Some(Digit::from_index(digit)));
            }
            puzzle
        },
    )
}

/// Mostly of givens alone. The restricted and the sparse ones are for the other engine.
fn mixed() -> Vec<Puzzle> {
    let plain = |clues| puzzle(Rules::classic(), clues);
    let any = prop_oneof![
        30 => plain(24..=45),
        10 => with_strays(plain(22..=36)),
        3 => plain(70..=81),
        1 => plain(0..=16),
        1 => classic(24..=45),
        1 => Just(HARD.parse().unwrap()),
    ];
    sample(any, LARGE)
}

#[test]
fn outcomes_and_counts_agree() {
    assert_agreement(mixed());
}

/// The engine hurries where most puzzles have many solutions, and must still get the others right.
#[test]
fn puzzles_among_those_with_many_solutions_agree() {
    let plain = |clues| puzzle(Rules::classic(), clues);
    let any = prop_oneof![
        60 => plain(18..=26),
        10 => plain(32..=45),
        5 => with_strays(plain(22..=30)),
        1 => Just(HARD.parse().unwrap()),
    ];
    assert_agreement(sample(any, LARGE));
}

fn assert_agreement(puzzles: Vec<Puzzle>) {
    for (goal, limit) in [(Goal::First, 1), (Goal::Unique, 2)] {
        let (wanted, counts) =
            (judge().solve_batch(goal, &puzzles), judge().count_batch(Some(limit), &puzzles));
        for (simd, mut solver) in back_ends() {
            assert_eq!(solver.count_batch(Some(limit), &puzzles), counts, "{simd}");
            for ((outcome, wanted), puzzle) in
                solver.solve_batch(goal, &puzzles).iter().zip(&wanted).zip(&puzzles)
            {
                assert_eq!(outcome.status(), wanted.status(), "{simd} on {puzzle:?}");
                assert!(outcome.solution().is_none_or(|grid| puzzle.is_solved_by(grid)));
                if let Outcome::Multiple(first, second) = outcome {
                    assert!(first != second && puzzle.is_solved_by(second), "{simd} on {puzzle:?}");
                }
            }
        }
    }
}

#[test]
fn lines_agree() {
    let mut puzzles = mixed();
    puzzles.retain(|puzzle| puzzle.restrictions().is_none());
    let text: String = puzzles.iter().map(|puzzle| format!("{}\n", puzzle.givens())).collect();
    let (wanted, counts) =
        (judge().solve_batch(Goal::Unique, &puzzles), judge().count_batch(Some(2), &puzzles));
    for (simd, mut solver) in back_ends() {
        let (mut lines, mut statuses, mut found) = (text.clone().into_bytes(), vec![], vec![]);
        solver.count_lines(Some(2), &lines, 82, &mut found);
        assert_eq!(found, counts, "{simd}");
        solver.solve_lines(Goal::Unique, &mut lines, 82, &mut statuses);
        assert_eq!(statuses, Vec::from_iter(wanted.iter().map(Outcome::status)), "{simd}");
        for ((line, status), puzzle) in
            str::from_utf8(&lines).unwrap().lines().zip(statuses).zip(&puzzles)
        {
            let grid = line.parse().unwrap();
            assert!(if status.has_solution() {
                puzzle.is_solved_by(&grid)
            } else {
                grid == *puzzle.givens()
            });
        }
    }
}

#[test]
fn rivals_agree() {
    assert_rivals_agree(sample(puzzle(Rules::classic(), 26..=50), LARGE));
    assert_rivals_agree(sample(puzzle(Rules::classic(), 20..=40), LARGE));
}

fn assert_rivals_agree(puzzles: Vec<Puzzle>) {
    // Every cell has its turn, given or not, and mostly excludes its digit in some solution.
    let questions: Vec<(&Puzzle, Cell, Digit)> =
        Vec::from_iter(puzzles.iter().enumerate().map(|(index, puzzle)| {
            let (cell, outcome) = (Size::NINE.cell_at(index % 81), judge().solve_first(puzzle));
            let solved =
                outcome.solution().and_then(|grid| grid.get(cell)).filter(|_| index % 5 > 0);
            (puzzle, cell, solved.unwrap_or(Digit::from_index(index % 9)))
        }));
    let wanted = judge().find_rivals(questions.iter().copied());
    for has_rival in [0, 1] {
        assert!(wanted.iter().filter(|count| count.found() == has_rival).count() > LARGE / 10);
    }
    for (simd, mut solver) in back_ends() {
        let counts = solver.find_rivals(questions.iter().copied());
        for ((count, wanted), question) in counts.iter().zip(&wanted).zip(&questions) {
            assert_eq!(count, wanted, "{simd} on {question:?}");
        }
    }
}

#[test]
fn a_batch_that_suits_only_the_other_engines_is_answered() {
    let impossible =
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
    let [empty, impossible]: [Puzzle; 2] =
        [".".repeat(81).parse().unwrap(), impossible.parse().unwrap()];
    for (simd, mut solver) in back_ends() {
        let puzzles = std::iter::once(&impossible).chain([&empty; LARGE]);
        let outcomes = solver.solve_batch(Goal::Unique, puzzles);
        assert_eq!(outcomes[0], Outcome::Unsolvable, "{simd}");
        assert!(outcomes[1..].iter().all(|outcome| outcome.status() == Status::Multiple), "{simd}");
    }
}

#[test]
fn limits_hold_for_each_puzzle() {
    let original = format!("{HARD}\n").repeat(LARGE).into_bytes();
    let cases = [
        (Limits::none().stop_when(|| true), Status::Stopped),
        (Limits::none().work(1000), Status::Unique),
    ];
    for ((simd, solver), (limits, wanted)) in
        back_ends().flat_map(|it| cases.clone().map(|case| (it.clone(), case)))
    {
        let (mut text, mut statuses) = (original.clone(), Vec::new());
        solver.limits(limits).solve_lines(Goal::Unique, &mut text, 82, &mut statuses);
        assert!(
            statuses.iter().filter(|&&status| status == wanted).count() > LARGE - 100,
            "{simd}"
        );
        for (line, status) in text.chunks(82).zip(statuses) {
            assert_eq!(line == &original[..82], status == Status::Stopped);
        }
    }
}

/// The judge would take too long. A listing visits every solution, with no shortcut.
#[test]
fn large_counts_agree_with_listings() {
    let mut solver = Solver::new();
    let mut large = sample(puzzle(Rules::classic(), 21..=25), 200);
    large.retain(|puzzle| matches!(solver.count(puzzle, Some(100_000)), Count::Exact(40_000..)));
    assert!(large.len() >= 8, "{}", large.len());
    for puzzle in &large[..8] {
        let mut listed = 0;
        let _ = solver.for_each_solution(puzzle, |_| {
            listed += 1;
            ControlFlow::<()>::Continue(())
        });
        let line = puzzle.givens().to_string();
        for (simd, mut solver) in back_ends() {
            let mut counts = Vec::new();
            solver.count_lines(None, line.as_bytes(), 81, &mut counts);
            assert_eq!(
                [counts[0], solver.count(puzzle, None)],
                [Count::Exact(listed); 2],
                "{simd} on {line}"
            );
        }
    }
}

/// Its lanes run out of room for guesses. A restriction that changes nothing keeps it from them.
#[test]
fn a_deep_count_agrees_with_the_other_engine() {
    let line = ".....6....59.....82....8....45........3........6..3.54...325..6.......1.........9";
    let (puzzle, mut allowed) = (line.parse::<Puzzle>().unwrap(), Candidates::full(Size::NINE));
    allowed.remove(Cell::new(0, 0), Digit::from_index(5));
    let wanted = Solver::new().count(&puzzle.clone().restricted_to(allowed).unwrap(), None);
    for (simd, mut solver) in back_ends() {
        assert_eq!(solver.count(&puzzle, None), wanted, "{simd}");
        assert_eq!(solver.count(&puzzle, Some(200_000)), Count::AtLeast(200_000), "{simd}");
    }
}
