use proptest::prelude::*;
use sudoku_grid::Cell;
use sudoku_solver::{Outcome, Singles, singles};

use crate::samples::{classic, config, judge};

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn goes_as_far_as_naked_singles_do(puzzle in classic(25..=55)) {
        match (singles(&puzzle), judge().solve(&puzzle)) {
            (Singles::Solved(grid), outcome) => prop_assert_eq!(outcome, Outcome::Unique(grid)),
            (Singles::Invalid(clash), outcome) => prop_assert_eq!(outcome, Outcome::Invalid(clash)),
            (Singles::Stuck(grid), _) => {
                let mut wanted = puzzle.clone();
                while let Some((cell, digits)) = wanted
                    .candidates()
                    .iter()
                    .collect::<Vec<_>>()
                    .into_iter()
                    .find(|&(cell, digits)| wanted.givens().get(cell).is_none() && digits.len() == 1)
                {
                    wanted.set_given(cell, digits.single());
                }
                prop_assert!(!grid.is_full() && &grid == wanted.givens());
            }
            (_, outcome) => prop_assert_eq!(outcome, Outcome::Unsolvable),
        }
    }
}

#[test]
fn names_the_cell_that_runs_out_of_digits() {
    let puzzle = "123....4........".parse().unwrap();
    assert_eq!(singles(&puzzle), Singles::Unsolvable(Cell::new(0, 3)));
}
