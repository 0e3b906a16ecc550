//! What a puzzle has in common with itself in disguise.

use sudoku_generator::fingerprint;
use sudoku_grid::{BoxShape, Grid, Puzzle};
use sudoku_symmetry::canonical_form;

#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) enum Fingerprint {
    /// Exact, for the puzzles that have a canonical form.
    Canonical(Option<BoxShape>, Grid),
    /// No moving of cells or relabelling of digits changes it. Two different puzzles may have the
    /// same one if both are very regular.
    Structure(u64),
}

impl Fingerprint {
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        match canonical_form(puzzle) {
            Ok(form) => Self::Canonical(puzzle.rules().box_shape(), form.grid().clone()),
            Err(_) => Self::Structure(fingerprint(puzzle)),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{CandidatesOptions, GenerateOptions, RuleList, Seed, ShuffleOptions, Size};
    use crate::{candidates, generate, shuffle};

    #[test]
    fn a_disguise_keeps_it_and_another_puzzle_does_not() {
        let mut seen = HashSet::new();
        for (size, rules) in [
            (6, "killer"),
            (6, "thermo"),
            (6, "kropki"),
            (6, "sandwich"),
            (6, "jigsaw"),
            (9, "diagonal"),
            (7, "latin"),
            (10, "none"),
        ] {
            let rules: RuleList = rules.parse().unwrap_or_default();
            let options = GenerateOptions::new().size(Size::new(size).unwrap());
            let options = options.variants(rules.variants).kinds(rules.kinds);
            for seed in (0..4).map(Seed::new) {
                let made = generate(seed, &options).unwrap();
                let disguised = shuffle(&made, seed, &ShuffleOptions::new()).unwrap();
                let print = Fingerprint::of(made.puzzle());
                assert!(matches!(print, Fingerprint::Structure(_)), "{rules:?}");
                assert_eq!(print, Fingerprint::of(disguised.puzzle()), "{rules:?}");
                assert!(seen.insert(print), "{rules:?}");
            }
        }
    }

    #[test]
    fn pencil_marks_tell_puzzles_apart() {
        let marked = |line: &str| {
            let found = candidates(&line.parse::<Puzzle>().unwrap(), &CandidatesOptions::new());
            let mut puzzle = Puzzle::empty(found.as_ref().unwrap().puzzle().rules().clone());
            puzzle = puzzle.restricted_to(found.unwrap().candidates().unwrap().clone()).unwrap();
            Fingerprint::of(&puzzle)
        };
        assert_eq!(marked("12.............."), marked("..............34"));
        assert_ne!(marked("12.............."), marked("1.2............."));
    }
}
