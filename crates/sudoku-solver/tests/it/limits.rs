//! Every search can be stopped, and says so.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use sudoku_grid::{Limits, Puzzle, Rules, Stopped};
use sudoku_solver::{Count, Goal, Outcome, Solver, Status};

use crate::samples::{HARD, back_ends, judge};

fn every_solver(limits: &Limits) -> impl Iterator<Item = Solver> {
    let solvers = back_ends().map(|(_, solver)| solver).chain([judge()]);
    solvers.map(|solver| solver.limits(limits.clone()))
}

/// A limit of five seconds, on a clock that gains one at every look.
fn ticking() -> Limits {
    let seconds = AtomicU64::new(0);
    let clock = move || Duration::from_secs(seconds.fetch_add(1, Ordering::Relaxed));
    Limits::none().time(Duration::from_secs(5), clock)
}

#[test]
fn each_kind_of_limit_ends_an_endless_count() {
    let endless = Puzzle::empty(Rules::classic());
    for limits in [Limits::none().work(2000), Limits::none().stop_when(|| true), ticking()] {
        for mut solver in every_solver(&limits) {
            assert!(matches!(solver.count(&endless, None), Count::AtLeast(_)));
            let listing = solver.for_each_solution(&endless, |_| ControlFlow::<()>::Continue(()));
            assert_eq!(listing, Err(Stopped));
        }
    }
}

#[test]
fn a_stopped_puzzle_costs_no_other_its_answer() {
    let (endless, hard) = (Puzzle::empty(Rules::classic()), HARD.parse().unwrap());
    for mut solver in every_solver(&Limits::none().work(20_000)) {
        let counts = solver.count_batch(None, [&endless, &hard, &endless, &hard]);
        assert!(matches!(
            counts[..],
            [Count::AtLeast(1..), Count::Exact(1), Count::AtLeast(1..), Count::Exact(1)]
        ));
    }
}

#[test]
fn cancelling_ends_a_whole_batch_and_leaves_its_text() {
    let original = format!("{HARD}\n").repeat(500).into_bytes();
    for (_, solver) in back_ends() {
        let (mut text, mut statuses) = (original.clone(), Vec::new());
        let mut solver = solver.limits(Limits::none().stop_when(|| true));
        solver.solve_lines(Goal::Unique, &mut text, 82, &mut statuses);
        assert_eq!(statuses[100..], [Status::Stopped; 400]);
        for (line, status) in text.chunks(82).zip(statuses) {
            assert_eq!(line == &original[..82], status == Status::Stopped);
        }
    }
}

#[test]
fn one_solution_is_no_proof_of_uniqueness() {
    let hard: Puzzle = HARD.parse().unwrap();
    let within = |work| judge().limits(Limits::none().work(work));
    let enough =
        (1..).map(|step| 50 * step).find(|&work| within(work).count(&hard, None).found() == 1);
    assert_eq!(within(enough.unwrap()).solve(&hard), Outcome::Stopped);
}

#[test]
fn a_listing_may_be_broken_off() {
    for mut solver in every_solver(&Limits::none()) {
        let mut seen = 0;
        let listing = solver.for_each_solution(&Puzzle::empty(Rules::classic()), |_| {
            seen += 1;
            if seen < 100 { ControlFlow::Continue(()) } else { ControlFlow::Break("enough") }
        });
        assert_eq!((listing, seen), (Ok(ControlFlow::Break("enough")), 100));
    }
}
