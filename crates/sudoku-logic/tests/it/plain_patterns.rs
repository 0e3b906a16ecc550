//! The searches for wings, aligned pairs, loops and cycles, against versions that take no short cut.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use sudoku_grid::{Cell, DigitSet, Puzzle, Rules, Variants};
use sudoku_logic::{Level, Rater, Technique};

use crate::plain::{Mark, groups, removals};
use crate::support::{first_step, jigsaw, minimal_puzzle, rules};

/// Positions without a hidden single, many of which have easier steps than those asked for.
static POSITIONS: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let kinds = [
        (Rules::classic(), 30),
        (rules(7, Variants::LATIN), 10),
        (rules(6, Variants::DIAGONAL), 30),
        (jigsaw("aaabbb aacbbb accddd cccddd eeefff eeefff"), 30),
    ];
    let mut positions = Vec::new();
    for (rules, count) in kinds {
        for seed in 0..count {
            let mut path = Rater::new().path(&minimal_puzzle(&rules, seed).0);
            let steps = std::iter::from_fn(|| Some((path.current(), path.next()?.unwrap())));
            let harder = steps.filter(|(_, step)| step.rating().level() > Level::Easy);
            positions.extend(harder.step_by(2).take(5).map(|(position, _)| position));
        }
    }
    positions
});

struct Plain<'a> {
    position: &'a Puzzle,
    /// The empty cells.
    left: BTreeMap<Cell, DigitSet>,
}

impl<'a> Plain<'a> {
    fn new(position: &'a Puzzle) -> Self {
        let candidates = position.candidates();
        let empty = candidates.iter().filter(|&(cell, _)| position.givens().get(cell).is_none());
        Self { position, left: empty.collect() }
    }

    fn sees(&self, cell: Cell, other: Cell) -> bool {
        cell != other && self.position.rules().houses_of(cell).any(|house| house.contains(other))
    }

    fn cells_with(&self, counts: impl Fn(usize) -> bool) -> Vec<(Cell, DigitSet)> {
        self.left.clone().into_iter().filter(|(_, digits)| counts(digits.len())).collect()
    }

    fn marks(&self) -> impl Iterator<Item = Mark> {
        self.left.iter().flat_map(|(&cell, digits)| digits.iter().map(move |digit| (cell, digit)))
    }

    /// The removals of every wing of the first pivot that has any.
    fn wings(&self, pivot_size: usize) -> Vec<BTreeSet<Mark>> {
        let pivots = self.cells_with(|count| count == pivot_size).into_iter();
        let mut by_pivot = pivots.map(|(pivot, digits)| {
            let mut wings = self.cells_with(|count| count == 2);
            wings.retain(|&(wing, _)| self.sees(wing, pivot));
            let mut found = Vec::new();
            for (&(first, a), &(second, b)) in
                wings.iter().flat_map(|a| wings.iter().map(move |b| (a, b)))
            {
                let Some(shared) = (a & b).single() else { continue };
                let is_held = digits.contains(shared);
                if digits - (a & b) == (a | b) - (a & b) && is_held == (pivot_size == 3) {
                    let sees_all = |cell| {
                        self.sees(cell, first)
                            && self.sees(cell, second)
                            && (!is_held || self.sees(cell, pivot))
                    };
                    let lost =
                        self.marks().filter(|&(cell, digit)| digit == shared && sees_all(cell));
                    found.extend(Some(BTreeSet::from_iter(lost)).filter(|lost| !lost.is_empty()));
                }
            }
            found
        });
        by_pivot.find(|found| !found.is_empty()).unwrap_or_default()
    }

    fn aligned_pair(&self) -> Option<BTreeSet<Mark>> {
        let (open, bivalue) =
            (self.cells_with(|count| count > 1), self.cells_with(|count| count == 2));
        let mut pairs = (0..open.len()).flat_map(|later| (0..later).map(move |at| (at, later)));
        pairs.find_map(|(earlier, later)| {
            let ((first, firsts), (second, seconds)) = (open[earlier], open[later]);
            let common =
                bivalue.iter().filter(|it| self.sees(it.0, first) && self.sees(it.0, second));
            let excluders = Vec::from_iter(common.map(|&(_, digits)| digits));
            let mut doomed =
                BTreeSet::from_iter(self.marks().filter(|it| [first, second].contains(&it.0)));
            for (a, b) in firsts.iter().flat_map(|a| seconds.iter().map(move |b| (a, b))) {
                let is_repeat = a == b && self.sees(first, second);
                if !is_repeat && !excluders.contains(&DigitSet::from_iter([a, b])) {
                    doomed.retain(|mark| ![(first, a), (second, b)].contains(mark));
                }
            }
            (excluders.len() >= 2 && !doomed.is_empty()).then_some(doomed)
        })
    }

