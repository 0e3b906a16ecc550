//! A hash that equivalent puzzles share, under any rules.
//!
//! It is colour refinement. A cell belongs to some groups: its houses and its constraints. It is
//! hashed from the hashes of its groups, and a group from those of its cells, a few times over. The
//! same is then done with the clues, whose digits are groups too. No step looks at a position or at
//! a digit's value, so no relabelling or move that keeps the rules can change the result.

use sudoku_grid::{Constraint, ConstraintKind, Grid, HouseKind, Puzzle, Rules, Size};

use crate::frontier::{hash_of, mix};

/// After this many, each group has heard of the whole grid.
const ROUNDS: usize = 3;

/// Unstable, for the toolkit: the same for equivalent puzzles, and seldom for others.
#[doc(hidden)]
pub fn fingerprint(puzzle: &Puzzle) -> u64 {
    let (prints, size) = (Fingerprints::new(puzzle.rules()), puzzle.size());
    let mut hashes = prints.with_clues(puzzle.givens());
    if let Some(restrictions) = puzzle.restrictions() {
        let marks = restrictions.iter().flat_map(|(cell, digits)| {
            let groups = &prints.groups_of[size.index_of(cell)];
            digits.iter().map(move |digit| groups.iter().copied().chain([digit.index()]))
        });
        refine(&mut hashes, &Vec::from_iter(marks));
    }
    sum(hashes)
}

/// For many puzzles with the same rules.
#[derive(Debug)]
pub(crate) struct Fingerprints {
    /// For each cell, the numbers of its groups. Those of the digits come first, from 0.
    groups_of: Vec<Vec<usize>>,
    /// Of each group, by the rules alone.
    hashes: Vec<u64>,
    has_constraints: bool,
}

impl Fingerprints {
    pub(crate) fn new(rules: &Rules) -> Self {
        let size = rules.size();
        let mut groups_of = vec![Vec::new(); size.cell_count()];
        let mut hashes = vec![mix(1); size.get()];
        let houses = rules.houses().iter().map(|house| match house.kind() {
            // Transposing exchanges these.
            HouseKind::Row | HouseKind::Column => (2, house.cells()),
            _ => (3, house.cells()),
        });
        let constraints = rules.constraints().iter().map(|it| (kind_of(it, size), it.cells()));
        for (kind, cells) in houses.chain(constraints) {
            cells.iter().for_each(|&cell| groups_of[size.index_of(cell)].push(hashes.len()));
            hashes.push(mix(kind));
        }
        refine(&mut hashes, &Vec::from_iter(groups_of.iter().map(|it| it.iter().copied())));
        Self { groups_of, hashes, has_constraints: !rules.constraints().is_empty() }
    }

    pub(crate) fn of(&self, givens: &Grid) -> u64 {
        sum(self.with_clues(givens))
    }

    /// By which a search knows that it has seen a puzzle. Under constraints few relabellings keep
    /// the rules, so a fingerprint would take too many puzzles for the same.
    pub(crate) fn key_of(&self, givens: &Grid) -> u64 {
        if self.has_constraints { hash_of(givens) } else { self.of(givens) }
    }

    fn with_clues(&self, givens: &Grid) -> Vec<u64> {
        let clues = givens.values().zip(&self.groups_of).filter(|&(value, _)| value != 0);
        let clues =
            clues.map(|(value, groups)| groups.iter().copied().chain([usize::from(value - 1)]));
        let mut hashes = self.hashes.clone();
        refine(&mut hashes, &Vec::from_iter(clues));
        hashes
    }
}

/// Each member lists its groups. Sums of hashes stand for sets, so no order counts.
fn refine(hashes: &mut [u64], members: &[impl Iterator<Item = usize> + Clone]) {
    let mut sums = hashes.to_vec();
    for _ in 0..ROUNDS {
        for groups in members {
            let member = mix(sum(groups.clone().map(|group| hashes[group])));
            groups.clone().for_each(|group| sums[group] = sums[group].wrapping_add(member));
        }
        hashes.iter_mut().zip(&sums).for_each(|(hash, &sum)| *hash = mix(sum));
    }
}

fn sum(hashes: impl IntoIterator<Item = u64>) -> u64 {
    hashes.into_iter().fold(0, u64::wrapping_add)
}

/// A hash of all but its cells.
fn kind_of(constraint: &Constraint, size: Size) -> u64 {
    let (kind, cells) = (constraint.kind(), constraint.cells().len());
    let numbers = constraint.numbers().iter().map(|&number| {
        // Counting the digits down instead of up turns a killer into one with these totals.
        let reversed = (((size.get() + 1) * cells) as i32).saturating_sub(number);
        if kind == ConstraintKind::CAGE { number.min(reversed) } else { number }
    });
    let words = kind.name().bytes().map(i32::from).chain(numbers);
    words.fold(4, |hash, word| mix(hash ^ word as u64))
}
