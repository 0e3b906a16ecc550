//! Drawing a book of 1,000 puzzles with its answer key, which should take well under 2 s.

#![allow(missing_docs, reason = "criterion's macros make public functions")]

use criterion::{Criterion, criterion_group, criterion_main};
use sudoku_grid::{Digit, Grid, Puzzle, Rules, Size};
use sudoku_render::{Book, Diagram};

/// Patterned grids with 27 givens each: what they hold makes no difference to the drawing.
fn book() -> Book {
    let mut book = Book::new().title("A thousand puzzles");
    for number in 0..1000 {
        let solution = Grid::from_fn(Size::NINE, |cell| {
            Some(Digit::from_index((cell.row() * 3 + cell.row() / 3 + cell.column() + number) % 9))
        });
        let givens = Grid::from_fn(Size::NINE, |cell| {
            solution.get(cell).filter(|_| (cell.row() + cell.column() + number).is_multiple_of(3))
        });
        let puzzle = Puzzle::new(Rules::classic(), givens).expect("both are 9x9");
        book.add(Diagram::new(&puzzle), "Hard", Some(&solution));
    }
    book
}

fn draw(criterion: &mut Criterion) {
    let book = book();
    let mut group = criterion.benchmark_group("1000 puzzles");
    group.sample_size(10);
    #[cfg(feature = "pdf")]
    group.bench_function("pdf", |bencher| {
        bencher.iter(|| book.pdf(&sudoku_render::Font::default()).expect("it fits"));
    });
    group.bench_function("svg", |bencher| bencher.iter(|| book.svg().expect("it fits")));
    group.finish();
}

criterion_group!(benches, draw);
criterion_main!(benches);
