use proptest::test_runner::{Config, RngSeed};
use sudoku_grid::{Cell, Grid, Puzzle, Regions, Rules, Size, Variants};
use sudoku_logic::{Rater, Step, Technique, Techniques};
use sudoku_permutations::Seed;
use sudoku_solver::{Solver, Status};

pub(crate) fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

pub(crate) fn rules(side: usize, variants: Variants) -> Rules {
    Rules::builder(Size::new(side).unwrap()).variants(variants).build().unwrap()
}

pub(crate) fn jigsaw(labels: &str) -> Rules {
    let regions = Regions::from_labels(labels.replace(' ', "").as_bytes()).unwrap();
    Rules::builder(regions.size()).regions(regions).build().unwrap()
}

/// A random puzzle from which no clue can go, and its solution.
pub(crate) fn minimal_puzzle(rules: &Rules, seed: u64) -> (Puzzle, Grid) {
    let mut random = Seed::new(seed).stream(0);
    let mut solver = Solver::new();
    let mut cells: Vec<Cell> = rules.size().cells().collect();
    random.shuffle(&mut cells);

    let mut puzzle = Puzzle::empty(rules.clone());
    for &cell in &cells {
        let mut digits: Vec<_> = puzzle.candidates().get(cell).iter().collect();
        random.shuffle(&mut digits);
        let fits = digits.into_iter().any(|digit| {
            puzzle.set_given(cell, Some(digit));
            solver.solve_first(&puzzle).status().has_solution()
        });
        assert!(fits, "these rules have no solution");
    }
    let solution = puzzle.givens().clone();
    random.shuffle(&mut cells);
    for cell in cells {
        puzzle.set_given(cell, None);
        if solver.solve(&puzzle).status() != Status::Unique {
            puzzle.set_given(cell, solution.get(cell));
        }
    }
    (puzzle, solution)
}

/// Each step of a path, with the position that it was taken from.
pub(crate) fn walk(puzzle: &Puzzle) -> Vec<(Puzzle, Step)> {
    let mut path = Rater::new().path(puzzle);
    std::iter::from_fn(|| Some((path.current(), path.next()?.unwrap()))).collect()
}

pub(crate) fn first_step(position: &Puzzle, techniques: &[Technique]) -> Option<Step> {
    let mut rater = Rater::new().techniques(Techniques::of(techniques));
    rater.path(position).next().map(Result::unwrap)
}
