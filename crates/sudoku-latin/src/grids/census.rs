//! Counts the 9x9 grids by the digit sets of their columns (the method of Kjell Fredrik
//! Pettersen and Bill Silver).
//!
//! Once every box has a [split](super::split), the three bands are filled independently. So the
//! total is a sum of products of three [filling](super::filling) counts. Relabelling the digits
//! and reordering boxes or their columns changes no count, which leaves 44 classes of band.

use std::array;

use sudoku_grid::{Digit, DigitSet};

use super::filling::Fillings;
use super::split::{BELOW, Below, PARTITIONS, Partition, Relabelling, SPLITS, Splits, partitions};

/// Between them, these make every relabelling that keeps the partition 123|456|789.
const RELABELLINGS: [Relabelling; 3] = [
    [1, 0, 2, 3, 4, 5, 6, 7, 8], // two digits change places
    [3, 4, 5, 0, 1, 2, 6, 7, 8], // two columns change places
    [3, 4, 5, 6, 7, 8, 1, 2, 0], // all nine digits go round
];

/// The orders of the columns of boxes 2 and 3.
const COLUMN_ORDERS: u64 = 6 * 6;

/// The partitions of boxes 2 and 3 of a band whose box 1 is 123|456|789.
pub(super) type Pair = [Partition; 2];

/// A table with an entry for each [`Pair`].
pub(super) struct PairTable<T>(Vec<[T; PARTITIONS]>);

impl<T: Copy> PairTable<T> {
    pub(super) fn new(value: T) -> Self {
        Self(vec![[value; PARTITIONS]; PARTITIONS])
    }

    #[inline]
    pub(super) fn row(&self, second: Partition) -> &[T; PARTITIONS] {
        &self.0[usize::from(second)]
    }

    #[inline]
    pub(super) fn get(&self, [second, third]: Pair) -> T {
        self.row(second)[usize::from(third)]
    }

    #[inline]
    pub(super) fn set(&mut self, [second, third]: Pair, value: T) {
        self.0[usize::from(second)][usize::from(third)] = value;
    }
}

/// A step from one band to another of its class.
#[derive(Clone, Copy)]
pub(super) enum Move {
    Relabel(&'static Relabelling),
    /// Box 2 comes first, and is relabelled by [`Splits::to_first`].
    SwapFirstBoxes,
    SwapLastBoxes,
}

/// Top bands of 9x9 grids that are alike, if one looks only at which digits each column holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BandClass {
    example: [[u8; 3]; 9],
    pairs: u64,
    fillings: u16,
    completions: u64,
}

impl BandClass {
    /// The digits in each of the nine columns of one band of the class.
    pub fn columns(&self) -> [DigitSet; 9] {
        self.example.map(|set| set.into_iter().map(|d| Digit::from_index(d.into())).collect())
    }

    /// The number of top bands in the class.
    pub fn bands(&self) -> u64 {
        SPLITS as u64 * COLUMN_ORDERS * self.pairs * u64::from(self.fillings)
    }

    /// The number of grids that have any one of these as their top band.
    pub fn completions(&self) -> u64 {
        self.completions
    }

    /// The number of grids whose top band is in the class.
    pub fn grids(&self) -> u128 {
        u128::from(self.bands()) * u128::from(self.completions)
    }

    /// The number of grids that share the nine column sets of any one of these top bands.
    pub(super) fn grids_per_member(&self) -> u64 {
        u64::from(self.fillings) * self.completions
    }
}

/// Works out the 44 classes of top band. Their [`grids`](BandClass::grids) add up to all 9x9 grids.
pub fn band_classes() -> Vec<BandClass> {
    Census::take(&Splits::new(), |_, _, _| ()).classes
}

/// The classes, and the tables that lead to them.
pub(super) struct Census {
    pub(super) classes: Vec<BandClass>,
    /// The first pair of each class.
    pub(super) leaders: Vec<Pair>,
    pub(super) class_of: PairTable<u8>,
    pub(super) fillings: PairTable<u16>,
}

