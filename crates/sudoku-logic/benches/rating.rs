//! The time to rate a puzzle in each band of the scale, and to find its level alone.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use sudoku_grid::Puzzle;
use sudoku_logic::{Rater, Rating};

const BANDS: [(&str, &str); 5] =
    [("1.0", "1.5"), ("1.6", "4.4"), ("4.5", "6.1"), ("6.2", "7.5"), ("7.6", "9.0")];

/// The generated 9x9 puzzles of the tests, with their ratings.
fn rated_puzzles() -> Vec<(Puzzle, Rating)> {
    let pinned = include_str!("../tests/it/pinned.tsv").lines().filter(|it| it.contains("classic"));
    let lines = include_str!("../tests/it/rated.tsv").lines().chain(pinned);
    let puzzles = lines.map(|line| line.split('\t').next().unwrap().parse::<Puzzle>().unwrap());
    let mut rater = Rater::new();
    puzzles
        .filter(|puzzle| puzzle.rules().is_classic())
        .map(|puzzle| (puzzle.clone(), rater.rate(&puzzle).unwrap().rating()))
        .collect()
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let (rated, mut rater) = (rated_puzzles(), Rater::new());
    for (low, high) in BANDS {
        let band = low.parse::<Rating>().unwrap()..=high.parse().unwrap();
        let puzzles: Vec<_> = rated.iter().filter(|(_, rating)| band.contains(rating)).collect();
        let mut group = criterion.benchmark_group(format!("{low} to {high}"));
        group.throughput(Throughput::Elements(puzzles.len() as u64));
        group.bench_function("rate", |bencher| {
            bencher.iter(|| {
                for (puzzle, _) in &puzzles {
                    black_box(rater.rate(puzzle)).unwrap();
                }
            });
        });
        group.bench_function("level", |bencher| {
            bencher.iter(|| {
                for (puzzle, _) in &puzzles {
                    black_box(rater.level(puzzle)).unwrap();
                }
            });
        });
    }
    criterion.final_summary();
}
