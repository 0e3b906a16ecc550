//! Every permutation of ten bytes, each handed to an optimisation barrier so that it must really
//! be made, beside the `permutohedron` and `itertools` crates.

#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use itertools::Itertools;
use permutohedron::LexicalPermutation;
use sudoku_permutations::{Order, Permutations, next_permutation};

const LEN: u8 = 10;

/// Lists the permutations of some items.
type Contender = (&'static str, fn(&mut [u8]));

#[inline(always)]
fn visit(permutation: &[u8]) {
    black_box(permutation.as_ptr());
}

#[inline(always)]
fn step_through(items: &mut [u8], step: impl Fn(&mut [u8]) -> bool) {
    visit(items);
    while step(items) {
        visit(items);
    }
}

#[inline(always)]
fn borrow_each(order: Order, items: &[u8]) {
    let mut listing = Permutations::new(order, items.iter().copied());
    while let Some(permutation) = listing.next_slice() {
        visit(permutation);
    }
}

const LEX: &[Contender] = &[
    ("for_each", |items| Order::Lex.for_each(items, visit)),
    ("next_permutation", |items| step_through(items, next_permutation)),
    ("next_slice", |items| borrow_each(Order::Lex, items)),
    ("iterator", |items| Permutations::new(Order::Lex, items.to_vec()).for_each(|p| visit(&p))),
    ("permutohedron", |items| step_through(items, LexicalPermutation::next_permutation)),
    ("itertools", |items| items.iter().copied().permutations(items.len()).for_each(|p| visit(&p))),
];

const HEAP: &[Contender] = &[
    ("for_each", |items| Order::Heap.for_each(items, visit)),
    ("next_slice", |items| borrow_each(Order::Heap, items)),
    ("permutohedron_recursive", |items| permutohedron::heap_recursive(items, |p| visit(p))),
    ("permutohedron_stepping", |items| {
        let mut heap = permutohedron::Heap::new(items);
        while let Some(permutation) = heap.next_permutation() {
            visit(permutation);
        }
    }),
];

const OTHERS: &[Contender] = &[
    ("plain", |items| Order::Plain.for_each(items, visit)),
    ("recursive", |items| Order::Recursive.for_each(items, visit)),
    ("backtrack", |items| Order::Backtrack.for_each(items, visit)),
    ("insertion", |items| Order::Insertion.for_each(items, visit)),
];

fn listing(criterion: &mut Criterion) {
    for (title, contenders) in [("lex", LEX), ("heap", HEAP), ("other", OTHERS)] {
        let mut group = criterion.benchmark_group(title);
        group.throughput(Throughput::Elements((1..=u64::from(LEN)).product())).sample_size(10);
        for &(name, list) in contenders {
            group.bench_function(name, |bencher| {
                bencher.iter(|| list(&mut Vec::from_iter(0..black_box(LEN))));
            });
        }
    }
}

criterion_group!(benches, listing);
criterion_main!(benches);
