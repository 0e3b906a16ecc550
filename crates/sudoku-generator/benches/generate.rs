//! The time for one puzzle, by kind.

#![allow(missing_docs, reason = "criterion's macros make public functions")]

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use sudoku_generator::{Recipe, Symmetry};
use sudoku_grid::{Rules, Size, Variants};
use sudoku_logic::Level;
use sudoku_permutations::Seed;

fn generate(criterion: &mut Criterion) {
    let classic = || Recipe::new(Rules::classic());
    let boxed = |shape: &str| Recipe::new(Rules::boxed(shape.parse().unwrap()));
    let mut cases = vec![
        ("full", classic().full(), 2048),
        ("minimal", classic(), 2048),
        ("rot180", classic().symmetry(Symmetry::ROT180), 2048),
        ("jigsaw", Recipe::jigsaw(Size::NINE, Variants::empty()).unwrap(), 16),
        ("16x16", boxed("4x4"), 8),
        ("25x25", boxed("5x5"), 1),
    ];
    cases.extend(Level::all().map(|level| (level.name(), classic().level(level), 32)));

    let mut group = criterion.benchmark_group("generate");
    group.sample_size(10);
    for (name, recipe, count) in cases {
        let generator = recipe.build().unwrap();
        group.throughput(Throughput::Elements(count));
        group
            .bench_function(name, |b| b.iter(|| generator.puzzles(Seed::new(1), 0..count).count()));
    }
}

criterion_group!(benches, generate);
criterion_main!(benches);