    /// The removals of the unique rectangles whose roofs all have the same one extra, or are one.
    fn rectangles(&self) -> BTreeSet<BTreeSet<Mark>> {
        let mut found = BTreeSet::new();
        for (corner, pair) in self.cells_with(|count| count == 2) {
            for &far in self.left.keys() {
                let cells = [
                    corner,
                    Cell::new(corner.row(), far.column()),
                    far,
                    Cell::new(far.row(), corner.column()),
                ];
                let holds_pair =
                    |cell| self.left.get(cell).is_some_and(|&it| (pair - it).is_empty());
                let mut houses = cells.iter().flat_map(|&it| self.position.rules().houses_of(it));
                let has_one_of_each = |house: &sudoku_grid::House| {
                    let inside = cells.map(|cell| house.contains(cell));
                    inside[0] != inside[2] && inside[1] != inside[3]
                };
                if !cells.iter().all(holds_pair) || !houses.all(has_one_of_each) {
                    continue;
                }
                let roofs = Vec::from_iter(cells.into_iter().filter(|it| self.left[it] != pair));
                let extras = roofs.iter().fold(pair, |all, roof| all | self.left[roof]) - pair;
                found.insert(BTreeSet::from_iter(self.marks().filter(
                    |&(cell, digit)| match roofs[..] {
                        [roof] => cell == roof && pair.contains(digit),
                        [a, b] => {
                            extras.single() == Some(digit)
                                && self.sees(cell, a)
                                && self.sees(cell, b)
                        }
                        _ => false,
                    },
                )));
            }
        }
        found.retain(|lost| !lost.is_empty());
        found
    }

    /// The removals of the first of the shortest cycles, by a breadth-first search from each start.
    fn cycle(&self, technique: Technique) -> Option<BTreeSet<Mark>> {
        let mut groups = groups(self.position);
        groups.retain(|group| technique != Technique::XCycle || group[0].0 != group[1].0);
        let mut hops: BTreeMap<Mark, Vec<(Mark, Mark)>> = BTreeMap::new();
        let is_strong = |group: &&Vec<Mark>| {
            group.len() == 2 && (technique != Technique::YCycle || group[0].0 == group[1].0)
        };
        for on in self.marks() {
            let others = |group: &Vec<Mark>, mark: Mark| {
                Vec::from_iter(
                    group.iter().copied().filter(|&it| it != mark && group.contains(&mark)),
                )
            };
            for off in groups.iter().flat_map(|group| others(group, on)) {
                let next = groups.iter().filter(is_strong).flat_map(|group| others(group, off));
                hops.entry(on).or_default().extend(next.map(|next| (off, next)));
            }
        }
        let mut cycles = Vec::new();
        for start in self.marks().filter(|(cell, _)| self.left[cell].len() > 1) {
            let (mut lines, mut index) = (vec![vec![start]], 0);
            while let Some(line) = lines.get(index).cloned() {
                for &(off, on) in hops.get(&line[line.len() - 1]).into_iter().flatten() {
                    if on == start
                        && line.len() > 1
                        && !line.iter().skip(1).step_by(2).any(|&it| it == off)
                    {
                        cycles.push([&line[..], &[off]].concat());
                    } else if lines.iter().all(|known| known[known.len() - 1] != on) {
                        lines.push([&line[..], &[off, on]].concat());
                    }
                }
                index += 1;
            }
        }
        cycles.sort_by_key(Vec::len);
        cycles.iter().map(|cycle| self.cleared_by(cycle)).find(|lost| !lost.is_empty())
    }

    fn cleared_by(&self, cycle: &[Mark]) -> BTreeSet<Mark> {
        let is_cleared = |&(cell, digit): &Mark| {
            let sees_one = |parity| {
                cycle
                    .iter()
                    .skip(parity)
                    .step_by(2)
                    .any(|it| it.1 == digit && self.sees(cell, it.0))
            };
            cycle.iter().all(|mark| mark.0 != cell) && sees_one(0) && sees_one(1)
        };
        self.marks().filter(is_cleared).collect()
    }
}

/// Compares what a technique removes in each position. Some must have a step, and some none.
fn check(technique: Technique, agrees: impl Fn(&Plain, Option<BTreeSet<Mark>>) -> bool) {
    let mut outcomes = BTreeSet::new();
    for position in POSITIONS.iter() {
        let step = first_step(position, &[technique]);
        assert!(
            agrees(&Plain::new(position), step.as_ref().map(removals)),
            "{step:?} in {position:?}"
        );
        outcomes.insert(step.is_some());
    }
    assert_eq!(outcomes.len(), 2, "{technique}");
}

#[test]
fn no_wing_is_skipped() {
    for (technique, pivot_size) in [(Technique::XyWing, 2), (Technique::XyzWing, 3)] {
        check(technique, |plain, found| {
            let expected = plain.wings(pivot_size);
            found.map_or(expected.is_empty(), |found| expected.contains(&found))
        });
    }
}

#[test]
fn no_aligned_pair_is_skipped() {
    check(Technique::AlignedPair, |plain, found| found == plain.aligned_pair());
}

#[test]
fn no_rectangle_of_the_first_two_types_is_skipped() {
    check(Technique::UniqueRectangle, |plain, found| {
        let expected = plain.rectangles();
        let is_off = plain.position.rules().variants().contains(Variants::DIAGONAL);
        is_off || expected.is_empty() || found.is_some_and(|found| expected.contains(&found))
    });
}

#[test]
fn the_cycle_taken_is_the_first_of_the_shortest() {
    for technique in [Technique::XCycle, Technique::YCycle, Technique::MixedCycle] {
        check(technique, |plain, found| found == plain.cycle(technique));
    }
}
