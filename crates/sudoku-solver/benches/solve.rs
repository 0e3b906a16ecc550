//! The 9x9 engine on each back end: in batches, one puzzle at a time, and counting.

#![allow(missing_docs, reason = "criterion's macros make public functions")]

use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use sudoku_generator::Recipe;
use sudoku_generator::sudoku_logic::Level;
use sudoku_generator::sudoku_permutations::Seed;
use sudoku_grid::{Cell, Puzzle, Rules};
use sudoku_solver::{Goal, Simd, Solver};

const PUZZLES: u64 = 2000;
/// A line of 81 cells and its end.
const STRIDE: usize = 82;

/// Easy puzzles measure loading and storing, minimal ones the sweeps, and extreme ones guessing.
fn sets() -> [(&'static str, Vec<Puzzle>); 3] {
    let classic = || Recipe::new(Rules::classic());
    let make = |recipe: Recipe| {
        let puzzles = recipe.build().unwrap().puzzles(Seed::new(1), 0..PUZZLES);
        puzzles.map(|made| made.unwrap().puzzle().clone()).collect()
    };
    [
        ("easy", make(classic().level(Level::Easy))),
        ("minimal", make(classic())),
        ("extreme", make(classic().level(Level::Extreme))),
    ]
}

fn solvers() -> impl Iterator<Item = (Simd, Solver)> {
    Simd::back_ends().filter_map(|simd| Some((simd, Solver::new().simd(simd).ok()?)))
}

fn solve(criterion: &mut Criterion) {
    for (set, puzzles) in sets() {
        let text: String = puzzles.iter().map(|puzzle| format!("{}\n", puzzle.givens())).collect();
        let mut group = criterion.benchmark_group(format!("solve/{set}"));
        group.throughput(Throughput::Elements(PUZZLES));
        for (simd, mut solver) in solvers() {
            let mut statuses = Vec::new();
            group.bench_function(format!("lines/{simd}"), |b| {
                let solve = |text: &mut Vec<u8>| {
                    solver.solve_lines(Goal::Unique, text, STRIDE, &mut statuses)
                };
                b.iter_batched_ref(|| text.clone().into_bytes(), solve, BatchSize::LargeInput);
            });
            group.bench_function(format!("one at a time/{simd}"), |b| {
                b.iter(|| {
                    puzzles.iter().filter(|it| solver.solve(it).status().has_solution()).count()
                });
            });
        }
    }
}

fn count(criterion: &mut Criterion) {
    const SOLUTIONS: u64 = 100_000;
    let made = Recipe::new(Rules::classic()).build().unwrap().puzzles(Seed::new(1), 0..1).next();
    let mut sparse = made.unwrap().unwrap().puzzle().clone();
    (0..4).for_each(|row| (0..9).for_each(|column| sparse.set_given(Cell::new(row, column), None)));

    let mut group = criterion.benchmark_group("count");
    group.throughput(Throughput::Elements(SOLUTIONS));
    for (simd, mut solver) in solvers() {
        assert_eq!(solver.count(&sparse, Some(SOLUTIONS)).found(), SOLUTIONS);
        group.bench_function(simd.to_string(), |b| {
            b.iter(|| solver.count(&sparse, Some(SOLUTIONS)))
        });
    }
}

criterion_group!(benches, solve, count);
criterion_main!(benches);
