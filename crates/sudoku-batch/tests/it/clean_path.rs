//! Holds the fast path for clean lines, on many threads, to the general path on one.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use sudoku_batch::{Check, Convert, CountSolutions, Job, Pace, Reply, Solve};
use sudoku_formats::Format;
use sudoku_solver::Solver;
use sudoku_toolkit::PuzzleRef;

use crate::support::{Answers, SOLUTION, batch, input, run};

/// A job without its fast path.
#[derive(Clone)]
struct WithoutFastPath<J>(J);

impl<J: Job> Job for WithoutFastPath<J> {
    type Finding = J::Finding;

    fn columns(&self) -> &[&'static str] {
        self.0.columns()
    }

    fn pace(&self) -> Pace {
        Pace::Slow
    }

    fn verifies_solutions(&self) -> bool {
        self.0.verifies_solutions()
    }

    fn examine(&mut self, puzzles: &[PuzzleRef<'_>]) -> Vec<J::Finding> {
        self.0.examine(puzzles)
    }

    fn report(&mut self, finding: J::Finding, reply: &mut Reply<'_, '_>) {
        self.0.report(finding, reply);
    }
}

/// The solution with about half of its cells blank, and now and then a wrong digit.
fn puzzle() -> impl Strategy<Value = String> {
    let typo = prop::option::weighted(0.3, (0..81usize, b'1'..=b'9'));
    (any::<u128>(), typo).prop_map(|(kept, typo)| {
        let cell = |(at, digit)| match typo {
            Some((place, wrong)) if place == at => char::from(wrong),
            _ if kept >> at & 1 == 1 => digit,
            _ => '.',
        };
        SOLUTION.chars().enumerate().map(cell).collect()
    })
}

fn lines() -> impl Strategy<Value = String> {
    let line = prop_oneof![
        20 => puzzle(),
        2 => puzzle().prop_map(|line| line.replace('.', "0") + "\r"),
        1 => puzzle().prop_map(|line| line[..80].to_owned()),
        1 => puzzle().prop_map(|line| line + "\trules=diagonal"),
        1 => Just("# a comment".to_owned()),
    ];
    prop::collection::vec(line, 1..150).prop_map(|lines| lines.join("\n"))
}

fn data_set() -> impl Strategy<Value = String> {
    let stated = prop_oneof![5 => Just(SOLUTION.to_owned()), 1 => Just(SOLUTION.replace('1', "2"))];
    let row = (puzzle(), stated).prop_map(|(puzzle, stated)| format!("{puzzle},{stated}\n"));
    prop::collection::vec(row, 1..150)
        .prop_map(|rows| format!("puzzle,solution\n{}", rows.concat()))
}

fn both_ways(job: impl Job, text: &str) -> [Answers; 2] {
    both_ways_to(Format::Line, job, text)
}

fn both_ways_to(format: Format, job: impl Job, text: &str) -> [Answers; 2] {
    [
        run(&batch(format, 3), &job, input(text)),
        run(&batch(format, 1), &WithoutFastPath(job), input(text)),
    ]
}

/// Which of several solutions is shown is unspecified.
fn without_unspecified(answers: Answers) -> Answers {
    let hide = |line: &str| match line.find("multiple") {
        Some(at) => [&line[..at - 82], &line[at - 1..]].concat(),
        None => line.to_owned(),
    };
    let lines = answers.output.lines().map(hide);
    Answers { output: lines.collect::<Vec<_>>().join("\n"), ..answers }
}

proptest! {
    #![proptest_config(Config {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn every_job_writes_the_same(text in prop_oneof![lines(), data_set()]) {
        for format in [Format::Line, Format::Csv] {
            let both = both_ways_to(format, Solve::new(Solver::new()), &text);
            let [fast, general] = both.map(without_unspecified);
            prop_assert_eq!(fast, general);
        }
        let [fast, general] = both_ways(Check::new(Solver::new()), &text);
        prop_assert_eq!(fast, general);
        let count = CountSolutions::new(Solver::new()).limit(5.try_into().ok());
        let [fast, general] = both_ways(count, &text);
        prop_assert_eq!(fast, general);
        let [fast, general] = both_ways(Convert::new(), &text);
        prop_assert_eq!(fast, general);
    }
}
