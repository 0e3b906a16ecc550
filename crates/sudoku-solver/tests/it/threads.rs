//! One count on several threads, against the same count on one.

use std::num::NonZeroUsize;

use sudoku_grid::{Cell, Limits, Puzzle, Rules, Size};
use sudoku_solver::{Count, Solver};

use crate::samples::HARD;

const THREADS: [NonZeroUsize; 2] = [NonZeroUsize::new(2).unwrap(), NonZeroUsize::new(5).unwrap()];

#[test]
fn a_large_count_is_exact_just_when_it_is_below_the_limit() {
    let mut puzzle: Puzzle = HARD.parse().unwrap();
    for (row, column) in [(0, 0), (1, 2), (1, 3)] {
        puzzle.set_given(Cell::new(row, column), None);
    }
    let mut solver = Solver::new();
    let all = solver.count(&puzzle, None).found();
    assert!(all > 200_000, "{all} solutions are too few to be shared");
    for threads in THREADS {
        let mut count = |limit| solver.count_on_threads(&puzzle, limit, threads);
        assert_eq!(count(None), Count::Exact(all));
        assert_eq!(count(Some(all + 1)), Count::Exact(all));
        for limit in [0, 5, all / 2, all] {
            assert_eq!(count(Some(limit)), Count::AtLeast(limit));
        }
    }
}

#[test]
fn small_counts_and_other_rules_are_right_too() {
    let latin_5 = Puzzle::empty(Rules::latin(Size::new(5).unwrap()));
    let cases =
        [(HARD.parse().unwrap(), 1), ("1".repeat(81).parse().unwrap(), 0), (latin_5, 161_280)];
    for (puzzle, wanted) in cases {
        assert_eq!(Solver::new().count_on_threads(&puzzle, None, THREADS[0]), Count::Exact(wanted));
    }
}

#[test]
fn limits_stop_every_thread() {
    let endless = Puzzle::empty(Rules::classic());
    for threads in THREADS {
        let count = Solver::new().count_on_threads(&endless, Some(300_001), threads);
        assert_eq!(count, Count::AtLeast(300_001));
        for limits in [Limits::none().work(100_000), Limits::none().stop_when(|| true)] {
            assert!(
                !Solver::new().limits(limits).count_on_threads(&endless, None, threads).is_exact()
            );
        }
    }
}
