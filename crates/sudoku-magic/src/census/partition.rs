use std::array;

use super::bits::Set;
use super::series::{NUMBERS, NumberList, Series};
use crate::limits::MAX_ORDER;

/// The lines beside an arm of the cross.
const LINES: usize = MAX_ORDER - 1;

/// Room for those of nearly any cross.
const USUAL_PARTITIONS: usize = 1024;

/// For each number, the members of some list that hold it.
pub(super) type Holders = [Set; NUMBERS];

/// A value for each number, wide enough for the vector multiplication that every CPU has.
pub(super) type ByNumber = [u16; NUMBERS];

/// One way to divide the other numbers into lines parallel to an arm: a candidate for each line.
/// Lower orders repeat the last.
type Partition = [u16; LINES];

/// For each line, some of its candidates, of which there are at most 70.
type Choices = [u128; LINES];

/// What the later steps need to know of a partition, or of one line.
#[derive(Clone, Copy, Default)]
pub(super) struct Labelled {
    /// For each number, the label of its line. The arm's label is 0.
    pub(super) labels: ByNumber,
    /// The possible diagonals that meet every line.
    pub(super) transversals: Set,
}

/// All ways to complete the rows around a cross, or all ways to complete the columns.
pub(super) struct Partitions {
    /// The series that could be such a line, grouped by line.
    candidates: Vec<Candidate>,
    list: Vec<Partition>,
}

struct Candidate {
    numbers: NumberList,
    /// Which line it would be, from 0. That is settled by where it meets the other arm.
    line: usize,
}

impl Partitions {
    /// Those whose lines run parallel to the arm `along`, and so meet the arm `across`.
    pub(super) fn new(along: Series, across: Series, all: &[Series]) -> Self {
        let fits = |series: &Series| series.is_disjoint(along) & series.crosses(across);
        let fitting: Vec<Series> = all.iter().copied().filter(fits).collect();

        let mut candidates = Vec::with_capacity(fitting.len());
        let mut search = Search::default();
        search.found.reserve(USUAL_PARTITIONS);
        let mut holders = [Choices::default(); NUMBERS];
        let mut open = Choices::default();
        // The search branches least if the lines with the fewest candidates come first.
        let mut anchors = Vec::from_iter(across.outside(along));
        anchors.sort_by_cached_key(|&anchor| fitting.iter().filter(|s| s.contains(anchor)).count());
        for (line, anchor) in anchors.into_iter().enumerate() {
            search.first_of_line.push(candidates.len());
            for (choice, series) in fitting.iter().filter(|s| s.contains(anchor)).enumerate() {
                let numbers = series.to_list();
                let bit = 1 << choice;
                open[line] |= bit;
                for number in numbers {
                    holders[usize::from(number)][line] |= bit;
                }
                candidates.push(Candidate { numbers, line });
            }
        }
        search.compatible.extend(candidates.iter().map(|candidate| {
            let mut compatible = open;
            for number in candidate.numbers {
                let holders = &holders[usize::from(number)];
                (0..LINES).for_each(|line| compatible[line] &= !holders[line]);
            }
            compatible
        }));
        search.choose(0, &open, Partition::default());
        Self { candidates, list: search.found }
    }

    pub(super) fn len(&self) -> usize {
        self.list.len()
    }

    /// Each partition with its lines so labelled, and with its transversals among these series.
    pub(super) fn labelled(&self, labels: [u16; LINES], series: &Holders) -> Vec<Labelled> {
        let mut lines = vec![Labelled::default(); self.candidates.len()];
        for (line, candidate) in lines.iter_mut().zip(&self.candidates) {
            line.transversals = candidate.meeting(series);
            for number in candidate.numbers {
                line.labels[usize::from(number)] = labels[candidate.line];
            }
        }
        let join = |partition: &Partition| {
            let mut whole = lines[usize::from(partition[0])];
            for line in partition[1..].iter().map(|&index| &lines[usize::from(index)]) {
                whole.transversals &= line.transversals;
                (0..NUMBERS).for_each(|number| whole.labels[number] |= line.labels[number]);
            }
            whole
        };
        self.list.iter().map(join).collect()
    }

    /// For each partition, those of the `others` whose every line meets every line of its own.
    /// The sets hold one batch of the others, counted from `first`.
    pub(super) fn orthogonal(&self, others: &Self, first: usize) -> Vec<Set> {
        let mut users = vec![Set::default(); others.candidates.len()];
        for (member, lines) in others.list[first..].iter().take(Set::CAPACITY).enumerate() {
            lines.iter().for_each(|&index| users[usize::from(index)].insert(member));
        }
        let lines = others.candidates.last().map_or(0, |candidate| candidate.line) + 1;
        let mut holders_by_line = vec![Holders::default(); lines];
        for (candidate, users) in others.candidates.iter().zip(users) {
            let holders = &mut holders_by_line[candidate.line];
            for number in candidate.numbers {
                holders[usize::from(number)] |= users;
            }
        }
        let meeting_all = |candidate: &Candidate| {
            let mut meeting = Set::FULL;
            for holders in &holders_by_line {
                meeting &= candidate.meeting(holders);
            }
            meeting
        };
        let meetings: Vec<Set> = self.candidates.iter().map(meeting_all).collect();
        let meet = |lines: &Partition| {
            let mut all = Set::FULL;
            for &index in lines {
                all &= meetings[usize::from(index)];
            }
            all
        };
        self.list.iter().map(meet).collect()
    }
}

impl Candidate {
    /// The holders of any of its numbers.
    #[inline]
    fn meeting(&self, holders: &Holders) -> Set {
        let mut meeting = Set::default();
        for number in self.numbers {
            meeting |= holders[usize::from(number)];
        }
        meeting
    }
}

/// Picks a candidate for each line so that no two overlap.
#[derive(Default)]
struct Search {
    /// For each line, the index of its first candidate.
    first_of_line: Vec<usize>,
    /// For each candidate, those that share no number with it.
    compatible: Vec<Choices>,
    found: Vec<Partition>,
}

impl Search {
    fn choose(&mut self, line: usize, open: &Choices, mut chosen: Partition) {
        let next = line + 1;
        let mut choices = open[line];
        while choices != 0 {
            let index = self.first_of_line[line] + choices.trailing_zeros() as usize;
            choices &= choices - 1;
            let compatible = &self.compatible[index];
            let next_open = open[next] & compatible[next];
            chosen[line] = index as u16;
            if next + 1 == self.first_of_line.len() {
                // The numbers that are left have the magic sum, so they are the one open candidate.
                let last = self.first_of_line[next] + next_open.trailing_zeros() as usize;
                self.found
                    .push(array::from_fn(|at| if at < next { chosen[at] } else { last as u16 }));
            } else if next_open != 0 {
                self.choose(next, &array::from_fn(|at| open[at] & compatible[at]), chosen);
            }
        }
    }
}