impl Census {
    /// `on_move` hears how each pair but the leaders was reached: from where, how, and which.
    pub(super) fn take(splits: &Splits, on_move: impl FnMut(Pair, Move, Pair)) -> Self {
        let (class_of, found) = classify(splits, on_move);
        let mut classes: Vec<BandClass> = found
            .iter()
            .map(|&([second, third], pairs)| {
                let boxes = [0, second, third].map(|part| splits.get(splits.first_of(part)));
                let example = array::from_fn(|column| boxes[column / 3][column % 3]);
                BandClass { example, pairs, fillings: Fillings::new(boxes).count(), completions: 0 }
            })
            .collect();
        let fillings_of = |class: u8| classes[usize::from(class)].fillings;
        let fillings = PairTable(class_of.0.iter().map(|row| row.map(fillings_of)).collect());
        let leaders: Vec<Pair> = found.into_iter().map(|(leader, _)| leader).collect();
        for (class, &[second, third]) in classes.iter_mut().zip(&leaders) {
            let shares = completions(splits, &fillings, [0, second, third]);
            let share = |way: &Below| shares[usize::from(way.partitions[0])];
            class.completions = splits.below(0).iter().map(share).sum();
        }
        Self { classes, leaders, class_of, fillings }
    }
}

/// Floods the pairs with the moves. Gives each pair's class, and each class's first pair and size.
fn classify(
    splits: &Splits,
    mut on_move: impl FnMut(Pair, Move, Pair),
) -> (PairTable<u8>, Vec<(Pair, u64)>) {
    const UNSEEN: u8 = u8::MAX;
    let images = RELABELLINGS.map(|names| splits.images(&names));
    let mut class_of = PairTable::new(UNSEEN);
    let (mut classes, mut members) = (Vec::new(), Vec::new());
    for leader in partitions().flat_map(|second| partitions().map(move |third| [second, third])) {
        if class_of.get(leader) != UNSEEN {
            continue;
        }
        let class = classes.len() as u8;
        class_of.set(leader, class);
        members.push(leader);
        let mut visited = 0;
        while let Some(&from @ [second, third]) = members.get(visited) {
            visited += 1;
            let mut reach = |step, to| {
                if class_of.get(to) == UNSEEN {
                    class_of.set(to, class);
                    members.push(to);
                    on_move(from, step, to);
                }
            };
            for (names, image) in RELABELLINGS.iter().zip(&images) {
                reach(Move::Relabel(names), from.map(|part| image[usize::from(part)]));
            }
            let image = splits.relative_to(second);
            reach(Move::SwapFirstBoxes, [image[0], image[usize::from(third)]]);
            reach(Move::SwapLastBoxes, [third, second]);
        }
        classes.push((leader, visited as u64));
        members.clear();
    }
    (class_of, classes)
}

/// The ways to fill the lower bands under a top band once box 4 has a split, by its partition.
pub(super) fn completions(
    splits: &Splits,
    fillings: &PairTable<u16>,
    top: [Partition; 3],
) -> [u64; PARTITIONS] {
    let [left, center, right] = top.map(|part| splits.below(splits.first_of(part)));
    let mut shares = [0; PARTITIONS];
    // Exchanging the lower bands pairs the choices off, so half of them will do.
    for choice in left.iter().filter(|choice| choice.splits[0] < choice.splits[1]) {
        let [middle, bottom] = choice.partitions.map(|base| splits.relative_to(base));
        let relabel = |[upper, lower]: [Partition; 2]| {
            [middle[usize::from(upper)], bottom[usize::from(lower)]]
        };
        let [center, right] = [center, right].map(|ways| ways.map(|way| relabel(way.partitions)));
        let share = sum_of_products(fillings, &center, &right);
        choice.partitions.iter().for_each(|&part| shares[usize::from(part)] = share);
    }
    shares
}

/// Sums the middle band's fillings times the bottom band's, over the choices for two stacks.
/// Each choice is a middle and a bottom partition, relative to those of the left stack.
#[inline(never)]
fn sum_of_products(
    fillings: &PairTable<u16>,
    center: &[[Partition; 2]; BELOW],
    right: &[[Partition; 2]; BELOW],
) -> u64 {
    let mut sum = 0;
    // Four rows at a time share the loading and checking of each column's index.
    for choices in center.as_chunks::<4>().0 {
        let rows = choices.map(|choice| choice.map(|part| fillings.row(part)));
        for &[upper, lower] in right {
            for [middle, bottom] in rows {
                sum +=
                    u64::from(middle[usize::from(upper)]) * u64::from(bottom[usize::from(lower)]);
            }
        }
    }
    sum
}
