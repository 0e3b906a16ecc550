//! The count of order 4, a fixed slice of the count of order 5, and a large construction.

#![allow(missing_docs, reason = "criterion's macros make public functions")]

use criterion::{Criterion, criterion_group, criterion_main};
use sudoku_grid::Limits;
use sudoku_magic::{build, count};

fn census(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("magic");
    group.sample_size(10);
    group.bench_function("count order 4", |bencher| bencher.iter(|| count(4, &Limits::none())));
    let slice = Limits::none().work(250_000);
    group.bench_function("count a slice of order 5", |bencher| bencher.iter(|| count(5, &slice)));
    group.bench_function("build order 1002", |bencher| bencher.iter(|| build(1002)));
}

criterion_group!(benches, census);
criterion_main!(benches);
