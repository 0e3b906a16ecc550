//! Counts the 9x9 grids by the digit sets of their columns (the method of Kjell Fredrik
//! Pettersen and Bill Silver).
//!
//! Once every box has a [split](super::split), the three bands are filled independently. So the
//! total is a sum of products of three [filling](super::filling) counts. Relabelling the digits
//! and reordering boxes or their columns changes no count, which leaves 44 classes of band.

use std::array;

use sudoku_grid::{Digit, DigitSet};

use super::completions::Completions;
use super::filling::Fillings;
use super::pairs::{Pair, PairTable};
use super::split::{PARTITIONS, Relabelling, SPLITS, Splits, partitions};

/// Between them, these make every relabelling that keeps the partition 123|456|789.
const RELABELLINGS: [[usize; 9]; 2] = [
    [3, 4, 5, 0, 1, 2, 7, 6, 8], // two columns change places, and so do two digits of the third
    [3, 4, 5, 6, 7, 8, 1, 2, 0], // all nine digits go round
];

/// The orders of the columns of boxes 2 and 3.
const COLUMN_ORDERS: u64 = 6 * 6;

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
    Census::take(&Splits::new(), Scope::Classes).classes
}

/// The top bands for which [`Census::completions`] has the counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    /// One of each class, which is enough for the total.
    Classes,
    AllBands,
}

/// The classes, and the tables that lead to them.
pub(super) struct Census {
    pub(super) classes: Vec<BandClass>,
    pub(super) class_of: PairTable<u8>,
    pub(super) fillings: PairTable<u16>,
    pub(super) completions: Completions,
}

impl Census {
    pub(super) fn take(splits: &Splits, scope: Scope) -> Self {
        let (class_of, found) = classify(splits);
        let leaders: Vec<Pair> = found.iter().map(|&(leader, _)| leader).collect();
        let boxes_of =
            |[second, third]: Pair| [0, second, third].map(|p| splits.get(splits.first_of(p)));
        let mut by_class = [0; 256];
        for (count, &leader) in by_class.iter_mut().zip(&leaders) {
            *count = Fillings::new(boxes_of(leader)).count();
        }
        let mut fillings = PairTable::new(0);
        for (count, &class) in
            fillings.0.as_flattened_mut().iter_mut().zip(class_of.0.as_flattened())
        {
            *count = by_class[usize::from(class)];
        }
        let completions =
            Completions::new(splits, &fillings, (scope == Scope::Classes).then_some(&leaders));
        let classes = found.into_iter().map(|(leader, pairs)| {
            let (boxes, [middles, _]) = (boxes_of(leader), &splits.below(0).partitions);
            BandClass {
                example: array::from_fn(|column| boxes[column / 3][column % 3]),
                pairs,
                fillings: fillings.get(leader),
                completions: middles
                    .iter()
                    .map(|&box_4| completions.get(splits, leader, box_4))
                    .sum(),
            }
        });
        Self { classes: classes.collect(), class_of, fillings, completions }
    }
}

/// Flood-fills the pairs by moves that keep a band in its class. Gives each pair's class, and each
/// class's first pair and size.
fn classify(splits: &Splits) -> (PairTable<u8>, Vec<(Pair, u64)>) {
    const UNSEEN: u8 = u8::MAX;
    let [swap, turn] =
        RELABELLINGS.map(|names| splits.images(&Relabelling::new(|digit| names[digit])));
    let mut class_of = PairTable::new(UNSEEN);
    let mut classes = Vec::new();
    let mut members = vec![[0; 2]; PARTITIONS.pow(2)];
    for leader in partitions().flat_map(|second| partitions().map(move |third| [second, third])) {
        if class_of.get(leader) != UNSEEN {
            continue;
        }
        let class = classes.len() as u8;
        class_of.set(leader, class);
        members[0] = leader;
        let (mut visited, mut found) = (0, 1);
        while visited < found {
            let [second, third] = members[visited];
            visited += 1;
            // Writing always, and keeping only what is new, leaves no branch to mispredict.
            let mut reach = |pair| {
                members[found] = pair;
                found += usize::from(class_of.get(pair) == UNSEEN);
                class_of.set(pair, class);
            };
            let relative = splits.relative_to(second);
            let (second, third) = (usize::from(second), usize::from(third));
            reach([swap[second], swap[third]]);
            // Boxes 2 and 3 change places as well. The turn has odd order, so both follow.
            reach([turn[third], turn[second]]);
            // Boxes 1 and 2 change places.
            reach([relative[0], relative[third]]);
        }
        classes.push((leader, found as u64));
    }
    (class_of, classes)
}
