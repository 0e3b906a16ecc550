//! The ways to share nine digits among the three columns of a box. Digits count from 0 here.
//!
//! ```text
//! 4 9 2
//! 3 5 7    has the split 348|159|267 and the partition {159, 267, 348}
//! 8 1 6
//! ```

use std::array;
use std::sync::OnceLock;

/// The number of splits: 9! / 3!³.
pub(super) const SPLITS: usize = 1680;
/// The number of splits when the order of the columns is ignored.
pub(super) const PARTITIONS: usize = SPLITS / 6;
/// The number of splits that fit below any given one.
pub(super) const BELOW: usize = 56;
/// All nine digits as a bit mask.
pub(super) const ALL_DIGITS: u16 = 0x1ff;

/// The number of a partition. Number 0 is 123|456|789.
pub(super) type Partition = u16;

/// The digits of each column of a box, in ascending order.
pub(super) type Split = [[u8; 3]; 3];

/// A new name for each digit, held as 3 to the power of that name. The padding lets a cheap mask
/// stand in for a bounds check.
#[derive(Clone, Copy)]
pub(super) struct Relabelling([u16; 16]);

impl Relabelling {
    const UNCHANGED: Self = Self([1, 3, 9, 27, 81, 243, 729, 2187, 6561, 0, 0, 0, 0, 0, 0, 0]);

    #[inline]
    pub(super) fn new(name_of: impl Fn(usize) -> usize) -> Self {
        let mut powers = [0; 16];
        (0..9).for_each(|digit| powers[digit] = Self::UNCHANGED.0[name_of(digit)]);
        Self(powers)
    }

    /// The inverse of what [`new`](Self::new) makes.
    #[inline]
    pub(super) fn undoing(name_of: impl Fn(usize) -> usize) -> Self {
        let mut powers = [0; 16];
        (0..9).for_each(|digit| powers[name_of(digit)] = Self::UNCHANGED.0[digit]);
        Self(powers)
    }

    /// The column of each digit of the relabelled split, read as a number in base 3.
    #[inline]
    fn code(&self, split: &Split) -> usize {
        let power = |&digit: &u8| usize::from(self.0[usize::from(digit % 16)]);
        split[1].iter().map(power).sum::<usize>() + 2 * split[2].iter().map(power).sum::<usize>()
    }
}

#[inline]
fn code(split: &Split) -> usize {
    Relabelling::UNCHANGED.code(split)
}

/// The orders of three things, by lexicographic rank.
pub(crate) const ORDERS: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// The ways to finish the stack below a split, in order of the middle split. Each list is for the
/// middle box, then the bottom one.
#[derive(Clone)]
pub(super) struct Below {
    pub(super) splits: [[u16; BELOW]; 2],
    pub(super) partitions: [[Partition; BELOW]; 2],
}

/// Every split, numbered in lexicographic order.
pub(super) struct Splits {
    splits: Vec<Split>,
    /// Each split as three masks of nine bits.
    masks: Vec<u32>,
    partition_of: Vec<Partition>,
    /// The first split of each partition.
    first_of: Vec<u16>,
    /// The number of the split with each [`code`].
    by_code: Vec<u16>,
    /// Row `a`, column `b`: what [`Self::to_first`] of `a` makes of `b`.
    relative: Vec<[Partition; PARTITIONS]>,
    below: Vec<OnceLock<Box<Below>>>,
}

impl Splits {
    pub(super) fn new() -> Self {
        let splits = every_split();
        let mut by_code = vec![0; 3usize.pow(9)];
        for (number, split) in splits.iter().enumerate() {
            by_code[code(split)] = number as u16;
        }
        let first_of: Vec<u16> =
            (0..SPLITS as u16).filter(|&number| splits[usize::from(number)].is_sorted()).collect();
        let mut partition_of = vec![0; SPLITS];
        for (partition, &first) in partitions().zip(&first_of) {
            for order in ORDERS {
                let split = order.map(|column| splits[usize::from(first)][column]);
                partition_of[usize::from(by_code[code(&split)])] = partition;
            }
        }
        let pack = |masks, &column: &[u8; 3]| masks << 9 | u32::from(mask_of(column));
        let mut this = Self {
            masks: splits.iter().map(|split| split.iter().fold(0, pack)).collect(),
            splits,
            partition_of,
            first_of,
            by_code,
            relative: Vec::new(),
            below: vec![OnceLock::new(); SPLITS],
        };
        this.relative = partitions().map(|base| this.images(&this.to_first(base))).collect();
        this
    }

