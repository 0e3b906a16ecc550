//! Holds the JSON that the toolkit derives from an answer to the record that its job writes.

use serde::Serialize;
use sudoku_batch::{Canon, Check, CountSolutions, Explain, Hint, Job, Rate, Solve, SolveSingles};
use sudoku_batch::{Description, dig_each};
use sudoku_batch::{candidates_of_each, minimize_each, redundant_of_each, repair_each};
use sudoku_solver::Solver;
use sudoku_toolkit::*;

use crate::support::{PUZZLE, SOLUTION, batch, input, run};

/// A line of each status, and of each kind of puzzle.
fn lines() -> Vec<String> {
    let line = |options| {
        let made = generate(Seed::new(1), &options).unwrap();
        write(&made, &WriteOptions::new(Format::Line)).unwrap()
    };
    let jigsaw = GenerateOptions::new().variants(Variants::JIGSAW | Variants::DIAGONAL);
    vec![
        line(GenerateOptions::new().level(Level::Extreme)),
        line(jigsaw.symbols("PLANET".parse().unwrap())),
        SOLUTION.into(),
        PUZZLE.replacen('.', "1", 1),
        "1234............".into(),
        "11..............".into(),
        "12343412........ constraints=cage:3:r3c1,r3c2;rising-diagonal;cage:r4c1".into(),
        "123434124....... rules=latin constraints=cage:3:r3c1,r3c2".into(),
    ]
}

fn assert_same<A: Serialize>(job: impl Job, ask: impl Fn(&Record) -> Result<A, Error>) {
    for line in lines() {
        let record = read_one(&line, &ReadOptions::new()).unwrap();
        let Ok(answer) = ask(&record) else { continue };
        let derived = serde_json::to_string(&PuzzleRef::from(&record).with_answer(answer)).unwrap();
        assert_eq!(run(&batch(Format::Json, 1), &job, input(&line)).output, derived + "\n");
    }
}

#[test]
fn solving() {
    assert_same(Solve::new(Solver::new()), |it| solve(it, &SolveOptions::new()));
    assert_same(SolveSingles::new(), |it| solve(it, &SolveOptions::new().method(Method::Singles)));
    let minimal = CheckOptions::new().minimal(true);
    assert_same(Check::new(Solver::new()).minimal(true), |it| check(it, &minimal));
    assert_same(CountSolutions::new(Solver::new()), |it| count(it, &CountOptions::new()));
    assert_same(Canon::new(), |it| canon(it, &CanonOptions::new()));
}

#[test]
fn reasoning() {
    for techniques in [Techniques::ALL, Technique::XWing.into()] {
        let rating = RateOptions::new().scale(techniques);
        assert_same(Rate::new(Solver::new()).techniques(techniques), |it| rate(it, &rating));
        let job = Explain::new(Solver::new()).techniques(techniques);
        assert_same(job, |it| explain(it, &ExplainOptions::new().scale(techniques)));
        let job = Hint::new(Solver::new()).techniques(techniques);
        assert_same(job, |it| hint(it, &HintOptions::new().scale(techniques)));
    }
    assert_same(Explain::new(Solver::new()), |it| explain(it, &ExplainOptions::new()));
    assert_same(Hint::new(Solver::new()), |it| hint(it, &HintOptions::new()));
    let level = RateOptions::new().level_only(true);
    assert_same(Rate::new(Solver::new()).level_only(true), |it| rate(it, &level));
    let original: Puzzle = PUZZLE.parse().unwrap();
    for depth in Depth::all() {
        let job = Hint::new(Solver::new()).depth(depth).original(original.clone());
        let options = HintOptions::new().depth(depth).original(original.clone());
        assert_same(job, |it| hint(it, &options));
    }
}

#[test]
fn generating() {
    let (seed, grid) = (Seed::new(1), SOLUTION.parse::<Puzzle>().unwrap());
    let made = generate(seed, &GenerateOptions::new().from_grid(&grid)).unwrap();
    let job = dig_each(seed, GenerateOptions::new(), &[], |it, reply| {
        Description::default().write(it, reply)
    });
    let written = run(&batch(Format::Json, 1), &job, input(SOLUTION)).output;
    assert_eq!(written, serde_json::to_string(&made).unwrap() + "\n");
}

#[test]
fn setting() {
    /// For an answer that is a whole record by itself.
    fn assert_whole<A: Serialize>(job: impl Job, ask: impl Fn(&Record) -> Result<A, Error>) {
        for line in lines() {
            let answer = ask(&read_one(&line, &ReadOptions::new()).unwrap()).unwrap();
            let derived = serde_json::to_string(&answer).unwrap();
            assert_eq!(run(&batch(Format::Json, 1), &job, input(&line)).output, derived + "\n");
        }
    }
    let counting = CandidatesOptions::new().counts(true);
    assert_whole(candidates_of_each(counting.clone()), |it| candidates(it, &counting));
    let stopped = CandidatesOptions::new().search(SearchOptions::new().stop_when(|| true));
    assert_whole(candidates_of_each(stopped.clone()), |it| candidates(it, &stopped));
    let removing = MinimizeOptions::new().remove_constraints(true);
    assert_whole(minimize_each(removing.clone()), |it| minimize(it, &removing));
    assert_whole(repair_each(RepairOptions::new()), |it| repair(it, &RepairOptions::new()));
    let listing = RedundantOptions::new();
    assert_same(redundant_of_each(listing.clone()), |it| redundant(it, &listing));
}
