//! The counts that have speed targets, the numbering of grids, and the random walk.

#![allow(missing_docs, reason = "criterion's macros make public functions")]

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use sudoku_grid::{BoxShape, Limits, Size};
use sudoku_latin::grids::{self, Numbering};
use sudoku_latin::squares::{self, Kind};
use sudoku_permutations::Seed;

fn counts(criterion: &mut Criterion) {
    let (none, wide) = (Limits::none(), BoxShape::new(2, 5).unwrap());
    let mut group = criterion.benchmark_group("count");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group.bench_function("9x9 grids", |b| b.iter(|| grids::count(BoxShape::CLASSIC, &none)));
    group.bench_function("distinct 9x9 grids", |b| {
        b.iter(|| grids::count_distinct(BoxShape::CLASSIC, &none))
    });
    group.bench_function("grids with 2x5 boxes", |b| b.iter(|| grids::count(wide, &none)));
    group.bench_function("squares of order 9", |b| {
        b.iter(|| squares::count(Size::NINE, Kind::All, &none))
    });
}

fn numbering(criterion: &mut Criterion) {
    let (numbering, mut random) = (Numbering::v1(), Seed::new(1).stream(0));
    let grids: Vec<_> = (0..10_000).map(|_| numbering.sample(&mut random)).collect();
    let mut grids = grids.iter().cycle();
    let mut group = criterion.benchmark_group("numbering");
    group.bench_function("unrank", |b| b.iter(|| numbering.sample(&mut random)));
    group.bench_function("rank", |b| b.iter(|| grids.next().map(|grid| numbering.rank(grid))));
}

fn walk(criterion: &mut Criterion) {
    let (size, mut random) = (Size::new(30).unwrap(), Seed::new(1).stream(0));
    criterion.bench_function("sample a square of order 30", |b| {
        b.iter(|| squares::sample(size, &mut random, &Limits::none()));
    });
}

criterion_group!(benches, counts, numbering, walk);
criterion_main!(benches);