    #[inline]
    pub(super) fn get(&self, number: usize) -> Split {
        self.splits[number]
    }

    /// The number of a split, whose columns need not be sorted.
    #[inline]
    pub(super) fn number_of(&self, split: &Split) -> usize {
        self.by_code[code(split)].into()
    }

    /// The partition of each split.
    #[inline]
    pub(super) fn partition_of(&self) -> &[Partition] {
        &self.partition_of
    }

    /// The number of the first split with this partition.
    #[inline]
    pub(super) fn first_of(&self, partition: Partition) -> usize {
        self.first_of[usize::from(partition)].into()
    }

    /// A relabelling that turns this partition into 123|456|789.
    fn to_first(&self, partition: Partition) -> Relabelling {
        let split = self.get(self.first_of(partition));
        Relabelling::undoing(|name| split.as_flattened()[name].into())
    }

    /// What each partition becomes when `base` is relabelled as 123|456|789.
    #[inline]
    pub(super) fn relative_to(&self, base: Partition) -> &[Partition; PARTITIONS] {
        &self.relative[usize::from(base)]
    }

    /// What a relabelling makes of one partition.
    #[inline]
    pub(super) fn image(&self, names: &Relabelling, partition: Partition) -> Partition {
        let code = names.code(&self.splits[self.first_of(partition)]);
        self.partition_of[usize::from(self.by_code[code])]
    }

    /// What a relabelling makes of each partition.
    pub(super) fn images(&self, names: &Relabelling) -> [Partition; PARTITIONS] {
        let mut images = [0; PARTITIONS];
        partitions()
            .zip(&mut images)
            .for_each(|(partition, image)| *image = self.image(names, partition));
        images
    }

    pub(super) fn below(&self, top: usize) -> &Below {
        self.below[top].get_or_init(|| {
            let mut below = Below { splits: [[0; BELOW]; 2], partitions: [[0; BELOW]; 2] };
            let (top_mask, top_code) = (self.masks[top], code(&self.splits[top]));
            let clashes = |split: usize| self.masks[split] & top_mask;
            // The splits come in runs of 20 that share their first column, in the top nine bits.
            let runs = (0..SPLITS).step_by(20).filter(|&start| clashes(start) >> 18 == 0);
            let fitting =
                runs.flat_map(|start| start..start + 20).filter(|&split| clashes(split) == 0);
            fitting.enumerate().for_each(|(way, middle)| {
                // Each digit is once in each column, so the codes add up to 3 * 111111111₃.
                let rest = 3 * (3usize.pow(9) / 2) - top_code - code(&self.splits[middle]);
                for (band, split) in [middle, self.by_code[rest].into()].into_iter().enumerate() {
                    below.splits[band][way] = split as u16;
                    below.partitions[band][way] = self.partition_of[split];
                }
            });
            below.into()
        })
    }
}

pub(super) fn partitions() -> impl Iterator<Item = Partition> {
    0..PARTITIONS as Partition
}

#[inline]
pub(super) fn mask_of(triple: [u8; 3]) -> u16 {
    triple.iter().fold(0, |mask, digit| mask | 1 << digit)
}

fn triple_of(mut mask: u16) -> [u8; 3] {
    array::from_fn(|_| {
        let digit = mask.trailing_zeros() as u8;
        mask &= mask - 1;
        digit
    })
}

fn every_split() -> Vec<Split> {
    let above = |digit: u8| digit + 1..9;
    let lesser_two = (0..9).flat_map(|low| above(low).map(move |mid| (low, mid)));
    let triples = lesser_two.flat_map(|(low, mid)| above(mid).map(move |high| [low, mid, high]));
    let triples: Vec<u16> = triples.map(mask_of).collect();
    let pairs = triples.iter().flat_map(|&left| triples.iter().map(move |&middle| (left, middle)));
    pairs
        .filter(|(left, middle)| left & middle == 0)
        .map(|(left, middle)| [left, middle, ALL_DIGITS ^ left ^ middle].map(triple_of))
        .collect()
}
