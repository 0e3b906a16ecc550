//! The searches that take short cuts, against versions that take none.

use std::collections::BTreeSet;

use sudoku_grid::{Candidates, Cell, Digit, DigitSet, HouseKind, Puzzle};
use sudoku_logic::{Level, Step, Technique};

use crate::scale::pinned;
use crate::support::{first_step, walk};

pub(crate) type Mark = (Cell, Digit);

/// The positions on the pinned paths that need a chain or worse.
fn hard_positions() -> Vec<(Puzzle, Step)> {
    let puzzles = pinned().filter(|pin| (65..=90).contains(&pin.rating().tenths()));
    let steps = puzzles.flat_map(|pin| walk(&pin.puzzle));
    steps.filter(|(_, step)| step.rating().level() == Level::Extreme).collect()
}

pub(crate) fn removals(step: &Step) -> BTreeSet<Mark> {
    step.removals().iter().map(|mark| (mark.cell(), mark.digit())).collect()
}

/// A path remembers where it has searched in vain, and a fresh one knows nothing.
#[test]
fn memory_changes_no_step() {
    let all: Vec<Technique> = Technique::all().collect();
    for pin in pinned().filter(|pin| pin.rating().tenths() <= 92) {
        for (position, step) in walk(&pin.puzzle) {
            assert_eq!(first_step(&position, &all), Some(step));
        }
    }
}

/// Every set of candidates of which exactly one is true: the cells, and then the houses in the
/// order in which the scale follows links.
pub(crate) fn groups(position: &Puzzle) -> Vec<Vec<Mark>> {
    let candidates = position.candidates();
    let mut groups: Vec<Vec<Mark>> = Vec::new();
    groups.extend(candidates.iter().map(|(cell, set)| set.iter().map(|d| (cell, d)).collect()));
    let mut houses = Vec::from_iter(position.rules().houses());
    houses.sort_by_key(|house| !matches!(house.kind(), HouseKind::Box | HouseKind::Region));
    for house in houses {
        for digit in position.size().digits() {
            let cells = house.cells().iter().filter(|&&cell| candidates.get(cell).contains(digit));
            groups.push(cells.map(|&cell| (cell, digit)).collect());
        }
    }
    groups.retain(|group| group.len() > 1);
    groups
}

/// The number of links from an assumption to its opposite, if that is at most `most`.
fn shortest_chain(groups: &[Vec<Mark>], start: Mark, is_on: bool, most: usize) -> Option<usize> {
    let (mut front, mut sign) = (BTreeSet::from([start]), is_on);
    (1..=most).find(|_| {
        let mut next = BTreeSet::new();
        for group in groups.iter().filter(|group| sign || group.len() == 2) {
            for from in group.iter().filter(|mark| front.contains(mark)) {
                next.extend(group.iter().filter(|&to| to != from));
            }
        }
        (front, sign) = (next, !sign);
        sign != is_on && front.contains(&start)
    })
}

#[test]
fn the_chain_taken_is_the_first_of_the_shortest() {
    let mut checked = 0;
    for (position, _) in hard_positions().into_iter().step_by(9) {
        let step = first_step(&position, &[Technique::ForcingChain, Technique::XyChain]);
        let Some(step) = step.filter(|step| step.links().len() < 12) else { continue };
        let groups = groups(&position);
        let marks: BTreeSet<Mark> = groups.concat().into_iter().collect();
        let assumptions = marks.into_iter().flat_map(|mark| [(mark, true), (mark, false)]);
        let chains = assumptions.filter_map(|(mark, is_on)| {
            Some((shortest_chain(&groups, mark, is_on, step.links().len())?, mark))
        });
        let start = step.links()[0].from();
        let expected = chains.min_by_key(|&(links, _)| links);
        assert_eq!(Some((step.links().len(), (start.cell(), start.digit()))), expected);
        checked += 1;
    }
    assert!(checked >= 10, "only {checked} chains");
}

/// What trying every way to fill three cells removes.
fn excluded(
    position: &Puzzle,
    left: &Candidates,
    cells: [Cell; 3],
    common: &[Cell],
) -> BTreeSet<Mark> {
    let share_a_house = |a, b| position.rules().houses_of(a).any(|house| house.contains(b));
    let mut doomed: BTreeSet<Mark> =
        cells.iter().flat_map(|&cell| left.get(cell).iter().map(move |d| (cell, d))).collect();
    for first in left.get(cells[0]) {
        for second in left.get(cells[1]) {
            for third in left.get(cells[2]) {
                let digits = [first, second, third];
                let used: DigitSet = digits.into_iter().collect();
                let repeats = |&(a, b): &(usize, usize)| {
                    digits[a] == digits[b] && share_a_house(cells[a], cells[b])
                };
                if ![(0, 1), (0, 2), (1, 2)].iter().any(repeats)
                    && common.iter().all(|&cell| !(left.get(cell) - used).is_empty())
                {
                    doomed.retain(|mark| !cells.into_iter().zip(digits).any(|it| it == *mark));
                }
            }
        }
    }
    doomed
}

/// The removals of every aligned triple of the first pair of cells that has any.
fn first_aligned_triples(position: &Puzzle) -> Vec<BTreeSet<Mark>> {
    let left = position.candidates();
    let excluders = |cell| -> BTreeSet<Cell> {
        position.rules().peers(cell).filter(|&peer| matches!(left.get(peer).len(), 2 | 3)).collect()
    };
    let open: Vec<Cell> =
        position.size().cells().filter(|&cell| left.get(cell).len() > 1).collect();
    for (index, &second) in open.iter().enumerate() {
        for &first in &open[..index] {
            let (of_first, of_second) = (excluders(first), excluders(second));
            let of_both = &of_first & &of_second;
            let thirds =
                of_first.union(&of_second).filter(|&&cell| cell != first && cell != second);
            let found: Vec<_> = thirds
                .map(|&third| (third, Vec::from_iter(&of_both & &excluders(third))))
                .filter(|(_, common)| common.len() >= 2)
                .map(|(third, common)| excluded(position, &left, [first, second, third], &common))
                .filter(|doomed| !doomed.is_empty())
                .collect();
            if !found.is_empty() {
                return found;
            }
        }
    }
    Vec::new()
}

#[test]
fn no_aligned_triple_is_skipped() {
    let mut outcomes = BTreeSet::new();
    for (position, _) in hard_positions().into_iter().step_by(11) {
        let expected = first_aligned_triples(&position);
        match first_step(&position, &[Technique::AlignedTriple]) {
            Some(step) => assert!(expected.contains(&removals(&step)), "{step}"),
            None => assert_eq!(expected, []),
        }
        outcomes.insert(expected.is_empty());
    }
    assert_eq!(outcomes.len(), 2, "some positions should have a triple, and some none");
}
