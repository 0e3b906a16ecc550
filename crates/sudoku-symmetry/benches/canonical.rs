//! Canonical forms of 9x9 grids with more and more clues, and random equivalents.

#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use sudoku_grid::{Grid, Puzzle, Rules};
use sudoku_permutations::Seed;
use sudoku_symmetry::{Transformation, canonical_form};

const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const PUZZLES: u64 = 1000;

/// Random cells of a random equivalent of one solution. The search never asks how many solutions
/// there are.
fn puzzle(clues: usize, number: u64) -> Puzzle {
    let random = &mut Seed::new(1).stream(number);
    let disguise = Transformation::random(&Rules::classic(), random);
    let mut grid = disguise.apply_to_grid(&SOLUTION.parse::<Grid>().unwrap()).unwrap();
    let mut cells = Vec::from_iter(grid.size().cells());
    random.shuffle(&mut cells);
    cells[clues..].iter().for_each(|&cell| grid.set(cell, None));
    Puzzle::new(Rules::classic(), grid).unwrap()
}

fn canonical(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("symmetry");
    group.throughput(Throughput::Elements(PUZZLES)).sample_size(20);
    for clues in [17, 24, 36, 60, 81] {
        let puzzles = Vec::from_iter((0..PUZZLES).map(|number| puzzle(clues, number)));
        group.bench_function(format!("canonical form, {clues} clues"), |bencher| {
            bencher
                .iter(|| puzzles.iter().for_each(|puzzle| _ = black_box(canonical_form(puzzle))));
        });
    }
    let original = puzzle(24, 0);
    let shuffle = |number| {
        Transformation::random(original.rules(), &mut Seed::new(2).stream(number)).apply(&original)
    };
    group.bench_function("random equivalent", |bencher| {
        bencher.iter(|| (0..PUZZLES).for_each(|number| _ = black_box(shuffle(number))));
    });
}

criterion_group!(benches, canonical);
criterion_main!(benches);
